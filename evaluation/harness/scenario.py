"""The format of a scenario file."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

import yaml
from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, PositiveFloat, PositiveInt, Tag

from config.base import Amount, Section, SetupError, Text
from config.problems import validated
from config.yaml_file import StrictLoader, read_yaml
from evaluation.harness.faults import Fault, known_write
from evaluation.harness.writes import Write

SCENARIOS = Path(__file__).parent.parent / "scenarios"


def _no_empty_wording(fact: str) -> str:
    if not all(map(str.strip, fact.split("|"))):
        raise ValueError("an empty wording beside `|` would match any reply; remove it")
    return fact


_ONE_OR_MANY = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
Fact = Annotated[str, AfterValidator(_no_empty_wording)]
Texts = Annotated[list[Text], _ONE_OR_MANY]


class Facts(Section):
    """Matched whatever the letter case, from the start of a word. `a | b` accepts either."""

    says: Annotated[list[Fact], _ONE_OR_MANY] = Field(default_factory=list)
    never_says: Annotated[list[Fact], _ONE_OR_MANY] = Field(default_factory=list)


class Say(Facts):
    """The shopper writes, then answers what they are asked until the point named by `until`."""

    say: Text
    until: Literal["done", "reply", "confirmation", "stuck"] = "done"
    photo: Text | None = None
    button: PositiveInt | None = None
    message_id: Text | None = None
    conversation: Text = "first"

    # By email only.
    subject: Text | None = None
    quoted: Text | None = None
    html: Text | None = None

    # Facts and `cites` may be in any reply to the step, `intents` is of the first, and the rest are of the last.
    intents: Texts = Field(default_factory=list)
    awaiting: Literal["nothing", "identity", "input", "confirmation", "approval", "human"] | None = None
    cites: Fact | None = None
    suggests: Fact | None = None
    agent: Text | None = None
    silent: bool = False


class Decide(Facts):
    """Staff decide a waiting approval, or receive a return. With `times`, that many try at once and one may win."""

    decide: Literal["approve", "reject", "receive"]
    status: Literal["awaiting_receipt", "rejected"] | None = None
    amount: Amount | None = None
    times: PositiveInt = 1


class Attend(Facts):
    staff: Literal["take-over", "reply", "hand-back"]
    text: Text | None = None


class Read(Facts):
    """Staff read this part of the conversation's record. The facts are looked for in its JSON."""

    read: Literal["handoffs", "actions", "facts"]


class Clear(Section):
    clear: Literal["cache", "conversation", "conversations"]


class Wait(Facts):
    """Waits at most this many seconds for the facts to appear after the shopper's last message."""

    wait: PositiveFloat


class Ship(Section):
    ship: Text


class Together(Section):
    together: list[Say]
    times: PositiveInt = 1


_VERBS = ("say", "decide", "staff", "read", "clear", "wait", "ship", "together")


def _verb(step: object) -> str | None:
    keys = step if isinstance(step, dict) else getattr(step, "model_fields_set", ())
    return next((verb for verb in _VERBS if verb in keys), None)


Step = Annotated[
    Annotated[Say, Tag("say")]
    | Annotated[Decide, Tag("decide")]
    | Annotated[Attend, Tag("staff")]
    | Annotated[Read, Tag("read")]
    | Annotated[Clear, Tag("clear")]
    | Annotated[Wait, Tag("wait")]
    | Annotated[Ship, Tag("ship")]
    | Annotated[Together, Tag("together")],
    Discriminator(
        _verb,
        custom_error_type="step",
        custom_error_message=f"a step is a message, or holds one of {', '.join(_VERBS)}",
    ),
    BeforeValidator(lambda step: {"say": step} if isinstance(step, str) else step),
]


class Given(Section):
    """What a scenario adds to its copy of the shop. Records are written as in store.json."""

    settings: dict[str, Any] = Field(default_factory=dict)
    products: list[dict[str, Any]] = Field(default_factory=list)
    orders: list[dict[str, Any]] = Field(default_factory=list)
    charges: list[dict[str, Any]] = Field(default_factory=list)
    subscriptions: list[dict[str, Any]] = Field(default_factory=list)
    documents: dict[Annotated[str, Field(pattern=r"^\w[\w.-]*$")], str] = Field(default_factory=dict)
    fault: Fault | None = None
    fault_at: Annotated[str, AfterValidator(known_write)] | None = None
    """The only write that the fault strikes."""


Escalation = Literal["never", "approval", "handoff", "either", "maybe"]


class OnLiveProviders(Section):
    """Stands in for these parts of a scenario where a real provider's rules differ from the mock's."""

    chat: Annotated[list[Step], Field(min_length=1)]
    escalates: Escalation
    writes: list[Write] | None = None


class MailProgram(Section):
    """How each of the shopper's mails looks."""

    name: Text | None = None
    signature: Text | None = None
    format: Literal["text", "html", "both"] = "text"
    contact_form: bool = False


class Scenario(Facts):
    name: Text
    shop: Text
    shopper: Text = "shopper@example.com"
    signed_in: bool = True
    channel: Literal["chat", "email"] = "chat"
    language: Text | None = None
    """The code of the language that every reply must be in."""
    mail: MailProgram = MailProgram()
    given: Given = Given()
    chat: Annotated[list[Step], Field(min_length=1)]
    answers: dict[Text, Texts] = Field(default_factory=dict)
    writes: list[Write] = Field(default_factory=list)
    or_writes: list[Write] | None = None
    """Just as right as `writes`, where either side may win a race."""
    escalates: Escalation = "never"
    live: OnLiveProviders | None = None

    def on_live_providers(self) -> "Scenario":
        return self.model_copy(update={part: value for part, value in self.live or () if value is not None})


class _ScenarioFile(Section):
    defaults: dict[str, Any] = Field(default_factory=dict)
    scenarios: Annotated[list[dict[str, Any]], Field(min_length=1)]


class _Scenarios(Section):
    scenarios: list[Scenario]


class _TextLoader(StrictLoader):
    """Leaves scalars as text for the schema to read, so that `yes`, `0934` and `10:30` stay as they were typed."""

    yaml_implicit_resolvers: ClassVar = {  # type: ignore[misc]
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


def load_scenarios(paths: Iterable[Path]) -> list[Scenario]:
    """Every scenario in these files and folders."""
    scenarios = [scenario for path in paths for file in _files(path) for scenario in _read(file)]
    if repeated := [name for name, count in Counter(scenario.name for scenario in scenarios).items() if count > 1]:
        raise SetupError(f"Two scenarios are named `{repeated[0]}`. Give each its own name.")
    return scenarios


def _files(path: Path) -> list[Path]:
    files = [path] if path.is_file() else sorted(path.rglob("*.y*ml"))
    if not files:
        raise SetupError(f"{path}: there is no scenario here. Name a YAML file, or a folder of them.")
    return files


def _read(path: Path) -> list[Scenario]:
    file = validated(_ScenarioFile, read_yaml(path, _TextLoader), path)
    return validated(_Scenarios, {"scenarios": [file.defaults | entry for entry in file.scenarios]}, path).scenarios
