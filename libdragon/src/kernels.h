// The overlays' commands, and the checks that make it safe to queue one.
#ifndef GLOW64_KERNELS_H
#define GLOW64_KERNELS_H

#include "glow64.h"

#define GLOW64_MIN(a, b) ((a) < (b) ? (a) : (b))
#define GLOW64_MAX(a, b) ((a) > (b) ? (a) : (b))

/** White in a layer, the ceiling that merging needs, and the highest that has room for a white. */
#define GLOW64_WHITE 31
#define GLOW64_CEILING 63
#define GLOW64_MAX_CEILING (255 - GLOW64_WHITE)

/** Pixels. `right` and `bottom` are exclusive. */
typedef struct {
    int left, top, right, bottom;
} glow64_rect_t;

typedef enum {
    GLOW64_CONVERT_OVERLAY,
    GLOW64_MERGE_OVERLAY,
    GLOW64_BLOOM_OVERLAY
} glow64_overlay_t;

/** The overlay's rspq id. It is registered at the first call. */
uint32_t glow64_overlay(glow64_overlay_t overlay);

/** Whether the RSP has `lfv`, as a console's has and cen64's has not. The first call asks it. */
bool glow64_has_lfv(void);

/** Asserts that DMA can work on `surface`, and takes it out of the CPU's cache. */
void glow64_lend(const char *name, const surface_t *surface, tex_format_t format);

void glow64_check_size(const char *name, const surface_t *surface, int width, int height);
void glow64_check_blend(glow64_blend_t blend);

/** Has the RSP wait until the RDP has drawn all that was queued. */
void glow64_fence(void);

/** Waits until the RSP and the RDP have done all that was queued. */
void glow64_wait(void);

static inline uint32_t glow64_pair(uint32_t high, uint32_t low) { return high << 16 | low; }

static inline glow64_rect_t glow64_whole(const surface_t *surface) {
    return (glow64_rect_t){0, 0, surface->width, surface->height};
}

// These neither check nor fence. A rectangle for `upsample` or `merge_half` is the scene's.
void glow64_queue_clamp(const surface_t *layer, glow64_rect_t rect, uint8_t ceiling);
void glow64_queue_merge(const surface_t *layer, const surface_t *scene, glow64_rect_t rect,
                        glow64_blend_t blend);
void glow64_queue_upsample(const surface_t *half, const surface_t *scene, glow64_rect_t rect,
                           glow64_blend_t blend);
void glow64_queue_merge_half(const surface_t *layer, const surface_t *scratch,
                             const surface_t *scene, glow64_rect_t rect, glow64_blend_t blend);

#endif
