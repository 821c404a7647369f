"""This reads a server's address as people type it, and finds this machine's own addresses on local networks."""

import re
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from diedie.errors import BadInput
from diedie.words import shortened, tr

PORT = 7463

_IS_SECURE = {"ws": False, "http": False, "wss": True, "https": True}

# Python's is_private is wider than this: it also counts ranges that are only reserved.
_LOCAL_NETWORKS = [
    ip_network(network)
    for network in (
        *("0.0.0.0/32", "127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16"),
        *("::/128", "::1/128", "fc00::/7", "fe80::/10"),
    )
]
_LOCAL_DOMAINS = (".local", ".localhost", ".localdomain", ".lan", ".home", ".home.arpa", ".internal")


def is_local(host: str) -> bool:
    """Tell whether an IP address or a name belongs to this machine or a local network. Nothing is looked up."""
    try:
        address = ip_address(host)
    except ValueError:
        name = host.removesuffix(".")
        # Resolvers read a bare number as an IPv4 address.
        return name.endswith(_LOCAL_DOMAINS) or not ("." in name or re.fullmatch("[0-9]+|0x[0-9a-f]+", name))
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    return any(address in network for network in _LOCAL_NETWORKS)


class Address(NamedTuple):
    host: str
    port: int = PORT
    is_secure: bool = False
    path: str = ""

    @classmethod
    def typed(cls, text: str) -> "Address":
        """Read an address. Without a scheme it is ws:// on a local network, and wss:// anywhere else."""
        text = text.strip()
        try:
            parts = urlsplit(text if "://" in text else f"//{text}")
            host = (parts.hostname or "").encode("idna").decode()
            is_secure = _IS_SECURE[parts.scheme] if "://" in text else not is_local(host)
            if host and text.isprintable() and " " not in text and "@" not in parts.netloc and parts.port != 0:
                return cls(host, parts.port or (443 if is_secure else PORT), is_secure, parts.path.rstrip("/"))
        except (KeyError, ValueError):
            pass
        raise BadInput(
            tr(
                "'{text}' is not a server's address; write HOST:PORT, as in ws://localhost:{port}, or wss://HOST "
                "for the internet",
                text=shortened(text, 60),
                port=PORT,
            )
        )

    @property
    def url(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{'wss' if self.is_secure else 'ws'}://{host}:{self.port}{self.path}"

    def __str__(self) -> str:
        """Give the address as it is shown and stored, which `typed` reads back."""
        return self.url.removeprefix("ws://") if is_local(self.host) else self.url


def local_hosts() -> list[str]:
    """List this machine's addresses on local networks, those of a home router first. Nothing is sent to find them."""
    found = {each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)}
    usable = [
        host for host in filter(is_local, found) if not (ip_address(host).is_loopback or ip_address(host).is_link_local)
    ]
    return sorted(usable, key=lambda host: (not host.startswith("192.168."), not host.startswith("10."), host))
