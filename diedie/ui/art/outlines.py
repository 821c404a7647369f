"""These functions make convex outlines on a die's face.

A point is a complex number, with its imaginary part up. The face runs from -0.5 to 0.5 both ways.
"""

from cmath import rect, tau

Outline = tuple[complex, ...]


def box(low: complex, high: complex) -> Outline:
    return low, complex(high.real, low.imag), high, complex(low.real, high.imag)


def circle(middle: complex, radius: float, corners: int = 12) -> Outline:
    return tuple(middle + rect(radius, tau * corner / corners) for corner in range(corners))


def bar(start: complex, end: complex, width: float) -> Outline:
    aside = 0.5j * width * (end - start) / abs(end - start)
    return start - aside, end - aside, end + aside, start + aside


def turned(degrees: float, *outlines: Outline) -> tuple[Outline, ...]:
    """Turn the outlines anticlockwise about the middle of the face."""
    return tuple(tuple(point * rect(1, tau * degrees / 360) for point in outline) for outline in outlines)


def mirrored(*outlines: Outline) -> tuple[Outline, ...]:
    """Return the outlines, and their reflections from left to right."""
    return *outlines, *(tuple(-point.conjugate() for point in outline) for outline in outlines)


def anticlockwise(outline: Outline) -> Outline:
    first, second, third = outline[:3]
    return outline if ((third - second) / (second - first)).imag > 0 else outline[::-1]


def grown(outline: Outline, by: float) -> Outline:
    """Move each side outwards. A sharp corner moves less than it should, so that it stays on the face."""
    points = anticlockwise(outline)
    sides = [after - point for point, after in zip(points, points[1:] + points[:1], strict=True)]
    outwards = [-1j * side / abs(side) for side in sides]
    mitres = (outward + outwards[number - 1] for number, outward in enumerate(outwards))
    return tuple(
        point + 2 * by * mitre / max(abs(mitre) ** 2, 1.7) for point, mitre in zip(points, mitres, strict=True)
    )
