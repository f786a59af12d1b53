"""Shopify's product export, under its older or its current column names."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from html import unescape
from itertools import count as numbers

from selectolax.lexbor import LexborHTMLParser

from config.tables import Layout, Row
from tools.mock.shopify_export_cells import TRUE, amount, choice, count, fault, first_of, flag, slug, text
from tools.mock.store_file import ProductEntry, VariantEntry

_OPTIONS = [(f"option{place} name", f"option{place} value") for place in (1, 2, 3)]
_BLOCKS = "p, div, li, br, tr, dt, dd, h1, h2, h3, h4, h5, h6"

PRODUCTS = Layout(
    {
        "handle": ["URL handle"],
        "title": [],
        "description": ["Body (HTML)"],
        "vendor": [],
        "type": ["Product type", "Custom product type"],
        "product category": ["Standardized product type"],
        "tags": [],
        "published": ["Published on online store"],
        "status": [],
        "image": ["Image Src", "Product image URL"],
        "sku": ["Variant SKU"],
        "price": ["Variant Price"],
        "inventory tracker": ["Variant Inventory Tracker"],
        "inventory quantity": ["Variant Inventory Qty"],
        "inventory policy": ["Variant Inventory Policy", "Continue selling when out of stock"],
        **{column: [] for option in _OPTIONS for column in option},
    },
    required=["handle", "title", "price"],
)


def read_products(rows: list[Row], currency: str, taken: set[str]) -> Iterator[ProductEntry]:
    """`taken` holds the SKUs in use, and gains these. A variant with none of its own is given one."""
    groups = defaultdict(list)
    for row in rows:
        if not (handle := row["handle"] or slug(row["title"])):
            raise fault(row, "handle", "give every row its product's handle")
        groups[handle].append(row)
    uses = Counter(text(row, "sku") for row in rows)
    for handle, group in groups.items():
        head = first_of(group, "title")
        if not head["title"]:
            raise fault(head, "title", f"give the product {handle} a title")
        variants = []
        for row in [row for row in group if row["price"] or row["option1 value"] or row["sku"]] or [head]:
            options = _options(head, row)
            own = text(row, "sku") if uses[text(row, "sku")] == 1 else ""
            sku = _unused(own or slug(" ".join((handle, *options.values()))), taken)
            if not row["price"] or (price := amount(row, "price", currency)) < 0:
                raise fault(row, "price", "give each variant a price such as 18.50")
            variants.append(VariantEntry(sku=sku, options=options, price=price, available=_available(row)))
        yield _product(handle, head, first_of(group, "image")["image"], variants)


def _product(handle: str, head: Row, image: str, variants: list[VariantEntry]) -> ProductEntry:
    status = choice(head, "status", ("active", "draft", "archived", "unlisted"))
    hidden = status == "draft" or not flag(head, "published")
    return ProductEntry(
        id=handle,
        title=head["title"],
        description=_plain_text(head["description"]),
        vendor=head["vendor"],
        category=head["type"] or head["product category"].split(">")[-1].strip(),
        tags=[tag.strip() for tag in head["tags"].split(",") if tag.strip()],
        image=image or None,
        status="draft" if hidden and status != "archived" else status,
        variants=variants,
    )


def _options(head: Row, row: Row) -> dict[str, str]:
    named = {head[name] or "Option": text(row, value) for name, value in _OPTIONS}
    return {name: value for name, value in named.items() if value and value.lower() != "default title"}


def _unused(sku: str, taken: set[str]) -> str:
    free = sku if sku not in taken else next(name for place in numbers(2) if (name := f"{sku}-{place}") not in taken)
    taken.add(free)
    return free


def _available(row: Row) -> bool:
    """A shop with several locations exports no quantities, so its variants count as in stock."""
    untracked = "inventory tracker" in row.cells and not row["inventory tracker"]
    policy = row["inventory policy"].lower()
    if untracked or not row["inventory quantity"] or policy == "continue" or (policy and policy in TRUE):
        return True
    return count(row, "inventory quantity") > 0


def _plain_text(html: str) -> str:
    """One line for each paragraph, list item or table row. Pasted descriptions often have entities escaped twice."""
    page = LexborHTMLParser(" ".join(html.split()) if "</" in html else html)
    page.strip_tags(["script", "style"])
    for cell in page.css("td:not(:last-child), th:not(:last-child)"):
        cell.insert_after(" " if cell.text().strip().endswith(":") else ": ")
    for block in page.css(_BLOCKS):
        block.insert_before("\n")
        block.insert_after("\n")
    return "\n".join(" ".join(line.split()) for line in unescape(page.text()).splitlines() if line.strip())
