/* One loadable segment, just above the exception vectors. */
ENTRY(_start)

PHDRS { program PT_LOAD; }

SECTIONS {
    /* These are not loaded, and are for `glow64 pack`: the files that a build script has named,
       which the linker takes for data, and the kind of save chip. */
    .files 0 (INFO) : { KEEP(*rom.files(.data)) }
    .save_chip 0 (INFO) : { KEEP(*(.save_chip)) }

    . = 0x80000400;
    /* Functions marked `#[rcp::hot(GROUP)]` lie side by side, so that those of one group cannot
       evict each other from the direct-mapped instruction cache. */
    .text : {
        /* `glow64 pack` mends the VR4300's hazards with stubs, and takes words of this value for
           free. The gaps among the groups keep a hot function's stubs beside it in the cache. */
        FILL(0x0364000D)
        KEEP(*(.text.boot))
        __hot_geometry = .; *(SORT_BY_NAME(.text.hot.geometry.*))
        __hot_geometry_end = .; . += 256;
        /* `sst1` is portable, so its share is placed by name. First the bursts: LFB pixels and tables. */
        *(.text.*4sst18pipeline5blend* .text.*4sst18pipeline7combine* .text.*4sst18pipeline3fog*)
        *(.text.*4sst14chip3lfb*Mode* .text.*4sst14chip3lfb*write_* .text.*4sst14chip3lfb*11store_pixel*)
        *(.text.*4sst14chip*11write_other* .text.*4sst15trace*5Words4play*)
        /* The group is longer than the cache, and its ends share lines. It begins with what serves
           untextured triangles (rank 1), changes of state (2) and traces, and ends with what serves
           large triangles (8) and Glide (9). Every triangle may run what lies between. */
        *(.text.hot.voodoo.1)
        *(.text.*4sst14chip*14report_changes* .text.*4sst17backend*3Box*7changed*) *(.text.hot.voodoo.2)
        __hot_voodoo = .; *(.text.*4sst15trace10play_words*)
        /* Rank 3 serves only the fused kernels, so the group `general` is put on its lines. */
        __hot_fused = .; *(.text.hot.voodoo.3) __hot_fused_end = .;
        *(.text.*4sst14chip*9write_bus* .text.*4sst14chip*13draw_triangle*)
        *(.text.*4sst15edges9span_ends* .text.*4sst15edges4walk* .text.*4sst17backend*3Box*8triangle*)
        *(SORT_BY_NAME(.text.hot.voodoo.[04-7]))
        . += 192;
        __hot_voodoo_end = .; *(.text.*4sst15edges4tidy*) *(SORT_BY_NAME(.text.hot.voodoo.*))
        __hot_queue = .; *(SORT_BY_NAME(.text.hot.queue.*))
        /* This group has three stretches that run in turn: plain `rdpq` sprites (ranks 0 and 1), each
           of a batch's sprites (2 and 3), and the batch's start and finish (7 on). Between the last
           two lie thin shapes, triangles and cuts. */
        __hot_sprite = .; *(SORT_BY_NAME(.text.hot.sprite.[01]))
        __hot_draw = .; *(SORT_BY_NAME(.text.hot.sprite.[23]))
        __hot_draw_end = .; *(SORT_BY_NAME(.text.hot.sprite.[4-6]))
        __hot_finish = .; *(SORT_BY_NAME(.text.hot.sprite.*))
        __hot_end = .; . += 256;
        . += __hot_fused_end > __hot_fused ? (__hot_fused - .) & 0x3FFF : 0;
        *(SORT_BY_NAME(.text.hot.general.*))
        . += 256;
        /* A game's own groups. */
        *(SORT_BY_NAME(.text.hot*))
        . += 256;
        *(.text .text.*)
    } :program
    /* Room for all other stubs. */
    .mend : ALIGN(32) {
        LONG(0) . += DEFINED(__mend_size) ? __mend_size : 8188 + (SIZEOF(.text) >> 9 << 2);
    } :program
    .rodata : ALIGN(16) { *(.rodata .rodata.*) } :program
    __constants_end = .;
    .data : ALIGN(16) { *(.data .data.* .sdata .sdata.* .got) . = ALIGN(16); } :program
    .bss (NOLOAD) : ALIGN(16) { __bss_start = .; *(.sbss .sbss.* .bss .bss.* COMMON) . = ALIGN(16); } :program
    __heap_start = .;

    /DISCARD/ : { *(.MIPS.abiflags .MIPS.options .reginfo .eh_frame .eh_frame_hdr .pdr) }
}

/* The stack and the display's buffers take the rest. */
ASSERT(__heap_start <= 0x80360000, "the program does not fit a 4 MiB console: keep code and data under 3.3 MiB, and put large data in files with assets::rom")

/* A program asks for these by defining __check_hot_groups, as the cartridge does. They are not
   made of every game, since an unoptimised build of one must still link. */
__hot_limit = DEFINED(__check_hot_groups) ? 16K : 4M;
ASSERT(__hot_geometry_end - __hot_geometry <= __hot_limit, "the hot group `geometry` does not fit the instruction cache")
ASSERT(__hot_voodoo_end - __hot_voodoo <= __hot_limit, "the middle of the hot group `voodoo` does not fit the instruction cache")
ASSERT(__hot_sprite - __hot_queue <= __hot_limit, "the hot group `queue` does not fit the instruction cache")
ASSERT(__hot_draw - __hot_sprite <= __hot_limit && __hot_draw_end - __hot_draw <= __hot_limit && __hot_end - __hot_finish <= __hot_limit,
    "a stretch of the hot group `sprite` does not fit the instruction cache")
