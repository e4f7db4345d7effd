"""Write commands.md from the program's own help."""

from pathlib import Path

import click

from wordsdb.cli.program import program

PAGE = Path(__file__).with_name("commands.md")
OPENING = """\
# Commands

This page is made from `--help` by `docs/make_commands.py`. [Asking questions](questions.md) and
[word lists](word-lists.md) explain the commands with examples.

The database is `--db PATH`, else `WORDSDB_PATH`, else `wordsdb/words.db` in your data folder. A
query builds that last one if it is missing, and refuses any other path that does not exist. The
dictionary is `-d NAME`, else the first one imported, until `use` changes it.

## Shell completion

Commands, options and dictionary names complete once `wordsdb` is on your `PATH` and your shell's
start-up file has its line:

```sh
eval "$(_WORDSDB_COMPLETE=bash_source wordsdb)"    # ~/.bashrc
eval "$(_WORDSDB_COMPLETE=zsh_source wordsdb)"     # ~/.zshrc, after compinit
_WORDSDB_COMPLETE=fish_source wordsdb | source     # ~/.config/fish/config.fish
```
"""


def page() -> str:
    top = click.Context(program, info_name="wordsdb", terminal_width=96, **program.context_settings)
    sections = [OPENING]
    for name in program.list_commands(top):
        context = click.Context(program.get_command(top, name), top, name)
        sections.append(f"## {name}\n\n```text\n{context.get_help()}\n```\n")
    return "\n".join(sections)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
