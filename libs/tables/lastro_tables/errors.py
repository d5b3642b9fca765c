"""Why a file cannot be read as a table."""


class TableError(Exception):
    """In Portuguese, for whoever saved the file. It names the line, if there is one."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(f"linha {line}: {cause}" if line else cause)
        self.cause = cause
        self.line = line


class TableTooLarge(TableError):
    def __init__(self) -> None:
        super().__init__("o arquivo tem linhas ou colunas demais")
