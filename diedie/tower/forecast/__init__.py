"""Every cascade of a move, its exact odds, and narrowing those by Bullet's verdicts."""

from diedie.tower.forecast.odds import Odds, first_turn_risk, forecast, odds_of, sealing
from diedie.tower.forecast.room import open_cells

__all__ = ["Odds", "first_turn_risk", "forecast", "odds_of", "open_cells", "sealing"]
