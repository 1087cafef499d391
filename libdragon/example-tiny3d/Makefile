ifeq ($(wildcard $(N64_INST)/include/t3d.mk),)
$(error tiny3d is missing: install it into libdragon's preview branch, and set N64_INST to that)
endif

BUILD_DIR = build
include $(N64_INST)/include/n64.mk
include $(N64_INST)/include/t3d.mk
include ../glow64.mk

N64_CFLAGS += -std=gnu2x

all: shrine.z64

shrine.z64: N64_ROM_TITLE = "glow64 shrine"
shrine.z64: $(BUILD_DIR)/shrine.dfs
$(BUILD_DIR)/shrine.elf: $(BUILD_DIR)/main.o $(GLOW64_OBJS)
$(BUILD_DIR)/shrine.dfs: filesystem/flare.sprite

filesystem/%.sprite: ../example/%.png
	@mkdir -p $(@D)
	$(N64_MKSPRITE) --format I8 -o $(@D) $<

clean:
	rm -rf $(BUILD_DIR) filesystem shrine.z64

-include $(wildcard $(BUILD_DIR)/*.d)

.PHONY: all clean
