"""The text of a PDF."""

import io
import logging

from longtable.engine import Refused

MOST_PAGES = 1000


def is_pdf(data: bytes) -> bool:
    return data[:1024].lstrip().startswith(b"%PDF")


def pages_of(data: bytes) -> list[str]:
    """Raises Refused if it is locked, damaged, too long, or only pictures."""
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        pages = PdfReader(io.BytesIO(data)).pages
        is_too_long = len(pages) > MOST_PAGES
        texts = [] if is_too_long else [page.extract_text() for page in pages]
    except (FileNotDecryptedError, DependencyError) as fault:
        raise Refused("This PDF is locked. Open it, copy its text, and give that.") from fault
    except Exception as fault:  # A damaged file can make pypdf raise almost anything.
        raise Refused("This PDF is damaged, and its text cannot be read.") from fault
    if is_too_long:
        raise Refused(f"This PDF has more than {MOST_PAGES:,} pages. Split it.")
    if not any(text.strip() for text in texts):
        raise Refused("This PDF has no text, only pictures. Run it through text recognition first.")
    return texts
