"""How well first messages are understood, through `/chat`: `python -m evaluation.messages DATA_FOLDER`."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated
from zlib import crc32

import typer
import yaml
from fastapi.testclient import TestClient

from agents.playbooks.registry import PLAYBOOKS
from config.intents import Intent
from config.loading import TENANT_FILE
from config.settings import Settings, load_settings
from config.tables import Layout, read_csv
from gateway.app import create_app
from observability.logs import configure_logs
from security.masking import mask

_LABELS = yaml.safe_load((Path(__file__).parent / "message_labels.yaml").read_bytes())
_LAYOUT = Layout({"sentence": [], "label": [], "domain": []}, required=["sentence", "label"])
_PLAIN_SHOP, _TOPIC_SHOP = "plain", "sofmattress"
_REQUESTS = PLAYBOOKS.keys() - {Intent.RECALL}
_NO_TOPIC = "NO_NODES_DETECTED"


@dataclass(frozen=True)
class Outcome:
    source: str
    sentence: str
    label: str
    intent: str
    right: bool

    @property
    def unseen(self) -> bool:
        """Only the other half's misses are ever shown, so nothing is mended or tuned on this half."""
        return crc32(self.sentence.encode()) % 2 == 1


@dataclass(frozen=True)
class Measure:
    name: str
    goal: float
    outcomes: Sequence[Outcome]

    @property
    def met(self) -> bool:
        return _accuracy(self.outcomes) >= self.goal


def measure(data: Path, encoder_model: str) -> list[Measure]:
    """Each row is the first message of a new conversation, in a shop with no documents, products or orders."""
    topics = defaultdict(list)
    for sentence, label, _ in _rows(data, "sofmattress_train"):
        topics[label].append(sentence)
    with tempfile.TemporaryDirectory() as scratch:
        tenants = Path(scratch) / "tenants"
        _write_shop(tenants / _PLAIN_SHOP, {})
        _write_shop(tenants / _TOPIC_SHOP, topics)
        settings = Settings.model_construct(
            tenants_dir=tenants, deskhand_home=Path(scratch), encoder_model=encoder_model, rate_limit_per_minute=0
        )
        with TestClient(create_app(settings)) as client:
            return [
                Measure("SOFMattress, as a tenant's topics", 0.74, list(_topic_outcomes(client, data))),
                Measure("Rows that map to our intents", 0.9, list(_intent_outcomes(client, data))),
                Measure("Off-topic rows that start no request", 0.99, list(_off_topic_outcomes(client, data))),
            ]


def _topic_outcomes(client: TestClient, data: Path) -> Iterator[Outcome]:
    for sentence, label, _ in _rows(data, "sofmattress_test"):
        intent = _intents(client, _TOPIC_SHOP, sentence)[0]
        yield Outcome("sofmattress", sentence, label, intent, label == (_NO_TOPIC if intent in set(Intent) else intent))


def _intent_outcomes(client: TestClient, data: Path) -> Iterator[Outcome]:
    for source, meanings in _LABELS["intents"].items():
        for sentence, label, _ in _rows(data, source):
            if label in meanings:
                intent = _intents(client, _PLAIN_SHOP, sentence)[0]
                yield Outcome(source, sentence, label, intent, intent in meanings[label])


def _off_topic_outcomes(client: TestClient, data: Path) -> Iterator[Outcome]:
    for sentence, label, domain in _rows(data, "clinc150"):
        if domain not in _LABELS["on_topic"]["domains"] and label not in _LABELS["on_topic"]["labels"]:
            intents = _intents(client, _PLAIN_SHOP, sentence)
            yield Outcome("clinc150", sentence, label, intents[0], _REQUESTS.isdisjoint(intents))


def _intents(client: TestClient, tenant: str, message: str) -> list[str]:
    """The main intent, then all of them."""
    reply = client.post("/chat", json={"tenant_id": tenant, "message": message}).raise_for_status().json()
    return [reply["intent"], *reply["intents"]]


def _rows(data: Path, name: str) -> list[tuple[str, str, str]]:
    path = data / f"{name}.csv"
    rows = read_csv(path, _LAYOUT) if path.is_file() else None
    if not rows:
        raise typer.BadParameter(f"{path} is missing, or has no rows under the columns `sentence` and `label`")
    return [(row["sentence"], row["label"], row["domain"]) for row in rows]


def _write_shop(folder: Path, topics: dict[str, list[str]]) -> None:
    folder.mkdir(parents=True)
    content = {"brand": {"name": "Shop"}, "topics": {name: {"examples": listed} for name, listed in topics.items()}}
    (folder / TENANT_FILE).write_text(yaml.safe_dump(content), encoding="utf-8")


def _accuracy(outcomes: Sequence[Outcome]) -> float:
    return sum(outcome.right for outcome in outcomes) / max(len(outcomes), 1)


def _summary(outcomes: Sequence[Outcome]) -> str:
    unseen = [outcome for outcome in outcomes if outcome.unseen]
    return f"{_accuracy(outcomes):.1%} of {len(outcomes)}; unseen half {_accuracy(unseen):.1%} of {len(unseen)}"


def main(
    data: Annotated[Path, typer.Argument(help="The folder of the message sets, or the one that holds `messages/`.")],
    misses: Annotated[bool, typer.Option(help="List the misses of the development half.")] = False,
) -> None:
    configure_logs("WARNING", mask)
    folder = data / "messages" if (data / "messages").is_dir() else data
    measures = measure(folder, load_settings().encoder_model)
    for each in measures:
        print(f"{each.name}: {_summary(each.outcomes)} (goal {each.goal:.0%}: {'met' if each.met else 'MISSED'})")
        sources = sorted({outcome.source for outcome in each.outcomes})
        for source in sources if len(sources) > 1 else ():
            print(f"  {source}: {_summary([outcome for outcome in each.outcomes if outcome.source == source])}")
        for outcome in each.outcomes if misses else ():
            if not outcome.right and not outcome.unseen:
                print(f"    {outcome.label} read as {outcome.intent}: {outcome.sentence}")
    raise typer.Exit(0 if all(each.met for each in measures) else 1)


if __name__ == "__main__":
    typer.run(main)
