"""Why a message mentions a thing: to act on it, to leave it alone, or only to tell the story."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import islice, pairwise

from agents.details.counts import CONTAINERS, NUMBER
from agents.details.naming import Mention
from agents.details.vocabulary import FUNCTION_WORDS
from agents.details.words import Words, leading, phrase


class Role(Enum):
    SUBJECT = auto()
    ORDERED = auto()
    RECEIVED = auto()
    ASIDE = auto()
    """It only places something else: "it leaked onto the lamp"."""
    LANDMARK = auto()
    """It only tells which order: "the one with the lamp"."""
    KEPT = auto()


_ADJECTIVE = rf"(?!(?:{'|'.join(sorted(FUNCTION_WORDS))})\b)[a-z]+"
_DETERMINERS = (
    rf"(?: (?:the|my|an?|that|this|those|these|your|both|all|of|only|just|some|other|new|{NUMBER}|{CONTAINERS}|x))*"
    rf"(?: (?:the|my|that|this|those|these)(?: {_ADJECTIVE}){{1,2}})?"
)
_NOT = r"(?:not|never|no longer)"
_FAULTS = (
    r"broken?|damaged|cracked|chipped|torn|ripped|stained|smashed|shattered|faulty|defective|leak\w*|dented|scratched"
    r"|spoiled|spoilt|moldy|mouldy|expired|rotten|melted|crushed|wrong|pieces|missing"
)
_EVERYTHING = (
    r"(?:everything|anything|(?:it |them )?all(?: (?:of )?(?:the |my )?(?:it|them|items|things))?|the "
    r"(?:whole|entire) order)"
)
_ACT = r"(?:return|refund|cancel|remove|exchange|change|touch|swap|send back|returning|include)"
_FINE = (
    r"(?:fine|ok|okay|good|great|perfect|perfectly|intact|lovely|alright|well|correct|undamaged|safely|excellent"
    r"|brilliant|fantastic|wonderful|amazing|awesome|beautiful|beautifully|gorgeous|superb|nice|spot on|ideal)"
)
_BEFORE = [
    (role, leading(rf"(?:{pattern}){_DETERMINERS}"))
    for role, pattern in [
        (Role.SUBJECT, rf"{_NOT}(?: \w+){{0,2}} (?:keep|keeping|like|love|get|got|receive|received|happy with)"),
        (Role.SUBJECT, r"(?:would|d|id) (?:like|love)"),
        (Role.KEPT, rf"{_NOT}(?: want to| need to| wish to)? {_ACT}"),
        (Role.KEPT, rf"except(?: for)?|{_EVERYTHING} but|keep|keeping|leave"),
        (Role.KEPT, r"still (?:want|need)"),
        (Role.LANDMARK, r"(?:order|one|parcel|package) (?:with|containing|(?:that|which) (?:has|had))"),
        (Role.ASIDE, r"(?:came|arrived|received|bought|ordered|(?:tried|used|using)(?: it| them)?) with"),
        (
            Role.ASIDE,
            r"including|when|while|under|against|next to|inside|into|onto|all over|match|matches|go with|same "
            r"(?:order|size|color) as|(?:for|on|in) my",
        ),
        (Role.ORDERED, r"ordered|order of|bought|purchased|paid for|asked for|expected"),
        (
            Role.RECEIVED,
            r"got|received|sent(?: me| us)?|delivered|shipped(?: me)?|contained|(?:box|parcel) (?:only )?had"
            r"|there (?:was|were|is|are) (?:only|just)",
        ),
    ]
]
_ALL_IS_WELL_BUT = leading(
    rf"(?:arrived|came|delivered|there|here|{_FINE}|(?:got|received|keep|keeping|love|happy with) {_EVERYTHING})"
    rf"(?: ,)? (?:except(?: for)?|but){_DETERMINERS}"
)
_ASKS = phrase(rf"{_ACT} (?:everything|all|anything|what)")
_PRAISED = leading(
    rf"(?:loved?|i (?:really |do )?like|thanks for|(?:happy|nothing wrong|no problems?|no issues?) with){_DETERMINERS}"
)
_BUT = phrase(
    r"(?:but|however|though|unfortunately|sadly|just)(?! (?:the )?(?:rest|others?|everything))(?P<it> it| they| too)?"
)
_GOT = phrase(r"got|received|sent")
_DENIED = leading(rf"(?:it is not|(?<!is )(?<!was )(?<!are )not|no|instead of){_DETERMINERS}")
_IS_FINE = phrase(
    r"(?:ones? |itself )?(?:(?:is|are|was|were|arrived|came|fits?|works?|looks?|seems?)"
    rf"(?: all| both| just| totally| absolutely| really)? {_FINE}"
    rf"|(?:is|are|was|were) not (?:{_FAULTS})"
    r"|(?:ok|fine|works|still works?|survived|did (?:arrive|come))(?= but| [,.]|$)"
    r"|i can live with|(?:can|should) stay|stays?|(?:is|are) staying|i (?:will|want to|would like to|am) keep(?:ing)?)"
)
_ARRIVED = phrase(
    r"(?:arrived|came|was delivered|showed up|turned up|is here|was there|was in the \w+)(?= ,| \.| but|$)"
)
_OWN_VERB = phrase(r"(?:ones? )?(?:is|was|has|had|does|did|arrived|came|broke|never|are|were)")
_PLURAL_VERB = phrase(r"(?:ones? )?(?:are|were|arrived|came|fit|work|look|can)")
_LISTED = phrase(rf"(?:ones? )?(?:, and|,|and|or|plus){_DETERMINERS}")
_FAULT = phrase(_FAULTS)
_GRIEVANCE = phrase(rf"not|no|never|too|want|need|{_ACT}")
_CONTRAST = phrase(r"but|however|whereas")
_AS_WELL = phrase(r"also|too(?! [a-z])|as well|both|either")
_PLACING = leading(r"(?:in|on|of|over|around|to|from|than|as|(?:fit|fits|suit|suits)(?: with)?) (?:the|my|our)")
_NEW_CLAUSE = phrase(r"[,.]|and|or|but|plus|also|so|because|since|as well as")
_DESCRIBED = phrase(r"that|which|i|we|from|in|for|with")
_BARE_CLAUSE = 3  # words beside the names
_OPENING = leading(r"(?:^|[,.] |but )(?:the|my|both the)|[,.]|but|^")


def roles_of(words: Words, mentions: Sequence[Mention]) -> list[Role]:
    roles: list[Role] = []
    for index, mention in enumerate(mentions):
        role = _own_role(words, mention, roles)
        following = mentions[index + 1] if index + 1 < len(mentions) else None
        if _is_praised(words, mention, following, is_asked_about=role is Role.SUBJECT):
            role = Role.KEPT
        elif role is None and index and _continues_list(words, islice(mentions, index - 1, None)):
            role = roles[-1]
        elif role is None and following and _is_only_a_contrast(words, mention, following):
            role = Role.ASIDE
        if role is None and index and _only_places(words, mentions[index - 1], mention):
            role = Role.ASIDE
        roles.append(role or Role.SUBJECT)
    for index in range(len(mentions) - 1, 0, -1):
        if _shares_praise(words, mentions[index - 1], mentions[index]):
            roles[index - 1] = Role.KEPT
    return roles


def _own_role(words: Words, mention: Mention, earlier: Sequence[Role]) -> Role | None:
    if words.before(mention.start, _ALL_IS_WELL_BUT) and not words.part(mention.start - 16, mention.start).has(_ASKS):
        return Role.SUBJECT  # "everything arrived except the lamp" is about the lamp
    role = next((role for role, pattern in _BEFORE if words.before(mention.start, pattern)), None)
    if role is None and words.at(mention.end) == "order" and words.at(mention.start - 1) in ("the", "my"):
        return Role.LANDMARK
    if role is None and (denial := words.before(mention.start, _DENIED)):
        # "I got the mug but not the apron" is about the apron; "the mug, not the apron" is not.
        is_story = (
            Role.RECEIVED in earlier
            or Role.ORDERED in earlier
            or words.part(0, mention.start).clause(mention.start - 1).has(_GOT)
        )
        is_absent = is_story or denial[0].split()[0] == "no"
        return Role.SUBJECT if is_absent else Role.KEPT
    if role is None and words.after(mention.end, _ARRIVED):
        role = Role.RECEIVED
    if role is Role.RECEIVED and any(words.after(at, _FAULT) for at in (mention.end, mention.end + 1)):
        return Role.SUBJECT
    return role


def _is_praised(words: Words, mention: Mention, following: Mention | None, is_asked_about: bool) -> bool:
    """Praise clears a thing, unless a complaint follows: "I love the apron but it's too small"."""
    praise = words.after(mention.end, _IS_FINE)
    if not praise and (is_asked_about or not words.before(mention.start, _PRAISED)):
        return False
    rest = words.part(mention.end + (len(praise[0].split()) if praise else 0), following.start if following else None)
    turn = _BUT.search(rest.text)
    if turn and turn[0] == "though" and rest.text[turn.end() :].lstrip()[:1] in (".", ""):
        return True  # it closes the praise, and opens no complaint
    return turn is None or (following is not None and not turn["it"] and not rest.has(_FAULT))


def _shares_praise(words: Words, first: Mention, second: Mention) -> bool:
    """As the mug does in "the mug and the lamp are fine"."""
    is_joint = (
        words.at(first.end) == "and" and are_listed(words, first, second) and words.after(second.end, _PLURAL_VERB)
    )
    return bool(is_joint and words.after(second.end, _IS_FINE) and words.before(first.start, _OPENING))


def _is_only_a_contrast(words: Words, first: Mention, second: Mention) -> bool:
    """As the lamp is in "the lamp lights up but the mug is cracked"."""
    between = words.part(first.end, second.start)
    other = words.clause(second.start)
    if not between.has(_CONTRAST) or between.at(0) == "but" or words.part(second.start).has(_AS_WELL):
        return False
    own = Words((*words.part(0, second.start).clause(first.start), *between))
    complains = other.has(_FAULT) or (other.has(_GRIEVANCE) and words.after(second.end, _OWN_VERB))
    return bool(complains) and not own.has(_FAULT) and not own.has(_GRIEVANCE)


def _only_places(words: Words, first: Mention, second: Mention) -> bool:
    """As the teapot does in "the infuser doesn't fit in the teapot"."""
    return bool(words.before(second.start, _PLACING)) and not words.part(first.end, second.start).has(_NEW_CLAUSE)


def in_passing(words: Words, subjects: Sequence[Mention]) -> bool:
    """Whether something is asked or complained of about some of them, and neither about the others."""
    cuts = [at for at, _, _ in words.find(_NEW_CLAUSE)]
    backed: set[int] = set()
    unbacked: set[int] = set()
    for members in _lists(words, subjects):
        start = max((at for at in cuts if at < members[0].start), default=0)
        end = min((at for at in cuts if at >= members[-1].end), default=len(words))
        clause = words.part(start, end)
        things = {thing for mention in members for thing in mention.things}
        if any(map(clause.has, (_FAULT, _GRIEVANCE, _AS_WELL))):
            backed |= things
        elif _says_something(words, members, start, end):
            unbacked |= things
    return bool(backed and unbacked - backed)


def _says_something(words: Words, members: Sequence[Mention], start: int, end: int) -> bool:
    """False for "and the lamp" or "and the lamp that came with it", which share what is said before them."""
    if words.at(start) == "and" and words.after(members[-1].end, _DESCRIBED):
        return False
    others = end - start - (members[-1].end - members[0].start)
    return others > _BARE_CLAUSE or words.after(members[-1].end, _OWN_VERB) is not None


def _lists(words: Words, mentions: Sequence[Mention]) -> list[list[Mention]]:
    lists: list[list[Mention]] = []
    for mention in mentions:
        if lists and are_listed(words, lists[-1][-1], mention):
            lists[-1].append(mention)
        else:
            lists.append([mention])
    return lists


def _continues_list(words: Words, mentions: Iterable[Mention]) -> bool:
    """Whether the second mention shares the first one's verb. Commas make a list only if an "and" closes it."""
    for first, second in pairwise(mentions):
        if not are_listed(words, first, second) or words.after(second.end, _OWN_VERB):
            return False
        if any(word.text in ("and", "or", "plus") for word in words[first.end : second.start]):
            return True
    return False


def are_listed(words: Words, first: Mention, second: Mention) -> bool:
    return _LISTED.fullmatch(words.part(first.end, second.start).text) is not None
