ifndef N64_INST
$(error N64_INST is not set: install libdragon and set it to the folder that has include/n64.mk)
endif

BUILD_DIR = build
include $(N64_INST)/include/n64.mk
include ../glow64.mk

all: sparks.z64

sparks.z64: N64_ROM_TITLE = "glow64 sparks"

$(BUILD_DIR)/sparks.elf: $(BUILD_DIR)/main.o $(GLOW64_OBJS)

clean:
	rm -rf $(BUILD_DIR) sparks.z64

-include $(wildcard $(BUILD_DIR)/*.d)

.PHONY: all clean
