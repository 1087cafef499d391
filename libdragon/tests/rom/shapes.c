// Depth, beams, strips, averaging, and the game's own drawing into a layer.
#include <math.h>

#include "check.h"

#define WIDTH 64
#define HEIGHT 96
#define GREY(level) ((level) << 11 | (level) << 6 | (level) << 1 | 1)

/** A sprite of the test's file system whose texels are all white. */
static sprite_t *white_sprite(void) {
    sprite_t *sprite = sprite_load("rom:/I8/pattern.sprite");
    surface_t pixels = sprite_get_pixels(sprite);
    for (int index = 0; index < pixels.stride * pixels.height; index++)
        ((uint8_t *)pixels.buffer)[index] = 255;
    data_cache_hit_writeback(pixels.buffer, pixels.stride * pixels.height);
    return sprite;
}

/** A Z buffer with a wall at depth 0.6 over the left half. */
static surface_t walled_depths(void) {
    surface_t depths = plain_surface(FMT_RGBA16, WIDTH, HEIGHT, 0xFFFC);
    surface_t scene = surface_alloc(FMT_RGBA16, WIDTH, HEIGHT);
    rdpq_attach(&scene, &depths);
    rdpq_set_mode_standard();
    rdpq_mode_combiner(RDPQ_COMBINER_FLAT);
    rdpq_mode_zbuf(true, true);
    rdpq_mode_zoverride(true, 0.6f, 0);
    rdpq_fill_rectangle(0, 0, WIDTH / 2, HEIGHT);
    rdpq_set_mode_standard();
    rdpq_detach();
    glow64_wait();
    surface_free(&scene);
    return depths;
}

/** Six stripes of 16 rows: a sprite, a beam and a strip, each behind the wall and before it. */
void check_depth(void) {
    surface_t depths = walled_depths();
    sprite_t *white = white_sprite();
    for (int variant = 0; variant < 3; variant++) {
        glow64_layer_t *layer =
            glow64_layer_new(WIDTH, HEIGHT, variant ? GLOW64_HALF : GLOW64_FULL);
        bool averages = variant == 2;
        if (averages)
            glow64_layer_average(layer);
        glow64_layer_depth_test(layer, &depths);
        // Enough for several rounds.
        for (int index = 0; index < (averages ? 2 : 20); index++) {
            float top = index % 2 * 16, depth = index % 2 ? 0.599f : 0.601f;
            glow64_layer_set_depth(layer, depth);
            glow64_draw_sprite(
                layer, white, -8, top + 1, WHITE,
                &(rdpq_blitparms_t){.width = 8, .height = 7, .scale_x = 10, .scale_y = 2});
            glow64_draw_beam(layer, white, -9, top + 39.5f, 70, top + 40.5f, 14, WHITE, NULL);
            glow64_vertex_t strip[4];
            for (int corner = 0; corner < 4; corner++)
                strip[corner] = (glow64_vertex_t){
                    corner / 2 ? 70 : -9, top + (corner % 2 ? 79 : 65), WHITE, 0.5f, 0.5f, depth};
            glow64_draw_strip(layer, index % 4 < 2 ? NULL : white, strip, 4,
                              &(rdpq_blitparms_t){.width = 8, .height = 8});
        }
        surface_t scene = plain_surface(FMT_RGBA16, WIDTH, HEIGHT, 1);
        glow64_layer_merge(layer, &scene, averages ? GLOW64_AVERAGE : GLOW64_ADD);
        glow64_wait();
        for (int y = 0; y < HEIGHT; y++) {
            // Upsampling softens the stripes' edges, and the column before the wall's.
            for (int x = 0; y % 16 >= 4 && y % 16 < 12 && x < WIDTH;
                 x += 1 + (x == WIDTH / 2 - 2)) {
                int expected = x < WIDTH / 2 && y / 16 % 2 == 0 ? 1 : averages ? GREY(15) : 0xFFFF;
                ensure(*pixel16(&scene, x, y) == expected, "variant %d: (%d,%d) is %04x", variant,
                       x, y, *pixel16(&scene, x, y));
            }
        }
        surface_free(&scene);
        glow64_layer_free(layer);
    }
    sprite_free(white);
    surface_free(&depths);
}

