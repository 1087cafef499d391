# Has the installed libdragon assemble our kernels: overlays differ in binary between its branches.

ifndef GLOW64_KERNELS

ifndef N64_RSPASFLAGS
$(error libdragon's rules are missing: set N64_INST, and include $$(N64_INST)/include/n64.mk first)
endif

GLOW64_DIR := $(patsubst %/,%,$(dir $(lastword $(MAKEFILE_LIST))))
# Inside this folder in the archive, beside it in a checkout.
GLOW64_RSP := $(firstword $(wildcard $(GLOW64_DIR)/rsp $(GLOW64_DIR)/../rsp))
GLOW64_KERNELS := $(wildcard $(GLOW64_RSP)/rsp*.S)

# The objects of the sources $(1).
glow64_overlays = $(patsubst %.S,$(BUILD_DIR)/glow64/%.o,$(notdir $(1)))

# n64.mk's own rule, which reaches only into SOURCE_DIR. RSPQ_PROFILE leaves the larger overlays no
# room, which must not stop a game that never calls them. So they become empty, and assert if used.
define glow64_overlay_rule
$(call glow64_overlays,$(1)): $(1) $(N64_LIBDIR)/libdragon.a
	@mkdir -p $$(@D)
	@if $$(MAKE) --no-print-directory -f $(N64_INST)/include/n64.mk -W $(1) $$@ N64_INST=$(N64_INST) \
		SOURCE_DIR=$(patsubst %/,%,$(dir $(1))) BUILD_DIR=$$(@D) RSPASFLAGS="$$(N64_RSPASFLAGS)" \
		2> $$@.log; then cat $$@.log >&2; \
	elif grep -q 'region .* overflowed' $$@.log; then \
		echo "warning: $(notdir $(1)) does not fit beside this libdragon's rspq, and is left out" >&2; \
		$(N64_CC) -c $(N64_ASFLAGS) -DNAME=$(basename $(notdir $(1))) -o $$@ $(GLOW64_DIR)/src/empty_overlay.S; \
	else cat $$@.log >&2; exit 1; fi
endef

# An include must not take the default goal from the game.
GLOW64_GOAL := $(.DEFAULT_GOAL)
$(foreach source,$(GLOW64_KERNELS),$(eval $(call glow64_overlay_rule,$(source))))
.DEFAULT_GOAL := $(GLOW64_GOAL)

endif
