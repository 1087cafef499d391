// Bad arguments assert with the remedy. The linker sends every assertion here.
#include <stdarg.h>
#include <string.h>

#include "check.h"

static void *escape[5];
static bool expecting;
static char message[300];

void __wrap_debug_assert_func_f(const char *file, int line, const char *function,
                                const char *expression, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format ? format : expression, arguments);
    va_end(arguments);
    ensure(expecting, "%s:%d asserted: %s", file, line, message);
    expecting = false;
    __builtin_longjmp(escape, 1);
}

#define REFUSES(call, remedy)                                           \
    do {                                                                \
        expecting = true;                                               \
        if (!__builtin_setjmp(escape)) {                                \
            call;                                                       \
            fail("%s did not assert\n", #call);                         \
        }                                                               \
        ensure(strstr(message, remedy), "%s said: %s", #call, message); \
    } while (0)

#define SURFACE(format, width, height) \
    (&(surface_t){format, width, height, TEX_FORMAT_PIX2BYTES(format, width), memory})
#define DRAW(texture, ...) \
    glow64_draw_surface(layer, texture, 0, 0, WHITE, &(rdpq_blitparms_t){__VA_ARGS__})

void check_asserts(void) {
    static glow64_layer_t *layer;
    static void *memory;
    layer = glow64_layer_new(32, 8, GLOW64_FULL);
    memory = malloc_uncached(4096);
    const surface_t *sums = SURFACE(FMT_RGBA32, 32, 8), *scene = SURFACE(FMT_RGBA16, 32, 8);

    REFUSES(glow64_convert(NULL, scene), "check that surface_alloc");
    REFUSES(glow64_convert(scene, sums), "make it FMT_RGBA32");
    REFUSES(glow64_convert(sums, sums), "DEPTH_16_BPP");
    REFUSES(glow64_convert(sums, SURFACE(FMT_RGBA16, 32, 9)), "make it 32x9");
    REFUSES(glow64_convert(SURFACE(FMT_RGBA32, 30, 8), SURFACE(FMT_RGBA16, 30, 8)),
            "multiples of 4");
    REFUSES(glow64_clamp(SURFACE(FMT_RGBA32, 1028, 1)), "1024 pixels");
    REFUSES(glow64_merge(sums, scene, 3), "pass GLOW64_ADD");
    REFUSES(glow64_merge_half(sums, scene, SURFACE(FMT_RGBA16, 36, 8), GLOW64_ADD),
            "multiple of 8");
    REFUSES(glow64_merge_half(sums, scene, scene, GLOW64_ADD), "make it 16x4");
    REFUSES(glow64_merge_half(sums, scene, SURFACE(FMT_RGBA16, 64, 16), GLOW64_ADD),
            "allocate them apart");
    REFUSES(glow64_halo_new(724, 8), "from 4 to 720");
    REFUSES(glow64_bloom(sums, NULL, scene, NULL), "glow64_halo_new");
    REFUSES(glow64_layer_new(36, 8, GLOW64_HALF), "multiple of 8");
    REFUSES(glow64_layer_new(1020, 1020, GLOW64_FULL);
            glow64_layer_new(1020, 1020, GLOW64_FULL), "free other buffers");
    REFUSES(glow64_layer_merge(NULL, scene, GLOW64_ADD), "glow64_layer_new");
    REFUSES(glow64_layer_merge(layer, SURFACE(FMT_RGBA16, 64, 8), GLOW64_ADD), "make it 32x8");
    REFUSES(glow64_draw_sprite(layer, NULL, 0, 0, WHITE, NULL), "sprite_load");
    REFUSES(DRAW(SURFACE(FMT_CI8, 8, 8), 0), "a sprite that has one");
    REFUSES(DRAW(SURFACE(FMT_YUV16, 8, 8), 0), "use an RGBA");
    REFUSES(DRAW(scene, .s0 = 30, .width = 4), "correct s0");
    REFUSES(DRAW(SURFACE(FMT_I8, 1032, 3), 0), "split it");
    REFUSES(DRAW(scene, .nx = 2), "draw each repeat");
    REFUSES(glow64_draw_strip(layer, NULL, NULL, 3, NULL), "pass an array");
    REFUSES(glow64_layer_depth_test(layer, SURFACE(FMT_RGBA16, 64, 8)), "make it 32x8");
    REFUSES(glow64_layer_merge(layer, scene, GLOW64_AVERAGE), "call that before drawing");
    REFUSES(glow64_layer_begin(layer, NULL, 0), "GLOW64_WHITE for each overlap");
    REFUSES(glow64_layer_end(layer), "call glow64_layer_begin first");
    DRAW(scene, 0);
    REFUSES(glow64_layer_average(layer), "just after a merge");
}
