"""Turns a mail's HTML into the plain text that its writer's program would have sent."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from channels.base import UnreadableDelivery

_MAX_TAGS = 30_000
_UNSEEN = 'head, style, script, template, del, s, strike, [hidden], [style*="display:none"], [style*="display: none"]'
_BLOCKS = frozenset(
    "address article blockquote center dd div dt footer h1 h2 h3 h4 h5 h6 header hr li p pre section table tr".split()  # noqa: SIM905
)
_INDENT_ONLY = re.compile(r"border: ?none")  # how Gmail tells an indented paragraph from a quotation


def text_of_html(html: str) -> str:
    if html.count("<") > _MAX_TAGS:
        raise UnreadableDelivery("The mail's HTML is too large to read.")
    page = LexborHTMLParser(html)
    for node in reversed(page.css(_UNSEEN)):
        node.decompose()
    lines, line = [], ""
    for piece, quoted in _pieces(page.body) if page.body else ():
        if piece not in (None, "\n"):
            line += f"{piece}" if line else f"{'> ' if quoted else ''}{piece}".lstrip(" ")
        elif piece or line:
            lines.append(line or (">" if quoted else ""))
            line = ""
    return "\n".join([*lines, line])


def _pieces(root: LexborNode) -> Iterator[tuple[str | None, bool]]:
    """Text, a line break, or None at a block's edge; and whether it is quoted. Mail nests too deeply for recursion."""
    stack: list[tuple[LexborNode | None, bool, bool]] = [(root, False, False)]
    while stack:
        node, quoted, verbatim = stack.pop()
        if node is None:
            yield None, quoted
        elif node.is_text_node:
            text = node.text() if verbatim else re.sub(r"[ \t\n]+", " ", node.text())
            yield from ((piece, quoted) for piece in re.split("(\n)", text) if piece)
        elif node.tag == "br":
            yield "\n", quoted
        elif node.is_element_node:
            style = node.attributes.get("style") or ""
            quoted |= node.tag == "blockquote" and not _INDENT_ONLY.search(style)
            verbatim |= node.tag == "pre" or "pre-wrap" in style or "pre-line" in style
            if node.tag in _BLOCKS:
                yield None, quoted
                stack.append((None, quoted, verbatim))
            elif node.tag in ("td", "th"):
                yield " ", quoted
            stack += [(child, quoted, verbatim) for child in reversed(list(node.iter(include_text=True)))]
