"""Works out the address that an order is to go to."""

from agents.findings import Finding, ask
from agents.interpretation.formats.addresses import Parts, address_of, corrected, parts_of
from agents.playbooks.form import Form
from agents.playbooks.which_order import orders_named
from agents.replies.voice import Phrase, WordList


def address(form: Form) -> Finding | None:
    """Parts that complete an unfinished address are added to it. Any others correct the one before them."""
    current = form.order.address
    home = current.country if current else None
    parts: Parts = parts_of(current) if current else {}
    given: Parts = {}
    missing: list[str] = []
    for said in form.task.said:
        if said.review:
            form.address, missing = None, []
        others = [order for order in form.records.orders if order.number != form.order.number]
        like = orders_named(others, [said.address_like] if said.address_like else [])
        later = parts_of(like[0].address) if like and like[0].address else said.address
        if not later:
            continue
        given = {**given, **later} if missing else later
        made = address_of(whole := corrected(parts, given), home, form.language)
        form.address, missing = (None, made) if isinstance(made, list) else (made, [])
        parts = parts if missing else whole
    if form.address:
        return None
    lacking = WordList([Phrase(f"address_{part}") for part in missing]) if missing else None
    return ask("address", Phrase("ask_address", order=form.order.number, parts=lacking), about=" ".join(missing))
