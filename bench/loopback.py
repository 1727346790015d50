"""Ports for the servers that the benchmarks and the tests start."""

import socket

HOST = "127.0.0.1"


def spare_port() -> int:
    with socket.create_server((HOST, 0)) as spare:
        port: int = spare.getsockname()[1]
    return port


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
