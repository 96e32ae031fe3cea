"""What every report of `horse check` says about a tour."""

from __future__ import annotations

from horse.library.checking.results import Checked, Place
from horse.library.language import Text
from horse.library.reading.files import shown_name

_SYMMETRIC = Text("It is symmetric.", "Он симметричен.")
_SEMI_MAGIC = Text(
    "It is semi-magic: every rank and file adds up to {sum}.",
    "Он полумагический: сумма на каждой горизонтали и вертикали равна {sum}.",
)
_REPEATS_HERE = Text("It repeats tour {number}.", "Повторяет обход {number}.")
_REPEATS = Text("It repeats tour {number} of {file}.", "Повторяет обход {number} из {file}.")


def remarks(checked: Checked) -> list[Text]:
    """Whole sentences, apart from the fault."""
    sentences = [
        checked.outlook.text if checked.outlook else None,
        _SYMMETRIC if checked.symmetric else None,
        _SEMI_MAGIC.format(sum=checked.magic_sum) if checked.magic_sum else None,
        _repeat(checked.place, checked.repeats) if checked.repeats else None,
        checked.finding.doubt,
    ]
    return [sentence for sentence in sentences if sentence]


def _repeat(place: Place, first: Place) -> Text:
    template = _REPEATS_HERE if first.file == place.file else _REPEATS
    return template.format(number=first.number, file=shown_name(first.file))
