import pytest
from hypothesis import given
from hypothesis import strategies as st

from learnerapp.formats.bilingual import sentence_entries
from learnerapp.formats.reader import Reader
from learnerapp.formats.records import Choices, Layout

PAIRS = [
    ("I'm fine.", "我很好。"),
    ("How are you?", "你好吗？"),
    ("The results were published in May.", "结果于五月发表。"),
    ("I take photos with my iPhone.", "我用iPhone拍照。"),
    ("What a day!", "这一天真够呛！"),
]
SHAPES = [
    "{n}{en}\t{zh}",
    "{n}{en} / {zh}",
    "{n}{en}{zh}",
    "{n}{zh}{en}",
    "{n}{en}\n{zh}",
    "{n}{zh}\n{en}",
    "{n}{en} ({zh})",
]


def pairs_of(text, layout=Layout.AUTOMATIC):
    documents = Reader(Choices(layout)).read_text(text)
    return [(entry.text, entry.zh) for document in documents for entry in sentence_entries(document.entries)]


@given(
    st.lists(st.sampled_from(PAIRS), min_size=1, max_size=6, unique=True),
    st.sampled_from(SHAPES),
    st.sampled_from(["", "{}. ", "（{}）", "{}、", "• "]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
)
def test_pairs_are_found_however_they_are_pasted(pairs, shape, marker, gap):
    lines = (shape.format(n=marker.format(n), en=en, zh=zh) for n, (en, zh) in enumerate(pairs, 1))
    assert pairs_of(gap.join(lines)) == pairs


@given(st.lists(st.sampled_from(PAIRS), min_size=2, max_size=5, unique=True), st.booleans(), st.sampled_from("\n "))
def test_blocks_and_paragraphs(pairs, chinese_first, between):
    blocks = [between.join(side) for side in zip(*pairs, strict=True)]
    assert pairs_of("\n\n".join(blocks[:: -1 if chinese_first else 1])) == pairs


@given(st.lists(st.sampled_from(["cat", "Dog", "猫", "狗", ".", "。", " ", "\n", " / ", "?"]), max_size=25))
def test_no_word_is_lost(parts):
    text = "Go. " + "".join(parts)
    found = "".join(en + zh for en, zh in pairs_of(text))
    assert all(found.count(word) >= text.count(word) for word in ("cat", "Dog", "猫", "狗"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The committee met on Monday and approved the\nplan of the govern-\nment. Nobody objected.",
            [("The committee met on Monday and approved the plan of the government.", ""), ("Nobody objected.", "")],
        ),
        ("hello\nhow are you\nnice to meet you", [("hello", ""), ("how are you", ""), ("nice to meet you", "")]),
        ("(1) He left. 他走了。(2) She stayed. 她留下了。", [("He left.", "他走了。"), ("She stayed.", "她留下了。")]),
        (
            "I'm fine.\n我很好。\nNo Chinese here.\nHow are you?\n你好吗？",
            [PAIRS[0], ("No Chinese here.", ""), PAIRS[1]],
        ),
    ],
)
def test_hard_cases(text, expected):
    assert pairs_of(text) == expected


def test_the_user_can_override_the_layout():
    text = "标题\nI'm fine.\n我很好。"
    assert pairs_of(text, Layout.CHINESE_FIRST)[0] == ("I'm fine.", "标题")
    assert pairs_of(text, Layout.ENGLISH_FIRST)[1] == PAIRS[0]
    assert pairs_of(text, Layout.ENGLISH_ONLY) == [("I'm fine.", "")]
