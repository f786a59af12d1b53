import asyncio
import json
import os
import pty
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from config.base import SetupError
from config.loading import load_tenant
from config.settings import Settings
from tests.shop import Shop, serving

POLICIES = """# Returns

Unused items can be returned within 45 days of delivery. Kayaks can be returned within 7 days.

# Damage

Report damaged items within 48 hours of delivery.

# Cancelling

You can cancel an order within 90 minutes of placing it.
"""
PRODUCT_EXPORT = "Handle,Title,Variant SKU,Variant Price\nvase,Glass Vase,VASE,30.00\n"
ORDER_EXPORT = (
    "Name,Email,Financial Status,Currency,Total,Created at,Lineitem quantity,Lineitem name,Lineitem price\n"
    "#1001,ana@example.com,paid,EUR,30.00,2026-03-01 10:00:00 +0100,1,Glass Vase,30.00\n"
)


@pytest.fixture
def documents(tmp_path):
    folder = tmp_path / "papers"
    folder.mkdir()
    (folder / "policies.md").write_text(POLICIES)
    return folder


@pytest.fixture
def site():
    """A storefront on loopback. `pages` maps a path to its type and body, or to where it redirects."""
    pages, asked, throttles = {}, [], {}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            if waits := throttles.get(self.path):
                self.send_response(429)
                self.send_header("Retry-After", waits.pop())
                self.end_headers()
                return
            kind, body = pages.get(self.path, (None, ""))
            self.send_response({None: 404, "redirect": 302}.get(kind, 200))
            self.send_header(*(("Location", body) if kind == "redirect" else ("Content-Type", kind)))
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.origin, server.pages, server.asked = f"http://127.0.0.1:{server.server_port}", pages, asked
        server.throttles = throttles
        stock(server)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def stock(site):
    def sitemap(root, entry, paths):
        entries = "".join(f"<{entry}><loc>{site.origin}{path}</loc></{entry}>" for path in paths)
        return "application/xml", f'<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</{root}>'

    def page(title, text):
        return "text/html", f"<html><body><nav>Cart</nav><main><h1>{title}</h1><p>{text}</p></main></body></html>"

    sizes = [{"option1": size, "sku": None, "price": "64.00", "available": size == "M"} for size in "ML"]
    smock = {"handle": "smock", "title": "Canvas Smock", "options": [{"name": "Size"}], "variants": sizes}
    pins = [{"handle": f"pin-{n}", "title": f"Pin {n}", "variants": [{"price": "2.00"}]} for n in range(250)]
    site.pages |= {
        "/meta.json": ("application/json", json.dumps({"name": "Tarn: Goods", "currency": "GBP", "country": "GB"})),
        "/products.json?limit=250&page=1": ("application/json", json.dumps({"products": pins})),
        "/products.json?limit=250&page=2": ("application/json", json.dumps({"products": [smock]})),
        "/sitemap.xml": sitemap("sitemapindex", "sitemap", ["/sitemap_products_1.xml", "/sitemap_pages_1.xml?from=1"]),
        "/sitemap_pages_1.xml?from=1": sitemap("urlset", "url", ["/pages/gift-wrapping", "/pages/lookbook"]),
        "/policies/refund-policy": page("Refund policy", "You have 21 days after delivery to request a return."),
        "/pages/gift-wrapping": page("Gift wrapping", "Gift wrapping costs £4 for each parcel."),
    }


def made(root, name="tarn"):
    return load_tenant(root / "tenants" / name, Settings(tenants_dir=root / "tenants"))


def ask(root, encoder, *questions):
    async def converse():
        async with serving(root, encoder) as opened:
            shop = Shop(opened.http, opened.service, "tarn")
            return [await shop.chat(None).say(question) for question in questions]

    return asyncio.run(converse())


def test_documents_become_a_tenant_that_answers_from_them(deskhand, documents, root, encoder):
    result = deskhand("init", "tarn", "--documents", documents)
    assert '<script src="http://127.0.0.1:8000/widget.js" data-tenant="tarn" defer></script>' in result.stdout
    [reply] = ask(root, encoder, "How long do I have to return something?")
    assert "45 days" in reply["response"]
    assert deskhand("check").exit_code == 0


