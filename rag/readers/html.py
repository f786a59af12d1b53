"""Reads a saved page: its own content, without the shop's navigation around it."""

import re
from dataclasses import replace
from itertools import islice, takewhile
from urllib.parse import urljoin

from selectolax.lexbor import LexborHTMLParser, LexborNode

from rag.readers.blocks import Article, Block, HeadingLevel, table_blocks, tidy

_NEVER_CONTENT = (
    "script, style, noscript, template, svg, iframe, select, textarea, nav, del, s, "
    "[role=navigation], [role=search], [role=banner], [role=contentinfo]"
)
_AROUND_CONTENT = (
    "header, footer, aside, dialog, [role=dialog], #header, #footer, .site-header, .site-footer, .footer, .navbar, "
    "[id^=shopify-section][id*=header], [id^=shopify-section][id*=footer]"
)
_WIDGET = re.compile(
    r"breadcrumb|newsletter|announcement|cookie[-_]*(banner|bar|consent|notice|popup)|cart[-_]*(drawer|notification)"
    r"|visually-?hidden|sr-only|skip-(link|to)|social[-_]*(shar|icon|link)|pagination",
    re.IGNORECASE,
)
_LONGEST_WIDGET = 600  # a longer element is a wrapper that merely has such a word in its class
_ACCORDION_TITLE = re.compile(
    r"(accordion|collapsible|faq|toggle)[-_]*(item[-_]*)?(title|header|heading|question|trigger|button|label)\b",
    re.IGNORECASE,
)
_TOGGLES = frozenset({"aria-expanded", "aria-controls", "data-toggle", "data-bs-toggle"})
_LONGEST_TITLE = 200
_INLINE = frozenset(
    "a abbr b big cite code em font i img input ins link mark meta q small span strong sub sup time u wbr".split()  # noqa: SIM905
)
_VAGUE_LINK = re.compile(r"\b(here|this (page|link|form)|portal)\b", re.IGNORECASE)
_WIDEST_SPAN = 50


def read_page(html: str | bytes, url: str | None = None) -> Article:
    page = LexborHTMLParser(html, encoding=True)
    if canonical := page.css_first("link[rel=canonical][href^=http]"):
        url = url or canonical.attributes["href"]
    for node in reversed(page.css(_NEVER_CONTENT)):
        node.decompose()
    root = next((node for node in page.css("main, [role=main]") if node.text(strip=True)), None)
    if root is None:
        own = {node.mem_id for node in page.css("article header, article footer")}
        for node in reversed(page.css(_AROUND_CONTENT)):
            if node.mem_id not in own:
                node.decompose()
    walker = _Walker(url)
    if content := root or page.body:
        walker.block(content)
    return Article(walker.blocks, url=url)


