"""This script paints High Roller's pins into one atlas: python -m models.make_charms"""

import json
from math import ceil
from pathlib import Path

from PIL import Image

from diedie.high_roller.charms import CHARMS, Charm
from diedie.high_roller.tuning import STARTING_BAGS
from diedie.ui.art.charms import TILE, bag_picture
from models.pins.bags import BAGS
from models.pins.charms_of_building import HEIGHT, MASONRY
from models.pins.charms_of_means import BAG, MONEY
from models.pins.charms_of_play import CASCADES, NERVE
from models.pins.charms_of_size import BIG_DICE, SMALL_DICE
from models.pins.counters import COUNTERS
from models.pins.parts import placed
from models.pins.plates import PLATES
from models.pins.render import pin

CHARM_DRAWINGS = SMALL_DICE | BIG_DICE | HEIGHT | MASONRY | NERVE | CASCADES | BAG | MONEY
_SHARE_OF_PLATE = 0.8
_COLUMNS = 11


def charm_pin(charm: Charm) -> Image.Image:
    return pin(placed(*CHARM_DRAWINGS[charm.id], scale=_SHARE_OF_PLATE), PLATES[charm.family])


def pictures() -> dict[str, Image.Image]:
    return {
        **{charm.id: charm_pin(charm) for charm in CHARMS.values()},
        **{bag_picture(bag_id): pin(BAGS[bag_id]) for bag_id in STARTING_BAGS},
        **{name: pin(drawing) for name, drawing in COUNTERS.items()},
    }


def write_all(folder: Path) -> None:
    """Write the atlas, and beside it the top left corner of each picture by its name."""
    made = pictures()
    corners = {name: (place % _COLUMNS * TILE, place // _COLUMNS * TILE) for place, name in enumerate(made)}
    atlas = Image.new("RGBA", (_COLUMNS * TILE, ceil(len(made) / _COLUMNS) * TILE))
    for name, corner in corners.items():
        atlas.paste(made[name], corner)
    atlas.save(folder / "charms.png", optimize=True)
    (folder / "charms.json").write_text(json.dumps(corners) + "\n", encoding="ascii")


if __name__ == "__main__":
    write_all(Path(__file__).resolve().parent / "textures")
