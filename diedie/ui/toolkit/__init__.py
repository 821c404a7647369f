"""This package draws the flat interface: canvases, layout, widgets and text. It knows nothing of dice."""
