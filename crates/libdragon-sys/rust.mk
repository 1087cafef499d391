# Links a Rust static library into a libdragon ROM. Include it after n64.mk, and make the ROM's
# ELF depend on $(RUST_OBJS). Set these first:
#
#   RUST_LIBRARY     what cargo builds, such as libgame.a
#   CARGO_FLAGS      further arguments for `cargo build --release`
#   RUST_HEADERS     further headers to bind: your own by path, libdragon's by name
#   RUST_OVERLAYS    your own kernels' rsp*.S files, for jobs to call
#   RUST_TARGET_DIR  cargo's target folder
#   RUST_MEND_SIZE   the bytes kept free for `glow64 mend`
#   GLOW64           the glow64 command, if it is not to be built from this checkout

RUST_MK_DIR := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
include $(RUST_MK_DIR)/../../libdragon/overlays.mk

ifndef RUST_LIBRARY
$(error RUST_LIBRARY is not set: name the crate's static library, such as libgame.a, before including rust.mk)
endif

RUST_TARGET_DIR ?= target
RUST_MEND_SIZE ?= 16384
GLOW64 ?= cargo run --manifest-path $(RUST_MK_DIR)/../../tools/glow64/Cargo.toml --
RUST_BUILD := $(BUILD_DIR)/rust
RUST_ARCHIVE := $(RUST_TARGET_DIR)/mips-n64-libdragon/release/$(RUST_LIBRARY)
RUST_KERNELS := $(GLOW64_KERNELS) $(RUST_OVERLAYS)
RUST_OBJS := $(addprefix $(RUST_BUILD)/,rust.o thunks.o overlays.o mend_room.o) \
	$(call glow64_overlays,$(RUST_KERNELS))

# Rust's objects are o32, which the trampolines make safe.
N64_LDFLAGS += --no-warn-mismatch

# LLVM leaves multiplies too close together for a VR4300, which only the linked program shows.
# n64.mk has no hook between linking and packing, so we mend just before it lists the symbols.
RUST_LIST_SYMBOLS := $(N64_SYM)
RUST_MEND = if grep -q glow64_mend_room $<; then $(GLOW64) mend $<; fi &&
N64_SYM = $(if $(filter %.z64,$@),$(RUST_MEND)) $(RUST_LIST_SYMBOLS)

# The target turns LLVM's shrink-wrapping off, which crashes on a function that spills HI and LO.
RUST_COMMAND ?= build
RUST_CARGO = RUSTC_BOOTSTRAP=1 N64_INST="$(abspath $(N64_INST))" \
	N64_GCCPREFIX="$(abspath $(N64_GCCPREFIX))" \
	RUST_HEADERS="$(foreach header,$(RUST_HEADERS),$(or $(realpath $(header)),$(header)))" \
	cargo $(RUST_COMMAND) --release --target-dir $(RUST_TARGET_DIR) \
	--target $(RUST_MK_DIR)/mips-n64-libdragon.json -Zjson-target-spec \
	-Zbuild-std=core,alloc -Zbuild-std-features=compiler-builtins-mem $(CARGO_FLAGS)

GLOW64_GOAL := $(.DEFAULT_GOAL)

$(RUST_ARCHIVE): rust-always
	$(RUST_CARGO)

# Rust brings o32 versions of memcpy, fmodf and the like, which C must never call, and must never
# call C's. So Rust is linked alone, without the thunks, and shows nothing but `main`.
$(RUST_BUILD)/rust.o: $(RUST_ARCHIVE)
	@mkdir -p $(@D)
	@echo "    [RUST] $<"
	cp $< $@.a
	thunks=$$($(N64_AR) t $< | grep libdragon_thunks) && \
		$(N64_AR) p $< $$thunks > $(@D)/thunks.o && $(N64_AR) d $@.a $$thunks
	$(N64_LD) --relocatable --no-warn-mismatch --require-defined=main -o $@.all $@.a
	$(N64_OBJCOPY) --keep-global-symbol=main $@.all $@
	rm $@.a $@.all

$(RUST_BUILD)/thunks.o: $(RUST_BUILD)/rust.o ;

$(RUST_BUILD)/overlays.o: $(RUST_MK_DIR)/c/overlays.c $(MAKEFILE_LIST)
	@mkdir -p $(@D)
	$(N64_CC) -c $(N64_CFLAGS) -o $@ $< \
		-DOVERLAYS="$(patsubst %.o,OVERLAY(%),$(notdir $(call glow64_overlays,$(RUST_KERNELS))))"

$(RUST_BUILD)/mend_room.o: $(RUST_MK_DIR)/c/mend_room.S $(MAKEFILE_LIST)
	@mkdir -p $(@D)
	$(N64_CC) -c $(N64_ASFLAGS) -DSIZE=$(RUST_MEND_SIZE) -o $@ $<

$(foreach source,$(RUST_OVERLAYS),$(eval $(call glow64_overlay_rule,$(source))))

# `make cargo RUST_COMMAND=doc` documents the bindings; check and clippy work too.
cargo:
	$(RUST_CARGO)

.PHONY: rust-always cargo
.DEFAULT_GOAL := $(GLOW64_GOAL)
