#include "quad.h"

#include <math.h>
#include <string.h>

/** The RDP's texture coordinates end here, and the RSP's triangles are safe up to here. */
#define REACH 1024

static float clamped(float value, float least, float most) {
    return GLOW64_MAX(GLOW64_MIN(value, most), least);
}

/** The pixel boundary nearest to `edge`, from 0 to `limit`. */
static int boundary(float edge, int limit) { return clamped(edge, 0, limit) + 0.5f; }

static float corner(const glow64_quad_t *quad, int axis, int s, int t) {
    return quad->origin[axis] + s * quad->across[axis] + t * quad->down[axis];
}

/** How many of the texture's rows TMEM holds. */
static int rows_in_tmem(const glow64_texture_t *texture) {
    tex_format_t format = surface_get_format(&texture->surface);
    int left = texture->left, right = left + texture->width;
    int bytes = TEX_FORMAT_BITDEPTH(format) == 4 ? (right + 1) / 2 - left / 2
                                                 : TEX_FORMAT_PIX2BYTES(format, right - left);
    // RGBA32 is split over both halves of TMEM, and a palette takes the upper one.
    int step = format == FMT_RGBA32 ? 16 : 8;
    return (texture->palette ? 2048 : 4096) / ((bytes + step - 1) / step * step);
}

/** A strip is loaded with a row more on each side, for the filter. */
static int rows_in_strip(const glow64_texture_t *texture) {
    int rows = rows_in_tmem(texture);
    return texture->height <= rows ? texture->height : rows - 2;
}

static glow64_texture_t cut(const surface_t *surface, uint16_t *palette,
                            const rdpq_blitparms_t *parms) {
    assertf(surface && surface->buffer, "glow64: the texture has no pixels: load or allocate it");
    tex_format_t format = surface_get_format(surface);
    assertf(format != FMT_YUV16 && format != FMT_NONE,
            "glow64: cannot draw %s: use an RGBA, I, IA or CI format", tex_format_name(format));
    bool indexed = format == FMT_CI4 || format == FMT_CI8;
    assertf(palette || !indexed, "glow64: %s needs a palette: draw a sprite that has one",
            tex_format_name(format));
    int left = parms->s0, top = parms->t0;
    int width = parms->width ? parms->width : surface->width - left;
    int height = parms->height ? parms->height : surface->height - top;
    assertf(left >= 0 && top >= 0 && width > 0 && height > 0 &&
                width <= GLOW64_MIN(surface->width, REACH - 1) - left &&
                height <= GLOW64_MIN(surface->height, REACH - 1) - top,
            "glow64: %dx%d texels at (%d,%d) leave the %dx%d texture, or its first %d: "
            "correct s0, t0, width and height",
            width, height, left, top, surface->width, surface->height, REACH - 1);
    glow64_texture_t texture = {*surface, indexed ? palette : NULL, left, top, width, height};
    assertf(rows_in_strip(&texture) > 0,
            "glow64: three %s rows of %d texels do not fit TMEM: draw it in narrower parts",
            tex_format_name(format), width);
    return texture;
}

static uint8_t faded(uint8_t channel, uint8_t alpha) { return channel * (alpha + 1) >> 8; }

