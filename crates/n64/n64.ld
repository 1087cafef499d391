/* One loadable segment, just above the exception vectors. */
ENTRY(_start)

PHDRS { program PT_LOAD; }

SECTIONS {
    . = 0x80000400;
    /* Functions in .text.hot.* sections lie side by side in order of name, so that up to 16 KiB
       of them cannot evict each other from the direct-mapped instruction cache. */
    .text : { KEEP(*(.text.boot)) *(SORT_BY_NAME(.text.hot*)) *(.text .text.*) } :program
    /* Room in which `glow64 pack` parts back-to-back multiplies, for the VR4300's erratum. */
    .mend : ALIGN(32) { LONG(0) . += 1020 + (SIZEOF(.text) >> 9 << 2); } :program
    .rodata : ALIGN(16) { *(.rodata .rodata.*) } :program
    __constants_end = .;
    .data : ALIGN(16) { *(.data .data.* .sdata .sdata.* .got) . = ALIGN(16); } :program
    .bss (NOLOAD) : ALIGN(16) { __bss_start = .; *(.sbss .sbss.* .bss .bss.* COMMON) . = ALIGN(16); } :program
    __heap_start = .;

    /DISCARD/ : { *(.MIPS.abiflags .MIPS.options .reginfo .eh_frame .eh_frame_hdr .pdr) }
}

/* The stack and the display's buffers take the rest. */
ASSERT(__heap_start <= 0x80360000, "the program does not fit a 4 MiB console: keep code and data under 3.3 MiB")
