PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),.venv/Scripts,.venv/bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: play test lint soak bench screenshots playthroughs saves pins

play: .venv/ready
	$(BIN)/rolloff play $(ARGS)

test: .venv/ready-to-test
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

lint: .venv/ready-to-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: .venv/ready-to-test
	$(INSTALL) -e '.[soak]'
	$(BIN)/pytest -n 2 --dist worksteal -m soak $(ARGS)

bench: .venv/ready-to-test
	$(BIN)/python -m benchmarks $(ARGS)

screenshots: .venv/ready-to-test
	$(BIN)/python -m docs.screenshots

playthroughs: .venv/ready-to-test
	$(BIN)/python -m tests.playthroughs.record $(ARGS)

saves: .venv/ready-to-test
	$(BIN)/python -m tests.saves.record

# Rewrites constraints.txt from what is installed.
pins:
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

.venv/ready: pyproject.toml constraints.txt
	$(PYTHON) -m venv --clear .venv
	$(INSTALL) -e .
	touch $@

# Chromium is the one on PATH, or Debian's when run as root, or else Playwright's own.
.venv/ready-to-test: .venv/ready
	$(INSTALL) -e '.[dev]'
	test -n "$(CHROMIUM)" || command -v chromium \
		|| { test "$$(id -u)" = 0 && apt-get update -qq && apt-get install -y -qq chromium; } \
		|| $(BIN)/playwright install --with-deps --only-shell chromium
	touch $@