bool glow64_quad_place(glow64_quad_t *quad, const surface_t *texture, uint16_t *palette, float x,
                       float y, color_t tint, const rdpq_blitparms_t *parms, const surface_t *layer,
                       glow64_resolution_t resolution) {
    assertf(!parms->nx && !parms->ny, "glow64: nx and ny are not supported: draw each repeat");
    *quad = (glow64_quad_t){
        .texture = cut(texture, palette, parms),
        .tint = {faded(tint.r, tint.a), faded(tint.g, tint.a), faded(tint.b, tint.a), 0},
        .turned = parms->theta != 0,
        .filtered = parms->filtering,
    };
    int width = quad->texture.width, height = quad->texture.height;
    // A half layer's pixel i lies on the scene's pixel 2i, a quarter to the left of its middle.
    float zoom = resolution == GLOW64_HALF ? 0.5f : 1, shift = (1 - zoom) / 2;
    float scale_x = zoom * (parms->scale_x != 0 ? parms->scale_x : 1);
    float scale_y = zoom * (parms->scale_y != 0 ? parms->scale_y : 1);
    float sine = 0, cosine = 1;
    if (quad->turned)
        fm_sincosf(parms->theta, &sine, &cosine);

    int least[2], most[2];
    bool in_reach = true;
    for (int axis = 0; axis < 2; axis++) {
        float across = scale_x * (axis ? -sine : cosine), down = scale_y * (axis ? cosine : sine);
        float origin = (axis ? y : x) * zoom + shift;
        origin += ((parms->flip_x ? width : 0) - parms->cx) * across;
        origin += ((parms->flip_y ? height : 0) - parms->cy) * down;
        quad->origin[axis] = origin;
        quad->across[axis] = across = parms->flip_x ? -across : across;
        quad->down[axis] = down = parms->flip_y ? -down : down;

        // A triangle's edges are rounded, so it may reach a pixel further.
        float low = origin + GLOW64_MIN(width * across, 0) + GLOW64_MIN(height * down, 0);
        float high = origin + GLOW64_MAX(width * across, 0) + GLOW64_MAX(height * down, 0);
        int limit = axis ? layer->height : layer->width;
        least[axis] = boundary(low - quad->turned, limit);
        most[axis] = boundary(high + quad->turned, limit);
        in_reach &= high - low < REACH;
    }
    quad->bounds = (glow64_rect_t){least[0], least[1], most[0], most[1]};
    if (least[0] >= most[0] || least[1] >= most[1] || !color_to_packed32(quad->tint))
        return false;
    assertf(in_reach || !quad->turned,
            "glow64: a rotated sprite spans %d pixels or more: scale it down", REACH);
    return true;
}

glow64_level_t glow64_quad_peak(const glow64_quad_t *quad, int shift) {
    // What the combiner makes of a white texel. Rounding may give a pixel on the edge between two
    // triangles to both, so they count twice.
    uint8_t peak[3] = {quad->tint.r, quad->tint.g, quad->tint.b};
    for (int channel = 0; channel < 3; channel++)
        peak[channel] = (255 * (peak[channel] + 1) + 128) >> 8 >> shift << quad->turned;
    return glow64_level(peak[0], peak[1], peak[2]);
}

void glow64_quad_mode(int shift) {
    rdpq_set_mode_standard();
    // Dither acts on 32-bit targets too, and would add up to 7 of a white's 31.
    rdpq_mode_dithering(DITHER_NONE_NONE);
    rdpq_mode_blender(RDPQ_BLENDER((IN_RGB, FOG_ALPHA, MEMORY_RGB, ONE)));
    rdpq_set_fog_color(RGBA32(0, 0, 0, 256 >> shift));
    rdpq_set_env_color(RGBA32(255, 255, 255, 255));
}

/**
 * The combiner's plain product is 255/256 at best and loses a level now and then. So it works out
 * `texel - texel * complement`, for the tint and then for the texture's alpha.
 */
static void set_texture_mode(const glow64_texture_t *texture) {
    tex_format_t format = surface_get_format(&texture->surface);
    if (format == FMT_I4 || format == FMT_I8)
        rdpq_mode_combiner(RDPQ_COMBINER1((0, TEX0, PRIM, TEX0), (0, 0, 0, 1)));
    else
        rdpq_mode_combiner(RDPQ_COMBINER2((0, TEX0, PRIM, TEX0), (ENV, TEX0, ENV, 0),
                                          (0, COMBINED, COMBINED_ALPHA, COMBINED), (0, 0, 0, 1)));
    rdpq_mode_tlut(texture->palette ? TLUT_RGBA16 : TLUT_NONE);
    if (texture->palette)
        rdpq_tex_upload_tlut(texture->palette, 0, format == FMT_CI4 ? 16 : 256);
}

