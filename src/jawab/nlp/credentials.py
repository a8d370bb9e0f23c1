"""Detection of passwords, card security codes, expiry dates and bank accounts, which only context words identify."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from jawab.core.languages import LANGUAGES
from jawab.nlp.markers import get_markers
from jawab.nlp.normalization import fold_text

CREDENTIAL_KINDS = ("password", "CVV", "expiry", "account")
MAX_CONTEXT_CHARACTERS = 160
MAX_CONTEXT_TOKENS = 9
MAX_SHORT_MESSAGE_WORDS = 4

_TOKEN_PATTERN = re.compile(r"""[:=]|"[^"\n]{1,64}"|«[^»\n]{1,64}»|“[^”\n]{1,64}”|\S+""")
_QUOTE_CHARACTERS = "\"'«»“”‘’`"
_CLAUSE_TERMINATORS = ".,;،؛?؟"
_MODEL_NAME_PATTERN = re.compile(r"[A-Z]{1,4}-?\d{3,4}[A-Z]?")
_DESCRIPTIVE_WORD_PATTERN = re.compile(r"\w+(ing|ed|ly|ad[ao]|[аеи]т(ся)?)|[\u0621-\u064a]+")
_DATE_OR_TIME_REGEX = r"\d\d?[./-]\d\d?[./-]\d{2,4}|\d{4}-\d\d-\d\d|\d\d?[:h]\d\d"
_NON_PASSWORD_PATTERN = re.compile(
    rf".*(://|www\.).*|.+@.+\.\w+|\[.*\]|{_DATE_OR_TIME_REGEX}"
    r"|\d+[.,]?\d* ?(ghz|mbps|gb|g|h|st|nd|rd|th)|wpa\d?(-\w+)?|\d+-\w+",
    re.I,
)
_EXPIRY_REGEX = r"(?<![\d/.-])(?:0?[1-9]|1[0-2])(?: ?[/.-] ?|(?<=\d\d) ?)(?:20)?[2-4]\d(?![\d/]|[.-]\d)"
_CARD_DETAILS_PATTERN = re.compile(
    r"(?<!\d)\d{4}(?:[ -]?\d){9,15}[\s,;|/-]{1,3}(?:(?P<cvv_before>\d{3})[\s,;|/-]{1,3})?"
    r"(?P<expiry>(?:0?[1-9]|1[0-2])[/.| -](?:20)?[2-4]\d)\b(?![/.]\d)(?:[\s,;|/-]{1,3}(?P<cvv_after>\d{3,4})\b)?"
)
_CARD_NUMBER_PATTERN = re.compile(r"\d{4}(?:[ -]?\d){9}|\[card\]")
# A 20-digit Russian account number, or a 21-digit Portuguese NIB.
_LONG_ACCOUNT_PATTERN = re.compile(r"(?<![\w/=-])(?:[34]\d{4}(?: ?\d){15}|00\d\d(?:[ .]?\d){17})(?![\w/])")
_ACCOUNT_NUMBER_PATTERN = re.compile(r"\d(?:[ .-]?\d){2,25}(?:-x)?(?![\w/]|[.,:]\d)", re.IGNORECASE)
_CURRENCY_WORDS = {fold_text(word) for language in LANGUAGES.values() for word in language.number_keywords["money"]}


class CredentialSpan(NamedTuple):
    start: int
    end: int
    kind: str


def find_credentials(text: str) -> list[CredentialSpan]:
    """Return the credentials in `text`, whose digits are ASCII. Spans are sorted and do not overlap."""
    folded_text = "".join(map(_fold_character, text))
    spans: list[CredentialSpan] = []
    for cue in _compile_cues("secret_password").finditer(folded_text):
        spans += [*_find_password_before(text, cue), *_find_password_after(text, folded_text, cue)]
    if re.search(r"\d", text):
        spans += [*_find_card_details(text, folded_text), *_find_accounts(text, folded_text)]
    disjoint_spans: list[CredentialSpan] = []
    for span in sorted(spans):
        if not disjoint_spans or span.start >= disjoint_spans[-1].end:
            disjoint_spans.append(span)
    return disjoint_spans


def find_requested_kind(request: str, reply: str) -> str | None:
    """Return the kind of credential that `reply` is, if it is only a value and `request` asked for that kind."""
    folded_text = "".join(map(_fold_character, request[-MAX_CONTEXT_CHARACTERS:]))
    *leading_words, value = reply.rstrip(". \n").split() or [""]
    if not get_markers("secret_filler", "assignment").issuperset(map(fold_text, leading_words)):  # as in "it is 123"
        value = reply.strip().rstrip(".")
    patterns = {"CVV": r"\d{3,4}", "expiry": _EXPIRY_REGEX, "account": r"\d(?:[ .-]?\d){4,25}"}
    for kind, pattern in patterns.items():
        if re.fullmatch(pattern, value) and _compile_cues(f"secret_{kind.lower()}").search(folded_text):
            return kind
    is_password = (
        len(value.split()) == 1 and _has_password_format(value) and _compile_cues("secret_password").search(folded_text)
    )
    return "password" if is_password else None


