"""The commands `serve` and `challenge` play online. They import the network late, since no other command needs it."""

import logging
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from diedie import files
from diedie.cli.output import AsJson, print_json, remark, say
from diedie.entries import one_of
from diedie.match.challenge import ChallengeResult
from diedie.match.players import Player
from diedie.match.record import record_of
from diedie.match.record_format import record_to_json
from diedie.online.address import PORT, Address
from diedie.online.protocol import player_name, room_code
from diedie.profile.database import open_profile
from diedie.profile.identity import OnlineIdentity

_RESULTS = {
    ChallengeResult.WIN: "It is a win.",
    ChallengeResult.LOSS: "It is a loss.",
    ChallengeResult.DRAW: "It is a draw.",
}


def serve(
    host: Annotated[str, typer.Option(metavar="H", help="Where to listen; 0.0.0.0 is every network.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="P", help="0 takes any free one.")] = PORT,
    data: Annotated[Path | None, typer.Option(metavar="FILE", help="By default, in the player's folder.")] = None,
    trust_proxy: Annotated[
        bool, typer.Option("--trust-proxy", help="Take each address from the last entry of X-Forwarded-For.")
    ] = False,
) -> None:
    """Run the server for Challenge and the leaderboards."""
    from diedie.online.server.running import serve_until_stopped, usual_file

    def announce(chosen: int) -> None:
        say(f"Listening on {Address(host, chosen).url}, with its data in {path}")

    if not host.strip():
        # An empty host would mean every network, and is more likely a variable that was never set.
        raise typer.BadParameter("it is empty; give 0.0.0.0 for every network", param_hint="--host")
    path = data or usual_file()
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    serve_until_stopped(host, port, path, announce, trust_proxy)


def challenge(
    server: Annotated[str, typer.Option(metavar="URL", help="As in ws://HOST:PORT, or wss://HOST.")],
    room: Annotated[str, typer.Option(metavar="CODE", help="4 to 12 letters or digits. A new one makes the room.")],
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="The same name takes the same seat again.")],
    player: Annotated[str, typer.Option(metavar="P", help="random, greedy or expert.")] = "expert",
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Save its game here.")] = None,
    as_json: AsJson = False,
) -> None:
    """Let a computer player play a Challenge in a room, and wait for both results."""
    from diedie.online.client.bot import play_in_room
    from diedie.online.client.credentials import Credentials

    address, code, name = Address.typed(server), room_code(room), player_name(name)
    strength = one_of(player, "--player", Player)
    if record:
        files.check_writable(record)
    with closing(open_profile()) as database:
        secret = f"{OnlineIdentity(database).secret()} {strength} {name}"
    session = play_in_room(address, Credentials(name, secret, is_computer=True), code, strength, remark)
    score, finished = session.game.score, session.finished_challenge
    if as_json:
        print_json(
            {
                "score": score,
                "opponent_score": finished and finished.theirs.score,
                "result": finished and finished.result,
            }
        )
    elif finished:
        say(_RESULTS[finished.result])
        say(f"{name} scored {score:,}, and {finished.opponent.name} scored {finished.theirs.score:,}.")
    else:
        say(f"No result: {name} scored {score:,}, and nobody played against it.")
    if record:
        files.write_whole(record, record_to_json(record_of(session.game)))
