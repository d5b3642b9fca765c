"""The catalog's file, read again whenever it has changed."""

import logging
from pathlib import Path

from lastro_query_interpreter.catalog.loading import CatalogError, load_catalog
from lastro_query_interpreter.catalog.model import Catalog

log = logging.getLogger(__name__)


class CatalogFile:
    def __init__(self, path: Path) -> None:
        """Raises `CatalogError`: at the start there is no earlier catalog to go on with."""
        self._path = path
        self._stamp = self._stamp_now()
        self._catalog = load_catalog(path)
        self._error: CatalogError | None = None

    def latest(self) -> Catalog:
        """The same object until the file changes into another valid catalog."""
        if (stamp := self._stamp_now()) != self._stamp:
            self._stamp = stamp
            try:
                self._catalog, self._error = load_catalog(self._path), None
                log.info("catalog.reloaded")
            except CatalogError as error:
                self._error = error
                log.error("catalog.invalid", extra={"fault": str(error.faults[0])})
        return self._catalog

    def warnings(self) -> list[str]:
        self.latest()
        if self._error is None:
            return []
        return [f"The catalog is not valid, so its last valid form is in use: {self._error}"]

    def _stamp_now(self) -> tuple[int, int, int] | None:
        try:
            status = self._path.stat()
        except OSError:  # loading it says why
            return None
        return status.st_ino, status.st_ctime_ns, status.st_size
