ifndef N64_INST
$(error N64_INST is not set: install libdragon and set it to the folder that has include/n64.mk)
endif

BUILD_DIR = build
include $(N64_INST)/include/n64.mk
include ../glow64.mk

all: flares.z64

flares.z64: N64_ROM_TITLE = "glow64 flares"
flares.z64: $(BUILD_DIR)/flares.dfs
$(BUILD_DIR)/flares.elf: $(BUILD_DIR)/main.o $(GLOW64_OBJS)
$(BUILD_DIR)/flares.dfs: filesystem/flare.sprite

filesystem/%.sprite: %.png
	@mkdir -p $(@D)
	$(N64_MKSPRITE) --format I8 -o $(@D) $<

clean:
	rm -rf $(BUILD_DIR) filesystem flares.z64

-include $(wildcard $(BUILD_DIR)/*.d)

.PHONY: all clean
