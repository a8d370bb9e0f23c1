"""The schema of a language pack."""

from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Language:
    """The word lists and patterns of one language. "Folded" means in the form that `fold_text` returns."""

    code: str
    names: tuple[str, ...]
    """Values accepted in a table's language column, in addition to `code`. The first is the English name."""
    script_letters: str
    """The letters of the script, as the body of a regex character class."""
    column_headers: dict[str, tuple[str, ...]]
    """Header synonyms by column type. A header with a `bookkeeping` word, such as "Answer date", is rejected."""
    speaker_roles: dict[str, tuple[str, ...]]
    """Speaker labels in transcripts, by role: `customer`, `staff` or `machine`."""
    number_keywords: dict[str, tuple[str, ...]]
    """Cue words that precede a number, by its kind. Cues of over three letters match as prefixes. A number is not
    masked after an `order` cue, even with `filler` words in between, or before a `money` word."""
    date_format: str
    """The spreadsheet format code that replaces a workbook's system-dependent short date format."""
    negations: tuple[str, ...]
    greetings: tuple[str, ...]
    """Phrases that are stripped from the start of a question."""
    closings: tuple[str, ...]
    """Phrases that are stripped from the end of a question."""
    addressee_words: tuple[str, ...]
    """Words that belong to a greeting if the message has no other content, such as "team" in "hello team"."""
    connectives: tuple[str, ...]
    """Phrases that can start a follow-up message. "x-" denotes a prefix of the next word."""
    pronouns: tuple[str, ...]
    """Words that refer to the previous message. "-x" matches any word with the suffix x."""
    question_words: tuple[str, ...]
    how_to_regex: str
    """Regex for a folded question that asks for a procedure, such as "how do i ..."."""
    indicator_words: frozenset[str] = frozenset()
    """Frequent words that distinguish the language from others with its script, even in a one-word message."""
    indicator_letters: str = ""
    """Accented letters that distinguish the language in the same way, except in capitalized words."""
    ignored_characters: str = ""
    """Characters that normalization removes, since they change neither meaning nor pronunciation."""
    letter_variants: dict[str, str] = field(default_factory=dict)
    """The canonical form of each interchangeable letter, other than those that differ only by a diacritic."""
    keyboard_layout: dict[str, str] = field(default_factory=dict)
    """What each key of a US keyboard types in the language's own layout, if its script is not Latin."""

    # Fields for fact answering.
    proclitics: tuple[str, ...] = ()
    """Proclitics that can be attached to an entity name."""
    definite_article: str = ""
    compound_name_prefixes: tuple[str, ...] = ()
    """Folded words that, in entity names, are written either joined to the next word or separately."""
    case_suffixes: tuple[str, ...] = ()
    """Folded suffixes that grammatical case adds to an entity name."""
    phonetic_ignored_letters: str = ""
    """Letters that vary between transliterations of a foreign name, and that phonetic matching drops."""
    phonetic_equivalents: dict[str, str] = field(default_factory=dict)
    """The canonical form of letters that transliterations use for the same sound."""
    example_entity_names: tuple[str, ...]
    """Entity names that fill the subject slot of generated training questions."""
    question_prefixes: tuple[str, ...]
    """Phrases that can precede a question without changing its meaning."""
    joinable_word_pairs: tuple[str, ...] = ()
    """Word pairs that are also written without the space."""
    filler_words: tuple[str, ...]
    """Words that can occur anywhere in a question without changing its meaning."""
    qualifiers: tuple[str, ...]
    """Modifiers that change which fact is requested: the *former* capital, the *second* city."""
    company_reference_regex: str
    """Regex for a folded question about the company instead of the named entity: "your website in berlin"."""
    question_templates: dict[str, tuple[str, ...]]
    """Question templates for any predicate {p} of a subject {s}, by the predicate's value type."""
    negative_templates: tuple[str, ...]
    """Templates of negative examples: messages that name a subject {s}, but that no single fact answers."""
    value_type_regexes: dict[str, str]
    """Regexes for folded questions, by the value type that they request: `date`, `number` or `place`."""
    when_why_how: tuple[str, str, str]
    """The translations of "when", "why" and "how", in that order."""
    answer_template: str
    """The fallback sentence template, which states the value {v} of any predicate {p} of a subject {s}."""
    adjective_regex: str = ""
    """Regex for a folded word that is probably an adjective."""
    follow_up_function_words: tuple[str, ...]
    """Function words that can occur between a connective and an entity name: "and *in* France?"."""
    anaphors: tuple[str, ...]
    """Words that refer to the subject of the previous answer. "-x" denotes a suffix of the preceding word."""
    name_gender_regexes: dict[str, str] = field(default_factory=dict)
    """Regexes for entity names that indicate their grammatical gender, by gender: `m` or `f`."""
