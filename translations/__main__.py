"""Update or check the catalogues: python -m translations update|check [LANGUAGE...]"""

from typing import Annotated

import typer

from diedie.language.catalogue_files import po_path
from translations.catalogues import CODES, forms, po_text, read_catalogue, updated
from translations.check import faults

app = typer.Typer(add_completion=False, no_args_is_help=True)


def _known(codes: list[str] | None) -> list[str]:
    if unknown := set(codes or ()) - set(CODES):
        raise typer.BadParameter(f"{min(unknown)} is not one of {', '.join(CODES)}")
    return codes or CODES


Codes = Annotated[list[str] | None, typer.Argument(callback=_known, help="All of them, if none is named.")]


@app.command()
def update(languages: Codes = None) -> None:
    """Add the game's new messages to the .po files, and drop those that it no longer has."""
    for code in _known(languages):
        catalogue = updated(code, read_catalogue(code))
        po_path(code).write_bytes(po_text(catalogue))
        missing = sum(not all(forms(entry.string)) for entry in catalogue)
        print(f"{code}: {len(catalogue):,} messages, {missing:,} to translate")


@app.command()
def check(languages: Codes = None) -> None:
    """List what is missing or wrong in the .po files."""
    found = [f"{code}: {fault}" for code in _known(languages) for fault in faults(code, read_catalogue(code))]
    print("\n".join(found) or "No faults.")
    raise typer.Exit(bool(found))


if __name__ == "__main__":
    app()
