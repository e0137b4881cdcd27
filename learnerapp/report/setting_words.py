"""A setting and its clues in plain words."""

from learnerapp.classify.setting_explanation import Clue
from learnerapp.classify.setting_verdicts import SettingVerdict
from learnerapp.classify.settings import BROAD_KINDS, setting_name
from learnerapp.classify.talk_measures import TURN_GROUPS, WORD_GROUPS
from learnerapp.messages import tr
from learnerapp.report.markup import ASN_HINT, FK_HINT, Wording

CLUE_KINDS = {
    "turns": tr("Turn-taking"),
    "class": tr("Kinds of word"),
    "word": tr("Top words"),
    "pattern": tr("Tag patterns"),
    "use": tr("Use of words"),
}
STATISTICS = {
    "sl": ("SL", 1, tr("Mean sentence length, in words.")),
    "swr": (
        "SWR",
        2,
        tr("Single occurrence word ratio: words used only once, as a share of all. It falls as a text grows."),
    ),
    "fwr": (
        "FWR",
        2,
        tr("Function word ratio: pronouns, articles, prepositions and the like, as a share of all words."),
    ),
    "asn": ("ASN", 2, ASN_HINT),
    "fk": ("F-K", 1, FK_HINT),
}
SL_NOTES = {
    "sentences": "",
    "utterances": tr("There is no punctuation, so SL and F-K count utterances or cues."),
    None: tr("There are no sentence ends or short utterances, so SL and F-K are not available."),
}
_TAG_NAMES = {
    "CC": tr("conjunction"), "CD": tr("number"), "DT PDT": tr("determiner"), "EX": "there",
    "IN": tr("preposition"), "JJ": tr("adjective"), "JJR RBR": tr("comparative"), "JJS RBS": tr("superlative"),
    "MD": tr("modal"), "NN": tr("noun"), "NNS": tr("plural noun"), "NNP NNPS": tr("name"), "POS": "'s",
    "PRP": tr("pronoun"), "PRP$": tr("possessive"), "RB": tr("adverb"), "RP": tr("particle"), "TO": "to",
    "UH": tr("interjection"), "VB": tr("verb"), "VBP VBZ": tr("present verb"), "VBD": tr("past verb"),
    "VBG": tr("-ing verb"), "VBN": tr("past participle"), "WDT WP WP$ WRB": tr("wh-word"),
}  # fmt: skip
_NAME_OF_TAG = {tag: name for tags, name in _TAG_NAMES.items() for tag in tags.split()}
_CLASS_NAMES = {
    "agreeing": tr("words of agreement"), "greetings": tr("greetings"), "thanks": tr("thanks"),
    "surprise": tr("exclamations"), "phoning": tr("talk of calling"), "service": tr("service phrases"),
    "bargaining": tr("offers and prices"), "wanting": tr("wants and needs"),
    "meeting_business": tr("meeting procedure"), "planning": tr("joint planning"), "teaching": tr("classroom words"),
    "explaining": tr("explaining"), "life_story": tr("life story"), "probing": tr("probing questions"),
    "broadcasting": tr("talk of the show"), "politics": tr("politics"), "reporting": tr("reporting verbs"),
    "attributing": tr("citing sources"), "incidents": tr("incidents"), "weekdays": tr("days of the week"),
    "months": tr("months"), "present_time": tr("the present moment"), "places_at_hand": tr("pointing words"),
    "play": tr("sport"), "movement": tr("movement"), "clock": tr("times and distances"),
    "honouring": tr("honouring"), "faith": tr("faith"), "ideals": tr("ideals"), "opinion": tr("argument"),
    "reviewing": tr("reviewing"), "narrating": tr("narration"), "household": tr("home and food"),
    "hedging": tr("hedges"), "swearing": tr("swearing"), "whereabouts": tr("places and weather"),
    "opining": tr("casual opinions"), "scripture": tr("scripture"), "trading": tr("trade"),
    "introducing": tr("introducing a voice"),
}  # fmt: skip
_MEASURE_NAMES: dict[str, str] = {**TURN_GROUPS, **WORD_GROUPS, "role": tr("the main speaker's own words")}
_MEASURE_NAMES |= {"sl_sd": tr("spread of SL"), **{key: name for key, (name, _, _) in STATISTICS.items()}}


def clue_name(clue: Clue, say: Wording = str) -> str:
    if clue.kind in ("turns", "use"):
        return say(_MEASURE_NAMES.get(clue.term, clue.term))
    if clue.kind == "class":
        name = say(_CLASS_NAMES.get(clue.term, clue.term))
    elif clue.kind == "word":
        name = "“" + clue.term.replace(" '", "'").replace(" n't", "n't") + "”"
    else:
        parts = clue.term.split()
        name = " + ".join(say(_NAME_OF_TAG.get(p, tr("other word"))) if p.isupper() else f"“{p}”" for p in parts)
    return name if clue.is_frequent else say(tr("rarely: {clue}", clue=name))


def setting_headline(verdict: SettingVerdict) -> str:
    if verdict.setting is None:
        return tr("Not judged")
    if verdict.or_else:
        return tr("{best}, or {second}", best=setting_name(verdict.setting), second=setting_name(verdict.or_else))
    return setting_name(verdict.setting)


def broad_line(verdict: SettingVerdict, say: Wording) -> str:
    kinds = say(tr(", ")).join(say(BROAD_KINDS[kind]) for kind in verdict.broadly)
    return kinds and say(tr("Broadly: {kinds}.", kinds=kinds))
