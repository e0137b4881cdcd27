"""Where the files that ship with the program are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel holds the two folders inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
MODELS = _ROOT / "models"
