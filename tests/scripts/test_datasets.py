"""The data sets in model_training/data/ load, and refer only to entries and passages that exist."""

import pytest

from jawab.core.languages import LANGUAGES
from jawab.nlp.normalization import contains_phrase, fold_text
from model_training import datasets


@pytest.fixture(scope="module")
def faq_sets():
    return datasets.load_faq_sets()


@pytest.fixture(scope="module")
def questions_by_set(faq_sets):
    return {faq_set.name: {row["question"] for row in faq_set.rows} for faq_set in faq_sets}


def assert_all_text(values):
    assert values
    assert [value for value in values if not (isinstance(value, str) and value.strip())] == []


def test_faq_sets_are_well_formed(faq_sets, questions_by_set):
    assert len(faq_sets) == 19
    assert {faq_set.language for faq_set in faq_sets} == set(LANGUAGES)
    for faq_set in faq_sets:
        assert len(questions_by_set[faq_set.name]) == len(faq_set.rows) > 8, faq_set.name
        assert_all_text(faq_set.unanswerable)
        for row in faq_set.rows:
            assert set(row) <= set(datasets.FaqRow.__annotations__)
            assert_all_text([row["question"], row["answer"], *row["asked"], *row.get("phrasings", [])])


def test_near_misses_refer_to_entries(questions_by_set):
    near_misses_by_set = datasets.load_near_misses()
    assert set(near_misses_by_set) == set(questions_by_set)
    for set_name, near_misses in near_misses_by_set.items():
        assert {near_miss.question for near_miss in near_misses} <= questions_by_set[set_name]
        assert {type(near_miss.is_duplicate) for near_miss in near_misses} == {bool}
        assert_all_text([near_miss.message for near_miss in near_misses])


def test_follow_ups_refer_to_entries(questions_by_set):
    set_names = [path.stem for path in (datasets.DATA_DIRECTORY / "follow_ups").glob("*.yml")]
    assert len(set_names) == 9
    for set_name in set_names:
        follow_ups = datasets.load_follow_ups(set_name)
        assert_all_text([follow_up.message for follow_up in follow_ups])
        assert {follow_up.previous_question for follow_up in follow_ups} <= questions_by_set[set_name]
        assert {follow_up.expected_question for follow_up in follow_ups} <= {None, *questions_by_set[set_name]}


def test_staff_replies_refer_to_entries(questions_by_set):
    replies_by_set = datasets.load_staff_replies()
    assert sum(map(len, replies_by_set.values())) == 150
    for set_name, replies in replies_by_set.items():
        assert {reply.expected_question for reply in replies} <= {None, *questions_by_set[set_name]}
        assert_all_text([reply.text for reply in replies])


def test_manuals_contain_their_answers():
    manuals = datasets.load_manuals()
    assert {manual.language for manual in manuals} == set(LANGUAGES)
    for manual in manuals:
        text = fold_text(manual.markdown)
        assert manual.facts and manual.steps
        assert [
            answer for _, answer in manual.facts + manual.steps if not contains_phrase(text, fold_text(answer))
        ] == []
        assert_all_text(manual.unanswerable)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_off_topic_messages(language):
    assert_all_text(datasets.load_off_topic_messages(language))
