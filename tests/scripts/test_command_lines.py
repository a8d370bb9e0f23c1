"""Every module in the script packages imports, and every script prints its help."""

import importlib
import re

import pytest

from support import REPOSITORY_ROOT

PACKAGES = ["model_training", "benchmarks", "experiments"]
SOURCE_BY_MODULE = {
    f"{package}.{path.stem}": path.read_text("utf-8")
    for package in PACKAGES
    for path in sorted((REPOSITORY_ROOT / package).glob("[!_]*.py"))
}
SCRIPTS = [name for name, source in SOURCE_BY_MODULE.items() if 'if __name__ == "__main__":' in source]


@pytest.mark.parametrize("module_name", SOURCE_BY_MODULE)
def test_module_imports(module_name):
    assert importlib.import_module(module_name).__doc__


@pytest.mark.parametrize("module_name", SCRIPTS)
def test_script_prints_help(module_name, monkeypatch, capsys):
    module = importlib.import_module(module_name)
    monkeypatch.setattr("sys.argv", [module_name, "--help"])
    with pytest.raises(SystemExit) as exit_info:
        module.main()
    assert exit_info.value.code == 0
    assert module.__doc__.splitlines()[0] in capsys.readouterr().out


def test_documented_commands_match_the_scripts():
    pages = ["docs/benchmarks.md", "docs/papers.md", "model_training/README.md"]
    text = "".join((REPOSITORY_ROOT / page).read_text("utf-8") for page in pages)
    assert set(re.findall(r"python -m ([a-z_]+\.[a-z_]+)", text)) == set(SCRIPTS)
