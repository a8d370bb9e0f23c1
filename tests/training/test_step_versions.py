"""A change to a build step's source code must come with a decision on the step's `version`.

Run this file as a script to record the current sources in step_versions.json.
"""

import ast
import hashlib
import importlib
import json
import pkgutil
from functools import cache
from pathlib import Path

import grimp
import pytest

import jawab
from jawab.training import steps

RECORD_PATH = Path(__file__).with_name("step_versions.json")
RECORD_COMMAND = "python tests/training/test_step_versions.py"
SOURCE_DIRECTORY = Path(jawab.__file__).parents[1]


class DocstringRemover(ast.NodeTransformer):
    def visit_Expr(self, node):
        is_docstring = isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)
        return None if is_docstring else node


def parse_without_docstrings(source):
    return DocstringRemover().visit(ast.parse(source))


@cache
def parse_module(module_name):
    path = SOURCE_DIRECTORY.joinpath(*module_name.split("."))
    return parse_without_docstrings((path / "__init__.py" if path.is_dir() else path.with_suffix(".py")).read_bytes())


@cache
def build_import_graph():
    """Return Jawab's import graph, with an edge to each `jawab.bot` module that is run in Rasa's environment."""
    graph = grimp.build_graph("jawab", cache_dir=None)
    for importer in graph.find_modules_that_directly_import("jawab.core.rasa_runtime"):
        for node in ast.walk(parse_module(importer)):
            if isinstance(node, ast.Constant) and (module_name := f"jawab.bot.{node.value}") in graph.modules:
                graph.add_import(importer=importer, imported=module_name)
    return graph


def list_step_classes():
    modules = [
        importlib.import_module(info.name) for info in pkgutil.iter_modules(steps.__path__, f"{steps.__name__}.")
    ]
    return [value for module in modules for value in vars(module).values() if is_step_class(value, module)]


def is_step_class(value, module):
    return isinstance(value, type) and value.__module__ == module.__name__ and hasattr(value, "build_artifact")


def list_source_modules(step_class):
    return sorted({step_class.__module__, *build_import_graph().find_upstream_modules(step_class.__module__)})


def describe_step(step_class):
    sources = [(name, ast.dump(parse_module(name))) for name in list_source_modules(step_class)]
    return {"version": step_class.version, "digest": hashlib.sha256(json.dumps(sources).encode()).hexdigest()[:16]}


def record_steps():
    record = {step_class.kind: describe_step(step_class) for step_class in list_step_classes()}
    lines = [f"  {json.dumps(kind)}: {json.dumps(record[kind])}" for kind in sorted(record)]
    RECORD_PATH.write_text("{\n" + ",\n".join(lines) + "\n}\n")


@pytest.mark.parametrize("step_class", list_step_classes(), ids=lambda step_class: step_class.kind)
def test_step_sources_match_the_recorded_version(step_class):
    assert describe_step(step_class) == json.loads(RECORD_PATH.read_text()).get(step_class.kind), (
        f"{step_class.__module__}, or a module that it imports, has changed. If the artifact changes, raise "
        f"{step_class.__name__}.version. Then, in either case, run `{RECORD_COMMAND}`."
    )


def test_every_recorded_step_exists_once():
    assert sorted(step_class.kind for step_class in list_step_classes()) == sorted(json.loads(RECORD_PATH.read_text()))


@pytest.mark.parametrize(
    ("kind", "module_name"),
    [
        ("router", "jawab.training.networks.router_cnn"),  # imported inside a function
        ("documents", "jawab.ingestion.decoding"),  # imported indirectly
        ("bot", "jawab.bot.train"),  # run in a subprocess
    ],
)
def test_sources_include_lazy_indirect_and_subprocess_dependencies(kind, module_name):
    step_class = next(step_class for step_class in list_step_classes() if step_class.kind == kind)
    assert module_name in list_source_modules(step_class)


def test_only_code_affects_the_digest():
    def dump_source(source):
        return ast.dump(parse_without_docstrings(source))

    expected = dump_source("LIMIT = 1\ndef add(a, b):\n    return a + b")
    reformatted = '"""Module."""\nLIMIT = (1)\n"""Constant."""\ndef add(\n  a, b,\n):\n  "Add."\n  return a+b  # sum'
    assert dump_source(reformatted) == expected
    assert dump_source("LIMIT = 2\ndef add(a, b):\n    return a + b") != expected


if __name__ == "__main__":
    record_steps()
