"""What staff release once the goods of a return or an exchange are back."""

from decimal import Decimal

from tools.actions.base import Case, Lowerable, Progress, refund_progress
from tools.actions.credit import BONUS_UNPAID, Creditable
from tools.actions.orders import OrderWrite, left_of
from tools.commerce import Order, Return, rounded, tally
from tools.providers import Providers


class ReturnReceipt(OrderWrite, Creditable, Lowerable):
    counts_as_refund = False
    after_delivery = True
    promised_earlier = True

    return_key: str
    units: dict[str, int]
    promised: Decimal
    """Fixed when the return opened, so that the order in which parcels arrive changes nothing."""

    def is_awaited(self, order: Order) -> bool:
        """False once someone has settled any of it at the provider."""
        parcel = self._parcel(order)
        if parcel is None or parcel.status != "open" or parcel.processed:
            return False
        unrefunded = order.units - tally(refund.units for refund in order.standing_refunds)
        return not parcel.units - unrefunded and all(r.return_id != parcel.id for r in order.standing_refunds)

    def payable(self, case: Case[Order]) -> Decimal:
        currency = case.record.currency
        left = left_of(case.record, self.drawn(self.promised, currency), case.reserved.amount)
        return rounded(self.lowered(self.with_bonus(left, currency)), currency)

    async def call(self, providers: Providers, record: Order, amount: Decimal | None, key: str) -> None:
        parcel = self._parcel(record)
        assert parcel
        unpaid = refund_progress(record, key, parcel.id) is Progress.ABSENT
        price = self.drawn(amount, record.currency) if amount and unpaid else None
        if price or parcel.status == "open":
            await providers.need_store().receive_return(record, parcel.id, price, key, to_credit=self.to_credit)
        await self.add_bonus(providers, record, amount, key, parcel.id)

    def read_back(self, record: Order, amount: Decimal | None, key: str) -> Progress:
        if (parcel := self._parcel(record)) is None:
            return refund_progress(record, key)
        if amount:
            progress = self.paid(record, amount, key, parcel.id)
        else:
            progress = Progress.DONE if parcel.processed else Progress.ABSENT
        begun = progress in (Progress.DONE, Progress.PENDING)
        return Progress.PARTIAL if begun and parcel.status == "open" else progress

    def left_over(self, record: Order, amount: Decimal | None, key: str) -> str | None:
        if (parcel := self._parcel(record)) is None or self.read_back(record, amount, key) is not Progress.PARTIAL:
            return None
        return BONUS_UNPAID if self.paid(record, amount, key, parcel.id) is Progress.PARTIAL else "return_left_open"

    def _parcel(self, order: Order) -> Return | None:
        return next((parcel for parcel in order.returns if parcel.key == self.return_key), None)
