"""A tenant's outgoing mail: what is kept, what is queued, and how a code is sealed while it waits."""

import base64
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta

from cryptography.fernet import Fernet, InvalidToken
from sqlalchemy import Connection

from config.tenant import Tenant
from memory.messaging import outbox
from memory.messaging.outbox import Letter
from security.identity import CODE_LIFETIME
from security.signing import sign
from tools.mail import Mailer


@dataclass(frozen=True)
class OutgoingMail:
    tenant: Tenant
    mailer: Mailer | None
    secret: str
    hurry: Callable[[], None]
    """Has what is queued sent now, instead of on the sender's next round."""
    console_url: str | None

    @property
    def reaches_shoppers(self) -> bool:
        return self.tenant.tools.mode == "mock" or self.mailer is not None

    def to_shopper(
        self, connection: Connection, conversation_id: str, address: str, subject: str, text: str, secret: bool = False
    ) -> None:
        reply_to = self.tenant.brand.support_email
        self.send(connection, Letter(self.tenant.id, conversation_id, address, subject, text, "mail", reply_to), secret)

    def send(self, connection: Connection, letter: Letter, secret: bool = False) -> None:
        """All mail to shoppers goes through here, so that a mock tenant's is only ever kept for staff to read."""
        if self.tenant.tools.mode == "mock":
            outbox.keep(connection, letter)
        elif self.mailer:
            text = self._seal().encrypt(letter.text.encode()).decode() if secret else letter.text
            outbox.queue(connection, replace(letter, text=text, secret=secret))

    def to_staff(self, connection: Connection, letter: Letter, hold: timedelta = timedelta(0)) -> None:
        if letter.channel == "mail" and self.mailer is None:
            outbox.keep(connection, letter)
        else:
            outbox.queue(connection, letter, hold)

    def unsealed(self, letter: Letter) -> Letter | None:
        """None if it holds a code that has expired."""
        if not letter.secret:
            return letter
        try:
            return replace(letter, text=self._seal().decrypt(letter.text, CODE_LIFETIME.seconds).decode())
        except InvalidToken:
            return None

    def _seal(self) -> Fernet:
        """A deleted row lingers in a database's log and backups, so a live code is never written in the clear."""
        return Fernet(base64.urlsafe_b64encode(sign(self.secret, "outbox")))
