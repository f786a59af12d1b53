PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin

.PHONY: setup run test lint gate

setup: .venv/.installed

.venv/.installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Deskhand needs Python 3.11 or later: set PYTHON=")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

run: setup
	$(BIN)/deskhand serve --port $(PORT)

# Many tests start a process, and each would compile the source again if no bytecode were kept.
# Files go in their own order: xdist would leave those with few tests, which are the slowest, until last.
test: setup
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

gate: setup
	$(BIN)/python -m evaluation.release_gate
