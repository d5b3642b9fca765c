"""The demo's invented hospitals."""

from contextlib import suppress
from importlib.resources import files

import yaml

from lastro_bus.client import Bus
from lastro_contracts.knowledge import CreateHospital, HospitalDraft
from lastro_contracts.problems import Conflict


async def add_hospitals(bus: Bus) -> None:
    for entry in yaml.safe_load((files(__package__) / "hospitals.yaml").read_bytes()):
        with suppress(Conflict):  # it is there from an earlier start
            await bus.ask(CreateHospital(hospital=HospitalDraft.model_validate(entry)))
