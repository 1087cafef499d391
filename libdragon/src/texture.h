// The texels that a sprite shows, and loading them into TMEM in strips.
#ifndef GLOW64_TEXTURE_H
#define GLOW64_TEXTURE_H

#include "kernels.h"

typedef struct {
    surface_t surface;
    uint16_t *palette;
    int left, top, width, height;
    /** The rows drawn from one load of TMEM. */
    int strip;
} glow64_texture_t;

/** The part of `surface` that `parms` names. It asserts if that cannot be drawn. */
glow64_texture_t glow64_texture_cut(const surface_t *surface, uint16_t *palette,
                                    const rdpq_blitparms_t *parms);

/** Whether glow64_texture_cut would give `texture` again. */
static inline bool glow64_texture_is(const glow64_texture_t *texture, const surface_t *surface,
                                     const rdpq_blitparms_t *parms) {
    const surface_t *own = &texture->surface;
    return surface && surface->buffer == own->buffer && surface->flags == own->flags &&
           surface->stride == own->stride && surface->width == own->width &&
           surface->height == own->height && parms->s0 == texture->left &&
           parms->t0 == texture->top &&
           (parms->width ? parms->width : own->width - parms->s0) == texture->width &&
           (parms->height ? parms->height : own->height - parms->t0) == texture->height;
}

/** Sets the combiner and the palette. The primitive colour must be the tint's complement. */
void glow64_texture_mode(const glow64_texture_t *texture);

/** Loads the strip whose rows are `top` to `bottom` into TILE0. */
void glow64_texture_load(const glow64_texture_t *texture, int top, int bottom);

#endif
