"""Ursina and Panda3D: the window, its loop, assets, meshes and sound, and every way round their traps."""
