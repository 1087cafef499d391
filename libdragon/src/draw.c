// From libdragon's sprites, surfaces and blit options to a layer's shapes.
#include "layer.h"
#include "sprite.h"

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

GLOW64_INLINE bool is_same_part(const glow64_source_t *source, const rdpq_blitparms_t *parms) {
    return !((parms->s0 ^ source->s0) | (parms->t0 ^ source->t0) | (parms->width ^ source->width) |
             (parms->height ^ source->height) | (parms->filtering ^ source->is_filtered));
}

GLOW64_INLINE bool is_same_sprite(const glow64_source_t *source, const sprite_t *sprite) {
    return sprite && sprite == source->sprite;
}

GLOW64_INLINE bool is_same_surface(const glow64_source_t *source, const surface_t *texture) {
    const surface_t *last = &source->surface;
    return texture && !source->sprite && last->buffer && texture->buffer == last->buffer &&
           texture->flags == last->flags && texture->width == last->width &&
           texture->height == last->height && texture->stride == last->stride;
}

static void use_sprite(glow64_layer_t *layer, sprite_t *sprite, const rdpq_blitparms_t *parms) {
    glow64_check_layer(layer);
    assertf(sprite, "glow64: the sprite is NULL: load one with sprite_load");
    if (!is_same_sprite(&layer->source, sprite) || !is_same_part(&layer->source, parms)) {
        surface_t pixels = sprite_get_pixels(sprite);
        use_new_image(layer, &pixels, sprite, parms);
    }
}

/** On this big-endian CPU, a color_t is its packed form. */
GLOW64_INLINE uint32_t packed(color_t color) {
    union {
        color_t color;
        uint32_t bits;
    } both = {color};
    return both.bits;
}

/** libdragon's options take zero for their default. Comparing bits cannot trap. */
GLOW64_INLINE bool is_set(float option) { return glow64_bits(option) << 1; }

/** Readies a number for arithmetic, and tells whether it could. The quick way changes none. */
GLOW64_INLINE bool make_safe(float *number, bool is_quick) {
    if (is_quick)
        return glow64_is_safe(*number);
    bool is_finite = true;
    *number = glow64_sanitize(*number, &is_finite);
    return is_finite;
}

/** Adds the image in use, and tells whether that is done with. */
GLOW64_INLINE bool place(glow64_layer_t *layer, float x, float y, uint32_t tint,
                         const rdpq_blitparms_t *parms, bool is_turned, bool is_quick) {
    glow64_shapes_t *shapes = &layer->shapes;
    if (!make_safe(&x, is_quick) || !make_safe(&y, is_quick))
        return false;
    glow64_placement_t sprite = {
        .x = x,
        .y = y,
        .width = shapes->size[0],
        .height = shapes->size[1],
        .pivot = {parms->cx * shapes->per_texel[0], parms->cy * shapes->per_texel[1]},
        .cosine = 1,
        .flip = {parms->flip_x, parms->flip_y},
        .depth = layer->depth,
        .tint = tint};
    float across = parms->scale_x, down = parms->scale_y, angle = parms->theta;
    if (is_set(across)) {
        if (!make_safe(&across, is_quick))
            return false;
        sprite.width *= across;
    }
    if (is_set(down)) {
        if (!make_safe(&down, is_quick))
            return false;
        sprite.height *= down;
    }
    if (is_turned) {
        if (!make_safe(&angle, is_quick))
            return false;
        glow64_sin_cos(angle, &sprite.sine, &sprite.cosine);
    }
    if (is_quick)
        return glow64_try_sprite(shapes, &sprite);
    glow64_shapes_sprite(shapes, &sprite);
    return true;
}

// A sprite goes down these steps until one takes it. Each ends in a jump to the next, so that the
// quick ones keep no register for the slow.

