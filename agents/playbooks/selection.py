"""The lines that a request's statements come to, each statement correcting those before it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from agents.interpretation.matching import LineMatch
from agents.playbooks.form import Form
from memory.chats.requests import Instead, Mention, Statement
from tools.commerce import Line, Order


@dataclass(frozen=True)
class LineRequest:
    """What is asked of one line. A `count` of None is still to be asked; `total` is its quantity after an edit."""

    count: int | None = None
    total: int | None = None
    wishes: tuple[Instead, ...] = ()


@dataclass
class Selection:
    """`doubtful` are lines that the shopper must choose among or confirm. `unknown` goods match no line."""

    chosen: dict[str, LineRequest] = field(default_factory=dict)
    additions: list[Mention] = field(default_factory=list)
    doubtful: list[Line] = field(default_factory=list)
    unknown: bool = False
    kept: set[str] = field(default_factory=set)
    emptied: bool = False
    """They have decided to keep all that was chosen."""
    pending: Mention | None = None
    """A count or a wish that came before the goods that it is about."""


def open_lines(order: Order) -> list[Line]:
    """The goods with the units not yet refunded or sent back, or all of them when none is left."""
    left = order.goods - order.claimed
    lines = [line.model_copy(update={"quantity": left[line.id]}) for line in order.lines if left[line.id]]
    return lines or list(order.lines)


def among(lines: Iterable[Line], others: Iterable[Line]) -> list[Line]:
    ids = {other.id for other in others}
    return [line for line in lines if line.id in ids]


def without(lines: Iterable[Line], others: Iterable[Line]) -> list[Line]:
    ids = {other.id for other in others}
    return [line for line in lines if line.id not in ids]


def select(form: Form) -> Selection:
    selection = Selection()
    for said in form.task.said:
        selection = _Reading(form, said, selection).result()
    if selection.chosen or selection.doubtful or selection.unknown or selection.additions or selection.emptied:
        return selection
    lines = [line for line in open_lines(form.order) if line.id not in selection.kept]
    only = _implied(form, selection, lines)
    if len(only) == 1:
        selection.chosen[only[0].id] = _described(LineRequest(), selection.pending or Mention(), only[0])
    return selection


def _implied(form: Form, selection: Selection, lines: list[Line]) -> list[Line]:
    """With no goods named: the line that comes in the option wanted, or the one that was being talked about."""
    wish = selection.pending.instead if selection.pending else None
    if wish and (wish.words or wish.sizes_up):
        lines = [line for line in lines if form.comes_as(wish, line)] or lines
    told = [item for item in form.task.mentions if item.role == "via" and wish]
    meant = {line.id for item in told or form.task.spoken_of for line in form.match(item, lines).lines}
    return [line for line in lines if line.id in meant] or lines


class _Reading:
    """One statement, against what was selected before it."""

    def __init__(self, form: Form, said: Statement, before: Selection) -> None:
        self._form, self._said, self._before = form, said, before
        self._open = open_lines(form.order)
        self._is_aside = bool(before.chosen and {"reason", "photo"} & set(said.answering))
        self._now = Selection(kept=set(before.kept), pending=before.pending)
        self._matches = {id(item): form.match(item, form.order.lines) for item in said.items}

    def result(self) -> Selection:
        said, before, now = self._said, self._before, self._now
        if said.review:
            chosen = {key: replace(choice, wishes=()) for key, choice in before.chosen.items()}
            return Selection(chosen, doubtful=self._open)
        acted_on = [item for item in said.items if item.role == "act"]
        named = [item for item in acted_on if item.words or item.line]
        kept = [(item, self._lines(item)) for item in said.items if item.role == "keep"]
        spared = {lines[0].id for item, lines in kept if len(lines) == 1 and item.left is None}
        for item in named:
            self._choose(item, spared)
        named_now = set(now.chosen)
        if not named and said.everything and not said.about and "order" not in said.answering:
            among = before.doubtful or self._open
            settled = before.chosen if before.doubtful else {}
            now.chosen = settled | {line.id: self._inherited(line, Mention(every=True)) for line in among}
        elif self._keeps_the_rest(named):
            now.chosen = before.chosen | now.chosen
            now.doubtful = now.doubtful if named else before.doubtful
            now.unknown |= before.unknown and not named
        for item, lines in kept:
            self._keep(item, [line for line in lines if line.id not in named_now])
        if now.unknown and now.kept and not said.everything:
            self._eliminate(named)
        for item in acted_on:
            if item not in named:
                self._describe_the_chosen(item)
            elif item.instead and len(now.chosen) == 1 and not (now.unknown or self._lines(item)):
                self._describe_the_chosen(Mention(instead=item.instead))  # the same goods, by a looser word
        self._rank(named)
        added = [item for item in said.items if item.role == "add"]
        now.additions = [*(before.additions if said.adds or not (added or named) or said.about else ()), *added]
        if said.withdraws and now.chosen == before.chosen:
            return Selection(emptied=True)
        now.emptied = bool(before.chosen and kept) and not (now.chosen or now.doubtful or now.unknown or now.additions)
        return now

    def _keeps_the_rest(self, named: list[Mention]) -> bool:
        """An addition, an answer, or a correction of a count or a wish leaves the other lines as they were."""
        said, before, now = self._said, self._before, self._now
        if said.adds or said.about or not named or self._is_aside:
            return True
        if all(item.line and not item.words for item in named) and "items" in said.answering:
            return False  # a picker gives the whole choice
        corrects = now.chosen.keys() <= before.chosen.keys() and all(i.instead or i.count or i.total for i in named)
        settles_a_doubt = "items" in said.answering and len(named) == 1 < len(before.doubtful)
        return corrects or settles_a_doubt

    def _match(self, item: Mention) -> LineMatch:
        return self._matches[id(item)]

    def _lines(self, item: Mention) -> list[Line]:
        """Of lines that fit alike, one that is already refunded is not the one meant."""
        lines = self._match(item).lines
        return among(self._open, lines) or lines

    def _choose(self, item: Mention, spared: set[str]) -> None:
        before, now, match = self._before, self._now, self._match(item)
        lines = self._lines(item)
        enough = [line for line in lines or self._open if line.quantity >= max(item.count or 0, (item.left or 0) + 1)]
        beside = (other for other in self._said.items if other.role == "act" and other.words and other is not item)
        others = not lines and any(self._match(other).lines for other in beside)
        if not lines and len(enough) == 1 and not (match.elsewhere or (others and item.count)):
            lines = enough  # only one line has so many
        for narrower in (
            enough,
            [line for line in lines if line.id not in spared],
            [*before.doubtful, *(line for line in lines if line.id == self._said.about)],
            [line for line in lines if (line.id in before.chosen) != (item.rank == "other" or self._said.adds)],
        ):
            lines = among(lines, narrower) or lines
        if len(lines) > 1 and item.rank in ("cheap", "dear"):
            lines = [(min if item.rank == "cheap" else max)(lines, key=lambda line: line.price)]
        if not lines and self._is_aside:
            return None  # a part of what is chosen
        if "variant" in self._said.answering and item.words and (not lines or self._names_an_option(item)):
            return self._describe_the_chosen(Mention(instead=Instead(words=[item.words])))
        if not lines:
            now.unknown |= not ((self._form.task.in_part and others) or (match.idle and others))
            return None
        in_all = sum(line.quantity for line in lines)
        all_of_them = item.count == in_all if item.count else item.every or self._said.everything
        if len(lines) > 1 and not all_of_them:
            if not any(line.id in now.chosen for line in lines):
                now.doubtful += without(lines, now.doubtful)
                now.pending = item.model_copy(update={"count": None})
            return None
        for line in lines:
            each = item.model_copy(update={"count": None, "every": True}) if len(lines) > 1 else item
            earlier = now.chosen.get(line.id)
            now.chosen[line.id] = _described(earlier, each, line) if earlier else self._inherited(line, each)
        now.doubtful = without(now.doubtful, lines)
        too_few = item.left and any(line.quantity <= item.left for line in lines) and len(self._open) > 1
        tentative = match.tentative and len(self._open) > 1 and not (self._said.answering or item.left)
        if too_few or tentative or (not item.sure and self._names_others(lines, also_kept=item.line is not None)):
            now.doubtful += lines
        return None

    def _eliminate(self, named: list[Mention]) -> None:
        """Words that match no line need no question when the other lines are all spoken for."""
        now = self._now
        rest = [line for line in self._open if line.id not in now.chosen and line.id not in now.kept]
        unplaced = [(item, self._match(item)) for item in named if not self._lines(item)]
        if len(rest) == len(named) == len(unplaced) == 1 and not unplaced[0][1].elsewhere:
            now.chosen[rest[0].id], now.unknown = self._inherited(rest[0], named[0]), False
        elif now.chosen and not rest and len(unplaced) < len(named):
            now.unknown = False

    def _names_an_option(self, item: Mention) -> bool:
        """Of the line whose variant was asked for."""
        asked = [line for line in self._open if line.id == self._said.about and not item.instead]
        return any(self._form.comes_as(Instead(words=[item.words]), line) for line in asked)

    def _names_others(self, lines: list[Line], also_kept: bool) -> bool:
        """Doubt about a mention's role matters only if the request could be about something else that is named."""
        rivals = (item for item in self._said.items if also_kept or not (item.role == "keep" and item.sure))
        named = (line for item in rivals if item.words for line in self._lines(item))
        return bool(without(named, lines))

    def _inherited(self, line: Line, item: Mention) -> LineRequest:
        before = self._before
        earlier = before.chosen.get(line.id) or _described(LineRequest(), before.pending or Mention(), line)
        return _described(earlier, item, line)

    def _keep(self, item: Mention, lines: list[Line]) -> None:
        now, spared = self._now, []
        for line in lines:
            if item.left is not None and (line.id in now.chosen or not now.chosen) and item.left < line.quantity:
                now.chosen[line.id] = _described(now.chosen.get(line.id, LineRequest()), item, line)
                continue
            now.chosen.pop(line.id, None)
            now.kept.add(line.id)
            spared.append(line)
        if item.sure:
            now.doubtful = without(now.doubtful, spared)
        elif spared and not self._before.chosen and self._form.match(item, self._open).shares_a_word:
            now.doubtful = [*now.doubtful, *without(spared, now.doubtful)]
        if not lines and self._said.everything and not self._match(item).lines:
            now.unknown = True  # an exception that cannot be placed must not be lost

    def _describe_the_chosen(self, item: Mention) -> None:
        """A count or a wish with no goods named is about the line asked about, or those chosen."""
        now, about = self._now, self._said.about
        lines = [line for line in self._open if line.id == about or (not about and line.id in now.chosen)]
        if (item.count or item.left is not None) and len(lines) > 1:
            lines = [line for line in lines if line.quantity > 1]
            now.doubtful += [line for line in self._open if line.id in now.chosen] if len(lines) != 1 else []
        for line in lines:
            now.chosen[line.id] = _described(now.chosen.get(line.id, LineRequest()), item, line)
        now.pending = now.pending if lines else item

    def _rank(self, named: list[Mention]) -> None:
        """ "The other one" or "the cheaper one" picks among the lines, and "all" answers how many."""
        said, before, now = self._said, self._before, self._now
        if said.everything and said.about and "items" in said.answering:
            self._describe_the_chosen(Mention(every=True))
        if named or not (before.chosen or before.doubtful) or "order" in said.answering:
            return
        if said.rank in ("other", "cheap", "dear") and "variant" in said.answering:
            self._describe_the_chosen(Mention(instead=Instead(rank=said.rank)))
        elif said.rank in ("cheap", "dear"):
            line = (min if said.rank == "cheap" else max)(before.doubtful or self._open, key=lambda line: line.price)
            now.chosen, now.doubtful = {line.id: self._inherited(line, Mention())}, []
        elif said.rank == "other" and (others := [line for line in self._open if line.id not in before.chosen]):
            now.chosen = {others[0].id: self._inherited(others[0], Mention())} if len(others) == 1 else {}
            now.doubtful = others if len(others) > 1 else []


def _described(choice: LineRequest, item: Mention, line: Line) -> LineRequest:
    count = item.count or (line.quantity - item.left if item.left is not None and item.left < line.quantity else None)
    # A plural only says "all" if no count was given before; a bare "all" overrides one.
    count = count or (line.quantity if item.every and not (item.words and choice.count) else choice.count)
    total = item.total if item.total is not None else None if item.count or item.left is not None else choice.total
    return LineRequest(count, total, (*choice.wishes, item.instead) if item.instead else choice.wishes)
