// The kernels against what host/vectors.rs wrote: the cartridge's inputs and the twins' results.
#include <malloc.h>
#include <math.h>

#include "check.h"

enum { CONVERT, MERGE, MERGE_HALF, BLOOM };

typedef struct {
    uint32_t call, blend;
    /** In 256ths. */
    uint32_t exposure, strength;
    uint32_t threshold, replace;
    /** The mean of red + green + blue, in 512ths of a level. */
    uint32_t brightness;
} vector_t;

/** An image inside a border. */
typedef struct {
    surface_t whole, image;
} canvas_t;

static canvas_t read_canvas(FILE *file, tex_format_t format, bool cached) {
    struct {
        uint32_t width, height, left, right;
    } shape;
    ensure(fread(&shape, sizeof shape, 1, file), "the vectors are cut off");
    surface_t whole =
        surface_alloc(format, shape.left + shape.width + shape.right, shape.height + 2);
    surface_t view = whole;
    view.buffer = CachedAddr(whole.buffer);
    ensure(fread(view.buffer, whole.stride, whole.height, file) == whole.height,
           "the vectors are cut off");
    if (!cached)
        data_cache_hit_writeback_invalidate(view.buffer, whole.stride * whole.height);
    return (canvas_t){
        whole, surface_make_sub(cached ? &view : &whole, shape.left, 1, shape.width, shape.height)};
}

static void run(vector_t vector, const surface_t *layer, const surface_t *scene) {
    if (vector.call == CONVERT) {
        glow64_convert(layer, scene);
    } else if (vector.call == MERGE) {
        glow64_merge(layer, scene, vector.blend);
    } else if (vector.call == MERGE_HALF) {
        surface_t scratch = surface_alloc(FMT_RGBA16, layer->width, layer->height);
        glow64_merge_half(layer, &scratch, scene, vector.blend);
        glow64_wait();
        surface_free(&scratch);
    } else {
        glow64_halo_t *halo = glow64_halo_new(layer->width, layer->height);
        glow64_bloomparms_t parms = {vector.exposure / 256.0f, vector.strength / 256.0f,
                                     vector.threshold, vector.replace};
        glow64_bloom(layer, halo, scene, &parms);
        glow64_wait();
        float brightness = glow64_halo_brightness(halo) * (3 * 512 * 31);
        ensure(fabsf(brightness - vector.brightness) < 0.5f, "the brightness is %f, not %lu",
               brightness, vector.brightness);
        glow64_halo_free(halo);
    }
}

void check_vectors(void) {
    FILE *file = asset_fopen("rom:/vectors.bin", NULL);
    int number = 0;
    for (vector_t vector; fread(&vector, sizeof vector, 1, file); number++) {
        // Every third is still in the CPU's cache.
        canvas_t layer = read_canvas(file, FMT_RGBA32, number % 3 == 0);
        canvas_t scene = read_canvas(file, FMT_RGBA16, number % 3 == 0);
        canvas_t expected = read_canvas(file, FMT_RGBA16, false);
        run(vector, &layer.image, &scene.image);
        data_cache_index_writeback_invalidate(KSEG0_START_ADDR, 8192);
        expect_same(&scene.whole, &expected.whole, "vector", number);
        surface_free(&layer.whole);
    }
    ensure(number > 50, "only %d vectors", number);
    fclose(file);
}
