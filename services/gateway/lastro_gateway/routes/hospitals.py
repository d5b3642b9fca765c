"""Hospitals, and the attributes that their facts are about."""

from typing import Annotated
from uuid import UUID

from fastapi import Query, Request

from lastro_contracts import knowledge
from lastro_contracts.base import Done, Model, Name, Page, Paging
from lastro_contracts.envelope import Scope
from lastro_contracts.knowledge import Attribute, AttributeDraft, Hospital
from lastro_contracts.problems import Invalid
from lastro_gateway.routing import ask, protected_router

router = protected_router(Scope.GESTOR, "hospitals")


class HospitalMerge(Model):
    into: UUID
    author: Name | None = None


class AttributeMerge(Model):
    into: Name
    """Another attribute, or one of the topics."""
    author: Name | None = None


class GapFilter(Paging):
    hospital_id: UUID | None = None


@router.post("/hospitals", status_code=201)
async def create_hospital(
    request: Request, body: knowledge.HospitalDraft, unless_similar: bool = False
) -> Hospital:
    """With `unless_similar`, a name or alias like another hospital's is a conflict."""
    return await ask(
        request, knowledge.CreateHospital(hospital=body, unless_similar=unless_similar)
    )


@router.get("/hospitals")
async def list_hospitals(
    request: Request, wanted: Annotated[knowledge.HospitalFilter, Query()]
) -> Page[Hospital]:
    return await ask(request, knowledge.ListHospitals(filter=wanted))


@router.get("/hospitals/{hospital_id}")
async def get_hospital(request: Request, hospital_id: UUID) -> Hospital:
    return await ask(request, knowledge.GetHospital(hospital_id=hospital_id))


@router.patch("/hospitals/{hospital_id}")
async def change_hospital(
    request: Request,
    hospital_id: UUID,
    body: knowledge.HospitalChange,
    unless_similar: bool = False,
) -> Hospital:
    message = knowledge.ChangeHospital(
        hospital_id=hospital_id, change=body, unless_similar=unless_similar
    )
    return await ask(request, message)


@router.post("/hospitals/{hospital_id}/merge")
async def merge_hospital(request: Request, hospital_id: UUID, body: HospitalMerge) -> Hospital:
    """Everything of this one goes to `into`. Where their facts disagree, a review decides."""
    return await ask(request, knowledge.MergeHospital(hospital_id=hospital_id, **dict(body)))


@router.delete("/hospitals/{hospital_id}")
async def remove_hospital(request: Request, hospital_id: UUID) -> Done:
    """With its facts and their history. Those that hold agency-wide move to another hospital."""
    return await ask(request, knowledge.RemoveHospital(hospital_id=hospital_id))


@router.get("/coverage")
async def list_coverage(
    request: Request, wanted: Annotated[knowledge.HospitalFilter, Query()]
) -> Page[knowledge.Coverage]:
    """The hospitals, with how much is known of each."""
    return await ask(request, knowledge.ListCoverage(filter=wanted))


@router.get("/gaps")
async def list_gaps(
    request: Request, wanted: Annotated[GapFilter, Query()]
) -> Page[knowledge.HospitalGaps]:
    """For each hospital, what is answered elsewhere and would go to a gestor there."""
    return await ask(request, knowledge.ListGaps(hospital_id=wanted.hospital_id, paging=wanted))


@router.get("/hospitals/{hospital_id}/prompt-context")
async def get_prompt_context(request: Request, hospital_id: UUID) -> knowledge.PromptContext:
    """The known facts as a block for a language model's prompt, without passwords."""
    return await ask(request, knowledge.GetPromptContext(hospital_id=hospital_id))


@router.get("/attributes")
async def list_attributes(request: Request, paging: Annotated[Paging, Query()]) -> Page[Attribute]:
    return await ask(request, knowledge.ListAttributes(paging=paging))


@router.post("/attributes", status_code=201)
async def add_attribute(request: Request, body: AttributeDraft) -> Attribute:
    return await ask(request, knowledge.SaveAttribute(attribute=body))


@router.put("/attributes/{name}")
async def change_attribute(request: Request, name: str, body: AttributeDraft) -> Attribute:
    if body.name != name:
        raise Invalid("O nome do corpo deve ser o do endereço. Para renomear, use PATCH.")
    return await ask(request, knowledge.SaveAttribute(attribute=body, replace=True))


@router.patch("/attributes/{name}")
async def rename_attribute(
    request: Request, name: str, body: knowledge.AttributeRenaming
) -> Attribute:
    """Its facts follow it."""
    return await ask(request, knowledge.RenameAttribute(name=name, renaming=body))


@router.post("/attributes/{name}/merge")
async def merge_attribute(request: Request, name: str, body: AttributeMerge) -> Attribute:
    """Its facts and its words go to `into`. Where two facts disagree, a review decides."""
    return await ask(request, knowledge.MergeAttribute(name=name, **dict(body)))


@router.delete("/attributes/{name}")
async def remove_attribute(request: Request, name: str) -> Done:
    """Its facts stay, and go on answering under their questions."""
    return await ask(request, knowledge.RemoveAttribute(name=name))
