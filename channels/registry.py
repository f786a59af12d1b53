"""The helpdesks that a tenant can use."""

from collections.abc import Callable, Mapping
from typing import Any

from channels.base import Helpdesk
from channels.helpdesks.chatwoot import Chatwoot
from channels.helpdesks.gorgias import Gorgias
from channels.helpdesks.zendesk import Zendesk

HELPDESKS: Mapping[str, Callable[[Any], Helpdesk]] = {"chatwoot": Chatwoot, "gorgias": Gorgias, "zendesk": Zendesk}
"""By their key under `channels:`. Each is given its own section."""
