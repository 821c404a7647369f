"""Make every model, texture and sound in this folder: python models/make.py"""

from pathlib import Path

import make_shapes
import make_sounds
import make_textures

if __name__ == "__main__":
    here = Path(__file__).resolve().parent
    make_shapes.write_all(here)
    make_textures.write_all(here / "textures")
    make_sounds.write_all(here / "sounds")
