// A layer's sprites, from glow64_draw_* through the guard to the scene.
#include <stdlib.h>
#include <string.h>

#include "quad.h"

#define TILE 16
/** The RDP's coordinates end just short of 1024. */
#define MAX_SIDE 1020

struct glow64_layer_s {
    int width, height;
    glow64_resolution_t resolution;
    /** Black outside `touched`. */
    surface_t pixels;
    /** For half resolution. */
    surface_t scratch;
    /** Made at the first bloom. */
    glow64_halo_t *halo;
    glow64_quad_t *quads;
    glow64_claim_t *claims;
    size_t count, capacity;
    const glow64_quad_t *last_drawn;
    glow64_tile_set_t touched;
    size_t columns, rows;
    glow64_level_t levels[];
};

static glow64_tiles_t tiles_under(glow64_rect_t rect) {
    return (glow64_tiles_t){rect.left / TILE, rect.top / TILE, (rect.right + TILE - 1) / TILE,
                            (rect.bottom + TILE - 1) / TILE};
}

/** Moves the next rectangle out of `set`, as pixels of a surface whose tiles are `side` wide. */
static bool take_rect(glow64_tile_set_t *set, int side, const surface_t *surface,
                      glow64_rect_t *rect) {
    glow64_tiles_t tiles;
    if (!glow64_tile_set_take(set, &tiles))
        return false;
    *rect = (glow64_rect_t){tiles.left * side, tiles.top * side,
                            GLOW64_MIN(tiles.right * side, surface->width),
                            GLOW64_MIN(tiles.bottom * side, surface->height)};
    return true;
}

static void *allocated(void *memory) {
    assertf(memory, "glow64: no memory for the layer: free other buffers, or use GLOW64_HALF");
    return memory;
}

static void check_layer(const glow64_layer_t *layer) {
    assertf(layer, "glow64: the layer is NULL: make one with glow64_layer_new");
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
    glow64_tiles_t all = tiles_under(glow64_whole(&pixels));
    size_t levels = all.right * all.bottom * sizeof(glow64_level_t);
    glow64_layer_t *layer = allocated(malloc(sizeof *layer + levels));
    *layer = (glow64_layer_t){
        width, height, resolution, pixels, .columns = all.right, .rows = all.bottom};
    glow64_tile_set_insert(&layer->touched, all);
    if (resolution == GLOW64_HALF) {
        layer->scratch = surface_alloc(FMT_RGBA16, pixels.width, pixels.height);
        allocated(layer->scratch.buffer);
    }
    rdpq_init();
    return layer;
}

void glow64_layer_free(glow64_layer_t *layer) {
    if (!layer)
        return;
    glow64_wait();
    glow64_halo_free(layer->halo);
    surface_free(&layer->pixels);
    surface_free(&layer->scratch);
    free(layer->quads);
    free(layer->claims);
    free(layer);
}

static void add(glow64_layer_t *layer, const surface_t *texture, uint16_t *palette, float x,
                float y, color_t tint, const rdpq_blitparms_t *parms) {
    static const rdpq_blitparms_t PLAIN;
    check_layer(layer);
    if (layer->count == layer->capacity) {
        layer->capacity = GLOW64_MAX(2 * layer->capacity, 64);
        layer->quads = realloc(layer->quads, layer->capacity * sizeof *layer->quads);
        layer->claims = realloc(layer->claims, layer->capacity * sizeof *layer->claims);
        assertf(layer->quads && layer->claims,
                "glow64: no memory after %d sprites: merge the layer in every frame",
                (int)layer->count);
    }
    layer->count += glow64_quad_place(&layer->quads[layer->count], texture, palette, x, y, tint,
                                      parms ? parms : &PLAIN, &layer->pixels, layer->resolution);
}

void glow64_draw_sprite(glow64_layer_t *layer, sprite_t *sprite, float x, float y, color_t tint,
                        const rdpq_blitparms_t *parms) {
    assertf(sprite, "glow64: the sprite is NULL: load one with sprite_load");
    surface_t pixels = sprite_get_pixels(sprite);
    add(layer, &pixels, sprite_get_palette(sprite), x, y, tint, parms);
}

void glow64_draw_surface(glow64_layer_t *layer, const surface_t *texture, float x, float y,
                         color_t tint, const rdpq_blitparms_t *parms) {
    add(layer, texture, NULL, x, y, tint, parms);
}

