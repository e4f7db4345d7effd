"""Storing dictionaries. SQLAlchemy defines and writes the file; plain `sqlite3` reads it."""
