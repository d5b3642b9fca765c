"""The web console: static files that hold no data, and so need no key."""

from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path

from fastapi import APIRouter, Request, Response
from starlette.exceptions import HTTPException

router = APIRouter(include_in_schema=False)

_FOLDER = Path(__file__).parent.parent / "console"
# Not left to `mimetypes`: it reads the machine's tables, and a wrong type stops every module.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    # Always revalidated, so that an upgrade never mixes old modules with new ones.
    "Cache-Control": "no-cache",
}


@dataclass(frozen=True)
class Asset:
    body: bytes
    media_type: str

    @property
    def etag(self) -> str:
        return f'"{sha256(self.body).hexdigest()[:32]}"'


@cache
def _assets() -> dict[str, Asset]:
    """A request only ever picks from this table, so no path of its own reaches the disk."""
    return {
        file.relative_to(_FOLDER).as_posix(): Asset(file.read_bytes(), _MEDIA_TYPES[file.suffix])
        for file in _FOLDER.rglob("*")
        if file.suffix in _MEDIA_TYPES
    }


@router.api_route("/", methods=["GET", "HEAD"])
async def console_page(request: Request) -> Response:
    return _serve(request, _assets()["index.html"])


@router.api_route("/console/{name:path}", methods=["GET", "HEAD"])
async def console_file(request: Request, name: str) -> Response:
    if name not in _assets():
        raise HTTPException(404)
    return _serve(request, _assets()[name])


def _serve(request: Request, asset: Asset) -> Response:
    headers = _HEADERS | {"ETag": asset.etag}
    if headers["ETag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(asset.body, headers=headers, media_type=asset.media_type)
