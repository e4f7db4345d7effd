"""A command for each question."""

from functools import partial
from typing import Any

import click

import wordsdb
from wordsdb.cli import options as shared
from wordsdb.cli.printing import Printer
from wordsdb.cli.terminal import NOT_A_WORD
from wordsdb.questions import Option, Question

PROMPTING = ("countdown", "boggle", "anagram", "search")
_PROMPT_HELP = "\n\nWith no argument, prompts at a terminal, or answers each line of a pipe."


def command_for(question: Question) -> click.Command:
    parameters: list[click.Parameter] = [
        *map(_option, question.options),
        shared.dictionary_option(),
        shared.database_option(),
        shared.format_option(),
    ]
    if question.argument:
        required = question.name not in PROMPTING and not question.argument_is_optional
        metavar = question.argument.upper() if required else f"[{question.argument.upper()}]"
        parameters.append(click.Argument(["typed"], nargs=-1, required=required, metavar=metavar))
    return click.Command(
        question.name,
        params=parameters,
        callback=partial(_run, question),
        help=question.help + _PROMPT_HELP * (question.name in PROMPTING),
        epilog=shared.examples(question.name, *question.examples),
    )


def _option(option: Option) -> click.Option:
    names = [f"--{option.name}", option.key]
    if option.kind is bool:
        return click.Option(names, is_flag=True, help=option.help)
    if option.choices:
        return click.Option(names, type=click.Choice(option.choices), help=option.help)
    return click.Option(
        names,
        type=click.INT if option.kind is int else click.STRING,
        multiple=option.kind is list,
        metavar=option.metavar,
        shell_complete=shared.dictionary_names if option.metavar == "NAME" else None,
        help=option.help,
    )


def _run(
    question: Question,
    db: str | None,
    dictionary: str | None,
    format: str,
    typed: tuple[str, ...] = (),
    **given: Any,
) -> int:
    options = {key: value for key, value in given.items() if value is not None}
    printer = Printer(format, options)
    text = " ".join(typed) if typed else None
    with wordsdb.open(db) as database:
        chosen = database.dictionary(dictionary)
        if text is None and question.name in PROMPTING:
            from wordsdb.cli.prompt import answer_each

            return answer_each(question, chosen, options, printer)
        if text and question.name == "phrases" and options.get("limit") == 0 and not given["count"]:
            printer.stream(chosen.all_phrases(text, **options))
            return 0
        printer.show(answer := question.ask(chosen, text, options))
    return NOT_A_WORD if question.name == "check" and not answer else 0
