#include "quad.h"

#include <math.h>

/** The RSP's triangles are safe up to this size. */
#define MAX_TURNED_SIDE 1024

static inline float clamped(float value, float least, float most) {
    return GLOW64_MAX(GLOW64_MIN(value, most), least);
}

/** The pixel boundary nearest to `edge`, from 0 to `limit`. */
static inline int boundary(float edge, int limit) { return clamped(edge, 0, limit) + 0.5f; }

/** `pivot` and `size` are in texels, with a flip worked into the pivot and the edges. */
static inline glow64_axis_t place_axis(float position, float across, float down,
                                       const float pivot[2], const float size[2], bool turned,
                                       int limit) {
    float origin = position - pivot[0] * across - pivot[1] * down;
    float width = size[0] * across, height = size[1] * down;
    float low = origin + GLOW64_MIN(width, 0) + GLOW64_MIN(height, 0);
    float high = origin + GLOW64_MAX(width, 0) + GLOW64_MAX(height, 0);
    // A triangle's edges are rounded, so it may reach a pixel further.
    float margin = turned ? 1 : 0;
    return (glow64_axis_t){origin, across, down, boundary(low - margin, limit),
                           boundary(high + margin, limit)};
}

/** Whether TMEM holds a column of the neighbouring frame, which the filter could reach. */
static inline bool bleeds(const glow64_texture_t *texture, bool filtered) {
    return filtered && texture->left % 2 &&
           TEX_FORMAT_BITDEPTH(surface_get_format(&texture->surface)) == 4;
}

static inline uint32_t faded(uint32_t channel, uint32_t alpha) {
    return channel * (alpha + 1) >> 8;
}

/** Widens a thin sprite to whole pixels and dims it, so that its light is steady as it moves. */
static inline void widen(float texels, float *scale, float *pivot, color_t *tint) {
    float size = fabsf(texels * *scale);
    if (size >= 4)
        return;
    float share = size / (size <= 2 ? 2 : size <= 3 ? 3 : 4);
    *scale /= share;
    *pivot = texels / 2 + (*pivot - texels / 2) * share;
    tint->a = tint->a * share + 0.5f;
}

bool glow64_quad_place(glow64_quad_t *quad, const glow64_texture_t *texture, float x, float y,
                       color_t tint, const rdpq_blitparms_t *parms, const surface_t *layer,
                       glow64_resolution_t resolution) {
    assertf(!parms->nx && !parms->ny, "glow64: nx and ny are not supported: draw each repeat");
    float size[2] = {texture->width, texture->height}, pivot[2] = {parms->cx, parms->cy};
    float scale_x = parms->scale_x != 0 ? parms->scale_x : 1;
    float scale_y = parms->scale_y != 0 ? parms->scale_y : 1;
    if (parms->flip_x)
        pivot[0] = size[0] - pivot[0], scale_x = -scale_x;
    if (parms->flip_y)
        pivot[1] = size[1] - pivot[1], scale_y = -scale_y;
    if (resolution == GLOW64_HALF) {
        // Its pixel i lies on the scene's pixel 2i, so a quarter to the left of its own middle.
        x = x / 2 + 0.25f, y = y / 2 + 0.25f;
        scale_x /= 2, scale_y /= 2;
        widen(size[0], &scale_x, &pivot[0], &tint);
        widen(size[1], &scale_y, &pivot[1], &tint);
    }

    bool turned = parms->theta != 0 || bleeds(texture, parms->filtering);
    if (turned) {
        float sine, cosine;
        fm_sincosf(parms->theta, &sine, &cosine);
        quad->x = place_axis(x, scale_x * cosine, scale_y * sine, pivot, size, true, layer->width);
        quad->y =
            place_axis(y, -scale_x * sine, scale_y * cosine, pivot, size, true, layer->height);
    } else {
        quad->x = place_axis(x, scale_x, 0, pivot, size, false, layer->width);
        quad->y = place_axis(y, 0, scale_y, pivot, size, false, layer->height);
    }
    quad->tint =
        faded(tint.r, tint.a) << 24 | faded(tint.g, tint.a) << 16 | faded(tint.b, tint.a) << 8;
    quad->turned = turned;
    quad->filtered = parms->filtering;
    if (quad->x.first >= quad->x.end || quad->y.first >= quad->y.end || !quad->tint)
        return false;
    assertf(
        !turned || fabsf(size[0] * scale_x) + fabsf(size[1] * scale_y) < MAX_TURNED_SIDE,
        "glow64: a rotated sprite's width and height add up to %d pixels or more: scale it down",
        MAX_TURNED_SIDE);
    return true;
}

/** What the combiner and the blender make of a white texel. */
static inline uint32_t brightest(uint8_t tint) { return (255 * (tint + 1) + 128) >> 8 >> 3; }

glow64_level_t glow64_quad_peak(const glow64_quad_t *quad) {
    uint32_t tint = quad->tint;
    // Rounding may give a pixel on the edge between two triangles to both, so they count twice.
    return glow64_level(brightest(tint >> 24), brightest(tint >> 16), brightest(tint >> 8))
           << quad->turned;
}

