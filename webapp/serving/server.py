"""Serves the app with granian: one process, since rooms and running searches live in its memory."""

import contextlib
import errno
import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
import webbrowser
from importlib.util import find_spec
from typing import Any

from solvers.errors import BadInput
from solvers.registry import KINDS
from webapp import create_app

USUAL_PORT = 8000
_SOCKETS = 4000  # a browser holds about four
_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # each with its loopback address


def serve(host: str, port: int | None, open_browser: bool) -> None:
    port = _usual_or_free_port(host) if port is None else _check_port(host, port)
    os.environ["WRONGTURN_HOST"] = host
    _raise_socket_limit()
    threading.Thread(target=_announce, args=(host, port, open_browser), daemon=True).start()
    if find_spec("granian"):
        _serve_with_granian(host, port)
    else:
        create_app().run(host, port, threaded=True)


def _serve_with_granian(host: str, port: int) -> None:
    from granian.constants import HTTPModes, Interfaces
    from granian.http import HTTP1Settings
    from granian.log import LogLevels
    from granian.server import Server

    server: Any = Server(
        "webapp.serving.server:worker_app",
        address=socket.getaddrinfo(host, port, _family(host))[0][4][0],  # type: ignore[arg-type]
        port=port,
        interface=Interfaces.RSGI,
        factory=True,
        http=HTTPModes.http1,
        websockets=False,
        http1_settings=HTTP1Settings(max_buffer_size=2**17),  # room for a link of 64 kB
        backlog=_SOCKETS,
        backpressure=_SOCKETS,
        log_level=LogLevels.error,
    )
    server.workers_kill_timeout = 0.1  # Ctrl-C does not wait for open streams: nothing is unsaved
    server.main_loop_interrupt = InterruptibleEvent()
    if sys.platform != "win32":
        # A terminal that closes sends SIGHUP, which granian would take as "restart". Under
        # nohup it is ignored, and stays so.
        is_ignored = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        server.signal_handler_reload = (
            signal.SIG_IGN if is_ignored else server.signal_handler_interrupt
        )
    server.serve()


class InterruptibleEvent(threading.Event):
    """On Windows before Python 3.14, Ctrl-C is not noticed until a wait ends."""

    def wait(self, timeout: float | None = None) -> bool:
        if timeout is not None:
            return super().wait(timeout)
        while not super().wait(0.2):
            pass
        return True


def worker_app() -> object:
    from webapp.serving.bridge import Bridge

    sys.setswitchinterval(0.001)  # so that a page is not kept waiting behind a search
    # A full collection walks every cached run and stops all threads; runs hold almost no cycles.
    gc.set_threshold(20_000, 20, 200)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    app = create_app()
    # Hash the program and compile the templates now, or a room that returns after a restart
    # would do it three hundred times at once.
    for path in ("/", *KINDS):
        app.test_client().get(path)

    return Bridge(app)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def _check_port(host: str, port: int) -> int:
    """granian would share a port with another wrongturn, so we look first."""
    try:
        if port and host in _EVERYWHERE and _is_listening(_EVERYWHERE[host], port):
            # Windows lets 0.0.0.0 be bound beside 127.0.0.1, and then the other server answers.
            raise OSError(errno.EADDRINUSE, "in use")
        with socket.create_server((host, port), family=_family(host)) as probe:
            return int(probe.getsockname()[1])
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BadInput(f"Port {port} is in use. Choose another with --port.", "port") from None
        raise BadInput(f"Cannot listen on {host}, port {port}: {error}.", "host") from None


def _usual_or_free_port(host: str) -> int:
    for port in range(USUAL_PORT, USUAL_PORT + 20):
        with contextlib.suppress(BadInput):
            return _check_port(host, port)
    return _check_port(host, 0)


def _raise_socket_limit() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * _SOCKETS if hard == resource.RLIM_INFINITY else min(hard, 2 * _SOCKETS)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _announce(host: str, port: int, open_browser: bool) -> None:
    """Print the address once it answers."""
    local = _EVERYWHERE.get(host, host)
    while not _is_listening(local, port):
        time.sleep(0.02)
    address = f"http://{f'[{local}]' if ':' in local else local}:{port}/"
    print(f"wrongturn is at {address} (Ctrl-C stops it)", flush=True)
    if open_browser:
        webbrowser.open(address + next(iter(KINDS)))


def _is_listening(host: str, port: int) -> bool:
    with socket.socket(_family(host)) as probe:
        probe.settimeout(0.2)  # Windows takes two seconds to refuse
        return probe.connect_ex((host, port)) == 0
