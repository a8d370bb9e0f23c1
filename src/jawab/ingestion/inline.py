"""The plain-text form of links and superscripts, and the color test for invisible text, shared by all readers."""

import re
from urllib.parse import unquote

type Color = tuple[float, float, float]
"""Red, green and blue, from 0 to 1."""
WHITE: Color = (1.0, 1.0, 1.0)
BLACK: Color = (0.0, 0.0, 0.0)
MIN_VISIBLE_COLOR_DIFFERENCE = 0.06

_URL = re.compile(r"(?:(mailto|tel):([^?]*)|https?://).*", re.IGNORECASE | re.DOTALL)


def append_url(text: str, url: str | None) -> str:
    """Return "text (url)", unless `text` already shows `url` or a customer could not open it."""
    if not text.strip() or not (match := _URL.fullmatch((url or "").strip())):
        return text
    address = unquote(match[2]) if match[1] else match[0].replace(" ", "%20")
    if re.sub(r"\W", "", address) in re.sub(r"\W", "", text):
        return text
    return f"{text.rstrip()} ({address}){text[len(text.rstrip()) :]}"


def mark_superscript(text: str) -> str:
    """Prefix `text` with a caret if it starts with a digit, so that $20 with footnote 1 does not become $201."""
    return f"^{text}" if text[:1].isdigit() else text


def parse_hex_color(value: str | None) -> Color | None:
    """Parse RRGGBB, #RRGGBB or AARRGGBB. Return None for anything else."""
    match = re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{2})([0-9a-f]{2})([0-9a-f]{2})", (value or "").lower())
    return (int(match[1], 16) / 255, int(match[2], 16) / 255, int(match[3], 16) / 255) if match else None


def is_invisible(color: Color | None, background: Color | None) -> bool:
    """Return whether text of `color` cannot be seen on `background`. None is an unknown color."""
    if color is None or background is None:
        return False
    return all(
        abs(first - second) < MIN_VISIBLE_COLOR_DIFFERENCE for first, second in zip(color, background, strict=True)
    )
