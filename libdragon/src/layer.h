// A layer, as the files that draw into it and merge it share it.
#ifndef GLOW64_LAYER_H
#define GLOW64_LAYER_H

#include "kernels.h"
#include "shapes.h"

/** With this many lists in the RSP's hands, a merge waits for the oldest. */
#define GLOW64_MOST_LISTS 8
/** It waits with two, if they take more memory than this. */
#define GLOW64_MOST_LIST_BYTES (256 * 1024)

/** The memory of a list that was queued. */
typedef struct {
    uint64_t *words;
    size_t capacity;
    rspq_syncpoint_t done;
} glow64_queued_t;

/** What the last sprite's image was made from, so that the next need not be checked again. */
typedef struct {
    surface_t surface;
    sprite_t *sprite;
    int s0, t0, width, height;
    bool is_filtered;
    /** Whether those options and the centre are all zero, as with no options at all. */
    bool is_plain;
    /** The centre that glow64_try_plain() has. */
    int cx, cy;
} glow64_source_t;

struct glow64_layer_s {
    glow64_source_t source;
    uint16_t depth;
    glow64_shapes_t shapes;

    int width, height;
    bool is_half;
    /** It is black from each merge until something is drawn. */
    surface_t pixels;
    /** For half resolution: the packed sums, and the Z buffer, which is made at its first use. */
    surface_t scratch, reduced_depths;
    /** The scene's Z buffer; its `buffer` is NULL for none. */
    surface_t depths;
    /** Made at the first bloom. */
    glow64_halo_t *halo;
    /** The engine's ring of commands. */
    void *ring;
    glow64_queued_t queued[GLOW64_MOST_LISTS];
    size_t queued_count;

    /** The most that the game's own drawing has put into any channel, and all that it touched. */
    int own_level;
    glow64_rect_t own_area;
    bool is_begun;

    /** Sparks for the next merge. They come with their code, so that only their users link it. */
    glow64_sparks_t *sparks;
    void (*add_sparks)(glow64_layer_t *layer, bool is_quartered, int ceiling);
};

static inline void glow64_forget_source(glow64_layer_t *layer) {
    layer->source.sprite = NULL;
    layer->source.surface.buffer = NULL;
}

void glow64_check_layer(const glow64_layer_t *layer);

/** The Z buffer at the layer's size, or NULL. For a half layer it queues the reduction. */
const surface_t *glow64_layer_depths(glow64_layer_t *layer);

/** Restores what rdpq_mode_push() saved, and detaches. */
void glow64_leave_layer(void);

#endif
