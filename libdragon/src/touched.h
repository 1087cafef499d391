// Which parts of the scene a layer changes, so that only those are merged and cleared.
#ifndef GLOW64_TOUCHED_H
#define GLOW64_TOUCHED_H

#include <stdbool.h>
#include <stdint.h>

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
    unsigned count;
    /** A bit for each tile, and the first row that may have any while they are taken. */
    unsigned next_row;
    uint64_t rows[GLOW64_TILE_ROWS];
    glow64_rect_t first[GLOW64_MOST_TRIMMED];
} glow64_touched_t;

/** Takes some of the layer's pixels. */
static inline void glow64_touch(glow64_touched_t *touched, glow64_rect_t rect, bool is_half) {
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

/**
 * Removes the next of some rectangles of a scene of this size that do not overlap, hold all that
 * was touched, and have the edges that the kernels need. After the last it returns false.
 */
bool glow64_touched_take(glow64_touched_t *touched, int width, int height, bool is_half,
                         glow64_rect_t *rect);

#endif
