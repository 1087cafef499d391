# Built by ../Makefile, which first writes filesystem/vectors.bin.
BUILD_DIR = build
include $(N64_INST)/include/n64.mk
include ../../glow64.mk

FORMATS = RGBA16 RGBA32 CI4 CI8 I4 I8 IA4 IA8 IA16

all: sparks.z64

sparks.z64: $(BUILD_DIR)/sparks.dfs
$(BUILD_DIR)/sparks.elf: $(BUILD_DIR)/main.o $(GLOW64_OBJS)
$(BUILD_DIR)/sparks.dfs: filesystem/vectors.bin $(FORMATS:%=filesystem/%/pattern.sprite)

filesystem/%/pattern.sprite: ../rom/pattern.png
	@mkdir -p $(@D)
	$(N64_MKSPRITE) --format $* -o $(@D) $<

clean:
	rm -rf $(BUILD_DIR) filesystem sparks.z64

-include $(wildcard $(BUILD_DIR)/*.d)

.PHONY: all clean
