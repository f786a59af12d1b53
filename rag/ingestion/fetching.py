"""Downloads from a site that the operator named, within limits of size, time and redirects."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from urllib.parse import urldefrag, urljoin, urlsplit
from xml.etree import ElementTree

import httpx

from config.retry_after import seconds_asked
from rag.readers.blocks import UnreadableDocument

_MOST_REDIRECTS = 3
_MOST_PAGES = 500
_MOST_SITEMAPS = 20
_PAUSES = (1, 2, 4, 8, 16)
_PATIENCE_SECONDS = 120  # for all of a fetcher's pauses together


class _Throttled(UnreadableDocument):
    def __init__(self, wait: float | None) -> None:
        super().__init__("the server keeps answering 429, too many requests; try again in a few minutes")
        self.wait = wait


@contextmanager
def fetching(most_bytes: int, seconds: float) -> Iterator["Fetcher"]:
    with httpx.Client(timeout=seconds, headers={"User-Agent": "Deskhand"}) as client:
        yield Fetcher(client, most_bytes, seconds)


class Fetcher:
    """Every failure is an Unreadable."""

    def __init__(self, client: httpx.Client, most_bytes: int, seconds: float) -> None:
        self._client = client
        self._most_bytes = most_bytes
        self._seconds = seconds
        self._patience: float = _PATIENCE_SECONDS

    def sitemap_pages(self, address: str, follow: Callable[[str], bool] = lambda sitemap: True) -> list[str]:
        """Pages on other sites are left out: the operator listed only this one."""
        sitemaps, pages = [address], list[str]()
        for sitemap in sitemaps:
            try:
                root = ElementTree.fromstring(self.download(sitemap)[1])
            except ElementTree.ParseError as error:
                raise UnreadableDocument(f"it is not a sitemap ({error}); list a page under `urls`") from None
            found = [urldefrag((place.text or "").strip()).url for place in root.iterfind("{*}*/{*}loc")]
            new = [url for url in dict.fromkeys(found) if _same_site(url, address) and url not in sitemaps]
            if root.tag.endswith("sitemapindex"):
                sitemaps += filter(follow, new)
            else:
                pages += new
            if len(pages) > _MOST_PAGES or len(sitemaps) > _MOST_SITEMAPS:
                raise UnreadableDocument(
                    f"it lists over {_MOST_PAGES} pages or {_MOST_SITEMAPS} sitemaps; name a smaller one"
                )
        if not pages:
            raise UnreadableDocument("it lists no page on its own site")
        return list(dict.fromkeys(pages))

    def download(self, url: str) -> tuple[str, bytes]:
        """The media type and the content. Storefronts throttle crawlers, so a 429 is waited out."""
        for pause in _PAUSES:
            try:
                return self._download(url)
            except _Throttled as throttled:
                if (wait := pause if throttled.wait is None else throttled.wait) > self._patience:
                    raise
                self._patience -= wait
                time.sleep(wait)
        return self._download(url)

    def _download(self, url: str) -> tuple[str, bytes]:
        deadline = time.monotonic() + self._seconds
        try:
            for _ in range(_MOST_REDIRECTS + 1):
                with self._client.stream("GET", url) as response:
                    if not response.has_redirect_location:
                        media_type = response.headers.get("content-type", "").partition(";")[0].strip().lower()
                        return media_type, b"".join(self._body(response, deadline))
                    target = urljoin(url, response.headers["location"])
                if not _same_site(target, url):
                    raise UnreadableDocument(f"it redirects to another site; list {target} if that is meant")
                url = target
        except httpx.TimeoutException:
            raise UnreadableDocument(f"it took more than {self._seconds:g} seconds") from None
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            raise UnreadableDocument(f"it could not be fetched ({error or type(error).__name__})") from None
        raise UnreadableDocument(f"it redirects more than {_MOST_REDIRECTS} times")

    def _body(self, response: httpx.Response, deadline: float) -> Iterator[bytes]:
        if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
            raise _Throttled(seconds_asked(response.headers))
        if not response.is_success:
            raise UnreadableDocument(f"the server answered {response.status_code}")
        size = 0
        for chunk in response.iter_bytes():
            if (size := size + len(chunk)) > self._most_bytes:
                raise UnreadableDocument(f"it is too large, over {self._most_bytes / 1e6:g} MB")
            if time.monotonic() > deadline:
                raise httpx.ReadTimeout("the body came too slowly")
            yield chunk


def _same_site(url: str, listed: str) -> bool:
    """The same host and port, give or take `www.` and a step up to HTTPS."""
    try:
        one, other = urlsplit(url), urlsplit(listed)
    except ValueError:
        return False
    same_host = one.netloc.lower().removeprefix("www.") == other.netloc.lower().removeprefix("www.")
    return same_host and one.scheme in (other.scheme, "https")
