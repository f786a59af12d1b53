"""Requests to the Admin API: credentials, throttling, and what each failure says about the outcome."""

import asyncio
import time
from functools import cache
from typing import Any

import httpx

from config.connections import ShopifySection
from config.retry_after import seconds_asked
from tools.providers import OutcomeUnknown, ProviderError, Refused, Unauthorised, Unavailable
from tools.throttling import Throttled, patiently

API_VERSION = "2026-10"
RENEW_EARLY_SECONDS = 300

Json = dict[str, Any]

_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_tls = cache(httpx.create_ssl_context)  # loading the certificates is slow, and every tenant needs the same ones


class ShopifyClient:
    def __init__(self, account: ShopifySection, base_url: str, setting: str) -> None:
        """`setting` is how error messages name the credentials."""
        self._account = account
        self._setting = setting
        self._http = httpx.AsyncClient(base_url=base_url, verify=_tls(), timeout=httpx.Timeout(15, connect=5))
        self._token = ""
        self._renew_at = 0.0
        self._renewing = asyncio.Lock()

    async def close(self) -> None:
        await self._http.aclose()

    async def read(self, document: str, **variables: object) -> Json:
        return await patiently(lambda: self._send(document, variables, Unavailable))

    async def write(self, document: str, **variables: object) -> Json:
        """Gives the payload of the document's one mutation."""
        return _accepted(await patiently(lambda: self._send(document, variables, OutcomeUnknown)))

    async def stage(self, document: str, **variables: object) -> Json:
        """A mutation that only drafts a change, so that losing its reply leaves nothing in doubt."""
        return _accepted(await self.read(document, **variables))

    async def _send(self, document: str, variables: Json, in_doubt: type[ProviderError]) -> Json:
        async def post(token: str) -> httpx.Response:
            body = {"query": document, "variables": variables}
            return await self._post(f"/admin/api/{API_VERSION}/graphql.json", body, in_doubt, token)

        token = await self._access_token()
        response = await post(token)
        if response.status_code == httpx.codes.UNAUTHORIZED and not self._account.access_token:
            response = await post(await self._access_token(rejected=token))
        return self._data(self._body(response, in_doubt), in_doubt)

    async def _access_token(self, rejected: str | None = None) -> str:
        account = self._account
        if account.access_token:
            return account.access_token.get_secret_value()
        async with self._renewing:
            if self._token == rejected or time.monotonic() >= self._renew_at:
                secret = account.client_secret and account.client_secret.get_secret_value()
                request = {"grant_type": "client_credentials", "client_id": account.client_id, "client_secret": secret}
                response = await self._post("/admin/oauth/access_token", request, Unavailable)
                if response.status_code == httpx.codes.BAD_REQUEST:
                    raise Unauthorised(f"Shopify gave no token. Check that the app is installed, and {self._setting}.")
                grant = self._body(response, Unavailable)
                self._token = grant["access_token"]
                self._renew_at = time.monotonic() + grant["expires_in"] - RENEW_EARLY_SECONDS
            return self._token

    async def _post(self, path: str, body: Json, in_doubt: type[ProviderError], token: str = "") -> httpx.Response:
        try:
            return await self._http.post(path, json=body, headers={"X-Shopify-Access-Token": token} if token else {})
        except _NEVER_SENT as error:
            raise Unavailable(f"Shopify cannot be reached ({type(error).__name__})") from error
        except httpx.HTTPError as error:
            raise in_doubt(f"Shopify's reply was lost ({type(error).__name__})") from error

    def _body(self, response: httpx.Response, in_doubt: type[ProviderError]) -> Json:
        status = response.status_code
        if status in (401, 403, 404):
            shop = self._account.shop_domain
            raise Unauthorised(f"Shopify refused access to {shop} ({status}). Check that address and {self._setting}.")
        if status == 429:
            raise Throttled("Shopify", seconds_asked(response.headers))
        if status in (402, 423):
            raise Refused(f"Shopify has frozen or locked the shop ({status})")
        if not response.is_success:
            raise (in_doubt if response.is_server_error else Refused)(f"Shopify answered {status}")
        try:
            return dict(response.json())
        except (ValueError, TypeError):
            raise in_doubt("Shopify's reply is not a JSON object") from None

    def _data(self, body: Json, in_doubt: type[ProviderError]) -> Json:
        if not (errors := body.get("errors")):
            return dict(body["data"])
        codes = {error.get("extensions", {}).get("code") for error in errors}
        if "THROTTLED" in codes:
            raise Throttled("Shopify", _refill_seconds(body.get("extensions", {}).get("cost")))
        if "ACCESS_DENIED" in codes:
            raise Unauthorised(f"Shopify: {messages(errors)} Grant it to the app behind {self._setting}.")
        never_ran = "data" not in body and all("locations" in error for error in errors)
        raise (Refused if never_ran else in_doubt)(f"Shopify: {messages(errors)}")


def messages(errors: list[Json]) -> str:
    return "; ".join(dict.fromkeys(error["message"] for error in errors))


def _refill_seconds(cost: Json | None) -> float | None:
    if not cost:
        return None
    bucket = cost["throttleStatus"]
    return float((cost["requestedQueryCost"] - bucket["currentlyAvailable"]) / bucket["restoreRate"])


def _accepted(data: Json) -> Json:
    [payload] = data.values()
    if errors := payload["userErrors"]:
        # A repeat that overtakes the first request is turned away, and the first may yet succeed.
        overtaken = "request is currently in progress" in messages(errors)
        raise (OutcomeUnknown if overtaken else Refused)(f"Shopify: {messages(errors)}")
    return dict(payload)
