"""What is asked of Meta: whether the number is ours, to send a message, to hand over a file."""

from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import quote

import httpx2

from lastro_whatsapp_bridge.failures import UNREACHED, Refused, Unconfirmed
from lastro_whatsapp_bridge.settings import WhatsAppSettings

_NEVER_SENT = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.PoolTimeout)


class FileTooLarge(Exception):
    pass


@dataclass(frozen=True)
class CloudApi:
    http: httpx2.AsyncClient
    phone_id: str

    @classmethod
    def of(cls, settings: WhatsAppSettings) -> Self:
        token = settings.whatsapp_token.get_secret_value() if settings.whatsapp_token else ""
        http = httpx2.AsyncClient(
            base_url=settings.whatsapp_api_url,
            headers={"Authorization": f"Bearer {token.strip()}"},
            timeout=settings.whatsapp_timeout_seconds,
        )
        return cls(http, settings.whatsapp_phone_id)

    async def check_access(self) -> None:
        try:
            _body_of(await self.http.get(f"/{self.phone_id}"))
        except (httpx2.HTTPError, ValueError, LookupError) as error:
            raise Refused(UNREACHED) from error

    async def send(self, address: str, payload: dict[str, Any], reference: str) -> str:
        """Return the message's id. `reference` comes back in each of its statuses."""
        # A user id in `to` is accepted, and never delivered.
        recipient = {"to" if address.startswith("+") else "recipient": address}
        envelope = {"messaging_product": "whatsapp", "biz_opaque_callback_data": reference}
        try:
            response = await self.http.post(
                f"/{self.phone_id}/messages", json=envelope | recipient | payload
            )
            return str(_body_of(response)["messages"][0]["id"])
        except _NEVER_SENT as error:
            raise Refused(UNREACHED) from error
        except (httpx2.HTTPError, ValueError, LookupError) as error:
            raise Unconfirmed(type(error).__name__) from error

    async def download(self, media_id: str, max_bytes: int) -> bytes:
        """A file's address lasts five minutes, so each attempt asks for a new one."""
        file = bytearray()
        try:
            found = _body_of(await self.http.get(f"/{quote(media_id, safe='')}"))
            if int(found.get("file_size", 0)) > max_bytes:
                raise FileTooLarge
            async with self.http.stream("GET", found["url"]) as response:
                async for chunk in response.raise_for_status().aiter_bytes():
                    file += chunk
                    if len(file) > max_bytes:
                        raise FileTooLarge
        except (httpx2.HTTPError, ValueError, LookupError) as error:
            raise Refused(UNREACHED) from error
        return bytes(file)


def _body_of(response: httpx2.Response) -> Any:
    body = response.json()
    if not response.is_success:
        raise Refused(int(body["error"]["code"]))
    return body
