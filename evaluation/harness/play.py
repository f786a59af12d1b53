"""Takes one scenario's steps in order, as its shopper, its staff and its warehouse."""

import asyncio
import json
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from http import HTTPStatus
from itertools import takewhile

from evaluation.harness.client import Client, Derailed, ErrorReply, body_of
from evaluation.harness.result import Result
from evaluation.harness.scenario import Attend, Clear, Decide, Facts, Read, Say, Scenario, Ship, Step, Together, Wait
from evaluation.harness.shopper import Shopper
from evaluation.harness.transcript import Line, other_languages, unmet, unmet_facts

Warehouse = Callable[[str], Awaitable[None]]
"""Ships the order with this number."""

_POLL_SECONDS = 0.1


class Play:
    def __init__(self, scenario: Scenario, client: Client, shopper: Shopper, warehouse: Warehouse) -> None:
        self._scenario = scenario
        self._client = client
        self._warehouse = warehouse
        self._shopper = shopper
        self._result = Result(scenario)
        self._escalations: set[str] = set()

    async def run(self) -> Result:
        """Checks what was said. `check_escalation` and the writes are the caller's, since they need more access."""
        result = self._result
        try:
            for step in self._scenario.chat:
                await self._take(step)
        except* Derailed as derailments:
            result.problems += dict.fromkeys(map(str, derailments.exceptions))
            result.error_reply = next((str(e) for e in derailments.exceptions if isinstance(e, ErrorReply)), None)
        result.problems += unmet_facts(self._scenario, result.transcript)
        strays = other_languages(self._scenario.language, result.transcript)
        result.problems += [f"answered in {code}, not {self._scenario.language}" for code in strays]
        result.seconds = (datetime.now(UTC) - result.started).total_seconds()
        return result

    async def check_escalation(self) -> None:
        for kind, route in ("approval", "approvals"), ("handoff", "handoffs"):
            if await self._client.staff_list(route):
                self._escalations.add(kind)
        expected, found = self._scenario.escalates, " and ".join(sorted(self._escalations))
        self._result.with_staff = bool(found)
        self._result.needless_handoff = bool(found) and expected == "never"
        if expected != "maybe" and (found or "never") != expected and not (found and expected == "either"):
            self._result.problems.append(f"escalates: expected {expected}, found {found or 'nothing'}")

    async def _take(self, step: Step) -> None:
        match step:
            case Say():
                await self._say(step)
            case Together():
                outcomes = await asyncio.gather(*map(self._say, step.together * step.times), return_exceptions=True)
                if failures := [outcome for outcome in outcomes if isinstance(outcome, Exception)]:
                    raise ExceptionGroup("messages sent together", failures)
            case Decide():
                await self._decide(step)
            case Attend():
                await self._attend(step)
            case Read():
                await self._read(step)
            case Wait():
                await self._wait(step)
            case Clear():
                one = step.clear == "conversation"
                await self._client.staff_delete(f"conversations/{self._session_id}" if one else step.clear)
                self._note(f"staff clear the {step.clear}")
            case Ship():
                await self._warehouse(step.ship)
                self._note(f"{step.ship} ships")

    async def _say(self, step: Say) -> None:
        lines: list[Line] = []
        try:
            await self._shopper.take(step, lines)
        finally:
            self._result.transcript += lines
        self._result.problems += unmet(step, lines)

    async def _decide(self, step: Decide) -> None:
        status = step.status or ("awaiting_receipt" if step.decide == "receive" else "waiting")
        if not (approvals := await self._client.staff_list("approvals", status=status)):
            raise Derailed(f"there was nothing for staff to {step.decide}")
        if step.decide != "receive":
            self._escalations.add("approval")
        route = f"approvals/{approvals[0]['id']}/{'reject' if step.decide == 'reject' else 'approve'}"
        body = None if step.amount is None else {"amount": str(step.amount)}
        async with self._listening(step, approvals[0]["session_id"]):
            responses = await asyncio.gather(*(self._client.staff_post(route, body) for _ in range(step.times)))
            states = [body_of(each)["status"] for each in responses if each.status_code != HTTPStatus.CONFLICT]
            self._note(f"staff {step.decide}: {', '.join(states)}")
        if len(states) != 1:
            raise Derailed(f"{len(states)} of {step.times} staff decisions were accepted, not one")

    async def _attend(self, step: Attend) -> None:
        body = {"text": step.text} if step.text else None
        self._escalations.add("handoff")
        async with self._listening(step, self._session_id):
            body_of(await self._client.staff_post(f"conversations/{self._session_id}/{step.staff}", body))
            self._note(f"staff {step.staff}")

    async def _read(self, step: Read) -> None:
        record = json.dumps((await self._client.record_of(self._session_id))[step.read], ensure_ascii=False)
        self._note(f"staff read the {step.read}: {record}")
        self._result.problems += unmet_facts(step, [Line("staff", record.replace("\\n", " "))])

    async def _wait(self, step: Wait) -> None:
        for _ in range(math.ceil(step.wait / _POLL_SECONDS)):
            newest_first = reversed(await self._history(self._session_id))
            answers = list(takewhile(lambda line: line.role != "shopper", newest_first))[::-1]
            if not (problems := list(unmet_facts(step, answers))):
                break
            await asyncio.sleep(_POLL_SECONDS)
        self._result.transcript += answers[1:]  # the first was the reply
        self._result.problems += problems

    async def _history(self, session_id: str) -> list[Line]:
        return [Line(item["role"], item["text"]) for item in await self._client.history(session_id)]

    @asynccontextmanager
    async def _listening(self, facts: Facts, session_id: str) -> AsyncIterator[None]:
        """Looks for the facts in what the conversation gains meanwhile."""
        heard = len(await self._history(session_id))
        yield
        lines = (await self._history(session_id))[heard:]
        self._result.transcript += lines
        self._result.problems += unmet_facts(facts, lines)

    @property
    def _session_id(self) -> str:
        if not (session_id := self._shopper.conversations["first"].session_id):
            raise Derailed("this step needs a conversation, and the shopper has not written yet")
        return session_id

    def _note(self, event: str) -> None:
        self._result.transcript.append(Line("event", event))
