"""Fetching the public dictionaries from their publishers."""

from pathlib import Path
from urllib.parse import urlsplit

import httpx2
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress

from lastro_contracts.base import Model
from lastro_deploy.errors import CommandError
from lastro_deploy.ports import is_loopback
from lastro_portuguese.data import load_data


class Publication(Model):
    url: str
    file: str
    members: str


PUBLICATIONS = {
    name: Publication.model_validate(fields)
    for name, fields in load_data(__package__, "publishers.yaml").items()
}


def fetch(publication: Publication, folder: Path, mirror: str | None) -> Path:
    """A mirror is a folder on the web that has each publication under its `file`."""
    url = f"{mirror.rstrip('/')}/{publication.file}" if mirror else publication.url
    target = folder / publication.file
    try:
        host = urlsplit(url).hostname or ""
        with httpx2.stream(
            "GET", url, follow_redirects=True, timeout=60, trust_env=not is_loopback(host)
        ) as response:
            if not response.is_success:
                raise CommandError(f"{host} answered {response.status_code} for {target.name}.")
            if "text/html" in response.headers.get("content-type", ""):
                raise CommandError(f"{host} sent a web page instead of {target.name}.")
            _save(response, target)
    except (httpx2.HTTPError, httpx2.InvalidURL, OSError, ValueError) as error:
        raise CommandError(f"cannot download {target.name}: {error}") from error
    return target


def _save(response: httpx2.Response, target: Path) -> None:
    length = response.headers.get("content-length", "")
    columns = ("{task.description}", BarColumn(), DownloadColumn())
    with Progress(*columns, console=Console(stderr=True)) as progress, target.open("wb") as file:
        task = progress.add_task(target.name, total=int(length) if length.isdecimal() else None)
        for block in response.iter_bytes():
            file.write(block)
            progress.update(task, completed=response.num_bytes_downloaded)
