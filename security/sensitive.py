"""Finds what no request needs and nothing may keep: card numbers, bank and national ids, and secrets."""

import re
from collections.abc import Iterator

from stdnum import luhn, verhoeff
from stdnum.iso7064 import mod_97_10

from security.spans import HiddenSpan, found, is_reference

CARD, BANK, NATIONAL_ID, SECRET = "card number", "bank details", "id number", "secret"

_DIGITS = re.compile(r"\d+")
_DIGIT_GROUPS = re.compile(r"(?<![\d+])\d+(?:(?: ?[-–._] ?|[ \n])\d+)*")
_CARD_WORD = re.compile(r"\b(?:cards?|cc|visa|master ?card|amex|maestro|rupay|credit|debit)\b", re.IGNORECASE)
_ISSUED = re.compile(
    r"4\d{12}(?:\d{3}){0,2}|(?:5[0-8]|2[2-7]|8[12])\d{14}|(?:3[47]\d\d|1800|2131)\d{11}|3[0689]\d{12}"
    r"|(?:35|6\d)\d{14}(?:\d{3})?|(?:50[123]|5[678]\d|63[09]|67[56]|060)\d{9}"
)
_PRINTED_GROUPS = ((4, 4, 4, 4, 3), (4, 4, 4, 4), (4, 6, 5), (4, 6, 4), (4, 4, 4, 3), (8, 8))
_IBAN_START = re.compile(r"\b[A-Za-z]{2}\d\d(?=((?:[ -]?[A-Za-z\d]){11,30}))")
_WORD_END = re.compile(r"\w\b")

_IS = r"(?:[ :#.=-]{1,4}(?:number|num|no|nr|id|card|code|is|was|it's)){0,4}[ :#.=-]{1,4}"
_ID_VALUE = r"((?:[a-z]{1,5}[ -]?)?\d(?:[ .-]?\d|[a-z]){5,24}(?: [a-d]\b(?! \w))?)"
_LABELLED = {
    NATIONAL_ID: re.compile(
        r"\b(?:ssn|social security|social insurance|national (?:insurance|id|identity)|nino|passport|aadhaa?r|itin|"
        rf"driv(?:er['’]?s?|ing) licen[cs]e|tax (?:id|file)|voter id|pan|cpf|dni|sin){_IS}{_ID_VALUE}",
        re.IGNORECASE,
    ),
    BANK: re.compile(
        rf"\b(?:(?:bank|checking|savings) acc(?:oun)?t|a/c|routing|aba|sort code|ifsc|bsb|iban){_IS}{_ID_VALUE}"
        rf"|\bacc(?:oun)?t{_IS}(\d(?:[ -]?\d){{7,17}})\b",
        re.IGNORECASE,
    ),
    # A six-digit "PIN code" is an Indian postcode, and a six-digit "security code" is the one that we sent.
    SECRET: re.compile(rf"\b(?:cvv2?|cvc2?|security code|pin){_IS}(\d{{3,4}})\b(?! ?\d)", re.IGNORECASE),
}
_NATIONAL_ID = re.compile(
    r"(?<![\w-])(?:\d{3}-\d\d-\d{4}|\d{3} \d\d \d{4}"  # United States
    r"|[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]"  # United Kingdom
    r"|[A-Z]{3}[ABCFGHJLPT][A-Z]\d{4}[A-Z]"  # India's PAN
    r"|\d{3}\.\d{3}\.\d{3}-\d\d)(?!-?\w)"  # Brazil
)
_KEY = re.compile(
    r"(?<![\w-])(?:(?:[sr]k_(?:live|test)|whsec|shp(?:at|ss|ca|pa)|gh[pousr]|github_pat|lsv2|pcsk|hf)_\w{8,}"
    r"|(?:sk-|xox[abprs]-|glpat-|AIza)[\w-]{16,}|A[KS]IA[A-Z\d]{16}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*"
    r"|Bearer ([\w.~+/=-]{16,}))"
    r"|-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\w\s+/=]*(?:-----END [A-Z ]{0,20}KEY-----)?"
    r"|://[^\s:/@]{0,64}:([^\s/@]{1,128})@"
)
_PASSWORD = re.compile(
    r"(?<![a-z])(?:pass(?:word|code|phrase|wd)|pwd|(?:api|secret|access|private)[ _-]?(?:key|token)|secret(?= ?[:=]))"
    r"(?:(?: for(?: [\w.]{1,20}){1,3}?)? (?:is|was|to)\b:?|(?P<sign>[\"']? ?[:=])|(?P<bare>(?= )))"
    r" ?[\"']?(?P<value>[^\s\"']{3,127}[^\s\"'.,;?!)]!?)(?P<last>[\"']|\.?$)?",
    re.IGNORECASE | re.MULTILINE,
)
_ORDINARY_WORD = re.compile(r"[A-Z]?[a-z]+(?:['’-][a-z]+)*!?|[A-Z]+!?")
_PASSWORD_STATE = re.compile(
    r"\w+(?:ed|ing|ten|ct)|wrong|invalid|lost|stolen|broken|reset|right|fine|weak|gone|safe|secure|login|work|use",
    re.IGNORECASE,
)
_SECRET_HINTS = ("pass", "pwd", "key", "token", "secret")