/** Takes any sprite of the last one's texture. */
__attribute__((noinline)) static void add_in_full(glow64_layer_t *layer, float x, float y,
                                                  uint32_t tint, const rdpq_blitparms_t *parms) {
    assertf(!parms->nx && !parms->ny, "glow64: nx and ny are not supported: draw each repeat");
    glow64_source_t *source = &layer->source;
    if (!is_same_part(source, parms))
        use_new_image(layer, &source->surface, source->sprite, parms);
    place(layer, x, y, tint, parms, is_set(parms->theta), false);
    source->cx = parms->cx, source->cy = parms->cy;
    source->is_plain = is_same_part(source, &PLAIN) && !parms->cx && !parms->cy;
    glow64_shapes_allow_plain(&layer->shapes, parms->cx * layer->shapes.per_texel[0],
                              parms->cy * layer->shapes.per_texel[1]);
}

__attribute__((noinline)) static void add_turned(glow64_layer_t *layer, float x, float y,
                                                 uint32_t tint, const rdpq_blitparms_t *parms) {
    if (!place(layer, x, y, tint, parms, true, true))
        add_in_full(layer, x, y, tint, parms);
}

__attribute__((noinline)) static void add_upright(glow64_layer_t *layer, float x, float y,
                                                  uint32_t tint, const rdpq_blitparms_t *parms) {
    if (!place(layer, x, y, tint, parms, false, true))
        add_in_full(layer, x, y, tint, parms);
}

GLOW64_INLINE void add(glow64_layer_t *layer, float x, float y, uint32_t tint,
                       const rdpq_blitparms_t *parms) {
    const glow64_source_t *source = &layer->source;
    if (!parms && source->is_plain) {
        parms = &PLAIN;
    } else {
        parms = parms ? parms : &PLAIN;
        if (!is_same_part(source, parms) || parms->nx | parms->ny)
            return add_in_full(layer, x, y, tint, parms);
        if (is_set(parms->theta))
            return add_turned(layer, x, y, tint, parms);
        if (glow64_bits(parms->scale_x) | glow64_bits(parms->scale_y) | parms->flip_x |
            parms->flip_y | (parms->cx ^ source->cx) | (parms->cy ^ source->cy))
            return add_upright(layer, x, y, tint, parms);
    }
    if (!glow64_try_plain(&layer->shapes, x, y, tint, layer->depth))
        add_upright(layer, x, y, tint, parms);
}

__attribute__((noinline)) static void add_new_sprite(glow64_layer_t *layer, float x, float y,
                                                     uint32_t tint, const rdpq_blitparms_t *parms,
                                                     sprite_t *sprite) {
    use_sprite(layer, sprite, parms);
    add_in_full(layer, x, y, tint, parms);
}

__attribute__((noinline)) static void add_new_surface(glow64_layer_t *layer, float x, float y,
                                                      uint32_t tint, const rdpq_blitparms_t *parms,
                                                      const surface_t *texture) {
    glow64_check_layer(layer);
    use_new_image(layer, texture, NULL, parms);
    add_in_full(layer, x, y, tint, parms);
}

void glow64_draw_sprite(glow64_layer_t *layer, sprite_t *sprite, float x, float y, color_t tint,
                        const rdpq_blitparms_t *parms) {
    if (layer && is_same_sprite(&layer->source, sprite))
        add(layer, x, y, packed(tint), parms);
    else
        add_new_sprite(layer, x, y, packed(tint), parms ? parms : &PLAIN, sprite);
}

void glow64_draw_surface(glow64_layer_t *layer, const surface_t *texture, float x, float y,
                         color_t tint, const rdpq_blitparms_t *parms) {
    if (layer && is_same_surface(&layer->source, texture))
        add(layer, x, y, packed(tint), parms);
    else
        add_new_surface(layer, x, y, packed(tint), parms ? parms : &PLAIN, texture);
}

/**
 * What glow64_try_plain() would do for as long as particles go straight into the group's chunk,
 * but with the layer's numbers in registers. Returns the first that it has left.
 */
