"""Types for the slice of Ursina that the game uses."""

from collections.abc import Callable
from typing import Any

from panda3d.core import GeomNode, NodePath, PandaNode

class Entity(NodePath[PandaNode]):
    default_shader: object
    enabled: bool
    ignore: bool
    model: NodePath[GeomNode]
    position: Any
    scale: Any
    children: list[Entity]  # type: ignore[assignment]
    def __init__(self, **properties: object) -> None: ...

class Func:
    def __init__(self, func: Callable[..., object], *args: object) -> None: ...

class Sequence:
    t: float
    time_step: float | None
    def __init__(self, *steps: Func | float) -> None: ...
    @property
    def finished(self) -> bool: ...
    def start(self) -> None: ...
    def update(self) -> None: ...
    def kill(self) -> None: ...

class _Scene(NodePath[PandaNode]):
    entities: list[Entity]

class _Curves:
    def out_cubic(self, t: float) -> float: ...
    def out_back(self, t: float, magnitude: float = ...) -> float: ...

def destroy(entity: Entity) -> None: ...

curve: _Curves
scene: _Scene
Ursina: Any
application: Any
camera: Any
entity: Any
mouse: Any
window: Any
