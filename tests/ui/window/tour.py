"""Check the layout of every screen in some languages, and perhaps save pictures. See docs/translating.md."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from tests.support import ROOT
from tests.ui.window.driver import virtual_display


def main(
    languages: Annotated[list[str], typer.Argument(help="Codes such as de, or pseudo.")],
    size: Annotated[str, typer.Option(help="The window, and the text's size in per cent.")] = "800x600@150",
    pictures: Annotated[Path | None, typer.Option(help="A folder for PNGs in the last language.")] = None,
    walk: Annotated[list[str] | None, typer.Option(help="Only this function of layout.py, such as menus.")] = None,
):
    if pictures:
        pictures.mkdir(parents=True, exist_ok=True)
    start = "import sys; from tests.ui.window.scenes import main; main(*sys.argv[1:])"
    prefix = str(pictures.resolve() / languages[-1]) if pictures else ""
    command = [sys.executable, "-c", start, "layout", size, prefix, " ".join(languages), *(walk or ())]
    with virtual_display(*size.partition("@")[0].split("x")) as display, tempfile.TemporaryDirectory() as home:
        env = {"DISPLAY": display, "DIEDIE_HOME": home, "DIEDIE_LANGUAGE": "en", "PYTHONPATH": str(ROOT)}
        env["ALSOFT_DRIVERS"] = "none-such"
        done = subprocess.run(command, cwd=ROOT, env=os.environ | env, stdout=subprocess.PIPE, check=True)
    # A fault that shows on many screens is told once.
    faults = {tuple(fault.split(": ", 2)[::2]): fault for fault in json.loads(done.stdout)}
    print("\n".join(faults.values()) or "No faults.")
    raise typer.Exit(bool(faults))


if __name__ == "__main__":
    typer.run(main)
