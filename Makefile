PYTHON ?= $(if $(filter Windows_NT,$(OS)),python,python3)
RUN = $(PYTHON) scripts/run.py
PYTEST = $(RUN) pytest --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: play site test quick lint

play: site
	$(RUN) --no-dev --extra relay pygames serve --relay --open

site:
	$(RUN) --no-dev python -m scripts.build

test:
	$(RUN) python -m scripts.check --unit
	$(RUN) python -m scripts.browsers
	$(PYTEST)

quick:
	$(RUN) python -m scripts.check --unit
	$(PYTEST) tests

lint:
	$(RUN) python -m scripts.check
