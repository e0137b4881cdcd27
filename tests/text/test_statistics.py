import pytest
from hypothesis import given
from hypothesis import strategies as st

from learnerapp.text.language import is_foreign
from learnerapp.text.sentences import chinese_sentences, english_sentences
from learnerapp.text.statistics import Statistics
from learnerapp.text.syllables import paper_syllables, syllables
from learnerapp.text.words import TOKEN, Tokens, fold


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("I'm here.", 2),
        ("I’m here", 2),
        ("A well-known fact, isn't it?", 5),
        ("It costs 1,000.50 at 10:30.", 5),
        ("The U.S. agreed — at last ...", 5),
        ("?!", 0),
    ],
)
def test_sl_counts_words_as_a_teacher_would(sentence, words):
    assert Statistics.of(Tokens([sentence])).sl[0] == words


def test_fk_is_equation_7():
    found = Statistics.of(Tokens(["Nice to meet you!"]))
    assert (found.asn[0], round(found.fk[0], 2)) == (1.0, -2.23)


@pytest.mark.parametrize(("word", "count"), [("idea", 3), ("many", 2), ("Café", 2), ("well-known", 2), ("2024", 1)])
def test_syllables(word, count):
    assert syllables(fold(word)) == count


def test_an_unknown_word_is_hyphenated_but_the_paper_takes_a_third_of_its_letters():
    assert syllables("unmicrowavable") >= 4
    assert paper_syllables("blorfquux") == 3


@given(st.lists(st.text(max_size=40), max_size=4))
def test_a_batch_has_the_tokens_that_offsets_are_found_for(texts):
    tokens = Tokens(texts)
    for row, text in enumerate(texts):
        assert [tokens.distinct[at] for at in tokens.ids[tokens.span(row)]] == list(map(fold, TOKEN.findall(text)))


def test_sentence_ends():
    assert english_sentences("Dr. Li left at 3.30. He said no. Why?I see.") == [
        "Dr. Li left at 3.30.",
        "He said no.",
        "Why?",
        "I see.",
    ]
    assert chinese_sentences("他说：“走吧。”我没走！") == ["他说：“走吧。”", "我没走！"]


@given(st.text("ab Z.?!\"'é\n", max_size=60))
def test_splitting_sentences_loses_nothing(text):
    assert "".join("".join(english_sentences(text)).split()) == "".join(text.split())


def test_other_languages_are_told_from_english_with_foreign_names():
    foreign = ["Je ne sais pas.", "Hola, ¿cómo estás?", "wo hen hao", "Это не так.", "Ik heb honger."]
    english = ["Zhao Feng laughed coldly.", "No, no, no", "We ate tacos in Los Angeles.", "sooo good"]
    assert is_foreign(Tokens(foreign)).all()
    assert not is_foreign(Tokens(english)).any()
