import os
import sys
from pathlib import Path

import typer

from lastro_cli.commands.options import DataDir
from lastro_deploy.errors import CommandError
from lastro_deploy.folders import DataFolder
from lastro_deploy.urls import check_server_urls, split_password

app = typer.Typer(help="Work on the database.", no_args_is_help=True)


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def shell(context: typer.Context, data_dir: DataDir = None) -> None:
    """Open psql on the running database. Other arguments, such as -c, go to psql."""
    from lastro_deploy.embedded.binaries import psql

    url, password = split_password(database_url(data_dir))
    env = os.environ | {"PGOPTIONS": "-c search_path=knowledge,public"}
    if password:
        env["PGPASSWORD"] = password
    # Otherwise a script that fails still exits with 0.
    strict = [] if sys.stdin.isatty() else ["--set=ON_ERROR_STOP=1"]
    program = str(psql())
    os.execve(program, [program, f"--dbname={url}", *strict, *context.args], env)


def database_url(data_dir: Path | None) -> str:
    """That of the folder named, else LASTRO_DATABASE_URL, else that of the default folder."""
    folder = DataFolder.at(data_dir)
    setting = os.environ.get("LASTRO_DATABASE_URL")
    if (data_dir or not setting) and (running := folder.addresses()):
        return running.database_url
    if setting:
        check_server_urls(os.environ)
        return setting
    raise CommandError(
        f"Lastro is not running on {folder.path}. Start it with `lastro up`, "
        "name its folder with --data-dir, or set LASTRO_DATABASE_URL."
    )
