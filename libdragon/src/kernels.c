// Conversion, merging and clamping.
#include "kernels.h"

// The merge overlay's commands, and the convert overlay's.
enum { CONVERT, CLAMP, MERGE, UPSAMPLE, CONVERT_565, REDUCE_DEPTH };
enum { STREAM = 1 };

/** What STREAM takes at a time. It needs two chunks or more. */
#define CHUNK_PIXELS 384

/** For the top byte of a command's target word. */
static const uint32_t BLEND_FLAGS[] = {[GLOW64_SUBTRACT] = 1 << 24, [GLOW64_ADD_QUARTER] = 2 << 24};

#define MAX_STRIDE 1024
#define DATA_CACHE_BYTES 8192

static inline int row_bytes(const surface_t *surface) {
    return TEX_FORMAT_PIX2BYTES(surface_get_format(surface), surface->width);
}

void glow64_lend(const char *name, const surface_t *surface, tex_format_t format) {
    assertf(surface && surface->buffer,
            "glow64: the %s has no pixels: check that surface_alloc found memory", name);
    assertf(surface_get_format(surface) == format, "glow64: the %s is %s: make it %s%s", name,
            tex_format_name(surface_get_format(surface)), tex_format_name(format),
            format == FMT_RGBA16 ? " (DEPTH_16_BPP for the display)" : "");
    // SP DMA silently drops the low three bits of addresses and lengths.
    assertf((PhysicalAddr(surface->buffer) | row_bytes(surface) | surface->stride) % 8 == 0,
            "glow64: DMA cannot reach the %s (at %p, %d wide, stride %d bytes): "
            "make its left edge, width and stride multiples of 4 pixels",
            name, surface->buffer, surface->width, surface->stride);
    assertf(row_bytes(surface) <= surface->stride &&
                surface->stride <= TEX_FORMAT_PIX2BYTES(format, MAX_STRIDE),
            "glow64: the %s's stride is %d bytes: keep it between its width and %d pixels", name,
            surface->stride, MAX_STRIDE);

    if (surface->buffer == UncachedAddr(surface->buffer))
        return;
    size_t bytes = surface->stride * surface->height;
    if (bytes > DATA_CACHE_BYTES)
        data_cache_index_writeback_invalidate(KSEG0_START_ADDR, DATA_CACHE_BYTES);
    else
        data_cache_hit_writeback_invalidate(surface->buffer, bytes);
}

void glow64_check_size(const char *name, const surface_t *surface, int width, int height) {
    assertf(surface->width == width && surface->height == height,
            "glow64: the %s is %dx%d: make it %dx%d", name, surface->width, surface->height, width,
            height);
}

void glow64_check_blend(glow64_blend_t blend) {
    assertf((unsigned)blend <= GLOW64_ADD_QUARTER,
            "glow64: %d is no blend: pass GLOW64_ADD, GLOW64_SUBTRACT or GLOW64_ADD_QUARTER",
            blend);
}

static uint32_t corner(const surface_t *surface, glow64_rect_t rect) {
    return PhysicalAddr(surface->buffer) + rect.top * surface->stride +
           TEX_FORMAT_PIX2BYTES(surface_get_format(surface), rect.left);
}

static uint32_t size_of(glow64_rect_t rect) {
    return glow64_pair(rect.right - rect.left, rect.bottom - rect.top);
}

static bool is_empty(glow64_rect_t rect) {
    return rect.left >= rect.right || rect.top >= rect.bottom;
}

static void queue_pass(uint32_t command, const surface_t *source, const surface_t *target,
                       glow64_rect_t rect, uint32_t flags) {
    if (is_empty(rect))
        return;
    // Not inside rspq_write, which takes its place in the queue first: registering writes there.
    uint32_t overlay = glow64_overlay(GLOW64_MERGE_OVERLAY);
    rspq_write(overlay, command, corner(source, rect), corner(target, rect) | flags,
               glow64_pair(source->stride, target->stride), size_of(rect));
}

static void queue_convert(const surface_t *layer, const surface_t *target, glow64_rect_t rect) {
    int width = rect.right - rect.left, pixels = width * (rect.bottom - rect.top);
    bool gapless = layer->stride == 4 * width && target->stride == 2 * width;
    if (!gapless || pixels < 2 * CHUNK_PIXELS || !glow64_has_lfv()) {
        queue_pass(CONVERT, layer, target, rect, 0);
        return;
    }
    uint32_t from = corner(layer, rect), to = corner(target, rect);
    uint32_t overlay = glow64_overlay(GLOW64_CONVERT_OVERLAY);
    rspq_write(overlay, STREAM, from, to, pixels / CHUNK_PIXELS);
    int rest = pixels % CHUNK_PIXELS, done = pixels - rest;
    if (rest) {
        overlay = glow64_overlay(GLOW64_MERGE_OVERLAY);
        rspq_write(overlay, CONVERT, from + 4 * done, to + 2 * done,
                   glow64_pair(4 * rest, 2 * rest), glow64_pair(rest, 1));
    }
}

