"""Detection and masking of personally identifiable information (PII).

A number is masked if its check digit, its format or a preceding cue word identifies it, so mistyped ones are too.
"""

import re
from collections.abc import Callable, Container, Iterator
from typing import NamedTuple

import phonenumbers
from stdnum import iban, luhn
from stdnum.br import cnpj, cpf
from stdnum.pt import nif
from stdnum.ru import inn

from jawab.core.languages import LANGUAGES
from jawab.nlp import credentials
from jawab.nlp.normalization import fold_text, normalize_text, split_folded_words

PHONE_REGIONS = (
    "BR",
    "PT",
    "AO",
    "MZ",
    "RU",
    "KZ",
    "BY",
    "UA",
    "US",
    "GB",
    "IN",
    "AU",
    "SA",
    "EG",
    "AE",
    "MA",
    "DZ",
    "IQ",
    "JO",
)
"""The regions in which a phone number without a country code is validated."""
PHONE_SUFFIX_LENGTH = 9
"""A phone number's value is its last digits, which are independent of the country and trunk prefixes."""
MAX_NUMBER_DIGITS = 19
MAX_RUN_GROUP_COUNT = 60
"""A longer run of numbers is masked whole. Most of its windows are valid phone numbers in some region."""


class PiiSpan(NamedTuple):
    start: int
    end: int
    kind: str
    value: str
    """The canonical form, independent of formatting."""


class _NumberRule(NamedTuple):
    digit_counts: Container[int]
    format_regex: str
    """Matches the number with its conventional separators. Empty if it has none."""
    is_valid: Callable[[str], bool]


def _is_snils(digits: str) -> bool:
    return sum(int(digit) * (9 - index) for index, digit in enumerate(digits[:9])) % 101 % 100 == int(digits[9:])


def _is_phone_number(digits: str) -> bool:
    if len(digits) < 9:
        return False
    candidates: list[tuple[str, str | None]] = [(digits, region) for region in PHONE_REGIONS]
    if len(digits) > 10:
        candidates.append((f"+{digits.removeprefix('00')}", None))
    for number, region in candidates:
        try:
            if phonenumbers.is_valid_number(phonenumbers.parse(number, region)):
                return True
        except phonenumbers.NumberParseException:
            continue
    return False


def _is_egyptian_id(digits: str) -> bool:
    """Validate the century, birth date and governorate in `digits`. The check digit algorithm is not published."""
    return bool(re.fullmatch(r"[23]\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])(0[1-4]|[12][1-9]|3[1-5]|88)\d{5}", digits))


_NUMBER_RULES = {
    "ID": _NumberRule([10, 14], "", _is_egyptian_id),
    "card": _NumberRule(
        range(13, 20), r"\d{4}([ -]\d{4}){3}", lambda digits: digits[0] in "23456" and luhn.is_valid(digits)
    ),
    "CNPJ": _NumberRule([14], r"\d\d\.\d{3}\.\d{3}/\d{4}-\d\d", cnpj.is_valid),
    "CPF": _NumberRule([11], r"\d{3}\.\d{3}\.\d{3}-\d\d", cpf.is_valid),
    "SNILS": _NumberRule([11], r"\d{3}-\d{3}-\d{3}[ -]\d\d", _is_snils),
    "phone": _NumberRule(
        range(7, 16),
        r"\+.*|\(\d{2,4}\).*|(?!(19|20)\d\d-(19|20))\d{4,5}-\d{4}|\d{3}([.-]\d{3}[.-]\d{4}|-\d\d-\d\d)",
        _is_phone_number,
    ),
    "INN": _NumberRule([10, 12], "", inn.is_valid),
    "NIF": _NumberRule([9], "", nif.is_valid),
    "passport": _NumberRule(range(6, 11), r"\d\d ?\d\d \d{6}|\d\d \d{7}", lambda _: False),
}
PII_KINDS = ("e-mail", "IBAN", *_NUMBER_RULES, *credentials.CREDENTIAL_KINDS, "name", "number")
"""Names, and numbers of no known kind, are masked only in mined chat logs, where their owner is known."""
MASK_PATTERN = re.compile(rf"\[({'|'.join(PII_KINDS)})\](?!\()")

