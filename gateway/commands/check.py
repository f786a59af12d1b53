"""`deskhand check`."""

import asyncio
from datetime import UTC, datetime

from agents.assist.skills import read_skills
from agents.replies.own_texts import unrenderable
from channels.opening import open_channels
from config.base import SetupError
from config.loading import TENANT_FILE, load_tenant, misspelt_settings
from config.mail import LOOPBACK
from config.policy import PolicyException
from config.settings import Settings
from config.tenant import Tenant
from gateway.commands.knowledge import copy_policies, refresh_with_progress
from gateway.commands.suggested_settings import advice, as_yaml, can_be_listed
from gateway.commands.tenant_choice import DEMOS, chosen_folders, quiet_settings
from gateway.startup_message import NO_MAIL
from gateway.tenancy.desks import check_tenant
from gateway.tenancy.knowledge import knowledge_of, problems_in
from llm.chat import ChatModel
from llm.encoder import Encoder
from rag.knowledge import Knowledge
from rag.policy_terms.disagreements import disagreements
from rag.policy_terms.promise_topics import PromiseTopic
from rag.policy_terms.stated_settings import TERMS, stated_settings
from security.identity import MIN_SECRET_BYTES
from tools.mail import mailer_for
from tools.mock.seed import load_seed
from tools.own_tools import check_servers
from tools.providers import ProviderError


def run(tenant_id: str | None) -> int:
    """1 if anything needs mending."""
    settings = quiet_settings()
    encoder, faulty = Encoder(settings.encoder_model), bool(misspelt_settings(settings))
    for folder in chosen_folders(settings, tenant_id):
        try:
            problems = _problems(load_tenant(folder, settings), settings, encoder)
        except SetupError as error:
            problems = str(error).splitlines()
        except OSError as error:
            problems = [str(error)]
        faulty |= _report(folder.name, problems)
    if settings.llm_model:
        faulty |= _report("chat model", asyncio.run(_model_problems(settings)))
    if settings.demo:
        print(DEMOS)
    return int(faulty)


def _report(subject: str, problems: list[str]) -> bool:
    print(f"{subject}: {f'{len(problems)} to mend' if problems else 'ok'}")
    for problem in problems:
        print(f"  - {problem}")
    return bool(problems)


async def _model_problems(settings: Settings) -> list[str]:
    try:
        model = ChatModel(settings)
    except SetupError as error:
        return [str(error)]
    try:
        return await model.check()
    finally:
        await model.close()


def _problems(tenant: Tenant, settings: Settings, encoder: Encoder) -> list[str]:
    check_tenant(tenant)
    read_skills(tenant.folder)
    knowledge = knowledge_of(tenant, settings, encoder)
    problems = unrenderable(tenant)
    problems += asyncio.run(_connections(tenant, settings, knowledge))
    problems += problems_in(refresh_with_progress(knowledge))
    problems += _against_documents(tenant, knowledge)
    if tenant.identity_secret and len(tenant.identity_secret.get_secret_value().encode()) < MIN_SECRET_BYTES:
        problems.append(f"{TENANT_FILE}: identity_secret is under {MIN_SECRET_BYTES} bytes, so no sign-in is accepted")
    if tenant.tools.mode == "mock":
        load_seed(tenant, datetime.now(UTC))
    return problems


def _against_documents(tenant: Tenant, knowledge: Knowledge) -> list[str]:
    problems, notes, differing = [], [], disagreements(knowledge.passages(), tenant)
    for found in differing:
        may_be_warranty = found.topic in (PromiseTopic.EXCHANGE, PromiseTopic.DAMAGE)
        if may_be_warranty and found.second.source == TENANT_FILE:
            notes.append(f"{found}. The return window bounds it; claim_window_days can be shorter.")
        else:
            problems.append(str(found))
    for stated in knowledge.unset_exceptions(tenant):
        if can_be_listed(stated) and _can_refuse(tenant, stated.exception):
            problems.append(advice(stated))
        elif not (stated.is_warranty or any(stated.statement.quote == found.first.quote for found in differing)):
            notes.append(advice(stated))
    for setting in stated_settings(knowledge.passages(), tenant):
        if setting.key in TERMS and getattr(tenant.policy, setting.key) is None:
            notes += [
                f"{statement}, so you may want this under policy:\n      {setting.key}: {as_yaml(value)}"
                for value, statement in setting.values.items()
            ]
    for note in notes:
        print(f"note: {tenant.id}: {note}")
    return problems


def _can_refuse(tenant: Tenant, missing: PolicyException) -> bool:
    """Not if staff decide anyway, for want of a window, or if its season is over."""
    if missing.return_until:
        return tenant.policy.return_window_days is not None and tenant.start_of_today().date() <= missing.return_until
    return any(getattr(tenant.policy, key) is not None for key in missing.sets)


async def _connections(tenant: Tenant, settings: Settings, knowledge: Knowledge) -> list[str]:
    checks = _providers(tenant, settings, knowledge), _mail_server(tenant, settings), check_servers(tenant)
    return [problem for problems in await asyncio.gather(*checks, _channels(tenant, settings)) for problem in problems]


async def _providers(tenant: Tenant, settings: Settings, knowledge: Knowledge) -> list[str]:
    if tenant.tools.mode == "mock":
        return []
    from tools.live import check_connections, connect_live  # mock mode loads no provider's client

    async with connect_live(tenant, settings) as providers:
        return await check_connections(tenant, providers) or await copy_policies(tenant, providers, knowledge)


async def _mail_server(tenant: Tenant, settings: Settings) -> list[str]:
    try:
        if mailer := mailer_for(tenant, settings):
            await mailer.check()
        elif tenant.tools.mode == "live":
            print(f"note: {tenant.id} {NO_MAIL}")
    except (SetupError, ProviderError) as error:
        return [str(error)]
    return []


async def _channels(tenant: Tenant, settings: Settings) -> list[str]:
    problems, is_live, site = [], tenant.tools.mode == "live", settings.public_url
    if is_live and tenant.channels.email and not site:
        print(f"note: {tenant.id}: without PUBLIC_URL, mail holds no confirmation link, and only a reply confirms.")
    if is_live and tenant.channels.configured and site and (site.scheme != "https" or site.host in LOOPBACK):
        print(f"note: {tenant.id}: confirmation links lead to {site}. Set PUBLIC_URL to a public https:// address.")
    try:
        async with open_channels(tenant, settings) as channels:
            for name, channel in channels.by_name.items():
                try:
                    await channel.check()
                except ProviderError as error:
                    problems.append(f"channels.{name}: {error}")
    except SetupError as error:
        return [str(error)]
    return problems
