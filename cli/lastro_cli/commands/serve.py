from typing import Annotated

import typer


def serve(service: Annotated[str, typer.Argument(help="Such as gateway or extractor.")]) -> None:
    """Run one service, against the servers in LASTRO_NATS_URL and LASTRO_DATABASE_URL."""
    from lastro_deploy.serving import run_service

    run_service(service)
