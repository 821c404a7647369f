"""Adding a box of cells to some boxes, and cutting one out, without ever listing the cells."""

from collections.abc import Iterable, Iterator

from diedie.tower.lattice import Box, Cell


def overlap(one: Box, other: Box) -> Box | None:
    low, high = _cell(map(max, one.low, other.low)), _cell(map(min, one.high, other.high))
    return Box(low, high) if Box(low, high).holds(low) else None


def without(boxes: Iterable[Box], hole: Box) -> tuple[Box, ...]:
    return tuple(piece for box in boxes for piece in _pieces(box, hole))


def including(boxes: tuple[Box, ...], new: Box) -> tuple[Box, ...]:
    """Only the cells that are lacking are added, and they join any box that they continue."""
    if any(overlap(box, new) == new for box in boxes):
        return boxes
    kept = [box for box in boxes if overlap(box, new) != box]
    lacking: tuple[Box, ...] = (new,)
    for box in kept:
        lacking = without(lacking, box)
    for piece in lacking:
        while mate := next((box for box in kept if _make_a_box(box, piece)), None):
            kept.remove(mate)
            piece = _around(mate, piece)
        kept.append(piece)
    return tuple(kept)


def _pieces(box: Box, hole: Box) -> Iterator[Box]:
    if (cut := overlap(box, hole)) is None:
        yield box
        return
    # Whole rows are sliced off first, so that floors and ceilings stay in one piece.
    for axis in (1, 0, 2):
        if box.low[axis] < cut.low[axis]:
            yield Box(box.low, _moved(box.high, axis, cut.low[axis] - 1))
        if box.high[axis] > cut.high[axis]:
            yield Box(_moved(box.low, axis, cut.high[axis] + 1), box.high)
        box = Box(_moved(box.low, axis, cut.low[axis]), _moved(box.high, axis, cut.high[axis]))


def _make_a_box(one: Box, other: Box) -> bool:
    return _around(one, other).volume == one.volume + other.volume and not overlap(one, other)


def _around(one: Box, other: Box) -> Box:
    return Box(_cell(map(min, one.low, other.low)), _cell(map(max, one.high, other.high)))


def _moved(cell: Cell, axis: int, to: int) -> Cell:
    return _cell(to if each == axis else at for each, at in enumerate(cell))


def _cell(numbers: Iterable[int]) -> Cell:
    x, y, z = numbers
    return x, y, z
