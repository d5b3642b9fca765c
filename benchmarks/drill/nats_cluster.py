"""NATS as one server, or as several that form a cluster."""

from lastro_deploy.embedded.nats import Nats
from lastro_deploy.folders import DataFolder
from lastro_deploy.ports import LOOPBACK, free_port

_CLUSTER = """\
server_name: {name}
cluster {{ name: drill, listen: "{listen}", routes: [{routes}] }}
"""


def nats_nodes(folder: DataFolder, count: int) -> list[Nats]:
    if count == 1:
        return [Nats(folder)]
    addresses = {f"nats-{number}": f"{LOOPBACK}:{free_port()}" for number in range(count)}
    routes = ", ".join(f'"nats://{address}"' for address in addresses.values())
    return [
        Nats(folder, name, _CLUSTER.format(name=name, listen=address, routes=routes))
        for name, address in addresses.items()
    ]
