"""An action for a key or a button that can be made anew in each frame."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class BoundAction(Generic[T]):
    """Calls a function with one argument.

    Unlike a partial, it equals another that makes the same call, so whatever holds one is not repainted.
    """

    function: Callable[[T], None]
    argument: T

    def __call__(self) -> None:
        self.function(self.argument)
