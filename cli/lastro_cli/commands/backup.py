from pathlib import Path
from typing import Annotated

import typer

from lastro_cli.commands.db import database_url
from lastro_cli.commands.options import DataDir


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write.")], data_dir: DataDir = None
) -> None:
    """Write one consistent snapshot of everything that Lastro stores, while it runs."""
    from lastro_deploy.backup_keys import keys_guarding
    from lastro_deploy.backups import write_backup

    url = database_url(data_dir)
    keys = keys_guarding(url, data_dir)
    write_backup(url, keys, file)
    print(f"Wrote {file}.")
    if keys is None:
        print("It has no API keys: none were found. Set LASTRO_KEYS_FILE, or copy that file too.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file from `lastro backup`.", exists=True)],
    data_dir: DataDir = None,
) -> None:
    """Load a backup into a new data folder or an empty database, with Lastro stopped."""
    from lastro_deploy.backups import restore_backup
    from lastro_deploy.folders import DataFolder

    about_keys = restore_backup(file, DataFolder.at(data_dir))
    print(f"Restored. Start Lastro as usual.\n{about_keys}")
