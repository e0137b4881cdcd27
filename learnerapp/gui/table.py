"""A table that holds only row numbers, and asks for a cell when it is drawn, so that a million rows cost little."""

import csv
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from learnerapp.formats.writers import Batch, as_text_cells, width
from learnerapp.gui.charts import LEFT, RIGHT
from learnerapp.gui.jobs import Errand
from learnerapp.gui.widgets import add_action, tip
from learnerapp.gui.wording import bind, shown
from learnerapp.messages import tr

Index = QModelIndex | QPersistentModelIndex
Rows = NDArray[np.intp]
AT_ONCE = 20_000  # rows that can be sorted or searched between two frames
_ROOT = QModelIndex()
_LONGEST_CELL = 400
_ROOM_FOR_A_TEXT = 21  # digits
# Qt's enumerations are slow to look up, and a repaint asks for each role of each cell.
_DISPLAY, _COLOUR, _TIP, _ALIGN = (
    role.value
    for role in (
        Qt.ItemDataRole.DisplayRole,
        Qt.ItemDataRole.ForegroundRole,
        Qt.ItemDataRole.ToolTipRole,
        Qt.ItemDataRole.TextAlignmentRole,
    )
)


@dataclass(frozen=True)
class Column:
    title: str
    cell: Callable[[int], object]
    # In digits' widths; a negative width is a share of the room that is left.
    width: int = -1
    # The whole column's values, to sort by.
    keys: Callable[[], NDArray[Any]] | None = None
    colour: Callable[[int], str | None] | None = None
    is_number: bool = False
    hint: str = ""
    # It gives way when the texts would otherwise have too little room.
    is_optional: bool = False


def text_keys(texts: Sequence[str]) -> NDArray[np.bytes_]:
    """NumPy sorts without holding up other threads, and the start of a text settles its place well enough."""
    return np.fromiter((text[:40].casefold().encode(errors="replace") for text in texts), "S40", len(texts))


