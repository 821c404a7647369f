"""Bullet gives the verdict on a structure, and simulates its collapse."""

from diedie.tower.physics.verdict import may_stand, stands

__all__ = ["may_stand", "stands"]
