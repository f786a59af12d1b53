import asyncio

import pytest
from fastapi import FastAPI, Response
from fastapi.responses import HTMLResponse, RedirectResponse, StreamingResponse

from evaluation.simulators.loopback import serve


class Site:
    def __init__(self):
        self.pages = {}
        self.asked = []
        self.app = FastAPI()
        self.app.get("/{path:path}")(self._get)

    def _get(self, path: str):
        self.asked.append(path)
        page = self.pages.get(path, Response(status_code=404))
        return page if isinstance(page, Response) else page()


@pytest.fixture(scope="module")
def sites():
    one, other = Site(), Site()
    with serve(one.app) as one.url, serve(other.app) as other.url:
        yield one, other


@pytest.fixture
def site(sites):
    sites[0].pages = {"shipping": HTMLResponse('<h1>Shipping</h1><p>Shipping is $5. See <a href="/more">more</a>.')}
    sites[0].asked.clear()
    return sites[0]


def sitemap(*urls, kind="urlset"):
    entries = "".join(f"<url><loc>{url}</loc></url>" for url in urls)
    return Response(f'<{kind} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</{kind}>')


def test_a_listed_page_is_fetched_once_and_cited_by_its_link(shop, site):
    listed = {"urls": [f"{site.url}/shipping"]}
    shop.indexed({}, listed=listed)
    restarted = shop.indexed({}, listed=listed)
    assert restarted.answer("how much is shipping?").citations[0].url == f"{site.url}/shipping"
    assert site.asked == ["shipping"]
    assert shop.open().refresh().removed == listed["urls"]


def test_fetching_again_takes_changes_and_keeps_the_last_good_copy(shop, site):
    knowledge = shop.indexed({}, listed={"urls": [f"{site.url}/shipping"]})
    site.pages["shipping"] = HTMLResponse("Shipping is $6.")
    knowledge.refresh(fetch_urls=True)
    site.pages.clear()
    assert [problem.cause for problem in knowledge.refresh(fetch_urls=True).problems] == ["the server answered 404"]
    assert knowledge.answer("how much is shipping?").text == "Shipping is $6."


def test_a_sitemap_gives_only_pages_of_its_own_site(shop, site, sites):
    site.pages["index.xml"] = sitemap(f"{site.url}/pages.xml", f"{site.url}/index.xml", kind="sitemapindex")
    site.pages["pages.xml"] = sitemap(f"{site.url}/shipping", f"{sites[1].url}/elsewhere")
    knowledge = shop.indexed({}, listed={"sitemaps": [f"{site.url}/index.xml"]})
    assert knowledge.sources() == [(f"{site.url}/shipping", 1)]
    assert sites[1].asked == []


def test_redirects_are_followed_only_within_the_site(shop, site, sites):
    site.pages |= {"old": RedirectResponse("/shipping"), "away": RedirectResponse(f"{sites[1].url}/elsewhere")}
    report = shop.open({"urls": [f"{site.url}/old", f"{site.url}/away"]}).refresh()
    assert report.indexed == [f"{site.url}/old"]
    assert "another site" in report.problems[0].cause
    assert sites[1].asked == []


def drip():
    async def body():
        for _ in range(100):
            yield b"x"
            await asyncio.sleep(0.1)

    return StreamingResponse(body(), media_type="text/html")


@pytest.mark.parametrize(
    ("page", "seconds", "cause"),
    [
        (RedirectResponse("/bad"), 15, "more than 3 times"),
        (HTMLResponse("x" * 200_000), 15, "too large"),
        (Response(b"GIF", media_type="image/gif"), 15, "image/gif"),
        (drip, 0.3, "more than 0.3 seconds"),
    ],
)
def test_a_page_past_a_limit_is_named_and_not_asked_for_again(shop, site, page, seconds, cause):
    site.pages["bad"] = page
    knowledge = shop.open({"urls": [f"{site.url}/bad"]}, max_document_mb=0.1, fetch_timeout_seconds=seconds)
    knowledge.refresh()
    site.asked.clear()
    [problem] = knowledge.refresh().problems
    assert (problem.source, site.asked) == (f"{site.url}/bad", [])
    assert cause in problem.cause


def test_a_damaged_copy_of_a_page_is_fetched_again_or_else_reported(shop, site):
    def cut_short():
        copy = next(shop.home.rglob("*.html"))
        copy.write_bytes(copy.read_bytes().partition(b"5")[0] + b"0")

    listed = {"urls": [f"{site.url}/shipping"]}
    shop.indexed({}, listed=listed)
    cut_short()
    assert "$5" in shop.indexed({}, listed=listed).passages()[0].text
    cut_short()
    site.pages.clear()
    knowledge = shop.open(listed)
    assert ([problem.source for problem in knowledge.refresh().problems], knowledge.passages()) == (listed["urls"], [])
