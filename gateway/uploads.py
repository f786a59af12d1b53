"""Checks an upload by its content, whatever it is called, and serves it back."""

import hashlib
import io
import math
import secrets
from datetime import UTC, datetime, timedelta

from fastapi import Response
from sqlalchemy import Connection

from config.settings import Settings
from gateway.errors import ApiError, or_404
from memory.access.attempts import Allowance
from memory.chats import attachments, conversations
from memory.chats.attachments import Attachment
from memory.chats.conversation_state import Conversation
from orchestration.runner import UnknownConversation
from security.input_guard import screen

MAX_PIXELS = 110_000_000
MAX_PER_CONVERSATION = 12
_KEPT_EDGE = 2048
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "HEIF")
_PDF_MEGABYTES = 2  # it is kept whole, unlike a photo
_PDF_PAGES = 5
_PDF_SCREENED = 20_000
_PDF_CHARACTERS = 4000
_SHARES_PER_MEGABYTE = 4
_ADDRESSES_TO_USE_ALL = 20


def inspect(content: bytes, conversation_id: str) -> tuple[Attachment, bytes]:
    """Blocking. Gives the record and the bytes to keep: a photo is saved anew, without its metadata."""
    if content.startswith(b"%PDF-"):
        (media_type, kept, text), mark = _pdf(content), ""
    else:
        kept, detailed = _photo(content)
        media_type, text, mark = "image/jpeg", "", "" if detailed else attachments.FEATURELESS
    digest = mark + hashlib.sha256(kept).hexdigest()
    return Attachment(secrets.token_urlsafe(16), conversation_id, media_type, digest, text), kept


def store(
    connection: Connection,
    conversation: Conversation,
    attachment: Attachment,
    kept: bytes,
    settings: Settings,
    client: str | None,
) -> None:
    charge(connection, conversation, kept, settings, client)
    if not conversations.save(connection, conversation):
        raise UnknownConversation
    attachments.add(connection, attachment, kept)


def charge(
    connection: Connection, conversation: Conversation, kept: bytes, settings: Settings, client: str | None
) -> None:
    """Guests have a day's allowance of their own, so that using it up stops no customer's claim."""
    most, is_guest = settings.upload_mb_per_day * _SHARES_PER_MEGABYTE, not conversation.identity.verified_until
    payers = {"guests" if is_guest else "customers": most}
    if is_guest and client and settings.rate_limit_per_minute:
        payers[f"guests:{client}"] = math.ceil(most / _ADDRESSES_TO_USE_ALL)
    shares = math.ceil(len(kept) / 1e6 * _SHARES_PER_MEGABYTE)
    for payer, limit in payers.items():  # a refusal rolls back what the others were charged
        allowance = Allowance("uploads", limit, timedelta(days=1))
        if not allowance.spend(connection, [f"{conversation.tenant}:{payer}"], datetime.now(UTC), shares):
            raise ApiError(429, "uploads_full", "No more files can be taken today.", {"Retry-After": "3600"})


def stored_file(connection: Connection, conversation_id: str, attachment_id: str) -> Response:
    """The caller has checked who is asking. A browser is told to download it, never to open it as a page of ours."""
    media_type, content = or_404(attachments.content_of(connection, conversation_id, attachment_id), "attachment")
    headers = {"X-Content-Type-Options": "nosniff", "Content-Disposition": "attachment", "Cache-Control": "no-store"}
    return Response(content, media_type=media_type, headers=headers)


def _photo(content: bytes) -> tuple[bytes, bool]:
    """The JPEG to keep, and whether it has any detail."""
    import pi_heif  # slow to import, and most workers never see a photo
    from PIL import Image, ImageOps

    from gateway.photos import has_detail

    pi_heif.register_heif_opener()
    try:
        with Image.open(io.BytesIO(content), formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image.thumbnail((_KEPT_EDGE, _KEPT_EDGE))
            kept, upright = io.BytesIO(), ImageOps.exif_transpose(image).convert("RGB")
            upright.save(kept, "JPEG", quality=90)
    except Image.DecompressionBombError:
        raise ApiError(413, "too_large", f"The photo has more than {MAX_PIXELS // 10**6} megapixels.") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise ApiError(415, "unsupported_file", "Send a JPEG, PNG, WebP, GIF or HEIC photo, or a PDF.") from None
    return kept.getvalue(), has_detail(upright)


def _pdf(content: bytes) -> tuple[str, bytes, str]:
    import pypdfium2

    from rag.readers.pdf_lines import PDFIUM

    if len(content) > _PDF_MEGABYTES * 1e6:
        raise ApiError(413, "too_large", f"A PDF may be {_PDF_MEGABYTES} MB at most. Send a photo of the page instead.")
    try:
        with PDFIUM, pypdfium2.PdfDocument(content) as document:
            pages = [
                document[number].get_textpage().get_text_bounded() for number in range(min(len(document), _PDF_PAGES))
            ]
    except pypdfium2.PdfiumError:
        raise ApiError(415, "unsupported_file", "That PDF is damaged or needs a password.") from None
    screened = screen("\n".join(pages)[:_PDF_SCREENED])
    text = "" if screened.blocked else screened.text[:_PDF_CHARACTERS]
    if screened.removed:  # a card number or a secret cannot be cut out of the file itself
        return "text/plain", screened.text.encode(), text
    return "application/pdf", content, text
