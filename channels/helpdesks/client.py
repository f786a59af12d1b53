"""Requests to a helpdesk, and what each failure says about the outcome."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fnmatch import fnmatchcase
from functools import cache
from typing import Any

import httpx

from config.channels import HelpdeskSection
from config.loading import TENANT_FILE
from config.retry_after import seconds_asked
from tools.providers import OutcomeUnknown, ProviderError, Refused, Unauthorised, Unavailable
from tools.throttling import Throttled, patiently

Json = dict[str, Any]

_MOST_REDIRECTS = 3
_DOWNLOAD_SECONDS = 30
_UNCOMPRESSED = {"Accept-Encoding": "identity"}
_tls = cache(httpx.create_ssl_context)


class HelpdeskClient:
    def __init__(self, name: str, settings: HelpdeskSection, auth: httpx.Auth, file_hosts: Sequence[str] = ()) -> None:
        self.name = name
        self.setting = f"channels.{name.lower()} in {TENANT_FILE}"
        self._base = httpx.URL(str(settings.url))
        self._auth = auth
        self._file_hosts = [*file_hosts, *settings.file_hosts]
        self._http: httpx.AsyncClient | None = None
        self._opening = asyncio.Lock()

    async def close(self) -> None:
        if http := self._http:
            self._http = None
            await http.aclose()

    async def get(self, path: str) -> Json:
        response = self.accepted(await self.request("GET", path))
        try:
            return dict(response.json())
        except (ValueError, TypeError):
            raise Unavailable(f"{self.name}'s reply is not a JSON object. Check the url of {self.setting}.") from None

    async def write(self, method: str, path: str, body: Json) -> None:
        self.accepted(await self.request(method, path, body), OutcomeUnknown)

    async def request(self, method: str, path: str, body: Json | None = None) -> httpx.Response:
        """Waits out a short rate limit."""

        async def once() -> httpx.Response:
            with self._reaching(Unavailable if method == "GET" else OutcomeUnknown):
                response = await (await self._opened()).request(method, path, json=body, auth=self._auth)
            return self._unthrottled(response)

        return await patiently(once)

    def accepted(self, response: httpx.Response, in_doubt: type[ProviderError] = Unavailable) -> httpx.Response:
        status = self._unthrottled(response).status_code
        if response.is_success:
            return response
        if status in (httpx.codes.UNAUTHORIZED, httpx.codes.FORBIDDEN) or response.is_redirect:
            raise Unauthorised(f"{self.name} refused access ({status}). Check {self.setting}.")
        if status in (httpx.codes.CONFLICT, httpx.codes.REQUEST_TIMEOUT):
            raise Unavailable(f"{self.name} asks for another try ({status}).")
        failure = in_doubt if response.is_server_error else Refused
        raise failure(f"{self.name} answered {status} to {response.request.method} {response.request.url.path}.")

    async def download(self, address: str, most_bytes: int) -> bytes:
        """Every hop must be the helpdesk's own, and only the helpdesk itself is sent the credentials."""
        http = await self._opened()
        with self._reaching(Unavailable):
            url = http.build_request("GET", address).url
            async with asyncio.timeout(_DOWNLOAD_SECONDS):
                for _ in range(_MOST_REDIRECTS + 1):
                    async with http.stream("GET", url, headers=_UNCOMPRESSED, auth=self._auth_for(url)) as response:
                        if not response.next_request:
                            return await self._content(response, most_bytes)
                        url = response.next_request.url
        raise Refused("it is redirected too often.")

    def _auth_for(self, url: httpx.URL) -> httpx.Auth:
        if (url.scheme, url.netloc) == (self._base.scheme, self._base.netloc):
            return self._auth
        host = url.netloc.decode()
        if url.scheme in ("https", self._base.scheme) and any(fnmatchcase(host, own) for own in self._file_hosts):
            return httpx.Auth()
        raise Refused(f"{url.scheme}://{host} is not among the file_hosts of {self.setting}.")

    async def _content(self, response: httpx.Response, most_bytes: int) -> bytes:
        self.accepted(response)
        content = bytearray()
        async for chunk in response.aiter_raw():  # never inflated, so the limit holds
            content += chunk
            if len(content) > most_bytes:
                raise Refused("it is too large.")
        return bytes(content)

    async def _opened(self) -> httpx.AsyncClient:
        async with self._opening:
            if not self._http:
                tls = await asyncio.to_thread(_tls)  # loading the certificates blocks
                self._http = httpx.AsyncClient(base_url=self._base, verify=tls, timeout=httpx.Timeout(15, connect=5))
            return self._http

    def _unthrottled(self, response: httpx.Response) -> httpx.Response:
        if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
            raise Throttled(self.name, seconds_asked(response.headers))
        return response

    @contextmanager
    def _reaching(self, in_doubt: type[ProviderError]) -> Iterator[None]:
        try:
            yield
        except httpx.InvalidURL:
            raise Refused("its address is not valid.") from None
        except (httpx.HTTPError, TimeoutError) as error:
            raise in_doubt(f"{self.name} did not answer ({type(error).__name__}). Check {self.setting}.") from None
