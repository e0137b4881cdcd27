"""Tells spoken from written English, and why. The functions and types are in `learnerapp.api`."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from learnerapp.api import *  # noqa: F403
else:
    # Loaded when first used, so that a command imports only what it needs.
    def __getattr__(name: str) -> object:
        if name[0].isupper() or name == "__all__" or name.startswith(("label", "explain", "read_", "setting")):
            return getattr(import_module("learnerapp.api"), name)
        raise AttributeError(f"module 'learnerapp' has no attribute {name!r}")
