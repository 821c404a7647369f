"""The table of commands, and how any of them ends on bad input."""

import sys

import typer

from diedie.cli import levels, replay, simulate, window
from diedie.cli.output import complain
from diedie.errors import BadInput

app = typer.Typer(
    help="Die! Die! Die! Glue dice into a tower and reach the finish. With no command, opens the main menu.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.callback(invoke_without_command=True)(window.menu)
for command in (window.play, levels.levels, levels.check, levels.odds, simulate.simulate, replay.replay):
    app.command()(command)


def run() -> None:
    try:
        app(prog_name="diedie", windows_expand_args=True)
    except BadInput as error:
        complain(error)
        sys.exit(2)
