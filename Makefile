PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

# Where `make generate` writes. CI points it elsewhere, and compares.
GENERATED ?= proto

BASELINE := tests/promises/wire.binpb
JAVASCRIPT := tests/javascript
SLOW_TESTS := bench faults web

# The other browsers need drivers of their own. Firefox runs the main files of tests/web.
DRIVERS := $(VENV)/drivers
IN_FIREFOX := play referee replay tournament_round taps cancel stale_forms refusals

.PHONY: demo tools test quick firefox webkit installed lint lint-js generate reference promise soak bench

demo: $(VENV)/.product
	$(BIN)/fleetlog demo

tools: $(VENV)/.tools $(JAVASCRIPT)/node_modules/.installed

test: $(VENV)/.tools
	$(BIN)/python -m pytest -n auto

quick: $(VENV)/.tools
	$(BIN)/python -m pytest -n auto $(addprefix --ignore=tests/,$(SLOW_TESTS))

firefox: $(DRIVERS)/.installed
	TEST_BROWSER=firefox PYTHONPATH=$(DRIVERS) $(BIN)/python -m pytest -n auto $(IN_FIREFOX:%=tests/web/test_%.py)

webkit: $(DRIVERS)/.installed
	PYTHONPATH=$(DRIVERS) xvfb-run --auto-servernum $(BIN)/python -m pytest tests/browsers/test_webkit.py

installed: $(VENV)/.tools
	$(BIN)/python -m pytest -m installed tests/installed

lint: $(VENV)/.tools lint-js
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deptry engine service proto
	$(BIN)/buf lint proto
	$(BIN)/buf format --diff --exit-code proto
	$(BIN)/buf breaking proto --against $(BASELINE)

lint-js: $(JAVASCRIPT)/node_modules/.installed
	node $(JAVASCRIPT)/check.js

soak: $(VENV)/.tools
	$(BIN)/python -m tests.faults

bench: $(VENV)/.tools
	$(BIN)/python -m tests.bench

generate: $(VENV)/.tools
	$(BIN)/python -m grpc_tools.protoc -Iproto \
		--plugin=$(BIN)/protoc-gen-mypy --plugin=$(BIN)/protoc-gen-mypy_grpc \
		--python_out=$(GENERATED) --mypy_out=quiet:$(GENERATED) \
		--grpc_python_out=$(GENERATED) --mypy_grpc_out=quiet:$(GENERATED) \
		proto/fleetlog/v1/*.proto
	find $(GENERATED) -name '*_pb2_grpc.py*' ! -name '*_service_pb2_grpc.py*' -delete
	$(if $(filter proto,$(GENERATED)),$(BIN)/python -m tests.client.generate)

reference: $(VENV)/.tools
	$(BIN)/python -m tests.docs.reference

# Records today's API as what later releases must keep. It checks first that nothing has gone.
promise: lint
	$(BIN)/python -m pytest --quiet tests/promises -k "not on_record"
	$(BIN)/python -m tests.promises.names
	$(BIN)/buf build proto --exclude-source-info --output $(BASELINE)

$(VENV)/pyvenv.cfg:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.product: pyproject.toml requirements-dev.txt | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --constraint requirements-dev.txt --editable .
	touch $@

$(VENV)/.tools: $(VENV)/.product
	$(BIN)/python -m pip install --quiet --requirement requirements-dev.txt
	touch $@

$(DRIVERS)/.installed: tests/browsers/requirements.txt $(VENV)/.tools
	rm -rf $(DRIVERS)
	$(BIN)/python -m pip install --quiet --no-deps --target $(DRIVERS) --requirement $<
	touch $@

$(JAVASCRIPT)/node_modules/.installed: $(JAVASCRIPT)/package.json
	cd $(JAVASCRIPT) && npm install --no-audit --no-fund --ignore-scripts --prefer-offline
	touch $@
