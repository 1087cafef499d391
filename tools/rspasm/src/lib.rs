//! An assembler for the RSP microcode that RSPL emits.
