"""The forecast finds every cascade of a move and adds up its exact odds, which Bullet's verdicts can then refine."""

from diedie.tower.forecast.odds import Odds, first_turn_risk, forecast
from diedie.tower.forecast.room import open_cells

__all__ = ["Odds", "first_turn_risk", "forecast", "open_cells"]
