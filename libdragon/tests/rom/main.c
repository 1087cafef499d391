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

#define RUN(check) (check(), debugf("ok %s\n", #check))

int main(void) {
    debug_init_isviewer();
    dfs_init(DFS_DEFAULT_LOCATION);
    RUN(check_rdram_current);
    // Without any set-up.
    RUN(check_vectors);
    report_times();
    RUN(check_mixed_merges);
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
    RUN(check_particles);
    RUN(check_half_layer);
    RUN(check_low_exposure);
    RUN(check_ceilings);
    RUN(check_sprite_formats);
    RUN(check_rdpq_state);
    RUN(check_own_depth);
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
