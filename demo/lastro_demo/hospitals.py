"""The demo's invented hospitals."""

from contextlib import suppress

from lastro_bus.client import Bus
from lastro_contracts.knowledge import CreateHospital, HospitalDraft
from lastro_contracts.problems import Conflict
from lastro_portuguese.data import load_data


async def add_hospitals(bus: Bus) -> None:
    for entry in load_data(__package__, "hospitals.yaml"):
        with suppress(Conflict):  # it is there from an earlier start
            await bus.ask(CreateHospital(hospital=HospitalDraft.model_validate(entry)))
