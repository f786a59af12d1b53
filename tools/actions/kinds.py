"""Every kind of write, by name. They are found in this package's modules, so a new one is listed nowhere."""

import inspect
import pkgutil
from importlib import import_module
from typing import Any

from memory.casework.ledger import Action
from tools import actions
from tools.actions.base import Write


def discover() -> dict[str, type[Write[Any]]]:
    names = (module.name for module in pkgutil.iter_modules(actions.__path__, f"{actions.__name__}."))
    classes = (kind for name in names for _, kind in inspect.getmembers(import_module(name), inspect.isclass))
    return {kind.name: kind for kind in classes if issubclass(kind, Write) and "name" in vars(kind)}


WRITES = discover()


def write_of(action: Action) -> Write[Any]:
    return WRITES[action.kind].model_validate(action.arguments)


def personal_arguments(action: Action) -> tuple[str, ...]:
    return WRITES[action.kind].personal
