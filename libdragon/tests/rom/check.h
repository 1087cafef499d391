// The drop-in's test ROM. A check that fails ends the run.
#include <glow64.h>

#include "../../src/kernels.h"

#define ensure(condition, format, ...)                                      \
    do {                                                                    \
        if (!(condition))                                                   \
            fail("%s:%d: " format "\n", __FILE__, __LINE__, ##__VA_ARGS__); \
    } while (0)

#define WHITE ((color_t){255, 255, 255, 255})

__attribute__((noreturn, format(printf, 1, 2))) void fail(const char *format, ...);

/** A seeded number from 0 to `limit` - 1. */
uint32_t random_below(uint32_t limit);
surface_t random_surface(tex_format_t format, int width, int height);
/** An RGBA32 or RGBA16 surface of one packed colour. */
surface_t plain_surface(tex_format_t format, int width, int height, uint32_t color);
surface_t copy_surface(const surface_t *surface);

static inline uint16_t *pixel16(const surface_t *surface, int x, int y) {
    return (uint16_t *)((char *)surface->buffer + y * surface->stride) + x;
}

static inline color_t *pixel32(const surface_t *surface, int x, int y) {
    return (color_t *)((char *)surface->buffer + y * surface->stride) + x;
}

/** Waits for the RCP, fails unless two RGBA16 surfaces are equal, and frees both. */
void expect_same(surface_t *got, surface_t *expected, const char *what, int number);

void report_times(void);
void check_vectors(void);
void check_two_colors(void);
void check_thousand_whites(void);
void check_random_sprites(void);
void check_turned_sprites(void);
void check_particles(void);
void check_half_layer(void);
void check_low_exposure(void);
void check_ceilings(void);
void check_sprite_formats(void);
void check_rdpq_state(void);
void check_own_depth(void);
void check_mixed_merges(void);
void check_copy_and_fill(void);
void check_odd_frames(void);
void check_thin_shapes(void);
void check_depth(void);
void check_average(void);
void check_own_drawing(void);
void check_wild_numbers(void);
void check_atomic_primitives(void);
void check_blocks(void);
void check_mixer(void);
void check_reopening(void);
void check_asserts(void);
