// A galaxy of flares over a 16-bit scene. They pile up in the middle, and stay white there.
#include <glow64.h>
#include <math.h>

#define FLARES 120

static const color_t TINTS[] = {{255, 110, 30, 255}, {40, 140, 255, 255}, {230, 50, 200, 255}};

static void draw_sky(void) {
    rdpq_set_mode_fill(RGBA32(0, 0, 0, 255));
    for (int y = 0; y < 240; y += 16) {
        rdpq_set_fill_color(RGBA32(y / 6, 0, 16 + y / 4, 255));
        rdpq_fill_rectangle(0, y, 320, y + 16);
    }
}

int main(void) {
    display_init(RESOLUTION_320x240, DEPTH_16_BPP, 3, GAMMA_NONE, FILTERS_RESAMPLE);
    dfs_init(DFS_DEFAULT_LOCATION);
    rdpq_init();
    sprite_t *flare = sprite_load("rom:/flare.sprite");
    glow64_layer_t *lights = glow64_layer_new(320, 240, GLOW64_FULL);

    for (float turn = 0;; turn = fmodf(turn + 0.02f, 2 * M_PI)) {
        surface_t *screen = display_get();
        rdpq_attach(screen, NULL);
        draw_sky();

        for (int index = 0; index < FLARES; index++) {
            int arm = index % 3;
            float out = (float)index / FLARES, angle = turn + arm * (2 * M_PI / 3) - 4 * out;
            float radius = 150 * out * out, scale = 0.9f - 0.5f * out;
            glow64_draw_sprite(
                lights, flare, 160 + radius * fm_cosf(angle), 120 + 0.7f * radius * fm_sinf(angle),
                TINTS[arm],
                &(rdpq_blitparms_t){
                    .cx = 32, .cy = 32, .scale_x = scale, .scale_y = scale, .filtering = true});
        }
        glow64_layer_bloom(lights, screen, NULL);

        rdpq_detach_show();
    }
}
