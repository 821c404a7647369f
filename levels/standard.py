"""These are the rules that the campaign's figures must meet. docs/levels.md gives the reasons."""

from collections.abc import Sequence
from typing import NamedTuple

from diedie.campaign.calibration import HURRIED_GAMES
from diedie.campaign.catalogue import WORLDS, Listing, World, listings_in
from levels.figures import LevelFigures

GAMES = 100  # by the expert, and by the rote player
MOST_RISK = 0.02
LEAST_EXPERT_WINS = 90
LEAST_LEAD = 40  # of the expert's wins over the rote player's
MOST_HALFWAY_SHARE = 0.75
MOST_PAR_SHARE = 0.5


def teaches(listing: Listing) -> bool:
    """Say whether the level is there to teach, and so may be won by rote: all Tabletop, and each world's first two."""
    return listing.world == WORLDS[0] or listing in listings_in(listing.world)[:2]


def level_faults(listing: Listing, row: LevelFigures) -> list[str]:
    rules = {
        f"The first turn's risk is over {MOST_RISK:.0%}.": row.first_turn_risk <= MOST_RISK,
        f"The expert wins fewer than {LEAST_EXPERT_WINS}.": row.expert_wins >= LEAST_EXPERT_WINS,
        f"The expert leads the rote player by fewer than {LEAST_LEAD}.": (
            teaches(listing) or row.expert_wins - row.rote_wins >= LEAST_LEAD
        ),
        "The hurried expert makes par in fewer than half of its games.": 2 * row.hurried_pars >= HURRIED_GAMES,
    }
    return [fault for fault, holds in rules.items() if not holds]


class Shares(NamedTuple):
    """These are shares of the expert's wins."""

    halfway: float  # that the rote player also wins from halfway
    at_par: float


def shares(rows: Sequence[LevelFigures]) -> Shares:
    wins = max(1, sum(row.expert_wins for row in rows))
    return Shares(sum(row.halfway_wins for row in rows) / wins, sum(row.expert_pars for row in rows) / wins)


def world_faults(world: World, rows: Sequence[LevelFigures]) -> list[str]:
    has_tails = world != WORLDS[0] and shares(rows).halfway > MOST_HALFWAY_SHARE
    return [f"The rote player wins over {MOST_HALFWAY_SHARE:.0%} from halfway."] * has_tails


def campaign_faults(rows: Sequence[LevelFigures]) -> list[str]:
    """Check the rows of all the levels after Tabletop together."""
    is_par_easy = shares(rows).at_par > MOST_PAR_SHARE
    return [f"The expert makes par in over {MOST_PAR_SHARE:.0%} of its wins."] * is_par_easy