/** One axis of a textured rectangle. */
typedef struct {
    int first, end;
    float texel, step;
} span_t;

/** The pixels whose middles lie between texel edges `from` and `to`. */
static span_t span(const glow64_quad_t *quad, int axis, int from, int to) {
    float origin = quad->origin[axis], size = axis ? quad->down[1] : quad->across[0];
    int limit = axis ? quad->bounds.bottom : quad->bounds.right;
    int a = boundary(origin + from * size, limit), b = boundary(origin + to * size, limit);
    span_t span = {GLOW64_MIN(a, b), GLOW64_MAX(a, b)};
    if (a != b) {
        float step = 1 / size;
        span.texel = (span.first + 0.5f - origin) * step - (quad->filtered ? 0.5f : 0);
        span.texel += axis ? quad->texture.top : quad->texture.left;
        // The macro takes no negative coordinate; the RDP's own are modulo 2048.
        span.texel += span.texel < 0 ? 2048 : 0;
        span.step = clamped(step, -31, 31);
    }
    return span;
}

static void draw_turned(const glow64_quad_t *quad, int top, int bottom) {
    // The RDP samples a pixel at its top left, and the filter has texels at theirs.
    float vertices[4][5], half_texel = quad->filtered ? 0.5f : 0;
    for (int index = 0; index < 4; index++) {
        int s = index & 1 ? quad->texture.width : 0, t = index & 2 ? bottom : top;
        float *vertex = vertices[index];
        vertex[0] = corner(quad, 0, s, t) - 0.5f;
        vertex[1] = corner(quad, 1, s, t) - 0.5f;
        vertex[2] = quad->texture.left + s - half_texel;
        vertex[3] = quad->texture.top + t - half_texel;
        vertex[4] = 1;
    }
    rdpq_triangle(&TRIFMT_TEX, vertices[0], vertices[1], vertices[2]);
    rdpq_triangle(&TRIFMT_TEX, vertices[1], vertices[2], vertices[3]);
}

void glow64_quad_draw(const glow64_quad_t *quad, const glow64_quad_t *previous,
                      const surface_t *layer) {
    const glow64_texture_t *texture = &quad->texture;
    bool same_texture = previous && !memcmp(texture, &previous->texture, sizeof *texture);
    if (!same_texture)
        set_texture_mode(texture);
    if (!previous || quad->filtered != previous->filtered)
        rdpq_mode_filter(quad->filtered ? FILTER_BILINEAR : FILTER_POINT);
    rdpq_set_prim_color(color_from_packed32(~color_to_packed32(quad->tint)));
    // However a triangle's edges are rounded, it stays inside what the guard counted.
    glow64_rect_t scissor = quad->turned ? quad->bounds : glow64_whole(layer);
    if (quad->turned || (previous && previous->turned))
        rdpq_set_scissor(scissor.left, scissor.top, scissor.right, scissor.bottom);

    int height = texture->height, rows = rows_in_strip(texture);
    span_t x = quad->turned ? (span_t){0} : span(quad, 0, 0, texture->width);
    for (int top = 0; top < height; top += rows) {
        int bottom = GLOW64_MIN(top + rows, height);
        if (!same_texture || rows < height)
            rdpq_tex_upload_sub(TILE0, &texture->surface, NULL, texture->left,
                                texture->top + GLOW64_MAX(top - 1, 0),
                                texture->left + texture->width,
                                texture->top + GLOW64_MIN(bottom + 1, height));
        if (quad->turned) {
            draw_turned(quad, top, bottom);
            continue;
        }
        span_t y = span(quad, 1, top, bottom);
        if (x.first < x.end && y.first < y.end)
            rdpq_texture_rectangle_raw(TILE0, x.first, y.first, x.end, y.end, x.texel, y.texel,
                                       x.step, y.step);
    }
}
