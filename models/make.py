"""Make every model, texture and sound in this folder: python -m models.make

The music needs other programs, and is left to models.make_music.
"""

from pathlib import Path

from models import make_charms, make_icon, make_shapes, make_sounds, make_textures

if __name__ == "__main__":
    here = Path(__file__).resolve().parent
    make_shapes.write_all(here)
    make_textures.write_all(here / "textures")
    make_charms.write_all(here / "textures")
    make_icon.write_all(here / "textures")
    make_sounds.write_all(here / "sounds")
