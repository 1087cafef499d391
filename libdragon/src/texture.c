#include "texture.h"

/** The RDP's texture coordinates end here. */
#define MAX_SIDE 1023

/** A strip is loaded with a row more on each side, for the filter. */
static int rows_in_strip(const glow64_texture_t *texture) {
    tex_format_t format = surface_get_format(&texture->surface);
    int left = texture->left, right = left + texture->width;
    int bytes = TEX_FORMAT_BITDEPTH(format) == 4 ? (right + 1) / 2 - left / 2
                                                 : TEX_FORMAT_PIX2BYTES(format, right - left);
    // RGBA32 is split over both halves of TMEM, and a palette takes the upper one.
    int padding = format == FMT_RGBA32 ? 15 : 7;
    int rows = (texture->palette ? 2048 : 4096) / ((bytes + padding) & ~padding);
    return texture->height <= rows ? texture->height : rows - 2;
}

glow64_texture_t glow64_texture_cut(const surface_t *surface, uint16_t *palette,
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
                width <= GLOW64_MIN(surface->width, MAX_SIDE) - left &&
                height <= GLOW64_MIN(surface->height, MAX_SIDE) - top,
            "glow64: %dx%d texels at (%d,%d) leave the %dx%d texture, or its first %d: "
            "correct s0, t0, width and height",
            width, height, left, top, surface->width, surface->height, MAX_SIDE);
    glow64_texture_t texture = {*surface, indexed ? palette : NULL, left, top, width, height};
    texture.strip = rows_in_strip(&texture);
    assertf(texture.strip > 0,
            "glow64: three %s rows of %d texels do not fit TMEM: draw it in narrower parts",
            tex_format_name(format), width);
    return texture;
}

// The combiner's plain product is 255/256 at best and loses a level now and then. So it works out
// `texel - texel * complement`, for the tint and then for the texture's alpha.
void glow64_texture_mode(const glow64_texture_t *texture) {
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

void glow64_texture_load(const glow64_texture_t *texture, int top, int bottom) {
    rdpq_tex_upload_sub(TILE0, &texture->surface, NULL, texture->left,
                        texture->top + GLOW64_MAX(top - 1, 0), texture->left + texture->width,
                        texture->top + GLOW64_MIN(bottom + 1, texture->height));
}
