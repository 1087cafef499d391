// From libdragon's sprites, surfaces and blit options to a layer's shapes.
#include "layer.h"

/** The RDP's texture coordinates end here. */
#define MAX_SIDE 1024

static const rdpq_blitparms_t PLAIN;

_Static_assert(sizeof(glow64_vertex_t) == sizeof(glow64_corner_t),
               "a vertex is passed on as it is");

/** Checks the part of `surface` that `parms` names, and has the shapes that follow use it. */
static void use_new_image(glow64_layer_t *layer, const surface_t *surface, sprite_t *sprite,
                          const rdpq_blitparms_t *parms) {
    assertf(surface && surface->buffer, "glow64: the texture has no pixels: load or allocate it");
    tex_format_t format = surface_get_format(surface);
    assertf(format != FMT_YUV16 && format != FMT_NONE,
            "glow64: cannot draw %s: use an RGBA, I, IA or CI format", tex_format_name(format));
    bool is_indexed = format == FMT_CI4 || format == FMT_CI8;
    uint16_t *palette = is_indexed && sprite ? sprite_get_palette(sprite) : NULL;
    assertf(palette || !is_indexed, "glow64: %s needs a palette: draw a sprite that has one",
            tex_format_name(format));
    assertf(
        surface->stride <= TEX_FORMAT_PIX2BYTES(format, MAX_SIDE) && surface->height <= MAX_SIDE,
        "glow64: a texture is at most %dx%d, row padding included: split it", MAX_SIDE, MAX_SIDE);
    // The RDP reads from the 8-byte boundary at or before the first texel.
    uint32_t skipped = PhysicalAddr(surface->buffer) % 8;
    int left = parms->s0, top = parms->t0, x = left + 8 * skipped / TEX_FORMAT_BITDEPTH(format);
    int width = parms->width ? parms->width : surface->width - left;
    int height = parms->height ? parms->height : surface->height - top;
    assertf(
        left >= 0 && top >= 0 && width > 0 && height > 0 && width <= surface->width - left &&
            height <= surface->height - top && x + width <= MAX_SIDE,
        "glow64: %dx%d texels at (%d,%d) leave the %dx%d texture: correct s0, t0, width and height",
        width, height, left, top, surface->width, surface->height);
    bool is_readable = sprite && (format == FMT_I4 || format == FMT_I8);
    glow64_shapes_use(
        &layer->shapes,
        &(glow64_image_t){.texels = PhysicalAddr(surface->buffer) - skipped,
                          .palette = palette ? PhysicalAddr(palette) : 0,
                          .x = x,
                          .y = top,
                          .width = width,
                          .height = height,
                          .stride = surface->stride,
                          .format = format,
                          .is_filtered = parms->filtering,
                          .readable = is_readable ? (uint8_t *)surface->buffer - skipped : NULL});
    layer->source = (glow64_source_t){*surface,     sprite,        parms->s0,       parms->t0,
                                      parms->width, parms->height, parms->filtering};
}

static inline bool is_same_part(const glow64_source_t *source, const rdpq_blitparms_t *parms) {
    return source->surface.buffer && parms->s0 == source->s0 && parms->t0 == source->t0 &&
           parms->width == source->width && parms->height == source->height &&
           parms->filtering == source->is_filtered;
}

static inline void use_sprite(glow64_layer_t *layer, sprite_t *sprite,
                              const rdpq_blitparms_t *parms) {
    glow64_check_layer(layer);
    assertf(sprite, "glow64: the sprite is NULL: load one with sprite_load");
    if (sprite != layer->source.sprite || !is_same_part(&layer->source, parms)) {
        surface_t pixels = sprite_get_pixels(sprite);
        use_new_image(layer, &pixels, sprite, parms);
    }
}

/** libdragon's options take zero for their default. Comparing bits cannot trap. */
static inline bool is_set(float option) { return glow64_bits(option) << 1; }

