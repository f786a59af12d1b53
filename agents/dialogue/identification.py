"""Raises a guest's level: an order number with its email identifies, and a mailed code verifies."""

import asyncio
from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import Connection

from agents.agenda import Command
from agents.dialogue.code_limits import CodeLimits, Guess, Sending
from agents.findings import TO_A_PERSON, Button, Finding, refer
from agents.replies.voice import Period, Phrase
from agents.turn import Turn
from memory.access.attempts import Allowance
from memory.chats.requests import Input, Question, Task
from memory.messaging import outbox
from security.identity import CODE_LIFETIME, VERIFIED_BY_CODE_FOR, is_code, new_code, new_long_code
from tools.commerce import Order, number_key
from tools.retrying import read_with_retries

ORDER_GUESSES = Allowance("order guess", 10, timedelta(minutes=30))

_RESEND: Button = (Phrase("button_new_code"), Task(intent=Command.SEND_CODE))
_NO_NUMBER: Button = (Phrase("button_no_number"), Task(intent=Command.SEND_CODE))


def ask_for(inputs: list[Input], key: str, **facts: object) -> Finding:
    buttons = [_RESEND] if "code" in inputs else [_NO_NUMBER] if "order" in inputs else []
    question = Question(inputs=inputs)
    return Finding([Phrase(key, **facts)], question=question, for_identity=True, buttons=[*buttons, TO_A_PERSON])


def code_is_out(turn: Turn) -> bool:
    identity = turn.conversation.identity
    code = identity.code
    return code is not None and code.email == identity.email and code.tries_left > 0 and turn.now < code.expires_at


def too_many_tries() -> Finding:
    return Finding([Phrase("too_many_tries")], offer_person=True, for_identity=True)


async def check_code(turn: Turn, typed: str) -> Finding | None:
    """None once the shopper is verified."""
    conversation, identity, database = turn.conversation, turn.conversation.identity, turn.desk.database
    code = identity.code
    if code is None or not code_is_out(turn):
        return ask_for(["code"], "code_expired")
    own = is_code(turn.desk.secret, conversation.id, code, typed)
    guess = await database.write(_limits(turn, code.email).guess, typed, own=own, shared=code.shared)
    if guess is Guess.TOO_MANY:
        return ask_for(["code"], "code_use_long")
    if guess is Guess.WRONG:
        code.tries_left -= 1
        return ask_for(["code"], "code_wrong" if code.tries_left else "code_expired")
    code.tries_left = 0
    identity.customer, identity.verified_until = code.email, turn.now + VERIFIED_BY_CODE_FOR
    turn.learn("verified_email", code.email, "one-time code", "planner")
    return None


async def check_guess(turn: Turn, references: Sequence[str], own: Sequence[Order]) -> Finding | None:
    """None if the numbers and the email belong together. A stranger's order and a missing one get the same reply."""
    identity, database = turn.conversation.identity, turn.desk.database
    email = identity.email or ""
    subjects = [_address(turn, email), turn.conversation.id]
    subjects += [f"{turn.tenant.id}:order:{number_key(reference)}" for reference in references]
    if not own:
        if not await database.write(ORDER_GUESSES.spend, subjects, turn.now):
            return await _by_code_instead(turn)
        wanted: list[Input] = ["order"] if identity.customer else ["order", "email"]
        return ask_for(wanted, "guest_order_not_found", bound=bool(identity.customer))
    if not await database.read(ORDER_GUESSES.remains, subjects, turn.now):
        return await _by_code_instead(turn)
    if identity.customer is None:
        identity.customer = email
        turn.learn("identified_email", email, "order number with its email", "planner")
    return None


async def _by_code_instead(turn: Turn) -> Finding:
    """The guesses may have been a stranger's. A code lets the owner in, and says nothing of the order's number."""
    if not turn.desk.can_mail:
        return too_many_tries()
    if code_is_out(turn):
        return ask_for(["code"], "ask_either_code")
    return await send_code(turn, known_customer=False)


async def send_code(turn: Turn, known_customer: bool) -> Finding:
    """The reply is the same whether or not the address has ordered here; only a customer gets mail."""
    conversation, email = turn.conversation, turn.conversation.identity.email or ""
    if not turn.desk.can_mail:
        return refer("cannot_verify", Phrase("cannot_verify"))
    if await turn.desk.database.read(outbox.mail_is_stalled, turn.tenant.id):
        return refer("mail_down", Phrase("cannot_verify"))
    digits, code = new_code(turn.desk.secret, conversation.id, email, turn.now)
    voice, lifetime = turn.voice(), Period(CODE_LIFETIME.seconds // 60, "minute")
    long_code, subject = new_long_code(), voice("code_mail_subject")
    text = f"{voice('code_mail', code=digits, lifetime=lifetime)}\n\n{voice('code_mail_long', code=long_code)}"
    deliver = known_customer or await _is_customer(turn, email)

    def issue(connection: Connection) -> Sending:
        sending = _limits(turn, email).send(connection, conversation.id, [digits, long_code] if deliver else [])
        if sending is Sending.NEW and deliver:
            turn.desk.mail.to_shopper(connection, conversation.id, email, subject, text, secret=True)
        return sending

    if (sending := await turn.desk.database.write(issue)) is Sending.REFUSED:
        return too_many_tries()
    if sending is Sending.ALREADY_THERE:
        conversation.identity.code = code.model_copy(update={"digest": "", "shared": True})
        return ask_for(["code"], "code_already_sent")
    turn.desk.mail.hurry()
    conversation.identity.code = code if deliver else code.model_copy(update={"digest": ""})
    return ask_for(["code"], "code_sent", email=email, certain=known_customer, lifetime=lifetime)


async def _is_customer(turn: Turn, email: str) -> bool:
    store, billing = turn.desk.providers.store, turn.desk.providers.billing
    reads = [read_with_retries(lambda: store.orders_of(email))] if store else []
    payments = [read_with_retries(lambda: billing.charges_of(email))] if billing else []
    plans = [read_with_retries(lambda: billing.subscriptions_of(email))] if billing else []
    return any(await asyncio.gather(*reads, *payments, *plans))


def _limits(turn: Turn, email: str) -> CodeLimits:
    return CodeLimits(turn.desk.secret, _address(turn, email), turn.now)


def _address(turn: Turn, email: str) -> str:
    return f"{turn.tenant.id}:address:{email}"
