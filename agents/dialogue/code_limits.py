"""Bounds the codes mailed to an address and the guesses at them, without letting a stranger lock its owner out.

Anyone can use up an address's allowances, but only its owner can read its mail. So when no more may be mailed, a code
already there will do; and when no more may be guessed, each mail's long code, which cannot be guessed, still works.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto

from sqlalchemy import Connection

from memory.access import mailed_codes
from memory.access.attempts import Allowance
from security.identity import CODE_LIFETIME, digest_for_address, is_long_code

CODES_SENT = Allowance("code sent", 5, timedelta(minutes=30))
CODE_GUESSES = Allowance("code guess", 10, timedelta(hours=1))
_FRESH = Allowance("fresh code", 1, CODE_LIFETIME - timedelta(minutes=2))  # there is still time to type it
_USED = Allowance("code used", 1, CODE_LIFETIME)


class Sending(Enum):
    NEW = auto()
    ALREADY_THERE = auto()
    REFUSED = auto()


class Guess(Enum):
    RIGHT = auto()
    WRONG = auto()
    TOO_MANY = auto()


@dataclass(frozen=True)
class CodeLimits:
    secret: str
    address: str
    now: datetime

    def send(self, connection: Connection, conversation_id: str, codes: Sequence[str]) -> Sending:
        """`codes` is empty for an address that gets no mail. It is counted all the same, so that nothing shows."""
        address = [self.address]
        if not CODES_SENT.spend(connection, [conversation_id], self.now):
            return Sending.REFUSED
        if not any(allowance.remains(connection, address, self.now) for allowance in (CODES_SENT, _FRESH)):
            return Sending.ALREADY_THERE
        for allowance in CODES_SENT, _FRESH:
            allowance.record(connection, address, self.now)
        if codes:
            mailed_codes.add(connection, self.address, [*map(self._digest, codes)], self.now + CODE_LIFETIME)
        return Sending.NEW

    def guess(self, connection: Connection, typed: str, *, own: bool, shared: bool) -> Guess:
        """`own`: it is the code that this conversation had sent. `shared`: it was told to use another's."""
        address, digest, long = [self.address], self._digest(typed), is_long_code(typed)
        if not (long or CODE_GUESSES.spend(connection, address, self.now)):
            return Guess.TOO_MANY
        if own:
            right = _USED.remains(connection, [digest], self.now)
        elif right := (long or shared) and mailed_codes.holds(connection, self.address, digest, self.now):
            _USED.record(connection, [digest], self.now)  # the conversation that had it sent knows it too
        if not right:
            return Guess.WRONG
        mailed_codes.void(connection, self.address)
        for allowance in CODE_GUESSES, CODES_SENT:
            allowance.restore(connection, address)
        return Guess.RIGHT

    def _digest(self, code: str) -> str:
        return digest_for_address(self.secret, self.address, code)
