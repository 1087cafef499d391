// One textured quad: where it lands, what it adds at most, and drawing it with rdpq.
//
// rdpq_tex_blit is not used. The guard must know every pixel that a sprite touches, and the blit's
// placement differs between libdragon's branches; it also loads the texture again for each sprite.
#ifndef GLOW64_QUAD_H
#define GLOW64_QUAD_H

#include "guard.h"
#include "texture.h"

/** Along x or y: the texture's top left corner, a texel's two edges, and the pixels touched. */
typedef struct {
    float origin, across, down;
    uint16_t first, end;
} glow64_axis_t;

/** Kept small, as its cache misses are a large part of a sprite's cost. */
typedef struct {
    glow64_axis_t x, y;
    /** Packed RGB, with the alpha worked in. */
    uint32_t tint;
    /** Which of its layer's textures. */
    uint32_t texture : 30;
    uint32_t turned : 1, filtered : 1;
} glow64_quad_t;

/** Places `texture` on `layer`, or returns false if nothing of it would show. */
bool glow64_quad_place(glow64_quad_t *quad, const glow64_texture_t *texture, float x, float y,
                       color_t tint, const rdpq_blitparms_t *parms, const surface_t *layer,
                       glow64_resolution_t resolution);

/** The most that the quad adds to a pixel, at an eighth of its brightness. */
glow64_level_t glow64_quad_peak(const glow64_quad_t *quad);

/** Sets the render mode in which each quad adds an eighth of its colour, or a quarter of that. */
void glow64_quad_mode(bool quarter);

/** The two triangles of a turned quad. */
enum { GLOW64_FIRST_TRIANGLE = 1, GLOW64_SECOND_TRIANGLE = 2 };

/**
 * Draws into the attached `layer`, but for the triangles in `skip`. `previous` is the quad last
 * drawn in this mode, or NULL.
 */
void glow64_quad_draw(const glow64_quad_t *quad, const glow64_texture_t *texture,
                      const glow64_quad_t *previous, const surface_t *layer, unsigned skip);

#endif