__attribute__((noinline)) static const glow64_particle_t *
add_plain_run(glow64_shapes_t *shapes, const glow64_particle_t *at, const glow64_particle_t *end) {
    glow64_group_t *group = shapes->quick_group;
    uint64_t *words = shapes->list.words, *to = words + group->cursor, *full = words + group->end;
    float left = shapes->plain_offset[0], top = shapes->plain_offset[1];
    uint32_t across = shapes->plain_size[0], down = shapes->plain_size[1];
    uint32_t width = shapes->settled[0], height = shapes->settled[1];
    for (; at < end && to < full; at++, to += 2) {
        uint32_t tint = glow64_faded(packed(at->tint), false);
        if (glow64_bits(at->scale) | glow64_bits(at->theta) || !(tint >> 8) ||
            !glow64_is_safe(at->x) || !glow64_is_safe(at->y))
            break;
        int32_t x = glow64_sixteenths(at->x + left), y = glow64_sixteenths(at->y + top);
        if (x + across / 2 >= width || y + down / 2 >= height)
            break;
        glow64_put_corner(to, tint, glow64_halves(x, y), glow64_halves(across, down),
                          glow64_depth_steps(at->depth), 1);
    }
    group->cursor = to - words;
    return at;
}

void glow64_draw_particles(glow64_layer_t *layer, sprite_t *sprite,
                           const glow64_particle_t *particles, int count,
                           const rdpq_blitparms_t *parms) {
    parms = parms ? parms : &PLAIN;
    use_sprite(layer, sprite, parms);
    assertf(count >= 0 && (particles || !count),
            "glow64: there are no particles: pass an array and its length");
    uint16_t depth = layer->depth;
    // The first takes the long way, which checks the options and prepares the quick one for them.
    bool is_ready = false;
    // The quick way's copy stays in registers, as no call is given its address.
    rdpq_blitparms_t own = {
        .cx = parms->cx, .cy = parms->cy, .flip_x = parms->flip_x, .flip_y = parms->flip_y};
    glow64_shapes_t *shapes = &layer->shapes;
    for (const glow64_particle_t *at = particles, *end = at + count; at < end; at++) {
        if (is_ready &&
            !(glow64_bits(at->scale) | glow64_bits(at->theta) | own.flip_x | own.flip_y) &&
            shapes->plain_size[0] && shapes->settled[0] &&
            (at = add_plain_run(shapes, at, end)) == end)
            break;
        uint32_t tint = packed(at->tint);
        layer->depth = glow64_depth_steps(at->depth);
        own.scale_x = own.scale_y = at->scale, own.theta = at->theta;
        bool is_plain = !(glow64_bits(own.scale_x) | own.flip_x | own.flip_y);
        if (is_ready && (is_set(own.theta) ? place(layer, at->x, at->y, tint, &own, true, true)
                         : is_plain ? glow64_try_plain(shapes, at->x, at->y, tint, layer->depth)
                                    : place(layer, at->x, at->y, tint, &own, false, true)))
            continue;
        rdpq_blitparms_t copy = *parms;
        copy.scale_x = copy.scale_y = at->scale, copy.theta = at->theta;
        add_in_full(layer, at->x, at->y, tint, &copy);
        is_ready = true;
    }
    layer->depth = depth;
}

void glow64_draw_beam(glow64_layer_t *layer, sprite_t *sprite, float from_x, float from_y,
                      float to_x, float to_y, float thickness, color_t tint,
                      const rdpq_blitparms_t *parms) {
    parms = parms ? parms : &PLAIN;
    use_sprite(layer, sprite, parms);
    glow64_shapes_beam(&layer->shapes, (const float[]){from_x, from_y, to_x, to_y}, thickness,
                       &(glow64_placement_t){.flip = {parms->flip_x, parms->flip_y},
                                             .depth = layer->depth,
                                             .tint = packed(tint)});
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
        glow64_forget_source(layer);
    }
    glow64_shapes_strip(&layer->shapes, (const glow64_corner_t *)vertices, count);
}

void glow64_layer_set_depth(glow64_layer_t *layer, float depth) {
    glow64_check_layer(layer);
    layer->depth = glow64_depth_steps(depth);
}
