"""Copies of shipped levels and wins, for tests that rely on a layout and must outlast a change to the campaign."""

from diedie.campaign.catalogue import read_level, read_record
from tests.support import VECTORS


def level_file(name):
    return VECTORS / "levels" / f"{name}.toml"


def win_file(name):
    return VECTORS / "wins" / f"{name}.json"


def frozen_level(name):
    return read_level(level_file(name))


def frozen_win(name):
    return read_record(win_file(name))
