"""Each of a brand's lessons as a case in its gate: its question must still get what was taught."""

import asyncio
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from agents.reply import Reply
from config.base import SetupError
from config.settings import Settings
from config.tenant import Tenant
from evaluation.gate.check import Check, all_must_pass
from evaluation.harness.client import Client
from evaluation.harness.result import Result
from evaluation.harness.runner import Runner
from evaluation.harness.scenario import Say, Scenario
from evaluation.harness.shops import copy_shop
from gateway.commands.database import stored_database
from gateway.storage import open_database
from gateway.teaching.teacher import follows, why_not
from memory.engine.sqlite import FILE_NAME
from memory.teaching import lessons

_NAME, _NAME_LENGTH = "lessons", 100


async def lesson_checks(
    tenant: Tenant, settings: Settings, runner: Runner, copy_into: Callable[[Path], None]
) -> AsyncIterator[Check]:
    """None if nothing has been taught. All the lessons are played on one copy, since they compete with each other."""
    if not (settings.database_url or (settings.deskhand_home / FILE_NAME).exists()):
        return
    try:
        async with stored_database(settings) as stored:
            taught = await stored.read(lessons.of_tenant, tenant.id)
    except SetupError as error:
        yield Check(_NAME, str(error), skipped=True)
        return
    if not taught:
        return
    results = [Result(_case(lesson)) for lesson in taught]
    with TemporaryDirectory(prefix="gate-", dir=settings.home()) as folder:
        scratch, served = Path(folder), Path(folder, "served")
        await asyncio.to_thread(served.mkdir)
        await asyncio.to_thread(copy_into, served)
        await asyncio.to_thread(copy_shop, served, results[0].scenario, scratch / "tenants" / tenant.id, runner.backend)
        async with open_database(Settings.model_construct(deskhand_home=scratch / "home")) as database:
            for lesson in taught:
                await database.write(lessons.put, lesson)
        async with runner.serving(scratch) as http:
            for lesson, result in zip(taught, results, strict=True):
                reply = Reply.model_validate(dict(await Client(http, tenant.id).chat(message=lesson.question)))
                result.problems += [] if follows(lesson, reply) else [why_not(tenant, lesson, reply)]
    yield all_must_pass(_NAME, results)


def _case(lesson: lessons.Lesson) -> Scenario:
    name = " ".join(lesson.question.split())[:_NAME_LENGTH]
    return Scenario.model_construct(name=name, shop=lesson.tenant, chat=[Say.model_construct(say=lesson.question)])
