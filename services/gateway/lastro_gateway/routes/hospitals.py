"""Hospitals, and the attributes that their facts are about."""

from typing import Annotated
from uuid import UUID

from fastapi import Query, Request

from lastro_contracts import knowledge
from lastro_contracts.base import Page, Paging
from lastro_contracts.envelope import Scope
from lastro_contracts.knowledge import Attribute, AttributeDraft, Hospital
from lastro_contracts.problems import Invalid
from lastro_gateway.routing import ask, protected_router

router = protected_router(Scope.GESTOR, "hospitals")


@router.post("/hospitals", status_code=201)
async def create_hospital(request: Request, body: knowledge.HospitalDraft) -> Hospital:
    return await ask(request, knowledge.CreateHospital(hospital=body))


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
    request: Request, hospital_id: UUID, body: knowledge.HospitalChange
) -> Hospital:
    return await ask(request, knowledge.ChangeHospital(hospital_id=hospital_id, change=body))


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
        raise Invalid("O nome de um atributo não muda: o do corpo deve ser o do endereço.")
    return await ask(request, knowledge.SaveAttribute(attribute=body, replace=True))
