/**
 * @file glow64_sparks.h
 * @brief Thousands of small lights, which the RSP adds without the RDP. glow64.h includes this.
 *
 * Sparks are noted one by one or as arrays, and drawn when they are merged into a scene. Their sums
 * have eight bits and saturate, and there is no limit to their number but memory.
 */
#include "glow64.h"

#ifndef GLOW64_SPARKS_H
#define GLOW64_SPARKS_H

#ifdef __cplusplus
extern "C" {
#endif

/** What a spark looks like. */
enum {
    GLOW64_SPARK_SOFT,  ///< A flare that fades towards its edge
    GLOW64_SPARK_HARD,  ///< A disc or an oval of even brightness
    GLOW64_SPARK_FRAME, ///< Plus an index: a frame of the sheet, at its own size, on whole pixels
};

/** A spark as the RSP reads it. Any bits are safe, and one of all zeros is not drawn. */
typedef struct __attribute__((aligned(8))) {
    int16_t x, y;           ///< Its centre, in sixteenths of a pixel or of the world's unit
    int16_t z;              ///< The same in the world; on the screen, see glow64_spark_depth()
    uint16_t width, height; ///< In sixteenths too. On the screen a flare stops at 64 pixels
    uint8_t r, g, b, a;     ///< Its tint and opacity
    uint16_t shape;         ///< #GLOW64_SPARK_SOFT and so on
} glow64_spark_t;

/**
 * A soft flare at a point of the world. It is not drawn if a number is NaN or infinite, or if it is
 * more than 2,047 from the origin. The tint's alpha fades it. Set its `shape` for another look.
 */
glow64_spark_t glow64_spark_world(float x, float y, float z, float width, float height,
                                  color_t tint);

/** The same on the screen, nearer than anything in a depth buffer. */
static inline glow64_spark_t glow64_spark(float x, float y, float width, float height,
                                          color_t tint) {
    return glow64_spark_world(x, y, 0, width, height, tint);
}

/** The `z` of a spark on the screen at a depth from 0 (near) to 1 (far). */
int16_t glow64_spark_depth(float depth);

/** The frames of textured sparks, in a copy that is laid out for the RSP. */
typedef struct glow64_sheet_s glow64_sheet_t;

/** Cuts `sprite` into frames of up to 32x32, counted along each row and then down. */
glow64_sheet_t *glow64_sheet_new(sprite_t *sprite, int width, int height);

/** `sprite`, of up to 32x32, turned anticlockwise in `frames` even steps: streaks and bullets. */
glow64_sheet_t *glow64_sheet_turned(sprite_t *sprite, int frames);

/** The `shape` for the frame of a turned sheet that is nearest to an anticlockwise angle. */
uint16_t glow64_sheet_shape_at(const glow64_sheet_t *sheet, float radians);

/** Waits for the RSP and frees the sheet. */
void glow64_sheet_free(glow64_sheet_t *sheet);

/** The sparks that wait to be drawn, and the RSP's working memory. */
typedef struct glow64_sparks_s glow64_sparks_t;

/** For scenes of this size, up to 1023 each way. It registers the two overlays. */
glow64_sparks_t *glow64_sparks_new(int width, int height);

/** Waits for the RSP and frees them. */
void glow64_sparks_free(glow64_sparks_t *sparks);

/**
 * Has the sparks drawn from now until the merge lie in the world, or with NULL on the screen.
 *
 * @param matrix  Sixteen floats by columns that take the world to OpenGL's clip space, whose
 *                depths from -1 to 1 fill the Z buffer's range. They are copied.
 */
void glow64_sparks_set_camera(glow64_sparks_t *sparks, const float *matrix);

/**
 * The same for a `T3DViewport *` of tiny3d that covers the scene, after t3d_viewport_look_at().
 * Its matrix alone would not do: tiny3d may use only the middle of the Z buffer's range.
 */
#define glow64_sparks_set_viewport(sparks, viewport) \
    glow64_sparks_set_t3d_camera(sparks, (viewport)->matCamProj.m[0], (viewport)->_normScaleW)

/** What glow64_sparks_set_viewport() calls. `w_scale` is 2 / (near + far). */
void glow64_sparks_set_t3d_camera(glow64_sparks_t *sparks, const float *matrix, float w_scale);

/** Has the sparks drawn from now until the merge take their frames from `sheet`. */
void glow64_sparks_set_sheet(glow64_sparks_t *sparks, const glow64_sheet_t *sheet);

/** Adds one spark. */
void glow64_sparks_draw(glow64_sparks_t *sparks, glow64_spark_t spark);

/**
 * Adds `count` sparks at no cost to the CPU for each. The RSP reads them where they lie after the
 * merge, so leave them unchanged until it has: an array that changes needs one for each frame buffer.
 */
void glow64_sparks_draw_array(glow64_sparks_t *sparks, const glow64_spark_t *array, int count);

/** Options for a merge. NULL and all zeros add the sparks as they are. */
typedef struct {
    glow64_blend_t blend;
    /** The RDP's Z buffer, or NULL. It hides each pixel that is not nearer, and stays as it is. */
    const surface_t *depth;
    /** Multiplies all light before it stops at white, up to 16 times. 0 stands for 1. */
    float exposure;
} glow64_sparkparms_t;

/** Blends the sparks into the tiles of `scene` that they touch, and forgets them. */
void glow64_sparks_merge(glow64_sparks_t *sparks, const surface_t *scene,
                         const glow64_sparkparms_t *parms);

/**
 * Has the next merge or bloom of a full-size `layer` take the sparks too, instead: they then share
 * its blend, Z buffer, exposure and halo. All of the layer counts as touched.
 */
void glow64_layer_add_sparks(glow64_layer_t *layer, glow64_sparks_t *sparks);

/**
 * Adds the sparks to an RGBA32 `layer` of your own instead, and forgets them. Call it after the RDP's
 * drawing there, and before a kernel such as glow64_bloom().
 *
 * @param depth    The Z buffer, or NULL
 * @param ceiling  The most that they add: glow64_ceiling() of the bloom to come
 */
void glow64_sparks_add(glow64_sparks_t *sparks, const surface_t *layer, const surface_t *depth,
                       uint8_t ceiling);

#ifdef __cplusplus
}
#endif

#endif
