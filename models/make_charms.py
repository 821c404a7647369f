"""This script paints High Roller's pins into one atlas: python -m models.make_charms"""

import json
from pathlib import Path

from PIL import Image

from diedie.high_roller.charms import CHARMS
from diedie.high_roller.tuning import STARTING_BAGS
from diedie.ui.art.charms import ATLAS_SIZE, TILE, bag_picture
from models.pins.counters import COIN, COUNTERS
from models.pins.parts import INK, placed
from models.pins.plates import PLATES
from models.pins.render import pin


def pictures() -> dict[str, Image.Image]:
    return {
        **{charm.id: pin(placed(*COIN, scale=0.5), PLATES[charm.family]) for charm in CHARMS.values()},
        **{bag_picture(bag_id): pin(COIN) for bag_id in STARTING_BAGS},
        **{name: pin(drawing) for name, drawing in COUNTERS.items()},
    }


def write_all(folder: Path) -> None:
    """Write the atlas, and beside it the top left corner of each picture by its name."""
    atlas = Image.new("RGBA", ATLAS_SIZE, (*(round(255 * each) for each in INK[:3]), 0))
    places = [(x, y) for y in range(0, atlas.height - TILE + 1, TILE) for x in range(0, atlas.width - TILE + 1, TILE)]
    made = pictures()
    corners = dict(zip(made, places[: len(made)], strict=True))
    for name, corner in corners.items():
        atlas.paste(made[name], corner)
    atlas.save(folder / "charms.png", optimize=True)
    (folder / "charms.json").write_text(json.dumps(corners) + "\n", encoding="ascii")


if __name__ == "__main__":
    write_all(Path(__file__).resolve().parent / "textures")
