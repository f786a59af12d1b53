"""Takes a raw message apart into headers, text and files, however badly it was put together."""

import re
from collections.abc import Iterator
from email import policy
from email.message import Message
from email.parser import BytesParser
from email.utils import getaddresses
from itertools import count

import webencodings

from channels.base import MAX_BYTES, UnreadableDelivery
from channels.mail.markup import text_of_html

MAX_PARTS = 100  # which bounds their nesting too
_MAX_LINES = 600_000
_MAX_TEXT_BYTES = 5_000_000
_MAX_HEADERS = 1000
_LONGEST_HEADER = 16_000
_LARGEST_LOGO = 20_000
_BODIES = ("text/plain", "text/html")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufeff]")


class _Lenient(policy.Compat32):
    """Leaves headers as text. The default policy parses them, and raises on many that real programs write."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        unfolded = " ".join(value[:_LONGEST_HEADER].split())
        return _decoded(unfolded.encode("utf-8", "surrogateescape"), None)


_LENIENT = _Lenient()


def parse(raw: bytes) -> Message:
    if len(raw) > MAX_BYTES or raw.count(b"\n") > _MAX_LINES:
        raise UnreadableDelivery("The mail is too large to read.")
    parts = count()

    def new_part(policy: policy.Policy = _LENIENT) -> Message:
        if next(parts) > MAX_PARTS:
            raise UnreadableDelivery(f"The mail has more than {MAX_PARTS} parts.")
        return Message(policy)

    message = BytesParser(new_part, policy=_LENIENT).parsebytes(raw.removeprefix(b"\xef\xbb\xbf").lstrip())
    if not message.keys():
        raise UnreadableDelivery("This is not a mail: it has no headers.")
    if len(message) > _MAX_HEADERS:
        raise UnreadableDelivery("The mail has too many headers.")
    return message


def words(header: str) -> str:
    """A header's value as a person reads it."""
    return " ".join(_UNPRINTABLE.sub("", str(policy.default.header_factory("subject", header))).split())


def addresses(message: Message, header: str) -> dict[str, str]:
    """Each address in lower case, with the name beside it."""
    return {
        address.lower(): words(name) for name, address in getaddresses(message.get_all(header, [])) if "@" in address
    }


def text_of(part: Message) -> str:
    """Quoted lines begin with ">", whether it was written as text or as HTML."""
    if part.get_content_maintype() == "multipart":
        if not part.is_multipart():
            raise UnreadableDelivery("The mail's parts cannot be told apart.")
        if part.get_content_subtype() != "alternative":  # phones put text on both sides of a photo
            return "\n".join(filter(None, map(text_of, inner(part))))
        plain_first = sorted(inner(part), key=lambda each: each.get_content_type() != "text/plain")
        return next((text for text in map(text_of, plain_first) if text.strip()), "")
    if not _is_body(part):
        return ""
    if len(content := _content(part)) > _MAX_TEXT_BYTES:
        raise UnreadableDelivery("The mail's text is too large to read.")
    text = _UNPRINTABLE.sub("", re.sub(r"\r+\n?", "\n", _decoded(content, part.get_content_charset())))
    if part.get_content_subtype() == "html":
        return text_of_html(text)
    if str(part.get_param("format")).lower() == "flowed":
        return _unflowed(text, "" if str(part.get_param("delsp")).lower() == "yes" else " ")
    return text


def leaves(part: Message) -> Iterator[Message]:
    """An attached mail is one leaf."""
    if part.get_content_maintype() == "multipart":
        for each in inner(part):
            yield from leaves(each)
    else:
        yield part


def files_of(message: Message) -> list[bytes]:
    files = []
    for part in leaves(message):
        content = b"" if _is_body(part) or part.get_content_subtype().endswith("-signature") else _content(part)
        if content and not _is_logo(part, content):
            files.append(content)
    return files


def inner(part: Message) -> list[Message]:
    payload = part.get_payload() if part.is_multipart() else []
    return [each for each in payload if isinstance(each, Message)]


def _is_body(part: Message) -> bool:
    return part.get_content_type() in _BODIES and part.get_content_disposition() != "attachment"


def _is_logo(part: Message, content: bytes) -> bool:
    """A signature's picture must not pass for a photo of damage."""
    embedded = "Content-ID" in part and part.get_content_disposition() != "attachment"
    return embedded and part.get_content_subtype() in ("png", "gif") and len(content) < _LARGEST_LOGO


def _content(part: Message) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""


def _decoded(content: bytes, charset: str | None) -> str:
    """By a browser's table of charsets. Much mail that names none, ASCII or Latin-1 is really UTF-8."""
    encoding = webencodings.lookup(charset or "") or webencodings.lookup("ascii")
    if encoding.name == "windows-1252":
        try:
            return content.decode()
        except UnicodeDecodeError:
            pass
    return str(webencodings.decode(content, encoding)[0])


def _unflowed(text: str, joint: str) -> str:
    """RFC 3676: a line that ends in a space goes on in the next."""
    lines = text.split("\n")
    pieces = []
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        soft = line.endswith(" ") and line != "-- " and following and ">" not in (line[0], following[0])
        pieces.append(line.removeprefix(" ")[:-1] + joint if soft else line.removeprefix(" ") + "\n")
    return "".join(pieces)