def _find_password_after(text: str, folded_text: str, cue: re.Match[str]) -> Iterator[CredentialSpan]:
    """Yield the password-like values among the `MAX_CONTEXT_TOKENS` tokens of `text` that follow `cue`."""
    is_adjacent = True  # only filler words follow the cue so far
    is_assigned = False  # the previous token was an assignment marker, such as "is" or a colon
    follows_possessive = not get_markers("possessive").isdisjoint(
        fold_text(folded_text[max(0, cue.start() - 30) : cue.start()]).split()[-2:]
    )
    for token in islice(
        _TOKEN_PATTERN.finditer(text, cue.end(), cue.end() + MAX_CONTEXT_CHARACTERS), MAX_CONTEXT_TOKENS
    ):
        span, value = _trim_token(token)
        word = fold_text(value)
        ends_clause = token[0][-1] in _CLAUSE_TERMINATORS
        if not word or word in get_markers("assignment"):
            is_assigned = is_assigned or bool(word) or value in (":", "=", "-", "–", "—", "->")
        elif get_markers("secret_filler").issuperset(word.split()):
            is_assigned = (is_assigned and word in get_markers("assignment_filler")) or token[0].endswith(":")
        else:
            next_word = fold_text("".join(folded_text[token.end() : token.end() + 20].partition("\n")[0].split()[:1]))
            is_clause_final = ends_clause or not next_word or next_word in get_markers("conjunction")
            gap = fold_text(folded_text[cue.end() : token.start()]).split()
            is_next_to_cue = not gap
            follows_colon = text[cue.end() : token.start()].rstrip().endswith((":", "="))
            is_declared = follows_colon or (bool(gap) and gap[-1] in get_markers("copula"))
            if not is_adjacent:
                is_secret = _is_distant_password(value, is_assigned=is_assigned) and next_word not in _CURRENCY_WORDS
            elif (
                is_declared
                and (re.search(r"\d", value) or (follows_colon and is_clause_final))
                and not value.startswith("[")
            ):
                is_secret = len(value) > 3 and word not in get_markers("password_state") and "://" not in value
            elif _has_password_format(value) and (is_assigned or is_next_to_cue or not value.isalpha()):
                is_secret = is_assigned or is_next_to_cue or not _MODEL_NAME_PATTERN.fullmatch(value)
            else:
                is_other_script = value.isascii() and not cue[0].isascii()
                is_delimited = token[0][0] in _QUOTE_CHARACTERS or (
                    is_other_script and (is_assigned or is_clause_final or not is_next_to_cue)
                )
                is_stated = is_clause_final and (is_assigned or (follows_possessive and is_next_to_cue))
                is_secret = _is_candidate_word(value) and (is_delimited or is_stated)
            if is_secret:
                yield span
            is_adjacent = False
            is_assigned = token[0].endswith(":")
        is_adjacent = is_adjacent and not ends_clause


def _find_password_before(text: str, cue: re.Match[str]) -> Iterator[CredentialSpan]:
    """Yield the value in "Xy123 is my password" or in "I used 'thunder' as the password"."""
    tokens = list(_TOKEN_PATTERN.finditer(text, max(0, cue.start() - 60), cue.start()))[-5:]
    for index, token in enumerate(tokens[:-1]):
        linking_word, *fillers = (fold_text(following_token[0]) for following_token in tokens[index + 1 :])
        span, value = _trim_token(token)
        is_linked = linking_word in get_markers("copula", "role_word") and get_markers("secret_filler").issuperset(
            fillers
        )
        if is_linked and (
            _has_password_format(value) or (token[0][0] in _QUOTE_CHARACTERS and _is_candidate_word(value))
        ):
            yield span


def _trim_token(token: re.Match[str]) -> tuple[CredentialSpan, str]:
    value = token[0].rstrip(_CLAUSE_TERMINATORS).strip(f"{_QUOTE_CHARACTERS}()<>")
    start = token.start() + token[0].find(value)
    return CredentialSpan(start, start + len(value), "password"), value


def _is_candidate_word(value: str) -> bool:
    """Return False for a word that describes a password, as "wrong" or "failing" does."""
    first_word = fold_text(value).partition(" ")[0]
    is_description = first_word in get_markers("password_state") or _DESCRIPTIVE_WORD_PATTERN.fullmatch(value)
    return len(value) > 3 and not is_description and not _NON_PASSWORD_PATTERN.fullmatch(value)


