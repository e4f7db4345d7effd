import pytest
from hypothesis import HealthCheck, settings

import wordsdb

from support import WORDS, import_words

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """No test can reach the user's own database."""
    for name in "HOME", "XDG_DATA_HOME", "LOCALAPPDATA":
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in "WORDSDB_PATH", "NO_COLOR":
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def db(tmp_path):
    """A database that the first import will create."""
    with wordsdb.open(tmp_path / "words.db", create=True) as database:
        yield database


@pytest.fixture
def small(db):
    """The dictionary `small`, which is `db`'s default."""
    return import_words(db, WORDS, name="small")


@pytest.fixture(scope="session")
def bundled_path(tmp_path_factory):
    """A database with the bundled list. It is shared, so copy it before changing it."""
    with wordsdb.open(tmp_path_factory.mktemp("bundled") / "words.db", create=True) as database:
        database.init()
        return database.path


@pytest.fixture(scope="session")
def english(bundled_path):
    with wordsdb.open(bundled_path) as database:
        yield database.dictionary()
