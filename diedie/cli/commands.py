"""Every command is listed here under its name."""

from collections.abc import Callable
from typing import Annotated

import typer

from diedie import __version__
from diedie.cli import charms, levels, online, picture, puzzles, replay, review, sharing, simulate, solve, window
from diedie.cli.errors import reporting_errors

app = typer.Typer(
    help="Die! Die! Die! Glue dice into a tower and reach the finish. With no command, opens the main menu.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(f"diedie {__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _main(
    context: typer.Context,
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    window.menu(context)


COMMANDS: dict[str, Callable[..., None]] = {
    "play": window.play,
    "edit": window.edit,
    "levels": levels.levels,
    "check": levels.check,
    "odds": levels.odds,
    "solve": solve.solve,
    "puzzles": puzzles.puzzles,
    "charms": charms.charms,
    "share": sharing.share,
    "import": sharing.import_,
    "simulate": simulate.simulate,
    "replay": replay.replay,
    "review": review.review,
    "picture": picture.picture,
    "serve": online.serve,
    "challenge": online.challenge,
}
for name, command in COMMANDS.items():
    app.command(name)(command)


def run() -> None:
    with reporting_errors():
        app(prog_name="diedie", windows_expand_args=True)
