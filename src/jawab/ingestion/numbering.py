"""Formatting list item numbers in the numbering formats of Word and HTML."""

from string import ascii_lowercase

from roman_numerals import RomanNumeral

_ALPHABETS = {
    "lowerLetter": ascii_lowercase,
    "upperLetter": ascii_lowercase.upper(),
    "russianLower": "абвгдежзиклмнопрстуфхцчшщыэюя",
    "russianUpper": "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЫЭЮЯ",
    "arabicAlpha": "أبتثجحخدذرزسشصضطظعغفقكلمنهوي",
    "arabicAbjad": "أبجدهوزحطيكلمنسعفصقرشتثخذضظغ",
}


def format_ordinal(number: int, number_format: str) -> str:
    """Format `number` in a WordprocessingML `number_format`. An unknown format gives decimal digits."""
    if number_format in _ALPHABETS and 0 < number <= len(_ALPHABETS[number_format]):
        return _ALPHABETS[number_format][number - 1]
    if number_format.endswith("Roman") and 0 < number < 4000:
        numeral = RomanNumeral(number)
        return numeral.to_lowercase() if number_format == "lowerRoman" else numeral.to_uppercase()
    return str(number)
