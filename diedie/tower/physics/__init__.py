"""Bullet gives the verdict on a structure, and simulates its collapse."""

from diedie.tower.physics.verdict import FALLEN_DEGREES, Body, Verdict, may_stand, stands

__all__ = ["FALLEN_DEGREES", "Body", "Verdict", "may_stand", "stands"]
