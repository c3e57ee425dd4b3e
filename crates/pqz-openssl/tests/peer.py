"""Python's ssl on the loopback interface, with no setting of its own.

peer.py (client | server) PORT OWN ROOT
"""

import contextlib
import socket
import ssl
import sys


def serve(port: int, own: str) -> None:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(own)
    with socket.create_server(("127.0.0.1", port)) as listener:
        while True:
            # The test connects once with no handshake, to see whether the server listens.
            with listener.accept()[0] as plain, contextlib.suppress(OSError):
                context.wrap_socket(plain, server_side=True).unwrap().close()


def visit(port: int, root: str) -> None:
    context = ssl.create_default_context(cafile=root)
    with socket.create_connection(("127.0.0.1", port)) as plain:
        context.wrap_socket(plain, server_hostname="localhost").close()


if __name__ == "__main__":
    role, port, own, root = sys.argv[1:]
    if role == "server":
        serve(int(port), own)
    else:
        visit(int(port), root)
