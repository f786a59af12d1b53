"""Signs with a secret, and compares secrets without giving them away by timing.

The installation's one secret signs all of these, so a new use needs a form that none of them can take.
A change to a form voids what was signed with it.

    session:<conversation>                      a shopper's session key
    confirm:<tenant>:<action>                   a confirmation link
    outbox                                      the key that seals a queued code
    <conversation>:<email>:<digits>             a one-time code
    <address>:<code>                            the same, as counted for its address
    ('<tenant>', '<channel>', <whose>, '<id>')  a message that has been acted on
"""

import hmac


def sign(secret: str, message: str | bytes) -> bytes:
    return hmac.digest(secret.encode(), message.encode() if isinstance(message, str) else message, "sha256")


def matches(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(), expected.encode())
