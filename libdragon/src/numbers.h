// Floating point that cannot trap, with the very results of the Rust crates' functions.
//
// These need IEEE arithmetic, so glow64.mk turns libdragon's -ffast-math off for our files.
#ifndef GLOW64_NUMBERS_H
#define GLOW64_NUMBERS_H

#include <stdbool.h>
#include <stdint.h>

typedef union {
    float value;
    uint32_t bits;
} glow64_float_t;

static inline uint32_t glow64_bits(float value) { return (glow64_float_t){value}.bits; }

/** The bits of 2^-20 and of 2^30. */
#define GLOW64_SMALLEST ((127u - 20) << 23)
#define GLOW64_LARGEST ((127u + 30) << 23)

/** Whether glow64_sanitize() leaves `value` as it is. */
static inline bool glow64_is_safe(float value) {
    uint32_t doubled = glow64_bits(value) << 1;
    return __builtin_expect(
        doubled - 2 * GLOW64_SMALLEST <= 2 * (GLOW64_LARGEST - GLOW64_SMALLEST) || !doubled, 1);
}

/** `value` within 2^30, and 0 below 2^-20. NaN and infinity give 0 and clear `*is_finite`. */
static inline float glow64_sanitize(float value, bool *is_finite) {
    if (glow64_is_safe(value))
        return value;
    uint32_t bits = glow64_bits(value), magnitude = bits << 1 >> 1;
    *is_finite &= magnitude < 0x7F800000;
    bool is_zero = magnitude < GLOW64_SMALLEST || magnitude >= 0x7F800000;
    return (glow64_float_t){.bits = is_zero ? 0 : (bits ^ magnitude) | GLOW64_LARGEST}.value;
}

/** The nearest whole number. From 2^22 on, it is only known to be at least that large. */
static inline int32_t glow64_round(float value) {
    const float ALIGNER = 3 << 22;
    return glow64_bits(value + ALIGNER) - glow64_bits(ALIGNER);
}

/** The same for 16 times `value`, without the multiplication. */
static inline int32_t glow64_sixteenths(float value) {
    const float ALIGNER = 3 << 18;
    return glow64_bits(value + ALIGNER) - glow64_bits(ALIGNER);
}

/** The nearest whole number, wrapping. */
static inline int32_t glow64_nearest(double value) {
    union {
        double value;
        uint64_t bits;
    } sum = {value + (double)(UINT64_C(3) << 51)};
    return (uint32_t)sum.bits;
}

/** Zero if `value` fits a signed number of `bits` bits. */
static inline int32_t glow64_excess(int32_t value, int bits) {
    return (int32_t)((uint32_t)value + (1u << (bits - 1))) >> bits;
}

/** A depth from 0 to 1 in the RDP's 15 bits. NaN gives 0. */
static inline uint16_t glow64_depth_steps(float depth) {
    uint32_t bits = glow64_bits(depth);
    if (bits < glow64_bits(1.0f / 131072) || bits > 0x7F800000)
        return 0;
    return bits < glow64_bits(1) ? glow64_round(depth * 0x7FFF) : 0x7FFF;
}

/** One over the length of a vector, to five digits. It is finite for the zero vector too. */
static inline float glow64_inverse_length(float x, float y) {
    float square = x * x + y * y + 0x1p-23f;
    // Halving and negating the exponent is a first guess, which Newton's method refines.
    float guess = (glow64_float_t){.bits = 0x5F375A86 - (glow64_bits(square) >> 1)}.value;
    guess = guess * (1.5f - 0.5f * square * guess * guess);
    return guess * (1.5f - 0.5f * square * guess * guess);
}

/** To six digits. Quarter turns are exact. */
static inline void glow64_sin_cos(float radians, float *sine, float *cosine) {
    const uint32_t TURN = 1 << 24;
    const double TAU = 6.283185307179586;
    uint32_t angle = glow64_nearest((double)radians * (TURN / TAU));
    uint32_t quarters = (angle + TURN / 8) / (TURN / 4);
    float x = (int32_t)(angle - quarters * (TURN / 4)) * ((float)TAU / TURN), square = x * x;
    float s = x * (1 + square * (-0.16666655f + square * (0.008332161f - square * 0.000195153f)));
    float c = 1 + square * (-0.49999895f + square * (0.04165629f - square * 0.00135978f));
    *sine = quarters & 1 ? c : s;
    *cosine = quarters & 1 ? -s : c;
    if (quarters & 2)
        *sine = -*sine, *cosine = -*cosine;
}

#endif