_NUMBER_KEYWORDS = [
    (fold_text(word), kind)
    for language in LANGUAGES.values()
    for kind, keywords in language.number_keywords.items()
    for word in keywords
]
_FILLER_WORDS = {word for word, kind in _NUMBER_KEYWORDS if kind == "filler"}
_CURRENCY_WORDS = {word for word, kind in _NUMBER_KEYWORDS if kind == "money"}
_CUES = [(word, kind) for word, kind in _NUMBER_KEYWORDS if kind not in ("filler", "money")]
# Matches outside an alphanumeric token, or directly after a cue word, as in "cpf52998224725".
_TOKEN_START_REGEX = "(?:(?<![a-z\\d])" + "".join(f"|(?<={word})" for word, _ in _CUES if word.isascii()) + ")"
_IDENTIFIER_PATTERN = re.compile(
    r"(?P<mail>(?<![\w.+-])\w[\w.+'-]*(?:@ ?| @ )"
    r"(?:[\w-]+(?:\.[\w-]+)*\.[^\W\d]{2,}|(?:g|hot)?mail\b(?:[.,] ?(?:com|ru)\b)?))"
    rf"|(?P<IBAN>{_TOKEN_START_REGEX}[a-z]{{2}} ?\d\d(?:[ .-]?[a-z\d]){{11,32}})"
    r"|(?P<CNPJ>\b\w\w\.\w{3}\.\w{3}/\w{4}-\d\d\b|\b(?=\d*[a-z])[a-z\d]{12}\d\d\b)"
    r"|(?P<card>\b(?=[\d ]*\n)\d{4}(?:\s\d{4}){3}\b)"
    r"|(?P<NIF>\bPT ?\d{9}\b)"
    r"|(?P<passport>(?<![\w/=-])(?!kb)(?:[a-z]{1,2}\d{6,8}|\d\d[a-z]{2}\d{5}|(?-i:[A-Z]{2}) \d{6,7})\b"
    r"|\b\d\d ?\d\d,? ?(?:№|номер|n|no\.?) ?\d{6}\b)"
    r"|(?P<code>\b(?=\d*[a-z])(?=(?:[a-z]*\d){3})[a-z\d]{8,9}\b)",
    re.IGNORECASE,
)
_DIGIT_RUN_PATTERN = re.compile(rf"{_TOKEN_START_REGEX}\(?\+?\(?\d+(?:[ ()./-]{{1,3}}\d+)*(?![a-z\d])", re.IGNORECASE)
# Numbers that are not PII.
_NON_PII_NUMBER_PATTERN = re.compile(
    r"(?<![\d.+-])(?:\d\d?([./-])\d\d?\1(?:19|20)\d\d|(?:19|20)\d\d([./-])\d\d?\2\d\d?|\d\d?:\d\d"  # dates and times
    r"|(?:(?:[01]?\d?\d|2[0-4]\d|25[0-5])\.){3}\d{1,3}|(?<![\d)] )\d{1,3}00-\d{1,3}00)(?![.-]?\d)"  # IPv4, ranges
)
_NON_ASCII_VARIANT_PATTERN = re.compile(
    r"[^\S\n ]|[\u200b-\u200f\u202a-\u202e\u2066-\u2069]|[\u2010-\u2015\u2212]|[^\D0-9]"
)


def mask_pii(text: str, *, allowlist: Container[str] = ()) -> str:
    """Replace each PII span in `text` with "[kind]", unless its value is in `allowlist` (the company's contacts)."""
    for span in reversed(find_pii_spans(text)):
        if span.value not in allowlist:
            text = f"{text[: span.start]}[{span.kind}]{text[span.end :]}"
    return text


def mask_reply(request: str, reply: str, *, allowlist: Container[str] = ()) -> str:
    """Apply `mask_pii` to `reply`, and mask it entirely if it is only the credential that `request` asked for."""
    masked = mask_pii(reply, allowlist=allowlist)
    kind = credentials.find_requested_kind(request, _normalize_characters(reply)) if masked == reply else None
    return f"[{kind}]" if kind else masked


def find_pii_spans(text: str) -> list[PiiSpan]:
    """Return the PII spans of `text`, sorted and without overlaps."""
    remaining_text = _normalize_characters(text)
    spans = []
    credential_spans = credentials.find_credentials(remaining_text)
    for start, end, kind in credential_spans:
        if kind != "account":
            spans.append(PiiSpan(start, end, kind, remaining_text[start:end]))
            remaining_text = _blank_range(remaining_text, start, end)
    if not re.search(r"@|\d\D{0,3}\d\D{0,3}\d", remaining_text):
        return spans
    offset = 0
    while match := _IDENTIFIER_PATTERN.search(remaining_text, offset):
        if span := _validate_identifier(match):
            spans.append(span)
            remaining_text = _blank_range(remaining_text, span.start, span.end)
        offset = span.end if span else match.start() + 1
    for start, end, kind in credential_spans:  # after IBANs, which contain an account number
        if kind == "account" and "_" not in remaining_text[start:end]:
            spans.append(PiiSpan(start, end, kind, re.sub(r"\D", "", remaining_text[start:end])))
            remaining_text = _blank_range(remaining_text, start, end)
    remaining_text = _NON_PII_NUMBER_PATTERN.sub(lambda number: "_" * len(number[0]), remaining_text)
    return sorted(
        spans + [span for run in _DIGIT_RUN_PATTERN.finditer(remaining_text) for span in _find_number_spans(run)]
    )


def _blank_range(text: str, start: int, end: int) -> str:
    """Overwrite `text[start:end]` with underscores, so that later patterns skip it and offsets are preserved."""
    return text[:start] + "_" * (end - start) + text[end:]


def _normalize_characters(text: str) -> str:
    """Replace each non-ASCII digit, dash and space with one ASCII character, so that offsets are preserved."""
    return _NON_ASCII_VARIANT_PATTERN.sub(
        lambda match: normalize_text(match[0]) if match[0].isdigit() else "-" if normalize_text(match[0]) else " ", text
    )


