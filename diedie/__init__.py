"""Die! Die! Die!, a dice tower puzzle. docs/python.md lists the modules that other programs may rely on."""

__version__ = "0.2.0"
