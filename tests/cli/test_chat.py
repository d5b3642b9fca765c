import os
import pty
import re
import select
import socket
import subprocess
import threading
from contextlib import contextmanager, suppress
from uuid import uuid4

from tests.support.people import Doctor
from tests.support.waiting import TIMEOUT, eventually

HOSTILE = "[bold red]Rede[/] \x1b]0;título\x07 \x9b2J :smile:"


class Relay:
    """Stands between the chat and the gateway, so that a test can pull the plug."""

    def __init__(self, port):
        self.is_cut = False
        self._sockets = []
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        threading.Thread(target=self._accept, args=[port], daemon=True).start()

    def cut(self):
        self.is_cut = True
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def _accept(self, port):
        with suppress(OSError):
            while near := self.listener.accept()[0]:
                if self.is_cut:
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", port))
                self._sockets += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink):
        with suppress(OSError), sink:
            while data := source.recv(65536):
                sink.sendall(data)


class Screen:
    def __init__(self, descriptor):
        self._descriptor = descriptor
        self._received = b""

    def type(self, keys):
        os.write(self._descriptor, keys.encode())

    @property
    def raw(self):
        with suppress(OSError):  # once the chat has left
            while select.select([self._descriptor], [], [], 0)[0]:
                self._received += os.read(self._descriptor, 65536)
        return self._received.decode(errors="replace")

    @property
    def text(self):
        return " ".join(re.sub(r"\x1b\[[\d;?]*[A-Za-z]", "", self.raw).split())

    def shows(self, words):
        def probe():
            assert words in self.text
            return True

        eventually(probe)


@contextmanager
def chat_on_a_terminal(stack, home, *arguments):
    ours, theirs = pty.openpty()
    settings = {"TERM": "xterm", "XDG_STATE_HOME": str(home), "PROMPT_TOOLKIT_NO_CPR": "1"}
    with subprocess.Popen(
        [*stack.command, "chat", *arguments],
        env=stack.env | settings | {"NO_COLOR": "1"},
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
    ) as process:
        os.close(theirs)
        try:
            screen = Screen(ours)
            screen.shows("você ›")
            yield screen
            screen.type("\x15/sair\r")
            screen.shows("Para continuar")
            assert process.wait(TIMEOUT) == 0
        finally:
            process.kill()
            os.close(ours)


def test_a_dropped_connection_loses_nothing_and_repeats_nothing(stack, gestor, hospital, tmp_path):
    doctor, relay = Doctor(stack.http), Relay(stack.port)
    gestor.puts(hospital["id"], "cafe", "Café na copa")
    options = ("--conversation", doctor.id, "--hospital", hospital["name"], "--url", relay.url)
    with relay.listener, chat_on_a_terminal(stack, tmp_path, *options) as screen:
        screen.type("tem estacionamento?\r")
        screen.shows("Ainda não tenho")

        relay.cut()
        screen.shows("Sem conexão")
        gestor.puts(hospital["id"], "estacionamento", "Estacionamento no subsolo")
        doctor.hears("subsolo")
        screen.type("tem café?\r")
        relay.is_cut = False

        screen.shows("Café na copa")
    assert [screen.text.count(w) for w in ("Ainda não tenho", "subsolo", "na copa")] == [1, 1, 1]
    assert "Lastro (aviso)" in screen.text
    said = [message["text"] for message in doctor.history() if message["author"] == "user"]
    assert said == ["tem estacionamento?", "tem café?"]
    assert "tem café?" in (tmp_path / "lastro-chat" / "history").read_text()
    assert not re.search(r"\x1b\[(\d+;)*3[0-8][;m]", screen.raw), "colour, despite NO_COLOR"


def test_a_pipe_gives_a_plain_transcript_with_sources(stack, gestor, hospital):
    gestor.puts(hospital["id"], "wifi", HOSTILE, author="[i]Marta")
    result = stack.cli("chat", "--hospital", hospital["id"], stdin="oi\n\ntem wifi?\n")
    assert result.returncode == 0, result.stderr
    assert result.stdout.index("você › oi") < result.stdout.index("você › tem wifi?")
    assert "[bold red]Rede[/] �]0;título� �2J :smile:" in result.stdout
    assert f"fonte: {hospital['name']} · wifi · gestor [i]Marta" in result.stdout
    assert "\x1b" not in result.stdout


def test_a_pipe_can_wait_for_the_gestor(stack, gestor, hospital):
    doctor = Doctor(stack.http, hospital["id"])
    request = doctor.asks("tem estacionamento?")
    command = [*stack.command, "chat", "--conversation", doctor.id, "--wait", "600"]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=stack.env, text=True, **pipes) as chat:
        try:
            assert chat.stdout.readline() == "você › tem estacionamento?\n"
            gestor.answers(request, "Tem sim, no subsolo")
            assert chat.wait(TIMEOUT) == 0
            assert "subsolo" in chat.stdout.read()
        finally:
            chat.kill()


def test_a_wait_that_runs_out_has_an_exit_code_of_its_own(stack, hospital):
    result = stack.cli("chat", "--hospital", hospital["id"], "--wait", "0.1", stdin="tem wifi?\n")
    assert result.returncode == 7


def test_a_refused_line_is_explained_and_the_rest_are_sent(stack):
    result = stack.cli("chat", "--conversation", uuid4().hex, stdin=f"{'a' * 2_001}\noi\n")
    assert result.returncode == 4
    assert "2000 caracteres" in result.stderr
    assert "Olá" in result.stdout


def test_a_mistyped_command_and_a_wait_in_vain_are_both_reported(stack, gestor, hospital):
    gestor.puts(hospital["id"], "cafe", "Na copa", author="Gestor")
    lines = "/consultar cartões\n/consulta\ntem café?\ntem wifi?\n"
    result = stack.cli("chat", "--hospital", hospital["id"], "--wait", "0.1", stdin=lines)
    assert result.returncode == 4
    assert "Não conheço o comando /consultar" in result.stderr
    assert "como em /consulta cartões" in result.stderr
    assert "ainda há pergunta sem resposta" in result.stderr
    assert "· café · gestor ·" in result.stdout.lower()
