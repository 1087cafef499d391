// The drop-in among the rest of a game: rdpq's state, blocks, the audio mixer and rspq's life.
#include <malloc.h>
#include <string.h>

#include "check.h"

#define GREY(level) ((level) << 11 | (level) << 6 | (level) << 1 | 1)

/** Scene, glow and HUD in one attachment, with no wait between them. */
void check_rdpq_state(void) {
    surface_t scene = random_surface(FMT_RGBA16, 32, 8);
    surface_t expected = plain_surface(FMT_RGBA16, 32, 8, GREY(4));
    surface_t light = plain_surface(FMT_RGBA16, 16, 8, GREY(9));
    glow64_layer_t *layer = glow64_layer_new(32, 8, GLOW64_FULL);
    rdpq_attach(&scene, NULL);
    rdpq_set_mode_fill(color_from_packed16(GREY(4)));
    rdpq_fill_rectangle(0, 0, 32, 8);
    rdpq_set_mode_standard();
    rdpq_mode_combiner(RDPQ_COMBINER_FLAT);
    glow64_draw_surface(layer, &light, 0, 0, WHITE, NULL);
    glow64_layer_merge(layer, &scene, GLOW64_ADD);
    rdpq_set_prim_color(RGBA32(8, 8, 8, 255));
    rdpq_fill_rectangle(8, 0, 20, 8);
    rdpq_detach();
    for (int y = 0; y < 8; y++)
        for (int x = 0; x < 20; x++)
            *pixel16(&expected, x, y) = x < 8 ? GREY(13) : GREY(1);
    expect_same(&scene, &expected, "scene, glow and HUD", 0);
    glow64_layer_free(layer);
}

/** A game that sorts its 2D drawing by the Z buffer keeps its depth across a merge. */
void check_own_depth(void) {
    surface_t scene = plain_surface(FMT_RGBA16, 32, 8, GREY(0));
    surface_t depths = plain_surface(FMT_RGBA16, 32, 8, 0xFFFC);
    surface_t light = plain_surface(FMT_RGBA16, 8, 8, GREY(9));
    glow64_layer_t *layer = glow64_layer_new(32, 8, GLOW64_FULL);
    rdpq_attach(&scene, &depths);
    rdpq_set_mode_standard();
    rdpq_mode_combiner(RDPQ_COMBINER_FLAT);
    rdpq_mode_zbuf(true, true);
    rdpq_mode_zoverride(true, 0.5f, 0);
    rdpq_fill_rectangle(0, 0, 8, 8);
    glow64_draw_surface(layer, &light, 16, 0, WHITE, NULL);
    glow64_layer_merge(layer, &scene, GLOW64_ADD);
    rdpq_fill_rectangle(8, 0, 16, 8);
    rdpq_detach();
    glow64_layer_free(layer);
    int before = *pixel16(&depths, 4, 4), after = *pixel16(&depths, 12, 4);
    ensure(before != 0xFFFC && after == before, "the depth went from %x to %x", before, after);
    surface_free(&scene);
    surface_free(&depths);
    surface_free(&light);
}

/** Small merges beside a large one do not each come to hold a large list. */
void check_mixed_merges(void) {
    enum { SPRITES = 8000, LIST_BYTES = 16 * SPRITES * 5 / 4 };
    surface_t scene = plain_surface(FMT_RGBA16, 32, 8, GREY(0));
    surface_t dot = plain_surface(FMT_RGBA16, 1, 1, GREY(9));
    glow64_layer_t *layer = glow64_layer_new(32, 8, GLOW64_FULL);
    int before = mallinfo().uordblks;
    for (int merge = 0; merge < 6 * 8; merge++) {
        for (int count = merge % 8 ? 1 : SPRITES; count; count--)
            glow64_draw_surface(layer, &dot, count % 32, count / 32 % 8, RGBA32(1, 1, 1, 255),
                                NULL);
        glow64_layer_merge(layer, &scene, GLOW64_ADD);
    }
    int grown = mallinfo().uordblks - before;
    ensure(grown <= 7 * LIST_BYTES / 2, "the lists take %d bytes", grown);
    glow64_layer_free(layer);
    surface_free(&scene);
    surface_free(&dot);
}

