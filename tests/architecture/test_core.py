"""Holds the Rust core to the rules of its layout, by reading its source."""

import graphlib
import re
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2] / "rust/src"
MOST_BRANCHES = 15
MOST_LINES = 500

COMMENT_OR_LITERAL = re.compile(r"""//.*|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.|[^'\\])'""")
# rustfmt puts a space on each side of the operator `||`; a closure has no operand before it.
BRANCH = re.compile(r"\b(?:if|for|while|loop)\b|=>|&&\s|(?<=[\w)\]?])(?<!move)\s+\|\|\s")


def without_prose(text):
    return COMMENT_OR_LITERAL.sub('""', text)


def without_tests(text):
    return text.partition("#[cfg(test)]\nmod tests {")[0]


def module_name(path):
    parts = path.relative_to(ROOT).with_suffix("").parts
    return "::".join(part for part in parts if part not in ("mod", "lib"))


TEXTS = {module_name(path): path.read_text(encoding="utf-8") for path in ROOT.rglob("*.rs")}
CODE = {name: without_prose(text) for name, text in TEXTS.items()}
PRODUCT = {name: without_tests(code) for name, code in CODE.items() if not name.endswith("tests")}
FOLDERS = re.findall(r"^//! \| \[?`(\w+)`", TEXTS[""], re.MULTILINE)


def spelled_out(tree):
    """Turns `a::{b, c::{self, d}}` into `a::b`, `a::c::self` and `a::c::d`."""
    group = re.compile(r"([\w:]*)\{([^{}]*)\}")
    while group.search(tree):
        tree = group.sub(
            lambda found: ",".join(found[1] + item.strip() for item in found[2].split(",")), tree
        )
    return tree.split(",")


def module_of(path, user, modules):
    """The module that defines what `user` calls `path`."""
    parts = user.split("::") if user else []
    for part in path.split("::"):
        if part == "crate":
            parts = []
        elif part == "super":
            parts.pop()
        elif "::".join([*parts, part]) in modules:
            parts.append(part)
        elif part != "self":
            break
    return "::".join(parts)


def imports_of(modules):
    """For each module, the others that it names: in a `use`, or by a path anywhere else."""
    imports = {}
    for name, code in modules.items():
        trees = re.findall(r"\buse ([^;]+);", re.sub(r" as \w+", "", code))
        paths = [path for tree in trees for path in spelled_out(tree)]
        paths += re.findall(r"(?<![\w:])\w+(?:::\w+)+", re.sub(r"\buse [^;]+;", "", code))
        # Inside `mod name { ... }`, `super` is the module of the file itself.
        if re.search(r"\bmod \w+ \{", code):
            paths = [path.replace("super::", "self::") for path in paths]
        imports[name] = {module_of(path, name, modules) for path in paths} - {name}
    return imports


def cycle_in(imports):
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as error:
        return set(error.args[1])
    return None


def upward_imports(imports):
    def layer(module):
        return FOLDERS.index(module.partition("::")[0]) if module else len(FOLDERS)

    return [(name, it) for name in imports for it in imports[name] if layer(it) > layer(name)]


def functions(code):
    """The name and the body of each function."""
    for header in re.finditer(r"\bfn (\w+)(?:[^{;]|; [\w:]+\])*\{", code):
        depth, end = 1, header.end()
        while depth:
            depth += {"{": 1, "}": -1}.get(code[end], 0)
            end += 1
        yield header[1], code[header.end() : end]


def files_with(pattern):
    return {name for name, code in PRODUCT.items() if re.search(pattern, code)}


IMPORTS = imports_of(PRODUCT)


def test_the_map_lists_every_folder():
    assert sorted(FOLDERS) == sorted({name.partition("::")[0] for name in TEXTS if name})


def test_imports_point_one_way():
    assert sum(map(len, IMPORTS.values())) > 400
    assert upward_imports(IMPORTS) == []


def test_there_is_no_import_cycle():
    assert cycle_in(IMPORTS) is None


@pytest.mark.parametrize(
    "line",
    [
        "use super::trace::Trace;",
        "use crate::taught::{grid::Cell, trace::{self, Trace}};",
        "fn planted(_: crate::taught::trace::Trace) {}",
    ],
)
def test_a_planted_cycle_is_found(line):
    planted = PRODUCT | {"taught::search": PRODUCT["taught::search"] + line}
    assert cycle_in(imports_of(planted)) == {"taught::search", "taught::trace"}


def test_a_planted_upward_import_is_found():
    planted = PRODUCT | {"model::board": "use crate::school::roget::SHAPES;"}
    assert upward_imports(imports_of(planted)) == [("model::board", "school::roget")]


def test_only_the_binding_names_pyo3():
    assert {name.partition("::")[0] for name in files_with("pyo3")} == {"python"}


def test_no_two_types_share_a_name():
    definition = r"^(?:pub\S* )?(?:struct|enum|trait|type) (\w+)"
    names = Counter(re.findall(definition, "\n".join(CODE.values()), re.MULTILINE))
    assert len(names) > 150
    assert [name for name, times in names.items() if times > 1] == []


def test_no_function_has_many_branches():
    branches = [
        (f"{module}::{name}", len(BRANCH.findall(body)))
        for module, code in CODE.items()
        for name, body in functions(code)
    ]
    assert len(branches) > 600
    assert [(name, count) for name, count in branches if count > MOST_BRANCHES] == []


def test_no_file_is_long():
    assert [name for name, text in TEXTS.items() if text.count("\n") > MOST_LINES] == []


def test_the_jumps_of_the_knight_stand_once():
    assert files_with(r"(?<![\w>])\((-?1, -?2|-?2, -?1)\)") == {"model::piece"}


def test_unsafe_code_stays_where_there_is_no_safe_way():
    huge_pages, lent_buffer = "runtime::buffers", "python::numbers"
    assert files_with(r"\bunsafe\b") == {huge_pages, lent_buffer}
