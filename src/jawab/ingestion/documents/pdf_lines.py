"""Extracting the visible lines of a PDF page, split into segments at wide gaps, with Arabic in logical order."""

import cmath
import ctypes
import math
import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from statistics import median
from typing import NamedTuple

import pypdfium2
from bidi import get_display
from pypdfium2 import raw

from jawab.ingestion.blocks import LIST_ITEM_PATTERN
from jawab.ingestion.documents.pdf_visibility import Box, PageVisibility, contains_center, convert_rectangle
from jawab.ingestion.inline import append_url

MIN_WORD_GAP_EM = 0.16
MIN_SEGMENT_GAP_EM = 1.0
MAX_SPACE_WIDTH_EM = 2.5
"""The `_EM` constants are multiples of the font size."""
MIN_FONT_SIZE_POINTS = 2.0
RIGHT_TO_LEFT_CHARACTER = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")

_SUPERSCRIPTS = str.maketrans("123456789", "¹²³⁴⁵⁶⁷⁸⁹")
_PHONE_NUMBER = re.compile(r"(?<![\d ]\d)(?:\+|\b0)\d+(?: \d+)+")
"""Matches a phone number in visual order. Its digit groups must not be reordered."""
_PRESENTATION_FORMS = re.compile("[\ufb00-\ufdff\ufe70-\ufefc]+")  # ligatures and Arabic contextual forms


class _Letter(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    url: str | None = None

    @property
    def is_base_character(self) -> bool:
        return self.text != " " and not unicodedata.combining(self.text)


class Segment(NamedTuple):
    """A line of one text column, or one cell of a table row."""

    text: str
    size: float
    baseline: float
    left: float
    right: float
    height: float = 0.0
    """The distance from the first baseline to the last, for a multi-line table cell."""


_SPACE = _Letter(" ", 0, 0, 0, 0)


def read_segments(page: pypdfium2.PdfPage) -> tuple[list[Segment], int]:
    """Return the visible segments of `page` in stored order, and the number of words that are hidden."""
    letters = []
    hidden_word_count = 0
    for word in _split_words(page):
        # A glyph at the edge of a black box has the box's contrast, so visibility is decided per word.
        visibility_flags = [is_visible for letter, is_visible in word if letter.text.isalnum()] or [
            is_visible for _, is_visible in word
        ]
        if 4 * visibility_flags.count(False) >= len(visibility_flags):
            hidden_word_count += 1
            # Replace the word with spaces, so that its width is not detected as a gap between columns.
            letters += [letter._replace(text=" ", url=None) for letter, _ in word]
        else:
            letters += [letter for letter, _ in word]
    last_link_letters = {letter.url: letter for letter in letters if letter.url}
    segments = [
        _build_segment(group, last_link_letters) for line in _group_lines(letters) for group in _split_line(line)
    ]
    return segments, hidden_word_count


def _split_words(page: pypdfium2.PdfPage) -> Iterator[list[tuple[_Letter, bool]]]:
    """Yield each run of letters within one word and one text object, with their visibility, and each space."""
    text_page = page.get_textpage()
    if not (character_count := text_page.count_chars()):
        return
    visibility = PageVisibility(page)
    links = list(_iterate_links(page))
    x, y, matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX()
    word: list[tuple[_Letter, bool]] = []
    word_object = b""
    last_letter = None
    for index in range(character_count):
        character = chr(raw.FPDFText_GetUnicode(text_page, index)).replace("\x02", "-")  # a hyphen at a line's end
        text_object = raw.FPDFText_GetTextObject(text_page, index)
        if word and (character.isspace() or bytes(text_object) != word_object):
            yield word
            word = []
        if character.isspace():
            is_explicit = not raw.FPDFText_IsGenerated(text_page, index)
            yield [(_widen_space(last_letter) if last_letter and is_explicit else _SPACE, True)]
        elif character.isprintable():
            raw.FPDFText_GetCharOrigin(text_page, index, x, y)
            raw.FPDFText_GetMatrix(text_page, index, matrix)
            loose_box, box = text_page.get_charbox(index, loose=True), text_page.get_charbox(index)
            inverse_rotation = cmath.rect(1, -math.atan2(matrix.b, matrix.a))  # the page may be rotated
            origin, *corners = (
                complex(*point) * inverse_rotation for point in ((x.value, y.value), loose_box[:2], loose_box[2:])
            )
            left, right = sorted(corner.real for corner in corners)
            size = raw.FPDFText_GetFontSize(text_page, index) * math.hypot(matrix.c, matrix.d)
            url = next((url for area, url in links if contains_center(area, box)), None)
            is_visible = (
                abs(size) >= MIN_FONT_SIZE_POINTS
                and visibility.is_visible(
                    box if box[2] > box[0] and box[3] > box[1] else loose_box, text_object, character
                )
                and not (matrix.b == 0 and visibility.is_struck((left + right) / 2, y.value, size))
            )
            word.append((_Letter(character, min(left, origin.real), right, origin.imag, abs(size), url), is_visible))
            word_object = bytes(text_object)
            last_letter = word[-1][0]
    if word:
        yield word


def _widen_space(previous: _Letter) -> _Letter:
    """Return the explicit space after `previous`, with the maximum width that justification gives it."""
    return previous._replace(text=" ", right=previous.right + MAX_SPACE_WIDTH_EM * previous.size, url=None)


def _iterate_links(page: pypdfium2.PdfPage) -> Iterator[tuple[Box, str]]:
    position, link, rectangle = ctypes.c_int(0), raw.FPDF_LINK(), raw.FS_RECTF()
    while raw.FPDFLink_Enumerate(page, position, ctypes.byref(link)):
        action = raw.FPDFLink_GetAction(link)
        if action and (length := raw.FPDFAction_GetURIPath(page.pdf, action, None, 0)):
            raw.FPDFAction_GetURIPath(page.pdf, action, url := ctypes.create_string_buffer(length), length)
            raw.FPDFLink_GetAnnotRect(link, rectangle)
            yield convert_rectangle(rectangle), url.value.decode(errors="replace")


def _group_lines(letters: list[_Letter]) -> Iterator[list[_Letter]]:
    line: list[_Letter] = []
    last_base_letter = None
    for letter in letters:
        if letter.is_base_character:
            if last_base_letter and abs(letter.baseline - last_base_letter.baseline) > 0.6 * max(
                letter.size, last_base_letter.size
            ):
                yield line
                line = []
            last_base_letter = letter
        line.append(letter)
    if last_base_letter:
        yield line


def _split_line(line: list[_Letter]) -> list[list[_Letter]]:
    """Split `line` at wide gaps. The groups keep their stored order, and a list marker stays with its item."""
    baseline = next(letter.baseline for letter in line if letter.is_base_character)
    positioned_letters = (
        letter for letter in line if letter.is_base_character or abs(letter.baseline - baseline) < letter.size
    )
    sorted_letters = sorted(positioned_letters, key=lambda letter: letter.left)
    right_edge = sorted_letters[0].right
    split_positions = []
    for letter in sorted_letters:
        if letter.left - right_edge > MIN_SEGMENT_GAP_EM * letter.size:
            split_positions.append(letter.left)
        right_edge = max(right_edge, letter.right)
    groups: dict[int, list[_Letter]] = {}
    group_index = None
    for letter in line:
        group_index = (
            sum(position <= letter.left for position in split_positions) if letter.is_base_character else group_index
        )
        if group_index is not None:
            groups.setdefault(group_index, []).append(letter)
    first, *others = groups.values()
    if others and LIST_ITEM_PATTERN.fullmatch("".join(letter.text for letter in first).strip() + " "):
        return [[*first, _SPACE, *others[0]], *others[1:]]
    return [first, *others]


def _build_segment(letters: list[_Letter], last_link_letters: dict[str, _Letter]) -> Segment:
    base_letters = [letter for letter in letters if letter.is_base_character]
    size, baseline = median(letter.size for letter in base_letters), median(letter.baseline for letter in base_letters)
    runs = groupby(letters, key=lambda letter: letter.text.isdecimal() and letter.baseline > baseline + size / 5)
    text = "".join(
        ("^" if is_superscript else "") + "".join(letter.text for letter in run) for is_superscript, run in runs
    )
    text = re.sub(r"(\^\d+) +(?=[.,;:!?])", r"\1", text)  # PDFium adds a space where the baseline changes
    if RIGHT_TO_LEFT_CHARACTER.search(text):  # reordering would separate a caret from its digit
        converted_letters = [
            letter._replace(text=letter.text.translate(_SUPERSCRIPTS))
            if letter.baseline > baseline + size / 5
            else letter
            for letter in base_letters
        ]
        text = _convert_to_logical_order(converted_letters, size)
    text = " ".join(_PRESENTATION_FORMS.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text).split())
    for url, link_letters in groupby(base_letters, key=lambda letter: letter.url):
        label = [letter.text for letter in link_letters]
        if (
            url
            and append_url(text, url) != text
            and (base_letters[-1].url != url or last_link_letters[url] in base_letters)
        ):
            match = re.search(r"\s*".join(map(re.escape, label)), text)
            end = match.end() if match else len(text)
            text = append_url(text[:end], url) + text[end:]
    left, right = min(letter.left for letter in base_letters), max(letter.right for letter in base_letters)
    return Segment(text, round(size), baseline, left, right)


