// Which parts of the scene a layer changes, so that only those are merged and cleared.
#ifndef GLOW64_TOUCHED_H
#define GLOW64_TOUCHED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** For what runs for each sprite, where a call would cost more than the work. */
#define GLOW64_INLINE static inline __attribute__((always_inline))

/** A tile is 16x16 pixels of the scene. */
#define GLOW64_TILE_SHIFT 4
#define GLOW64_TILE_ROWS 64
/** With more shapes than this, the tiles have little margin that is worth trimming. */
#define GLOW64_MOST_TRIMMED 32

/** Pixels. `right` and `bottom` are exclusive. */
typedef struct {
    int left, top, right, bottom;
} glow64_rect_t;

typedef struct {
    /** Whether all of the scene counts, so that shapes need not be noted. */
    bool is_whole;
    /** The count of shapes, and that from which to ask again whether nearly all is touched. */
    unsigned count, next_review;
    /** The scene's size. */
    int width, height;
    /** A bit for each tile. */
    uint64_t rows[GLOW64_TILE_ROWS];
    glow64_rect_t first[GLOW64_MOST_TRIMMED];
    /** What glow64_touched_list() found. */
    glow64_rect_t *rects;
    size_t rect_count, rect_capacity;
} glow64_touched_t;

/** Takes some of the layer's pixels. */
GLOW64_INLINE void glow64_touch(glow64_touched_t *touched, glow64_rect_t rect, bool is_half) {
    // Upsampling spreads pixel i from 2i - 1 to 2i + 1.
    if (is_half)
        rect = (glow64_rect_t){2 * rect.left - (rect.left > 0), 2 * rect.top - (rect.top > 0),
                               2 * rect.right, 2 * rect.bottom};
    if (touched->count < GLOW64_MOST_TRIMMED)
        touched->first[touched->count] = rect;
    touched->count++;
    uint64_t columns = (UINT64_C(2) << ((rect.right - 1) >> GLOW64_TILE_SHIFT)) -
                       (UINT64_C(1) << (rect.left >> GLOW64_TILE_SHIFT));
    uint64_t *row = touched->rows + (rect.top >> GLOW64_TILE_SHIFT);
    do
        *row++ |= columns;
    while (row <= touched->rows + ((rect.bottom - 1) >> GLOW64_TILE_SHIFT));
}

/** Now and then, looks whether noting shapes is still of any use. */
void glow64_touched_review(glow64_touched_t *touched);

/**
 * Empties the set into `rects`, which do not overlap, hold all that was touched, and have the edges
 * that the kernels need.
 */
void glow64_touched_list(glow64_touched_t *touched, bool is_half);

#endif
