"""Small charts, drawn with QPainter. Each also describes itself in words, for screen readers."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from learnerapp.gui.theme import colours
from learnerapp.gui.widgets import tip
from learnerapp.gui.wording import bind, shown

LEFT, RIGHT = (
    side | Qt.AlignmentFlag.AlignVCenter for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)


class Chart(QWidget):
    """Made of parts that can be pointed at: with the mouse, or with the arrow keys and Enter."""

    picked = Signal(int)

    def __init__(self, name: str, *, clickable: bool = False) -> None:
        super().__init__()
        bind(self, accessibleName=name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._hints: Sequence[str] = ()
        self._lines, self._cursor = 1.0, 0
        if clickable:
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def line(self) -> int:
        return self.fontMetrics().height() + 6

    def changed(self, lines: float, hints: Sequence[str], description: str) -> None:
        self._lines, self._hints, self._cursor = lines, hints, min(self._cursor, max(len(hints) - 1, 0))
        self.setAccessibleDescription(description)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, round(self._lines * self.line))

    def area_of(self, part: int) -> QRectF:
        height = self.height() / len(self._hints)
        return QRectF(0, part * height, self.width(), height)

    def _part_at(self, point: QPointF) -> int | None:
        return next((part for part in range(len(self._hints)) if self.area_of(part).contains(point)), None)

    def draw(self, painter: QPainter) -> None:
        """Each kind of chart draws itself here."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._hints:
                self.draw(painter)
                if self.hasFocus():
                    painter.setPen(QColor(colours().accent))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawRoundedRect(self.area_of(self._cursor).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (part := self._part_at(QPointF(event.pos()))) is not None:
            QToolTip.showText(event.globalPos(), tip(self._hints[part]), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (part := self._part_at(event.position())) is not None:
            self._cursor = part
            self.update()
            self.picked.emit(part)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {Qt.Key.Key_Up: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Right: 1}
        if self._hints and event.key() in steps:
            self._cursor = (self._cursor + steps[Qt.Key(event.key())]) % len(self._hints)
            self.update()
        elif self._hints and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.picked.emit(self._cursor)
        else:
            super().keyPressEvent(event)

    def write(
        self, painter: QPainter, area: QRectF, text: str, align: Qt.AlignmentFlag = LEFT, colour: str = ""
    ) -> None:
        painter.setPen(QColor(colour or colours().ink))
        painter.drawText(
            area, align, self.fontMetrics().elidedText(shown(text), Qt.TextElideMode.ElideRight, int(area.width()))
        )

    def widest(self, texts: Sequence[str], most: float) -> float:
        return min(max(self.fontMetrics().horizontalAdvance(shown(text)) for text in texts) + 10, most * self.width())


def block(painter: QPainter, area: QRectF, colour: str, radius: float = 3) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(area.normalized(), radius, radius)


def dot(painter: QPainter, at: QPointF, colour: str, radius: float = 6) -> None:
    painter.setPen(QPen(QColor(colours().paper), 2))
    painter.setBrush(QColor(colour))
    painter.drawEllipse(at, radius, radius)


class Bar(NamedTuple):
    name: str
    size: float
    words: str
    colour: str
    hint: str = ""
    # In a histogram, a size to compare with. Under a bar, a line of explanation.
    mark: float | None = None
    caption: str = ""


class Bars(Chart):
    """One bar a line. Negative sizes grow to the left of a shared axis."""

    _bars: Sequence[Bar] = ()
    _full = _names = 0.0

    def show_bars(self, bars: Sequence[Bar], full: float = 0, names: float = 0) -> None:
        """`names` is the share of the width that names take, for charts that must line up."""
        self._bars, self._full, self._names = bars, full, names
        self.changed(
            len(bars) * (1.8 if any(bar.caption for bar in bars) else 1),
            [bar.hint or bar.name for bar in bars],
            "; ".join(f"{shown(b.name)} {shown(b.words)}" for b in bars),
        )

    def draw(self, painter: QPainter) -> None:
        names, words = self.widest([b.name for b in self._bars], 0.5), self.widest([b.words for b in self._bars], 0.5)
        names = self._names * self.width() or names
        low, high = min(0, *(bar.size for bar in self._bars)), max(self._full, *(bar.size for bar in self._bars))
        scale = (self.width() - names - words) / (high - low or 1)
        axis = names - low * scale
        if low:
            block(painter, QRectF(axis - 0.5, 0, 1, self.height()), colours().line, 0)
        for at, bar in enumerate(self._bars):
            top = self.area_of(at).top()
            below = QRectF(2, top + 0.75 * self.line, self.width() - 2, self.line)
            self.write(painter, below, bar.caption, LEFT, colours().faint)
            self.write(painter, QRectF(2, top, names - 8, self.line), bar.name)
            block(painter, QRectF(axis, top + 0.22 * self.line, bar.size * scale, 0.56 * self.line), bar.colour)
            self.write(
                painter, QRectF(self.width() - words, top, words - 2, self.line), bar.words, RIGHT, colours().faint
            )


class Gauge(NamedTuple):
    name: str
    value: float | None
    words: str
    # Usual ranges: from, to and colour.
    bands: Sequence[tuple[float, float, str]]
    remark: str
    hint: str


class Gauges(Chart):
    """Each value as a dot against the usual ranges."""

    _gauges: Sequence[Gauge] = ()

    def show_gauges(self, gauges: Sequence[Gauge]) -> None:
        self._gauges = gauges
        description = "; ".join(f"{g.name} {shown(g.words)} {shown(g.remark)}" for g in gauges)
        self.changed(1.15 * len(gauges), [gauge.hint for gauge in gauges], description)

    def draw(self, painter: QPainter) -> None:
        texts = zip(*((gauge.name, gauge.words, gauge.remark) for gauge in self._gauges), strict=True)
        names, values, remarks = (self.widest(column, 0.36) for column in texts)
        left, width = names + values + 14, self.width() - names - values - remarks - 28
        for at, gauge in enumerate(self._gauges):
            area = self.area_of(at)
            self.write(painter, area.adjusted(2, 0, 0, 0), gauge.name)
            self.write(painter, QRectF(names, area.top(), values, area.height()), gauge.words, RIGHT)
            self.write(painter, area.adjusted(self.width() - remarks, 0, 0, 0), gauge.remark, RIGHT, colours().faint)
            if gauge.value is None or not gauge.bands:
                continue
            low, high = min(band[0] for band in gauge.bands), max(band[1] for band in gauge.bands)
            low, span, middle = low - 0.15 * (high - low), 1.3 * (high - low) or 1, area.center().y()
            block(painter, QRectF(left, middle - 0.5, width, 1), colours().line, 0)
            for number, (start, end, colour) in enumerate(gauge.bands):
                top = middle - 3 * len(gauge.bands) + 6 * number + 0.5
                band = QRectF(left + (start - low) / span * width, top, max(3, (end - start) / span * width), 5)
                block(painter, band, colours().tint(colour, 0.55), 2)
            dot(painter, QPointF(left + min(max((gauge.value - low) / span, 0), 1) * width, middle), colours().ink)


class Scale(Chart):
    """A score between 1 and 5, with a word at each end."""

    _score, _ends, _colour = 3.0, ("", ""), ""

    def show_score(self, score: float, colour: str, ends: tuple[str, str], hint: str) -> None:
        self._score, self._colour, self._ends = score, colour, ends
        self.changed(1.1, [hint], shown(hint))

    def draw(self, painter: QPainter) -> None:
        c, area, end = colours(), self.area_of(0), self.widest(self._ends, 0.3)
        self.write(painter, area, self._ends[0], LEFT, c.spoken)
        self.write(painter, area, self._ends[1], RIGHT, c.written)
        width, middle = self.width() - 2 * end - 12, area.center().y()
        shades = [(c.spoken, 0.7), (c.spoken, 0.35), (c.faint, 0.25), (c.written, 0.35), (c.written, 0.7)]
        edges = [0, 0.125, 0.375, 0.625, 0.875, 1]
        for start, stop, shade in zip(edges, edges[1:], shades, strict=False):
            block(painter, QRectF(end + 6 + start * width, middle - 3, (stop - start) * width - 2, 6), c.tint(*shade))
        dot(painter, QPointF(end + 6 + (self._score - 1) / 4 * width, middle), self._colour, 8)


class Columns(Chart):
    """A histogram or a timeline. A bar's name, if it has one, is written under it."""

    _bars: Sequence[Bar] = ()

    def show_columns(self, bars: Sequence[Bar], lines: float = 5) -> None:
        self._bars = bars
        self.changed(lines, [bar.hint for bar in bars], "; ".join(shown(bar.hint) for bar in bars))

    def area_of(self, part: int) -> QRectF:
        width = self.width() / len(self._bars)
        return QRectF(part * width, 0, width, self.height() - self.line)

    def draw(self, painter: QPainter) -> None:
        tallest = max(max(bar.size, bar.mark or 0) for bar in self._bars) or 1
        for at, bar in enumerate(self._bars):
            area = self.area_of(at)
            block(painter, area.adjusted(0.5, area.height() * (1 - bar.size / tallest), -0.5, 0), bar.colour, 2)
            if bar.mark:
                level = area.top() + area.height() * (1 - bar.mark / tallest)
                block(painter, QRectF(area.left() + 1, level, area.width() - 2, 2), colours().ink, 0)
            room = (
                next((later for later in range(at + 1, len(self._bars)) if self._bars[later].name), len(self._bars))
                - at
            )
            self.write(
                painter,
                QRectF(area.left(), area.bottom(), room * area.width(), self.line),
                bar.name,
                LEFT,
                colours().faint,
            )
        block(painter, QRectF(0, self.height() - self.line, self.width(), 1), colours().line, 0)