def sensitive_spans(text: str) -> list[HiddenSpan]:
    spans = [*found(_KEY, text, SECRET), *_passwords(text)]
    if sum(map(len, _DIGITS.findall(text))) >= 3:
        spans += [span for kind, pattern in _LABELLED.items() for span in found(pattern, text, kind)]
        spans += [span for span in found(_NATIONAL_ID, text, NATIONAL_ID) if not is_reference(text, span.start)]
        spans += [*_ibans(text), *_long_numbers(text)]
    return spans


def _passwords(text: str) -> Iterator[HiddenSpan]:
    """Tells "my password is hunter2" from "my password is not working"."""
    lowered = text.lower()
    if not any(hint in lowered for hint in _SECRET_HINTS):
        return
    for match in _PASSWORD.finditer(text):
        value = match["value"]
        ends_the_statement = match["last"] is not None and match["bare"] is None
        if not _ORDINARY_WORD.fullmatch(value) or (
            (match["sign"] or ends_the_statement) and not _PASSWORD_STATE.fullmatch(value.rstrip("!"))
        ):
            yield HiddenSpan(*match.span("value"), SECRET)


def _ibans(text: str) -> Iterator[HiddenSpan]:
    for match in _IBAN_START.finditer(text):
        if is_reference(text, match.start()):
            continue
        for word_end in _WORD_END.finditer(match[1], 10):  # the words after an IBAN look like more of it
            account = re.sub("[ -]", "", match[1][: word_end.end()])
            plausible = len(account) >= 11 and sum(map(str.isdigit, account)) >= 8
            if plausible and mod_97_10.is_valid((account + match[0]).upper()):
                yield HiddenSpan(match.start(), match.end() + word_end.end(), BANK)
                break


def _long_numbers(text: str) -> Iterator[HiddenSpan]:
    for run in _DIGIT_GROUPS.finditer(text):
        if len(run[0]) < 12:
            continue
        groups = list(_DIGITS.finditer(text, *run.span()))
        for candidate in _candidates(groups):
            start, end = candidate[0].start(), candidate[-1].end()
            if kind := _kind_of_number(text, start, end, [group[0] for group in candidate]):
                yield HiddenSpan(start, end, kind)


def _candidates(groups: list[re.Match[str]]) -> Iterator[list[re.Match[str]]]:
    """The whole run of digits, and each part laid out like a card, since an expiry date may follow one."""
    sizes = tuple(len(group[0]) for group in groups)
    if 12 <= sum(sizes) <= 19:
        yield groups
    elif set(sizes[:-1]) == {4} and len(sizes) <= 6 and groups[0][0].startswith("9"):
        return  # a postal tracking number, printed in fours
    for first in range(len(groups) if len(groups) > 1 else 0):
        for layout in (*_PRINTED_GROUPS, (max(sizes[first], 12),)):
            if sizes[first : first + len(layout)] == layout and sum(layout) <= 19:
                yield groups[first : first + len(layout)]


def _kind_of_number(text: str, start: int, end: int, groups: list[str]) -> str | None:
    digits = "".join(groups)
    called_a_card = bool(_CARD_WORD.search(text, max(0, start - 40), min(len(text), end + 12)))
    inside_a_code = text[start - 1 : start].isalpha() or text[end : end + 1].isalpha()
    if not (called_a_card or (_ISSUED.fullmatch(digits) and not inside_a_code)):
        is_aadhaar = [len(group) for group in groups] == [4, 4, 4] and verhoeff.is_valid(digits)
        return NATIONAL_ID if is_aadhaar and not is_reference(text, start) else None
    if is_reference(text, start, hash_counts=not called_a_card):
        return None
    mistyped = called_a_card and len(digits) in (15, 16) and not inside_a_code
    return CARD if mistyped or luhn.is_valid(digits) else None
