# `make` prints a sample fleet, `make app` opens the app on a copy of the samples, and `make site`
# builds the hosted app, with the files of any `club` folder. `make test` runs the tests, apart from
# those of `make test-long` and `make test-browser`. Each sets up .venv first.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: sample app site test test-long test-browser lint benchmark

sample: .venv/.has-hullbox
	$(BIN)/hullbox print fleets/full-thrust/meridian-league.yaml

app: .venv/.has-hullbox
	test -d output/samples || cp -R fleets output/samples
	$(BIN)/hullbox app output/samples

site: .venv/.has-hullbox
	$(BIN)/hullbox app $(wildcard club) --build output/site

test: .venv/.has-test
	$(BIN)/pytest -n auto -m "not browser and not long"

test-long: .venv/.has-test
	$(BIN)/pytest -n auto -m long

test-browser: .venv/.has-test
	$(BIN)/pytest -n auto -m browser

lint: .venv/.has-dev node_modules/.has-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc
	node_modules/.bin/tsc --project templates/app/site

benchmark: .venv/.has-test
	-$(BIN)/python benchmarks/speed.py
	-$(BIN)/python benchmarks/attacks.py
	-$(BIN)/python benchmarks/trials.py
	-$(BIN)/python benchmarks/app.py

node_modules/.has-tools: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.has-hullbox: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
