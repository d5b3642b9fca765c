"""Reads a PDF or a docx in a process of its own, with a cap on its memory and its time.

A few kilobytes of either can inflate to gigabytes, inside a library that nothing can interrupt.
"""

import json
import os
import resource
import signal
import subprocess
import sys
from collections.abc import Callable
from dataclasses import astuple
from tempfile import TemporaryFile
from typing import Literal

from lastro_knowledge_store.documents.manuals.blocks import Block, Unreadable

MAX_MEMORY_BYTES = 768 * 1024 * 1024
MAX_CPU_SECONDS = 60

_INHERITED = ("LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONPATH")


def read_apart(
    form: Literal["pdf", "docx"], file: bytes, on_progress: Callable[[float], None]
) -> tuple[list[Block], list[int]]:
    """With the pages that are scans."""
    with TemporaryFile() as source:
        source.write(file)
        source.seek(0)
        command = [sys.executable, "-P", "-m", __name__, form]
        # The environment has the service's passwords, and the file is a stranger's.
        env = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        with subprocess.Popen(command, stdin=source, stdout=subprocess.PIPE, env=env) as reader:
            try:
                for line in reader.stdout or ():
                    match json.loads(line):
                        case {"progress": fraction}:
                            on_progress(fraction)
                        case {"refused": cause}:
                            raise Unreadable(cause)
                        case {"blocks": blocks, "scanned": scanned}:
                            return [Block(*block) for block in blocks], scanned
                status = reader.wait()
            finally:
                reader.kill()
    if status in (-signal.SIGTERM, -signal.SIGINT):
        raise InterruptedError("the reader was stopped with its service")
    raise Unreadable("too_heavy" if status < 0 else "damaged")


def _say(**message: object) -> None:
    print(json.dumps(message), flush=True)


def _read(form: str, file: bytes) -> tuple[list[Block], list[int]]:
    if form == "pdf":
        from lastro_knowledge_store.documents.manuals.pdf import read_pdf

        return read_pdf(file, lambda fraction: _say(progress=fraction))
    from lastro_knowledge_store.documents.manuals.word import read_word

    return read_word(file), []


def _main() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_CPU_SECONDS, MAX_CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if sys.platform == "linux":  # macOS refuses this limit
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    try:
        blocks, scanned = _read(sys.argv[1], sys.stdin.buffer.read())
        _say(blocks=[astuple(block) for block in blocks], scanned=scanned)
    except Unreadable as cause:
        _say(refused=str(cause))
    except MemoryError:
        _say(refused="too_heavy")


if __name__ == "__main__":
    _main()
