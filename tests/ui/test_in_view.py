"""Whatever matters is clear of the panels or has a pointer, in every level and in every shape of window."""

from datetime import date
from functools import cache
from itertools import combinations, islice

import numpy as np
import pytest
from panda3d.core import Camera, NodePath

from diedie.campaign.catalogue import campaign, read_record, shipped
from diedie.campaign.course import daily
from diedie.tower.formats.record import replay
from diedie.tower.lattice import as_array
from diedie.tower.rules import new_game
from diedie.ui.scene.camera.framing import AutoCamera, LevelLayout, building_front
from diedie.ui.scene.camera.orbit import OrbitCamera
from diedie.ui.scene.terrain.finish import RING_RADIUS, finish_over, is_a_ring
from diedie.ui.scene.tower.strain import footing_corners
from diedie.ui.screens.tower.panels.layout import TowerLayout
from diedie.ui.screens.tower.pointers import Sights, pointers_to, sign_area
from diedie.ui.toolkit.geometry2d import Rect
from tests.support import TESTS
from tests.support.frozen import frozen_win

WINDOWS = {"4:3": Rect(0, 0, 1024, 768), "16:9": Rect(0, 0, 1280, 720), "21:9": Rect(0, 0, 1680, 720)}


def layout_in(window):
    """Return the clear part of the window, and panels that fill both columns from top to bottom."""
    layout = TowerLayout(window, is_compact=False)
    return layout.clear(), [layout.left, layout.right]


@cache
def starts():
    levels = [*(listing.level for listing in shipped()), daily(date(2026, 12, 29)).level]
    return [(game, LevelLayout(game.structure)) for game in (new_game(level, "1") for level in levels)]


@cache
def halfway():
    records = (read_record(TESTS / "wins" / f"{listing.id}.json") for listing in campaign())
    games = (list(islice(replay(record), len(record.turns) // 2 + 1)) for record in records)
    return [(each[-1], LevelLayout(each[0].structure)) for each in games]


def middles(game, cells):
    return game.level.lattice.middles(as_array(list(cells)))


def framed(game, layout, window, is_close=True):
    camera, dice = OrbitCamera(NodePath(Camera("test"))), middles(game, game.structure.dice)
    camera.fit_window(window, layout_in(window)[0])
    auto = AutoCamera(camera, layout, game.level.lattice)
    auto.is_close = is_close
    auto.follow(game.structure, dice.min(axis=0) - 1, dice.max(axis=0) + 1, dice[[dice[:, 1].argmax()]])
    camera.pose = camera.goal
    return camera


def is_seen(camera, point):
    spot, (clear, panels) = camera.on_screen(point), layout_in(camera.whole)
    return camera.whole._replace(height=clear.bottom + 8).holds(spot) and not any(each.holds(spot) for each in panels)


def unfound(game, camera, pointers):
    """Name what is neither seen nor named by a pointer that leads towards it."""
    structure, level, dice = game.structure, game.level, middles(game, game.structure.dice)

    def is_found(point, word):
        way = np.subtract(camera.on_screen(point), camera.clear.middle)
        leading = (each for each in pointers if way @ np.subtract(each.spot, camera.clear.middle) > 0)
        return is_seen(camera, point) or any(word in name for each in leading for name, _ in each.names)

    any_of = [("Glass", middles(game, box.cells())) for box in level.glass]
    any_of += [("Finish", finish_over(level, dice).mean(axis=1))] * (
        level.goal.has_finish and not structure.touches_finish
    )
    all_of = [
        ("gem", middles(game, structure.gems_left)),
        ("Footing", footing_corners(structure)),
        ("mark", middles(game, structure.legal_cells(game.dealt))),
        ("", dice[:0] if game.turns else dice),
    ]
    return {
        word or "dice"
        for sights, enough in ((any_of, any), (all_of, all))
        for word, points in sights
        if not enough(is_found(point, word) for point in points)
    }


@pytest.mark.parametrize("shape", WINDOWS)
def test_a_level_opens_with_everything_in_view(shape):
    for game, layout in starts():
        assert not unfound(game, framed(game, layout, WINDOWS[shape], is_close=False), []), game.level.title


@pytest.mark.parametrize("shape", WINDOWS)
@pytest.mark.parametrize("games", [starts, halfway])
def test_a_close_view_has_the_building_front_and_points_to_what_it_leaves_out(games, shape):
    panels, needed = layout_in(WINDOWS[shape])[1], set()
    for game, layout in games():
        camera = framed(game, layout, WINDOWS[shape])
        pointers = pointers_to(Sights.of(game, can_be_won=True), camera, panels)
        assert is_seen(camera, building_front(game.structure)), game.level.title
        assert not unfound(game, camera, pointers), game.level.title
        needed |= unfound(game, camera, [])
        areas = list(panels)
        for pointer in pointers:
            areas.append(sign_area(pointer.spot, 30 + 65 * len(pointer.names), camera.whole, areas))
        assert not any(one.meets(other) for one, other in combinations(areas, 2)), game.level.title
    assert "Finish" in needed  # so the check does fail without the pointers


@pytest.mark.parametrize("share", [0, 0.5])
def test_china_shop_shows_its_glass(share):
    games = list(replay(win := frozen_win("china-shop")))
    game = games[int(share * len(win.turns))]
    camera = framed(game, LevelLayout(games[0].structure), WINDOWS["16:9"])
    assert any(is_seen(camera, point) for point in middles(game, game.level.glass_cells))


def test_the_ring_is_never_drawn_through_the_ruler():
    for game, layout in halfway():
        camera, dice = framed(game, layout, WINDOWS["16:9"]), middles(game, game.structure.dice)
        foot, ring = layout.ruler_foot_in_view(camera, dice, layout.ruler_top), finish_over(game.level, dice)
        if foot is not None and is_a_ring(ring):
            assert (ring[0].mean(axis=0) - foot) @ camera.pose.axes[0] > RING_RADIUS + 0.5, game.level.title
