"""Imports files at and past each limit, with caps on the knowledge-store. Linux only.

python -m benchmarks.imports [CASE ...]
"""

import io
import os
import random
import re
import resource
import sys
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import httpx2

from benchmarks.pdfs import line_at, pdf_drawing
from lastro_deploy.launcher import Launcher
from lastro_hospital.topics import SHIPPED

MEMORY_CAP = 1024**3
CPU_SECONDS_CAP = 600

_LABELS = [topic.label for topic in SHIPPED.by_name.values()]
_ODS = "application/vnd.oasis.opendocument.spreadsheet"


def _word(number: int) -> str:
    chance = random.Random(number)
    return "".join(chance.choice("bdfgklmptvz") + chance.choice("aeiou") for _ in range(5)).title()


def _zipped(parts: dict[str, bytes]) -> bytes:
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def longest_manual() -> bytes:
    def section(number: int, top: int) -> bytes:
        line = "O pedido número {} é feito na recepção, com um dia de antecedência e por escrito."
        body = (line_at(top - 20 - 14 * at, line.format(number + at)) for at in range(16))
        return line_at(top, _word(number), size=16) + b"".join(body)

    return pdf_drawing(*(section(2 * at, 720) + section(2 * at + 1, 400) for at in range(500)))


def longest_chat() -> bytes:
    lines = []
    for number in range(25_000):
        stamp = (
            f"{datetime(2025, 1, 1, tzinfo=UTC) + timedelta(minutes=20 * number):%d/%m/%Y %H:%M}"
        )
        subject = _LABELS[number % len(_LABELS)] if number % 5 else _word(number)
        lines += [
            f"{stamp} - Médico {number % 50}: bom dia, chego às {number % 1009}, tem {subject}?",
            f"{stamp} - Escala: Tem sim, fica na sala {number}",
        ]
    return "\n".join(lines).encode()


def longest_sheet() -> bytes:
    titles = "Hospital;Wifi;Café;Vestiário;Estacionamento;Refeição;Gerador;UTI;Farmácia;Raio-x;TC"
    rows = (f"Hospital {_word(at)} {_word(-at)}" + ";sim" * 10 for at in range(1, 50_001))
    return "\n".join([titles, *rows]).encode()


def docx_bomb() -> bytes:
    """Within the archive's limits, thanks to padding that does not shrink."""
    blank = io.BytesIO()
    docx.Document().save(blank)
    with ZipFile(blank) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    body = b"<w:body>" + b"<w:p/>" * 25_000_000
    parts["word/document.xml"] = parts["word/document.xml"].replace(b"<w:body>", body)
    return _zipped(parts | {"padding": random.Random(0).randbytes(2_000_000)})


def ods_bomb() -> bytes:
    content = (
        '<r><table:table table:name="A"><table:table-row table:number-rows-repeated="1000000">'
        '<table:table-cell table:number-columns-repeated="16000"><text:p>a</text:p>'
        "</table:table-cell></table:table-row></table:table></r>"
    )
    about = {"mimetype": _ODS.encode(), "META-INF/manifest.xml": b"<manifest/>"}
    return _zipped(about | {"content.xml": content.encode()})


CASES: dict[str, tuple[str, Callable[[], bytes]]] = {
    "manual": ("documents", longest_manual),
    "chat": ("documents", longest_chat),
    "pdf-bomb": ("documents", lambda: pdf_drawing(line_at(700, "a" * 20) * 4_000_000)),
    "docx-bomb": ("documents", docx_bomb),
    "zip-bomb": ("documents", lambda: _zipped({"_chat.txt": bytes(300_000_000)})),
    "xlsx-bomb": ("facts/import", lambda: _zipped({"xl/workbook.xml": bytes(300_000_000)})),
    "ods-bomb": ("facts/import", ods_bomb),
    "sheet": ("facts/import", longest_sheet),
}


def _imported(http: httpx2.Client, route: str, file: bytes, **options: str) -> Any:
    job = http.post(f"/{route}", params=options, content=file).raise_for_status().json()
    while job["status"] == "running":
        time.sleep(0.5)
        job = http.get(f"/imports/{job['id']}").raise_for_status().json()
    return job


def _cpu_seconds(pid: int) -> float:
    """With its finished children's."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


def main(names: list[str]) -> None:
    with (
        TemporaryDirectory() as home,
        Launcher(Path(home)) as lastro,
        httpx2.Client(base_url=f"{lastro.url}/api/v1", timeout=CPU_SECONDS_CAP) as http,
    ):
        pid = lastro.pid_of("knowledge-store")
        resource.prlimit(pid, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
        resource.prlimit(pid, resource.RLIMIT_CPU, (CPU_SECONDS_CAP, CPU_SECONDS_CAP))
        hospital = http.post("/hospitals", json={"name": "Hospital Jequitibá"}).json()["id"]

        def report(step: str, started: float, outcome: object) -> None:
            peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]
            seconds = time.monotonic() - started
            so_far = f"{_cpu_seconds(pid):5.0f} s of CPU and {int(peak) >> 10} MiB so far"
            print(f"{step:12}{seconds:6.1f} s;{so_far}; {outcome}", flush=True)

        for name in names or CASES:
            route, make = CASES[name]
            file, started = make(), time.monotonic()
            job = _imported(http, route, file, name=name, hospital_id=hospital)
            report(name, started, job["problem"] or f"{job['report']['added']} added")
            if document := job["report"]["document"]:
                for method, path in (("POST", "/approve"), ("DELETE", "")):
                    started = time.monotonic()
                    done = http.request(method, f"/documents/{document['id']}{path}")
                    report(f"  {path[1:] or 'remove'}", started, done.raise_for_status().text)


if __name__ == "__main__":
    main(sys.argv[1:])
