"""These are the interface's colours, with functions to mix them."""

Rgba = tuple[float, float, float, float]


def rgba(code: str, alpha: float = 1.0) -> Rgba:
    red, green, blue = (byte / 255 for byte in bytes.fromhex(code))
    return red, green, blue, alpha


def faded(colour: Rgba, alpha: float) -> Rgba:
    return *colour[:3], colour[3] * alpha


def mixed(one: Rgba, other: Rgba, share: float) -> Rgba:
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(one, other, strict=True))
    return red, green, blue, alpha


CREAM = rgba("fff4df")
MUTED = rgba("cdbca3")
FAINT = rgba("fff4df", 0.16)
INK = rgba("2b1c14")
GOLD = rgba("ffc53d")
GOOD = rgba("7fe09a")
WARY = rgba("ffcf5c")
BAD = rgba("ff7b6b")
HINT = rgba("6fe3ff")
PANEL = rgba("1f1512", 0.86)
SHEET = rgba("251915")
CARD = rgba("3b2a22")
TRACK = rgba("54433a")
SHADE = rgba("0c0706", 0.55)
