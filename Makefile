PYTHON ?= python3
UV := .tools/bin/uv
SYNC := $(UV) sync --locked --python .tools/bin/python
BIN := .venv/bin
NEED := $(PYTHON) scripts/system_packages.py

# The tests start many processes, and each would compile every library again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run setup setup-tests test pytest pytest-postgresql lint bench drills

run: setup
	$(BIN)/dossier serve $(ARGS)

setup: $(UV)
	@$(NEED) pango || echo "Dossier will run, but cannot make PDFs."
	$(SYNC) --no-dev --inexact $(if $(DATABASE_URL),--extra postgres)

setup-tests: $(UV)
	@$(NEED) pango poppler postgres
	@$(NEED) headless-shell || $(NEED) chromium
	$(SYNC)

# Side by side, since the checks alone would leave a core idle.
test:
	@$(MAKE) --no-print-directory -j2 pytest lint pytest-postgresql

pytest: setup-tests
	$(BIN)/pytest -n 2 --dist loadgroup $(ARGS)

pytest-postgresql: setup-tests
	DOSSIER_TEST_ON=postgresql $(BIN)/pytest -m postgresql tests/builder

# The checks load the site's settings, which must not touch the real data folder.
lint: export DOSSIER_DATA := $(CURDIR)/.tools/data
lint: setup-tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/dossier makemigrations --check --dry-run

bench: setup-tests
	@$(NEED) chromium
	$(BIN)/python -m bench speed $(ARGS)

drills: setup-tests
	$(SYNC) --group drills
	$(BIN)/python -m bench drills $(ARGS)

$(UV):
	@$(NEED) venv
	@echo "Installing uv into .tools/"
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet "uv>=0.13,<0.14"
