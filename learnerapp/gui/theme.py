"""One look for every page: light or dark, at the chosen text size."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontDatabase, QFontInfo, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from learnerapp.bundled import RESOURCES
from learnerapp.report.markup import DARK, LIGHT, Colours

TEXT_SIZES = range(-2, 9)
# Left to itself, a system that is not set to Chinese may fall back on Japanese shapes.
_CHINESE_FONT = {"win32": "Microsoft YaHei UI", "darwin": "PingFang SC"}.get(sys.platform, "Noto Sans CJK SC")
_current = [LIGHT]


def colours() -> Colours:
    return _current[0]


def _style_sheet(c: Colours, size: float) -> str:
    chosen, hovered = c.tint(c.accent, 0.18), c.tint(c.faint, 0.12)
    arrow = (RESOURCES / "arrow.svg").as_posix()
    return f"""
    QWidget {{ font-size: {size}pt }}
    [role="title"] {{ font-size: {1.6 * size:.1f}pt; font-weight: 600 }}
    [role="large"] {{ font-size: {1.25 * size:.1f}pt }}
    [role="heading"] {{ font-weight: 600 }}
    [role="faint"] {{ color: {c.faint} }}
    [role="card"], QTableView, QPlainTextEdit, QTextEdit, QListWidget {{
        background: {c.paper}; border: 1px solid {c.line}; border-radius: 8px }}
    [role="inner"] {{ background: transparent }}
    [role="notice"] {{ background: {c.tint(c.warning, 0.1)}; border-radius: 6px; padding: 8px }}
    QPlainTextEdit, QTextEdit {{ padding: 6px }}
    QPushButton, QComboBox, QLineEdit {{
        background: {c.paper}; border: 1px solid {c.line}; border-radius: 6px; padding: 5px 10px }}
    QPushButton:hover, QComboBox:hover {{ background: {hovered} }}
    QPushButton:checked {{ background: {chosen}; border-color: {c.accent} }}
    QPushButton[role="primary"] {{ background: {c.accent}; color: {c.paper}; border-color: {c.accent} }}
    QPushButton[role="choice"] {{ text-align: left; padding: 10px 14px }}
    QPushButton[role="label"] {{ text-align: left }}
    QPushButton:disabled {{ background: {c.window}; color: {c.tint(c.faint, 0.6)}; border-color: {c.line} }}
    QPushButton:focus, QComboBox:focus, QLineEdit:focus, QPlainTextEdit:focus, QTextEdit:focus, QTableView:focus,
    QListWidget:focus {{ border-color: {c.accent}; outline: none }}
    QPushButton[role="primary"]:focus {{ border-color: {c.ink} }}
    QPushButton::menu-indicator {{ width: 0 }}
    QComboBox::drop-down {{ border: none; width: 22px }}
    QComboBox::down-arrow {{ image: url("{arrow}"); width: 10px; height: 10px }}
    QTableView {{ selection-background-color: {chosen}; selection-color: {c.ink}; padding: 3px; outline: none }}
    QTableView::item {{ padding: 0 4px }} QTableView::item:selected {{ background: {chosen} }}
    QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0 }} QSpinBox {{ min-height: 26px }}
    QAbstractScrollArea::corner {{ background: transparent }}
    QHeaderView {{ background: transparent }}
    QHeaderView::section {{
        background: {c.paper}; color: {c.faint}; border: none; border-bottom: 1px solid {c.line}; padding: 4px 7px }}
    QListWidget#pages {{ background: transparent; border: none; outline: none }}
    QListWidget#pages::item {{ padding: 8px 10px; border-radius: 6px; margin: 1px 0 }}
    QListWidget#pages::item:hover {{ background: {hovered} }}
    QListWidget#pages::item:selected {{ background: {chosen}; color: {c.ink} }}
    QListWidget#pages::item:selected:focus {{ background: {c.tint(c.accent, 0.35)} }}
    QTabWidget::pane {{ border: none }}
    QTabBar::tab {{ padding: 7px 14px; margin-bottom: 8px; color: {c.faint}; border-bottom: 2px solid transparent }}
    QTabBar::tab:selected {{ color: {c.ink}; border-color: {c.accent} }}
    QTabBar::tab:focus {{ background: {hovered} }}
    QSplitter::handle {{ background: transparent }}
    QProgressBar {{ background: {c.line}; border: none; border-radius: 3px; max-height: 6px }}
    QProgressBar::chunk {{ background: {c.accent}; border-radius: 3px }}
    QScrollBar {{ background: transparent; border: none }}
    QScrollBar:vertical {{ width: 10px }} QScrollBar:horizontal {{ height: 10px }}
    QScrollBar::handle {{ background: {c.tint(c.faint, 0.4)}; border-radius: 3px; margin: 2px }}
    QScrollBar::handle:vertical {{ min-height: 28px }} QScrollBar::handle:horizontal {{ min-width: 28px }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0 }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent }}
    QToolTip {{ background: {c.paper}; color: {c.ink}; border: 1px solid {c.line}; padding: 6px }}
    """


def apply_theme(app: QApplication, theme: str, text_size: int) -> None:
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    c = _current[0] = DARK if theme == "dark" or (theme != "light" and system_is_dark) else LIGHT
    palette, role = QPalette(QColor(c.paper), QColor(c.window)), QPalette.ColorRole
    roles = {
        c.ink: [role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText],
        c.paper: [role.Base, role.ToolTipBase],
        c.faint: [role.PlaceholderText],
        c.accent: [role.Link, role.Accent],
        c.tint(c.accent, 0.3): [role.Highlight],
    }
    for colour, targets in roles.items():
        for target in targets:
            palette.setColor(target, QColor(colour))
    for target in roles[c.ink]:
        palette.setColor(QPalette.ColorGroup.Disabled, target, QColor(c.tint(c.faint, 0.6)))
    app.setPalette(palette)
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    font.setFamilies([QFontInfo(font).family(), _CHINESE_FONT])
    app.setFont(font)
    app.setStyleSheet(_style_sheet(c, max(10.0, font.pointSizeF()) + text_size))
