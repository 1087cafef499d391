// Exposure and bloom.
#include <stdlib.h>
#include <string.h>

#include "kernels.h"

enum { HALO, COMPOSE };

#define OVER_SCENE (1 << 24)
#define MAX_WIDTH 720
/** The microcode's gains have eight bits of fraction. */
#define GAIN 256
#define MAX_GAIN (16 * GAIN)

const glow64_bloomparms_t GLOW64_BLOOM_DEFAULT = {.exposure = 1, .strength = 2, .threshold = 12};

/** Sums of a quarter of the pixels: RGBA of the even columns, then of the odd. */
typedef struct {
    uint16_t high[8], low[8];
} meter_t;

/** In uncached memory. */
struct glow64_halo_s {
    meter_t meter;
    int width, height;
    uint8_t rows[] __attribute__((aligned(16)));
};

glow64_halo_t *glow64_halo_new(int width, int height) {
    assertf(width >= 4 && width <= MAX_WIDTH && width % 4 == 0 && height >= 1 &&
                height <= UINT16_MAX,
            "glow64: cannot bloom %dx%d: use a width from 4 to %d that is a multiple of 4, "
            "and a height of 1 or more",
            width, height, MAX_WIDTH);
    // The microcode relies on the last four rows being zero.
    size_t stride = (2 * width + 8 + 63) / 64 * 64, rows = (height + 3) / 4 + 8;
    size_t bytes = sizeof(glow64_halo_t) + stride * rows;
    glow64_halo_t *halo = malloc_uncached(bytes);
    assertf(halo, "glow64: no memory for a halo of %d bytes: free other buffers", (int)bytes);
    memset(halo, 0, bytes);
    halo->width = width;
    halo->height = height;
    return halo;
}

void glow64_halo_free(glow64_halo_t *halo) {
    if (!halo)
        return;
    glow64_wait();
    free_uncached(halo);
}

static uint32_t gain(float factor) {
    return GLOW64_MAX(GLOW64_MIN(factor, MAX_GAIN / GAIN), 0) * GAIN + 0.5f;
}

/** The sum that `exposure` turns into `level`, kept between the lowest ceiling and 255. */
static uint32_t before_exposure(uint32_t level, uint32_t exposure) {
    exposure = GLOW64_MAX(exposure, 1);
    uint32_t sum = (level * GAIN + exposure - 1) / exposure;
    return GLOW64_MIN(GLOW64_MAX(sum, GLOW64_CEILING), UINT8_MAX);
}

uint8_t glow64_ceiling(const glow64_bloomparms_t *parms) {
    if (!parms)
        parms = &GLOW64_BLOOM_DEFAULT;
    return GLOW64_MIN(before_exposure(GLOW64_CEILING, gain(parms->exposure)), GLOW64_MAX_CEILING);
}

void glow64_bloom(const surface_t *layer, glow64_halo_t *halo, const surface_t *scene,
                  const glow64_bloomparms_t *parms) {
    glow64_bloom_under(layer, halo, scene, parms, UINT8_MAX);
}

void glow64_bloom_under(const surface_t *layer, glow64_halo_t *halo, const surface_t *scene,
                        const glow64_bloomparms_t *parms, uint8_t ceiling) {
    assertf(halo, "glow64: the halo is NULL: make one with glow64_halo_new");
    glow64_lend("layer", layer, FMT_RGBA32);
    glow64_lend("scene", scene, FMT_RGBA16);
    glow64_check_size("layer for this halo", layer, halo->width, halo->height);
    glow64_check_size("scene for this halo", scene, halo->width, halo->height);
    if (!parms)
        parms = &GLOW64_BLOOM_DEFAULT;

    // The halo is made before exposure, which so divides the threshold and multiplies the strength.
    uint32_t exposure = gain(parms->exposure);
    uint32_t threshold = GLOW64_MIN(parms->threshold * 4 * GAIN / GLOW64_MAX(exposure, 1), 4 * 255);
    uint32_t strength = GLOW64_MIN(gain(parms->strength) * exposure / GAIN, MAX_GAIN);
    ceiling = GLOW64_MAX(ceiling, GLOW64_CEILING);
    uint32_t brightest = GLOW64_MIN(ceiling * exposure / GAIN, GLOW64_WHITE);
    uint32_t most = GLOW64_MIN(before_exposure(GLOW64_CEILING, exposure), ceiling);
    uint32_t size = glow64_pair(layer->width, layer->height);
    uint32_t overlay = glow64_overlay(GLOW64_BLOOM_OVERLAY);
    glow64_fence();
    // The threshold is in quarters of a level so far. The microcode compares with a channel << 7.
    rspq_write(overlay, HALO, PhysicalAddr(layer->buffer), PhysicalAddr(halo->rows),
               glow64_pair(layer->stride, threshold << 5), size, PhysicalAddr(&halo->meter),
               glow64_pair(most << 7, strength));
    rspq_write(overlay, COMPOSE, PhysicalAddr(layer->buffer),
               PhysicalAddr(scene->buffer) | (parms->replace ? 0 : OVER_SCENE),
               glow64_pair(layer->stride, scene->stride), size, PhysicalAddr(halo->rows),
               glow64_pair(exposure, brightest));
    rspq_flush();
}

static uint64_t total(const volatile meter_t *meter) {
    uint64_t sum = 0;
    for (int lane = 0; lane < 8; lane++)
        if (lane % 4 != 3)
            sum += glow64_pair(meter->high[lane], meter->low[lane]);
    return sum;
}

float glow64_halo_brightness(const glow64_halo_t *halo) {
    assertf(halo, "glow64: the halo is NULL: make one with glow64_halo_new");
    // The RSP may write the meter in the middle of a reading.
    uint64_t sum = total(&halo->meter);
    for (uint64_t again; (again = total(&halo->meter)) != sum;)
        sum = again;
    // In 512ths of a level, so that one 32-bit conversion is enough.
    int32_t mean = sum * 4 * 512 / (halo->width * halo->height);
    return mean / (float)(3 * 512 * GLOW64_WHITE);
}
