"""A server's address: as people type it, and as this machine is known to its neighbours."""

from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from diedie.errors import BadInput
from diedie.words import shortened

PORT = 7463

_IS_SECURE = {"ws": False, "http": False, "wss": True, "https": True}


class Address(NamedTuple):
    host: str
    port: int = PORT
    is_secure: bool = False
    path: str = ""

    @classmethod
    def typed(cls, text: str) -> "Address":
        text = text.strip()
        try:
            parts = urlsplit(text if "://" in text else f"ws://{text}")
            is_secure, host = _IS_SECURE[parts.scheme], (parts.hostname or "").encode("idna").decode()
            if host and text.isprintable() and " " not in text and "@" not in parts.netloc and parts.port != 0:
                return cls(host, parts.port or (443 if is_secure else PORT), is_secure, parts.path.rstrip("/"))
        except (KeyError, ValueError):
            pass
        example = f"HOST:PORT, as in ws://localhost:{PORT}, or wss://HOST for the internet"
        raise BadInput(f"'{shortened(text, 60)}' is not a server's address; write {example}")

    @property
    def url(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{'wss' if self.is_secure else 'ws'}://{host}:{self.port}{self.path}"

    def __str__(self) -> str:
        """The short way to type it."""
        return self.url.removeprefix("ws://")


def local_hosts() -> list[str]:
    """This machine's addresses on its networks, those of a home router first. Nothing is sent to find them."""
    found = {each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)}
    usable = [host for host in found if not (ip_address(host).is_loopback or ip_address(host).is_link_local)]
    return sorted(usable, key=lambda host: (not host.startswith("192.168."), not host.startswith("10."), host))
