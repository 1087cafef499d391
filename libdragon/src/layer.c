// A layer's life: making it, having the engine draw its shapes, and merging it into the scene.
#include "layer.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

/** The RDP's coordinates end just short of 1024. */
#define MAX_SIDE 1023
/** Four slots of commands, and the engine's report. */
#define RING_BYTES (4096 + 16)
#define LINE_BYTES 16
#define DATA_CACHE_BYTES 8192

enum { DRAW_SPRITES };

static void *allocated(void *memory) {
    assertf(memory, "glow64: no memory for the layer: free other buffers, or use GLOW64_HALF");
    return memory;
}

void *glow64_resize(void *memory, size_t kept_bytes, size_t bytes) {
    void *larger = memalign(LINE_BYTES, (bytes + LINE_BYTES - 1) & -LINE_BYTES);
    assertf(larger, "glow64: no memory for %d bytes of sprites: merge the layer in every frame",
            (int)bytes);
    if (kept_bytes)
        memcpy(larger, memory, kept_bytes);
    free(memory);
    return larger;
}

void glow64_check_layer(const glow64_layer_t *layer) {
    assertf(layer, "glow64: the layer is NULL: make one with glow64_layer_new");
}

static void enter_layer(glow64_layer_t *layer) {
    rdpq_attach(&layer->pixels, NULL);
    rdpq_mode_push();
}

void glow64_leave_layer(void) {
    rdpq_mode_pop();
    // Popping leaves libdragon's note of the cycle type stale, and rectangles in copy or fill mode
    // would come out wrong. An empty batch of mode changes makes it forget that note.
    rdpq_mode_begin();
    rdpq_mode_end();
    rdpq_detach();
}

/**
 * Blackens the listed rectangles, gives rdpq back to the game, and starts the next frame's shapes.
 */
static void clear_and_leave(glow64_layer_t *layer) {
    const glow64_touched_t *touched = &layer->shapes.touched;
    int shift = layer->is_half;
    rdpq_set_mode_fill(RGBA32(0, 0, 0, 0));
    for (const glow64_rect_t *rect = touched->rects; rect < touched->rects + touched->rect_count;
         rect++)
        rdpq_fill_rectangle(rect->left >> shift, rect->top >> shift, (rect->right + shift) >> shift,
                            (rect->bottom + shift) >> shift);
    glow64_leave_layer();
    rspq_flush();
    glow64_shapes_begin(&layer->shapes, layer->width, layer->height, layer->is_half, false);
    glow64_forget_source(layer);
    layer->own_level = 0;
    layer->sparks = NULL;
}

glow64_layer_t *glow64_layer_new(int width, int height, glow64_resolution_t resolution) {
    assertf((unsigned)resolution <= GLOW64_HALF,
            "glow64: %d is no resolution: pass GLOW64_FULL or GLOW64_HALF", resolution);
    int divisor = resolution == GLOW64_HALF ? 2 : 1;
    assertf(width > 0 && height > 0 && width <= MAX_SIDE && height <= MAX_SIDE &&
                width % (4 * divisor) == 0,
            "glow64: no layer fits a %dx%d scene: keep its sides from 1 to %d, "
            "and make its width a multiple of %d",
            width, height, MAX_SIDE, 4 * divisor);
    surface_t pixels = surface_alloc(FMT_RGBA32, width / divisor, (height + divisor - 1) / divisor);
    allocated(pixels.buffer);
    glow64_layer_t *layer = allocated(calloc(1, sizeof *layer));
    layer->width = width, layer->height = height, layer->is_half = divisor == 2;
    layer->pixels = pixels;
    layer->ring = allocated(malloc_uncached(RING_BYTES));
    if (layer->is_half) {
        layer->scratch = surface_alloc(FMT_RGBA16, pixels.width, pixels.height);
        allocated(layer->scratch.buffer);
    }
    rdpq_init();
    uint32_t config = rdpq_config_enable(RDPQ_CFG_DEFAULT);
    layer->shapes.touched = (glow64_touched_t){.is_whole = true, .width = width, .height = height};
    glow64_touched_list(&layer->shapes.touched, layer->is_half);
    enter_layer(layer);
    clear_and_leave(layer);
    rdpq_config_set(config);
    return layer;
}

