"""Picks the reader for a file, and turns each way that it can fail into a cause."""

import re
import zipfile
from pathlib import Path

from config.decoding import read_text
from rag.readers.blocks import Article, UnreadableDocument
from rag.readers.html import read_page
from rag.readers.markdown import markdown_blocks, plain_blocks
from rag.readers.records import csv_articles, is_tabbed, json_articles, xlsx_articles

SUFFIXES = (".md", ".markdown", ".txt", ".html", ".htm", ".pdf", ".docx", ".csv", ".tsv", ".xlsx", ".json", ".jsonl")

_MOST_UNPACKED = 10  # times the limit on a file's size
_NAMES_ENCODING = re.compile(rb"<meta[^<>]*charset", re.IGNORECASE)
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # Office wraps a file in this container when it sets a password


def read_file(path: Path, most_bytes: int, url: str | None = None) -> list[Article]:
    """Raises Unreadable."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise UnreadableDocument(
            "this kind of file is not read; save it as .docx, .pdf, .html, .md, .txt, .xlsx, .csv or .json"
        )
    try:
        size = path.stat().st_size
        if size > most_bytes:
            raise UnreadableDocument(
                f"it is too large, over {most_bytes / 1e6:g} MB; split it or raise MAX_DOCUMENT_MB"
            )
        if size == 0:
            raise UnreadableDocument("it is empty")
        if suffix in (".docx", ".xlsx"):
            _check_archive(path, most_bytes * _MOST_UNPACKED)
        return _read(path, suffix, url)
    except UnreadableDocument:
        raise
    except OSError as error:
        raise UnreadableDocument(f"it cannot be opened: {error.strerror or error}") from None
    except UnicodeError as error:
        raise UnreadableDocument(str(error)) from None
    except RecursionError:
        raise UnreadableDocument("it is nested too deeply") from None
    except Exception as error:  # each parser has errors of its own, and one bad file must not stop the rest
        raise UnreadableDocument(f"it is corrupt, or not really a {suffix} file ({error}); export it again") from None


def _read(path: Path, suffix: str, url: str | None) -> list[Article]:
    match suffix:
        case ".pdf":
            from rag.readers.pdf import pdf_blocks  # like mammoth, loaded only by shops that have such files

            return [Article(pdf_blocks(path), url=url)]
        case ".docx":
            import mammoth

            with path.open("rb") as file:
                html = mammoth.convert_to_html(file, style_map="p.Title => h1:fresh", convert_image=lambda _: []).value
            return [read_page(html, url)]
        case ".csv" | ".tsv":
            return csv_articles(path)
        case ".xlsx":
            return xlsx_articles(path)
        case ".json" | ".jsonl":
            return json_articles(read_text(path), one_a_line=suffix == ".jsonl")
        case ".txt":
            text = read_text(path)
            return csv_articles(path) if is_tabbed(text) else [Article(plain_blocks(text), url=url)]
        case ".html" | ".htm":
            page = path.read_bytes()
            return [read_page(page if _NAMES_ENCODING.search(page) else read_text(path), url)]
    return [Article(markdown_blocks(read_text(path)), url=url)]


def _check_archive(path: Path, most_bytes: int) -> None:
    with path.open("rb") as file:
        if file.read(len(_OLE_SIGNATURE)) == _OLE_SIGNATURE:
            raise UnreadableDocument("it is encrypted, or in an old Office format; save a copy without a password")
        if sum(member.file_size for member in zipfile.ZipFile(file).infolist()) > most_bytes:
            raise UnreadableDocument(f"it is too large, over {most_bytes / 1e6:g} MB unpacked; split it")
