// Low exposures, and the ceilings that they need.
#include <math.h>

#include "check.h"

#define WIDTH 48
#define HEIGHT 40

static surface_t black_scene(void) { return plain_surface(FMT_RGBA16, WIDTH, HEIGHT, 1); }

/** Forty whites at a low exposure are as white as one at full, with no seam. */
void check_low_exposure(void) {
    static const float EXPOSURES[] = {1 / 7.0f, 0.25f, 0.4f};
    surface_t white = plain_surface(FMT_RGBA16, 16, 16, 0xFFFF);
    glow64_layer_t *layer = glow64_layer_new(WIDTH, HEIGHT, GLOW64_FULL);
    for (int round = 0; round < 6; round++) {
        rdpq_blitparms_t parms = {.cx = 8, .cy = 8, .theta = round & 1 ? M_PI / 5 : 0};
        surface_t scene = black_scene(), expected = black_scene();
        glow64_draw_surface(layer, &white, 24, 20, WHITE, &parms);
        glow64_layer_merge(layer, &expected, GLOW64_ADD);
        for (int count = 0; count < 40; count++)
            glow64_draw_surface(layer, &white, 24, 20, WHITE, &parms);
        glow64_layer_bloom(layer, &scene, &(glow64_bloomparms_t){.exposure = EXPOSURES[round / 2]});
        expect_same(&scene, &expected, "low exposure", round);
    }
    glow64_layer_free(layer);
    surface_free(&white);
}

/** Clamping to the exposure's ceiling changes nothing in a bloom under that ceiling. */
void check_ceilings(void) {
    glow64_halo_t *halo = glow64_halo_new(WIDTH, HEIGHT);
    for (int sixteenths = 1; sixteenths <= 16; sixteenths += 3) {
        glow64_bloomparms_t parms = {sixteenths / 16.0f, 0.5f, 4};
        uint8_t ceiling = glow64_ceiling(&parms);
        surface_t sums = random_surface(FMT_RGBA32, WIDTH, HEIGHT);
        surface_t scene = black_scene(), expected = black_scene();
        glow64_bloom_under(&sums, halo, &expected, &parms, ceiling);
        glow64_clamp_to(&sums, ceiling);
        glow64_bloom_under(&sums, halo, &scene, &parms, ceiling);
        expect_same(&scene, &expected, "ceiling", ceiling);
        surface_free(&sums);
    }
    glow64_halo_free(halo);
}
