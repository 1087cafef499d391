GLOW64 ?= glow64
ROM := build/game.z64
PLACEHOLDER := file:///GLOW64_URL

.PHONY: all run url

all: $(if $(shell grep -l $(PLACEHOLDER) Cargo.toml),url)
	$(GLOW64) build -o $(ROM)

# The options after --play apply only where there is no display.
run: all
	$(GLOW64) run $(ROM) --play --seconds 1 --screenshot build/screenshot.png

# Once: puts the git URL of glow64 into Cargo.toml.
url:
	$(if $(GLOW64_URL),,$(error Say once where glow64 is: make GLOW64_URL=<its git URL, or file:///path/to/a/clone>))
	git ls-remote "$$GLOW64_URL" HEAD
	awk -F $(PLACEHOLDER) '{ print (NF > 1 ? $$1 ENVIRON["GLOW64_URL"] $$2 : $$0) }' Cargo.toml >Cargo.toml.new
	mv Cargo.toml.new Cargo.toml
