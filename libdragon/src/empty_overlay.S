// Stands in for the overlay NAME where that does not fit the RSP: see overlays.mk.
#define JOIN(name, part) name##part
#define SYMBOL(name, part) .global JOIN(name, part); JOIN(name, part):

    .data
    .balign 16
SYMBOL(NAME, _text_start)
SYMBOL(NAME, _text_end)
SYMBOL(NAME, _data_start)
SYMBOL(NAME, _data_end)
SYMBOL(NAME, _meta_start)
SYMBOL(NAME, _meta_end)
    .word 0
