"""This package places the window on the desktop, by asking each system directly where Panda3D gets it wrong."""