void glow64_layer_free(glow64_layer_t *layer) {
    if (!layer)
        return;
    glow64_wait();
    glow64_halo_free(layer->halo);
    surface_free(&layer->pixels);
    surface_free(&layer->scratch);
    surface_free(&layer->reduced_depths);
    free_uncached(layer->ring);
    for (size_t index = 0; index < layer->queued_count; index++)
        free(layer->queued[index].words);
    free(layer->shapes.list.words);
    free(layer->shapes.entries);
    free(layer->shapes.touched.rects);
    free(layer);
}

void glow64_layer_depth_test(glow64_layer_t *layer, const surface_t *depths) {
    glow64_check_layer(layer);
    if (depths) {
        glow64_lend("Z buffer", depths, FMT_RGBA16);
        glow64_check_size("Z buffer for this layer", depths, layer->width, layer->height);
        assertf(PhysicalAddr(depths->buffer) % 64 == 0 && depths->stride == 2 * depths->width,
                "glow64: the RDP cannot test against a part of a Z buffer: pass the whole surface");
    }
    layer->depths = depths ? *depths : (surface_t){0};
}

const surface_t *glow64_layer_depths(glow64_layer_t *layer) {
    if (!layer->depths.buffer || !layer->shapes.is_half)
        return layer->depths.buffer ? &layer->depths : NULL;
    if (!layer->reduced_depths.buffer) {
        layer->reduced_depths =
            surface_alloc(FMT_RGBA16, layer->pixels.width, layer->pixels.height);
        allocated(layer->reduced_depths.buffer);
    }
    glow64_fence();
    glow64_queue_reduce_depth(&layer->depths, &layer->reduced_depths);
    return &layer->reduced_depths;
}

void glow64_layer_average(glow64_layer_t *layer) {
    glow64_check_layer(layer);
    assertf(!layer->shapes.list.tail && !layer->shapes.touched.count,
            "glow64: the layer holds light already: call glow64_layer_average just after a merge");
    glow64_shapes_begin(&layer->shapes, layer->width, layer->height, false, true);
}

/**
 * Whether the RSP has all the lists that it may. They are used in turn, so each grows as large as
 * the largest, and a few small merges beside a large one must not keep eight of those.
 */
static bool has_enough_lists(const glow64_layer_t *layer) {
    size_t words = 0;
    for (size_t index = 0; index < layer->queued_count; index++)
        words += layer->queued[index].capacity;
    return layer->queued_count == GLOW64_MOST_LISTS ||
           (layer->queued_count >= 2 && 8 * words > GLOW64_MOST_LIST_BYTES);
}

static glow64_queued_t take_oldest_list(glow64_layer_t *layer) {
    glow64_queued_t oldest = layer->queued[0];
    glow64_wait_for(oldest.done);
    memmove(layer->queued, layer->queued + 1, --layer->queued_count * sizeof oldest);
    return oldest;
}

/** Leaves the list with the RSP, and goes on in the memory of one that it has finished with. */
static void retire_list(glow64_layer_t *layer) {
    glow64_list_t *list = &layer->shapes.list;
    glow64_queued_t retired = {list->words, list->capacity, rspq_syncpoint_new()}, spare = {0};
    while (has_enough_lists(layer)) {
        free(spare.words);
        spare = take_oldest_list(layer);
    }
    if (!spare.words && layer->queued_count && rspq_syncpoint_check(layer->queued[0].done))
        spare = take_oldest_list(layer);
    layer->queued[layer->queued_count++] = retired;
    list->words = spare.words, list->capacity = spare.capacity;
}

/**
 * Checks the scene, takes rdpq over and has the engine draw the shapes. The RDP is then idle for
 * whatever the RSP does next. It returns rdpq's configuration, to be restored.
 */
