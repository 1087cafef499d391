// The guard, which keeps the RDP's 8-bit sums from wrapping. It plans exactly as the Rust crate
// `glow::guard` does, and needs nothing of libdragon, so a host test compares the two.
#ifndef GLOW64_GUARD_H
#define GLOW64_GUARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** The most columns, and the most rows, of tiles. */
#define GLOW64_GRID_SIDE 64

/** An upper bound on red, green and blue, ten bits apart: one addition serves all three. */
typedef uint32_t glow64_level_t;

static inline glow64_level_t glow64_level(uint32_t r, uint32_t g, uint32_t b) {
    return r << 20 | g << 10 | b;
}

/** A rectangle of tiles. `right` and `bottom` are exclusive. */
typedef struct {
    uint8_t left, top, right, bottom;
} glow64_tiles_t;

/** Any set of tiles: a bit for each column. */
typedef struct {
    uint64_t rows[GLOW64_GRID_SIDE];
} glow64_tile_set_t;

void glow64_tile_set_insert(glow64_tile_set_t *set, glow64_tiles_t tiles);

/** Moves the set's topmost rectangle into `tiles`, or returns false if it is empty. */
bool glow64_tile_set_take(glow64_tile_set_t *set, glow64_tiles_t *tiles);

/** What one sprite adds at most, and where. No channel of `peak` is above 255 less the ceiling. */
typedef struct {
    uint32_t id;
    glow64_tiles_t tiles;
    glow64_level_t peak;
} glow64_claim_t;

typedef struct {
    /** The level of each tile, row by row. */
    glow64_level_t *levels;
    size_t columns;
    /** What a clamp lowers a channel to. White is 31. */
    uint32_t ceiling;
    void (*draw)(void *context, uint32_t id);
    /** Called between two rounds. It may empty `tiles`. */
    void (*clamp)(void *context, glow64_tile_set_t *tiles);
    void *context;
} glow64_guard_t;

/**
 * Sorts sprites into rounds by first fit, and uses `claims` up.
 *
 * A sprite is drawn once its peak takes none of its tiles past 255. The tiles of those that had to
 * wait are contested, and between rounds the contested tiles above the ceiling are clamped.
 */
void glow64_guard_plan(const glow64_guard_t *guard, glow64_claim_t *claims, size_t count);

#endif