def test_without_a_terminal_windows_are_proposed_and_not_set(deskhand, documents, root):
    result = deskhand("init", "tarn", "--documents", documents)
    assert "Proposed, and not set: return_window_days: 45" in result.stdout
    assert made(root).policy.return_window_days is None
    file = root / "tenants/tarn/tenant.yaml"
    file.write_text(file.read_text().replace("# return_window_days", "return_window_days"))
    assert made(root).policy.return_window_days == 45


def test_final_sale_tags_in_the_catalogue_are_proposed_and_not_set(deskhand, root):
    export = root / "products.csv"
    export.write_text('Handle,Title,Tags,Variant SKU,Variant Price\nvase,Vase,"glass, FINAL SALE",VASE,30.00\n')
    result = deskhand("init", "tarn", "--export", export, "--yes")
    assert 'Proposed, and not set: final_sale_tags: ["FINAL SALE"]' in result.stdout
    assert made(root).policy.final_sale_tags is None
    file = root / "tenants/tarn/tenant.yaml"
    file.write_text(file.read_text().replace("# final_sale_tags", "final_sale_tags"))
    assert made(root).policy.final_sale_tags == {"final sale"}


def test_yes_accepts_the_general_windows_and_no_limit(deskhand, documents, root):
    deskhand("init", "tarn", "--documents", documents, "--yes")
    policy = made(root).policy
    assert (policy.return_window_days, policy.cancel_window_hours, policy.auto_refund_limit) == (45, 1.5, 0)
    assert policy.claim_window_days == 2


def test_a_condition_under_any_heading_is_set_and_the_photo_rule_is_reported(deskhand, root):
    page = root / "policy.md"
    page.write_text("# Returns\n\n## Changed your mind?\n\nItems must be unused and in their original packaging.")
    output = deskhand("init", "tarn", "--documents", page, "--yes").stdout
    assert made(root).policy.return_condition == "unused and in their original packaging"
    assert "Set photo_required_for: [damaged, wrong_item]" in output


@pytest.mark.parametrize(("currency", "locale"), [("GBP", "en-GB"), ("AUD", "en-AU"), ("EUR", "en-US")])
def test_the_locale_follows_a_currency_that_has_one_country(deskhand, root, currency, locale):
    deskhand("init", "tarn", "--currency", currency)
    assert made(root).brand.locale.replace("_", "-") == locale


def test_yes_does_not_choose_between_documents_that_disagree(deskhand, documents, root):
    (documents / "faq.md").write_text("# Returns\n\nYou can return any item within 14 days of delivery.")
    output = deskhand("init", "tarn", "--documents", documents, "--yes").stdout
    assert "not set: return_window_days: 14" in output and "not set: return_window_days: 45" in output
    assert made(root).policy.return_window_days is None


def test_at_a_terminal_the_merchant_confirms_each_window(deskhand, documents, root):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"n\ny\nn\nn\n")
    command = [sys.executable, Path(__file__).parents[2] / "main.py", "init", "tarn", "--documents", documents]
    subprocess.run(command, stdin=terminal, check=True, capture_output=True, timeout=120)
    os.close(keyboard), os.close(terminal)
    assert (made(root).policy.cancel_window_hours, made(root).policy.return_window_days) == (None, 45)


def test_a_storefront_gives_its_name_pages_and_products(deskhand, site, root, encoder):
    assert "404" not in deskhand("init", "tarn", "--url", f"{site.origin}/collections/all", "--yes").stdout
    tenant = made(root)
    assert (tenant.brand.name, tenant.currency, tenant.policy.return_window_days) == ("Tarn: Goods", "GBP", 21)
    assert tenant.allowed_origins == {site.origin}
    assert [url.path for url in tenant.knowledge.urls] == ["/policies/refund-policy", "/pages/gift-wrapping"]
    assert not {"/sitemap_products_1.xml", "/pages/lookbook"} & set(site.asked)
    wrap, smock = ask(root, encoder, "How much is gift wrapping?", "Is the canvas smock in stock in L?")
    assert "£4" in wrap["response"] and wrap["citations"][0]["url"] == f"{site.origin}/pages/gift-wrapping"
    assert "sold out" in smock["response"]
    assert deskhand("check").exit_code == 0


def test_a_storefront_that_throttles_is_waited_for(deskhand, site, root):
    site.throttles |= {"/products.json?limit=250&page=2": ["0.1", ""], "/policies/refund-policy": ["0"]}
    deskhand("init", "tarn", "--url", site.origin, "--yes")
    assert "Canvas Smock" in (root / "tenants" / "tarn" / "store.json").read_text()
    assert made(root).policy.return_window_days == 21


