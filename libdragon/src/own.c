// Letting the game draw into a layer itself, with rdpq, tiny3d or anything else.
#include "layer.h"

static bool overlaps(glow64_rect_t a, glow64_rect_t b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static int within(int value, int least, int most) {
    return GLOW64_MIN(GLOW64_MAX(value, least), most);
}

/**
 * The layer's pixels under `area` of the scene, widened to the steps of DMA. A scissor cannot be
 * empty, so an area off the scene becomes the nearest pixel.
 */
static glow64_rect_t pixels_under(const glow64_layer_t *layer, const glow64_area_t *area) {
    if (!area)
        return glow64_whole(&layer->pixels);
    int shift = layer->is_half;
    int left = within(area->left, 0, layer->width - 1);
    int top = within(area->top, 0, layer->height - 1);
    int right = within(area->right, left + 1, layer->width);
    int bottom = within(area->bottom, top + 1, layer->height);
    return (glow64_rect_t){left >> shift & ~3, top >> shift, (((right + shift) >> shift) + 3) & ~3,
                           (bottom + shift) >> shift};
}

/** Makes sure that `bound` more levels fit all of `pixels`, and counts them. */
static void make_room(glow64_layer_t *layer, glow64_rect_t pixels, int bound) {
    glow64_rect_t *all = &layer->own_area;
    int level = layer->own_level && overlaps(*all, pixels) ? layer->own_level : 0;
    if (level + bound > UINT8_MAX) {
        level = UINT8_MAX - bound;
        assertf(level >= GLOW64_CEILING,
                "glow64: a bound of %d leaves no room for the light before it: "
                "draw this first, or in parts of six whites at most",
                bound);
        glow64_fence();
        glow64_queue_clamp(&layer->pixels, *all, level);
        layer->own_level = level;
    }
    *all = !layer->own_level ? pixels
                             : (glow64_rect_t){GLOW64_MIN(all->left, pixels.left),
                                               GLOW64_MIN(all->top, pixels.top),
                                               GLOW64_MAX(all->right, pixels.right),
                                               GLOW64_MAX(all->bottom, pixels.bottom)};
    layer->own_level = GLOW64_MAX(layer->own_level, level + bound);
}

const surface_t *glow64_layer_begin(glow64_layer_t *layer, const glow64_area_t *area, int bound) {
    glow64_check_layer(layer);
    assertf(!layer->is_begun, "glow64: the layer is attached already: call glow64_layer_end first");
    assertf(!layer->shapes.is_averaged,
            "glow64: an average has no layer to draw into: merge it first");
    assertf(bound >= 1 && bound <= UINT8_MAX,
            "glow64: %d is no bound: pass from 1 to 255, such as GLOW64_WHITE for each overlap",
            bound);
    glow64_rect_t pixels = pixels_under(layer, area);
    make_room(layer, pixels, bound);
    glow64_touch(&layer->shapes.touched, pixels, layer->is_half);
    rdpq_attach(&layer->pixels, glow64_layer_depths(layer));
    rdpq_mode_push();
    glow64_layer_mode(layer);
    layer->is_begun = true;
    // Light outside the area would be neither merged nor cleared.
    rdpq_set_scissor(pixels.left, pixels.top, pixels.right, pixels.bottom);
    return &layer->pixels;
}

void glow64_layer_mode(const glow64_layer_t *layer) {
    glow64_check_layer(layer);
    rdpq_mode_begin();
    rdpq_mode_fog(0);
    rdpq_mode_blender(RDPQ_BLENDER((IN_RGB, FOG_ALPHA, MEMORY_RGB, ONE)));
    // Dither acts on 32-bit targets too, and would add up to 7 of a white's 31.
    rdpq_mode_dithering(DITHER_NONE_NONE);
    // Anti-aliasing would add twice along the edges that triangles share.
    rdpq_mode_antialias(AA_NONE);
    rdpq_mode_zbuf(layer->depths.buffer != NULL, false);
    // Without it, the RDP may read a pixel before the primitive before has written it.
    rdpq_change_other_modes_raw(SOM_ATOMIC_PRIM, SOM_ATOMIC_PRIM);
    rdpq_mode_end();
    rdpq_set_fog_color(RGBA32(0, 0, 0, 32));
}

void glow64_layer_end(glow64_layer_t *layer) {
    glow64_check_layer(layer);
    assertf(layer->is_begun, "glow64: the layer is not attached: call glow64_layer_begin first");
    layer->is_begun = false;
    glow64_leave_layer();
}
