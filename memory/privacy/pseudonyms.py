"""What stands in the ledger for a customer who has been erased."""

import hashlib

NOBODY = "erased"


def pseudonym(tenant: str, email: str) -> str:
    """Kept only while their refunds still count against a limit, so that asking to be erased does not reset it."""
    return f"{NOBODY}:{hashlib.sha256(f'{tenant}:{email}'.encode()).hexdigest()[:32]}"
