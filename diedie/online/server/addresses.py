"""Each connection counts against an address, which may send only so many messages."""

import time
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network

from diedie.online.protocol import Fault, Refused

LOOPBACK = "loopback"

_HOUSEHOLD = 64  # bits of an IPv6 address: whoever has one address has all that begin like it


def address_of(peer: str, forwarded: Sequence[str] = ()) -> str:
    """Find the address that a connection counts against.

    `forwarded` is the X-Forwarded-For headers, if they are trusted. Only their last entry comes from the proxy itself.
    """
    with suppress(ValueError):
        return _shared_by(",".join(forwarded).rpartition(",")[2].strip())
    return _shared_by(peer)


def _shared_by(text: str) -> str:
    # Some proxies add the port.
    if text.startswith("[") or text.count(":") == 1:
        text = text.removeprefix("[").partition("]" if text.startswith("[") else ":")[0]
    address = ip_address(text.partition("%")[0])
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    if address.is_loopback:
        return LOOPBACK
    return str(ip_network((address, _HOUSEHOLD), strict=False) if address.version == 6 else address)


class Allowance:
    """An allowance of messages refills at a steady rate, and holds no more than one burst."""

    def __init__(self, a_second: float, burst: int, refusal: str) -> None:
        """`refusal` is what a sender is told once it is spent, with `{rate}` for the messages a second."""
        self._a_second, self._burst, self._refusal = a_second, burst, refusal
        self._left, self._counted_at = float(burst), time.monotonic()

    @property
    def is_full(self) -> bool:
        return self._refilled() >= self._burst

    def spend(self) -> None:
        if self._refilled() < 1:
            raise Refused(Fault.TOO_FAST, self._refusal.format(rate=self._a_second))
        self._left -= 1

    def _refilled(self) -> float:
        before, self._counted_at = self._counted_at, time.monotonic()
        self._left = min(self._burst, self._left + (self._counted_at - before) * self._a_second)
        return self._left
