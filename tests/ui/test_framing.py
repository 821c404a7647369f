"""Where the camera goes by itself."""

import numpy as np
import pytest
from panda3d.core import Camera, NodePath

from diedie.campaign.catalogue import campaign, read_record
from diedie.tower.formats.record import replay
from diedie.tower.lattice import Lattice, as_array
from diedie.ui.scene.camera.framing import AutoCamera, LevelLayout, building_front
from diedie.ui.scene.camera.orbit import OrbitCamera
from diedie.ui.toolkit.geometry2d import Rect
from tests.support import TESTS
from tests.support.frozen import frozen_win
from tests.support.pictures import BETWEEN_THE_PANELS, WINDOW


def watching(name):
    return watching_game(frozen_win(name))


def watching_game(record):
    games = list(replay(record))
    camera, start = OrbitCamera(NodePath(Camera("test"))), games[0].structure
    camera.fit_window(WINDOW, BETWEEN_THE_PANELS)
    return games, camera, AutoCamera(camera, LevelLayout(start), start.level.lattice)


def follow(auto, camera, structure):
    middles = structure.level.lattice.middles(as_array(list(structure.dice)))
    auto.follow(structure, middles.min(axis=0) - 0.5, middles.max(axis=0) + 0.5, building_front(structure)[None])
    camera.pose = camera.goal


@pytest.mark.parametrize("name", [listing.id for listing in campaign()])
def test_dice_at_the_building_front_are_in_view_and_large_enough_to_aim_at(name):
    games, camera, auto = watching_game(read_record(TESTS / "wins" / f"{name}.json"))
    auto.is_close = True
    for game in games[:-1:3]:
        follow(auto, camera, game.structure)
        front = building_front(game.structure)
        spot, beside = (np.array(camera.on_screen(front + camera.pose.axes[0] * step)) for step in (0, 1))
        assert np.linalg.norm(beside - spot) >= (35 if game.level.lattice is Lattice.HEX else 45)
        assert BETWEEN_THE_PANELS.holds(tuple(spot))


def test_a_view_that_the_player_has_set_keeps_its_angle_and_distance():
    games, camera, auto = watching("round-the-keep")
    follow(auto, camera, games[0].structure)
    camera.turn(100, 10)
    chosen, auto.is_steered, auto.is_close = camera.goal, True, True
    follow(auto, camera, games[-1].structure)
    auto.turn_to_see(np.zeros(3), lambda eye: eye[1] > 2 * chosen.eye[1])
    assert (camera.goal.yaw, camera.goal.pitch, camera.goal.distance) == (chosen.yaw, chosen.pitch, chosen.distance)


def test_the_camera_turns_to_a_cell_that_is_hidden():
    games, camera, auto = watching("round-the-keep")
    follow(auto, camera, games[0].structure)
    side = np.sign(camera.goal.eye[2])
    auto.turn_to_see(np.zeros(3), lambda eye: eye[2] * side < -3)
    assert camera.goal.eye[2] * side < 0


@pytest.mark.parametrize("name", ["seeing-red", "tower-crane", "three-legged-stool"])
def test_the_top_faces_at_the_building_front_are_never_seen_edge_on(name):
    games, camera, auto = watching(name)
    auto.is_close = True
    for game in games[:-1]:
        follow(auto, camera, game.structure)
        way = camera.pose.eye - building_front(game.structure)
        assert way[1] / np.linalg.norm(way) > np.sin(np.radians(15))


def test_a_view_that_the_player_has_set_stays_put_for_a_die_that_is_in_it():
    games, camera, auto = watching("first-steps")
    follow(auto, camera, games[0].structure)
    chosen, auto.is_steered = camera.goal, True
    ray = camera.ray_through((BETWEEN_THE_PANELS.x + 5, 300))
    auto.follow(games[1].structure, np.zeros(3), np.ones(3), np.array([ray.at(chosen.distance)]))
    assert camera.goal == chosen


@pytest.mark.parametrize("name", ["first-steps", "full-house"])
def test_the_first_lessons_show_their_ring_and_every_die_on_a_laptop(name):
    games, camera, auto = watching_game(read_record(TESTS / "wins" / f"{name}.json"))
    camera.fit_window(WINDOW._replace(width=1405), clear := Rect(270, 22, 930, 570))
    auto.is_close, start = True, games[0].structure
    middles = start.level.lattice.middles(as_array(list(start.dice)))
    auto.follow(start, middles.min(axis=0) - 1, middles.max(axis=0) + 1, building_front(start)[None])
    camera.pose = camera.goal
    assert all(clear.holds(camera.on_screen(point)) for point in [*middles, np.array([0, start.level.goal_height, 0])])
