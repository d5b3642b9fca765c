import typer

from lastro_cli.commands.options import DEFAULT_URL, Key, Url


def status(url: Url = DEFAULT_URL, key: Key = None) -> None:
    """Name whatever is unhealthy, and exit with 1 if anything is."""
    from lastro_cli.client import Client

    with Client(url, key) as client:
        system = client.json("GET", "/api/v1/admin/status")
    print(f"{'gateway':<18} {'ok' if system['nats_connected'] else 'cannot reach NATS'}")
    for service in system["services"]:
        problems = "; ".join(service["problems"])
        verdict = f"{'WARNING' if service['up'] else 'DOWN'}: {problems}" if problems else "ok"
        print(f"{service['service']:<18} {verdict}")
    raise typer.Exit(0 if system["healthy"] else 1)
