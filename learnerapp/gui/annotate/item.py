"""The item under review, with its neighbours, people's marks, the labels to choose from, and the model's reasons."""

from collections.abc import Callable
from functools import partial
from html import escape

from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from learnerapp.annotation.project import Item, Project, transcript_in
from learnerapp.annotation.review import ORIGINS
from learnerapp.classify.labelling import Model
from learnerapp.classify.sentence_model import SentenceModel
from learnerapp.classify.setting_model import SettingModel
from learnerapp.gui.sentence_detail import SentenceDetail
from learnerapp.gui.shell import Shell
from learnerapp.gui.theme import colours
from learnerapp.gui.transcript_view import TranscriptView
from learnerapp.gui.widgets import Label, button, column, holder, scrolling, split
from learnerapp.gui.wording import shown
from learnerapp.messages import tr
from learnerapp.report.label_words import definition, label_name

LABEL_KEYS = "1234567890QWER"
_LONGEST_SHOWN = 600


def _line(item: Item) -> str:
    return escape((f"{item.speaker}: " if item.speaker else "") + item.text[:_LONGEST_SHOWN])


class ItemView(QWidget):
    def __init__(self, shell: Shell, project: Project, choose: Callable[[str], object], actions: QWidget) -> None:
        super().__init__()
        self.project = project
        self.model: Model | None = None
        self.item: Item | None = None
        self.context, self.state = Label(rich=True), Label(role="faint")
        self.sentence, self.transcript = SentenceDetail(), TranscriptView(shell)
        self.sentence.word_clicked.connect(shell.look_up)
        self.buttons: dict[str, QPushButton] = {}
        grid, labels = QGridLayout(), project.labels
        for at, label in enumerate(labels):
            text = tr("{key}  {label}", key=LABEL_KEYS[at : at + 1], label=label_name(label))
            made = self.buttons[label] = button(text, partial(choose, label), hint=definition(label))
            made.setCheckable(True)
            made.setProperty("role", "label")
            if len(labels) <= 4:
                grid.addWidget(made, at, 0)
                grid.addWidget(Label(definition(label), "faint"), at, 1)
                grid.setColumnStretch(1, 1)
            else:
                grid.addWidget(made, *divmod(at, 4))
        grid.setSpacing(4)
        self._reasons = scrolling(self.transcript.detail if project.holds_transcripts else self.sentence)
        top = holder(column(self.context, self.state, grid, actions, margin=12), "card")
        if project.holds_transcripts:
            self.sentence.hide()
            self.setLayout(column(top, (split((self.transcript, 1), (self._reasons, 1)), 1), self.sentence))
        else:
            self.transcript.detail.setParent(self.transcript)
            self.transcript.hide()
            self.setLayout(column(top, (self._reasons, 1), self.transcript))

    def show_item(self, item: Item | None) -> None:
        before, self.item = self.item, item
        self.setEnabled(item is not None)
        self.refresh()
        explains = bool(item and self.model) and (
            self.project.holds_transcripts or isinstance(self.model, SentenceModel)
        )
        (self.transcript.detail if self.project.holds_transcripts else self.sentence).setVisible(explains)
        if not item or (
            before and (before.id, before.text, before.zh, before.model) == (item.id, item.text, item.zh, item.model)
        ):
            return
        if not self.project.holds_transcripts:
            if isinstance(self.model, SentenceModel):
                self.sentence.show_pair(self.model, item.text, item.zh)
        elif isinstance(self.model, SettingModel):
            self.transcript.show_transcript(self.model, transcript_in(item.text, item.name))
        else:
            self.transcript.show_text(transcript_in(item.text))

    def refresh(self) -> None:
        item, faint = self.item, f'<div style="color:{colours().faint}">{{}}</div>'
        for label, made in self.buttons.items():
            made.setChecked(bool(item and item.label == label))
        if not item:
            self.context.say(tr("Nothing is listed. Import files, or change the filters."))
            self.state.say("")
            return
        if self.project.holds_transcripts:
            self.context.say(f"<big><b>{escape(item.name or item.file)}</b></big>")
        else:
            chinese = f"<br>{escape(item.zh[:_LONGEST_SHOWN])}" if item.zh else ""
            own = f'<p style="margin:6px 0"><big><b>{_line(item)}</b></big>{chinese}</p>'
            self.context.say(
                "".join(
                    own if near.id == item.id else faint.format(_line(near)) for near in self.project.neighbours(item)
                )
            )
        said = (
            [shown(tr("Model: {label}, {share:.0%} sure", label=label_name(item.guess), share=item.confidence))]
            if item.guess
            else []
        )
        for mark in self.project.marks([item.id]):
            parts = [mark.label and shown(label_name(mark.label)), "⚑" * mark.flagged, mark.note]
            said += [f"{mark.who}: {' '.join(filter(None, parts))}"] * any(parts)
        self.state.say_or_hide(
            " · ".join(said + [shown(ORIGINS[item.origin])] * (item.origin not in ("model", "person")))
        )
