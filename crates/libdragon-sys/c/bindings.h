// What bindgen reads: libdragon, and its macros in forms that can be bound.
#include <libdragon.h>
#include <malloc.h>

#define CONSTANT(type, name) static const type MACRO_##name = name;
CONSTANT(rdpq_combiner_t, RDPQ_COMBINER_FLAT)
CONSTANT(rdpq_combiner_t, RDPQ_COMBINER_SHADE)
CONSTANT(rdpq_combiner_t, RDPQ_COMBINER_TEX)
CONSTANT(rdpq_combiner_t, RDPQ_COMBINER_TEX_FLAT)
CONSTANT(rdpq_combiner_t, RDPQ_COMBINER_TEX_SHADE)
#undef CONSTANT

// These macros are statement expressions, which only a function may hold.
#define FUNCTION(type, name, macro) \
    static inline type name(void) { return macro; }
FUNCTION(rdpq_blender_t, rdpq_blender_multiply, RDPQ_BLENDER_MULTIPLY)
FUNCTION(rdpq_blender_t, rdpq_blender_multiply_const, RDPQ_BLENDER_MULTIPLY_CONST)
FUNCTION(rdpq_blender_t, rdpq_blender_additive, RDPQ_BLENDER_ADDITIVE)
FUNCTION(rdpq_blender_t, rdpq_fog_standard, RDPQ_FOG_STANDARD)
#undef FUNCTION

/** The CPU's counter. */
static inline uint32_t (TICKS_READ)(void) { return TICKS_READ(); }

/** A colour from 8-bit channels. */
static inline color_t (RGBA32)(uint8_t r, uint8_t g, uint8_t b, uint8_t a) {
    return RGBA32(r, g, b, a);
}

/** Limits drawing to a rectangle, whose far edges are exclusive. */
static inline void (rdpq_set_scissor)(float x0, float y0, float x1, float y1) {
    rdpq_set_scissor(x0, y0, x1, y1);
}

/** Loads a part of the texture image into TMEM. */
static inline void (rdpq_load_tile)(rdpq_tile_t tile, float s0, float t0, float s1, float t1) {
    rdpq_load_tile(tile, s0, t0, s1, t1);
}

/** Sets the texture coordinates that a tile spans. */
static inline void (rdpq_set_tile_size)(rdpq_tile_t tile, float s0, float t0, float s1, float t1) {
    rdpq_set_tile_size(tile, s0, t0, s1, t1);
}

/** Draws an untextured rectangle. */
static inline void (rdpq_fill_rectangle)(float x0, float y0, float x1, float y1) {
    rdpq_fill_rectangle(x0, y0, x1, y1);
}

/** Draws a textured rectangle, a texel to a pixel. */
static inline void (rdpq_texture_rectangle)(rdpq_tile_t tile, float x0, float y0, float x1,
                                            float y1, float s, float t) {
    rdpq_texture_rectangle(tile, x0, y0, x1, y1, s, t);
}

/** Draws a textured rectangle at any scale. */
static inline void (rdpq_texture_rectangle_scaled)(rdpq_tile_t tile, float x0, float y0, float x1,
                                                   float y1, float s0, float t0, float s1,
                                                   float t1) {
    rdpq_texture_rectangle_scaled(tile, x0, y0, x1, y1, s0, t0, s1, t1);
}

/** `rspq_write`, with the command's `count` words in an array. */
static inline void rspq_write_words(uint32_t overlay, uint32_t command, const uint32_t *words,
                                    size_t count) {
    rspq_write_t writer = rspq_write_begin(overlay, command, count);
    for (size_t index = 0; index < count; index++)
        rspq_write_arg(&writer, words[index]);
    rspq_write_end(&writer);
}

/** `debugf`, for text that needs no formatting. */
static inline void debug_write(const char *text, size_t length) { fwrite(text, 1, length, stderr); }

/** Stops with libdragon's assertion screen. */
__attribute__((noreturn)) static inline void debug_fail(const char *file, int line,
                                                        const char *message) {
    debug_assert_func_f(file, line, NULL, "Rust panicked", "%s", message);
}

/** The rspq id of one of `RUST_OVERLAYS`, which is registered at its first use; else 0. */
uint32_t rspq_overlay_named(const char *name, size_t length);
