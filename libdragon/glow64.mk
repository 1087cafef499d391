# glow64 for libdragon games. Include it after n64.mk, and make the ROM's ELF depend on
# $(GLOW64_OBJS).

include $(dir $(lastword $(MAKEFILE_LIST)))overlays.mk

GLOW64_C_OBJS := $(patsubst $(GLOW64_DIR)/src/%.c,$(BUILD_DIR)/glow64/%.o,$(wildcard $(GLOW64_DIR)/src/*.c))
GLOW64_OBJS := $(GLOW64_C_OBJS) $(call glow64_overlays,$(GLOW64_KERNELS))

N64_CFLAGS += -I$(GLOW64_DIR)
N64_CXXFLAGS += -I$(GLOW64_DIR)

# Our rounding needs IEEE arithmetic, which n64.mk's -ffast-math gives up.
GLOW64_GOAL := $(.DEFAULT_GOAL)
$(GLOW64_C_OBJS): $(BUILD_DIR)/glow64/%.o: $(GLOW64_DIR)/src/%.c \
		$(wildcard $(GLOW64_DIR)/*.h $(GLOW64_DIR)/src/*.h) $(N64_LIBDIR)/libdragon.a
	@mkdir -p $(@D)
	@echo "    [CC] $<"
	$(CC) -c $(CFLAGS) -fno-fast-math -fno-math-errno -ffp-contract=off -o $@ $<
.DEFAULT_GOAL := $(GLOW64_GOAL)
