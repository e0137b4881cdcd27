"""Tells spoken from written English, and why."""

__version__ = "0.1.0"
