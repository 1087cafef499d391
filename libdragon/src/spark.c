// From the caller's floats to a spark's fields, and to a camera for the microcode.
#include <math.h>

#include "sparks.h"

#define MAGNITUDE 0x7FFFFFFF
#define INFINITE 0x7F800000
/** The bits of the least magnitude whose sixteenths overflow, and of one that rounds to none. */
#define TOO_LARGE 0x44FFFF00
#define LEAST (TOO_LARGE - (16 << 23))
/** Positions are in sixteenths, and reach this many of them. */
#define FARTHEST 32768.0f

/** In sixteenths. The FPU traps on NaNs and denormals, so the bits are tested first. */
static inline int16_t coordinate(float value, bool *shows) {
    uint32_t magnitude = glow64_bits(value) & MAGNITUDE;
    if (magnitude - LEAST < TOO_LARGE - LEAST)
        return glow64_bits(value + (3 << 18));
    *shows &= magnitude < LEAST;
    return 0;
}

/** The magnitude of `size` in sixteenths, up to the most that fits; 0 for NaN and infinity. */
static inline uint16_t extent(float size) {
    uint32_t magnitude = glow64_bits(size) & MAGNITUDE;
    if (magnitude - LEAST >= TOO_LARGE - LEAST)
        return magnitude >= TOO_LARGE && magnitude < INFINITE ? INT16_MAX : 0;
    // At an exponent of 153 the mantissa counts thirty-seconds. Just under one, it is shifted out.
    return (((magnitude << 8 | 1u << 31) >> 1 >> (152 - (magnitude >> 23))) + 1) >> 1;
}

glow64_spark_t glow64_spark_world(float x, float y, float z, float width, float height,
                                  color_t tint) {
    bool shows = true;
    int16_t across = coordinate(x, &shows), down = coordinate(y, &shows);
    int16_t away = coordinate(z, &shows);
    // The microcode never draws a spark with the least x.
    return (glow64_spark_t){shows ? across : INT16_MIN,
                            down,
                            away,
                            extent(width),
                            extent(height),
                            tint.r,
                            tint.g,
                            tint.b,
                            tint.a,
                            GLOW64_SPARK_SOFT};
}

int16_t glow64_spark_depth(float depth) { return glow64_depth_steps(depth) << 1; }

void glow64_sanitize_camera(float rows[4][4], const float *columns) {
    bool sees = true;
    for (int at = 0; at < 16; at++)
        sees &= (glow64_bits(columns[at]) & MAGNITUDE) <= glow64_bits(0x1p24f);
    for (int at = 0; at < 16; at++) {
        bool is_kept = sees && (glow64_bits(columns[at]) & MAGNITUDE) >= glow64_bits(1e-9f);
        rows[at % 4][at / 4] = is_kept ? columns[at] : 0;
    }
}

/** Of the directions, without the translations. */
static float dot(const float *a, const float *b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

static void cross(float *to, const float *a, const float *b) {
    to[0] = a[1] * b[2] - a[2] * b[1];
    to[1] = a[2] * b[0] - a[0] * b[2];
    to[2] = a[0] * b[1] - a[1] * b[0];
}

/** How much `row` grows for a step across the line of sight. */
static float magnification(const float *row, const float *w) {
    float along = dot(row, w) / GLOW64_MAX(dot(w, w), 1e-12f);
    float sideways[] = {row[0] - along * w[0], row[1] - along * w[1], row[2] - along * w[2]};
    return sqrtf(GLOW64_MAX(dot(sideways, sideways), 1e-18f));
}

static int32_t whole(float value) { return value + copysignf(0.5f, value); }

/**
 * Rounds the rows for across, down, nearness and w to whole numbers.
 *
 * What a direction loses is multiplied by the position. Far from the origin that would misplace
 * sparks near the eye, above all in depth, so the translations make up for it at the eye.
 */
static void round_about_the_eye(int32_t rows[4][4], float exact[4][4]) {
    float rounded[4][4], normals[3][3], eye[3];
    for (int at = 0; at < 16; at++)
        rounded[at / 4][at % 4] = rows[at / 4][at % 4] = whole(exact[at / 4][at % 4]);
    // The eye is where across, down and w are all zero. Without perspective there is none.
    const float *across = rounded[0], *down = rounded[1], *w = rounded[3];
    cross(normals[0], down, w);
    cross(normals[1], w, across);
    cross(normals[2], across, down);
    float volume = dot(across, normals[0]);
    if (volume == 0)
        return;
    for (int at = 0; at < 3; at++) {
        float sum = normals[0][at] * across[3] + normals[1][at] * down[3] + normals[2][at] * w[3];
        eye[at] = GLOW64_MIN(GLOW64_MAX(-sum / volume, -FARTHEST), FARTHEST);
    }
    for (int row = 0; row < 4; row++) {
        float lost[3];
        for (int at = 0; at < 3; at++)
            lost[at] = exact[row][at] - rounded[row][at];
        rows[row][3] += whole(dot(lost, eye));
    }
}

glow64_projection_t glow64_projection(const float rows[4][4], int width, int height,
                                      glow64_rect_t panel) {
    // The microcode's quotients run from -1 to 1, which is REACH pixels about the panel's middle.
    const float REACH = 256, FULL = 32000.0f * 65536;
    const float half[] = {width / 2.0f, height / 2.0f}, *w = rows[3];
    const float own[] = {half[0] / REACH, -half[1] / REACH, -0.5f, 0};
    const float of_w[] = {(half[0] - glow64_middle(panel.left, panel.right)) / REACH,
                          (half[1] - glow64_middle(panel.top, panel.bottom)) / REACH, 0.5f, 1};

    // Only quotients matter, so the rows are scaled to fill 32 bits and never overflow.
    float mixed[4][4], most = 1e-6f;
    for (int row = 0; row < 4; row++) {
        float *to = mixed[row];
        for (int at = 0; at < 4; at++)
            to[at] = (rows[row][at] * own[row] + w[at] * of_w[row]) * (at == 3 ? 16 : 1);
        float reach = (fabsf(to[0]) + fabsf(to[1]) + fabsf(to[2])) * FARTHEST + fabsf(to[3]);
        most = GLOW64_MAX(most, reach);
    }

    glow64_projection_t projection = {.depth_words = {6, 8192, 0, 16384}};
    int32_t fixed[4][4];
    for (int at = 0; at < 16; at++)
        mixed[at / 4][at % 4] = mixed[at / 4][at % 4] / most * FULL;
    round_about_the_eye(fixed, mixed);
    for (int at = 0; at < 16; at++) {
        projection.rows[at / 4][0][at % 4] = fixed[at / 4][at % 4] >> 16;
        projection.rows[at / 4][1][at % 4] = fixed[at / 4][at % 4];
    }
    for (int axis = 0; axis < 2; axis++) {
        // A quotient of 1 must be a radius of 32,768 sixteenths of a pixel.
        float scale = magnification(rows[axis], w) * half[axis] * (16.0f / 32768);
        projection.radii[axis] = GLOW64_MIN(scale, most / FARTHEST) / most * FULL;
    }
    return projection;
}
