"""Who the caller is, and what their key may do."""

from fastapi import Request

from lastro_contracts.envelope import Caller
from lastro_gateway.routing import protected_router

router = protected_router(None, "access")


@router.get("/me")
async def identify_caller(request: Request) -> Caller:
    """The client that the key belongs to, and its scopes."""
    caller: Caller = request.state.caller
    return caller
