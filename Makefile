# Needs only make and Python 3.11 or later. Pass options in ARGS: make run ARGS="--port 8001"

PYTHON ?= python3
UV ?= $(shell command -v uv || echo .tools/bin/uv)
NPM ?= $(shell command -v npm || echo .tools/node/bin/npm)
BIN := .venv/bin
# Each worker runs whole stacks, so more than a few would only compete for memory.
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup
APT_INSTALL = sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); $$sudo apt-get update -qq && \
	$$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends

# uv carries its own certificates, so it is told about the ones that pip was told to trust.
CERTIFICATES := $(or $(SSL_CERT_FILE),$(PIP_CERT),$(REQUESTS_CA_BUNDLE),$(CURL_CA_BUNDLE))
ifneq ($(CERTIFICATES),)
export SSL_CERT_FILE := $(CERTIFICATES)
endif
export UV_PROJECT_ENVIRONMENT := .venv

.PHONY: help run test test-fast browser pgbouncer lint lint-console eval drill bench topics screening urgency contracts runtime tools

help:
	@sed -n 's/^\([a-z]*\):.*## /make \1: /p' Makefile

run: runtime ## start everything, with demo data
	@exec $(BIN)/lastro up --demo $(ARGS)

test: tools ## run the tests, against real servers
	$(PYTEST) $(ARGS)

test-fast: tools ## run only the tests that need no server
	$(PYTEST) --fast $(ARGS)

browser: ## install Debian's Chromium, for the console's tests, unless there is one
	@command -v "$${CHROMIUM:-chromium}" >/dev/null || command -v google-chrome >/dev/null || { \
	$(APT_INSTALL) chromium fonts-liberation; }

pgbouncer: ## install Debian's PgBouncer, for the database's tests, unless there is one
	@PATH="$$PATH:/usr/sbin" command -v pgbouncer >/dev/null || { $(APT_INSTALL) pgbouncer; }

lint: tools lint-console ## check style, types and import rules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-console: export PATH := $(PATH):$(CURDIR)/.tools/node/bin
lint-console: node_modules/.package-lock.json
	$(NPM) run --silent lint

eval: runtime ## measure accuracy
	$(BIN)/python -m evaluation $(ARGS)

drill: runtime ## send 10,000 answers through faults, and check that none is lost
	$(BIN)/python -m benchmarks.drill $(ARGS)

bench: runtime ## measure speed beside a bare relay
	$(BIN)/python -m benchmarks.speed $(ARGS)

topics: tools ## train the topic classifier and the ranking of offers on their examples
	$(BIN)/python libs/hospital/training/train.py
	$(BIN)/python services/knowledge-store/training/fit_ranking.py

screening: tools ## train the classifiers of delicate answers and of non-answers on their examples
	$(BIN)/python libs/hospital/training/screening.py

urgency: tools ## train the classifier of urgent messages on its examples
	$(BIN)/python services/dialogue-engine/training/urgency.py

contracts: runtime ## write the AsyncAPI and OpenAPI documents
	$(BIN)/python -m contracts.generate

runtime: | $(filter .tools/%,$(UV))
	@$(UV) sync --frozen --inexact --no-dev

tools: | $(filter .tools/%,$(UV))
	@$(UV) sync --frozen --inexact

node_modules/.package-lock.json: package.json package-lock.json | $(filter .tools/%,$(NPM))
	$(NPM) ci --ignore-scripts --no-audit --no-fund

.tools/node/bin/npm: | tools
	@echo "Installing Node.js from conda-forge into .tools"
	@$(BIN)/python -m lastro_deploy.embedded.conda "nodejs 22.*" "$(CURDIR)/.tools/node"

# Debian and Ubuntu package pip and venv apart, and either will do.
.tools/bin/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Lastro needs Python 3.11 or later: name one with PYTHON=")'
	@echo "Installing uv into .tools"
	@if $(PYTHON) -m pip --version >/dev/null 2>&1; \
	then $(PYTHON) -m pip install --quiet --disable-pip-version-check --upgrade --target .tools uv; \
	else $(PYTHON) -m venv .tools && .tools/bin/pip install --quiet --disable-pip-version-check uv; \
	fi