def _validate_identifier(match: re.Match[str]) -> PiiSpan | None:
    """Return the span for a `match` of `_IDENTIFIER_PATTERN`, or None if its checksum or its cue word rejects it."""
    kind = str(match.lastgroup)
    text = match[0]
    if kind == "IBAN":  # the match may include the following words
        word_ends = [word.end() for word in re.finditer(r"\w+", text)]
        text = next((text[:end] for end in word_ends if iban.is_valid(text[:end], check_country=False)), "")
        text = text or next(iter(re.findall(r"^[A-Z]{2}\d\d ?[A-Z]{0,4}(?: ?\d){12,}", match[0])), "")
    cue_kind = _find_cue_kind(match)
    if kind == "code" and cue_kind == "passport":
        kind = cue_kind
    is_unverified = (kind == "card" and not luhn.is_valid("".join(text.split()))) or (
        kind == "CNPJ" and text.isalnum() and cue_kind != kind
    )
    if not text or is_unverified or kind == "code" or (kind == "passport" and cue_kind == "order"):
        return None
    value = "".join(text.lower().split()) if kind == "mail" else re.sub(r"\W", "", text).lower()
    return PiiSpan(match.start(), match.start() + len(text), "e-mail" if kind == "mail" else kind, value)


def _find_number_spans(run: re.Match[str]) -> Iterator[PiiSpan]:
    """Yield the PII spans in a `run` of digits and separators, which can hold several, as in a card and its expiry."""
    groups = list(re.finditer(r"\(?\+?\(?\d+", run[0]))
    if len(groups) > MAX_RUN_GROUP_COUNT:
        yield PiiSpan(run.start(), run.end(), "number", run[0])
        return
    cue_kind = _find_cue_kind(run)
    following_text = run.string[run.end() : run.end() + 12]
    if re.fullmatch(r"[1-9]\d{0,2}([ .]?\d{3})+", run[0]) and (
        _CURRENCY_WORDS & set(split_folded_words(following_text)[:1]) or run[0].endswith((" 000", ".000"))
    ):
        return  # a price
    first_index = 0
    while first_index < len(groups):
        candidates = []
        applicable_cue_kind = cue_kind if first_index == 0 or cue_kind == "order" else None
        for last_index in range(first_index, min(first_index + MAX_NUMBER_DIGITS, len(groups))):
            start, end = groups[first_index].start(), groups[last_index].end()
            if run[0][start] == "(" and ")" not in run[0][start:end]:
                start += 1
            if len(digits := re.sub(r"\D", "", run[0][start:end])) > MAX_NUMBER_DIGITS:
                break
            if classification := _classify_number(run[0][start:end], digits, applicable_cue_kind):
                priority, kind = classification
                candidates.append((priority, last_index, PiiSpan(run.start() + start, run.start() + end, kind, digits)))
        if candidates:
            _, first_index, span = max(candidates)
            yield span._replace(value=span.value[-PHONE_SUFFIX_LENGTH:]) if span.kind == "phone" else span
        first_index += 1


def _classify_number(text: str, digits: str, cue_kind: str | None) -> tuple[tuple[bool, int], str] | None:
    """Return a sort key and the kind for the number `text`, or None if it is not PII.

    The key ranks overlapping candidates: verified ones first, and then longer ones.
    """
    candidates = []
    for index, (kind, rule) in enumerate(_NUMBER_RULES.items()):
        if len(digits) in rule.digit_counts and (kind == "phone" or "+" not in text):
            if kind == "phone" and re.fullmatch(r"[1-9]\d( \d\d)+", text) and cue_kind != kind:
                continue  # a list of sizes, such as "36 38 40 42"
            is_valid = (cue_kind != "order" or kind in ("card", "CPF")) and rule.is_valid(digits)
            matches_format = bool(re.fullmatch(rule.format_regex, text)) and (cue_kind != "order" or len(digits) > 8)
            if matches_format or is_valid or cue_kind == kind:
                candidates.append((cue_kind == kind, matches_format, is_valid, -index, kind))
    if not candidates:
        return None
    _, matches_format, is_valid, _, kind = max(candidates)
    return (is_valid or (matches_format and kind != "phone"), len(digits)), kind


def _find_cue_kind(match: re.Match[str]) -> str | None:
    """Return the kind of the nearest cue among the four words before `match`. A number in a URL counts as "order".

    An "order" cue applies only if it is in the same clause, with at most filler words in between.
    """
    preceding_text = match.string[max(0, match.start() - 100) : match.start()]
    if re.search(r"://(?!wa\.me|api\.whatsapp|t\.me)\S*$", preceding_text):
        return "order"
    is_adjacent = not re.search(r"[?!,؟،\n]\W*$", preceding_text)
    for word in reversed(split_folded_words(preceding_text)[-4:]):
        kind = next((kind for cue, kind in _CUES if word == cue or (len(cue) > 3 and word.startswith(cue))), None)
        if kind and (kind != "order" or is_adjacent):
            return kind
        is_adjacent &= word in _FILLER_WORDS
    return None
