"""Alembic's migrations: the only code that creates or upgrades the schema."""
