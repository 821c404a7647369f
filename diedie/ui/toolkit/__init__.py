"""The flat interface: canvas, layout, widgets, text and theme. It knows nothing of dice."""
