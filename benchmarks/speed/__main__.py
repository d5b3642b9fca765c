import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx2
import uvloop

from benchmarks.speed import crowding, footprint, learning, load
from benchmarks.speed.data import TENFOLD, USUAL, Size, Traffic, write_catalog
from lastro_deploy.launcher import Launcher
from lastro_deploy.ports import free_port
from lastro_deploy.processes import wait_until

_SOCKETS = 2_000


@dataclass(frozen=True)
class Result:
    name: str
    value: float
    target: float
    at_least: bool = False

    @property
    def met(self) -> bool:
        return self.value >= self.target if self.at_least else self.value <= self.target

    def __str__(self) -> str:
        target = f"{'≥' if self.at_least else '≤'} {self.target:.4g}"
        return f"{self.name:<50} {self.value:>8.2f}  {target:<8} {'' if self.met else 'MISSED'}"


@contextmanager
def filled_stack(folder: Path, size: Size) -> Iterator[tuple[Launcher, Traffic]]:
    folder.mkdir()
    write_catalog(folder / "catalog.yaml", size)
    with Launcher(folder, env={"LASTRO_CATALOG": str(folder / "catalog.yaml")}) as stack:
        traffic = Traffic(size)
        uvloop.run(traffic.fill(stack))
        yield stack, traffic


@contextmanager
def relay_beside(stack: Launcher) -> Iterator[int]:
    port = free_port()
    urls = {"LASTRO_NATS_URL": stack.nats_url, "LASTRO_DATABASE_URL": stack.database_url}
    env = os.environ | urls | {"LASTRO_PORT": str(port)}
    with ExitStack() as halves:
        for half in ("back", "front"):
            command = [sys.executable, "-m", "benchmarks.speed.relay", half]
            halves.callback(halves.enter_context(subprocess.Popen(command, env=env)).kill)
        wait_until(lambda: _relays(port), 60)
        yield port


def _relays(port: int) -> bool:
    try:
        return httpx2.post(
            f"http://127.0.0.1:{port}/notes", json={"text": ""}, trust_env=False
        ).is_success
    except httpx2.TransportError:
        return False


def measure_requests(scratch: Path, seconds: float) -> Iterator[Result]:
    with filled_stack(scratch / "usual", USUAL) as (usual, traffic):
        with (
            filled_stack(scratch / "tenfold", TENFOLD) as (tenfold, more_traffic),
            relay_beside(usual) as relay_port,
        ):
            paths = {
                "bare relay": load.Path(relay_port, traffic.leave_note),
                "interpret": load.Path(usual.port, traffic.interpret),
                "known fact": load.Path(usual.port, traffic.ask_known_fact),
                "interpret, 10x data": load.Path(tenfold.port, more_traffic.interpret),
                "known fact, 10x data": load.Path(tenfold.port, more_traffic.ask_known_fact),
            }
            speeds = uvloop.run(load.compare(paths, seconds))
        loop_ms = uvloop.run(learning.answer_to_doctor_p95_ms(usual, answers=200))
        growth = list(measure_growth(usual, seconds))
        megabytes = footprint.megabytes(usual)
    for name, speed in speeds.items():
        print(f"{name:<24} p50 {speed.p50_ms:5.2f} ms   {speed.per_second:5.0f}/s at 32 clients")
    print(f"{'answer to doctor':<24} p95 {loop_ms:5.1f} ms\n")

    relay = speeds["bare relay"]
    for name, times in (("interpret", 2), ("known fact", 3)):
        speed, larger = speeds[name], speeds[f"{name}, 10x data"]
        yield Result(f"{name}: p50 over the relay's", speed.p50_ms / relay.p50_ms, times)
        share = speed.per_second / relay.per_second
        yield Result(f"{name}: share of its throughput", share, 1 / times, at_least=True)
        yield Result(
            f"{name}: p50 with 10x the data, over usual", larger.p50_ms / speed.p50_ms, 1.3
        )
    yield Result("answer to doctor: p95 over the relay's p50", loop_ms / relay.p50_ms, 30)
    yield from growth
    yield Result("whole stack after all that, MB", megabytes, 700)


def measure_growth(stack: Launcher, seconds: float) -> Iterator[Result]:
    few, many = crowding.Hospital(10), crowding.Hospital(500)
    for hospital in (few, many):
        uvloop.run(hospital.fill(stack.port))
    for name, calls in (
        ("known", {"10": few.ask_known, "500": many.ask_known}),
        ("unknown", {"10": few.ask_unknown, "500": many.ask_unknown}),
    ):
        paths = {answers: load.Path(stack.port, call) for answers, call in calls.items()}
        p50 = uvloop.run(load.compare_alone(paths, seconds / 2))
        print(f"{name + ' question':<24} p50 {p50['10']:5.2f} ms of 10, {p50['500']:5.2f} of 500")
        yield Result(f"{name} question: 500 answers, over 10", p50["500"] / p50["10"], 1.5)
    delays = uvloop.run(crowding.delays_ms(stack.port, many))
    print("delay by a long message:", ", ".join(f"{it} {ms:.0f} ms" for it, ms in delays.items()))
    yield Result("delay by another's 2,000 characters, ms", max(delays.values()), 100)
    first, last = uvloop.run(learning.addition_ms(stack, 200))
    print(f"{'addition to a fact':<24} p50 {first:5.1f} ms the first, {last:5.1f} the 200th")
    yield Result("200th addition to a fact, over the first", last / first, 1.5)


def measure_stack(scratch: Path) -> Iterator[Result]:
    with Launcher(scratch / "demo", demo=True) as stack:
        yield Result("second start of --demo, seconds", footprint.restart_seconds(stack), 5)
        heard = uvloop.run(learning.sockets_that_hear(stack, _SOCKETS))
        yield Result("open sockets that got their late answer", heard, _SOCKETS, at_least=True)
        yield Result("whole --demo stack after those sockets, MB", footprint.megabytes(stack), 700)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed")
    parser.add_argument("--seconds", type=float, default=1.5, help="of each measurement")
    seconds = parser.parse_args().seconds
    os.environ.pop("ANTHROPIC_API_KEY", None)
    learning.allow_many_sockets()
    with tempfile.TemporaryDirectory() as scratch:
        results = [*measure_requests(Path(scratch), seconds), *measure_stack(Path(scratch))]
    print(*results, sep="\n")
    return 0 if all(result.met for result in results) else 1


if __name__ == "__main__":
    raise SystemExit(main())
