// The list that the sprite engine draws. rsp/src/sprites/list.rs documents its format.
//
// This and the other files behind shapes.h need nothing of libdragon, so a host test holds them to
// the bytes that the Rust crates write.
#ifndef GLOW64_LIST_H
#define GLOW64_LIST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define GLOW64_MATERIAL_WORDS 14
/** As the level at a shape's rim, times 128, this has all of the shape count at its peak. */
#define GLOW64_NO_RIM 0x7F80

typedef struct {
    uint64_t *words;
    size_t used, capacity;
    /** The chunk that is drawn last; 0 while there is none. */
    size_t tail;
} glow64_list_t;

/** The shapes of one material. The places count words of the list, and start at zero. */
typedef struct {
    size_t material, chunk, cursor, end;
    /** How many chunks of the full size it has had. */
    unsigned full_chunks;
} glow64_group_t;

/** Resizes `memory` as `realloc` does, to whole cache lines. It does not return without them. */
void *glow64_resize(void *memory, size_t kept_bytes, size_t bytes);

/** Between the CPU's byte order and the RSP's. */
static inline uint64_t glow64_big_endian(uint64_t word) {
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? word : __builtin_bswap64(word);
}

static inline uint64_t glow64_halves(int high, int low) {
    return (uint32_t)high << 16 | (uint16_t)low;
}

void glow64_list_clear(glow64_list_t *list);
void glow64_list_add_chunk(glow64_list_t *list, glow64_group_t *group);

/** Has the group's next shape drawn after all that are in the list now. */
void glow64_list_move_to_end(glow64_list_t *list, glow64_group_t *group);

static inline bool glow64_has_room(const glow64_group_t *group, size_t words) {
    return group->cursor + words <= group->end;
}

/** Room for a shape of this many words, which the group has. */
static inline uint64_t *glow64_list_take(glow64_list_t *list, glow64_group_t *group, size_t words) {
    group->cursor += words;
    return list->words + group->cursor - words;
}

/** Writes two halves of a word, which takes fewer instructions than joining them. */
static inline void glow64_put_word(uint64_t *to, uint32_t high, uint32_t low) {
    typedef uint32_t __attribute__((may_alias)) half_t;
    bool is_swapped = __BYTE_ORDER__ != __ORDER_BIG_ENDIAN__;
    ((half_t *)to)[0] = is_swapped ? __builtin_bswap32(high) : high;
    ((half_t *)to)[1] = is_swapped ? __builtin_bswap32(low) : low;
}

/** Writes a corner, or an upright sprite with its size as `texel`. */
static inline void glow64_put_corner(uint64_t *to, uint32_t color, uint32_t position,
                                     uint32_t texel, uint32_t depth, uint32_t length) {
    glow64_put_word(to, color, position);
    glow64_put_word(to + 1, texel, depth << 16 | length);
}

/** Ends a group that has shapes, and gives it its material: two words of look, then commands. */
void glow64_list_close(glow64_list_t *list, const glow64_group_t *group,
                       const uint64_t material[2 + GLOW64_MATERIAL_WORDS]);

/** How the engine is to draw. The rest counts only if `layer` is not 0. */
typedef struct {
    int width, height;
    /** Whether each shape sets the RDP's primitive depth. */
    bool has_depth;
    /** The address of the layer to guard. */
    uint32_t layer;
    int stride, base, ceiling, shift;
} glow64_drawing_t;

/** Writes the header of a list that has shapes. */
void glow64_list_finish(glow64_list_t *list, const glow64_drawing_t *drawing);

#endif
