"""argparse, with one-line errors and help in the user's language."""

from __future__ import annotations

import argparse
import contextlib
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NoReturn

from horse.library.errors import InputError
from horse.library.language import LANGUAGES, Language, Text, printable

_HELP = Text("show this help", "показать эту справку")
_LANGUAGE = Text("language of messages (default: the system's)", "язык (по умолчанию системный)")
_SEE_HELP = Text("{problem}; see {program} --help", "{problem}; см. {program} --help")
_EXAMPLES = Text("examples:", "примеры:")
_UNKNOWN = Text("unrecognized arguments: {words}", "непонятные аргументы: {words}")
_EXPECTED: dict[object, Text] = {
    int: Text("expected a whole number, not {value!r}", "нужно целое число, а не {value!r}"),
    float: Text("expected a number, not {value!r}", "нужно число, а не {value!r}"),
}

# The messages that argparse looks up with gettext, by their ids.
RUSSIAN_CATALOGUE = {
    "usage: ": "использование: ",
    "options": "параметры",
    "positional arguments": "аргументы",
    "argument %(argument_name)s: %(message)s": "параметр %(argument_name)s: %(message)s",
    "the following arguments are required: %s": "не хватает аргументов: %s",
    "expected one argument": "нужно указать значение",
    "ignored explicit argument %r": "лишнее значение %r",
    "invalid choice: %(value)r (choose from %(choices)s)": (
        "значения %(value)r нет (есть %(choices)s)"
    ),
}


@contextlib.contextmanager
def argparse_speaking(language: Language) -> Iterator[None]:
    """gettext itself takes its language from the environment, for the whole process."""
    names = vars(argparse)
    gettext = names["_"]
    catalogue = RUSSIAN_CATALOGUE if language == "ru" else {}
    names["_"] = lambda message: catalogue.get(message, message)
    try:
        yield
    finally:
        names["_"] = gettext


def asked_language(words: list[str]) -> Language | None:
    """Found ahead of parsing, since the parser's own help and errors need it."""
    finder = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    finder.add_argument("--lang", nargs="?")
    asked = finder.parse_known_args(words)[0].lang
    return next((language for language in LANGUAGES if language == asked), None)


class Parser(argparse.ArgumentParser):
    def __init__(
        self,
        language: Language,
        summary: Text,
        prepare: Callable[[Parser], None] | None = None,
        **settings: Any,
    ) -> None:
        """`prepare` adds the options, when there is first something to parse."""
        super().__init__(
            description=summary[language],
            formatter_class=argparse.RawDescriptionHelpFormatter,
            add_help=False,
            # An abbreviation that works today would break when an option is added.
            allow_abbrev=False,
            **settings,
        )
        self.suggest_on_error = False  # the same messages on every Python
        self.language = language
        self.takes_a_value: dict[str, bool] = {}
        self._prepare = prepare
        self.option("-h", "--help", action="help", help=_HELP)
        self.option("--lang", choices=LANGUAGES, help=_LANGUAGE)

    def option(self, *names: str, help: Text, **settings: Any) -> None:
        if settings.get("type") in _EXPECTED:
            settings["type"] = self._number(settings["type"])
        action = self.add_argument(*names, help=help[self.language], **settings)
        self.takes_a_value |= dict.fromkeys(action.option_strings, action.nargs != 0)

    def show_examples(self, examples: Iterable[str]) -> None:
        self.epilog = "\n  ".join([_EXAMPLES[self.language], *examples])

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        """Leaves no arguments over, so that the error points to this command's own help."""
        if prepare := self._prepare:
            self._prepare = None
            prepare(self)
        arguments, unknown = super().parse_known_args(args, namespace)
        if unknown:
            self.refuse_unknown(unknown)
        return arguments, []

    def refuse_unknown(self, words: Iterable[str]) -> NoReturn:
        self.error(_UNKNOWN.format(words=" ".join(words))[self.language])

    def error(self, message: str) -> NoReturn:
        raise InputError(_SEE_HELP.format(problem=printable(message), program=self.prog))

    def _number(self, kind: Callable[[str], object]) -> Callable[[str], object]:
        def convert(value: str) -> object:
            try:
                return kind(value)
            except ValueError:
                problem = _EXPECTED[kind].format(value=value)
                raise argparse.ArgumentTypeError(problem[self.language]) from None

        return convert
