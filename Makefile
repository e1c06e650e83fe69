PYTHON ?= python3
BIN := .venv/bin
BUILT_FROM := pyproject.toml setup.py $(filter-out %/path.py,$(wildcard service/hakem/fast/*.p*))

.PHONY: install run test lint openapi bench

install: .venv/.dev

# Serving needs no development tools, so it doesn't wait for them.
run: .venv/.package
	exec $(BIN)/hakem serve $(ARGS)

test: .venv/.dev
	$(BIN)/pytest $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m tests.benchmarks $(ARGS)

openapi: .venv/.package
	$(BIN)/python -m hakem.api.spec > .venv/openapi.yaml
	mv .venv/openapi.yaml openapi.yaml

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Hakem needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.package: $(BUILT_FROM) | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev: $(BUILT_FROM) | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch .venv/.package $@