/** Averages do not commute, so they are drawn in order whatever their textures. */
void check_average(void) {
    surface_t greys[2] = {plain_surface(FMT_RGBA16, 8, 8, GREY(30)),
                          plain_surface(FMT_RGBA16, 8, 8, GREY(2))};
    surface_t scene = plain_surface(FMT_RGBA16, 8, 8, GREY(10)), expected = copy_surface(&scene);
    glow64_layer_t *layer = glow64_layer_new(8, 8, GLOW64_FULL);
    glow64_layer_average(layer);
    int level = 10;
    for (int index = 0; index < 3; index++) {
        glow64_draw_surface(layer, &greys[index % 2], 0, 0, WHITE, NULL);
        level = (level + (index % 2 ? 2 : 30)) / 2;
    }
    glow64_layer_merge(layer, &scene, GLOW64_AVERAGE);
    // The layer adds again afterwards.
    glow64_draw_surface(layer, &greys[1], 0, 0, WHITE, NULL);
    glow64_layer_merge(layer, &scene, GLOW64_ADD);
    for (int index = 0; index < 8 * 8; index++)
        *pixel16(&expected, index, 0) = GREY(level + 2);
    expect_same(&scene, &expected, "average", 0);
    glow64_layer_free(layer);
}

/** Thirty whites of the game's own and twenty sprites, from a mode that dithers, do not wrap. */
void check_own_drawing(void) {
    surface_t white = plain_surface(FMT_RGBA16, 16, 16, 0xFFFF);
    glow64_layer_t *layer = glow64_layer_new(WIDTH, HEIGHT, GLOW64_FULL);
    for (int frame = 0; frame < 2; frame++) {
        surface_t scene = plain_surface(FMT_RGBA16, WIDTH, HEIGHT, GREY(1)),
                  expected = copy_surface(&scene);
        rdpq_attach(&scene, NULL);
        rdpq_set_mode_standard();
        rdpq_mode_combiner(RDPQ_COMBINER_FLAT);
        rdpq_mode_dithering(DITHER_SQUARE_SQUARE);
        rdpq_mode_antialias(AA_STANDARD);
        for (int part = 0; frame == 0 && part < 10; part++) {
            glow64_layer_begin(layer, &(glow64_area_t){16, 16, 32, 32}, 3 * GLOW64_WHITE);
            rdpq_set_prim_color(WHITE);
            // What lies outside the area is cut off.
            for (int index = 0; index < 3; index++)
                rdpq_fill_rectangle(0, 0, 48, 32);
            glow64_layer_end(layer);
            for (int index = 0; index < 2; index++)
                glow64_draw_surface(layer, &white, 16, 16, WHITE, NULL);
        }
        glow64_layer_begin(layer, &(glow64_area_t){-50, 0, -10, 9}, 1);
        rdpq_fill_rectangle(8, 0, 16, 8);
        glow64_layer_end(layer);
        glow64_layer_begin(layer, frame ? NULL : &(glow64_area_t){8, 48, 24, 64}, 12);
        rdpq_set_prim_color(RGBA32(100, 100, 100, 255));
        rdpq_fill_rectangle(8, 48, 24, 64);
        glow64_layer_end(layer);
        glow64_layer_merge(layer, &scene, GLOW64_ADD);
        rdpq_detach();
        for (int index = 0; index < 16 * 16; index++) {
            if (frame == 0)
                *pixel16(&expected, 16 + index % 16, 16 + index / 16) = 0xFFFF;
            *pixel16(&expected, 8 + index % 16, 48 + index / 16) = GREY(13);
        }
        expect_same(&scene, &expected, "own drawing", frame);
    }
    glow64_layer_free(layer);
}

