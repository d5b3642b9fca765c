"""Every error leaves as a `Problem`, with the status that its kind of refusal deserves."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from lastro_contracts import problems
from lastro_contracts.problems import Problem, Refusal, invalid_fields

_STATUSES: dict[type[Refusal], int] = {
    problems.Rejected: 400,
    problems.Unauthenticated: 401,
    problems.Forbidden: 403,
    problems.NotFound: 404,
    problems.Conflict: 409,
    problems.TooLarge: 413,
    problems.Invalid: 422,
    problems.Throttled: 429,
    problems.Internal: 500,
    problems.Unavailable: 503,
}
_ROUTING_PROBLEMS = {
    404: Problem(code="NOT_FOUND", message="Esta rota não existe.", suggestions=["/openapi.json"]),
    405: Problem(code="METHOD_NOT_ALLOWED", message="Esta rota não aceita este método."),
}
_UNREADABLE = Problem(code="BAD_REQUEST", message="O corpo do pedido não é um JSON em UTF-8.")


def _respond(problem: Problem, status: int, headers: dict[str, str]) -> Response:
    return Response(problem.model_dump_json(), status, headers, "application/json")


def refuse(refusal: Refusal) -> Response:
    status = _STATUSES[type(refusal)]
    headers = {}
    if status in (429, 503):
        headers["Retry-After"] = str(refusal.problem.details.get("retry_after", 1))
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    return _respond(refusal.problem, status, headers)


async def _explain(_request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return refuse(error)
        case RequestValidationError() | ValidationError():
            return refuse(invalid_fields(error.errors()))
        case HTTPException(status_code=status):
            problem = _ROUTING_PROBLEMS.get(status, _UNREADABLE)
            return _respond(problem, status, dict(error.headers or {}))
    # Starlette raises it again after this reply, and the server logs it.
    return refuse(problems.Internal("Ocorreu um erro interno."))


def explain_errors(app: FastAPI) -> None:
    for kind in (Refusal, RequestValidationError, ValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _explain)
