"""Posts alerts to Slack, and to a brand's own webhook."""

import asyncio
import hmac
import html
import json
import time
from http import HTTPStatus

import httpx

from config.loading import TENANT_FILE
from config.mail import AlertsSection
from memory.messaging.outbox import Letter
from tools.providers import Refused, Unavailable

_TIMEOUT_SECONDS = 10
_NEVER_ACCEPTABLE = (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, HTTPStatus.UNPROCESSABLE_ENTITY)


async def post_to_slack(alerts: AlertsSection, letter: Letter) -> None:
    # Slack reads `<!channel>` and `<address|label>` as markup, and the text quotes a shopper.
    text = html.escape(f"{letter.subject}\n{letter.text}", quote=False)
    body = {"text": text, "mrkdwn": False, "unfurl_links": False, "unfurl_media": False}
    await _post(alerts, "slack_url", json.dumps(body), {})


async def post_to_webhook(alerts: AlertsSection, letter: Letter) -> None:
    secret, now = alerts.webhook_secret.get_secret_value() if alerts.webhook_secret else "", int(time.time())
    signature = hmac.new(secret.encode(), f"{now}.{letter.text}".encode(), "sha256").hexdigest()
    await _post(alerts, "webhook_url", letter.text, {"Deskhand-Signature": f"t={now},v1={signature}"})


async def _post(alerts: AlertsSection, key: str, body: str, headers: dict[str, str]) -> None:
    """The address is a secret, so errors name its setting instead."""
    setting = f"alerts.{key} in {TENANT_FILE}"
    if (url := getattr(alerts, key)) is None:
        raise Refused(f"{setting} is no longer set.")
    client = await asyncio.to_thread(httpx.AsyncClient, headers=headers | {"Content-Type": "application/json"})
    try:
        async with asyncio.timeout(_TIMEOUT_SECONDS), client:
            response = await client.post(str(url.get_secret_value()), content=body, timeout=None)
    except (httpx.HTTPError, TimeoutError) as error:
        raise Unavailable(f"{setting} cannot be reached ({type(error).__name__}).") from None
    if not response.is_success:
        kind = Refused if response.status_code in _NEVER_ACCEPTABLE else Unavailable
        raise kind(f"{setting} answered {response.status_code}.")