void glow64_quad_mode(bool quarter) {
    rdpq_set_mode_standard();
    // Dither acts on 32-bit targets too, and would add up to 7 of a white's 31.
    rdpq_mode_dithering(DITHER_NONE_NONE);
    rdpq_mode_blender(RDPQ_BLENDER((IN_RGB, FOG_ALPHA, MEMORY_RGB, ONE)));
    // Without it, the RDP may read a pixel before the sprite before has written it.
    rdpq_change_other_modes_raw(SOM_ATOMIC_PRIM, SOM_ATOMIC_PRIM);
    rdpq_set_fog_color(RGBA32(0, 0, 0, quarter ? 8 : 32));
    rdpq_set_env_color(RGBA32(255, 255, 255, 255));
}

/** The texture coordinate at the middle of `pixel`, where texel `first` begins at `origin`. */
static inline float texel_at(int pixel, float origin, float step, int first, bool filtered) {
    float texel = first + (pixel + 0.5f - origin) * step - (filtered ? 0.5f : 0);
    // libdragon's macro takes no negative coordinate; the RDP's own are modulo 2048.
    return texel < 0 ? texel + 2048 : texel;
}

static void draw_upright(const glow64_quad_t *quad, const glow64_texture_t *texture, int top,
                         int bottom) {
    const glow64_axis_t *x = &quad->x, *y = &quad->y;
    int first = y->first, end = y->end;
    if (bottom - top < texture->height) {
        int a = boundary(y->origin + top * y->down, end),
            b = boundary(y->origin + bottom * y->down, end);
        first = GLOW64_MAX(GLOW64_MIN(a, b), first), end = GLOW64_MAX(a, b);
        if (first >= end)
            return;
    }
    float step_x = 1 / x->across, step_y = 1 / y->down;
    rdpq_texture_rectangle_raw(TILE0, x->first, first, x->end, end,
                               texel_at(x->first, x->origin, step_x, texture->left, quad->filtered),
                               texel_at(first, y->origin, step_y, texture->top, quad->filtered),
                               clamped(step_x, -31, 31), clamped(step_y, -31, 31));
}

static void draw_turned(const glow64_quad_t *quad, const glow64_texture_t *texture, float left,
                        float right, int top, int bottom, unsigned skip) {
    // The RDP samples a pixel at its top left, and the filter has texels at theirs.
    float vertices[4][5], half_texel = quad->filtered ? 0.5f : 0;
    for (int index = 0; index < 4; index++) {
        float s = index & 1 ? right : left, t = index & 2 ? bottom : top;
        float *vertex = vertices[index];
        vertex[0] = quad->x.origin + s * quad->x.across + t * quad->x.down - 0.5f;
        vertex[1] = quad->y.origin + s * quad->y.across + t * quad->y.down - 0.5f;
        vertex[2] = texture->left + (right < 1 ? right : s) - half_texel;
        vertex[3] = texture->top + t - half_texel;
        vertex[4] = 1;
    }
    if (!(skip & GLOW64_FIRST_TRIANGLE))
        rdpq_triangle(&TRIFMT_TEX, vertices[0], vertices[1], vertices[2]);
    if (!(skip & GLOW64_SECOND_TRIANGLE))
        rdpq_triangle(&TRIFMT_TEX, vertices[1], vertices[2], vertices[3]);
}

void glow64_quad_draw(const glow64_quad_t *quad, const glow64_texture_t *texture,
                      const glow64_quad_t *previous, const surface_t *layer, unsigned skip) {
    bool same_texture = previous && quad->texture == previous->texture;
    if (!same_texture)
        glow64_texture_mode(texture);
    if (!previous || quad->filtered != previous->filtered)
        rdpq_mode_filter(quad->filtered ? FILTER_BILINEAR : FILTER_POINT);
    if (!previous || quad->tint != previous->tint)
        rdpq_set_prim_color(color_from_packed32(~quad->tint));
    // However a triangle's edges are rounded, it stays inside what the guard counted.
    if (quad->turned)
        rdpq_set_scissor(quad->x.first, quad->y.first, quad->x.end, quad->y.end);
    else if (previous && previous->turned)
        rdpq_set_scissor(0, 0, layer->width, layer->height);

    for (int top = 0; top < texture->height; top += texture->strip) {
        int bottom = GLOW64_MIN(top + texture->strip, texture->height);
        if (!same_texture || texture->strip < texture->height)
            glow64_texture_load(texture, top, bottom);
        // The first half texel is drawn at one coordinate, out of the neighbour's reach.
        float left = bleeds(texture, quad->filtered) ? 0.5f : 0;
        if (left > 0)
            draw_turned(quad, texture, 0, left, top, bottom, skip);
        if (quad->turned)
            draw_turned(quad, texture, left, texture->width, top, bottom, skip);
        else
            draw_upright(quad, texture, top, bottom);
    }
}
