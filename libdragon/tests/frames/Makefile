# Built by ../Makefile.
BUILD_DIR = build
include $(N64_INST)/include/n64.mk

RUST_LIBRARY = examples/libframes_libdragon.a
RUST_TARGET_DIR = ../../../target
CARGO_FLAGS = --features on-libdragon --example frames_libdragon
include ../../../crates/libdragon-sys/rust.mk

all: frames.z64

$(BUILD_DIR)/frames.elf: $(RUST_OBJS)

clean:
	rm -rf $(BUILD_DIR) frames.z64

.PHONY: all clean
