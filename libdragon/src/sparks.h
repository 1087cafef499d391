// What the files for sparks share. docs/internals/sparks.md has the formats.
#ifndef GLOW64_SPARKS_INTERNAL_H
#define GLOW64_SPARKS_INTERNAL_H

#include <string.h>

#include "kernels.h"
#include "numbers.h"

struct glow64_sheet_s {
    uint8_t *texels;
    int width, height, frames;
    int strip_bytes, frame_bytes;
};

/** A camera as the microcode reads it. Its numbers have 16 bits on each side of the point. */
typedef struct {
    /** Across, down, nearness and w: the whole parts, and the fractions. */
    uint16_t rows[4][2][4];
    /** What a radius is multiplied by, across and down. */
    int32_t radii[2];
    /** How a depth becomes a word of the Z buffer. */
    uint16_t depth_words[4];
} glow64_projection_t;

/** Copies a caller's matrix as rows that are safe to compute with. */
void glow64_sanitize_camera(float rows[4][4], const float *columns);

/** The camera's form for `panel` of a scene of this size. */
glow64_projection_t glow64_projection(const float rows[4][4], int width, int height,
                                      glow64_rect_t panel);

/** The pixel about which a camera's positions in a panel are found. */
static inline int glow64_middle(int from, int to) { return from + (to - from) / 2; }

#endif
