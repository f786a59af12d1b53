"""Which orders hold the things that a message names."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from agents.details.counts import stated_count
from agents.details.naming import PRICE_RANKS, Mention, mentions_of
from agents.details.roles import Role, are_listed, roles_of
from agents.details.things import Thing
from agents.details.words import Words, leading, phrase
from tools.commerce import Order

DENIED = leading(r"not(?: the| my)?(?: order| one)?(?: with| for)?(?: the)?")
_WANTED = leading(r"(?:for|to|into) an?|(?:exchange|swap|change|switch) .+ (?:for|to)(?: the)?")
_TO_BE_ADDED = leading(r"(?:add|include|throw in)(?: (?!to|from|with)\w+){0,4}")
_ACROSS_ORDERS = phrase(r"(?:different|separate|two|three|several|multiple|across(?: my)?|the) orders")
_THE_OTHER = phrase(r"other (?:(?P<order>orders?)|one)")
_ALL_BUT = phrase(r"everything (?:that|i) (?:\w+ ){1,2},? ?(?:except|but)")


def orders_holding(words: Words, orders: Sequence[Order]) -> tuple[list[Order], bool]:
    """The orders that hold the most of what is named, and whether the shopper means them all."""
    lines = [(index, line) for index, order in enumerate(orders) for line in order.lines]
    mentions = mentions_of(words, [Thing.of_line(line) for _, line in lines])
    mentions = [mention for mention in mentions if not words.before(mention.start, _TO_BE_ADDED)]

    def holders(mention: Mention) -> frozenset[int]:
        units: Counter[int] = Counter()
        for index, line in (lines[thing] for thing in mention.things):
            units[index] += line.quantity
        count = stated_count(words, mention)
        enough = [index for index in units if isinstance(count, int) and units[index] >= count]
        return frozenset(enough or units)

    roles = roles_of(words, mentions)
    if set(roles) == {Role.KEPT} and (other := _THE_OTHER.search(words.text)):
        spared = frozenset().union(*map(holders, mentions))
        if other["order"] or all(sum(orders[index].units.values()) == 1 for index in spared):  # so no other item
            return [order for index, order in enumerate(orders) if index not in spared], False
    telling = _telling(words, mentions, roles)
    if not telling:
        refused = {index for mention in mentions if words.before(mention.start, DENIED) for index in holders(mention)}
        kept = {thing for mention in mentions for thing in mention.things}
        refused |= set(range(len(orders))) - {index for thing, (index, _) in enumerate(lines) if thing not in kept}
        return [order for index, order in enumerate(orders) if refused and index not in refused], False
    groups = set(map(holders, telling))
    votes = Counter(index for group in groups for index in group)
    is_spread = all(len(group) == 1 for group in groups) and max(votes.values()) < len(groups)
    is_ordered_twice = sum(word.key == "order" for word in words) > 1
    is_one_list = set(roles) == {Role.SUBJECT} and all(are_listed(words, *pair) for pair in pairwise(telling))
    if len(votes) > 1 and (words.has(_ACROSS_ORDERS) or (is_spread and (is_ordered_twice or is_one_list))):
        return [order for index, order in enumerate(orders) if index in votes], True
    return [order for index, order in enumerate(orders) if votes[index] == max(votes.values())], False


def _telling(words: Words, mentions: Sequence[Mention], roles: Sequence[Role]) -> list[Mention]:
    """Those that describe the order, as against what is wanted instead or what is ruled out."""
    ignores_kept = Role.SUBJECT in roles or words.has(_ALL_BUT)
    telling = [
        mention
        for index, (mention, role) in enumerate(zip(mentions, roles, strict=True))
        if not words.before(mention.start, DENIED)
        and not (index and words.before(mention.start, _WANTED))
        and not (role is Role.KEPT and ignores_kept)
    ]
    named = {thing for mention in telling if mention.named for thing in mention.things}
    if named:
        return [mention for mention in telling if named.issuperset(mention.things)]
    return [mention for mention in telling if words.at(mention.start) not in PRICE_RANKS]  # cheaper than what?
