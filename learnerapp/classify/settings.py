"""The 14 socio-situational settings of the Spoken Dutch Corpus, and the broader kinds that they fall into."""

from collections.abc import Mapping
from typing import NamedTuple

from learnerapp.messages import Text, tr


class Setting(NamedTuple):
    name: Text
    description: Text
    # The corpus's own letters for it.
    components: str
    kinds: str


_CHAT, _OPEN_TALK, _SCRIPT = "dialogue private spontaneous", "dialogue public spontaneous", "monologue public prepared"
SETTINGS = {
    "face_to_face": Setting(tr("Face to face"), tr("A spontaneous conversation in one place"), "a", _CHAT),
    "interview": Setting(tr("Interview"), tr("A research or life-story interview, not broadcast"), "b", _CHAT),
    "telephone": Setting(tr("Telephone"), tr("A spontaneous telephone call"), "cd", _CHAT),
    "negotiation": Setting(tr("Negotiation"), tr("Bargaining over a deal"), "e", _CHAT),
    "discussion": Setting(tr("Discussion"), tr("A broadcast interview, discussion or debate"), "f", _OPEN_TALK),
    "meeting": Setting(tr("Meeting"), tr("A political or work meeting, or a hearing"), "g", _OPEN_TALK),
    "classroom": Setting(tr("Classroom"), tr("A lesson, with teacher and pupils"), "h", _OPEN_TALK),
    "live_commentary": Setting(
        tr("Live commentary"), tr("Events told as they happen, as in sport"), "i", "monologue public spontaneous"
    ),
    "news_report": Setting(tr("News report"), tr("A report or reportage on one story"), "j", _SCRIPT),
    "news": Setting(tr("News"), tr("A news bulletin"), "k", _SCRIPT),
    "commentary": Setting(tr("Commentary"), tr("A broadcast column, review or opinion"), "l", _SCRIPT),
    "ceremony": Setting(tr("Ceremony"), tr("A ceremonial speech or sermon"), "m", _SCRIPT),
    "lecture": Setting(tr("Lecture"), tr("A lecture or talk"), "n", _SCRIPT),
    "read_speech": Setting(tr("Read speech"), tr("A text read aloud"), "o", _SCRIPT),
}
OF_COMPONENT = {letter: key for key, setting in SETTINGS.items() for letter in setting.components}
BROAD_KINDS = {
    "dialogue": tr("dialogue"),
    "monologue": tr("monologue"),
    "private": tr("private"),
    "public": tr("public"),
    "spontaneous": tr("spontaneous"),
    "prepared": tr("prepared"),
}


def setting_name(label: str) -> str:
    """A label of the user's own is its own name."""
    return SETTINGS[label].name if label in SETTINGS else label


def broad_chances(ranking: Mapping[str, float]) -> dict[str, float]:
    """The likelier kind of each pair, with its probability. Empty for the user's own labels."""
    if not ranking.keys() <= SETTINGS.keys():
        return {}
    chances = {k: sum(p for key, p in ranking.items() if k in SETTINGS[key].kinds.split()) for k in BROAD_KINDS}
    return {kind: chance for kind, chance in chances.items() if chance > 0.5}
