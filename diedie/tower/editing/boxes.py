"""These functions add boxes of cells to others and cut cells out of them, in time that grows with their size."""

from collections.abc import Iterable, Iterator, Sequence, Set

from diedie.tower.lattice import Box, Cell

_Side = tuple[int, Cell, Cell]  # an axis, and the corners of the layer of cells that begins at this side


def overlap(one: Box, other: Box) -> Box | None:
    low, high = _cell(map(max, one.low, other.low)), _cell(map(min, one.high, other.high))
    return Box(low, high) if Box(low, high).holds(low) else None


def cells_in(boxes: Iterable[Box]) -> set[Cell]:
    return {cell for box in boxes for cell in box.cells()}


def without(boxes: Iterable[Box], hole: Box) -> tuple[Box, ...]:
    """Cut one box out of the others. No cell is listed, so the hole may be of any size."""
    return tuple(piece for box in boxes for piece in _pieces(box, hole))


def without_cells(box: Box, holes: Set[Cell]) -> list[Box]:
    """Return the box itself if it holds none of those cells, and otherwise a few boxes that hold the rest of it."""
    if not holes or holes.isdisjoint(box.cells()):
        return [box]
    pieces = [Box(cell, cell) for cell in box.cells() if cell not in holes]
    # Rows are stacked last, so that floors and ceilings stay in one piece.
    for axis in (2, 0, 1):
        pieces = _joined_along(axis, pieces)
    return pieces


def including(boxes: tuple[Box, ...], new: Sequence[Box]) -> tuple[Box, ...]:
    """Add the cells of the new boxes that the old ones lack, and join them to any box that they continue."""
    if not new or (added := cells_in(new)) <= cells_in(boxes):
        return boxes
    kept = [box for box in boxes if not added.issuperset(box.cells())]
    present = cells_in(kept)
    return _joined_to(kept, [piece for box in new for piece in without_cells(box, present)])


def _joined_along(axis: int, boxes: Iterable[Box]) -> list[Box]:
    by_far_side: dict[_Side, Box] = {}
    for box in sorted(boxes):
        before = by_far_side.pop(_side(box, axis, box.low[axis]), box)
        by_far_side[_side(box, axis, box.high[axis] + 1)] = Box(before.low, box.high)
    return sorted(by_far_side.values())


def _joined_to(boxes: list[Box], pieces: list[Box]) -> tuple[Box, ...]:
    """Two boxes make one where they share a whole side, so each piece looks its neighbours up by their sides."""
    result = dict.fromkeys(boxes)
    by_side = {(side, is_far): box for box in boxes for side, is_far in _sides(box)}
    for piece in pieces:
        while True:
            neighbours = (by_side.get((side, not is_far)) for side, is_far in _sides(piece))
            if not (mate := next((box for box in neighbours if box in result), None)):
                break
            del result[mate]
            piece = Box(min(mate.low, piece.low), max(mate.high, piece.high))
        result[piece] = None
        by_side |= dict.fromkeys(_sides(piece), piece)
    return tuple(result)


def _sides(box: Box) -> Iterator[tuple[_Side, bool]]:
    """Yield each of the six, and whether it is the further one along its axis."""
    for axis in range(3):
        yield _side(box, axis, box.low[axis]), False
        yield _side(box, axis, box.high[axis] + 1), True


def _side(box: Box, axis: int, at: int) -> _Side:
    return axis, _moved(box.low, axis, at), _moved(box.high, axis, at)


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


def _moved(cell: Cell, axis: int, to: int) -> Cell:
    x, y, z = cell
    return (to, y, z) if axis == 0 else (x, to, z) if axis == 1 else (x, y, to)


def _cell(numbers: Iterable[int]) -> Cell:
    x, y, z = numbers
    return x, y, z