def _convert_to_logical_order(letters: list[_Letter], size: float) -> str:
    """Return the text of `letters`, which include right-to-left ones, in logical order.

    The stored order is unreliable, so the text is rebuilt from coordinates. The letters of a ligature share one extent.
    """
    glyphs = [
        (extent, "".join(letter.text for letter in glyph_letters))
        for extent, glyph_letters in groupby(letters, key=lambda letter: (letter.left, letter.right))
    ]
    glyphs.sort(key=lambda glyph: sum(glyph[0]))
    visual_text = ""
    right_edge = glyphs[0][0][0]
    for (left, right), text in glyphs:
        if left - right_edge > MIN_WORD_GAP_EM * size:
            visual_text += " "
        text = re.sub("^([اأإآ])ل$", r"ل\1", text)
        visual_text += text[::-1] if RIGHT_TO_LEFT_CHARACTER.search(text) else text
        right_edge = max(right_edge, right)
    is_right_to_left = 3 * len(RIGHT_TO_LEFT_CHARACTER.findall(visual_text)) >= sum(map(str.isalpha, visual_text))
    # U+E000 is a strong left-to-right character, and U+061C a strong Arabic one.
    visual_text = _PHONE_NUMBER.sub(lambda number: f"\ue000{number[0]}\ue000", visual_text)
    reordered_text = (
        get_display(f"\u061c{visual_text}", base_dir="R")
        if is_right_to_left
        else get_display(visual_text, base_dir="L")
    )
    logical_text = str(reordered_text).replace("\u061c", "").replace("\ue000", "")
    for opening, closing in ("()", "«»", "[]"):  # PDF producers store either the logical or the mirrored bracket
        bracket_pattern = f"[{re.escape(opening + closing)}]"
        logical_text = re.sub(rf"(?<!\S){bracket_pattern}(?=\w)", opening, logical_text)
        logical_text = re.sub(rf"(?<=\S){bracket_pattern}(?!\w)", closing, logical_text)
    return logical_text