class _Walker:
    def __init__(self, url: str | None) -> None:
        self.blocks: list[Block] = []
        self._url = url or ""
        self._runs: list[tuple[str, bool, bool]] = []  # text, in bold, in a link

    def block(self, node: LexborNode) -> None:
        self._children(node, bold=False, linked=False)
        self._flush()

    def _children(self, parent: LexborNode, bold: bool, linked: bool) -> None:
        for node in parent.iter(include_text=True):
            if node.is_text_node:
                self._runs.append((node.text(), bold, linked))
            elif not node.is_element_node or _is_widget(node):
                continue
            elif level := _heading_level(node):
                self._flush()
                if title := _flat_text(node).strip("+−▼▾›⌄ "):
                    self.blocks.append(Block(title, "heading", level))
            elif node.tag in _INLINE:
                self._inline(node, bold, linked)
            else:
                self._flush()
                if node.tag == "table" and not node.css_first("td table, td h1, td h2, td h3"):
                    self._table(node)
                elif node.tag != "button":
                    self._nested(node)

    def _nested(self, node: LexborNode) -> None:
        first = len(self.blocks)
        self.block(node)
        if node.tag == "li" and self.blocks[first:] and (opening := self.blocks[first]).kind == "paragraph":
            parent = node.parent or node
            if (
                parent.tag == "ol" and len(list(islice(parent.iter(), 2))) == 1
            ):  # a clause that Markdown took for a list
                number = f"{parent.attributes.get('start') or 1}. "
                self.blocks[first] = replace(
                    opening, text=number + opening.text, bold=opening.bold and number + opening.bold
                )
            else:
                self.blocks[first] = replace(opening, kind="item")

    def _inline(self, node: LexborNode, bold: bool, linked: bool) -> None:
        target = node.attributes.get("href") or ""
        label = node.text() if target else ""
        leads_away = bool(target) and not target.startswith(("mailto:", "tel:")) and "://" not in label
        self._children(node, bold or node.tag in ("b", "strong"), linked or leads_away)
        if _VAGUE_LINK.search(label) and (address := urljoin(self._url, target)).startswith("http"):
            self._runs.append((f" ({address})", bold, False))

    def _flush(self) -> None:
        runs, self._runs = self._runs, []
        if any(re.search(r"\w", text) for text, _, linked in runs if not linked):  # links alone are a menu
            opening = takewhile(lambda run: run[1] or not re.search(r"[^\W\d]", run[0]), runs)
            bold = tidy("".join(run[0] for run in opening))
            text = tidy("".join(run[0] for run in runs))
            self.blocks.append(Block(text, bold=bold if re.search(r"[^\W\d]", bold) else ""))

    def _table(self, table: LexborNode) -> None:
        rows = [[cell for cell in row.iter() if cell.tag in ("td", "th")] for row in table.css("tr")]
        if all(len(row) < 2 for row in rows):
            self.block(table)
            return
        if (caption := table.css_first("caption")) and (title := _flat_text(caption)):
            self.blocks.append(Block(title, "heading", HeadingLevel.QUESTION))
        headed = bool(table.css_first("thead")) or all(
            cell.tag == "th" or cell.css_first("b, strong") or not cell.text(strip=True) for cell in rows[0]
        )
        self.blocks += table_blocks(_grid(rows), headed)


def _grid(rows: list[list[LexborNode]]) -> list[list[str]]:
    """A merged cell is repeated in each place that it covers."""
    grid: list[dict[int, str]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        column = 0
        for cell in row:
            while column in grid[number]:
                column += 1
            for covered in grid[number : number + _span(cell, "rowspan")]:
                covered.update(dict.fromkeys(range(column, column + _span(cell, "colspan")), _flat_text(cell)))
    return [[cells.get(column, "") for column in range(max(cells, default=-1) + 1)] for cells in grid]


def _span(cell: LexborNode, direction: str) -> int:
    span = cell.attributes.get(direction) or ""
    return min(max(int(span), 1), _WIDEST_SPAN) if span.isdecimal() else 1


def _flat_text(node: LexborNode) -> str:
    def pieces(parent: LexborNode) -> str:
        inner = "".join(child.text() if child.is_text_node else pieces(child) for child in parent.iter(True))
        return inner if parent.tag in _INLINE else f" {inner} "

    return tidy(pieces(node))


def _is_widget(node: LexborNode) -> bool:
    names = f"{node.attributes.get('class')} {node.id}"
    return bool(_WIDGET.search(names)) and len(node.text(strip=True)) < _LONGEST_WIDGET


def _heading_level(node: LexborNode) -> int:
    declared = re.fullmatch(r"h([1-6])", node.tag or "")
    opens_panel = (
        node.tag in ("summary", "dt")
        or (node.tag in ("button", "a") and not _TOGGLES.isdisjoint(node.attributes))
        or (node.tag == "button" and "?" in node.text())
        or _ACCORDION_TITLE.search(node.attributes.get("class") or "")
    )
    if not (declared or opens_panel) or len(node.text(strip=True)) > _LONGEST_TITLE:
        return 0
    return int(declared[1]) if declared else HeadingLevel.EMPHASISED
