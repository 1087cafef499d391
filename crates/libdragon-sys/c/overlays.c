// The overlays that a job may call. rust.mk compiles this, and lists them in OVERLAYS.
#include <libdragon.h>
#include <string.h>

#define OVERLAY(name) DEFINE_RSP_UCODE(name);
OVERLAYS
#undef OVERLAY

#define OVERLAY(name) {&name},
static struct {
    rsp_ucode_t *ucode;
    uint32_t id;
} overlays[] = {OVERLAYS};

uint32_t rspq_overlay_named(const char *name, size_t length) {
    for (size_t index = 0; index < sizeof overlays / sizeof *overlays; index++) {
        rsp_ucode_t *ucode = overlays[index].ucode;
        if (strlen(ucode->name) != length || memcmp(ucode->name, name, length))
            continue;
        if (!overlays[index].id) {
            // overlays.mk leaves one empty that does not fit.
            assertf(ucode->data != ucode->data_end,
                    "%s does not fit beside this libdragon's rspq: "
                    "build libdragon without RSPQ_PROFILE",
                    ucode->name);
            overlays[index].id = rspq_overlay_register(ucode);
            // That left the overlay's state in the cache, which ares reports once it is saved.
            data_cache_hit_writeback_invalidate(ucode->data,
                                                (uint8_t *)ucode->data_end - ucode->data);
        }
        return overlays[index].id;
    }
    return 0;
}
