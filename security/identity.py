"""The two proofs of who a shopper is: a storefront's signature, and a one-time code."""

import re
import secrets
from datetime import UTC, datetime, timedelta

from pydantic import BaseModel, Field

from memory.chats.conversation_state import Code
from security.signing import matches, sign

MIN_SECRET_BYTES = 32
LONGEST_SIGNATURE = timedelta(hours=24)
CODE_LIFETIME = timedelta(minutes=10)
CODE_TRIES = 5
VERIFIED_BY_CODE_FOR = timedelta(minutes=30)

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # with no vowel it spells no word; twelve of them are 52 bits
LONG_CODE = re.compile(r"\b{0}[ -]?{0}[ -]?{0}\b".format(f"[{_LETTERS}]{{4}}"), re.IGNORECASE)


class BadIdentity(Exception):
    pass


class SignedIdentity(BaseModel):
    email: str = Field(max_length=254)
    expires: int
    signature: str = Field(max_length=256)

    @classmethod
    def issue(cls, secret: str, tenant_id: str, email: str, expires: int) -> "SignedIdentity":
        return cls(email=email, expires=expires, signature=sign(secret, f"{tenant_id}:{email}:{expires}").hex())

    def check(self, secret: str | None, tenant_id: str, now: datetime) -> tuple[str, datetime]:
        """The customer's email, and until when they are verified."""
        if secret is None or len(secret.encode()) < MIN_SECRET_BYTES:
            raise BadIdentity(f"This shop has no identity_secret of {MIN_SECRET_BYTES} bytes or more.")
        expected = self.issue(secret, tenant_id, self.email, self.expires).signature
        if not matches(self.signature.lower(), expected) or "@" not in self.email:
            raise BadIdentity("The identity's signature is wrong.")
        if not 0 < self.expires - now.timestamp() <= LONGEST_SIGNATURE.total_seconds():
            raise BadIdentity("The identity has expired, or expires more than 24 hours from now.")
        return self.email.strip().lower(), datetime.fromtimestamp(self.expires, UTC)


def new_code(secret: str, conversation_id: str, email: str, now: datetime) -> tuple[str, Code]:
    """The digits to mail, and all that is kept of them."""
    digits = f"{secrets.randbelow(10**6):06d}"
    digest = sign(secret, f"{conversation_id}:{email}:{digits}").hex()
    return digits, Code(email=email, digest=digest, expires_at=now + CODE_LIFETIME, tries_left=CODE_TRIES)


def is_code(secret: str, conversation_id: str, code: Code, digits: str) -> bool:
    return matches(code.digest, sign(secret, f"{conversation_id}:{code.email}:{digits}").hex())


def new_long_code() -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(3))


def is_long_code(typed: str) -> bool:
    return LONG_CODE.fullmatch(typed) is not None


def digest_for_address(secret: str, address: str, code: str) -> str:
    return sign(secret, f"{address}:{''.join(filter(str.isalnum, code.upper()))}").hex()
