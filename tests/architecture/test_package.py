import ast
import graphlib
import re
import string
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import horse

PACKAGE = Path(horse.__file__).parent
TREES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_text(encoding="utf-8"))
    for path in PACKAGE.rglob("*.py")
}


def nodes_of(kind):
    return [(path, it) for path in TREES for it in ast.walk(TREES[path]) if isinstance(it, kind)]


def module_name(path):
    return ".".join(["horse", *path.removesuffix(".py").split("/")]).removesuffix(".__init__")


MODULES = {module_name(path): tree for path, tree in TREES.items()}


def imported(tree):
    """Wherever the import stands: in a function, or for the type checker alone."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for name in (f"{node.module}.{alias.name}" for alias in node.names):
                yield name if name in MODULES or name == "horse._core" else node.module


IMPORTS = {name: set(imported(tree)) for name, tree in MODULES.items()}

WITH_FOLDERS = ["cli", "library", "library/marking", "trainer"]
# A module imports from its own layer and from those listed before it.
LAYERS = [
    "_core",
    "library",
    "library.model",
    "library.formats library.saving",
    "library.tour",
    "library.solving",
    "library.verdicts",
    "library.reading",
    "library.clue_puzzles",
    "library.marking",
    "library.watching",
    "",
    "trainer",
    "trainer.memory",
    "trainer.shell",
    "trainer.terminal",
    "trainer.widgets",
    "trainer.help",
    "trainer.options",
    "trainer.last_path",
    "trainer.coach",
    "trainer.search",
    "trainer.own_program",
    "trainer.weak_spots",
    "trainer.days",
    "trainer.play",
    "trainer.clue_puzzles",
    "trainer.review",
    "trainer.board_setup",
    "trainer.files",
    "trainer.records",
    "trainer.school",
    "trainer.today",
    "trainer.menu",
    "screens trainer.screen_table trainer.launch",
    "cli __main__",
]
LAYER_OF = {
    f"horse.{part}".rstrip("."): number
    for number, parts in enumerate(LAYERS)
    for part in parts.split(" ")
}


def layer(module):
    return LAYER_OF[module] if module in LAYER_OF else layer(module.rpartition(".")[0])


def test_imports_point_one_way():
    ours = [(name, it) for name in IMPORTS for it in IMPORTS[name] if it.startswith("horse")]
    assert len(ours) > 300
    assert [(name, other) for name, other in ours if layer(other) > layer(name)] == []


def test_there_is_no_import_cycle():
    assert set(graphlib.TopologicalSorter(IMPORTS).static_order()) >= set(MODULES)


@pytest.mark.parametrize(
    ("module", "package"), [("horse._core", "horse.library"), ("curses", "horse.trainer.terminal")]
)
def test_only_one_package_imports(module, package):
    importers = [name for name in IMPORTS if module in IMPORTS[name]]
    assert importers
    assert [name for name in importers if not name.startswith(package)] == []


def test_the_library_and_the_commands_load_no_curses():
    """`import horse` is lazy, so every public name is asked for."""
    script = (
        "import sys; from horse import *; from horse.cli.main import main; main(['solve']);"
        "print(*sys.modules, file=sys.stderr)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    loaded = run.stderr.split()
    assert "horse.library.marking.programs.judging" in loaded
    assert [name for name in loaded if "curses" in name] == []


def test_no_two_classes_share_a_name():
    names = Counter(node.name.lstrip("_") for _, node in nodes_of(ast.ClassDef))
    assert len(names) > 100
    assert [name for name, times in names.items() if times > 1] == []


def branches(function):
    """Count one for the function, and one for each choice, loop, `and` and `or` in it."""
    choices = (ast.If, ast.IfExp, ast.For, ast.While, ast.ExceptHandler, ast.match_case)
    count = 1
    for node in ast.walk(function):
        if isinstance(node, ast.BoolOp):
            count += len(node.values) - 1
        elif isinstance(node, ast.comprehension):
            count += 1 + len(node.ifs)
        else:
            count += isinstance(node, choices)
    return count


def test_no_function_has_over_15_branches():
    counts = [(branches(node), path, node.name) for path, node in nodes_of(ast.FunctionDef)]
    assert max(counts)[0] > 10
    assert [it for it in counts if it[0] > 15] == []


def test_the_contributors_map_has_just_the_folders_that_there_are():
    root = Path(__file__).parents[2]
    the_map = (root / "docs/contributing.md").read_text("utf-8").split("```")[1]
    parents = ["python/horse", *(f"python/horse/{it}" for it in WITH_FOLDERS)]
    sources = (it for parent in parents for it in (root / parent).glob("*/*.py"))
    others = {"rust", "src", "python", "horse", "tests", "benches", "scripts", "support"}
    assert set(re.findall(r"(\w+)/", the_map)) == {it.parent.name for it in sources} | others
    assert len(the_map.strip().splitlines()) <= 24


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