/** Nine copies of a white shape leave only black and white, and nothing traps. */
void check_wild_numbers(void) {
    static const uint32_t WILD[] = {0x7FC00000, 0x7FBFFFFF, 0xFF800000, 0x00000001, 0x7F7FFFFF,
                                    0x3727C5AC, 0xC4FF0000, 0x460CA000, 0xC788B800, 0x4A371B00};
    sprite_t *white = white_sprite();
    glow64_layer_t *layer = glow64_layer_new(WIDTH, 48, GLOW64_FULL);
    for (int round = 0; round < 60; round++) {
        union {
            uint32_t bits;
            float value;
        } n[6];
        for (int index = 0; index < 6; index++) {
            n[index].value = random_below(700) / 10.0f - 10;
            if (!random_below(4))
                n[index].bits = WILD[random_below(sizeof WILD / sizeof *WILD)];
        }
        glow64_vertex_t corners[3];
        for (int index = 0; index < 3; index++)
            corners[index] = (glow64_vertex_t){
                n[2 * index].value, n[2 * index + 1].value, WHITE, 0, 0, n[index].value};
        glow64_layer_set_depth(layer, n[5].value);
        for (int copy = 0; copy < 9; copy++) {
            if (round % 3 == 0)
                glow64_draw_sprite(layer, white, n[0].value, n[1].value, WHITE,
                                   &(rdpq_blitparms_t){.cx = 9,
                                                       .scale_x = n[2].value,
                                                       .scale_y = n[3].value,
                                                       .theta = n[4].value});
            else if (round % 3 == 1)
                glow64_draw_beam(layer, white, n[0].value, n[1].value, n[2].value, n[3].value,
                                 n[4].value, WHITE, NULL);
            else
                glow64_draw_strip(layer, NULL, corners, 3, NULL);
        }
        surface_t scene = plain_surface(FMT_RGBA16, WIDTH, 48, 1);
        glow64_layer_merge(layer, &scene, GLOW64_ADD);
        glow64_wait();
        for (int index = 0; index < WIDTH * 48; index++)
            ensure(*pixel16(&scene, index, 0) == 1 || *pixel16(&scene, index, 0) == 0xFFFF,
                   "round %d gives %04x", round, *pixel16(&scene, index, 0));
        surface_free(&scene);
    }
    glow64_layer_free(layer);
    sprite_free(white);
}

/** Counts the primitives that blend with memory, and those of them that are not atomic. */
static void watch_modes(void *counts, uint64_t *command, int words) {
    static uint64_t modes;
    int opcode = *command >> 56 & 0x3F;
    if (opcode == 0x2F)
        modes = *command;
    bool is_primitive = (opcode & ~7) == 0x08 || opcode == 0x24 || opcode == 0x36;
    if (is_primitive && modes & SOM_READ_ENABLE)
        ((int *)counts)[!(modes & SOM_ATOMIC_PRIM)]++;
}

/** A console can lose light between primitives that are not atomic, which no emulator shows. */
void check_atomic_primitives(void) {
    static int counts[2];
    sprite_t *white = white_sprite();
    surface_t scene = plain_surface(FMT_RGBA16, WIDTH, HEIGHT, 1);
    glow64_layer_t *layer = glow64_layer_new(WIDTH, HEIGHT, GLOW64_FULL);
    glow64_wait();
    rdpq_debug_install_hook(watch_modes, counts);
    for (int averages = 0; averages < 2; averages++) {
        if (averages) {
            glow64_layer_average(layer);
        } else {
            rdpq_set_mode_standard();
            rdpq_mode_combiner(RDPQ_COMBINER_FLAT);
            glow64_layer_begin(layer, NULL, GLOW64_WHITE);
            rdpq_fill_rectangle(0, 0, 8, 8);
            glow64_layer_end(layer);
        }
        glow64_draw_sprite(layer, white, 0, 0, WHITE, &(rdpq_blitparms_t){.width = 8, .height = 8});
        glow64_vertex_t corners[] = {{0, 0, WHITE}, {9, 0, WHITE}, {0, 9, WHITE}};
        glow64_draw_strip(layer, NULL, corners, 3, NULL);
        glow64_layer_merge(layer, &scene, averages ? GLOW64_AVERAGE : GLOW64_ADD);
    }
    glow64_layer_free(layer);
    ensure(counts[0] == 5 && !counts[1], "%d primitives were atomic, and %d not", counts[0],
           counts[1]);
    surface_free(&scene);
    sprite_free(white);
}
