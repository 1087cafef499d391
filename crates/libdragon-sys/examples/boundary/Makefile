BUILD_DIR = build
include $(N64_INST)/include/n64.mk

RUST_LIBRARY = examples/libboundary.a
RUST_HEADERS = probes.h
RUST_TARGET_DIR = ../../../../target
CARGO_FLAGS = --features runtime --example boundary
include ../../rust.mk

all: boundary.z64

$(BUILD_DIR)/boundary.elf: $(RUST_OBJS) $(BUILD_DIR)/probes.o $(BUILD_DIR)/registers.o

clean:
	rm -rf $(BUILD_DIR) boundary.z64

.PHONY: all clean
