#include "guard.h"

static bool overflows(glow64_level_t a, glow64_level_t b) {
    return (a + b) & glow64_level(0x100, 0x100, 0x100);
}

static uint64_t columns_below(unsigned column) {
    return column < 64 ? (UINT64_C(1) << column) - 1 : UINT64_MAX;
}

static uint64_t columns_of(glow64_tiles_t tiles) {
    return columns_below(tiles.right) & ~columns_below(tiles.left);
}

void glow64_tile_set_insert(glow64_tile_set_t *set, glow64_tiles_t tiles) {
    uint64_t columns = columns_of(tiles);
    for (unsigned row = tiles.top; row < tiles.bottom; row++)
        set->rows[row] |= columns;
}

bool glow64_tile_set_take(glow64_tile_set_t *set, glow64_tiles_t *tiles) {
    uint8_t top = 0, left = 0;
    while (!set->rows[top])
        if (++top == GLOW64_GRID_SIDE)
            return false;
    while (!(set->rows[top] >> left & 1))
        left++;
    *tiles = (glow64_tiles_t){left, top, left, top};
    while (tiles->right < GLOW64_GRID_SIDE && set->rows[top] >> tiles->right & 1)
        tiles->right++;

    // Only rows with the very same run join, which keeps rectangles wide for DMA.
    uint64_t run = columns_of(*tiles), with_neighbours = run | run << 1 | run >> 1;
    while (tiles->bottom < GLOW64_GRID_SIDE && (set->rows[tiles->bottom] & with_neighbours) == run)
        set->rows[tiles->bottom++] &= ~run;
    return true;
}

/** Raises the claim's tiles by its peak, if all have room. */
static bool admit(const glow64_guard_t *guard, glow64_claim_t claim) {
    glow64_level_t *first = guard->levels + claim.tiles.top * guard->columns;
    glow64_level_t *end = guard->levels + claim.tiles.bottom * guard->columns;
    for (glow64_level_t *row = first; row < end; row += guard->columns)
        for (unsigned column = claim.tiles.left; column < claim.tiles.right; column++)
            if (overflows(row[column], claim.peak))
                return false;
    for (glow64_level_t *row = first; row < end; row += guard->columns)
        for (unsigned column = claim.tiles.left; column < claim.tiles.right; column++)
            row[column] += claim.peak;
    return true;
}

/** Draws the claims that fit, moves the others to the front, and counts those. */
static size_t draw_round(const glow64_guard_t *guard, glow64_claim_t *claims, size_t count) {
    size_t waiting = 0;
    for (size_t index = 0; index < count; index++) {
        if (admit(guard, claims[index]))
            guard->draw(guard->context, claims[index].id);
        else
            claims[waiting++] = claims[index];
    }
    return waiting;
}

static uint32_t lowered(glow64_level_t level, unsigned shift, uint32_t ceiling) {
    uint32_t channel = level >> shift & 0xFF;
    return channel < ceiling ? channel : ceiling;
}

static void clamp_contested(const glow64_guard_t *guard, const glow64_tile_set_t *contested) {
    glow64_tile_set_t clamped = {{0}};
    for (size_t row = 0; row < GLOW64_GRID_SIDE; row++) {
        uint64_t rest = contested->rows[row];
        for (size_t column = 0; rest; column++, rest >>= 1) {
            if (!(rest & 1))
                continue;
            glow64_level_t *level = &guard->levels[row * guard->columns + column];
            glow64_level_t after = glow64_level(lowered(*level, 20, guard->ceiling),
                                                lowered(*level, 10, guard->ceiling),
                                                lowered(*level, 0, guard->ceiling));
            clamped.rows[row] |= (uint64_t)(after != *level) << column;
            *level = after;
        }
    }
    guard->clamp(guard->context, &clamped);
}

void glow64_guard_plan(const glow64_guard_t *guard, glow64_claim_t *claims, size_t count) {
    size_t waiting = draw_round(guard, claims, count);
    glow64_tile_set_t contested = {{0}};
    for (size_t index = 0; index < waiting; index++)
        glow64_tile_set_insert(&contested, claims[index].tiles);
    while (waiting) {
        clamp_contested(guard, &contested);
        waiting = draw_round(guard, claims, waiting);
    }
}
