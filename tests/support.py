"""Ways to drive the real program, for every test module."""

import io
import json
import os
import shutil
import subprocess
import sysconfig
import tempfile
from contextlib import contextmanager
from pathlib import Path

import wordsdb

ROOT = Path(__file__).parent.parent
PROGRAM = shutil.which("wordsdb", path=sysconfig.get_path("scripts"))
WORDS = """a at act cat tac cats cast scat acts tie quit quiet quite beef genius hound hounder
younger greyhound aspers parses passer spares sparse spears hairbrush"""


def import_words(db, words, **options):
    """Import some words, or lines, and return their dictionary."""
    lines = words.split() if isinstance(words, str) else words
    options.setdefault("name", "words")
    report = db.import_list(io.BytesIO("\n".join(lines).encode()), **options)
    return db.dictionary(report.dictionary)


@contextmanager
def scratch_dictionary(words, **options):
    """For property tests, which need a new file for each example."""
    with (
        tempfile.TemporaryDirectory() as folder,
        wordsdb.open(Path(folder, "words.db"), create=True) as db,
    ):
        yield import_words(db, words, encoding="utf-8", **options)


def command(*arguments, db=None):
    where = ["--db", getattr(db, "path", db)] if db else []
    return [PROGRAM, *map(str, [*arguments, *where])]


def run(*arguments, db=None, input="", **settings):
    return subprocess.run(
        command(*arguments, db=db), input=input, capture_output=True, encoding="utf-8", **settings
    )


def output(*arguments, **settings):
    done = run(*arguments, **settings)
    assert done.returncode == 0, done.stderr
    return done.stdout


def answer(*arguments, **settings):
    return json.loads(output(*arguments, "--format", "json", **settings))


def refusal(*arguments, **settings):
    """The one line with which a command fails."""
    done = run(*arguments, **settings)
    assert (done.returncode, done.stdout) == (2, ""), done
    (line,) = done.stderr.splitlines()
    return line


@contextmanager
def serving(db, *arguments):
    """A real server on a free loopback port. Gives its address, with no slash at the end."""
    started = command("serve", "--port", 0, *arguments, db=db)
    with subprocess.Popen(started, stdout=subprocess.PIPE, text=True, env=os.environ) as server:
        try:
            yield server.stdout.readline().split()[-1].rstrip("/")
        finally:
            server.terminate()
