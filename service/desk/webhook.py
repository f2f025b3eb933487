"""One signed notice of a case, in the receiver's format. It holds nothing that the patient wrote."""

import base64
import hmac
import json
import time
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

import httpx

from medcite.datafiles import say
from medcite.errors import MedciteError
from medcite.settings import Settings

SECONDS = 5
_KEY_PREFIX = "whsec_"
# The chat services answer 200 to a refusal too, and put a code other than 0 in this field.
_CODE_FIELDS = {"dingtalk": "errcode", "wecom": "errcode", "feishu": "code"}


class DeliveryError(MedciteError):
    """Its text never holds the URL, which is a secret."""


@dataclass(frozen=True)
class Notice:
    case_id: str
    kind: Literal["emergency", "question", "test"]
    status: str
    created_at: datetime
    reminder: int  # how many were delivered before

    @property
    def id(self) -> str:
        """The same on every retry."""
        return f"{self.case_id}-{self.reminder}"


class Webhook:
    def __init__(self, settings: Settings) -> None:
        if settings.webhook_url is None:
            raise MedciteError("No webhook is set. Set MEDCITE_WEBHOOK_URL.")
        self._format, self._page = settings.webhook_format, settings.public_url
        self._secret = settings.webhook_secret.get_secret_value().strip() if settings.webhook_secret else ""
        try:
            self._url = httpx.URL(settings.webhook_url.get_secret_value().strip())
            encoded = self._secret.removeprefix(_KEY_PREFIX)
            self._key = self._secret.encode() if encoded == self._secret else base64.b64decode(encoded)
        except (httpx.InvalidURL, ValueError) as error:
            raise MedciteError(
                "Bad setting. webhook_url is no URL, or webhook_secret is cut short."
            ) from error
        if self._url.scheme not in ("http", "https") or not self._url.host:
            raise MedciteError("Bad setting. webhook_url: give a full URL, such as https://example.org/hook")

    def send(self, notice: Notice) -> None:
        url, headers, body = self._request(notice)
        is_local = url.host in ("localhost", "127.0.0.1", "::1")
        try:
            response = httpx.post(
                url,
                content=body,
                headers={"Content-Type": "application/json", **headers},
                timeout=SECONDS,
                trust_env=not is_local,
            )
        except httpx.HTTPError as error:
            raise DeliveryError(f"The receiver could not be reached ({type(error).__name__}).") from error
        if not response.is_success:
            raise DeliveryError(f"The receiver answered HTTP {response.status_code}.")
        if field := _CODE_FIELDS.get(self._format):
            try:
                code = response.json()[field]
            except (ValueError, KeyError, TypeError) as error:
                raise DeliveryError(f"The receiver didn't answer as {self._format} does.") from error
            if code != 0:
                raise DeliveryError(f"The receiver refused it with the code {code}.")

    def _request(self, notice: Notice) -> tuple[httpx.URL, dict[str, str], bytes]:
        now = time.time()
        link = self._page and f"{self._page.rstrip('/')}/staff#desk/{notice.case_id}"
        text = _text(notice, link)
        if self._format == "generic":  # as the Standard Webhooks specification has it
            data = {
                "case_id": notice.case_id,
                "status": notice.status,
                "reminder": notice.reminder,
                "url": link,
            }
            event = {"type": f"case.{notice.kind}", "timestamp": notice.created_at.isoformat(), "data": data}
            body, sent = _json(event | {"text": text}), str(int(now))
            signature = _sign(self._key, f"{notice.id}.{sent}.".encode() + body)
            headers = {
                "webhook-id": notice.id,
                "webhook-timestamp": sent,
                "webhook-signature": f"v1,{signature}",
            }
            return self._url, headers, body
        if self._format == "feishu":  # the time and the secret are the key, and the message is empty
            signed = {"timestamp": str(int(now)), "sign": _sign(f"{int(now)}\n{self._secret}".encode(), b"")}
            return self._url, {}, _json(signed | {"msg_type": "text", "content": {"text": text}})
        body = _json({"msgtype": "text", "text": {"content": text}})
        if self._format == "wecom":  # it has no signature: the key in its URL is the secret
            return self._url, {}, body
        sent = str(round(1000 * now))
        signature = _sign(self._secret.encode(), f"{sent}\n{self._secret}".encode())
        return self._url.copy_merge_params({"timestamp": sent, "sign": signature}), {}, body


def _text(notice: Notice, link: str | None) -> str:
    name = "taken" if notice.status != "waiting" else "reminder" if notice.reminder else "new"
    minutes = max(round((time.time() - notice.created_at.timestamp()) / 60), 1)
    lines = [
        say(f"desk.{name}", language, kind=say(f"desk.{notice.kind}", language), minutes=minutes)
        for language in ("zh", "en")
    ]
    return "\n".join([f"[medcite] {notice.case_id}", *lines, *filter(None, [link])])


def _sign(key: bytes, message: bytes) -> str:
    return base64.b64encode(hmac.digest(key, message, "sha256")).decode()


def _json(body: dict[str, Any]) -> bytes:
    return json.dumps(body, ensure_ascii=False).encode()
