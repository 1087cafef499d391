// The RDRAM fix, and choosing and registering the overlays.
#include "kernels.h"

DEFINE_RSP_UCODE(rsp_glow_convert);
DEFINE_RSP_UCODE(rsp_glow_merge);
DEFINE_RSP_UCODE(rsp_glow_merge_portable);
DEFINE_RSP_UCODE(rsp_glow_bloom);
DEFINE_RSP_UCODE(rsp_glow_bloom_portable);
DEFINE_RSP_UCODE(rsp_glow_sprites);

enum { PROBE };

glow64_overlay_t glow64_convert_overlay = {&rsp_glow_convert};
glow64_overlay_t glow64_merge_overlay = {&rsp_glow_merge, &rsp_glow_merge_portable, glow64_has_lfv};
glow64_overlay_t glow64_bloom_overlay = {&rsp_glow_bloom, &rsp_glow_bloom_portable, glow64_has_lfv};
glow64_overlay_t glow64_sprites_overlay = {&rsp_glow_sprites};

static glow64_overlay_t *newest;

// Under the automatic current control that older libdragons leave on, an SP DMA of mostly one-bits,
// such as a white span, corrupts later cache-line transfers (rasky/n64_corruption_bug). The fix
// must come before the video is on, so it runs before main(). An iQue has no RDRAM.
__attribute__((constructor)) static void fix_rdram_current(void) {
    volatile uint32_t *const RI_CONFIG = (volatile uint32_t *)0xA4700004;
    if (!sys_bbplayer())
        *RI_CONFIG = 0x20;
}

bool glow64_has_lfv(void) {
    static bool probed;
    static uint8_t answer[16] __attribute__((aligned(16)));
    if (!probed) {
        uint32_t overlay = glow64_overlay(GLOW64_CONVERT_OVERLAY);
        data_cache_hit_writeback_invalidate(answer, sizeof answer);
        rspq_write(overlay, PROBE, PhysicalAddr(answer));
        glow64_wait();
        probed = true;
    }
    return answer[0];
}

static rsp_ucode_t *build_for_here(const glow64_overlay_t *overlay) {
    return overlay->portable && !overlay->is_fast() ? overlay->portable : overlay->fast;
}

/** overlays.mk leaves one empty that does not fit. */
static bool is_there(const rsp_ucode_t *ucode) { return ucode->data != ucode->data_end; }

uint32_t glow64_overlay(glow64_overlay_t *overlay) {
    if (!overlay->id) {
        rsp_ucode_t *ucode = build_for_here(overlay);
        assertf(is_there(ucode),
                "glow64: %s does not fit beside this libdragon's rspq: "
                "build libdragon without RSPQ_PROFILE",
                ucode->name);
        glow64_wait();
        overlay->id = rspq_overlay_register(ucode);
        overlay->older = newest;
        newest = overlay;
        // Registering leaves the overlay's state in the cache, which ares reports once it is saved.
        data_cache_hit_writeback_invalidate(ucode->data, (uint8_t *)ucode->data_end - ucode->data);
    }
    return overlay->id;
}

void glow64_init(void) {
    glow64_overlay_t *kernels[] = {GLOW64_CONVERT_OVERLAY, GLOW64_MERGE_OVERLAY,
                                   GLOW64_BLOOM_OVERLAY};
    for (int index = 0; index < 3; index++)
        if (is_there(build_for_here(kernels[index])))
            glow64_overlay(kernels[index]);
}

void glow64_close(void) {
    for (; newest; newest = newest->older) {
        glow64_wait();
        rspq_overlay_unregister(newest->id);
        newest->id = 0;
    }
}

void glow64_fence(void) {
    rdpq_init();
    rdpq_fence();
}

void glow64_wait(void) {
    glow64_fence();
    glow64_wait_for(rspq_syncpoint_new());
}

void glow64_wait_for(rspq_syncpoint_t end) {
    // rspq_wait flushes once, and in ares a flush is lost if the RSP is just falling asleep.
    uint32_t start = TICKS_READ();
    while (!rspq_syncpoint_check(end) && TICKS_SINCE(start) < TICKS_PER_SECOND)
        rspq_flush();
    rspq_syncpoint_wait(end);
}
