"""What follows from saying that an item is faulty, whatever remedy is asked for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from pydantic import model_validator

from config.intents import Fault
from config.policy import shares_a_tag
from memory.chats.attachments import shows_something
from tools.actions import final_sale
from tools.actions.base import Case, Denial, Details, Found, Verdict
from tools.actions.line_rules import arrival_of, barred, exceptions_on, is_final_sale, past_claiming, set_for
from tools.actions.orders import OrderWrite, claimable, details_of
from tools.commerce import Order, Units, tally


class Claim(OrderWrite):
    """A write about goods that have been sent. With no `fault`, the shopper has only changed their mind."""

    after_delivery = True

    fault: Fault | None = None
    photos: tuple[str, ...] = ()
    by_staff: bool = False
    """Staff made it themselves, so it needs no photo and meets no window."""

    def evidence(self) -> Sequence[str]:
        return self.photos if self.fault else ()

    def claimable(self, case: Case[Order], units: Units) -> Verdict:
        verdict = claimable(replace(case, faulty=self.fault is not None), units, at_any_time=self.by_staff)
        if isinstance(verdict, Denial):
            return verdict
        return verdict.showing(products=tally({line.title: units[line.id]} for line in case.record.lines_in(units)))

    def returnable(self, case: Case[Order], units: Units) -> Verdict:
        """With the condition that the goods must be in, and how to send them."""
        verdict, lines = self.claimable(case, units), case.record.lines_in(units)
        if isinstance(verdict, Denial):
            return verdict
        conditions = () if self.fault else set_for(case, lines, "return_condition")
        verdict = verdict.showing(
            condition="; ".join(filter(None, conditions)) or None,
            instructions=" ".join(filter(None, set_for(case, lines, "return_instructions"))) or None,
        )
        usual = case.policy.final_sale_tags or ()
        tagged = [line for line in lines if final_sale.likely_tags(line.tags) or shares_a_tag(line.tags, usual)]
        verdict = verdict.under(exceptions_on(case, tagged, "final_sale_tags"))
        verdict = verdict.under(exceptions_on(case, lines, "return_condition", "return_instructions"))
        if final := barred(case, lines, is_final_sale, "final_sale", "final_sale_tags"):
            return verdict.held("final_sale_fault") if self.fault else final
        if None in set_for(case, lines, "final_sale_tags"):
            return verdict.held("tagged_final_sale" if None in set_for(case, tagged, "final_sale_tags") else None)
        return verdict.having_checked("not_final_sale")

    def with_fault(self, case: Case[Order], terms: Verdict) -> Verdict:
        """Adds the rules on photos and on the time to report a fault."""
        if self.fault is None or self.by_staff or isinstance(terms, Denial):
            return terms
        order, lines = case.record, case.record.lines_in(terms.units)
        awaited = [p for p in order.shipments if not p.delivered and p.units.keys() & terms.units.keys()]
        if self.fault is Fault.MISSING and awaited:
            travelling = any(parcel.is_on_its_way(case.asked_at) for parcel in awaited)
            if travelling and not all(order.arrival_of(line.id) is None and arrival_of(case, line) for line in lines):
                return Denial("on_its_way")
            terms = terms.held("no_delivery_date")  # it may be the whole parcel that is missing
        if self.fault in case.policy.photo_required_for:
            if not self.photos:
                return Denial("photo_needed")
            terms = terms.held(None if any(map(shows_something, self.photos)) else "photo_shows_nothing")
        terms = terms.held("photo_seen_before" if case.reserved.photo_seen else None)
        return terms.held("late_claim" if any(past_claiming(case, line) for line in lines) else None)


class KeptClaim(Claim):
    """Nothing comes back, so only staff can grant one without a fault."""

    units: dict[str, int]

    @model_validator(mode="after")
    def _has_a_ground(self) -> Self:
        if self.fault is None and not self.by_staff:
            raise ValueError("a shopper's claim needs a fault")
        return self

    def describe(self, found: Found[Order]) -> Details:
        return details_of(found, self.units, subject=self.fault or "")
