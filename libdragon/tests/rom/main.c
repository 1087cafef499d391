#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    debugf("@exit 1\n");
    for (;;) {
    }
}

uint32_t random_below(uint32_t limit) {
    static uint64_t state = 64;
    state = state * 6364136223846793005u + 1;
    return (state >> 32) * limit >> 32;
}

surface_t random_surface(tex_format_t format, int width, int height) {
    surface_t surface = surface_alloc(format, width, height);
    for (int index = 0; index < surface.stride * height; index++)
        ((uint8_t *)surface.buffer)[index] = random_below(256);
    // The models here set the coverage bit. The kernels' vectors check that merges keep it.
    for (int index = 0; format == FMT_RGBA16 && index < width * height; index++)
        *pixel16(&surface, index, 0) |= 1;
    return surface;
}

surface_t plain_surface(tex_format_t format, int width, int height, uint32_t color) {
    surface_t surface = surface_alloc(format, width, height);
    for (int index = 0; index < width * height; index++) {
        if (format == FMT_RGBA32)
            *pixel32(&surface, index, 0) = color_from_packed32(color);
        else
            *pixel16(&surface, index, 0) = color;
    }
    return surface;
}

surface_t copy_surface(const surface_t *surface) {
    surface_t copy = surface_alloc(surface_get_format(surface), surface->width, surface->height);
    memcpy(copy.buffer, surface->buffer, copy.stride * copy.height);
    return copy;
}

void expect_same(surface_t *got, surface_t *expected, const char *what, int number) {
    glow64_wait();
    for (int y = 0; y < got->height; y++)
        for (int x = 0; x < got->width; x++)
            ensure(*pixel16(got, x, y) == *pixel16(expected, x, y),
                   "%s %d: (%d,%d) of %dx%d is %04x, not %04x", what, number, x, y, got->width,
                   got->height, *pixel16(got, x, y), *pixel16(expected, x, y));
    surface_free(got);
    surface_free(expected);
}

static void check_rdram_current(void) {
    ensure(*(volatile uint32_t *)0xA4700004 == 0x20, "RI_CONFIG was not written");
}

/** From the call to seeing the result; the fastest of nine. */
static void time_conversion(void) {
    surface_t layer = random_surface(FMT_RGBA32, 320, 240),
              scene = surface_alloc(FMT_RGBA16, 320, 240);
    uint32_t best = UINT32_MAX;
    for (int run = 0; run < 9; run++) {
        uint32_t start = TICKS_READ();
        glow64_convert(&layer, &scene);
        rspq_syncpoint_wait(rspq_syncpoint_new());
        uint32_t ticks = TICKS_READ() - start;
        best = ticks < best ? ticks : best;
    }
    debugf("@bench convert_c,%.3f,ms\n", best * 1000.0 / TICKS_PER_SECOND);
    surface_free(&layer);
    surface_free(&scene);
}

/** The CPU's time to guard, draw and merge 256 scattered 32x32 sprites. */
static void time_drawing(void) {
    surface_t texture = random_surface(FMT_I8, 32, 32), scene = surface_alloc(FMT_RGBA16, 320, 240);
    glow64_layer_t *layer = glow64_layer_new(320, 240, GLOW64_FULL);
    uint32_t ticks = 0;
    for (int run = 0; run < 2; run++) {
        uint32_t start = TICKS_READ();
        for (int index = 0; index < 256; index++)
            glow64_draw_surface(layer, &texture, index * 83 % 288, index * 59 % 208, WHITE, NULL);
        glow64_layer_merge(layer, &scene, GLOW64_ADD);
        ticks = TICKS_READ() - start;
        glow64_wait();
    }
    debugf("@bench submit_256_c,%.3f,ms\n", ticks * 1000.0 / TICKS_PER_SECOND);
    glow64_layer_free(layer);
    surface_free(&scene);
}

#define RUN(check) (check(), debugf("ok %s\n", #check))

int main(void) {
    debug_init_isviewer();
    dfs_init(DFS_DEFAULT_LOCATION);
    RUN(check_rdram_current);
    // Without any set-up.
    RUN(check_vectors);
    time_conversion();
    time_drawing();
    RUN(check_mixer);
    RUN(check_reopening);

    // The Makefile fails on any finding of libdragon's validator. It starts with the buffer that
    // the RDP had last, so that must not be one from the middle of a drawing.
    static uint64_t nothing[2] __attribute__((aligned(16)));
    rdpq_exec(nothing, sizeof nothing);
    glow64_wait();
    rdpq_debug_start();
    RUN(check_two_colors);
    RUN(check_thousand_whites);
    RUN(check_random_sprites);
    RUN(check_turned_sprites);
    RUN(check_half_layer);
    RUN(check_low_exposure);
    RUN(check_ceilings);
    RUN(check_sprite_formats);
    RUN(check_rdpq_state);
    RUN(check_copy_and_fill);
    RUN(check_odd_frames);
    RUN(check_thin_shapes);
    RUN(check_depth);
    RUN(check_average);
    RUN(check_own_drawing);
    RUN(check_wild_numbers);
    RUN(check_atomic_primitives);
    RUN(check_blocks);
    RUN(check_asserts);
    debugf("@exit 0\n");
    for (;;) {
    }
}
