GLOW64 := cargo run --quiet --bin glow64 --
ROM := build/glow64.z64

# `make run SPRITE=my.png` starts the flare lab with that picture.
export SPRITE

.PHONY: all command run test test-libdragon bench reel dist clean

all: command
	$(GLOW64) build -p glow64-rom -o $(ROM)

# Apart from running it, so that cargo shows its progress.
command:
	cargo build --bin glow64

# The options after --play apply only where there is no display.
run: all
	$(GLOW64) run $(ROM) --play --seconds 5 --screenshot build/screenshot.png $(if $(SPRITE),-- lab)
ifeq ($(DISPLAY)$(filter-out Linux,$(shell uname)),)
	@echo "Converting a 320x240 frame of light to 16 bits, on the RSP and on the CPU:"
	@$(GLOW64) bench --rom $(ROM) convert_rsp convert_cpu
endif

# Without -p, both commands have the same features and share one build of the dependencies.
test: all
	cargo test
	cargo test --test rom

test-libdragon:
	$(MAKE) -C libdragon/tests

bench: all
	$(GLOW64) bench --rom $(ROM) --csv build/bench.csv
	cargo run --release -p glow64-sst1 --example rate > build/host.csv
	tee -a build/bench.csv < build/host.csv

# The pictures in the docs. The animation has four frames a beat.
reel: all
	rm -rf build/reel
	$(GLOW64) run $(ROM) --frames build/reel/sheet -- showcase frames 2 10 17.2 29 36.8 51.1 57.1 74 86 100 118 156.7
	$(GLOW64) reel build/reel/sheet --sheet docs/images/contact-sheet.png --count 12 --columns 4
	for beats in '6 10' '20 23' '36 39' '56 59' '72 75' '116 119'; do set -- $$beats; \
		$(GLOW64) run $(ROM) --frames build/reel/gif -- showcase reel $$1 $$2 $$((4 * ($$2 - $$1))) || exit; done
	$(GLOW64) reel build/reel/gif --gif docs/images/showcase.gif --fps 9
	$(GLOW64) run $(ROM) --frames build/reel/sparks -- showcase reel 153 157 40
	$(GLOW64) reel build/reel/sparks --gif docs/images/sparks.gif --fps 20

dist:
	tools/scripts/dist.sh

clean:
	cargo clean
	rm -rf build
