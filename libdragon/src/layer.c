// A layer's sprites, from glow64_draw_* through the guard to the scene.
#include <stdlib.h>
#include <string.h>

#include "quad.h"

#define TILE 16
/** The RDP's coordinates end just short of 1024. */
#define MAX_SIDE 1020
/** A claim's id is its quad's index, and from this bit up the triangles that it leaves out. */
#define SKIP_SHIFT 30

struct glow64_layer_s {
    int width, height;
    glow64_resolution_t resolution;
    surface_t pixels;
    /** Where `pixels` is not black, and where the waiting sprites will add light. */
    glow64_tile_set_t lit, claimed;
    /** For half resolution. */
    surface_t scratch;
    /** Made at the first bloom. */
    glow64_halo_t *halo;
    /** One for each run of sprites that share it. */
    glow64_texture_t *textures;
    size_t texture_count, texture_capacity;
    glow64_quad_t *quads;
    glow64_claim_t *claims;
    size_t count, capacity;
    const glow64_quad_t *last_drawn;
    uint8_t ceiling;
    size_t columns, rows;
    glow64_level_t levels[];
};

static inline glow64_tiles_t tiles_under(unsigned left, unsigned top, unsigned right,
                                         unsigned bottom) {
    return (glow64_tiles_t){left / TILE, top / TILE, (right + TILE - 1) / TILE,
                            (bottom + TILE - 1) / TILE};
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
    glow64_tiles_t all = tiles_under(0, 0, pixels.width, pixels.height);
    size_t levels = all.right * all.bottom * sizeof(glow64_level_t);
    glow64_layer_t *layer = allocated(malloc(sizeof *layer + levels));
    *layer = (glow64_layer_t){
        width, height, resolution, pixels, .columns = all.right, .rows = all.bottom};
    glow64_tile_set_insert(&layer->lit, all);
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
    free(layer->textures);
    free(layer->quads);
    free(layer->claims);
    free(layer);
}

static void *resized(void *list, size_t count, size_t size) {
    list = realloc(list, count * size);
    assertf(list, "glow64: no memory for %d sprites: merge the layer in every frame", (int)count);
    return list;
}

/** Makes the part of `surface` that `parms` names the layer's last texture. */
static const glow64_texture_t *use_texture(glow64_layer_t *layer, const surface_t *surface,
                                           sprite_t *sprite, const rdpq_blitparms_t *parms) {
    size_t count = layer->texture_count;
    if (count && glow64_texture_is(&layer->textures[count - 1], surface, parms))
        return &layer->textures[count - 1];
    if (count == layer->texture_capacity) {
        layer->texture_capacity = 2 * count + 8;
        layer->textures =
            resized(layer->textures, layer->texture_capacity, sizeof *layer->textures);
    }
    layer->textures[count] =
        glow64_texture_cut(surface, sprite ? sprite_get_palette(sprite) : NULL, parms);
    return &layer->textures[layer->texture_count++];
}

static void add(glow64_layer_t *layer, const surface_t *surface, sprite_t *sprite, float x, float y,
                color_t tint, const rdpq_blitparms_t *parms) {
    static const rdpq_blitparms_t PLAIN;
    parms = parms ? parms : &PLAIN;
    check_layer(layer);
    size_t id = layer->count;
    if (id == layer->capacity) {
        layer->capacity = 2 * id + 64;
        layer->quads = resized(layer->quads, layer->capacity, sizeof *layer->quads);
        layer->claims = resized(layer->claims, layer->capacity, sizeof *layer->claims);
    }
    glow64_quad_t *quad = &layer->quads[id];
    const glow64_texture_t *texture = use_texture(layer, surface, sprite, parms);
    if (!glow64_quad_place(quad, texture, x, y, tint, parms, &layer->pixels, layer->resolution))
        return;
    quad->texture = layer->texture_count - 1;
    int left = quad->x.first, top = quad->y.first;
    glow64_tiles_t tiles = tiles_under(left, top, quad->x.end, quad->y.end);
    layer->claims[layer->count++] = (glow64_claim_t){id, tiles, glow64_quad_peak(quad)};
    // Upsampling spreads a pixel's light into the one before it.
    if (layer->resolution == GLOW64_HALF)
        tiles =
            tiles_under(GLOW64_MAX(left - 1, 0), GLOW64_MAX(top - 1, 0), quad->x.end, quad->y.end);
    glow64_tile_set_insert(&layer->claimed, tiles);
}

void glow64_draw_sprite(glow64_layer_t *layer, sprite_t *sprite, float x, float y, color_t tint,
                        const rdpq_blitparms_t *parms) {
    assertf(sprite, "glow64: the sprite is NULL: load one with sprite_load");
    surface_t pixels = sprite_get_pixels(sprite);
    add(layer, &pixels, sprite, x, y, tint, parms);
}

void glow64_draw_surface(glow64_layer_t *layer, const surface_t *texture, float x, float y,
                         color_t tint, const rdpq_blitparms_t *parms) {
    add(layer, texture, NULL, x, y, tint, parms);
}

static void draw_quad(void *context, uint32_t id) {
    glow64_layer_t *layer = context;
    const glow64_quad_t *quad = &layer->quads[id & ((1 << SKIP_SHIFT) - 1)];
    glow64_quad_draw(quad, &layer->textures[quad->texture], layer->last_drawn, &layer->pixels,
                     id >> SKIP_SHIFT);
    layer->last_drawn = quad;
}

