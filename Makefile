PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt

# Or every process that a test or a benchmark starts would compile the source anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint lint-page pictures screenshot demo-speed faults load leagues neighbours picture-cost huge-hand strength speed balance days

run: .venv/.run
	$(BIN)/turnpost

test: .venv/.dev
	$(BIN)/pytest --numprocesses auto --dist worksteal --quiet

lint: .venv/.dev lint-page
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The demo's script and styles. Nothing else needs Node.
lint-page:
	cd demo && npx --yes @biomejs/biome@2.6.12 ci --error-on-warnings page
	cd demo && npx --yes --package typescript@7.1.2 tsc --project jsconfig.json

pictures: .venv/.run
	$(BIN)/python docs/make_pictures.py
	$(BIN)/python docs/make_rules.py
	$(BIN)/python docs/make_league.py

# These two need Chromium.
screenshot: .venv/.dev
	$(BIN)/python -m docs.make_screenshot

demo-speed: .venv/.dev
	$(BIN)/python -m benchmarks.demo_speed $(ARGS)

# The benchmarks of docs/figures.md. Pass options as in `make load ARGS="--tables 100000"`.
faults load leagues neighbours strength speed balance: .venv/.bench
	$(BIN)/python -m benchmarks.$@ $(ARGS)

# It plays at the tests' tables.
days: .venv/.dev
	$(BIN)/python -m benchmarks.days $(ARGS)

picture-cost: .venv/.bench
	$(BIN)/python -m benchmarks.pictures $(ARGS)

huge-hand: .venv/.bench
	$(BIN)/python -m benchmarks.huge_hand

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Turnpost needs Python 3.11 or newer. Name one with PYTHON=python3.11.")'
	$(PYTHON) -m venv .venv

# Most modules are never imported, and compiling them would take another 20 MB.
.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --no-compile --editable '.[demo]'
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/.run

.venv/.bench: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[bench]'
	@touch $@ .venv/.run
