"""Turns what a search found into things to say, with their citations, cards and buttons."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from agents.answering.products.answer import MOST_SHOWN, Point, ProductAnswer, Quote
from agents.answering.products.catalogue import Catalogue
from agents.answering.products.listing import Listing
from agents.answering.products.wording import word
from agents.answering.search import PRODUCT, SearchResults
from agents.findings import Button, Finding, tell
from agents.interpretation.acts import SECTION
from agents.replies.voice import Phrase, Voice, WordList
from agents.replies.wording import shown, windows
from agents.reply import Card, Citation
from config.loading import TENANT_FILE
from config.policy import LinePolicy, When, shares_a_tag
from config.tenant import Tenant
from memory.chats.requests import Task
from rag.answers.answering import POSSIBLE, Answer, ScoredPassage, spoken
from tools.actions import final_sale
from tools.commerce import Product

_MOST_SECTIONS, _LABEL_LENGTH = 3, 70


def of_answer(answer: Answer) -> Finding:
    cited = [
        Citation(source=h.source, section=h.section, snippet=h.text, score=h.score, url=h.url) for h in answer.citations
    ]
    return Finding([answer.text], citations=cited, rewordable=True)


def of_topic(tenant: Tenant, name: str, score: float) -> Finding:
    text = tenant.topics[name].answer or ""
    return Finding([text], citations=[Citation(source=TENANT_FILE, section=name, snippet=text, score=score)])


def of_products(found: ProductAnswer) -> Finding:
    cards = [partial(_card, product) for product in found.products]
    quotes, compares = (
        [quote.text for each in found.findings for quote in each.quotes],
        Point.COMPARISON in found.points,
    )
    return Finding(
        [partial(word, found)], citations=found.citations, cards=[*cards], quotes=quotes, rewordable=compares
    )


def of_listing(catalogue: Catalogue, listing: Listing) -> Finding:
    quotes = tuple(Quote(each.text) for passage in listing.passages()[:2] for each in passage.sentences)
    return of_products(
        ProductAnswer((Point.ABOUT,), (replace(listing.finding(), quotes=quotes),), money=catalogue.money)
    )


def as_listed(catalogue: Catalogue, cited: Mapping[str, ScoredPassage]) -> ProductAnswer | None:
    """The listings that the chat model cites. Its first sentence of each is the price and stock."""
    found = []
    for listing in catalogue.of(list(cited))[:MOST_SHOWN]:
        choice = cited[listing.product.id]
        said = zip(choice.passage.sentences[1:], choice.chances[1:], strict=True)
        found.append(replace(listing.finding(), quotes=tuple(Quote(each.text) for each, chance in said if chance)))
    point = Point.ABOUT if any(choice.chances[0] for choice in cited.values()) else Point.FEATURE
    return replace(ProductAnswer.of([point], found), money=catalogue.money) if found else None


def is_exact(found: ProductAnswer, cited: Mapping[str, ScoredPassage]) -> bool:
    """Whether code has the prices, stock or range that the chat model would only be putting into other words."""
    same = cited.keys() == {product.id for product in found.products} and all(c.chances[0] for c in cited.values())
    whole_shop = {Point.RANGE, Point.CHEAPEST, Point.DEAREST}.intersection(found.points)
    return bool(whole_shop) or (same and found.answered and Point.FEATURE not in found.points)


def _policy_for(tenant: Tenant, listing: Listing) -> LinePolicy:
    """For one that is bought today, and sent nowhere that has rules of its own."""
    return tenant.policy.for_line(tenant.start_of_today().date(), listing.product.tags, None)


def if_final_sale(tenant: Tenant, listings: Sequence[Listing]) -> Finding | None:
    tags = [(each, _policy_for(tenant, each).rules.final_sale_tags) for each in listings]
    key, final = "product_final_sale", [each for each, named in tags if shares_a_tag(each.product.tags, named or ())]
    if not final:
        key = "product_tagged_final_sale"
        final = [each for each, named in tags if named is None and final_sale.likely_tags(each.product.tags)]
    finding = _by_rule(key, final, f"Tags: {', '.join(final[0].product.tags)}") if final else None
    return finding and _with_caveat(tenant, finding, "final_sale_tags")


def return_rule(tenant: Tenant, listings: Sequence[Listing]) -> Finding | None:
    rules = [_policy_for(tenant, each).rules for each in listings]
    if not (window := windows(*rules)["return_window"]):
        return None
    finding = _by_rule("product_returnable", listings, f"return_window_days: {rules[0].return_window_days:g}", window)
    return _with_caveat(tenant, finding, "return_window_days", "return_until")


def _with_caveat(tenant: Tenant, finding: Finding, *keys: str) -> Finding:
    """An exception by date or country cannot be settled without an order."""
    unsettled = [each for each in tenant.policy.exceptions if each.when != When(tags=each.when.tags)]
    names = [each.name for each in unsettled if not each.sets.keys().isdisjoint(keys)]
    finding.say += [Phrase("exception_may_apply", names=WordList(names, "or"))] if names else []
    return finding


def _by_rule(key: str, listings: Sequence[Listing], grounds: str, window: object = None) -> Finding:
    finding = tell(key, titles=WordList([shown(each.name) for each in listings[:MOST_SHOWN]]), return_window=window)
    return replace(finding, citations=[Citation(source=TENANT_FILE, section="policy", snippet=grounds, score=1)])


def unanswered(found: SearchResults, question: str, with_sections: bool) -> Finding:
    """Says what is lacking, offers the sections that may help, and records the gap."""
    buttons, seeks = sections(found) if with_sections else [], found.question.kind == "find"
    if found.product:
        finding = tell("no_answer") if found.product.answered else replace(of_products(found.product), rewordable=False)
    else:
        finding = tell("product_not_found" if seeks else "not_sure" if buttons else "no_answer")
    if buttons and (found.product or seeks):
        finding.say.append(Phrase("these_may_help"))
    return replace(finding, buttons=buttons, offer_person=True, gap=question)


def sections(found: SearchResults) -> list[Button]:
    """Each is named by its heading, with its likeliest words if the heading alone would not tell it from another."""
    labels = {f"{PRODUCT}{each.product.id}": each.name for each in (found.subjects or found.nearest)[:2]}
    likely = found.choices[: _MOST_SECTIONS - len(labels)] if found.chance >= POSSIBLE else []
    headings = ["".join(choice.passage.headings[-1:]) for choice in likely]
    for choice, heading in zip(likely, headings, strict=True):
        words = spoken(choice.passage, [choice.passage.sentences[choice.lead]]).removeprefix("- ")
        labels[choice.key] = heading if heading and headings.count(heading) == 1 else words
    short = {key: textwrap.shorten(label, _LABEL_LENGTH, placeholder="…") for key, label in labels.items()}
    return [(Phrase("button_section", title=label), Task(intent=SECTION, detail=key)) for key, label in short.items()]


def _card(product: Product, voice: Voice) -> Card:
    prices = sorted({variant.price for variant in product.variants})
    price = " – ".join(voice.money(amount) for amount in dict.fromkeys(prices[:1] + prices[-1:]))
    return Card(kind="product", title=shown(product.title), subtitle=price, url=product.url, image=product.image)
