"""Die! Die! Die!, a dice tower puzzle.

Other programs may rely on the commands and file formats under docs/. These modules are private.
"""
