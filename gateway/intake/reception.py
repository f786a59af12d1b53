"""Finds each incoming message's conversation, decides what it proves, and runs its turn."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import partial

from sqlalchemy import Connection

from agents.desk import Desk
from agents.interpretation.assent import Assent, assent
from agents.interpretation.pitches import is_a_pitch
from agents.replies.voice import Voice
from agents.turn import Message
from channels.base import Channel, Incoming
from gateway import uploads
from gateway.errors import ApiError
from gateway.intake.reader_input import reader_input
from gateway.tenancy.desks import Shared
from memory.access.attempts import Allowance
from memory.chats import attachments, conversations
from memory.chats.attachments import Attachment
from memory.chats.conversation_state import Conversation, Thread
from memory.chats.conversations import Fact
from memory.messaging import arrivals, thread_keys
from memory.messaging.arrivals import Arrival
from memory.messaging.kept_messages import Kept
from memory.messaging.thread_keys import ThreadMatch
from orchestration.correspondence.answering import leave
from orchestration.correspondence.sending import send_note
from orchestration.runner import Runner, opened
from orchestration.staff import note_reply_elsewhere
from security.input_guard import screen
from security.signing import sign

_HOURS_OF_REPLIES_A_DAY = 3
_LIVE_CHAT_PACE = 6  # times as many replies as letters get
_MOST_ANSWERED_IDS = 50
_LONGEST_SUBJECT, _LONGEST_NAME = 200, 20
_BASE64_LINES = re.compile(r"(?:^[A-Za-z0-9+/]{60,}={0,2}$\n?)+(?:^[A-Za-z0-9+/]+={0,2}$)?", re.MULTILINE)


@dataclass(frozen=True)
class Reception:
    """For one stored delivery. Whatever is done about a message is committed with the mark that it was seen."""

    shared: Shared
    runner: Runner
    desk: Desk
    channel: Channel
    arrival: Arrival

    async def take(self, messages: Sequence[Incoming]) -> None:
        database = self.desk.database
        answered = max((place for place, message in enumerate(messages) if message.from_staff), default=-1)
        for place, message in enumerate(messages):
            if await database.read(arrivals.is_seen, self._digest(message)):
                continue
            if place < answered:
                await database.write(arrivals.mark_seen, self._digest(message))
                continue
            async with opened(self.desk, await database.read(self._conversation_of, message)) as conversation:
                await self._act_on(conversation, message)
            self.desk.mail.hurry()

    async def _act_on(self, conversation: Conversation, message: Incoming) -> None:
        database, voice = self.desk.database, Voice(self.desk.tenant)
        thread = conversation.thread = self._thread(conversation.thread, message)
        if message.from_staff:
            if message.leave and not conversation.stored:
                return
            text = await self._storable_text(message)
            await database.write(self._fall_silent, conversation, message, text)
            return
        if not message.opened:
            thread.drafted = False
        elif conversation.with_staff or not thread.drafted:
            message = replace(message, leave=message.opened, automated=True)
        reason = await self._reason_to_leave(conversation, thread, message)
        compute = partial(self.desk.processor.run, message.text)
        gist = Message("") if reason else await compute(partial(reader_input, message, thread, not conversation.stored))
        if not (reason or conversation.stored) and thread.letters:
            pitches = await compute(partial(is_a_pitch, gist.text, self.shared.encoder, self.desk.tenant))
            reason = voice("kept_off_topic") if pitches else None
        files = [] if reason else await self._files(conversation, message)
        if reason or not (gist.text or files):
            await self._leave(conversation, thread, message, reason or voice("kept_empty"))
            return

        def record(connection: Connection) -> None:
            self._mark(connection, conversation, message)
            for allowance in self._allowances(thread):
                allowance.spend(connection, [self._payer(conversation, message)], datetime.now(UTC))
            for file in files:
                attachments.add(connection, *file)

        event = replace(
            gist,
            attachments=[attachment for attachment, _ in files],
            early=await database.read(self._is_early, conversation, message, gist.text),
            facts=_address(conversation, thread),
            client=self._payer(conversation, message),
        )
        await self.runner.run(self.desk, conversation, event, also=record)

    async def _storable_text(self, message: Incoming) -> str:
        text = message.text[: self.channel.capabilities.longest_message]
        return await self.desk.processor.run(text, partial(storable, text))

    def _digest(self, message: Incoming) -> str:
        """A mail's id is its writer's to choose, so by itself it could be used to silence another's."""
        whose = message.thread or (message.sender, message.text)
        named = repr((self.arrival.tenant, self.arrival.channel, whose, message.id))
        return sign(self.desk.secret, named)[:20].hex()

    def _find(self, connection: Connection, key: str) -> ThreadMatch | None:
        return thread_keys.find(connection, self.arrival.tenant, self.arrival.channel, key)

    def _conversation_of(self, connection: Connection, message: Incoming) -> str | None:
        """Mail joins one only by presenting an id that we sent to that same address."""
        for key in [message.thread] if message.thread else message.answers[:_MOST_ANSWERED_IDS]:
            found = self._find(connection, key)
            earlier = conversations.load(connection, self.arrival.tenant, found.conversation_id) if found else None
            if earlier and earlier.thread and (message.thread or earlier.thread.address == message.sender):
                return earlier.id
        return None

    def _thread(self, earlier: Thread | None, message: Incoming) -> Thread:
        """Whom a thread is private to is settled by its first message."""
        public_url, can = self.shared.settings.public_url, self.channel.capabilities
        rehearsal = self.arrival.origin if self.desk.tenant.tools.mode == "mock" else None
        thread = earlier or Thread(
            channel=self.arrival.channel,
            ticket=message.thread,
            address=message.sender if message.private else None,
            name=_first_name(message.name),
            subject=" ".join(storable(message.subject[:_LONGEST_SUBJECT]).split()),
            letters=can.letters or message.private,
            notes=can.notes,
            proposal_lifetime=can.proposal_lifetime,
        )
        origin = str(public_url) if public_url else rehearsal or thread.origin
        latest = {"last_message": message.id, "context": {**message.context}, "live": message.live, "origin": origin}
        return thread.model_copy(update=latest)

    async def _reason_to_leave(self, conversation: Conversation, thread: Thread, message: Incoming) -> str | None:
        voice, most = Voice(self.desk.tenant), self.channel.capabilities.longest_message
        if message.leave:
            return message.leave
        if len(message.text) > most:
            return voice("kept_too_long", most=f"{most:,}")
        if thread.address and message.sender != thread.address:
            return voice("kept_other_sender")
        payer, now = [self._payer(conversation, message)], datetime.now(UTC)
        for allowance in self._allowances(thread):
            if not await self.desk.database.read(allowance.remains, payer, now):
                return voice("kept_capped")
        return None

    def _allowances(self, thread: Thread) -> list[Allowance]:
        hourly = self.channel.settings.replies_per_hour * (1 if thread.letters else _LIVE_CHAT_PACE)
        return [
            Allowance("hourly replies", hourly, timedelta(hours=1)),
            Allowance("daily replies", hourly * _HOURS_OF_REPLIES_A_DAY, timedelta(days=1)),
        ]

    def _payer(self, conversation: Conversation, message: Incoming) -> str:
        """Answers to our own mail are counted apart, so that a forger cannot use up a shopper's."""
        sender = message.sender if message.private else message.thread
        return f"{self.desk.secret}:{self.arrival.tenant}:{self.arrival.channel}:{sender}:{conversation.stored}"

    def _is_early(self, connection: Connection, conversation: Conversation, message: Incoming, text: str) -> bool:
        """A message that does not show that the open proposal was received dates from before it, and cannot confirm."""
        proposal, thread = conversation.proposal, conversation.thread
        if not (proposal and thread and conversation.asked_at) or assent(text) is Assent.NO:
            return self.arrival.id <= conversation.asked_after_arrival
        offer = ThreadMatch(conversation.id, proposal.id)
        if thread.ticket is None:
            return self._find(connection, message.answers[0]) != offer
        return not (thread.is_chat and not message.crossed and thread_keys.was_sent(connection, offer, self.arrival))

    async def _files(self, conversation: Conversation, message: Incoming) -> list[tuple[Attachment, bytes]]:
        """Those that are photos or PDFs, while there is room."""
        database, files = self.desk.database, list[tuple[Attachment, bytes]]()
        sender = self._payer(conversation, message)
        held = await database.read(attachments.of_conversation, conversation.id) if message.files else []
        for content in message.files[: max(0, uploads.MAX_PER_CONVERSATION - len(held))]:
            with suppress(ApiError):
                attachment, kept = await self.shared.decoding.run(uploads.inspect, content, conversation.id)
                await database.write(uploads.charge, conversation, kept, self.shared.settings, sender)
                files.append((attachment, kept))
        return files

    async def _leave(self, conversation: Conversation, thread: Thread, message: Incoming, reason: str) -> None:
        kept = Kept(
            self.arrival.tenant,
            self.arrival.channel,
            reason,
            await self._storable_text(message),
            thread.subject,
            message.sender,
            message.automated,
            conversation.id if conversation.stored else None,
            None if thread.ticket else self.arrival.payload,
        )

        def transact(connection: Connection) -> None:
            arrivals.mark_seen(connection, self._digest(message))
            if thread.notes and conversation.with_staff == "held":
                send_note(connection, self.desk, conversation.id, thread, "")
            else:
                leave(connection, self.desk, thread, kept)

        await self.desk.database.write(transact)

    def _fall_silent(self, connection: Connection, conversation: Conversation, message: Incoming, text: str) -> None:
        self._mark(connection, conversation, message)
        note_reply_elsewhere(connection, conversation, self.arrival.channel, text)

    def _mark(self, connection: Connection, conversation: Conversation, message: Incoming) -> None:
        arrivals.mark_seen(connection, self._digest(message))
        if message.thread and not conversation.stored:
            found = ThreadMatch(conversation.id, None)
            thread_keys.add(connection, self.arrival.tenant, self.arrival.channel, message.thread, found)
        thread = conversation.thread
        if thread and not thread.address and message.sender and message.sender != thread.stated:
            thread.stated = message.sender
            stated = Fact("stated email", message.sender, "the helpdesk's word, unproven", "gateway")
            conversations.add_fact(connection, conversation.id, stated)  # so that an export or an erasure finds it


def storable(text: str) -> str:
    """Without card numbers, secrets, encoded parts that could hide one, or characters that a database refuses."""
    return _BASE64_LINES.sub("[encoded part removed]\n", screen(text).text)


def _address(conversation: Conversation, thread: Thread) -> list[Fact]:
    if conversation.identity.addressed or not thread.address:
        return []
    conversation.identity.customer, conversation.identity.addressed = thread.address, True
    return [Fact("email", thread.address, "sender's address, unproven; replies go there alone", "gateway")]


def _first_name(name: str | None) -> str | None:
    """Anyone can choose it, so only one plain word is repeated to the address's owner."""
    family, _, given = (name or "").partition(",")
    first = next(iter((given or family).split()), "")
    return first if first.istitle() and first.replace("-", "").isalpha() and len(first) <= _LONGEST_NAME else None
