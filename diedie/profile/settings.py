"""These are the player's settings. Each has a row of its own, so two running games keep each other's changes."""

from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

import msgspec

from diedie.profile.database import Database

HexColour = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{6}\Z")]
Percent = Annotated[int, msgspec.Meta(ge=0, le=100)]


class OddsShown(StrEnum):
    OFF = "off"
    POINTED = "pointed"
    ALL = "all"


class Quality(StrEnum):
    LOW = "low"
    MEDIUM = "medium"  # adds props, shadows, reflections, rounded dice, and smooth edges in a pause
    HIGH = "high"  # adds softer shadows, and a polished table


class Vision(StrEnum):
    """This chooses the palette: the usual one, or one for eyes that do not see red, green or blue."""

    USUAL = "usual"
    PROTAN = "protan"
    DEUTAN = "deutan"
    TRITAN = "tritan"


class DiceSet(StrEnum):
    """This is the material that the dice seem to be made of. It changes only their look."""

    CLASSIC = "classic"
    WOOD = "wood"
    MARBLE = "marble"
    ENAMEL = "enamel"


@dataclass(frozen=True)
class Settings:
    """Profiles store each of these fields by its name, so a field must not be renamed."""

    language: str = ""  # a code such as "de", or none to follow the system
    odds: OddsShown = OddsShown.ALL
    shows_info: bool = False  # the tower's figures, deck and keys
    quality: Quality | None = None  # None until the player chooses: whatever fits the machine
    volume: int = 75  # per cent
    frame_cap: int = 60  # 0 for none
    name: str = ""  # for the top tens and online
    match_hints: bool = True
    pickable_colour: HexColour = "ffdf4f"
    picked_colour: HexColour = "5aa9ff"
    locked_colour: HexColour = "f0645a"
    line_colour: HexColour = "55d077"
    server: str = ""  # none until the player names one
    game_volume: Percent = 100  # of `volume`
    menu_volume: Percent = 100
    music_volume: Percent = 60
    fullscreen: bool = False
    window: tuple[int, int, int, int] | None = None  # where it was left: x, y, width and height
    vision: Vision = Vision.USUAL
    dice_set: DiceSet = DiceSet.CLASSIC
    text_size: Annotated[int, msgspec.Meta(ge=100, le=150)] = 100
    reduced_motion: bool = False
    camera_speed: Annotated[int, msgspec.Meta(ge=10, le=400)] = 100
    invert_across: bool = False
    invert_up: bool = False
    keys: dict[str, tuple[str, ...]] = field(default_factory=dict)  # those that the player has changed, by command
    pad_buttons: dict[str, tuple[str, ...]] = field(default_factory=dict)  # likewise
    dead_zone: Annotated[int, msgspec.Meta(ge=0, le=60)] = 25  # per cent of a stick's travel


class SettingsStore:
    """This holds the settings in force, and writes each change to the profile."""

    def __init__(self, database: Database, settings: Settings | None = None) -> None:
        self.current = settings or load_settings(database)
        self._database = database

    def change(self, settings: Settings) -> None:
        before, self.current = msgspec.to_builtins(self.current), settings
        for name, value in msgspec.to_builtins(settings).items():
            if value != before[name]:
                row = name, msgspec.json.encode(value).decode()
                self._database.write(("setting", name), ("INSERT OR REPLACE INTO settings VALUES (?, ?)", row))


def load_settings(database: Database) -> Settings:
    settings = Settings()
    for name, value in database.read("SELECT name, value FROM settings"):
        # One that this version cannot read keeps its default.
        with suppress(msgspec.DecodeError, TypeError):
            settings = msgspec.convert(msgspec.to_builtins(settings) | {name: msgspec.json.decode(value)}, Settings)
    return settings
