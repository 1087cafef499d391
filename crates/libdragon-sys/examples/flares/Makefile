ifndef N64_INST
$(error N64_INST is not set: install libdragon and set it to the folder that has include/n64.mk)
endif

BUILD_DIR = build
include $(N64_INST)/include/n64.mk

RUST_LIBRARY = examples/libflares.a
RUST_TARGET_DIR = ../../../../target
CARGO_FLAGS = --features runtime --example flares
include ../../rust.mk

all: flares.z64

$(BUILD_DIR)/flares.elf: $(RUST_OBJS)

clean:
	rm -rf $(BUILD_DIR) flares.z64

.PHONY: all clean
