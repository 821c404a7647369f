"""These dialogs ask for whatever online play still lacks: a name, a server, or leave to start one."""

from collections.abc import Callable
from functools import partial

from diedie.errors import BadInput
from diedie.online.address import PORT, Address
from diedie.online.protocol import JoinRequest, player_name, room_code
from diedie.profile.identity import HOSTED
from diedie.ui.screens.context import Context
from diedie.ui.screens.form import FormDialog
from diedie.ui.screens.player_name import name_form
from diedie.ui.screens.question import QuestionDialog
from diedie.ui.screens.routes import ToServer
from diedie.ui.toolkit.canvas import Action
from diedie.ui.toolkit.column import ButtonSpec
from diedie.ui.toolkit.field import TextField
from diedie.words import tr

OnServer = Callable[[str], object]

_ON_HOSTING = (
    tr(
        "Anybody on your local network can reach this machine's server while the game is open. "
        "Your firewall may ask whether to allow that."
    ),
    tr("Its rooms and scores are kept, and are there again the next time you host."),
)


def server_name(server: str | None) -> str:
    return tr("this machine") if server == HOSTED else server or tr("none yet")


def with_name(context: Context, then: Action) -> None:
    try:
        player_name(context.settings.name)
    except BadInput:
        ask_name(context, then)
    else:
        then()


def with_server(context: Context, then: OnServer) -> None:
    server = context.servers.chosen
    if server is None or context.servers.must_be_started(server):
        with_name(context, partial(ask_server, context, then))
    else:
        with_name(context, partial(then, server))


def ask_name(context: Context, then: Action = lambda: None) -> None:
    context.dialogs.open(name_form(context, tr("Your name"), tr("Other players will see it."), lambda _: then()))


def ask_server(context: Context, then: OnServer = lambda server: None) -> None:
    def use(server: str) -> None:
        then(context.servers.choose(server))

    def host() -> None:
        dialog.dismiss()
        ask_to_host(context, use)

    words = tr("None is built in. Give the address of a friend's or a club's, or start one on this machine.")
    fields = [_address_field(context)]
    dialog = FormDialog(
        context, tr("Which server?"), words, fields, tr("Use it"), lambda typed: use(str(Address.typed(typed)))
    )
    dialog.other_buttons.append(ButtonSpec(tr("Host one here"), host))
    context.dialogs.open(dialog)


def ask_to_host(context: Context, then: OnServer, offers_another: bool = False) -> None:
    def start() -> None:
        hosted.start()
        then(HOSTED)

    hosted = context.servers.hosted
    title, verb = (tr("Open a room"), tr("Host here")) if hosted.is_started else (tr("Start a server?"), tr("Start it"))
    others = {tr("Use another server"): partial(ask_server, context, then)} if offers_another else {}
    context.dialogs.open(QuestionDialog(context, title, _ON_HOSTING, {**others, verb: start}))


def ask_room(context: Context) -> None:
    def join(address: str, code: str) -> None:
        context.go(ToServer(str(Address.typed(address)), JoinRequest(room_code(code))))

    fields, words = [_address_field(context), TextField(tr("Room code"), most=24)], tr("The host's screen shows both.")
    context.dialogs.open(FormDialog(context, tr("Join a room"), words, fields, tr("Join"), join, stays_open=True))


def _address_field(context: Context) -> TextField:
    return TextField(
        tr("The server's address"), context.settings.server, hint=tr("as in 192.168.1.20:{port}", port=PORT)
    )
