// The overlays' commands, and the checks that make it safe to queue one.
#ifndef GLOW64_KERNELS_H
#define GLOW64_KERNELS_H

#include "glow64.h"
#include "touched.h"

#define GLOW64_MIN(a, b) ((a) < (b) ? (a) : (b))
#define GLOW64_MAX(a, b) ((a) > (b) ? (a) : (b))

/** The ceiling that merging needs, and the highest that has room for a white. */
#define GLOW64_CEILING 63
#define GLOW64_MAX_CEILING (255 - GLOW64_WHITE)

/** An overlay, in the build for a console and the one for where `lfv` is missing, if it has one. */
typedef struct glow64_overlay_s {
    rsp_ucode_t *fast, *portable;
    /** glow64_has_lfv() if there are two builds, so that only those link its overlay. */
    bool (*is_fast)(void);
    uint32_t id;
    /** The one that was registered before it. */
    struct glow64_overlay_s *older;
} glow64_overlay_t;

// Each is a variable of its own, so that the linker drops the microcode that a game never calls.
extern glow64_overlay_t glow64_convert_overlay, glow64_merge_overlay, glow64_bloom_overlay,
    glow64_sprites_overlay;
#define GLOW64_CONVERT_OVERLAY (&glow64_convert_overlay)
#define GLOW64_MERGE_OVERLAY (&glow64_merge_overlay)
#define GLOW64_BLOOM_OVERLAY (&glow64_bloom_overlay)
#define GLOW64_SPRITES_OVERLAY (&glow64_sprites_overlay)

/** The overlay's rspq id. It is registered at the first call. */
uint32_t glow64_overlay(glow64_overlay_t *overlay);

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
void glow64_wait_for(rspq_syncpoint_t end);

static inline uint32_t glow64_pair(uint32_t high, uint32_t low) { return high << 16 | low; }

static inline glow64_rect_t glow64_whole(const surface_t *surface) {
    return (glow64_rect_t){0, 0, surface->width, surface->height};
}

// These neither check nor fence. A rectangle for `upsample` or `merge_half` is the scene's.
void glow64_queue_clamp(const surface_t *layer, glow64_rect_t rect, uint8_t ceiling);
void glow64_queue_reduce_depth(const surface_t *depths, const surface_t *half);
void glow64_queue_merge(const surface_t *layer, const surface_t *scene, glow64_rect_t rect,
                        glow64_blend_t blend);
void glow64_queue_upsample(const surface_t *half, const surface_t *scene, glow64_rect_t rect,
                           glow64_blend_t blend);
void glow64_queue_merge_half(const surface_t *layer, const surface_t *scratch,
                             const surface_t *scene, glow64_rect_t rect, glow64_blend_t blend);

#endif
