"""Asking questions of a dictionary. Nothing here knows of SQL text, click or HTTP."""
