import socket

import pytest

from lastro_deploy import ports
from lastro_deploy.errors import CommandError


def test_a_port_that_was_given_is_not_given_again_and_a_server_can_take_it(monkeypatch):
    port = ports.free_port()
    monkeypatch.setattr(ports, "_QUIET_PORTS", [port] * 100)

    with pytest.raises(CommandError, match="no free port"):
        ports.free_port()
    ports.require_free(ports.LOOPBACK, port)
    socket.create_server((ports.LOOPBACK, port)).close()
