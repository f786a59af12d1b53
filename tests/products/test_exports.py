import csv
import io
import json
from datetime import UTC, datetime
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from config.base import SetupError
from config.tenant import Tenant
from tools.mock.seed import load_seed

PRODUCTS = """\
Handle,Title,Body (HTML),Type,Tags,Published,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Tracker,\
Variant Inventory Qty,Variant Inventory Policy,Variant Price,Image Src,Status
cap,Trail Cap,"<p>Light &amp; <b>quick</b>-drying.</p><ul><li>Mesh, at the back</li></ul><script>x()</script>",\
Hats,"sun, final-sale",true,Size,S,,shopify,3,deny,20.00,https://img.example/cap.jpg,active
cap,,,,,,,M,,shopify,0,deny,20.00,,
cap,,,,,,,L,,shopify,0,continue,1250.00,,
cap,,,,,,,,,,,,,https://img.example/back.jpg,
flask,Flask,,,,true,Title,Default Title,'0042,,0,deny,30.00,,active
soon,Coming Soon,,,,false,Title,Default Title,,,0,deny,5.00,,active
old,Old Stock,,,,true,Title,Default Title,,,0,deny,5.00,,archived
"""
ORDER = {
    "Name": "#1001",
    "Email": "Ana@shop.example",
    "Financial Status": "paid",
    "Fulfillment Status": "unfulfilled",
    "Currency": "USD",
    "Subtotal": "63.00",
    "Shipping": "5.00",
    "Taxes": "6.30",
    "Total": "74.30",
    "Discount Amount": "7.00",
    "Created at": "2026-05-11 09:55:16 -0400",
    "Cancelled at": "",
    "Payment Method": "Shopify Payments",
    "Refunded Amount": "0.00",
    "Outstanding Balance": "0.00",
}
LINES = [("Trail Cap - M", "", 2, "20.00", "pending"), ("Renamed Flask", "0042", 1, "30.00", "pending")]


def orders(changes=None, lines=LINES):
    head = ORDER | (changes or {})
    columns = [f"Lineitem {name}" for name in ("name", "sku", "quantity", "price", "fulfillment status")]
    text = io.StringIO()
    writer = csv.DictWriter(text, [*head, *columns])
    writer.writeheader()
    for place, line in enumerate(lines):
        writer.writerow(({"Name": head["Name"]} if place else head) | dict(zip(columns, line, strict=True)))
    return text.getvalue()


def load(folder, currency="USD", **files):
    (folder / "store").mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / "store" / f"{name}.csv").write_text(text, encoding="utf-8")
    tenant = Tenant(id="fern", folder=folder, version="1", brand={"name": "Fern"}, currency=currency)
    return load_seed(tenant, datetime.now(UTC))


def resaved(text, **dialect):
    saved = io.StringIO()
    csv.writer(saved, **dialect).writerows(csv.reader(io.StringIO(text)))
    return saved.getvalue()


def test_a_product_export_gives_variants_stock_and_plain_descriptions(tmp_path):
    cap, flask, soon, old = load(tmp_path, products=PRODUCTS).products
    assert (cap.description, cap.tags) == ("Light & quick-drying.\nMesh, at the back", ("sun", "final-sale"))
    assert [(one.sku, one.options, one.available) for one in cap.variants] == [
        ("cap-s", {"Size": "S"}, True),
        ("cap-m", {"Size": "M"}, False),
        ("cap-l", {"Size": "L"}, True),
    ]
    assert [(one.sku, one.options, one.available) for one in flask.variants] == [("0042", {}, True)]
    assert (soon.status, old.status) == ("draft", "archived")


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + PRODUCTS,
        "My products\n\n" + PRODUCTS + "\n,,,\n",
        resaved(PRODUCTS, delimiter="\t", quoting=csv.QUOTE_ALL),
        resaved(PRODUCTS, delimiter=";").replace("1250.00", "1.250,00").replace("20.00", "20,00"),
        PRODUCTS.replace("1250.00", '"$1,250.00"').replace("true", "TRUE").replace("Variant Price", "VARIANT_PRICE"),
        PRODUCTS.replace("Handle", "URL handle")
        .replace("Body (HTML)", "Description")
        .replace("Published", "Published on online store")
        .replace("Variant Inventory Qty", "Inventory quantity")
        .replace("Variant Inventory Policy", "Continue selling when out of stock")
        .replace("Image Src", "Product image URL")
        .replace("Variant ", ""),
    ],
)
def test_an_export_reads_the_same_however_it_was_saved(tmp_path, saved):
    assert load(tmp_path, products=saved) == load(tmp_path, products=PRODUCTS)


