"""argparse, with one-line errors and help in the user's language."""

from __future__ import annotations

import argparse
import re
from collections.abc import Iterable
from typing import Any, NoReturn

from horse.library.errors import InputError
from horse.library.language import Language, Text, printable

_HELP = Text("show this help", "показать эту справку")
_LANGUAGE = Text("language of messages (default: the system's)", "язык (по умолчанию системный)")
_SEE_HELP = Text("{problem}; see {program} --help", "{problem}; см. {program} --help")
_EXAMPLES = Text("examples:", "примеры:")

# argparse words these itself, and only in English.
_IN_RUSSIAN = {
    r"^usage:": "использование:",
    r"^options:": "параметры:",
    r"^positional arguments:": "аргументы:",
    r"^argument (\S+):": r"параметр \1:",
    r"unrecognized arguments:": "непонятные аргументы:",
    r"the following arguments are required:": "не хватает аргументов:",
    r"expected one argument": "нужно указать значение",
    r"invalid choice: (.*) \(choose from (.*)\)": r"значения \1 нет (есть \2)",
    r"invalid int value:": "нужно целое число, а не",
    r"invalid float value:": "нужно число, а не",
    r"ignored explicit argument": "лишнее значение",
}


class Parser(argparse.ArgumentParser):
    def __init__(
        self, program: str, summary: Text, examples: Iterable[str], language: Language
    ) -> None:
        self.language = language
        lines = [_EXAMPLES[language], *(f"  {example}" for example in examples)]
        super().__init__(
            prog=program,
            description=summary[language],
            epilog="\n".join(lines),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            add_help=False,
            # An abbreviation that works today would break when an option is added.
            allow_abbrev=False,
        )
        self.option("-h", "--help", action="help", help=_HELP)
        self.option("--lang", choices=("en", "ru"), help=_LANGUAGE)

    def option(self, *names: str, help: Text, **settings: Any) -> None:
        self.add_argument(*names, help=help[self.language], **settings)

    def format_help(self) -> str:
        return self._translated(super().format_help())[self.language]

    def error(self, message: str) -> NoReturn:
        problem = self._translated(printable(message))
        raise InputError(_SEE_HELP.format(problem=problem, program=self.prog))

    @staticmethod
    def _translated(english: str) -> Text:
        russian = english
        for pattern, replacement in _IN_RUSSIAN.items():
            russian = re.sub(pattern, replacement, russian, flags=re.MULTILINE)
        return Text(english, russian)