static uint32_t draw_shapes(glow64_layer_t *layer, const surface_t *scene, int shift, int ceiling) {
    glow64_check_layer(layer);
    assertf(!layer->is_begun, "glow64: the layer is still attached: call glow64_layer_end first");
    glow64_lend("scene", scene, FMT_RGBA16);
    glow64_check_size("scene for this layer", scene, layer->width, layer->height);
    glow64_list_t *list = &layer->shapes.list;
    const surface_t *target = layer->shapes.is_averaged ? scene : &layer->pixels;
    assertf(PhysicalAddr(target->buffer) % 64 == 0 &&
                (!layer->depths.buffer || target != scene || scene->stride == layer->depths.stride),
            "glow64: the RDP cannot average into a part of a surface: pass the whole scene");
    uint32_t overlay = list->tail ? glow64_overlay(GLOW64_SPRITES_OVERLAY) : 0;
    uint32_t config = rdpq_config_enable(RDPQ_CFG_DEFAULT);
    enter_layer(layer);
    if (!list->tail) {
        rdpq_fence();
        return config;
    }

    const surface_t *depths = glow64_layer_depths(layer);
    // The list always has room past its last chunk, as the engine reads whole ones.
    if (list->used + GLOW64_SETUP_WORDS > list->capacity) {
        list->capacity += GLOW64_SETUP_WORDS;
        list->words = glow64_resize(list->words, 8 * list->used, 8 * list->capacity);
    }
    uint64_t *setup = list->words + list->used;
    glow64_shapes_finish(&layer->shapes,
                         &(glow64_target_t){PhysicalAddr(target->buffer),
                                            depths ? PhysicalAddr(depths->buffer) : 0,
                                            target->stride, layer->own_level, ceiling, shift},
                         setup);
    size_t bytes = 8 * (list->used + GLOW64_SETUP_WORDS);
    if (bytes > DATA_CACHE_BYTES)
        data_cache_index_writeback_invalidate(KSEG0_START_ADDR, DATA_CACHE_BYTES);
    else
        data_cache_hit_writeback_invalidate(list->words, bytes);
    // The engine ends each round by running this fence's SYNC_FULL again.
    rdpq_exec(setup, 8 * GLOW64_SETUP_WORDS);
    rdpq_fence();
    rspq_write(overlay, DRAW_SPRITES, PhysicalAddr(list->words), PhysicalAddr(layer->ring));
    rspq_flush();
    retire_list(layer);
    return config;
}

void glow64_layer_merge(glow64_layer_t *layer, const surface_t *scene, glow64_blend_t blend) {
    glow64_check_layer(layer);
    assertf((blend == GLOW64_AVERAGE) == layer->shapes.is_averaged,
            "glow64: GLOW64_AVERAGE and glow64_layer_average go together: "
            "call that before drawing, and merge with this");
    if (blend != GLOW64_AVERAGE)
        glow64_check_blend(blend);
    // Quartered as it is drawn, the light goes on adding up to four whites.
    bool is_quartered = blend == GLOW64_ADD_QUARTER;
    assertf(!is_quartered || !layer->own_level,
            "glow64: your own drawing cannot be quartered: dim it, and merge with GLOW64_ADD");
    uint32_t config = draw_shapes(layer, scene, is_quartered ? 5 : 3, GLOW64_CEILING);
    if (layer->sparks)
        layer->add_sparks(layer, is_quartered, GLOW64_CEILING);
    blend = is_quartered ? GLOW64_ADD : blend;

    glow64_touched_t *touched = &layer->shapes.touched;
    glow64_touched_list(touched, layer->is_half);
    for (glow64_rect_t *rect = touched->rects; rect < touched->rects + touched->rect_count;
         rect++) {
        if (layer->is_half)
            glow64_queue_merge_half(&layer->pixels, &layer->scratch, scene, *rect, blend);
        else
            glow64_queue_merge(&layer->pixels, scene, *rect, blend);
    }
    clear_and_leave(layer);
    rdpq_config_set(config);
}

void glow64_layer_bloom(glow64_layer_t *layer, const surface_t *scene,
                        const glow64_bloomparms_t *parms) {
    glow64_check_layer(layer);
    glow64_bloomparms_t look = parms ? *parms : GLOW64_BLOOM_DEFAULT;
    assertf(!layer->shapes.is_averaged,
            "glow64: an average is no light: merge it with GLOW64_AVERAGE");
    assertf(!look.replace || !layer->is_half,
            "glow64: a half layer cannot replace the scene: clear the scene instead");
    if (!layer->halo)
        layer->halo = glow64_halo_new(layer->pixels.width, layer->pixels.height);
    uint8_t ceiling = glow64_ceiling(&look);
    uint32_t config = draw_shapes(layer, scene, 3, ceiling);
    if (layer->sparks)
        layer->add_sparks(layer, false, ceiling);
    look.replace |= layer->is_half;
    glow64_bloom_under(&layer->pixels, layer->halo, layer->is_half ? &layer->scratch : scene, &look,
                       ceiling);
    if (layer->is_half)
        glow64_queue_upsample(&layer->scratch, scene, glow64_whole(scene), GLOW64_ADD);
    glow64_touched_list(&layer->shapes.touched, layer->is_half);
    clear_and_leave(layer);
    rdpq_config_set(config);
}

float glow64_layer_brightness(const glow64_layer_t *layer) {
    glow64_check_layer(layer);
    return layer->halo ? glow64_halo_brightness(layer->halo) : 0;
}