@pytest.mark.parametrize("waits", [["3600"], ["0"] * 10])
def test_a_storefront_that_keeps_throttling_is_given_up_on(deskhand, site, waits):
    site.throttles["/products.json?limit=250&page=1"] = waits
    with pytest.raises(SetupError, match="try again in a few minutes"):
        deskhand("init", "tarn", "--url", site.origin)


def test_a_shop_name_cannot_read_the_environment(deskhand, site, root, monkeypatch):
    monkeypatch.setenv("PRIVATE", "hunter2")
    site.pages["/meta.json"] = ("application/json", json.dumps({"name": "${PRIVATE}\ncurrency: JPY"}))
    deskhand("init", "tarn", "--url", site.origin)
    assert "hunter2" not in made(root).brand.name and made(root).currency == "USD"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (("text/html", "<form>Enter password</form>"), "no password"),
        (("redirect", "/products.json?limit=250&page=1"), "redirects more than"),
        (("application/json", " " * 20_000), "too large"),
    ],
)
def test_a_storefront_that_cannot_be_read_leaves_no_tenant(deskhand, site, root, monkeypatch, answer, cause):
    monkeypatch.setenv("MAX_DOCUMENT_MB", "0.01")
    site.pages["/products.json?limit=250&page=1"] = answer
    with pytest.raises(SetupError, match=cause):
        deskhand("init", "tarn", "--url", site.origin)
    assert not list((root / "tenants").iterdir())


def test_exports_stock_the_mock_store_and_set_the_currency(deskhand, tmp_path, root, encoder):
    (tmp_path / "p.csv").write_text(PRODUCT_EXPORT)
    (tmp_path / "o.csv").write_text(ORDER_EXPORT)
    deskhand("init", "tarn", "--export", tmp_path / "p.csv", "--export", tmp_path / "o.csv")
    price, order = ask(root, encoder, "How much is the glass vase?", "Where is order #1001? ana@example.com")
    assert "€30" in price["response"] and "hasn't shipped" in order["response"]


def test_exports_among_the_documents_are_never_quoted(deskhand, documents, root):
    (documents / "orders_export.csv").write_text(ORDER_EXPORT)
    (documents / "customers_export.csv").write_text("Email,Total Spent,Total Orders\nana@example.com,30.00,1\n")
    assert "orders: 1" in deskhand("init", "tarn", "--documents", documents).stdout
    assert [path.name for path in (root / "tenants/tarn/knowledge").iterdir()] == ["policies.md"]


def test_a_file_that_cannot_be_read_is_named_once_and_left_out(deskhand, documents, root):
    (documents / "orders.csv").write_bytes(b"\x89\x00\x81")
    (documents / "care.htm").write_text("<p>Wash vases by hand.</p>")
    (documents / "care_files").mkdir()
    (documents / "care_files/advert.html").write_text("<p>Half price today.</p>")
    output = deskhand("init", "tarn", "--documents", documents).stdout
    assert "Left out orders.csv: it is not text" in output and "care_files" not in output
    assert {path.name for path in (root / "tenants/tarn/knowledge").iterdir()} == {"care.htm", "policies.md"}
    assert deskhand("check").exit_code == 0


def test_a_currency_that_was_only_assumed_is_pointed_out(deskhand):
    assert "amounts are in USD" in deskhand("init", "tarn").stdout
    assert "amounts are in" not in deskhand("init", "fell", "--currency", "usd").stdout


def test_a_faulty_export_is_named_and_leaves_no_tenant(deskhand, tmp_path, root):
    (tmp_path / "p.csv").write_text(PRODUCT_EXPORT.replace("30.00", "thirty"))
    with pytest.raises(SetupError, match=r"tarn/store/p\.csv.*row 2"):
        deskhand("init", "tarn", "--export", tmp_path / "p.csv")
    assert not list((root / "tenants").iterdir())


@pytest.mark.parametrize("arguments", [["../up"], ["tarn"], ["new", "--url", "ftp://"], ["new", "--currency", "bucks"]])
def test_a_mistaken_command_changes_nothing(deskhand, root, arguments):
    deskhand("init", "tarn")
    before = (root / "tenants/tarn/tenant.yaml").read_text()
    with pytest.raises(SetupError):
        deskhand("init", *arguments)
    assert [path.name for path in (root / "tenants").iterdir()] == ["tarn"]
    assert (root / "tenants/tarn/tenant.yaml").read_text() == before
