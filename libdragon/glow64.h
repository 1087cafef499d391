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
    GLOW64_AVERAGE,     ///< (B + F)/2; only after glow64_layer_average()
} glow64_blend_t;

/** White in a channel of a layer: Rust's 1.0 in a bloom's threshold and in a bound. */
#define GLOW64_WHITE 31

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
 * Starts rdpq and registers the three kernels' overlays. Optional, as each is registered at its
 * first use; but that waits for the RSP, and cannot happen while a block is being recorded. It
 * links all three into the ROM.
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

/** A layer for scenes of this size, up to 1023 each way. */
glow64_layer_t *glow64_layer_new(int width, int height, glow64_resolution_t resolution);

/** Waits for the RSP and frees the layer. */
void glow64_layer_free(glow64_layer_t *layer);

/**
 * Adds a sprite to the layer, placed as rdpq_sprite_blit() would place it on the scene.
 *
 * Its pixels are read from the merge on, and must stay as they are until the RDP has drawn them.
 * One whose position, scale or angle is NaN or infinite is skipped.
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

/** One of many copies of a sprite. The last three fields may be left out. */
typedef struct {
    float x, y;   ///< In the scene's pixels
    color_t tint; ///< Its alpha fades it
    float scale;  ///< 0 stands for 1
    float theta;  ///< In radians, anticlockwise
    float depth;  ///< From 0 (near) to 1 (far)
} glow64_particle_t;

/**
 * As glow64_draw_sprite() for each of `particles`, and quicker. They are read at once.
 *
 * @param parms  NULL, or the part, the centre, the flips and `filtering`, which all share. Each
 *               particle has its own scale, angle and depth.
 */
void glow64_draw_particles(glow64_layer_t *layer, sprite_t *sprite,
                           const glow64_particle_t *particles, int count,
                           const rdpq_blitparms_t *parms);

/**
 * Stretches a sprite from its left edge at one point to its right edge at another: a laser, a
 * tracer, a streak. Of `parms` it takes the part, the flips and `filtering`.
 */
void glow64_draw_beam(glow64_layer_t *layer, sprite_t *sprite, float from_x, float from_y,
                      float to_x, float to_y, float thickness, color_t tint,
                      const rdpq_blitparms_t *parms);

/** A corner of a strip's triangles. */
typedef struct {
    float x, y;    ///< In the scene's pixels
    color_t color; ///< Its alpha fades it
    float u, v;    ///< From 0 to 1 over the texture; beyond those, its edge continues
    float depth;   ///< From 0 (near) to 1 (far)
} glow64_vertex_t;

/**
 * Adds shaded triangles: each vertex from the third on makes one with the two before it.
 *
 * @param sprite  NULL, or a texture that fits TMEM, which the colours multiply.
 * @param parms   NULL, or the part of the texture and `filtering`.
 */
void glow64_draw_strip(glow64_layer_t *layer, sprite_t *sprite, const glow64_vertex_t *vertices,
                       int count, const rdpq_blitparms_t *parms);

/**
 * From now on, hides what is not nearer than the scene's Z buffer; NULL turns that off. The buffer
 * is read at each merge and glow64_layer_begin(), and never written.
 */
void glow64_layer_depth_test(glow64_layer_t *layer, const surface_t *depths);

/** Sets the depth of the sprites and beams that follow, from 0 (near, at first) to 1 (far). */
void glow64_layer_set_depth(glow64_layer_t *layer, float depth);

/**
 * Has the empty layer take shapes for a merge with #GLOW64_AVERAGE: glass, ghosts. They then go
 * straight to the scene, in order and at full resolution.
 */
void glow64_layer_average(glow64_layer_t *layer);

/** Pixels of the scene. `right` and `bottom` are exclusive. */
typedef struct {
    int left, top, right, bottom;
} glow64_area_t;

/**
 * Attaches the layer and its Z buffer for your own drawing, and calls glow64_layer_mode().
 *
 * Call it in a standard render mode, as after t3d_frame_start(); your combiner, filter and
 * perspective stay. On a half layer, draw at half the scene's coordinates.
 *
 * @param area   All that you draw into, or NULL for the whole scene. Only that is merged. It
 *               becomes the scissor, so keep any other that you set inside it.
 * @param bound  The most that you add to any channel of a pixel: #GLOW64_WHITE for each overlap at
 *               full brightness. The layer is clamped first if that could wrap. Up to 192, or 255
 *               for the first since a merge.
 * @return The layer's RGBA32 pixels.
 */
const surface_t *glow64_layer_begin(glow64_layer_t *layer, const glow64_area_t *area, int bound);

/**
 * Sets what adding into a layer needs: the blender and its fog colour, atomic primitives and the
 * depth test; and no dither, anti-aliasing, fog or depth writes. Call it again after anything that
 * replaces those, such as a tiny3d material.
 */
void glow64_layer_mode(const glow64_layer_t *layer);

/** Restores the render mode and the surfaces from before glow64_layer_begin(). */
void glow64_layer_end(glow64_layer_t *layer);

/**
 * Draws the layer's sprites, blends the tiles that they touch into `scene`, and empties the layer.
 *
 * The render mode and the attached surfaces stay. The scissor is reset, and TMEM and the
 * primitive, environment, fog and fill colours are overwritten. With a depth test, so is the depth
 * of rdpq_mode_zoverride().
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

/** The lowest ceiling, from 63 to 224, that keeps the highlights of a bloom. `parms` may be NULL.
 */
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

#include "glow64_sparks.h"

#endif
