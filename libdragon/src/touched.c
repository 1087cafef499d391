#include "touched.h"

#include "list.h"

static int least(int a, int b) { return a < b ? a : b; }
static int most(int a, int b) { return a > b ? a : b; }

/** The part of `block` that holds what the shapes have in it, with edges on these steps. */
static glow64_rect_t trim(const glow64_touched_t *touched, glow64_rect_t block, int across,
                          int down) {
    glow64_rect_t used = {block.right, block.bottom, block.left, block.top};
    for (const glow64_rect_t *shape = touched->first; shape < touched->first + touched->count;
         shape++)
        if (shape->top < block.bottom && shape->bottom > block.top && shape->left < block.right &&
            shape->right > block.left)
            used =
                (glow64_rect_t){least(used.left, shape->left), least(used.top, shape->top),
                                most(used.right, shape->right), most(used.bottom, shape->bottom)};
    return (glow64_rect_t){most(used.left & -across, block.left), most(used.top & -down, block.top),
                           least((used.right + across - 1) & -across, block.right),
                           least((used.bottom + down - 1) & -down, block.bottom)};
}

static int tiles_along(int pixels) { return ((pixels - 1) >> GLOW64_TILE_SHIFT) + 1; }

/** Seven eighths of the tiles count as all: the gaps would cost more to go round than to merge. */
static void round_up(glow64_touched_t *touched) {
    if (touched->is_whole || touched->count <= GLOW64_MOST_TRIMMED)
        return;
    int columns = tiles_along(touched->width), rows = tiles_along(touched->height);
    int allowed = columns * rows / 8;
    // The CPU cannot count bits, so this takes the gaps one by one, and stops early.
    for (int row = 0; row < rows; row++)
        for (uint64_t gaps = UINT64_MAX >> (64 - columns) & ~touched->rows[row]; gaps;
             gaps &= gaps - 1)
            if (allowed-- == 0)
                return;
    touched->is_whole = true;
}

void glow64_touched_review(glow64_touched_t *touched) {
    if (touched->count >= touched->next_review) {
        touched->next_review = touched->count + touched->count / 8 + GLOW64_MOST_TRIMMED / 2;
        round_up(touched);
    }
}

static void append(glow64_touched_t *touched, glow64_rect_t rect) {
    if (touched->rect_count == touched->rect_capacity) {
        touched->rect_capacity = 2 * touched->rect_count + 16;
        touched->rects = glow64_resize(touched->rects, touched->rect_count * sizeof rect,
                                       touched->rect_capacity * sizeof rect);
    }
    touched->rects[touched->rect_count++] = rect;
}

/** Removes the first rectangle of tiles from the row `top`, which has one. */
static glow64_rect_t take_block(glow64_touched_t *touched, int top, int rows) {
    // Adding the lowest bit carries through the lowest run of ones, and so clears it.
    uint64_t columns = touched->rows[top], run = columns & ~(columns + (columns & -columns));
    int left = 0, right = 0, bottom = top;
    for (uint64_t rest = run; rest; rest >>= 1, right++)
        left += !(rest & 1);
    // Only rows with the very same run join, which keeps rectangles wide for DMA.
    uint64_t with_neighbours = run | run << 1 | run >> 1;
    while (bottom < rows && (touched->rows[bottom] & with_neighbours) == run)
        touched->rows[bottom++] &= ~run;
    return (glow64_rect_t){left << GLOW64_TILE_SHIFT, top << GLOW64_TILE_SHIFT,
                           least(right << GLOW64_TILE_SHIFT, touched->width),
                           least(bottom << GLOW64_TILE_SHIFT, touched->height)};
}

void glow64_touched_list(glow64_touched_t *touched, bool is_half) {
    touched->rect_count = 0;
    round_up(touched);
    if (touched->is_whole)
        append(touched, (glow64_rect_t){0, 0, touched->width, touched->height});
    for (int top = 0, rows = tiles_along(touched->height); top < rows; top++) {
        if (touched->is_whole)
            touched->rows[top] = 0;
        while (touched->rows[top]) {
            glow64_rect_t block = take_block(touched, top, rows);
            bool has_margin = touched->count <= GLOW64_MOST_TRIMMED;
            append(touched, has_margin ? trim(touched, block, 4 << is_half, 1 << is_half) : block);
        }
    }
    touched->is_whole = false;
    touched->count = touched->next_review = 0;
}
