"""What a Shopify storefront shows to any visitor: its name, its policies, its help pages and its products."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar
from urllib.parse import urlsplit

import httpx
from pydantic import BaseModel, ValidationError

from config.base import SetupError
from config.settings import Settings
from config.tables import Row
from rag.ingestion.fetching import Fetcher, fetching
from rag.readers.blocks import UnreadableDocument
from tools.mock.shopify_export_products import read_products
from tools.mock.store_file import ProductEntry

Model = TypeVar("Model", bound=BaseModel)

_POLICIES = (
    "refund-policy", "shipping-policy", "terms-of-service", "privacy-policy", "subscription-policy",
    "contact-information",
)  # fmt: skip
_HELPFUL = re.compile(
    r"\b(?:faq|frequently|question|help|support|ship|deliver|return|refund|exchange|cancel|warrant|guarantee|siz"
    r"|fit\b|care\b|contact|about|pay|order|terms|polic|subscri|gift|repair|how)"
)
_PAGE_SIZE = 250
_MOST_PRODUCTS = 10_000
_MOST_HELP_PAGES = 50


class Profile(BaseModel):
    name: str | None = None
    currency: str | None = None
    country: str | None = None


class _Variant(BaseModel):
    sku: str | None = None
    price: str
    available: bool = True
    option1: str | None = None
    option2: str | None = None
    option3: str | None = None


class _Option(BaseModel):
    name: str


class _Image(BaseModel):
    src: str


class _Product(BaseModel):
    handle: str
    title: str
    body_html: str | None = None
    vendor: str | None = None
    product_type: str | None = None
    tags: list[str] = []
    options: list[_Option] = []
    images: list[_Image] = []
    variants: list[_Variant]


class _ProductPage(BaseModel):
    products: list[_Product]


@dataclass(frozen=True)
class Storefront:
    origin: str
    profile: Profile
    pages: list[str]
    """A policy that the shop has not written is among them, and will not be found."""
    listed: list[_Product]
    notes: list[str]

    def products(self, currency: str) -> list[ProductEntry]:
        rows = [row for product in self.listed for row in _as_exported(product)]
        try:
            entries = list(read_products(rows, currency, set()))
        except ValueError as error:
            raise SetupError(f"{self.origin}/products.json: {error}") from None
        return [entry.model_copy(update={"url": f"{self.origin}/products/{entry.id}"}) for entry in entries]


def read_storefront(address: str, settings: Settings) -> Storefront:
    origin, notes = _origin(address), []
    with fetching(settings.max_document_bytes, settings.fetch_timeout_seconds) as fetcher:
        listed = _products(fetcher, origin)
        try:
            profile = _json(fetcher, f"{origin}/meta.json", Profile)
        except UnreadableDocument as error:
            profile = Profile()
            notes.append(f"The shop's name and currency were not read from /meta.json: {error}.")
        try:
            pages = _own_pages(fetcher, origin)
        except UnreadableDocument as error:
            pages = []
            notes.append(f"No help pages were taken from /sitemap.xml: {error}.")
    helpful = [url for url in pages if _HELPFUL.search(urlsplit(url).path)][:_MOST_HELP_PAGES]
    if left_out := len(pages) - len(helpful):
        notes.append(f"Other pages in the sitemap, left out: {left_out}. Add any that help under knowledge.urls.")
    if len(listed) >= _MOST_PRODUCTS:
        notes.append(f"Only the first {_MOST_PRODUCTS} products were taken. A live tenant reads them all from Shopify.")
    return Storefront(origin, profile, [*(f"{origin}/policies/{name}" for name in _POLICIES), *helpful], listed, notes)


def _origin(address: str) -> str:
    try:
        url = httpx.URL(address.strip() if "://" in address else f"https://{address.strip()}")
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise SetupError("--url: give the shop's address, such as https://shop.example.")
    return f"{url.scheme}://{url.netloc.decode()}"


def _products(fetcher: Fetcher, origin: str) -> list[_Product]:
    """Read first, since a shop behind a password answers every address with its password page."""
    products: list[_Product] = []
    for page in range(1, _MOST_PRODUCTS // _PAGE_SIZE + 1):
        try:
            listing = _json(fetcher, f"{origin}/products.json?limit={_PAGE_SIZE}&page={page}", _ProductPage)
        except UnreadableDocument as error:
            raise SetupError(
                f"{origin}/products.json: {error}.\n--url needs a Shopify storefront with no password. For any other "
                "site, use --documents, or list its pages under knowledge.urls in tenant.yaml."
            ) from None
        products += listing.products
        if len(listing.products) < _PAGE_SIZE:
            break
    return list({product.handle: product for product in products}.values())


def _own_pages(fetcher: Fetcher, origin: str) -> list[str]:
    """The other sitemaps hold products, collections, blogs and translations."""
    return fetcher.sitemap_pages(f"{origin}/sitemap.xml", lambda url: urlsplit(url).path.startswith("/sitemap_pages"))


def _json(fetcher: Fetcher, url: str, schema: type[Model]) -> Model:
    try:
        return schema.model_validate_json(fetcher.download(url)[1])
    except ValidationError:
        raise UnreadableDocument("it is not what Shopify serves there") from None


def _as_exported(product: _Product) -> Iterator[Row]:
    """Its rows in a product export, whose reader knows how Shopify writes options, SKUs and descriptions."""
    shared = {
        "handle": product.handle,
        "title": product.title,
        "description": product.body_html,
        "vendor": product.vendor,
        "type": product.product_type,
        "tags": ",".join(product.tags),
        "image": next((image.src for image in product.images), None),
        **{f"option{place} name": option.name for place, option in enumerate(product.options, 1)},
    }
    for number, variant in enumerate(product.variants, 1):
        values = variant.option1, variant.option2, variant.option3
        own = {"sku": variant.sku, "price": variant.price, "inventory quantity": str(int(variant.available))}
        cells = shared | own | {f"option{place} value": value for place, value in enumerate(values, 1)}
        yield Row(number, {column: value for column, value in cells.items() if value})
