"""`serve`."""

from importlib.util import find_spec

import click

import wordsdb
from wordsdb.cli.options import database_option, dictionary_option, examples


@click.command("serve", epilog=examples("serve", "", "--host 0.0.0.0 --port 8080"))
@click.option(
    "--port",
    default=8000,
    type=click.IntRange(0, 65535),
    metavar="N",
    help="8000 by default; 0 takes any free port.",
)
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="ADDRESS",
    help="Only this machine by default; 0.0.0.0 is the whole network.",
)
def serve_(port: int, host: str, dictionary: str | None, db: str | None) -> None:
    """Serve the page and the read-only HTTP API."""
    if not all(map(find_spec, ["fastapi", "orjson", "uvicorn"])):
        raise click.ClickException(
            "serve needs its extra; in the wordsdb checkout, run: pip install -e '.[serve]'"
        )
    from wordsdb.web.server import serve

    with wordsdb.open(db) as database:
        if dictionary:
            database.dictionary(dictionary)
    serve(database.path, dictionary, host, port, lambda url: print(f"Serving {url}", flush=True))


serve_.params += [dictionary_option(), database_option()]
