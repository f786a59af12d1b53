from contextlib import ExitStack
from urllib.parse import urlencode

import pytest

from tests.console.browser import Widget, address_of, storefront
from tests.needs import program
from tests.shop import signed

UNWANTED = (
    # Each window would draw its address bar's menus, which costs as much as the page under test.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # This list replaces Playwright's own, so these are repeated from it.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "ThirdPartyStoragePartitioning",
)


@pytest.fixture(scope="module")
def browser():
    """For one module at a time, since Playwright runs an event loop that async tests cannot share."""
    from playwright.sync_api import expect, sync_playwright

    chromium = program("chromium", "install Chromium, for example with `apt install chromium`")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", f"--disable-features={','.join(UNWANTED)}"]
        )


@pytest.fixture
def new_page(browser):
    """Each page is another person's browser. A script error, or a script that runs from anyone's text, fails."""
    faults = []

    def opening(**options):
        page = stack.enter_context(browser.new_context(**options)).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("dialog", lambda box: box.accept() if box.type == "confirm" else faults.append(box.message))
        return page

    with ExitStack() as stack:
        yield opening
    assert faults == []


@pytest.fixture(scope="module")
def module_root(tmp_path_factory, trained_cache):
    root = tmp_path_factory.mktemp("browser")
    (root / "home").mkdir()
    (root / "home" / "cache").symlink_to(trained_cache)
    return root


@pytest.fixture(scope="module")
def shopfront():
    with storefront() as url:
        yield url


@pytest.fixture
def shop_url(desk, shopfront):
    def url(email=None, tenant="pine", **data):
        query = {"desk": address_of(desk), "tenant": tenant} | (signed(email) if email else data)
        return f"{shopfront}/?{urlencode(query)}"

    return url


@pytest.fixture
def shopper(new_page, shop_url):
    def arriving(email=None, **options):
        page = new_page(**options)
        page.goto(shop_url(email))
        return Widget(page).open()

    return arriving
