"""The command `charms` lists the charms of High Roller."""

from diedie.cli.output import AsJson, print_json, print_table
from diedie.high_roller.charms import CHARMS


def charms(as_json: AsJson = False) -> None:
    """List the charms of High Roller."""
    if as_json:
        keys = "id", "name", "text", "price", "family"
        print_json([{key: getattr(charm, key) for key in keys} for charm in CHARMS.values()])
    else:
        rows = [(charm.name, charm.family, charm.text, str(charm.price)) for charm in CHARMS.values()]
        print_table(("Charm", "Family", "What it does", "Price"), rows, numbers_from=3)
