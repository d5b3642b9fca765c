"""How long a dictionary takes to import, and what its size costs a turn.

    python -m benchmarks.lexicon PATH

PATH is what `lastro lexicon import` would be given. Two stacks run side by side, one with only the
starter glossary, and take the same turns in alternation, so that a busy machine slows both alike.
"""

import argparse
import os
import random
import statistics
import subprocess
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice, product
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from uuid import uuid4

from lastro_cli.client import Client
from lastro_cli.lexicon.upload import Upload
from lastro_contracts.concepts import RelationType, Tier
from lastro_contracts.lexicon import RelationRow, SenseRow, SourceDraft
from lastro_deploy.launcher import Launcher
from lastro_dictionaries.source import Row

TERMS = 210_000
SYNTHETIC = SourceDraft(
    name="synthetic",
    tier=Tier.MODERN,
    title="Termos sintéticos",
    credit="Termos sintéticos, gerados para medir a velocidade. Não são palavras.",
)
TURNS = ("o que é {}?", "e como funciona?", "me conte mais")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--conversations", type=int, default=150)
    arguments = parser.parse_args()
    with TemporaryDirectory() as first, TemporaryDirectory() as second:
        with Launcher(Path(first)) as large:
            measure_import(large, arguments.path.absolute())
            pad(large)
        started = time.perf_counter()
        with large:
            print(f"second start, with everything loaded: {time.perf_counter() - started:.1f} s")
            with Launcher(Path(second)) as small:
                compare(small, large, arguments.conversations)
    print(f"{os.cpu_count()} cores, load average {os.getloadavg()[1]:.1f}")


def say(stack: Launcher, conversation: str, text: str) -> float:
    """Milliseconds until the reply, which must have a source."""
    started = time.perf_counter()
    reply = stack.http.post(f"/api/v1/conversations/{conversation}/messages", json={"text": text})
    elapsed = time.perf_counter() - started
    if not reply.raise_for_status().json()["sources"] and text not in TURNS:
        raise LookupError(text)
    return 1_000 * elapsed


def measure_import(stack: Launcher, path: Path) -> None:
    done = Event()

    def keep_asking() -> list[float]:
        waits: list[float] = []
        while not waits or not done.wait(0.5):
            waits.append(say(stack, uuid4().hex, "o que é energia?"))
        return waits

    with ThreadPoolExecutor(1) as pool:
        asking = pool.submit(keep_asking)
        started = time.perf_counter()
        command = subprocess.Popen([*stack.command, "lexicon", "import", path], env=stack.env)
        _, status, usage = os.wait4(command.pid, 0)
        seconds = time.perf_counter() - started
        done.set()
    if status:
        raise SystemExit("the import failed")
    waits = asking.result()
    print(
        f"import: {seconds:.1f} s; the command took {usage.ru_utime + usage.ru_stime:.1f} s of CPU "
        f"and at most {usage.ru_maxrss // 1024} MiB\n"
        f"meanwhile: {len(waits)} turns answered, median {statistics.median(waits):.0f} ms, "
        f"slowest {max(waits):.0f} ms"
    )


def terms_of(stack: Launcher, source: str | None = None, start: str | None = None) -> list[str]:
    with Client(stack.url) as client:
        senses = client.items("/api/v1/concepts", source=source, q=start, limit=1_000)
        return list(dict.fromkeys(sense["term"].lower() for sense in senses))


def pad(stack: Launcher) -> None:
    """The sources share words, so the largest one's count is the only safe lower bound."""
    with Client(stack.url) as client:
        real = max(source["terms"] for source in client.items("/api/v1/lexicon/sources"))
        upload = Upload.begin(client, SYNTHETIC)
        upload.send(synthetic_rows(max(TERMS - real, 0)))
        print(f"terms: at least {real:,} real, and {upload.activate().terms:,} synthetic")


def synthetic_rows(size: int) -> Iterator[Row]:
    """Spread over the alphabet, each a kind of an earlier one."""
    syllables = ["".join(pair) for pair in product("bcdfglmnprstv", "aeiou")]
    combinations = islice(product(syllables, repeat=3), size)
    words = ["".join(reversed(parts)) + "kwy" for parts in combinations]
    for number, word in enumerate(words):
        yield SenseRow(key=word, terms=[word], definition=f"termo sintético número {number}")
        if number:
            parent = words[number // 4]
            yield RelationRow(
                type=RelationType.KIND_OF,
                subject=word,
                subject_key=word,
                object=parent,
                object_key=parent,
            )


def compare(small: Launcher, large: Launcher, conversations: int) -> None:
    chance = random.Random(0)
    starter = terms_of(small, "starter")
    starts = ("ba", "de", "fo", "li", "mu", "pa", "ri", "te")
    anywhere = [term for start in starts for term in terms_of(large, start=start) if term.isalpha()]
    for terms in (starter, anywhere):
        chance.shuffle(terms)
    arms = {
        "starter glossary alone": (small, starter),
        f"{TERMS:,} terms, the same questions": (large, starter),
        f"{TERMS:,} terms, any of them": (large, anywhere),
    }
    talks = {name: _conversations(stack, terms) for name, (stack, terms) in arms.items()}
    times: dict[str, list[float]] = {name: [] for name in arms}
    for number in range(-10, conversations):  # the first ten warm the caches
        for name, talk in talks.items():
            waits = next(talk)
            times[name] += waits if number >= 0 else []
    base = next(iter(times.values()))
    for name, waits in times.items():
        median, mean = statistics.median(waits), statistics.mean(waits)
        print(
            f"{name}: {len(waits)} turns, median {median:.1f} ms "
            f"({median / statistics.median(base):.2f} times), "
            f"mean {mean:.1f} ms ({mean / statistics.mean(base):.2f} times)"
        )


def _conversations(stack: Launcher, terms: Sequence[str]) -> Iterator[list[float]]:
    for term in cycle(terms):
        conversation = uuid4().hex
        try:
            yield [say(stack, conversation, turn.format(term)) for turn in TURNS]
        except LookupError as error:
            print(f"left out, since it was not answered from a source: {error}")


if __name__ == "__main__":
    main()