class RowsModel(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.columns: list[Column] = []
        self.rows: Rows = np.empty(0, np.intp)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in (_DISPLAY, _COLOUR, _TIP, _ALIGN) or not index.isValid():
            return None
        column, row = self.columns[index.column()], int(self.rows[index.row()])
        if role == _ALIGN:
            return RIGHT if column.is_number else LEFT
        if role == _COLOUR:
            return QColor(colour) if column.colour and (colour := column.colour(row)) else None
        text = shown(column.cell(row))[:_LONGEST_CELL]
        return text.replace("\n", " ") if role == _DISPLAY else tip(text)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if (
            role not in (_DISPLAY, _TIP, _ALIGN)
            or orientation != Qt.Orientation.Horizontal
            or section >= len(self.columns)
        ):
            return None
        column = self.columns[section]
        return {_DISPLAY: shown(column.title), _TIP: tip(column.hint), _ALIGN: RIGHT if column.is_number else LEFT}[
            role
        ]


class Table(QTableView):
    # The row under the cursor, or -1.
    chosen = Signal(int)
    listed = Signal()

    def __init__(self, name: str, columns: Sequence[Column] = ()) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        bind(self, accessibleName=name)
        self.rows_model = RowsModel(self)
        self.setModel(self.rows_model)
        self.errand = Errand(self)
        self.fill_menu: Callable[[QMenu], object] | None = None
        self._find: Callable[[], Rows] = lambda: self.rows_model.rows
        self._size = 0
        self._hidden: set[int] = set()
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = _Header(self)
        self.setHorizontalHeader(header)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.sortIndicatorChanged.connect(lambda: self.show_rows(self._find, self._size))
        self.selectionModel().currentRowChanged.connect(lambda: self.chosen.emit(self.current))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)
        self.set_columns(columns)

    @property
    def rows(self) -> Rows:
        return self.rows_model.rows

    @property
    def current(self) -> int:
        index = self.currentIndex()
        return int(self.rows[index.row()]) if index.isValid() else -1

    def selected(self) -> Rows:
        spans = sorted((span.top(), span.bottom()) for span in self.selectionModel().selection().toList())
        return np.concatenate([self.rows[:0], *(self.rows[top : bottom + 1] for top, bottom in spans)])

    def set_columns(self, columns: Sequence[Column]) -> None:
        self.rows_model.beginResetModel()
        self.rows_model.columns, self.rows_model.rows = list(columns), self.rows[:0]
        self.rows_model.endResetModel()
        self.horizontalHeader().setSortIndicatorShown(any(column.keys for column in columns))
        self.refresh()

    def show_rows(self, find: Callable[[], Rows], size: int, choose: int | None = None) -> None:
        """`find` picks from `size` rows. They are sorted as the header says, in the background if they are many."""
        self._find, self._size = find, size
        header = self.horizontalHeader()
        section, descending = header.sortIndicatorSection(), header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        keys = self.rows_model.columns[section].keys if 0 <= section < len(self.rows_model.columns) else None

        def ordered() -> Rows:
            rows = find()
            return rows[np.argsort(keys()[rows], kind="stable")[:: -1 if descending else 1]] if keys else rows

        self.setCursor(Qt.CursorShape.BusyCursor)
        self.errand.run(ordered, lambda rows: self._put(rows, choose), at_once=size <= AT_ONCE)

    def show_all(self, size: int, choose: int | None = None) -> None:
        self.show_rows(lambda: np.arange(size), size, choose)

    def _put(self, rows: Rows, choose: int | None) -> None:
        self.unsetCursor()
        model, old = self.rows_model, self.rows
        if choose is None and 0 < len(old) < len(rows) and np.array_equal(old, rows[: len(old)]):
            model.beginInsertRows(_ROOT, len(old), len(rows) - 1)
            model.rows = rows
            model.endInsertRows()
            self.listed.emit()
            return
        wanted = self.current if choose is None else choose
        model.beginResetModel()
        model.rows = rows
        model.endResetModel()
        self.listed.emit()
        if len(rows):
            self.go_to(int(np.argmax(rows == wanted)))
        else:
            self.chosen.emit(-1)

    def go_to(self, place: int) -> None:
        """It becomes the only row that is selected, whatever keys are held."""
        flags = QItemSelectionModel.SelectionFlag
        index = self.rows_model.index(max(0, min(place, len(self.rows) - 1)), 0)
        self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)

    def refresh(self) -> None:
        self.ensurePolished()
        metrics, columns = self.fontMetrics(), self.rows_model.columns
        self.verticalHeader().setDefaultSectionSize(metrics.height() + 10)
        digit = metrics.horizontalAdvance("0")
        fixed = [
            max(c.width * digit + 18, metrics.horizontalAdvance(shown(c.title)) + 24) * (c.width > 0) for c in columns
        ]
        shown_columns = [at for at in range(len(columns)) if at not in self._hidden]
        room = self.viewport().width() - sum(fixed[at] for at in shown_columns)
        needed = _ROOM_FOR_A_TEXT * digit * sum(columns[at].width < 0 for at in shown_columns)
        for at in shown_columns[::-1]:
            if room < needed and columns[at].is_optional:
                shown_columns.remove(at)
                room += fixed[at]
        shares = sum(min(columns[at].width, 0) for at in shown_columns)
        for at in range(len(columns)):
            self.setColumnHidden(at, at not in shown_columns)
        for at in shown_columns:
            self.setColumnWidth(at, fixed[at] or max(12 * digit, room * columns[at].width // shares))
        self.horizontalHeader().viewport().update()
        self.viewport().update()

    def hide_columns(self, hidden: set[int]) -> None:
        self._hidden = hidden
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)

    def copy(self) -> None:
        """The chosen rows, with tabs between cells, as a spreadsheet takes them."""
        rows, columns = self.selected().tolist(), self.rows_model.columns

        def cells(column: Column) -> Sequence[str]:
            return as_text_cells([shown(column.cell(row)).lstrip("●■◆– " * bool(column.colour)) for row in rows])

        def as_text() -> str:
            text = io.StringIO()
            csv.writer(text, delimiter="\t", lineterminator="\n").writerows(zip(*map(cells, columns), strict=True))
            return text.getvalue()

        self.errand.run(as_text, QGuiApplication.clipboard().setText, at_once=len(rows) < 2000)

    def _show_menu(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        add_action(menu, tr("Copy rows"), self.copy)
        add_action(menu, tr("Select all"), self.selectAll)
        header = self.horizontalHeader()
        if sortable := {at: column for at, column in enumerate(self.rows_model.columns) if column.keys}:
            sorting = menu.addMenu(shown(tr("Sort by")))
            for section, column in sortable.items():
                add_action(
                    sorting, column.title, partial(header.setSortIndicator, section, Qt.SortOrder.AscendingOrder)
                )
        if self.fill_menu and len(self.rows):
            menu.addSeparator()
            self.fill_menu(menu)
        menu.popup(self.viewport().mapToGlobal(at))


class BatchTable(Table):
    """Shows columns of plain values."""

    def show_batch(self, batch: Batch) -> None:
        def column(title: str, values: list[Any]) -> Column:
            is_number = all(isinstance(value, int | float | None) for value in values)
            cells = [f"{v:.1f}" if isinstance(v, float) else "" if v is None else v for v in values]
            longest = max((width(shown(cell)) for cell in cells[:200]), default=0)
            return Column(
                title,
                cells.__getitem__,
                longest + 1 if longest < 10 else -min(longest, 60),
                is_number=is_number,
            )

        self.set_columns([column(*found) for found in batch.items()])
        self.show_all(len(next(iter(batch.values()), ())))


class _Header(QHeaderView):
    def __init__(self, table: Table) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self.setSectionsClickable(True)
        self.setMinimumSectionSize(16)
        self.setSortIndicatorClearable(True)
        # With the table's own selection, a header would ask about every selected row each time that it is drawn.
        self._no_selection = QItemSelectionModel(table.rows_model, self)

    def setSelectionModel(self, model: QItemSelectionModel) -> None:
        super().setSelectionModel(self._no_selection)