static inline void add_sprite(glow64_layer_t *layer, float x, float y, color_t tint,
                              const rdpq_blitparms_t *parms) {
    glow64_shapes_t *shapes = &layer->shapes;
    bool is_finite = true;
    glow64_placement_t sprite = {.x = glow64_sanitize(x, &is_finite),
                                 .y = glow64_sanitize(y, &is_finite),
                                 .width = shapes->image.width,
                                 .height = shapes->image.height,
                                 .cosine = 1,
                                 .depth = layer->depth,
                                 .tint = color_to_packed32(tint)};
    if (parms != &PLAIN) {
        assertf(!parms->nx && !parms->ny, "glow64: nx and ny are not supported: draw each repeat");
        sprite.pivot[0] = parms->cx * shapes->per_texel[0],
        sprite.pivot[1] = parms->cy * shapes->per_texel[1];
        sprite.flip[0] = parms->flip_x, sprite.flip[1] = parms->flip_y;
        if (is_set(parms->scale_x))
            sprite.width *= glow64_sanitize(parms->scale_x, &is_finite);
        if (is_set(parms->scale_y))
            sprite.height *= glow64_sanitize(parms->scale_y, &is_finite);
        if (is_set(parms->theta))
            glow64_sin_cos(glow64_sanitize(parms->theta, &is_finite), &sprite.sine, &sprite.cosine);
    }
    if (is_finite)
        glow64_shapes_sprite(shapes, &sprite);
}

void glow64_draw_sprite(glow64_layer_t *layer, sprite_t *sprite, float x, float y, color_t tint,
                        const rdpq_blitparms_t *parms) {
    parms = parms ? parms : &PLAIN;
    use_sprite(layer, sprite, parms);
    add_sprite(layer, x, y, tint, parms);
}

void glow64_draw_surface(glow64_layer_t *layer, const surface_t *texture, float x, float y,
                         color_t tint, const rdpq_blitparms_t *parms) {
    parms = parms ? parms : &PLAIN;
    glow64_check_layer(layer);
    const surface_t *last = &layer->source.surface;
    if (!texture || layer->source.sprite || texture->buffer != last->buffer ||
        texture->flags != last->flags || texture->width != last->width ||
        texture->height != last->height || texture->stride != last->stride ||
        !is_same_part(&layer->source, parms))
        use_new_image(layer, texture, NULL, parms);
    add_sprite(layer, x, y, tint, parms);
}

void glow64_draw_beam(glow64_layer_t *layer, sprite_t *sprite, float from_x, float from_y,
                      float to_x, float to_y, float thickness, color_t tint,
                      const rdpq_blitparms_t *parms) {
    parms = parms ? parms : &PLAIN;
    use_sprite(layer, sprite, parms);
    glow64_shapes_beam(&layer->shapes, (const float[]){from_x, from_y, to_x, to_y}, thickness,
                       &(glow64_placement_t){.flip = {parms->flip_x, parms->flip_y},
                                             .depth = layer->depth,
                                             .tint = color_to_packed32(tint)});
}

void glow64_draw_strip(glow64_layer_t *layer, sprite_t *sprite, const glow64_vertex_t *vertices,
                       int count, const rdpq_blitparms_t *parms) {
    glow64_check_layer(layer);
    assertf(count >= 0 && (vertices || !count),
            "glow64: the strip has no vertices: pass an array and its length");
    const glow64_image_t *image = &layer->shapes.image;
    if (sprite) {
        use_sprite(layer, sprite, parms ? parms : &PLAIN);
        assertf(glow64_fits_tmem(image),
                "glow64: a strip's texture must fit TMEM (4096 bytes, 2048 with a palette), and "
                "%dx%d does not: "
                "shrink it, or use glow64_draw_beam, which takes any size",
                image->width, image->height);
    } else {
        glow64_shapes_use(&layer->shapes, &(glow64_image_t){0});
        layer->source.surface.buffer = NULL;
    }
    // On this big-endian CPU, a color_t is its packed form.
    glow64_shapes_strip(&layer->shapes, (const glow64_corner_t *)vertices, count);
}

void glow64_layer_set_depth(glow64_layer_t *layer, float depth) {
    glow64_check_layer(layer);
    layer->depth = glow64_depth_steps(depth);
}