static void draw_quad(void *context, uint32_t id) {
    glow64_layer_t *layer = context;
    glow64_quad_draw(&layer->quads[id], layer->last_drawn, &layer->pixels);
    layer->last_drawn = &layer->quads[id];
}

static void clamp_tiles(void *context, glow64_tile_set_t *tiles) {
    glow64_layer_t *layer = context;
    rdpq_fence();
    for (glow64_rect_t rect; take_rect(tiles, TILE, &layer->pixels, &rect);)
        glow64_queue_clamp(&layer->pixels, rect);
}

static void claim_tiles(glow64_layer_t *layer, int shift) {
    for (size_t id = 0; id < layer->count; id++) {
        glow64_rect_t bounds = layer->quads[id].bounds;
        layer->claims[id] =
            (glow64_claim_t){id, tiles_under(bounds), glow64_quad_peak(&layer->quads[id], shift)};
        // Upsampling spreads a pixel's light into the one before it.
        if (layer->resolution == GLOW64_HALF) {
            bounds.left = GLOW64_MAX(bounds.left - 1, 0);
            bounds.top = GLOW64_MAX(bounds.top - 1, 0);
        }
        glow64_tile_set_insert(&layer->touched, tiles_under(bounds));
    }
}

/** Replaces the layer's pixels by its sprites, each less `shift` bits. */
static void render(glow64_layer_t *layer, const surface_t *scene, int shift) {
    check_layer(layer);
    glow64_lend("scene", scene, FMT_RGBA16);
    glow64_check_size("scene for this layer", scene, layer->width, layer->height);
    uint32_t config = rdpq_config_enable(RDPQ_CFG_DEFAULT);
    rdpq_attach(&layer->pixels, NULL);
    rdpq_mode_push();

    rdpq_set_mode_fill(RGBA32(0, 0, 0, 0));
    for (glow64_rect_t rect; take_rect(&layer->touched, TILE, &layer->pixels, &rect);)
        rdpq_fill_rectangle(rect.left, rect.top, rect.right, rect.bottom);
    memset(layer->levels, 0, layer->columns * layer->rows * sizeof *layer->levels);

    claim_tiles(layer, shift);
    glow64_quad_mode(shift);
    layer->last_drawn = NULL;
    glow64_guard_t guard = {layer->levels, layer->columns, draw_quad, clamp_tiles, layer};
    glow64_guard_plan(&guard, layer->claims, layer->count);
    layer->count = 0;

    rdpq_mode_pop();
    rdpq_detach();
    rdpq_config_set(config);
}

void glow64_layer_merge(glow64_layer_t *layer, const surface_t *scene, glow64_blend_t blend) {
    glow64_check_blend(blend);
    // Quartered as it is drawn, the light goes on adding up to four whites.
    bool quarter = blend == GLOW64_ADD_QUARTER;
    render(layer, scene, quarter ? 5 : 3);
    blend = quarter ? GLOW64_ADD : blend;

    rdpq_fence();
    bool half = layer->resolution == GLOW64_HALF;
    glow64_tile_set_t touched = layer->touched;
    for (glow64_rect_t rect; take_rect(&touched, TILE << half, scene, &rect);) {
        if (half)
            glow64_queue_merge_half(&layer->pixels, &layer->scratch, scene, rect, blend);
        else
            glow64_queue_merge(&layer->pixels, scene, rect, blend);
    }
    rspq_flush();
}

void glow64_layer_bloom(glow64_layer_t *layer, const surface_t *scene,
                        const glow64_bloomparms_t *parms) {
    render(layer, scene, 3);
    if (!layer->halo)
        layer->halo = glow64_halo_new(layer->pixels.width, layer->pixels.height);
    if (layer->resolution == GLOW64_FULL) {
        glow64_bloom(&layer->pixels, layer->halo, scene, parms);
        return;
    }
    glow64_bloomparms_t alone = parms ? *parms : GLOW64_BLOOM_DEFAULT;
    assertf(!alone.replace,
            "glow64: a half layer cannot replace the scene: clear the scene instead");
    alone.replace = true;
    glow64_bloom(&layer->pixels, layer->halo, &layer->scratch, &alone);
    glow64_queue_upsample(&layer->scratch, scene, glow64_whole(scene), GLOW64_ADD);
    rspq_flush();
}

float glow64_layer_brightness(const glow64_layer_t *layer) {
    check_layer(layer);
    return layer->halo ? glow64_halo_brightness(layer->halo) : 0;
}
