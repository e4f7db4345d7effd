"""Listening on an address."""

import socket
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address

import uvicorn

from wordsdb.errors import InputError
from wordsdb.web.app import create_app

# On loopback any other Host header means a web page that has pointed its own name at us.
LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"]


def serve(
    path: str, default: str | None, host: str, port: int, announce: Callable[[str], None]
) -> None:
    with _listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        name = f"[{host}]" if ":" in host else host
        hosts = [*LOOPBACK_NAMES, name] if ip_address(address).is_loopback else None
        settings = uvicorn.Config(
            create_app(path, default, hosts),
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            lifespan="off",
            timeout_graceful_shutdown=1,
        )
        announce(f"http://{name}:{port}/")
        with suppress(KeyboardInterrupt):
            uvicorn.Server(settings).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    """Bound here, so that a port in use is one line and port 0 can be announced."""
    if not host.strip():  # which a socket would take for every address
        raise InputError("--host is empty; give an address, or leave it out")
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise InputError(
            f"cannot listen on {host} port {port}: {cause}; try another --port or --host"
        ) from error
    # asyncio sets this only on sockets of its own making; without it each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
