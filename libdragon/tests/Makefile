# The checks that need a real libdragon, in ares. `cargo test` has the others.

ifeq ($(wildcard $(N64_INST)/include/n64.mk),)
$(error N64_INST is $(if $(N64_INST),$(N64_INST),not set): install libdragon and set it to the folder that has include/n64.mk)
endif

GLOW64 = cargo run --quiet -p glow64 --
TIMEOUT = 300
HOST = cargo run --quiet --bin
SYS = ../../crates/libdragon-sys/examples
BINUTILS = $(or $(N64_GCCPREFIX),$(N64_INST))/bin/mips64-elf-
PROJECTS = rom sparks frames ../example ../example-sparks $(SYS)/boundary $(SYS)/flares

# Runs the ROM $(2), and keeps its log as build/$(1).log. Cache warnings alone pass, because
# libdragon's rspq and mixer cause some; ares models the cache, so a mistake of ours shows in pixels.
define run
	@echo "    [ARES] $(firstword $(2))"
	@$(GLOW64) run $(2) --timeout $(TIMEOUT) > build/$(1).log 2>&1 || \
		grep -q '^error: ares gave .* cache warning' build/$(1).log || { cat build/$(1).log; exit 1; }
	@sed -n '/^ok /p; /^@bench /p' build/$(1).log
	@! grep RDPQ_VALIDATION build/$(1).log
endef

all: drop-in sparks instructions boundary frames speed examples tiny3d
	@echo "All checks passed on $(N64_INST)"

# What was built against another libdragon would be stale.
fresh:
	rm -rf build
	mkdir build
	for project in $(PROJECTS); do $(MAKE) -C $$project clean || exit 1; done

rom: fresh
	mkdir -p rom/filesystem
	$(HOST) libdragon-vectors rom/filesystem/vectors.bin
	$(MAKE) -C rom

drop-in: rom
	$(call run,drop-in,rom/checks.z64)

sparks: fresh
	mkdir -p sparks/filesystem
	$(HOST) libdragon-spark-vectors sparks/filesystem/vectors.bin
	$(MAKE) -C sparks
	$(call run,sparks,sparks/sparks.z64)

instructions: rom
	@set -e; for source in ../../rsp/rsp*.S; do \
		elf=rom/build/glow64/$$(basename $$source .S).elf; \
		$(BINUTILS)objcopy -O binary -j .text $$elf build/text.bin; \
		$(BINUTILS)nm $$elf > build/symbols.txt; \
		$(HOST) libdragon-instructions $$source build/text.bin build/symbols.txt; \
	done

boundary: fresh
	$(MAKE) -C $(SYS)/boundary
	$(call run,boundary,$(SYS)/boundary/boundary.z64)

frames: fresh
	$(MAKE) -C frames
	$(call run,rust,frames/frames.z64 --frames build/libdragon)
	$(GLOW64) build --example frames_n64 -o build/n64.z64 -- --features on-n64
	$(call run,n64,build/n64.z64 --frames build/n64)
	test -s build/n64/flares-0.png
	diff -r build/n64 build/libdragon

# Emulated time repeats exactly, whatever the host is doing.
speed: drop-in frames
	@awk -F, '/convert(_c)?,/ { ms[++runs] = $$2 } END { \
		printf "Conversion in ares: %s ms on our runtime, %s from C, %s from Rust\n", ms[1], ms[2], ms[3]; \
		if (runs != 3 || ms[2] > 1.05 * ms[1] || ms[3] > 1.05 * ms[1]) { print "That is not within 5%"; exit 1 } \
	}' build/n64.log build/drop-in.log build/rust.log

examples: fresh
	$(MAKE) -C ../example
	$(call run,example-c,../example/flares.z64 --seconds 1 --screenshot build/example-c.png)
	$(MAKE) -C ../example-sparks
	$(call run,example-sparks,../example-sparks/sparks.z64 --seconds 1 --screenshot build/example-sparks.png)
	$(MAKE) -C $(SYS)/flares
	$(call run,example-rust,$(SYS)/flares/flares.z64 --seconds 1 --screenshot build/example-rust.png)

tiny3d: fresh
ifeq ($(wildcard $(N64_INST)/include/t3d.mk),)
	@echo "This libdragon has no tiny3d, so its example is not run"
else
	$(MAKE) -C ../example-tiny3d clean
	$(MAKE) -C ../example-tiny3d
	$(call run,example-tiny3d,../example-tiny3d/shrine.z64 --seconds 1 --screenshot build/example-tiny3d.png)
endif

.PHONY: all fresh rom drop-in sparks instructions boundary frames speed examples tiny3d
.NOTPARALLEL:
