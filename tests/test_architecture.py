import ast
import re
import string
import subprocess
import sys
from pathlib import Path

import pytest

import horse

PACKAGE = Path(horse.__file__).parent
TREES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_text(encoding="utf-8"))
    for path in PACKAGE.rglob("*.py")
}


def importers_of(module):
    def imported(tree):
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)

    return {
        name
        for name, tree in TREES.items()
        if any(f"{it}.".startswith(f"{module}.") for it in imported(tree))
    }


@pytest.mark.parametrize(
    ("module", "allowed"),
    [
        ("horse._core", ("library/",)),
        ("curses", ("trainer/terminal/",)),
        ("horse.cli", ("cli/", "__main__.py")),
        ("horse.trainer", ("trainer/", "screens.py", "cli/commands/train.py")),
        (
            "horse.library.reading.interpret",
            (
                "library/reading/interpret/",
                "library/reading/reader.py",
                "library/reading/verbatim.py",
                "library/writing/formats.py",
            ),
        ),
        (
            "horse.trainer.widgets",
            ("trainer/widgets/", "trainer/extra_screens/", "trainer/board_screen.py", "screens.py"),
        ),
    ],
)
def test_imports_point_one_way(module, allowed):
    importers = importers_of(module)
    assert importers
    assert [name for name in importers if not name.startswith(allowed)] == []


def test_importing_horse_does_not_import_curses():
    script = "import sys, horse; print([name for name in sys.modules if 'curses' in name])"
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"[]"


def test_every_text_has_the_same_fields_in_both_languages():
    def fields(text):
        return {
            re.split(r"[.\[]", name)[0] for _, name, _, _ in string.Formatter().parse(text) if name
        }

    pairs = [
        [argument.value for argument in node.args]
        for tree in TREES.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) == "Text"
        and all(isinstance(argument, ast.Constant) for argument in node.args)
    ]
    assert len(pairs) > 300
    for english, russian in pairs:
        assert fields(english) == fields(russian), english
        assert all(forms.count("|") == 2 for forms in re.findall(r"\{[^}]*\|[^}]*\}", russian))
