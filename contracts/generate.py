"""Writes the OpenAPI and AsyncAPI documents from the contracts: `make contracts`."""

import json
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pydantic import BaseModel, SecretStr
from pydantic.json_schema import models_json_schema

from lastro_bus.client import REFUSAL_HEADER, Bus
from lastro_contracts.envelope import Message, Request
from lastro_contracts.operations import SERVICES, ServiceRequest
from lastro_contracts.problems import Problem
from lastro_contracts.registry import messages_of
from lastro_gateway.app import create_app
from lastro_gateway.settings import GatewaySettings

Document = dict[str, Any]


def openapi() -> Document:
    settings = GatewaySettings(nats_url=SecretStr("nats://unused"))
    return create_app(settings, Bus("documents", settings)).openapi()


def asyncapi() -> Document:
    """FastStream's own generator leaves replies out, and they are half of the contract."""
    messages = messages_of(Message)
    replies = {name: m.reply_model() for name, m in messages.items() if issubclass(m, Request)}
    models: list[type[BaseModel]] = [*messages.values(), *replies.values(), Problem]
    references, definitions = models_json_schema(
        [(model, "validation") for model in dict.fromkeys(models)],
        ref_template="#/components/schemas/{model}",
    )

    def carrying(model: type[BaseModel]) -> Document:
        return {"payload": references[model, "validation"]}

    channels = {name: _channel(message, carrying(message)) for name, message in messages.items()}
    operations = {name: {"action": "receive", "channel": _channel_ref(name)} for name in messages}
    refusal = carrying(Problem) | {"summary": f"Marked by the {REFUSAL_HEADER} header."}
    for name, reply in replies.items():
        outcomes = {"reply": carrying(reply), "refusal": refusal}
        channels[f"{name}.reply"] = {"address": None, "messages": outcomes}
        operations[name]["reply"] = {"channel": _channel_ref(f"{name}.reply")}
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "Lastro", "version": version("lastro")},
        "defaultContentType": "application/json",
        "channels": channels,
        "operations": operations,
        "components": {"schemas": definitions["$defs"]},
    }


def _channel(message: type[Message], content: Document) -> Document:
    channel: Document = {"address": message.subject(), "messages": {message.__name__: content}}
    if issubclass(message, ServiceRequest):
        channel["address"] = message.subject_of("{service}")
        channel["parameters"] = {"service": {"enum": list(SERVICES)}}
    return channel


def _channel_ref(name: str) -> Document:
    return {"$ref": f"#/channels/{name}"}


def documents() -> dict[str, str]:
    """Each document's text, by its file name in `contracts/`."""
    built = {"openapi.json": openapi(), "asyncapi.json": asyncapi()}
    return {
        name: json.dumps(document, indent=1, ensure_ascii=False) + "\n"
        for name, document in built.items()
    }


if __name__ == "__main__":
    for file_name, text in documents().items():
        Path("contracts", file_name).write_text(text, encoding="utf-8")
