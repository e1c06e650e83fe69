PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal
BUILT_FROM := pyproject.toml setup.py $(filter-out %/path.py %/rows.py,$(wildcard service/hakem/fast/*.p*))

.PHONY: install run test test-all lint openapi translations picture bench compare drill check-deploy pins

install: .venv/.dev

# Serving needs no development tools, so it doesn't wait for them.
run: .venv/.package
	exec $(BIN)/hakem serve $(ARGS)

test: .venv/.dev
	$(PYTEST) -m 'not slow' $(ARGS)

test-all: .venv/.dev
	$(PYTEST) $(ARGS)

lint: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

bench: .venv/.dev
	$(BIN)/python -m tests.benchmarks $(ARGS)

compare: .venv/.dev
	$(BIN)/python -m tests.fast.comparison $(ARGS)

drill: .venv/.dev
	$(BIN)/python -m tests.drill

check-deploy: .venv/.dev
	$(BIN)/python -m tests.deploy.validators

openapi: .venv/.package
	$(BIN)/python -m hakem.web > .venv/openapi.yaml
	mv .venv/openapi.yaml openapi.yaml

translations: .venv/.package
	$(BIN)/python -m hakem.messages $(ARGS)

picture: .venv/.dev
	$(BIN)/python -m tests.support.manual

PIN := $(BIN)/uv pip compile --quiet --upgrade --python-version=3.11 \
	--generate-hashes --no-annotate --custom-compile-command='make pins'

# ogxm has a wheel for x86-64 alone, so an image for another processor goes without it.
pins: .venv/.dev
	$(PIN) --python-platform=linux pyproject.toml -o deploy/requirements.txt
	echo 'ogxm>=2.3,<3; platform_machine == "x86_64"' \
		| $(PIN) --universal --no-header - >> deploy/requirements.txt
	$(PYTHON) -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["build-system"]["requires"], sep="\n")' \
		| $(PIN) --python-platform=linux - -o deploy/build-requirements.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Hakem needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.package: $(BUILT_FROM) | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev: $(BUILT_FROM) | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch .venv/.package $@

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
