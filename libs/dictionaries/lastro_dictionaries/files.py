"""The files under a path, whether plain, compressed or inside archives."""

import bz2
import gzip
import io
import lzma
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import IO, Any

from lastro_dictionaries.errors import DictionaryError

_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ\x00": lzma.open,
    b"BZh9": bz2.open,
}
_DAMAGE = (OSError, EOFError, lzma.LZMAError, zlib.error, tarfile.TarError, zipfile.BadZipFile)
_HEAD_BYTES = 8192


class BadFile(DictionaryError):
    def __init__(self, file: "DataFile", cause: str, line: int | None = None) -> None:
        super().__init__(f"{file.label}{f', line {line}' if line else ''}: {cause}")


@dataclass
class DataFile:
    path: Path
    label: str
    """Where the user would look for it."""
    _read: Callable[[], int] = field(default=lambda: 0, init=False)

    @property
    def name(self) -> str:
        """Without folders or the suffix of its compression."""
        name = PurePosixPath(self.label)
        return name.stem if name.suffix in (".gz", ".xz", ".bz2") else name.name

    @property
    def size(self) -> int:
        return self.path.stat().st_size

    @property
    def bytes_read(self) -> int:
        """Of `size`."""
        return self._read()

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with self.path.open("rb") as raw:
                start = raw.peek(8)
                unpack = next((f for m, f in _DECOMPRESSORS.items() if start.startswith(m)), None)
                self._read = raw.tell
                yield unpack(raw) if unpack else raw
        except _DAMAGE as error:
            cause = getattr(error, "strerror", None) or f"it is damaged or incomplete ({error})"
            raise BadFile(self, cause) from error
        finally:
            self._read = lambda: self.size

    def head(self) -> bytes:
        with self.open() as stream:
            head = stream.read(_HEAD_BYTES)
        self._read = lambda: 0
        return head

    def lines(self) -> Iterator[tuple[int, str]]:
        """Numbered from 1, each with its line break."""
        try:
            with self.open() as stream, io.TextIOWrapper(stream, encoding="utf-8-sig") as text:
                yield from enumerate(text, 1)
        except UnicodeDecodeError as error:
            raise BadFile(self, "it is not UTF-8", self._first_line_not_utf8()) from error

    def _first_line_not_utf8(self) -> int | None:
        with self.open() as stream:
            lines = enumerate(stream, 1)
            return next((n for n, b in lines if b.decode(errors="ignore").encode() != b), None)


def files_under(path: Path, scratch: Path, wanted: str = "*") -> Iterator[DataFile]:
    """An archive's members that match `wanted` are copied into `scratch`."""
    if not path.exists():
        raise DictionaryError(f"{path} does not exist.")
    found = sorted(path.rglob("*")) if path.is_dir() else [path]
    for each in found:
        if each.is_file() and not _is_hidden(each.relative_to(path).parts):
            yield from _unpacked(DataFile(each, str(each)), scratch, wanted)


def _unpacked(file: DataFile, scratch: Path, wanted: str) -> list[DataFile]:
    head = file.head()
    is_tar = head[257:262] == b"ustar"
    if not (is_tar or (head.startswith(b"PK\x03\x04") and file.name.lower().endswith(".zip"))):
        return [file]
    copies = []
    with file.open() as stream:
        for name, member in (_tar_members if is_tar else _zip_members)(stream):
            inner = PurePosixPath(name)
            if inner.match(wanted) and not _is_hidden(inner.parts):
                # Under a name of our own: an archive never chooses where it is written.
                with tempfile.NamedTemporaryFile(dir=scratch, delete=False) as copy:
                    shutil.copyfileobj(member, copy)
                copies.append(DataFile(Path(copy.name), f"{file.label}/{inner}"))
    return sorted(copies, key=lambda each: each.label)


def _tar_members(stream: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
    with tarfile.open(fileobj=stream, mode="r|") as archive:
        for member in archive:
            if member.isfile() and (content := archive.extractfile(member)):
                yield member.name, content


def _zip_members(stream: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
    with zipfile.ZipFile(stream) as archive:
        for member in archive.infolist():
            if not member.is_dir():
                with archive.open(member) as content:
                    yield member.filename, content


def _is_hidden(parts: tuple[str, ...]) -> bool:
    return any(part.startswith((".", "__MACOSX", "~$")) for part in parts)