def _is_distant_password(value: str, *, is_assigned: bool) -> bool:
    """Apply the stricter test for a `value` that is not adjacent to its cue, and may be a model name or a year."""
    is_other_code = _MODEL_NAME_PATTERN.fullmatch(value) or re.fullmatch(r"(19|20)\d\d|\d+00|\d{9,}", value)
    return (
        _has_password_format(value)
        and not value.isalpha()
        and not (is_other_code and (value[0].isalpha() or not is_assigned))
    )


def _has_password_format(value: str) -> bool:
    """Return whether `value` is four or more digits, or letters with digits, symbols or inner capitals."""
    if _NON_PASSWORD_PATTERN.fullmatch(value) or len(value) < 4:
        return False
    return value.isdecimal() or bool(
        re.search(r"[^\W\d]", value) and re.search(r"\d|[@#$%&*_+]|![^!]|[a-z][A-Z].{3}", value)
    )


def _find_card_details(text: str, folded_text: str) -> Iterator[CredentialSpan]:
    for match in _CARD_DETAILS_PATTERN.finditer(text):
        for group, kind in (("cvv_before", "CVV"), ("expiry", "expiry"), ("cvv_after", "CVV")):
            if match[group]:
                yield CredentialSpan(*match.span(group), kind)
    cvv_cues = list(_compile_cues("secret_cvv").finditer(folded_text))
    for cue in cvv_cues:
        cvv_match = re.compile(r"[^\d.?!؟\n]{0,40}?\n?(?<![\d#])(\d{3,4})\b(?![./:-]\d)").match(text, cue.end())
        if cvv_match and not _is_before_currency(folded_text, cvv_match.end()):
            yield CredentialSpan(*cvv_match.span(1), "CVV")
    has_card_context = bool(cvv_cues or _CARD_NUMBER_PATTERN.search(text) or _compile_cues("card").search(folded_text))
    has_expiry_cue = bool(_compile_cues("secret_expiry").search(folded_text))
    if (
        cvv_cues
        or (has_expiry_cue and (has_card_context or len(text.split()) <= MAX_SHORT_MESSAGE_WORDS))
        or _CARD_NUMBER_PATTERN.search(text)
    ):
        for date in re.finditer(_EXPIRY_REGEX, text):
            context = folded_text[max(0, date.start() - 40) : date.start()]
            if ("/" in date[0] and (cvv_cues or not has_expiry_cue)) or _compile_cues("secret_expiry").search(context):
                yield CredentialSpan(*date.span(), "expiry")


def _find_accounts(text: str, folded_text: str) -> Iterator[CredentialSpan]:
    yield from (CredentialSpan(*number.span(), "account") for number in _LONG_ACCOUNT_PATTERN.finditer(text))
    for cue in _compile_cues("secret_account").finditer(folded_text):
        if not (number := _ACCOUNT_NUMBER_PATTERN.search(text, cue.end(), cue.end() + 80)):
            continue
        gap = folded_text[cue.end() : number.start()]
        digit_count = sum(map(str.isdigit, number[0]))
        is_linked = get_markers("secret_filler", "copula").issuperset(fold_text(gap).split())
        is_long_enough = digit_count >= (4 if cue[0].startswith("ag") else 5) if is_linked else digit_count >= 10
        is_amount = (
            "$" in gap
            or _is_before_currency(folded_text, number.end())
            or re.fullmatch(r"\d{1,3}([ .]\d{3})+", number[0])
        )
        is_separate_token = not re.search(r"[\d+]|[^\W\d]$", gap) and (is_linked or len(gap.split()) <= 4)
        if (
            is_long_enough
            and is_separate_token
            and not is_amount
            and not re.fullmatch(_DATE_OR_TIME_REGEX.replace("2,4", "4"), number[0])
        ):
            yield CredentialSpan(*number.span(), "account")


def _is_before_currency(folded_text: str, offset: int) -> bool:
    return not _CURRENCY_WORDS.isdisjoint(fold_text(folded_text[offset : offset + 12]).split()[:1])


@cache
def _compile_cues(kind: str) -> re.Pattern[str]:
    """Match the phrases of `kind` in text folded by `_fold_character`, also after an attached Arabic particle."""
    phrases = sorted(get_markers(kind), key=lambda phrase: (-len(phrase), phrase))
    return re.compile(
        rf"(?<!\w)[وبف]?(?:{'|'.join(phrase.replace(' ', '[ /.-]{1,2}') for phrase in phrases)})(?![^\W\d])"
    )


@cache
def _fold_character(character: str) -> str:
    """Fold `character` to exactly one character, so that offsets are preserved."""
    return folded_character if len(folded_character := fold_text(character)) == 1 else character
