"""`lastro up`: the servers and every service, as children of this process."""

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass

from lastro_bus.roster import configured_services
from lastro_deploy.banner import banner
from lastro_deploy.demo_settings import card_settings
from lastro_deploy.dictionary_notice import dictionary_notice
from lastro_deploy.embedded.nats import Nats
from lastro_deploy.embedded.postgres import Postgres
from lastro_deploy.errors import CommandError
from lastro_deploy.folders import Addresses, DataFolder
from lastro_deploy.forking import Forked, load_shared_libraries
from lastro_deploy.key_file import opened_key_file
from lastro_deploy.ports import is_loopback, is_ready, local_url, require_free
from lastro_deploy.processes import Child, Server
from lastro_deploy.serving import ALL_SERVICES, GATEWAY, HOLD_SETTING, start_logs
from lastro_deploy.stopping import StopRequest
from lastro_deploy.supervisor import Supervisor
from lastro_deploy.urls import check_server_urls

_EMBEDDED: dict[str, Callable[[DataFolder], Server]] = {
    "LASTRO_DATABASE_URL": Postgres,
    "LASTRO_NATS_URL": Nats,
}


@dataclass(frozen=True)
class Plan:
    folder: DataFolder
    host: str
    port: int
    demo: bool

    @property
    def url(self) -> str:
        return local_url(self.host, self.port)


def run_stack(plan: Plan) -> None:
    """Return once told to stop, with every child ended."""
    check_server_urls(os.environ)
    start_logs("up")
    request = StopRequest()
    with suppress(KeyboardInterrupt), plan.folder.claimed(), ExitStack() as stops:
        has_keys = _check_keys(plan)
        stack = _Stack(plan, stops, request)
        stack.start()
        print(banner(plan.url, plan.folder.path, plan.demo, has_keys), flush=True)
        stack.mention_missing_dictionary()
        stack.supervise()


def _check_keys(plan: Plan) -> bool:
    """Whether there are any. The gateway would refuse too, but only after all else had started."""
    with opened_key_file(plan.folder.keys_file) as keys:
        has_keys = bool(keys.records())
    if not has_keys and not is_loopback(plan.host):
        raise CommandError(
            f"listening on {plan.host} needs API keys: create one with `lastro keys create`."
        )
    return has_keys


def _stop_together(children: Sequence[Child]) -> None:
    for child in children:
        child.ask_to_stop()
    for child in children:
        child.wait_stopped()


class _Stack:
    """Starts in tiers (servers, services, gateway), which `stops` ends in the reverse order."""

    def __init__(self, plan: Plan, stops: ExitStack, request: StopRequest) -> None:
        self._plan = plan
        self._stops = stops
        self._request = request
        self._supervisor = Supervisor()
        self._hold = plan.folder.subfolder("run") / "gateway.hold"
        self._env = os.environ | {
            HOLD_SETTING: str(self._hold),
            "LASTRO_HOST": plan.host,
            "LASTRO_PORT": str(plan.port),
            "LASTRO_KEYS_FILE": str(plan.folder.keys_file),
        }

    def start(self) -> None:
        plan = self._plan
        services = {name: self._module(name, "lastro_cli", "serve", name) for name in ALL_SERVICES}
        for service in services.values():
            service.end_leftovers()
        require_free(plan.host, plan.port)
        has_own_database = not self._env.get("LASTRO_DATABASE_URL")
        with self._request.interrupting():
            self._start_servers()
        if plan.demo:
            self._env |= card_settings(self._env, plan.folder, embedded=has_own_database)
        servers = self._env["LASTRO_NATS_URL"], self._env["LASTRO_DATABASE_URL"]
        plan.folder.publish(Addresses(plan.url, *servers, str(plan.folder.keys_file)))
        # The gateway is held back, so that whoever finds it ready also finds the demo.
        self._hold.touch()
        self._start_tier([services[name] for name in configured_services(self._env)])
        self._start_tier([services[GATEWAY]])
        if plan.demo:
            self._load_demo()
        self._hold.unlink()
        self._wait_for(lambda: is_ready(plan.url))

    def mention_missing_dictionary(self) -> None:
        print(dictionary_notice(self._env["LASTRO_NATS_URL"], self._plan.url), end="", flush=True)

    def supervise(self) -> None:
        while True:
            self._supervisor.tend()
            self._request.pause(0.1)

    def _module(self, name: str, *command: str) -> Forked:
        return Forked(name, self._plan.folder, command, self._env)

    def _start_servers(self) -> None:
        servers = {
            setting: make(self._plan.folder)
            for setting, make in _EMBEDDED.items()
            if not self._env.get(setting)
        }
        self._start_tier(list(servers.values()))
        load_shared_libraries()  # while the servers start
        for setting, server in servers.items():
            server.wait_ready()
            self._env[setting] = server.url

    def _start_tier(self, children: Sequence[Child]) -> None:
        self._stops.callback(_stop_together, children)
        for child in children:
            child.start()
            self._supervisor.watch(child)

    def _load_demo(self) -> None:
        loader = self._module("demo", "lastro_demo")
        self._stops.callback(loader.stop)
        loader.start()
        self._wait_for(lambda: loader.exit_code is not None)
        if loader.exit_code:
            raise CommandError("the demo data could not be loaded; the reason is above.")

    def _wait_for(self, condition: Callable[[], bool]) -> None:
        """A service that gives up before it has ever served would only give up again."""
        while not condition():
            if failed := self._supervisor.failed():
                raise CommandError(f"{', '.join(failed)} did not start; the reason is above.")
            self._supervisor.tend()
            self._request.pause(0.05)