void glow64_queue_clamp(const surface_t *layer, glow64_rect_t rect, uint8_t ceiling) {
    queue_pass(CLAMP, layer, layer, rect, (uint32_t)GLOW64_MAX(ceiling, GLOW64_CEILING) << 24);
}

void glow64_queue_reduce_depth(const surface_t *depths, const surface_t *half) {
    // Twice the stride skips the odd rows.
    surface_t even_rows = *depths;
    even_rows.stride *= 2;
    queue_pass(REDUCE_DEPTH, &even_rows, half, glow64_whole(half), 0);
}

void glow64_queue_merge(const surface_t *layer, const surface_t *scene, glow64_rect_t rect,
                        glow64_blend_t blend) {
    queue_pass(MERGE, layer, scene, rect, BLEND_FLAGS[blend]);
}

/** What upsampling into `rect` reads: a DMA step and a row more than half of it. */
static glow64_rect_t read_for(const surface_t *half, glow64_rect_t rect) {
    return (glow64_rect_t){rect.left / 2, rect.top / 2, GLOW64_MIN(rect.right / 2 + 4, half->width),
                           GLOW64_MIN(rect.bottom / 2 + 1, half->height)};
}

void glow64_queue_upsample(const surface_t *half, const surface_t *scene, glow64_rect_t rect,
                           glow64_blend_t blend) {
    if (is_empty(rect))
        return;
    glow64_rect_t read = read_for(half, rect);
    uint32_t overlay = glow64_overlay(GLOW64_MERGE_OVERLAY);
    rspq_write(overlay, UPSAMPLE, corner(half, read), corner(scene, rect) | BLEND_FLAGS[blend],
               glow64_pair(half->stride, scene->stride), size_of(rect), size_of(read));
}

void glow64_queue_merge_half(const surface_t *layer, const surface_t *scratch,
                             const surface_t *scene, glow64_rect_t rect, glow64_blend_t blend) {
    // A quarter is taken while the headroom is still there.
    bool quarter = blend == GLOW64_ADD_QUARTER;
    if (quarter)
        queue_pass(CONVERT, layer, scratch, read_for(layer, rect), BLEND_FLAGS[blend]);
    else
        queue_convert(layer, scratch, read_for(layer, rect));
    glow64_queue_upsample(scratch, scene, rect, quarter ? GLOW64_ADD : blend);
}

static void lend_pair(const surface_t *layer, const surface_t *scene) {
    glow64_lend("layer", layer, FMT_RGBA32);
    glow64_lend("scene", scene, FMT_RGBA16);
    glow64_check_size("layer", layer, scene->width, scene->height);
}

void glow64_convert(const surface_t *layer, const surface_t *scene) {
    lend_pair(layer, scene);
    glow64_fence();
    queue_convert(layer, scene, glow64_whole(scene));
    rspq_flush();
}

void glow64_merge(const surface_t *layer, const surface_t *scene, glow64_blend_t blend) {
    lend_pair(layer, scene);
    glow64_check_blend(blend);
    glow64_fence();
    glow64_queue_merge(layer, scene, glow64_whole(scene), blend);
    rspq_flush();
}

static inline bool ends_before(const surface_t *a, const surface_t *b) {
    return PhysicalAddr(a->buffer) + a->stride * a->height <= PhysicalAddr(b->buffer);
}

void glow64_merge_half(const surface_t *layer, const surface_t *scratch, const surface_t *scene,
                       glow64_blend_t blend) {
    glow64_lend("scene", scene, FMT_RGBA16);
    assertf(scene->width % 8 == 0,
            "glow64: the scene is %d wide: make that a multiple of 8 for half resolution",
            scene->width);
    glow64_lend("layer", layer, FMT_RGBA32);
    glow64_lend("scratch surface", scratch, FMT_RGBA16);
    glow64_check_size("layer", layer, scene->width / 2, (scene->height + 1) / 2);
    glow64_check_size("scratch surface", scratch, layer->width, layer->height);
    assertf(ends_before(scratch, scene) || ends_before(scene, scratch),
            "glow64: the scratch surface and the scene share memory: allocate them apart");
    glow64_check_blend(blend);
    glow64_fence();
    glow64_queue_merge_half(layer, scratch, scene, glow64_whole(scene), blend);
    rspq_flush();
}

void glow64_clamp(const surface_t *layer) { glow64_clamp_to(layer, GLOW64_CEILING); }

void glow64_clamp_to(const surface_t *layer, uint8_t ceiling) {
    glow64_lend("layer", layer, FMT_RGBA32);
    glow64_fence();
    glow64_queue_clamp(layer, glow64_whole(layer), ceiling);
    rspq_flush();
}
