from typing import Annotated

import typer

from lastro_cli.commands.options import DataDir


def up(
    demo: Annotated[bool, typer.Option("--demo", help="Add invented data to try.")] = False,
    host: Annotated[
        str, typer.Option(envvar="LASTRO_HOST", help="Any address but loopback needs API keys.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(envvar="LASTRO_PORT", min=1, max=65_535)] = 8000,
    data_dir: DataDir = None,
) -> None:
    """Run everything in the foreground, until Ctrl-C."""
    from lastro_deploy.folders import DataFolder
    from lastro_deploy.stack import Plan, run_stack

    run_stack(Plan(DataFolder.at(data_dir), host, port, demo))
