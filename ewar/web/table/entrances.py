"""The ways in for players: the local network, and a tunnel that the GM names."""

import re
import socket
import threading
from ipaddress import IPv4Address, IPv4Network
from typing import Final

import ifaddr
import uvicorn
from starlette.types import ASGIApp

from ewar.errors import InputError, os_fault

_PRIVATE: Final = [IPv4Network(it) for it in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
"""The likeliest to be the house's Wi-Fi come first. Containers mostly take the last."""
_TUNNEL: Final = re.compile(r"(?:(https?)://)?([a-z0-9][a-z0-9.-]{0,252}(?::\d{1,5})?)/?")


def listener(address: str, port: int) -> socket.socket:
    made = socket.create_server((address, port))
    # Otherwise each answer's body waits 40 ms for its headers to be acknowledged.
    made.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return made


def quietly(app: ASGIApp, *, lifespan: bool) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        ws="none",
        lifespan="on" if lifespan else "off",
        timeout_graceful_shutdown=3,
        log_level="error",
        access_log=False,
        server_header=False,
    )


def local_addresses() -> list[str]:
    """This machine's addresses on private networks, as its adapters list them."""
    own = [it.ip for adapter in ifaddr.get_adapters() for it in adapter.ips]
    versions_4 = [it for it in own if isinstance(it, str)]
    return [it for network in _PRIVATE for it in versions_4 if IPv4Address(it) in network]


def one_address(typed: str) -> str:
    """Raises InputError unless it is an address that a link could name."""
    try:
        address = IPv4Address(typed)
    except ValueError:
        address = None
    if address is None or address.is_unspecified:
        raise InputError(f"'{typed}' is not one address of this machine, such as 192.168.1.20")
    return str(address)


def tunnel_origin(typed: str) -> str:
    """As a browser would name it. Raises InputError if it is anything more than a site's name."""
    if not (found := _TUNNEL.fullmatch(typed.strip().lower())):
        raise InputError("give only the tunnel's address, such as https://table.example.net")
    scheme = found[1] or "https"
    return f"{scheme}://{found[2].removesuffix(':443' if scheme == 'https' else ':80')}"


class LocalEntrance:
    """A second server for the app, at an address on the local network, for invited players."""

    app: ASGIApp

    def __init__(self, port: int, only: str | None) -> None:
        self.address = ""
        """Where it is listening, if it is."""
        self._port, self._only, self._moving = port, only, threading.Lock()
        self._running: tuple[uvicorn.Server, threading.Thread] | None = None

    def choices(self) -> list[str]:
        return [self._only] if self._only else local_addresses()

    def move_to(self, address: str) -> None:
        """With "", it listens nowhere."""
        with self._moving:
            if not address:
                self.close()
            elif address != self.address:
                self._open(address)

    def _open(self, address: str) -> None:
        if address not in self.choices():
            raise InputError(f"this machine is not at {address}; check its Wi-Fi")
        try:
            listening = listener(address, self._port)
        except OSError as error:
            raise InputError(os_fault(error, f"cannot listen at {address}")) from error
        self.close()
        server = uvicorn.Server(quietly(self.app, lifespan=False))
        thread = threading.Thread(target=server.run, args=[[listening]], daemon=True)
        thread.start()
        self._running, self.address = (server, thread), address

    def close(self) -> None:
        """When this returns, nothing is listening."""
        if self._running:
            server, thread = self._running
            server.should_exit = True
            thread.join()
        self._running, self.address = None, ""
