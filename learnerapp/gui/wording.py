"""The interface's language. Widgets remember their messages, so that a switch needs no restart."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from learnerapp.bundled import RESOURCES
from learnerapp.messages import Text

_ours, _qts = QTranslator(), QTranslator()
_BOUND = "bound_messages"


def system_language() -> str:
    return "zh" if next(iter(QLocale.system().uiLanguages()), "").startswith("zh") else "en"


def language() -> str:
    return "en" if _ours.isEmpty() else "zh"


def set_language(code: str) -> None:
    # A failed load empties a translator, which leaves English.
    name = "zh_CN" if code == "zh" else "none"
    _ours.load(str(RESOURCES / "translations" / f"{name}.qm"))
    _qts.load(f"qtbase_{name}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    if QCoreApplication.instance():
        QCoreApplication.removeTranslator(_qts)
        QCoreApplication.installTranslator(_qts)


def shown(text: object) -> str:
    """A message in the chosen language. Any other text is the user's, and stays as it is."""
    if not isinstance(text, Text):
        return str(text)
    wording = _ours.translate("", text.source) or text.source
    values = {name: shown(value) if isinstance(value, Text) else value for name, value in text.values.items()}
    return wording.format(**values) if values else wording


def bind(target: QObject, **properties: str) -> None:
    vars(target).setdefault(_BOUND, {}).update(properties)
    for name, text in properties.items():
        target.setProperty(name, shown(text))


def refresh_all(root: QObject) -> None:
    """After a change of language or theme. What is drawn from data has a `refresh` method."""
    for target in [root, *root.findChildren(QObject)]:
        bind(target, **vars(target).get(_BOUND, {}))
        if hasattr(target, "refresh"):
            target.refresh()
