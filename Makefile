GLOW64 := cargo run --quiet --bin glow64 --
ROM := build/glow64.z64

# `make run SPRITE=my.png` starts the flare lab with that picture.
export SPRITE

.PHONY: all run test bench clean

all:
	$(GLOW64) build -p glow64-rom -o $(ROM)

# The options after --play apply only where there is no display.
run: all
	$(GLOW64) run $(ROM) --play --seconds 4 --screenshot build/screenshot.png $(if $(SPRITE),-- lab)

test: all
	cargo test
	cargo test -p glow64 --test rom

bench: all
	$(GLOW64) bench --rom $(ROM) --csv build/bench.csv

clean:
	cargo clean
	rm -rf build
