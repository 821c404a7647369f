"""Make the places: python -m models.make_places [--render] [NAME...]

With --render, Blender renders their panoramas too, at about a minute each.
"""

import argparse
from pathlib import Path

import numpy as np
from PIL import Image

from diedie.ui.art.places import PROPS_IN_A_PLACE
from models.make_textures import picture
from models.scenery import mats, outdoors, panorama, rooms, surfaces
from models.scenery.finishes import finishes
from models.scenery.solids import Solid
from models.scenery.things import props

_FOLDER = Path(__file__).resolve().parent / "places"
_SETS = {
    each.__name__.replace("_", "-"): each
    for each in (
        *(rooms.games_room, rooms.conservatory, rooms.apothecary, rooms.jewellers, rooms.casino, rooms.study),
        *(outdoors.rooftops, outdoors.hill, outdoors.harbour, outdoors.pond, outdoors.yard),
        *(outdoors.clouds, outdoors.stars),
    )
}


def save_pictures(name: str, pictures: dict[str, Image.Image]) -> None:
    (_FOLDER / name).mkdir(parents=True, exist_ok=True)
    for kind, image in pictures.items():
        # Without `exact`, the colour of whatever has no gloss would be thrown away.
        image.save(_FOLDER / name / f"{kind}.webp", quality=90, alpha_quality=60, exact=True)


def save_models(name: str, solids: dict[str, Solid]) -> None:
    arrays = {f"{kind} vertices": each.mesh.vertices.astype(np.float16) for kind, each in solids.items()}
    triangles = {f"{kind} triangles": each.mesh.triangles.astype(np.uint16) for kind, each in solids.items()}
    np.savez_compressed(_FOLDER / name / "models.npz", allow_pickle=False, **arrays, **triangles)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--render", action="store_true")
    parser.add_argument("names", nargs="*", default=list(_SETS))
    arguments, all_props, all_finishes = parser.parse_args(), props(), finishes()
    for name in arguments.names:
        if arguments.render:
            scene = _SETS[name]()
            save_pictures(name, panorama.pictures(panorama.rendered(scene), scene.middle_light))
        if name in all_props:
            painters = {"mat": mats.painters(), "top": surfaces.tops(), "stone": surfaces.stones()}
            save_pictures(name, {kind: picture(each[name]()) for kind, each in painters.items()})
            numbered = {f"prop {number}": all_props[name][number] for number in range(PROPS_IN_A_PLACE)}
            save_models(name, numbered | all_finishes[name]._asdict())


if __name__ == "__main__":
    main()
