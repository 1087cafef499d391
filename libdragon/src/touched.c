#include "touched.h"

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

bool glow64_touched_take(glow64_touched_t *touched, int width, int height, bool is_half,
                         glow64_rect_t *rect) {
    int top = touched->next_row, rows = ((height - 1) >> GLOW64_TILE_SHIFT) + 1;
    while (top < rows && !touched->rows[top])
        top++;
    if (top == rows) {
        touched->count = touched->next_row = 0;
        return false;
    }
    touched->next_row = top;
    // Adding the lowest bit carries through the lowest run of ones, and so clears it.
    uint64_t columns = touched->rows[top], run = columns & ~(columns + (columns & -columns));
    int left = 0, right = 0, bottom = top;
    for (uint64_t rest = run; rest; rest >>= 1, right++)
        left += !(rest & 1);
    // Only rows with the very same run join, which keeps rectangles wide for DMA.
    uint64_t with_neighbours = run | run << 1 | run >> 1;
    while (bottom < rows && (touched->rows[bottom] & with_neighbours) == run)
        touched->rows[bottom++] &= ~run;
    *rect = (glow64_rect_t){left << GLOW64_TILE_SHIFT, top << GLOW64_TILE_SHIFT,
                            least(right << GLOW64_TILE_SHIFT, width),
                            least(bottom << GLOW64_TILE_SHIFT, height)};
    if (touched->count <= GLOW64_MOST_TRIMMED)
        *rect = trim(touched, *rect, is_half ? 8 : 4, is_half ? 2 : 1);
    return true;
}
