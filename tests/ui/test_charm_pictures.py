"""Every charm and bag has a picture of its own, which can be told from the others when it is small and grey."""

from itertools import combinations

import numpy as np
from PIL import Image

from diedie.high_roller.charms import CHARMS
from diedie.high_roller.tuning import STARTING_BAGS
from diedie.ui.art.charms import TILE, Counter, bag_picture, picture_corners, picture_named
from diedie.ui.toolkit import theme
from models.make_charms import CHARM_DRAWINGS, charm_pin
from models.pins.bags import BAGS
from models.pins.plates import PLATES
from models.pins.render import pin

PIXELS = 36


def pictures():
    return {name: picture_named(name) for name in picture_corners()}


def small(image):
    return np.asarray(image.resize((PIXELS, PIXELS), Image.Resampling.BOX)) / 255


def in_grey(picture):
    card = Image.new("RGBA", picture.size, tuple(round(255 * each) for each in theme.CARD))
    return small(Image.alpha_composite(card, picture).convert("L"))


def test_every_charm_and_bag_has_a_picture_and_none_is_left_over():
    assert set(picture_corners()) == {*CHARMS, *map(bag_picture, STARTING_BAGS), *Counter}
    assert set(CHARM_DRAWINGS) == set(CHARMS)
    assert set(BAGS) == set(STARTING_BAGS)


def test_no_two_pictures_are_alike_when_small_and_grey():
    greys = {name: in_grey(picture) for name, picture in pictures().items()}
    shares = {pair: (abs(greys[pair[0]] - greys[pair[1]]) > 0.1).mean() for pair in combinations(greys, 2)}
    assert {pair: share for pair, share in shares.items() if share < 0.15} == {}


def test_a_charms_outline_tells_its_family():
    outlines = {family: small(pin([plate]).getchannel("A")) for family, plate in PLATES.items()}
    for charm in CHARMS.values():
        outline = small(picture_named(charm.id).getchannel("A"))
        differences = {family: abs(outline - each).sum() for family, each in outlines.items()}
        assert min(differences, key=differences.get) is charm.family, charm.id


def test_no_picture_is_cut_off_at_its_edge():
    for name, picture in pictures().items():
        left, top, right, bottom = picture.getchannel("A").getbbox()
        assert min(left, top, TILE - right, TILE - bottom) >= 1, name


def test_the_script_paints_what_the_atlas_holds():
    charm = next(iter(CHARMS.values()))
    assert abs(in_grey(charm_pin(charm)) - in_grey(picture_named(charm.id))).mean() < 0.01
