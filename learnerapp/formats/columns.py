"""Works out a table's header, and which columns hold the English, the Chinese, the speaker and the times."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from learnerapp.errors import UserError, file_error
from learnerapp.formats.bilingual import LATIN, is_chinese
from learnerapp.formats.records import Choices
from learnerapp.formats.speech import TIME
from learnerapp.messages import tr
from learnerapp.text.language import is_foreign
from learnerapp.text.sentences import has_ending
from learnerapp.text.words import Tokens

_ROLE_NAMES = {
    "english": r"(?:text|sentence)?(?:en|eng|english|enus|engb)(?:text|sentences?)?|英[文语語]?(?:句子|例句|原文)?",
    "chinese": r"(?:text|sentence)?(?:zh|cn|cmn|chinese|zhcn|zhtw)(?:text|sentences?|translation)?"
    r"|(?:中文?|汉语|漢語)(?:句子|翻译|译文|释义)?",
    "text": r"text|sentences?|utterance|content|transcript|transcription|speech|句子|例句|文本|内容|內容|发言内容",
    "either": r"source|target|src|tgt|translation|original|front|back|meaning|原文|译文|譯文|翻译|翻譯|释义",
    "speaker": r"speaker(?:name|id|label)?|who|participant|role|character|name"
    r"|说话人|說話人|发言人|發言人|讲话人|角色|姓名",
    "start": r"(?:start|begin)(?:time)?s?|time|timestamp|onset|开始(?:时间)?|时间",
    "end": r"(?:end|stop)(?:time)?s?|offset|结束(?:时间)?",
    "document": r"(?:conversation|dialogue|dialog|document|doc|recording|session|file)(?:id|name)?|transcriptid",
    "other": r"id|no|number|index|labels?|inputlabel|grades?|setting|notes?|comments?|tags?|credits?|attribution"
    r"|licen[cs]e|author|url|genre|group|family|序号|序號|编号|編號|标签|备注|備註|来源|來源|出处|作者",
}
_ROLES = {role: re.compile(names) for role, names in _ROLE_NAMES.items()}
_CREDIT = re.compile(r"(?i)https?://|www\.|\bcc[- ]by\b|attribution|©")
_CLOCK = re.compile(TIME)
_NUMBER = re.compile(r"[-+]?[\d.,]+")
_MOST_ROWS_ABOVE_HEADER = 20

Row = Sequence[str]


class AmbiguousColumns(UserError):
    """Its arguments are the message and, for a preview, the first cells of each column that could be the English."""

    @property
    def previews(self) -> dict[str, list[str]]:
        previews: dict[str, list[str]] = self.args[1]
        return previews


@dataclass(frozen=True)
class Roles:
    english: int | None
    chinese: int | None
    speaker: int | None
    start: int | None
    end: int | None
    document: int | None


def role_of(name: str) -> str | None:
    key = re.sub(r"[\W_]", "", re.sub(r"[(（].*[)）]", "", name[:60]) or name).lower()
    return (
        None
        if has_ending(name) and key != "no"
        else next((r for r, names in _ROLES.items() if names.fullmatch(key)), None)
    )


def _kind(cell: str) -> str:
    if _NUMBER.fullmatch(cell) or _CLOCK.fullmatch(cell):
        return "number"
    return "chinese" if is_chinese(cell) else "latin"


def _filled(row: Row) -> int:
    return sum(map(bool, row))


def _is_header(row: Row, below: Sequence[Row]) -> bool:
    roles = [role_of(cell) for cell in row if cell]
    if any(has_ending(cell) and not role_of(cell) for cell in row):
        return False
    if (all(roles) and roles != ["other"]) or {"english", "chinese", "text"} & set(roles):
        return True
    # Names that we do not know: short, and not of the kind of what stands under them.
    unlike = 0
    for column, cell in enumerate(row):
        kinds = {_kind(other[column]) for other in below if other[column]}
        unlike += bool(cell) and len(kinds) == 1 and _kind(cell) not in kinds | {"number"}
    if len(row) > 1 and all(cell.isascii() and 0 < len(cell.split()) <= 2 for cell in row) and below:
        # Or one or two words over each of several columns of whole sentences.
        unlike += sum(all(has_ending(other[at]) for other in below) for at in range(len(row))) > 1
    swapped = len(row) == 2 and unlike == 2 and {_kind(cell) for cell in row} == {"latin", "chinese"}
    return unlike > 0 and not swapped and len(roles) > 1 and all(len(cell.split()) <= 4 for cell in row)


def find_header(sample: Sequence[Row]) -> tuple[int, Row | None]:
    """How many of these rows, none of them empty, come before the data, and the header among them if there is one."""
    usual = Counter(map(_filled, sample[::-1])).most_common(1)[0][0]
    top = sample[:_MOST_ROWS_ABOVE_HEADER]
    is_first = True
    for at, row in enumerate(top):
        if _filled(row) == 1 and usual > 1:
            continue
        # Below other full rows, one known name could be a word in a vocabulary list.
        if (is_first or sum(bool(role_of(cell)) for cell in row) > 1) and _is_header(row, sample[at + 1 :]):
            return at + 1, row
        is_first = usual == 1 and at < 3
        if _filled(row) >= usual and any(map(has_ending, row)):
            break
    titles = 0
    while titles < len(top) - 1 and usual > 1 and _filled(top[titles]) == 1 and not has_ending(max(top[titles])):
        titles += 1
    return titles, None


def _english_weight(cells: list[str]) -> float:
    """The words of a column of Latin text; little for credits, codes and categories."""
    texts = [cell for cell in cells if LATIN.search(cell) and not is_chinese(cell)]
    if not texts or 2 * len(texts) < len(cells):
        return 0
    # One long note must not outweigh a column that is filled throughout.
    weight = float(sum(min(len(text.split()), 12) ** 0.7 for text in set(texts)))
    is_credit = 2 * sum(bool(_CREDIT.search(text)) for text in texts) > len(texts)
    is_code = all(" " not in text and re.search(r"[\d_]", text) for text in texts)
    if is_credit or is_code or (len(set(texts)) > 3 and len({text[:16] for text in texts}) == 1):
        return weight / 1000
    is_sentences = 2 * sum(map(has_ending, texts)) >= len(texts)
    return weight * (2 if is_sentences else 1) / (20 if is_foreign(Tokens(texts)).mean() > 0.5 else 1)


def _chosen(file: str, choice: str, names: Row) -> int:
    folded = [name.casefold() for name in names]
    if choice.casefold() in folded:
        return folded.index(choice.casefold())
    if choice.isdecimal() and 0 < int(choice) <= len(names):
        return int(choice) - 1
    raise file_error(file, tr("it has no column {name}; its columns are {names}", name=choice, names=", ".join(names)))


def _english_column(file: str, names: Row, columns: list[list[str]], roles: list[str | None]) -> int | None:
    weights = list(map(_english_weight, columns))
    for wanted in (("english",), ("text",), ("either", "chinese", None), ("other", "speaker")):
        found = {at: weight for at, weight in enumerate(weights) if weight and roles[at] in wanted}
        if found:
            close = [at for at, weight in found.items() if weight >= 0.6 * max(found.values())]
            if len(close) == 1:
                return close[0]
            listed = ", ".join(f'"{names[at]}"' for at in close)
            cause = tr(
                "the English could be in any of the columns {names}; choose one with --english-column", names=listed
            )
            raise AmbiguousColumns(file_error(file, cause).message, {names[at]: columns[at][:5] for at in close})
        if wanted == ("english",) and "english" in roles and not any(map(is_chinese, columns[roles.index("english")])):
            return roles.index("english")
    return None


def _looks_like_speakers(cells: list[str], rows: int) -> bool:
    names = set(cells)
    short = all(len(name.split()) <= 4 and not name[0].islower() and not has_ending(name) for name in names)
    named = all(any(map(str.isalpha, name)) for name in names)
    return short and named and 2 * len(cells) > rows and 1 < len(names) <= 0.75 * len(cells)


def find_roles(file: str, names: Row, sample: Sequence[Row], choices: Choices, *, headed: bool) -> Roles:
    columns = [[row[at] for row in sample if row[at]] for at in range(len(names))]
    roles = [role_of(name) if headed else None for name in names]
    if choices.english_column:
        english: int | None = _chosen(file, choices.english_column, names)
    else:
        english = _english_column(file, names, columns, roles)
    # A column that is named Chinese comes before one with more Chinese in it.
    amounts = {
        at: (roles[at] == "chinese", sum(len(cell) for cell in set(cells) if is_chinese(cell)))
        for at, cells in enumerate(columns)
        if at != english and roles[at] not in ("speaker", "other", "document")
        if roles[at] == "chinese" or 2 * sum(map(is_chinese, cells)) >= max(len(cells), 1)
    }
    chinese = max(amounts, key=amounts.__getitem__, default=None)
    if choices.chinese_column:
        chinese = _chosen(file, choices.chinese_column, names)
    if english is None and chinese is None:
        if "text" not in roles:
            raise file_error(file, tr("no column holds English or Chinese text"))
        english = roles.index("text")
    free = [at for at in range(len(names)) if at not in (english, chinese)]

    def named(role: str) -> int | None:
        return next((at for at in free if roles[at] == role), None)

    speaker, start, end = named("speaker"), named("start"), named("end")
    if not headed:
        start, end, *_ = [at for at in free if columns[at] and all(map(_CLOCK.fullmatch, columns[at]))] + [None, None]
        before_text = (at for at in free if chinese is None and at < (english or 0))
        speaker = next((at for at in before_text if _looks_like_speakers(columns[at], len(sample))), None)
    return Roles(english, chinese, speaker, start, end, named("document"))