/** libdragon adjusts rectangles in copy and fill mode, and must still do so after a merge. */
void check_copy_and_fill(void) {
    surface_t picture = random_surface(FMT_RGBA16, 32, 32);
    surface_t light = plain_surface(FMT_RGBA16, 8, 8, GREY(9));
    glow64_layer_t *layer = glow64_layer_new(64, 48, GLOW64_FULL);
    for (int variant = 0; variant < 4; variant++) {
        surface_t scenes[2];
        for (int mode_first = 0; mode_first < 2; mode_first++) {
            scenes[mode_first] = plain_surface(FMT_RGBA16, 64, 48, GREY(2));
            rdpq_attach(&scenes[mode_first], NULL);
            for (int step = 0; step < 2; step++) {
                if (step == mode_first) {
                    glow64_draw_surface(layer, &light, 50, 2, WHITE, NULL);
                    if (variant & 2)
                        glow64_layer_bloom(layer, &scenes[mode_first], NULL);
                    else
                        glow64_layer_merge(layer, &scenes[mode_first], GLOW64_ADD);
                } else if (variant & 1) {
                    rdpq_set_mode_copy(false);
                } else {
                    rdpq_set_mode_fill(WHITE);
                }
            }
            if (variant & 1) {
                rdpq_tex_blit(&picture, 4, 4, NULL);
            } else {
                rdpq_set_fill_color(WHITE);
                rdpq_fill_rectangle(4, 4, 36, 36);
            }
            rdpq_detach();
        }
        expect_same(&scenes[1], &scenes[0], "mode set before a merge", variant);
    }
    glow64_layer_free(layer);
}

void check_blocks(void) {
    surface_t layer = plain_surface(FMT_RGBA32, 32, 8, 0x05050500);
    surface_t scene = plain_surface(FMT_RGBA16, 32, 8, GREY(1));
    surface_t expected = plain_surface(FMT_RGBA16, 32, 8, GREY(16));
    glow64_init();
    rspq_block_begin();
    glow64_merge(&layer, &scene, GLOW64_ADD);
    rspq_block_t *block = rspq_block_end();
    for (int run = 0; run < 3; run++)
        rspq_block_run(block);
    expect_same(&scene, &expected, "block", 0);
}

void check_reopening(void) {
    surface_t layer = plain_surface(FMT_RGBA32, 32, 8, 0x070707FF);
    for (int run = 0; run < 10; run++) {
        glow64_close();
        surface_t scene = random_surface(FMT_RGBA16, 32, 8);
        surface_t expected = plain_surface(FMT_RGBA16, 32, 8, GREY(7));
        glow64_convert(&layer, &scene);
        expect_same(&scene, &expected, "after closing", run);
    }
}

static void read_sawtooth(void *context, samplebuffer_t *buffer, int position, int count,
                          bool seeking) {
    int16_t *samples = samplebuffer_append(buffer, count);
    for (int index = 0; index < count; index++)
        samples[index] = (position + index) * 300;
}

#define POLLS 12
#define SAMPLES 256

/** The mixer interrupts the queue between our commands, and swaps its own overlay in. */
static surface_t play(int16_t *sound, bool with_glow, bool with_sound) {
    waveform_t wave = {.name = "sawtooth",
                       .bits = 16,
                       .channels = 1,
                       .frequency = 22050,
                       .len = 100000,
                       .read = read_sawtooth};
    surface_t scene = plain_surface(FMT_RGBA16, 320, 240, 1);
    surface_t light = plain_surface(FMT_RGBA16, 32, 32, 0xFFFF);
    glow64_layer_t *layer = glow64_layer_new(320, 240, GLOW64_FULL);
    glow64_bloomparms_t dim = {.exposure = 0.05f, .strength = 2, .threshold = 1};
    mixer_init(2);
    mixer_ch_play(0, &wave);
    for (int poll = 0; poll < POLLS; poll++) {
        for (int index = 0; with_glow && index < 20; index++)
            glow64_draw_surface(layer, &light, 20 * poll + index, 10 * poll, WHITE, NULL);
        if (with_glow)
            glow64_layer_bloom(layer, &scene, &dim);
        // At ever other points of the queue.
        wait_ticks(poll * poll * 1000);
        if (with_sound)
            mixer_poll(sound + 2 * SAMPLES * poll, SAMPLES);
    }
    glow64_layer_free(layer);
    mixer_close();
    return scene;
}

void check_mixer(void) {
    size_t bytes = POLLS * SAMPLES * 2 * sizeof(int16_t);
    int16_t *alone = malloc_uncached(bytes), *together = malloc_uncached(bytes);
    audio_init(22050, 4);
    play(alone, false, true);
    surface_t expected = play(NULL, true, false), scene = play(together, true, true);
    ensure(alone[2 * SAMPLES * (POLLS - 1)] && *pixel16(&scene, 30, 20) != 1, "nothing was played");
    ensure(!memcmp(alone, together, bytes), "the glow changed the sound");
    expect_same(&scene, &expected, "beside the mixer", 0);
    audio_close();
}
