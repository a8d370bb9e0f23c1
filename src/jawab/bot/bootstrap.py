"""The entry point on Rasa's Python: `python bootstrap.py PACKAGE_DIRECTORY MODULE [ARGUMENT...]`."""

import os
import runpy
import site
import sys
from pathlib import Path
from types import ModuleType


def main() -> None:
    package_directory, module = sys.argv[1:3]
    del sys.argv[1:3]
    site.addsitedir(package_directory)
    sys.path.insert(0, str(Path.cwd()))  # the workspace, which may have its own channels and NLU components
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    # jawab/__init__.py needs Python 3.14. An empty package with the same path makes jawab.bot importable without it.
    sys.modules["jawab"] = ModuleType("jawab")
    sys.modules["jawab"].__path__ = [str(Path(__file__).parent.parent)]
    runpy.run_module(module, run_name="__main__")


if __name__ == "__main__":
    main()