static void clamp_tiles(void *context, glow64_tile_set_t *tiles) {
    glow64_layer_t *layer = context;
    rdpq_fence();
    for (glow64_rect_t rect; take_rect(tiles, TILE, &layer->pixels, &rect);)
        glow64_queue_clamp(&layer->pixels, rect, layer->ceiling);
}

/** A turned quad counts twice, for which a high ceiling has no room. Its triangles then go singly.
 */
static void split_turned(glow64_layer_t *layer) {
    size_t count = layer->count;
    if (layer->ceiling + 2 * GLOW64_WHITE <= UINT8_MAX || !count)
        return;
    layer->claims =
        resized(layer->claims, GLOW64_MAX(2 * count, layer->capacity), sizeof *layer->claims);
    for (size_t id = 0; id < count; id++) {
        if (!layer->quads[id].turned)
            continue;
        glow64_claim_t *first = &layer->claims[id], *second = &layer->claims[layer->count++];
        first->peak >>= 1;
        *second = *first;
        first->id |= (uint32_t)GLOW64_SECOND_TRIANGLE << SKIP_SHIFT;
        second->id |= (uint32_t)GLOW64_FIRST_TRIANGLE << SKIP_SHIFT;
    }
}

/** Replaces the layer's pixels by its sprites, or by a quarter of each. */
static void render(glow64_layer_t *layer, const surface_t *scene, bool quarter, uint8_t ceiling) {
    check_layer(layer);
    glow64_lend("scene", scene, FMT_RGBA16);
    glow64_check_size("scene for this layer", scene, layer->width, layer->height);
    uint32_t config = rdpq_config_enable(RDPQ_CFG_DEFAULT);
    rdpq_attach(&layer->pixels, NULL);
    rdpq_mode_push();

    rdpq_set_mode_fill(RGBA32(0, 0, 0, 0));
    for (glow64_rect_t rect; take_rect(&layer->lit, TILE, &layer->pixels, &rect);)
        rdpq_fill_rectangle(rect.left, rect.top, rect.right, rect.bottom);
    memset(layer->levels, 0, layer->columns * layer->rows * sizeof *layer->levels);

    for (size_t id = 0; quarter && id < layer->count; id++)
        layer->claims[id].peak = layer->claims[id].peak >> 2 & glow64_level(63, 63, 63);
    layer->ceiling = ceiling;
    split_turned(layer);
    glow64_quad_mode(quarter);
    layer->last_drawn = NULL;
    glow64_guard_t guard = {layer->levels, layer->columns, ceiling, draw_quad, clamp_tiles, layer};
    glow64_guard_plan(&guard, layer->claims, layer->count);
    layer->count = layer->texture_count = 0;
    layer->lit = layer->claimed;
    memset(&layer->claimed, 0, sizeof layer->claimed);

    rdpq_mode_pop();
    // Popping leaves libdragon's note of the cycle type stale, and rectangles in copy or fill mode
    // would come out wrong. An empty batch of mode changes makes it forget that note.
    rdpq_mode_begin();
    rdpq_mode_end();
    rdpq_detach();
    rdpq_config_set(config);
}

void glow64_layer_merge(glow64_layer_t *layer, const surface_t *scene, glow64_blend_t blend) {
    glow64_check_blend(blend);
    // Quartered as it is drawn, the light goes on adding up to four whites.
    bool quarter = blend == GLOW64_ADD_QUARTER;
    render(layer, scene, quarter, GLOW64_CEILING);
    blend = quarter ? GLOW64_ADD : blend;

    rdpq_fence();
    bool half = layer->resolution == GLOW64_HALF;
    glow64_tile_set_t lit = layer->lit;
    for (glow64_rect_t rect; take_rect(&lit, TILE << half, scene, &rect);) {
        if (half)
            glow64_queue_merge_half(&layer->pixels, &layer->scratch, scene, rect, blend);
        else
            glow64_queue_merge(&layer->pixels, scene, rect, blend);
    }
    rspq_flush();
}

void glow64_layer_bloom(glow64_layer_t *layer, const surface_t *scene,
                        const glow64_bloomparms_t *parms) {
    render(layer, scene, false, glow64_ceiling(parms));
    if (!layer->halo)
        layer->halo = glow64_halo_new(layer->pixels.width, layer->pixels.height);
    if (layer->resolution == GLOW64_FULL) {
        glow64_bloom_under(&layer->pixels, layer->halo, scene, parms, layer->ceiling);
        return;
    }
    glow64_bloomparms_t alone = parms ? *parms : GLOW64_BLOOM_DEFAULT;
    assertf(!alone.replace,
            "glow64: a half layer cannot replace the scene: clear the scene instead");
    alone.replace = true;
    glow64_bloom_under(&layer->pixels, layer->halo, &layer->scratch, &alone, layer->ceiling);
    glow64_queue_upsample(&layer->scratch, scene, glow64_whole(scene), GLOW64_ADD);
    rspq_flush();
}

float glow64_layer_brightness(const glow64_layer_t *layer) {
    check_layer(layer);
    return layer->halo ? glow64_halo_brightness(layer->halo) : 0;
}
