import pytest
from hypothesis import given
from hypothesis import strategies as st

from learnerapp.classify.sentence_model import sentence_model
from learnerapp.study.draft import Reviewer, to_look_at
from learnerapp.study.rules import rules
from learnerapp.study.suggestions import suggest
from learnerapp.training.corpus import Corpus


def mended(sentence, aim="written"):
    for suggestion in reversed(suggest([sentence], aim)[0]):
        sentence = suggestion.applied(sentence, suggestion.replacements[0]) if suggestion.replacements else sentence
    return sentence


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("She’s been ill and he's late.", "She has been ill and he is late."),
        ("I'd go, but they'd already left.", "I would go, but they had already left."),
        ("Don't you agree?", "Do you not agree?"),
        ("She looks into the matter.", "She investigates the matter."),
        ("They are putting off the meeting.", "They are postponing the meeting."),
        ("He has come up with a plan.", "He has devised a plan."),
        ("It was a terrific idea.", "It was an excellent idea."),
        ("An awesome result followed.", "An excellent result followed."),
        ("We have not come across a problem.", "We have not encountered a problem."),
        ("Kids need sleep.", "Children need sleep."),
        ("Well, the plan failed.", "The plan failed."),
        ("A lot of students have a lot of time.", "Many students have a great deal of time."),
        ("WE CAN'T STAY", "WE CANNOT STAY"),
    ],
)
def test_inflection_article_and_capital(before, after):
    assert mended(before) == after


def test_towards_conversation():
    assert mended("However, I do not wish to purchase an automobile.", "spoken") == "But I don't want to buy a car."


@pytest.mark.parametrize(
    "sentence",
    [
        "The author's argument rests on the company's records.",
        "She looked into the box.",
        "The ship carried 500 tons of grain.",
        "This kind of argument is common.",
        "A pretty garden surrounds the house.",
        "The witness replied, \"I don't know, it's pretty weird.\"",
        "The charity Kids Company was founded in 1996.",
    ],
)
def test_formal_senses_possessives_quotations_and_names_are_left_alone(sentence):
    assert suggest([sentence]) == [[]]


def test_the_table_is_large_and_bilingual():
    assert len(rules("written")) >= 600
    assert all(
        rule.reason.isascii() and not rule.reason_zh.isascii() for aim in ("written", "spoken") for rule in rules(aim)
    )


@given(
    st.lists(
        st.sampled_from(
            [
                "I'm",
                "a",
                "kid",
                "can’t",
                "😀",
                "{0}",
                '"',
                "well,",
                "find",
                "out",
                "$",
                "^",
                "'s",
                "é",
                "?",
                "you",
                "cannot",
                "an",
            ]
        ),
        max_size=9,
    )
)
def test_spans_lie_in_the_text_and_do_not_overlap(words):
    sentence = " ".join(words)
    for aim in ("written", "spoken"):
        found = suggest([sentence], aim)[0]
        assert all(sentence[s.start : s.end] == s.text and s.wording in s.text for s in found)
        assert [s.start for s in found] == sorted({s.start for s in found})


def test_a_quotation_over_several_sentences_is_left_in_peace():
    text = "He said: “It's late. I'm off. Don't wait.”\nYou can't go, mate. The policy affects lots of families."
    sentences = Reviewer(sentence_model(), "written").review(text)
    assert [sentences[at].text for at in to_look_at(sentences, "written")] == [
        "You can't go, mate.",
        "The policy affects lots of families.",
    ]


def test_formal_sentences_get_few_and_spoken_ones_many(shared):
    examples = Corpus(shared / "corpus").test_examples("graded/dev*")
    formal, spoken = (
        [bool(found) for found in suggest([e.en for e in examples if e.grade == grade])] for grade in (5, 1)
    )
    assert sum(formal) / len(formal) < 0.03
    assert sum(spoken) / len(spoken) >= 0.65


def test_a_contraction_is_not_contracted_again():
    assert suggest(["They wouldn't like it.", "You haven't been there.", "It isn't mine."], "spoken") == [[], [], []]
