"""The chat: each line is a message for the assistant, or one of a few commands."""

from rich.text import Text

from lastro_cli.client import Refused
from lastro_cli.terminal.conversation import Conversation
from lastro_cli.terminal.failures import ExitCode, exit_code_of
from lastro_cli.terminal.keyboard import Keyboard, Pipe
from lastro_cli.terminal.queries import Queries
from lastro_cli.terminal.screen import open_console, plain
from lastro_cli.terminal.transcript import Transcript
from lastro_deploy.errors import CommandError

COMMANDS = {
    "/consulta": "busca dados e mostra cada etapa, como em /consulta cartões bloqueados",
    "/sql": "mostra o SQL da última consulta",
    "/ajuda": "mostra esta lista",
    "/sair": "encerra, assim como Ctrl-D",
}
_WELCOME = "Pergunte sobre um hospital ou um conceito, ou peça dados. /ajuda lista os comandos."
_STILL_WAITING = "O tempo de espera acabou, e ainda há pergunta sem resposta do gestor."


class Chat:
    def __init__(
        self, conversation: Conversation, source: Keyboard | Pipe, context: dict[str, str]
    ) -> None:
        """`context` goes with every message: its `hospital_id` and its `skill`."""
        self._conversation = conversation
        self._source = source
        self._context = context
        self._console = open_console()
        self._queries = Queries(conversation.client, conversation.sockets, self._console)
        self._transcript = Transcript(conversation, self._queries, self._console)
        self._was_refused = False

    def run(self, wait_seconds: float) -> ExitCode | None:
        """Return what fell short, if anything. At a keyboard, a refused line can be typed again."""
        shortfall = None
        last_seq = _last_seq(self._conversation)
        with self._source.sharing_screen():
            if self._source.is_interactive:
                self._console.print(Text(f"{_WELCOME}\n", "dim"))
            self._transcript.start(on_failure=self._source.interrupt)
            try:
                self._transcript.wait_for(last_seq)
                for line in filter(None, map(str.strip, self._source.lines())):
                    if line == "/sair":
                        break
                    self._attempt(line)
                if wait_seconds and not self._transcript.wait_for_late_answers(wait_seconds):
                    open_console(stderr=True).print(Text(_STILL_WAITING, "yellow"))
                    shortfall = ExitCode.UNANSWERED
            finally:
                self._transcript.close()
        is_incomplete = self._was_refused and not self._source.is_interactive
        return ExitCode.REFUSED if is_incomplete else shortfall

    def _attempt(self, line: str) -> None:
        try:
            self._obey(line)
        except CommandError as error:
            code = exit_code_of(error)
            if code is not ExitCode.REFUSED and not self._source.is_interactive:
                raise
            self._refuse(_explain(error))

    def _refuse(self, reason: str) -> None:
        self._was_refused = True
        open_console(stderr=True).print(plain(f"{reason}\n", "red"))

    def _obey(self, line: str) -> None:
        command, _, rest = line.partition(" ")
        if command == "/consulta" and rest.strip():
            self._queries.ask(rest)
        elif command == "/sql":
            self._queries.show_sql()
        elif command == "/ajuda":
            for name, purpose in COMMANDS.items():
                self._console.print(Text.assemble((f"{name:10}", "bold"), purpose))
        elif command.startswith("/"):
            self._refuse(_misuse(command))
            return
        else:
            self._transcript.expect(line, is_on_screen=self._source.is_interactive)
            reply = self._conversation.say({"text": line, **self._context})
            self._transcript.wait_for(reply.seq)
            return
        self._console.print()


def _last_seq(conversation: Conversation) -> int:
    """Where the past ends. Asking also finds a wrong address or key before the prompt opens."""
    try:
        return max(
            (each["seq"] for each in conversation.client.items(conversation.path)), default=0
        )
    except Refused as refused:
        if refused.problem.code != "CONVERSATION_NOT_FOUND":
            raise
        return 0


def _misuse(command: str) -> str:
    if command in COMMANDS:
        return f"{command} {COMMANDS[command]}."
    return f"Não conheço o comando {command}. /ajuda lista os comandos."


def _explain(error: CommandError) -> str:
    if isinstance(error, Refused):
        return "\n  • ".join([error.problem.message, *error.problem.suggestions])
    return str(error)
