"""Bullet: its world, the verdict on a structure, and the collapse."""

from diedie.tower.physics.verdict import FALLEN_DEGREES, Body, Verdict, may_stand, stands

__all__ = ["FALLEN_DEGREES", "Body", "Verdict", "may_stand", "stands"]
