"""Cases kept one to a line, with columns between bars."""

from pathlib import Path


def table(test_file, name):
    lines = (Path(test_file).parent / name).read_text(encoding="utf-8").splitlines()
    rows = (line for line in lines if line.strip() and not line.startswith("#"))
    return [tuple(cell.strip() for cell in row.split("|")) for row in rows]
