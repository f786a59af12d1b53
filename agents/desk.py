"""Everything that serves one tenant, built once."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from cachetools import LRUCache, TTLCache

from agents.answering.products.catalogue import Catalogue
from agents.interpretation.goods import Goods
from agents.interpretation.topics import Topics
from agents.lessons.lesson_index import Lessons
from agents.outgoing_mail import OutgoingMail
from agents.reply import Reply
from config.tenant import Tenant
from llm.chat import ChatModel
from llm.encoder import Vectors
from llm.processor import ProcessorShare
from memory.chats.conversations import READ_LIFETIME
from memory.engine.database import Database
from rag.knowledge import Knowledge
from security.grounding import Entails
from tools.action_runner import ActionRunner
from tools.commerce import Product
from tools.providers import Providers

if TYPE_CHECKING:  # a mock tenant never loads a provider's client
    from tools.shopify.store import ShopifyStore


@dataclass(frozen=True)
class CachedAnswer:
    reply: Reply
    question: str | None
    self_contained: bool
    """It was asked after another question and still needed none of it, so it may be served anywhere."""


@dataclass
class Desk:
    tenant: Tenant
    database: Database
    processor: ProcessorShare
    providers: Providers
    action_runner: ActionRunner
    topics: Topics | None
    knowledge: Knowledge
    catalogue: Catalogue
    products: list[Product]
    goods: Goods
    vector_of: Callable[[str], Vectors]
    """Blocking. The meaning of a message."""
    lessons: Lessons
    model: ChatModel
    entails: Entails | None
    has_skills: bool
    secret: str
    """The installation's. `security.signing` lists what it signs."""
    mail: OutgoingMail
    shopify: "ShopifyStore | None"
    """For what only a live shop has: its policies, and who is signed in to it."""
    reads: TTLCache[tuple[Any, ...], Any] = field(default_factory=lambda: TTLCache(2000, READ_LIFETIME.total_seconds()))
    answers: LRUCache[tuple[str, ...], CachedAnswer] = field(default_factory=lambda: LRUCache(1000))

    @property
    def can_mail(self) -> bool:
        return self.mail.reaches_shoppers
