"""The protocol's messages are JSON objects, each with a `type` and the `protocol` version.

Every request gets one answer, in order. `news` may come between answers.
"""

import re
import unicodedata
from enum import StrEnum
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from diedie.errors import BadInput
from diedie.language.phrase import english
from diedie.online.board_moves import Act, Picks, Slots
from diedie.online.tokens import HINT_LETTERS
from diedie.online.views import View
from diedie.words import shortened, tr

PROTOCOL_VERSION = 1
MOST_REQUEST_BYTES = 4096
MOST_LETTERS = 24  # of a name

_Id = Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
_Step = Annotated[int, Meta(ge=0, lt=2**31)]
_Axis = Annotated[int, Meta(gt=-(2**20), lt=2**20)]


class Fault(StrEnum):
    MALFORMED = "malformed"
    TOO_LARGE = "too_large"
    WRONG_PROTOCOL = "wrong_protocol"
    WRONG_TOKEN = "wrong_token"
    OUT_OF_ORDER = "out_of_order"
    ILLEGAL_MOVE = "illegal_move"
    NOT_FOUND = "not_found"
    ROOM_FULL = "room_full"
    TOO_FAST = "too_fast"
    TOO_MANY = "too_many"
    UNAVAILABLE = "unavailable"


class Period(StrEnum):
    ALL_TIME = "all"
    THIS_WEEK = "week"
    TODAY = "today"  # of the Daily alone


def _type_of(class_name: str) -> str:
    return re.sub("(Request|Answer|Message)$", "", class_name).lower()


class Message(Struct, frozen=True, kw_only=True, tag=_type_of):
    protocol: int = PROTOCOL_VERSION


class RecallRequest(Message, frozen=True):
    """A client asks this before its hello, to learn whether the server knows the player by an old token."""

    hint: Annotated[str, Meta(pattern=rf"\A[0-9a-f]{{{HINT_LETTERS}}}\Z")]  # the start of that token's hash


class HelloRequest(Message, frozen=True):
    name: str
    token: str
    computer: bool = False
    old_token: str = ""  # which `token` is to replace for good


class HostRequest(Message, frozen=True):
    pass


class JoinRequest(Message, frozen=True):
    room: str
    make: bool = False  # the room, if it is new


class QuickRequest(Message, frozen=True):
    pass


class RematchRequest(Message, frozen=True):
    game: _Id


class RankedRequest(Message, frozen=True):
    contest: str


class LookRequest(Message, frozen=True):
    game: _Id


class MoveRequest(Message, frozen=True):
    game: _Id
    step: _Step
    act: Act
    picks: Picks = ()
    slots: Slots = ()


class PlaceRequest(Message, frozen=True):
    game: _Id
    step: _Step
    cell: tuple[_Axis, _Axis, _Axis]


class ResignRequest(Message, frozen=True):
    game: _Id


class LeadersRequest(Message, frozen=True):
    contest: str
    period: Period


class GamesRequest(Message, frozen=True):
    pass


class ProofAnswer(Message, frozen=True):
    proof: str  # that the server knows the whole hash, or nothing if it does not


class WelcomeAnswer(Message, frozen=True):
    tag: str


class StateAnswer(Message, frozen=True):
    view: View


class NewsMessage(Message, frozen=True):
    view: View


class ListingAnswer(Message, frozen=True):
    views: tuple[View, ...]  # of the player's open games


class Standing(Struct, frozen=True):
    rank: int
    name: str
    tag: str  # tells apart players of one name
    computer: bool
    score: int
    turns: int  # taken over the Dailies won, which breaks ties


class LeaderboardAnswer(Message, frozen=True):
    contest: str
    period: Period
    top: tuple[Standing, ...]
    own: Standing | None
    players: int


class RefusalAnswer(Message, frozen=True):
    fault: Fault
    reason: str


Request = (
    RecallRequest
    | HelloRequest
    | HostRequest
    | JoinRequest
    | QuickRequest
    | RematchRequest
    | RankedRequest
    | LookRequest
    | MoveRequest
    | PlaceRequest
    | ResignRequest
    | LeadersRequest
    | GamesRequest
)
Answer = ProofAnswer | WelcomeAnswer | StateAnswer | LeaderboardAnswer | ListingAnswer | RefusalAnswer


class Refused(BadInput):
    """A request cannot be met. `refusal` is the answer that says so."""

    def __init__(self, fault: Fault, reason: str) -> None:
        super().__init__(reason)
        self.refusal = RefusalAnswer(fault, reason)


class _Header(Struct):
    protocol: int


_HEADERS = msgspec.json.Decoder(_Header)
_REQUESTS = msgspec.json.Decoder(Request)
_FROM_SERVER = msgspec.json.Decoder(Answer | NewsMessage)


def encode(message: Message) -> str:
    return msgspec.json.encode(message, enc_hook=english).decode()


def read_request(data: bytes) -> Request:
    if len(data) > MOST_REQUEST_BYTES:
        raise Refused(
            Fault.TOO_LARGE,
            tr(
                "a message may have {most:,} bytes at most, not {count:,}",
                most=MOST_REQUEST_BYTES,
                count=len(data),
            ),
        )
    mismatch = tr("the server speaks protocol {ours}, not {theirs}: update the older side")
    request: Request = _read(data, _REQUESTS, mismatch)
    return request


def read_answer(data: str | bytes) -> Answer | NewsMessage:
    mismatch = tr("this game speaks protocol {ours}, not {theirs}: update the older side")
    answer: Answer | NewsMessage = _read(data, _FROM_SERVER, mismatch)
    return answer


def _read(data: str | bytes, decoder: "msgspec.json.Decoder[Any]", mismatch: str) -> Any:
    try:
        if (version := _HEADERS.decode(data).protocol) != PROTOCOL_VERSION:
            given = shortened(str(version), 12)
            raise Refused(Fault.WRONG_PROTOCOL, mismatch.format(ours=PROTOCOL_VERSION, theirs=given))
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refused(Fault.MALFORMED, tr("that is not a message: {error}", error=shortened(str(error), 200))) from None


def player_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not 1 <= len(name) <= MOST_LETTERS:
        raise Refused(Fault.MALFORMED, tr("a name must have 1 to {most} letters", most=MOST_LETTERS))
    if not name.isprintable():
        raise Refused(Fault.MALFORMED, tr("a name may not hold control codes or invisible letters"))
    return name


def room_code(typed: str) -> str:
    code = "".join(typed.split())
    if not re.fullmatch("[A-Za-z0-9]{4,12}", code):
        raise Refused(Fault.MALFORMED, tr("a room's code is 4 to 12 letters or digits"))
    return code.upper()
