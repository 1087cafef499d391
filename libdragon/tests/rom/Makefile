# Built by ../Makefile, which first writes filesystem/vectors.bin.
BUILD_DIR = build
include $(N64_INST)/include/n64.mk
include ../../glow64.mk

FORMATS = RGBA16 RGBA32 CI4 CI8 I4 I8 IA4 IA8 IA16
N64_LDFLAGS += --wrap=debug_assert_func_f

all: checks.z64

checks.z64: $(BUILD_DIR)/checks.dfs
$(BUILD_DIR)/checks.elf: $(patsubst %.c,$(BUILD_DIR)/%.o,$(wildcard *.c)) $(GLOW64_OBJS)
$(BUILD_DIR)/checks.dfs: filesystem/vectors.bin $(FORMATS:%=filesystem/%/pattern.sprite)

filesystem/%/pattern.sprite: pattern.png
	@mkdir -p $(@D)
	$(N64_MKSPRITE) --format $* -o $(@D) $<

clean:
	rm -rf $(BUILD_DIR) filesystem checks.z64

-include $(wildcard $(BUILD_DIR)/*.d)

.PHONY: all clean