def test_an_accent_is_the_same_however_it_was_typed(tmp_path):
    composed, combining = (PRODUCTS.replace("Flask", name) for name in ("Caf\u00e9", "Cafe\u0301"))
    assert load(tmp_path, products=composed) == load(tmp_path, products=combining)


def test_an_orders_discount_and_tax_are_shared_among_its_items(tmp_path):
    (order,) = load(tmp_path, products=PRODUCTS, orders=orders()).orders
    assert (order.email, order.paid, order.refundable_here) == ("ana@shop.example", Decimal("74.30"), True)
    assert [(line.variant_id, line.title, str(line.discount), str(line.tax)) for line in order.lines] == [
        ("cap-m", "Trail Cap", "4.00", "3.60"),
        ("0042", "Flask", "3.00", "2.70"),
    ]


@pytest.mark.parametrize(
    ("changes", "flask", "paid"),
    [
        ({"Total": "68.00"}, "27.00", "68.00"),
        ({"Subtotal": "70.00", "Discount Amount": "5.00", "Taxes": "0", "Total": "70.00"}, "30.00", "70.00"),
        ({"Financial Status": "pending"}, "29.70", "0"),
        ({"Financial Status": "partially_paid", "Outstanding Balance": "24.30"}, "29.70", "50.00"),
    ],
    ids=["tax included", "free shipping code", "unpaid", "partly paid"],
)
def test_what_was_paid_follows_the_export(tmp_path, changes, flask, paid):
    (order,) = load(tmp_path, orders=orders(changes)).orders
    assert (order.price_of({"2": 1}), order.paid) == (Decimal(flask), Decimal(paid))


def test_refunds_currencies_partial_shipments_and_unlisted_items_are_kept(tmp_path):
    changes = {
        "Currency": "eur",
        "Refunded Amount": "10.00",
        "Fulfillment Status": "partial",
        "Payment Method": "manual",
    }
    lines = [LINES[0], ("Gift Card - $30", "", 1, "30.00", "fulfilled")]
    (order,) = load(tmp_path, products=PRODUCTS, orders=orders(changes, lines)).orders
    assert (order.currency, order.balance, order.refundable_here) == ("EUR", Decimal("64.30"), False)
    assert (order.status, order.shipments[0].units, order.lines[1].title) == ("shipped", {"2": 1}, "Gift Card - $30")


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(st.lists(st.integers(100, 9999), min_size=1, max_size=6), st.integers(1, 99), st.integers(0, 500))
def test_the_items_of_an_order_always_add_up_to_its_total(tmp_path_factory, cents, discount, tax):
    net = sum(cents) - discount
    figures = {"Subtotal": net, "Discount Amount": discount, "Taxes": tax, "Total": net + tax + 500}
    lines = [(f"Item {place}", "", 1, f"{price / 100:.2f}", "pending") for place, price in enumerate(cents)]
    text = orders({name: f"{value / 100:.2f}" for name, value in figures.items()}, lines)
    (order,) = load(tmp_path_factory.mktemp("shop"), orders=text).orders
    assert order.price_of(order.units) + order.shipping == order.paid


