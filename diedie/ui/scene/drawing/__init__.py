"""This package holds the Entities, meshes and shading that every part of the scene is built from."""
