/**
 * @file glow64.h
 * @brief Additive blending that saturates instead of wrapping, for libdragon games.
 *
 * The RDP adds sprites at an eighth of their brightness into an RGBA32 *layer*, where 31 is white,
 * and the RSP saturates that into a 16-bit frame.
 *
 * Every call only queues work, in order with the rdpq and rspq calls around it. Show the frame with
 * rdpq_detach_show(), or call rspq_wait() before the CPU reads a result. Bad arguments assert.
 */
#ifndef GLOW64_H
#define GLOW64_H

#include <libdragon.h>

#ifdef __cplusplus
extern "C" {
#endif

/** How a layer F joins a scene B, channel by channel. */
typedef enum {
    GLOW64_ADD,         ///< B + F, which stops at white
    GLOW64_SUBTRACT,    ///< B - F, which stops at black
    GLOW64_ADD_QUARTER, ///< B + F/4, which stops at white
} glow64_blend_t;

/** The look of a bloom. Start from #GLOW64_BLOOM_DEFAULT. */
typedef struct {
    float exposure;    ///< Scales the layer first; 0 to 16
    float strength;    ///< Scales the halo; 0 to 16
    uint8_t threshold; ///< What is brighter after exposure glows; 31 is white
    bool replace;      ///< The layer holds the whole picture: ignore what the scene has
} glow64_bloomparms_t;

/** A clear halo around bright sprites, added to the scene. */
extern const glow64_bloomparms_t GLOW64_BLOOM_DEFAULT;

/**
 * Starts rdpq and registers the three overlays. Optional, as each is registered at its first use;
 * but that waits for the RSP, and cannot happen while a block is being recorded.
 */
void glow64_init(void);

/** Waits for the RSP and gives the overlays' slots back. Call it before rspq_close(). */
void glow64_close(void);

/**
 * @name Guarded drawing
 * Sprites that never wrap, however many overlap.
 * @{
 */

/** A layer, and the sprites that wait to be drawn into it. */
typedef struct glow64_layer_s glow64_layer_t;

/** A layer's size beside its scene's. */
typedef enum {
    GLOW64_FULL, ///< The same; the scene's width is a multiple of 4
    GLOW64_HALF, ///< Half each way, upsampled smoothly; the scene's width is a multiple of 8
} glow64_resolution_t;

/** A layer for scenes of this size, up to 1020x1020. */
glow64_layer_t *glow64_layer_new(int width, int height, glow64_resolution_t resolution);

/** Waits for the RSP and frees the layer. */
void glow64_layer_free(glow64_layer_t *layer);

/**
 * Adds a sprite to the layer, placed as rdpq_sprite_blit() would place it on the scene.
 *
 * Its pixels are read after the layer is merged, and must last until the RDP has drawn them.
 *
 * @param tint   Multiplies the texture; its alpha fades the sprite. White changes nothing.
 * @param parms  NULL, or libdragon's own options. `filtering` turns bilinear filtering on; `tile`
 *               is ignored; `nx` and `ny` must be 0.
 */
void glow64_draw_sprite(glow64_layer_t *layer, sprite_t *sprite, float x, float y, color_t tint,
                        const rdpq_blitparms_t *parms);

/** As glow64_draw_sprite(), for a texture that needs no palette. */
void glow64_draw_surface(glow64_layer_t *layer, const surface_t *texture, float x, float y,
                         color_t tint, const rdpq_blitparms_t *parms);

/**
 * Draws the layer's sprites, blends the tiles that they touch into `scene`, and empties the layer.
 *
 * The render mode and the attached surfaces stay. The scissor is reset, and TMEM and the
 * primitive, environment, fog and fill colours are overwritten.
 */
void glow64_layer_merge(glow64_layer_t *layer, const surface_t *scene, glow64_blend_t blend);

/** As glow64_layer_merge(), adding with exposure and bloom. `parms` may be NULL. */
void glow64_layer_bloom(glow64_layer_t *layer, const surface_t *scene,
                        const glow64_bloomparms_t *parms);

/** glow64_halo_brightness() of the layer's latest finished bloom. */
float glow64_layer_brightness(const glow64_layer_t *layer);

/**
 * @}
 * @name Kernels
 * For an RGBA32 layer that you draw yourself, with fog alpha 32 and the blender
 * `(IN_RGB, FOG_ALPHA, MEMORY_RGB, ONE)`. Nothing guards it: the ninth white layer wraps.
 *
 * `scene` is RGBA16 and, unless stated, of the layer's size. Sub-surfaces work if their left edge,
 * width and stride are multiples of 4 pixels.
 * @{
 */

/** Saturates `layer` at white and writes it over `scene`. */
void glow64_convert(const surface_t *layer, const surface_t *scene);

/** Blends `layer` into `scene`. */
void glow64_merge(const surface_t *layer, const surface_t *scene, glow64_blend_t blend);

/**
 * Blends a layer of half the scene's size, rounded up, into `scene`, whose width is a multiple
 * of 8. `scratch` is RGBA16 and of the layer's size.
 */
void glow64_merge_half(const surface_t *layer, const surface_t *scratch, const surface_t *scene,
                       glow64_blend_t blend);

/**
 * Lowers each channel of `layer` to 63 at most, which makes room for 6 whites. That never shows in
 * a conversion, a merge, or a bloom with an exposure of 1 or more.
 */
void glow64_clamp(const surface_t *layer);

/** As glow64_clamp(), to a higher ceiling. It never shows in glow64_bloom_under() that ceiling. */
void glow64_clamp_to(const surface_t *layer, uint8_t ceiling);

/** The lowest ceiling, from 63 to 224, that keeps the highlights of a bloom. `parms` may be NULL. */
uint8_t glow64_ceiling(const glow64_bloomparms_t *parms);

/** Working memory for glow64_bloom(), a sixth of the layer's. */
typedef struct glow64_halo_s glow64_halo_t;

/** A halo for layers of this size, up to 720 wide. */
glow64_halo_t *glow64_halo_new(int width, int height);

/** Waits for the RSP and frees the halo. */
void glow64_halo_free(glow64_halo_t *halo);

/** Adds `layer` to `scene` with exposure and bloom. `parms` may be NULL. */
void glow64_bloom(const surface_t *layer, glow64_halo_t *halo, const surface_t *scene,
                  const glow64_bloomparms_t *parms);

/** As glow64_bloom(), but all sums from `ceiling` up look alike. */
void glow64_bloom_under(const surface_t *layer, glow64_halo_t *halo, const surface_t *scene,
                        const glow64_bloomparms_t *parms, uint8_t ceiling);

/** The layer's mean before exposure in the latest finished bloom; 1 is white. It does not wait. */
float glow64_halo_brightness(const glow64_halo_t *halo);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