def test_exports_join_store_json_and_unrelated_tables_beside_it_are_ignored(tmp_path):
    bell = {"id": "bell", "title": "Bell", "variants": [{"sku": "B1", "price": "9"}]}
    (tmp_path / "store.json").write_text(json.dumps({"products": [bell]}))
    (tmp_path / "notes.csv").write_text("who,what\nAna,call back\n")
    (tmp_path / "Orders.CSV").write_text(orders(lines=[("Bell", "", 1, "9.00", "pending")]))
    seed = load(tmp_path, products=PRODUCTS)
    assert (len(seed.products), seed.orders[0].lines[0].product_id) == (5, "bell")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PRODUCTS.replace("1250.00", "1.250"), "row 4: the price is `1.250`; that could mean thousands or decimals"),
        (PRODUCTS.replace("30.00", "n/a"), "row 6: the price is `n/a`"),
        (PRODUCTS + 'torn,"Never closed', "line 9: unexpected end of data"),
        (PRODUCTS.replace("flask,Flask", "flask,Flask, Steel"), "row 6 has more cells than the header"),
        (orders({"Created at": "05/11/2026 09:55"}), "day and month could be either way round"),
        (orders({"Financial Status": "not paid"}), "row 2: the financial status is `not paid`; write one of paid"),
        (orders({"Fulfillment Status": "sent"}), "row 2: the fulfillment status is `sent`"),
        ("name,stock\nCap,3\n", "neither a Shopify product export"),
    ],
)
def test_a_faulty_export_is_named_with_its_row_and_cause(tmp_path, text, message):
    with pytest.raises(SetupError, match=rf"shop\.csv: .*{message}"):
        load(tmp_path, shop=text)


def test_an_export_saved_by_a_german_excel_with_a_long_description(tmp_path):
    header = "Handle;Title;Body (HTML);Published;Variant Inventory Qty;Variant Price\n"
    [jug] = load(tmp_path, products=f"{header}jug;Krug;{'x' * 140_000};WAHR;2\u202f400;7,90\n").products
    assert (jug.status, jug.variants[0].available, jug.variants[0].price) == ("active", True, Decimal("7.90"))


def test_a_currency_without_decimals_has_only_thousands(tmp_path):
    text = 'Name,Currency,Created at,Lineitem quantity,Lineitem name,Lineitem price\n#1,JPY,2026-01-02,1,Jug,"2,400"'
    assert load(tmp_path, orders=text).orders[0].lines[0].price == 2400


@pytest.mark.parametrize(("other", "month"), [("3/24/2026", 3), ("24/3/2026", 4)])
def test_one_clear_date_settles_the_order_of_day_and_month(tmp_path, other, month):
    header = "Name,Created at,Lineitem quantity,Lineitem name,Lineitem price\n"
    loaded = load(tmp_path, orders=f"{header}#1,3/4/2026 8:00,1,Jug,5\n#2,{other} 8:00,1,Jug,5\n")
    assert loaded.orders[0].placed_at.month == month


def test_an_item_without_a_price_is_not_taken_for_free(tmp_path):
    with pytest.raises(SetupError, match="row 2: the lineitem price"):
        load(tmp_path, orders=orders(lines=[("Jug", "", 1, "", "pending")]))


def test_an_export_saved_as_unicode_text(tmp_path):
    (tmp_path / "products_export.txt").write_text(resaved(PRODUCTS, delimiter="\t"), encoding="utf-16")
    assert load(tmp_path).products[0].title == "Trail Cap"


@pytest.mark.parametrize("price", ["1,800", "￥１，８００"])
def test_a_product_in_yen(tmp_path, price):
    [jug] = load(tmp_path, "JPY", products=f'Handle,Title,Variant Price\njug,Jug,"{price}"').products
    assert jug.variants[0].price == 1800


STORE = """{"orders": [{"number": "1", "email": "a@shop.example", "status": "shipped", "placed_at": "-2d",
"items": [{"sku": "C", "title": "Café", "price": 5}]}]}"""


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_store_file_from_windows_is_read(tmp_path, encoding):
    (tmp_path / "store.json").write_text(STORE, encoding=encoding)
    assert load(tmp_path).orders[0].lines[0].title == "Café"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ('"-2"', "placed_at: write a time"),
        ("20260511", "placed_at: write a time"),
        ('"-2d", "number": "2"', "used twice"),
    ],
)
def test_a_store_file_that_would_be_misread_is_refused(tmp_path, typed, cause):
    (tmp_path / "store.json").write_text(STORE.replace('"-2d"', typed), encoding="utf-8")
    with pytest.raises(SetupError, match=cause):
        load(tmp_path)
