"""This package wraps Ursina and Panda3D: the window, its loop, assets, meshes and sound."""
