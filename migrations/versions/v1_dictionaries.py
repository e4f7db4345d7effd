"""Dictionaries, their words and prefixes, and the two public views."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None

WORDS = """
CREATE VIEW words AS
SELECT d.name AS dictionary, w.word, w.length, w.signature, w.rank
FROM dictionary AS d JOIN word AS w ON w.dictionary_id = d.id
"""

WORDS_BY_PREFIX = """
CREATE VIEW words_by_prefix AS
SELECT d.name AS dictionary, p.prefix AS stem, p.prefix || e.value AS word
FROM dictionary AS d JOIN prefix AS p ON p.dictionary_id = d.id,
     json_each('["' || replace(p.endings, ' ', '","') || '"]') AS e
"""


def keyed_table(name: str, key: list[sa.Column[Any]], *rest: sa.Column[Any]) -> None:
    op.create_table(
        name,
        sa.Column("dictionary_id", sa.Integer, sa.ForeignKey("dictionary.id"), nullable=False),
        *key,
        *rest,
        sa.PrimaryKeyConstraint("dictionary_id", *(column.name for column in key)),
        sqlite_with_rowid=False,
    )


def text(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=False)


def integer(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, nullable=False)


def upgrade() -> None:
    op.create_table(
        "dictionary",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        text("language"),
        text("source"),
        sa.Column("common_rank", sa.Integer),
        sa.Column("stamp", sa.Integer),
        sa.Column("chosen", sa.Boolean, nullable=False),
    )
    keyed_table(
        "word", [integer("length"), text("signature"), text("word")], sa.Column("rank", sa.Integer)
    )
    keyed_table(
        "prefix",
        [text("prefix")],
        sa.Column("next_letters", sa.Text),
        sa.Column("endings", sa.Text),
    )
    keyed_table("spelling", [text("word"), text("spelling")])
    keyed_table("length_count", [integer("length")], integer("count"))
    keyed_table("letter_count", [text("letter")], integer("count"))
    op.create_table(
        "definition",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("dictionary_id", sa.Integer, sa.ForeignKey("dictionary.id"), nullable=False),
        text("word"),
        text("definition"),
    )
    op.create_index("definition_by_word", "definition", ["dictionary_id", "word"])
    op.execute(WORDS)
    op.execute(WORDS_BY_PREFIX)
    op.execute(f"PRAGMA application_id = {0x574F5244}")  # "WORD"
    op.execute(f"PRAGMA user_version = {int(revision)}")
