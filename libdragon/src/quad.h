// One textured quad: where it lands, what it adds at most, and drawing it with rdpq.
//
// rdpq_tex_blit is not used. The guard must know every pixel that a sprite touches, and the blit's
// placement differs between libdragon's branches; it also loads the texture again for each sprite.
#ifndef GLOW64_QUAD_H
#define GLOW64_QUAD_H

#include "guard.h"
#include "kernels.h"

/** The texels that a quad shows. It has no padding, so memcmp compares it. */
typedef struct {
    surface_t surface;
    uint16_t *palette;
    uint16_t left, top, width, height;
} glow64_texture_t;

typedef struct {
    glow64_texture_t texture;
    /** The texture's top left corner on the layer, and a texel's two edges. */
    float origin[2], across[2], down[2];
    glow64_rect_t bounds;
    /** With its alpha worked in. */
    color_t tint;
    bool turned, filtered;
} glow64_quad_t;

/** Places `texture` on `layer`, or returns false if nothing of it would show. */
bool glow64_quad_place(glow64_quad_t *quad, const surface_t *texture, uint16_t *palette, float x,
                       float y, color_t tint, const rdpq_blitparms_t *parms, const surface_t *layer,
                       glow64_resolution_t resolution);

/** The most that the quad adds to a pixel when the blender drops `shift` bits. */
glow64_level_t glow64_quad_peak(const glow64_quad_t *quad, int shift);

/** Sets the render mode in which each quad adds its colour less `shift` bits. */
void glow64_quad_mode(int shift);

/** Draws into the attached `layer`. `previous` is the quad last drawn in this mode, or NULL. */
void glow64_quad_draw(const glow64_quad_t *quad, const glow64_quad_t *previous,
                      const surface_t *layer);

#endif
