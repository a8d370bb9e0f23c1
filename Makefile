# `make run` and `make test` set up all they need. Add TORCH=cpu for the smaller CPU-only torch on Linux.

BIN := .venv/bin
INSTALLED := .venv/installed-$(shell cat .python-version)
UV := $(shell uv --version >/dev/null 2>&1 && echo uv || echo .tools/bin/uv)
LOCK := $(UV) pip compile --quiet --no-annotate --no-header --upgrade
# TensorFlow declares these, and Rasa uses none. They take 400 MB.
UNUSED_RASA_PACKAGES := jax jaxlib libclang ml-dtypes
export PATH := $(CURDIR)/.tools/bin:$(PATH)
COMPILE_BYTECODE := --compile-bytecode

.PHONY: run install test lint lock weights

run: $(INSTALLED)
	$(BIN)/jawab serve

install: $(INSTALLED)

test: $(INSTALLED)
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --python-version 3.10 --follow-imports skip --no-warn-unused-ignores --exclude actions.py src/jawab/bot
	$(BIN)/lint-imports

lock: | $(filter .tools/%,$(UV))
	$(LOCK) --extra dev pyproject.toml --output-file constraints.txt
	$(LOCK) --group rasa --python-version 3.10 --universal --generate-hashes \
		$(addprefix --no-emit-package=,$(UNUSED_RASA_PACKAGES)) --output-file src/jawab/bot/requirements.txt

# Rebuilds the shipped weights. model_training/README.md describes READING_FILES, CASES and DATA.
weights: $(INSTALLED)
	$(BIN)/python -m model_training.fit_reader $(READING_FILES)
	$(BIN)/python -m model_training.fit_verifier
	$(BIN)/python -m model_training.fit_confidence $(CASES) $(DATA)

$(INSTALLED): pyproject.toml constraints.txt | $(filter .tools/%,$(UV))
	test -e $@ || $(UV) venv --quiet --clear .venv
	$(UV) pip install --python .venv $(COMPILE_BYTECODE) $(if $(TORCH),--torch-backend $(TORCH)) \
		--constraints constraints.txt --editable '.[dev]'
	touch $@

.tools/bin/uv:
	python3 -m pip install --quiet --target .tools uv \
		|| curl -LsSf https://astral.sh/uv/install.sh | UV_UNMANAGED_INSTALL=.tools/bin sh
