// Times for the docs, at 320x240. The scenes are like those of the cartridge's rows of these names.
#include <malloc.h>
#include <stdlib.h>

#include "check.h"

#define WIDTH 320
#define HEIGHT 240

/** How the flares are drawn: with a call for each, or with one for all. */
enum { UPRIGHT = 0, TURNED = 1, AT_ONCE = 2 };

static void report(const char *name, uint32_t ticks) {
    debugf("@bench %s,%.3f,ms\n", name, ticks * 1000.0 / TICKS_PER_SECOND);
}

/** From the call to seeing the result; the fastest of nine. */
static void time_conversion(void) {
    surface_t layer = random_surface(FMT_RGBA32, WIDTH, HEIGHT),
              scene = surface_alloc(FMT_RGBA16, WIDTH, HEIGHT);
    uint32_t best = UINT32_MAX;
    for (int run = 0; run < 9; run++) {
        uint32_t start = TICKS_READ();
        glow64_convert(&layer, &scene);
        rspq_syncpoint_wait(rspq_syncpoint_new());
        uint32_t ticks = TICKS_READ() - start;
        best = ticks < best ? ticks : best;
    }
    report("convert_c", best);
    surface_free(&layer);
    surface_free(&scene);
}

/** An I8 sprite that fades from a white middle to a black rim. */
static sprite_t *new_flare(int side) {
    size_t bytes = sizeof(sprite_t) + side * side;
    sprite_t *flare = memalign(16, bytes);
    *flare = (sprite_t){.width = side, .height = side, .flags = FMT_I8, .hslices = 1, .vslices = 1};
    for (int index = 0; index < side * side; index++) {
        int x = 2 * (index % side) + 1 - side, y = 2 * (index / side) + 1 - side;
        int near = 255 - 255 * (x * x + y * y) / (side * side);
        ((uint8_t *)flare->data)[index] = near > 0 ? near * near / 255 : 0;
    }
    data_cache_hit_writeback(flare, bytes);
    return flare;
}

static void draw_flares(glow64_layer_t *layer, sprite_t *flare, const glow64_particle_t *particles,
                        int count, int style) {
    rdpq_blitparms_t parms = {.cx = flare->width / 2, .cy = flare->height / 2, .filtering = true};
    if (style & AT_ONCE)
        return glow64_draw_particles(layer, flare, particles, count, &parms);
    for (const glow64_particle_t *at = particles; at < particles + count; at++) {
        parms.theta = at->theta;
        glow64_draw_sprite(layer, flare, at->x, at->y, at->tint, &parms);
    }
}

static glow64_particle_t *scatter(int count, int style) {
    glow64_particle_t *particles = malloc(count * sizeof *particles);
    for (int index = 0; index < count; index++) {
        float x = random_below(WIDTH * 256) / 256.0f, y = random_below(HEIGHT * 256) / 256.0f;
        color_t tint = color_from_packed32(random_below(UINT32_MAX) | 0x404040FF);
        particles[index] = (glow64_particle_t){x, y, tint, .theta = style & TURNED ? x : 0};
    }
    return particles;
}

/**
 * Draws scattered, tinted flares and merges them, and times the third frame, whose lists have
 * grown: until the merge is queued, or with `waits` until it has run.
 */
__attribute__((noinline)) static uint32_t time_frame(const surface_t *scene,
                                                     const glow64_particle_t *particles, int count,
                                                     sprite_t *flare, int style, bool waits) {
    glow64_layer_t *layer = glow64_layer_new(WIDTH, HEIGHT, GLOW64_FULL);
    uint32_t ticks = 0;
    for (int frame = 0; frame < 3; frame++) {
        rdpq_attach_clear(scene, NULL);
        rdpq_detach();
        glow64_wait();
        uint32_t start = TICKS_READ();
        draw_flares(layer, flare, particles, count, style);
        glow64_layer_merge(layer, scene, GLOW64_ADD);
        if (waits)
            glow64_wait();
        ticks = TICKS_READ() - start;
    }
    glow64_layer_free(layer);
    return ticks;
}

static int compare_ticks(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

/**
 * The data cache is direct-mapped, so a time depends on which of the layer's lines the stack
 * shares. This reports the median of five places of the stack.
 */
static void time_flares(const char *name, int count, int side, int style, bool waits) {
    enum { PLACES = 5, DATA_CACHE_BYTES = 8192 };
    glow64_particle_t *particles = scatter(count, style);
    sprite_t *flare = new_flare(side);
    surface_t scene = surface_alloc(FMT_RGBA16, WIDTH, HEIGHT);
    uint32_t ticks[PLACES];
    for (int place = 0; place < PLACES; place++) {
        volatile uint32_t filler[1 + place * DATA_CACHE_BYTES / PLACES / 4];
        filler[0] = time_frame(&scene, particles, count, flare, style, waits);
        ticks[place] = filler[0];
    }
    for (const glow64_particle_t *at = particles; at < particles + count; at++)
        ensure((*pixel16(&scene, at->x, at->y) >> 11) + 2 >= at->tint.r >> 3,
               "%s lacks the flare at (%d,%d)", name, (int)at->x, (int)at->y);
    qsort(ticks, PLACES, sizeof *ticks, compare_ticks);
    report(name, ticks[PLACES / 2]);
    surface_free(&scene);
    free(flare);
    free(particles);
}

void report_times(void) {
    time_conversion();
    time_flares("submit_256_c", 256, 32, UPRIGHT, false);
    time_flares("submit_256_array_c", 256, 32, UPRIGHT | AT_ONCE, false);
    time_flares("submit_256_rotated_c", 256, 32, TURNED, false);
    time_flares("submit_256_rotated_array_c", 256, 32, TURNED | AT_ONCE, false);
    time_flares("sprites_1024_c", 1024, 16, UPRIGHT, true);
    time_flares("sprites_1024_array_c", 1024, 16, UPRIGHT | AT_ONCE, true);
    time_flares("sprites_512_turned_c", 512, 16, TURNED, true);
    time_flares("sprites_512_turned_array_c", 512, 16, TURNED | AT_ONCE, true);
}
