// Guarded drawing against sums on the CPU, and against libdragon's own blit.
#include <math.h>
#include <stdlib.h>

#include "check.h"

#define WIDTH 104
#define HEIGHT 75

static const glow64_blend_t BLENDS[] = {GLOW64_ADD, GLOW64_SUBTRACT, GLOW64_ADD_QUARTER};

static color_t random_color(void) { return color_from_packed32(random_below(UINT32_MAX)); }

static int combine(int value, int factor) { return (value * (factor + 1) + 128) >> 8; }

/** Blends one texel into one pixel, as the RDP and the RSP together must. */
static void model(uint16_t *pixel, color_t texel, color_t tint, glow64_blend_t blend) {
    int alpha = 255 - ((255 * (255 - texel.a) + 128) >> 8), result = 1;
    for (int channel = 0; channel < 3; channel++) {
        int factor = (uint8_t[]){tint.r, tint.g, tint.b}[channel] * (tint.a + 1) >> 8;
        int light =
            combine(combine((uint8_t[]){texel.r, texel.g, texel.b}[channel], factor), alpha);
        int shift = 11 - 5 * channel, level = *pixel >> shift & 31;
        level += blend == GLOW64_ADD        ? light >> 3
                 : blend == GLOW64_SUBTRACT ? -(light >> 3)
                                            : light >> 5;
        result |= (level < 0 ? 0 : level > 31 ? 31 : level) << shift;
    }
    *pixel = result;
}

void check_two_colors(void) {
    surface_t first = plain_surface(FMT_RGBA32, 8, 8, 171u << 24 | 42 << 16 | 226 << 8 | 255);
    surface_t second = plain_surface(FMT_RGBA32, 8, 8, 63 << 24 | 141 << 16 | 170 << 8 | 255);
    surface_t scene = plain_surface(FMT_RGBA16, 8, 8, 1);
    surface_t expected = plain_surface(FMT_RGBA16, 8, 8, 28 << 11 | 22 << 6 | 31 << 1 | 1);
    glow64_layer_t *layer = glow64_layer_new(8, 8, GLOW64_FULL);
    glow64_draw_surface(layer, &first, 0, 0, WHITE, NULL);
    glow64_draw_surface(layer, &second, 0, 0, WHITE, NULL);
    glow64_layer_merge(layer, &scene, GLOW64_ADD);
    expect_same(&scene, &expected, "two colours", 0);
    glow64_layer_free(layer);
}

/** Each depth up to two rounds and more, and a thousand, give what one white gives. */
void check_thousand_whites(void) {
    surface_t white = plain_surface(FMT_RGBA16, 16, 16, 0xFFFF);
    for (int variant = 0; variant < 4; variant++) {
        glow64_layer_t *layer = glow64_layer_new(48, 40, variant & 1 ? GLOW64_HALF : GLOW64_FULL);
        rdpq_blitparms_t parms = {.cx = 8, .cy = 8, .theta = variant & 2 ? M_PI / 4 : 0};
        for (int depth = 2; depth <= 1000; depth = depth == 17 ? 1000 : depth + 1) {
            surface_t scenes[2];
            for (int deep = 0; deep < 2; deep++) {
                scenes[deep] = plain_surface(FMT_RGBA16, 48, 40, 1);
                for (int index = 0; index < (deep ? depth : 1); index++)
                    glow64_draw_surface(layer, &white, 24, 20, WHITE, &parms);
                glow64_layer_merge(layer, &scenes[deep], GLOW64_ADD);
            }
            glow64_wait();
            ensure(*pixel16(&scenes[1], 24, 20) == 0xFFFF, "%d whites are not white", depth);
            expect_same(&scenes[1], &scenes[0], "whites", depth);
        }
        glow64_layer_free(layer);
    }
}

/** Parts of a texture too large for TMEM, flipped, tinted and partly off the scene. */
void check_random_sprites(void) {
    surface_t texture = random_surface(FMT_RGBA32, 40, 50);
    glow64_layer_t *layer = glow64_layer_new(WIDTH, HEIGHT, GLOW64_FULL);
    for (int round = 0; round < 12; round++) {
        glow64_blend_t blend = BLENDS[round % 3];
        surface_t scene = random_surface(FMT_RGBA16, WIDTH, HEIGHT),
                  expected = copy_surface(&scene);
        for (int count = (int[]){0, 3, 40, 300}[round / 3]; count > 0; count--) {
            rdpq_blitparms_t parms = {.s0 = random_below(30),
                                      .t0 = random_below(30),
                                      .flip_x = random_below(2),
                                      .flip_y = random_below(2),
                                      .cx = random_below(9),
                                      .cy = random_below(9),
                                      .filtering = random_below(2)};
            parms.width = 1 + random_below(40 - parms.s0);
            parms.height = 1 + random_below(50 - parms.t0);
            int x = random_below(WIDTH + 30) - 20, y = random_below(HEIGHT + 30) - 20;
            color_t tint = random_color();
            glow64_draw_surface(layer, &texture, x, y, tint, &parms);
            for (int t = 0; t < parms.height; t++) {
                for (int s = 0; s < parms.width; s++) {
                    unsigned to_x = x - parms.cx + (parms.flip_x ? parms.width - 1 - s : s);
                    unsigned to_y = y - parms.cy + (parms.flip_y ? parms.height - 1 - t : t);
                    if (to_x < WIDTH && to_y < HEIGHT)
                        model(pixel16(&expected, to_x, to_y),
                              *pixel32(&texture, parms.s0 + s, parms.t0 + t), tint, blend);
                }
            }
        }
        glow64_layer_merge(layer, &scene, blend);
        expect_same(&scene, &expected, "random scene", round);
    }
    glow64_layer_free(layer);
}

void check_turned_sprites(void) {
    surface_t texture = random_surface(FMT_RGBA32, 24, 50);
    glow64_layer_t *together = glow64_layer_new(WIDTH, HEIGHT, GLOW64_FULL);
    glow64_layer_t *alone = glow64_layer_new(WIDTH, HEIGHT, GLOW64_FULL);

    // A quarter turn anticlockwise about the top left corner.
    surface_t scene = plain_surface(FMT_RGBA16, WIDTH, HEIGHT, 1), expected = copy_surface(&scene);
    glow64_draw_surface(alone, &texture, 10, 60, WHITE, &(rdpq_blitparms_t){.theta = M_PI / 2});
    glow64_layer_merge(alone, &scene, GLOW64_ADD);
    for (int t = 0; t < texture.height; t++)
        for (int s = 0; s < texture.width; s++)
            model(pixel16(&expected, 10 + t, 59 - s), *pixel32(&texture, s, t), WHITE, GLOW64_ADD);
    expect_same(&scene, &expected, "quarter turn", 0);

    // Merged one by one, sprites cannot wrap, and saturate to the same sum.
    scene = plain_surface(FMT_RGBA16, WIDTH, HEIGHT, 1), expected = copy_surface(&scene);
    for (int count = 0; count < 250; count++) {
        rdpq_blitparms_t parms = {.cx = 12,
                                  .cy = 25,
                                  .filtering = random_below(2),
                                  .theta = count % 4 ? random_below(628) / 100.0f : 0,
                                  .scale_x = (random_below(400) - 199.5f) / 100,
                                  .scale_y = (random_below(400) - 199.5f) / 100};
        float x = random_below(600) / 10.0f, y = random_below(600) / 10.0f;
        color_t tint = random_color();
        glow64_draw_surface(together, &texture, x, y, tint, &parms);
        glow64_draw_surface(alone, &texture, x, y, tint, &parms);
        glow64_layer_merge(alone, &expected, GLOW64_ADD);
    }
    glow64_layer_merge(together, &scene, GLOW64_ADD);
    expect_same(&scene, &expected, "turned scene", 0);
    glow64_layer_free(together);
    glow64_layer_free(alone);
}

/**
 * An array of particles, a run of calls and a merge for each give the same sum. The first two take
 * the quick ways, and have enough sprites to touch every tile; the last takes the long way.
 */
void check_particles(void) {
    enum { COUNT = 200 };
    sprite_t *sprite = sprite_load("rom:/I8/pattern.sprite");
    glow64_layer_t *layer = glow64_layer_new(WIDTH, HEIGHT, GLOW64_FULL);
    glow64_particle_t *particles = malloc(COUNT * sizeof *particles);
    for (int round = 0; round < 3; round++) {
        for (int index = 0; index < COUNT; index++)
            particles[index] = (glow64_particle_t){
                index == 50 ? 4136 : random_below(1400) / 10.0f - 18,
                random_below(1100) / 10.0f - 18,
                color_from_packed32(random_below(UINT32_MAX) & 0x7F7F7FFF),
                .scale = random_below(3) ? 0 : (random_below(400) - 199.5f) / 100,
                .theta = random_below(3) ? 0 : random_below(628) / 100.0f};
        const rdpq_blitparms_t shared = {.s0 = 2,
                                         .width = 20,
                                         .height = 14,
                                         .cx = 7,
                                         .cy = -3 * round,
                                         .flip_x = round == 2,
                                         .filtering = round};
        surface_t scenes[3];
        for (int way = 0; way < 3; way++) {
            scenes[way] = plain_surface(FMT_RGBA16, WIDTH, HEIGHT, 1);
            if (way == 0)
                glow64_draw_particles(layer, sprite, particles, COUNT, &shared);
            for (glow64_particle_t *at = particles; way && at < particles + COUNT; at++) {
                rdpq_blitparms_t parms = shared;
                parms.scale_x = parms.scale_y = at->scale, parms.theta = at->theta;
                glow64_draw_sprite(layer, sprite, at->x, at->y, at->tint, &parms);
                if (way == 2)
                    glow64_layer_merge(layer, &scenes[way], GLOW64_ADD);
            }
            glow64_layer_merge(layer, &scenes[way], GLOW64_ADD);
        }
        glow64_wait();
        surface_t expected = copy_surface(&scenes[2]);
        expect_same(&scenes[0], &expected, "particles", round);
        expect_same(&scenes[1], &scenes[2], "run of sprites", round);
    }
    free(particles);
    glow64_layer_free(layer);
    sprite_free(sprite);
}

/** Merging only the touched tiles leaves no seam, and a layer's bloom is the kernel's. */
void check_half_layer(void) {
    surface_t texture = random_surface(FMT_RGBA32, 16, 16);
    surface_t scratch = surface_alloc(FMT_RGBA16, WIDTH / 2, (HEIGHT + 1) / 2);
    glow64_layer_t *layer = glow64_layer_new(WIDTH, HEIGHT, GLOW64_HALF);
    glow64_halo_t *halo = glow64_halo_new(scratch.width, scratch.height);
    for (int index = 0; index < 16 * 16; index++)
        pixel32(&texture, index, 0)->a = 255;
    for (int round = 0; round < 12; round++) {
        surface_t scene = random_surface(FMT_RGBA16, WIDTH, HEIGHT),
                  expected = copy_surface(&scene);
        surface_t sums = plain_surface(FMT_RGBA32, scratch.width, scratch.height, 0);
        for (int count = 0; count < 2; count++) {
            int x = 8 * random_below(7), y = 8 * random_below(5);
            glow64_draw_surface(layer, &texture, 2 * x, 2 * y, WHITE,
                                &(rdpq_blitparms_t){.scale_x = 2, .scale_y = 2});
            for (int t = 0; t < 16 && y + t < sums.height; t++) {
                for (int s = 0; s < 16 && x + s < sums.width; s++) {
                    color_t texel = *pixel32(&texture, s, t), *sum = pixel32(&sums, x + s, y + t);
                    *sum =
                        RGBA32(sum->r + texel.r / 8, sum->g + texel.g / 8, sum->b + texel.b / 8, 0);
                }
            }
        }
        if (round % 3 < 2) {
            glow64_layer_merge(layer, &scene, BLENDS[round % 3]);
            glow64_merge_half(&sums, &scratch, &expected, BLENDS[round % 3]);
        } else {
            glow64_layer_bloom(layer, &scene, NULL);
            glow64_bloomparms_t alone = GLOW64_BLOOM_DEFAULT;
            alone.replace = true;
            glow64_bloom(&sums, halo, &scratch, &alone);
            glow64_wait();
            ensure(glow64_layer_brightness(layer) == glow64_halo_brightness(halo),
                   "brightness differs");
            for (int index = 0; index < sums.width * sums.height; index++) {
                uint16_t packed = *pixel16(&scratch, index, 0);
                *pixel32(&sums, index, 0) =
                    RGBA32(packed >> 11, packed >> 6 & 31, packed >> 1 & 31, 0);
            }
            glow64_merge_half(&sums, &scratch, &expected, GLOW64_ADD);
        }
        expect_same(&scene, &expected, "half layer", round);
        surface_free(&sums);
    }
    glow64_halo_free(halo);
    glow64_layer_free(layer);
}

/** The recipe of the kernels' documentation, with libdragon's blit, gives the same pixels. */
void check_sprite_formats(void) {
    static const char *const FORMATS[] = {"RGBA16", "RGBA32", "CI4", "CI8", "I4",
                                          "I8",     "IA4",    "IA8", "IA16"};
    glow64_layer_t *layer = glow64_layer_new(WIDTH, HEIGHT, GLOW64_FULL);
    surface_t sums = surface_alloc(FMT_RGBA32, WIDTH, HEIGHT);
    for (int index = 0; index < sizeof FORMATS / sizeof *FORMATS; index++) {
        char path[40];
        sprintf(path, "rom:/%s/pattern.sprite", FORMATS[index]);
        sprite_t *sprite = sprite_load(path);
        surface_t scene = plain_surface(FMT_RGBA16, WIDTH, HEIGHT, 1),
                  expected = copy_surface(&scene);
        glow64_draw_sprite(layer, sprite, 5, -9, WHITE, NULL);
        glow64_layer_merge(layer, &scene, GLOW64_ADD);

        rdpq_attach_clear(&sums, NULL);
        rdpq_set_mode_standard();
        rdpq_set_fog_color(RGBA32(0, 0, 0, 32));
        rdpq_mode_blender(RDPQ_BLENDER((IN_RGB, FOG_ALPHA, MEMORY_RGB, ONE)));
        rdpq_sprite_blit(sprite, 5, -9, NULL);
        rdpq_detach();
        glow64_convert(&sums, &expected);
        expect_same(&scene, &expected, FORMATS[index], 0);
        sprite_free(sprite);
    }
    glow64_layer_free(layer);
}

/** The red light that a layer's sprites add to black. */
static int light_of(glow64_layer_t *layer) {
    surface_t scene = plain_surface(FMT_RGBA16, WIDTH, 64, 1);
    glow64_layer_merge(layer, &scene, GLOW64_ADD);
    glow64_wait();
    int light = 0;
    for (int index = 0; index < scene.width * scene.height; index++)
        light += *pixel16(&scene, index, 0) >> 11;
    surface_free(&scene);
    return light;
}

/** A black 4-bit frame on an odd column takes no light from the white frames beside it. */
void check_odd_frames(void) {
    surface_t sheet = surface_alloc(FMT_I4, 64, 8);
    for (int index = 0; index < 32 * 8; index++) {
        int column = index % 32;
        ((uint8_t *)sheet.buffer)[index] = column == 7                 ? 0xF0
                                           : column > 7 && column < 15 ? 0
                                                                       : 0xFF;
    }
    glow64_layer_t *layer = glow64_layer_new(WIDTH, 64, GLOW64_FULL);
    for (int variant = 0; variant < 3; variant++) {
        int light[4];
        for (int frame = 1; frame < 4; frame++) {
            rdpq_blitparms_t parms = {.s0 = 15 * frame,
                                      .width = 15,
                                      .cx = 7,
                                      .cy = 4,
                                      .scale_x = 3,
                                      .scale_y = 3,
                                      .flip_x = variant == 1,
                                      .theta = variant == 2 ? 0.7f : 0,
                                      .filtering = true};
            glow64_draw_surface(layer, &sheet, 50.25f, 32, WHITE, &parms);
            light[frame] = light_of(layer);
        }
        ensure(light[1] == 0 && light[2] > 0 && abs(light[3] - light[2]) <= light[2] / 50,
               "variant %d: the frames give %d, %d and %d", variant, light[1], light[2], light[3]);
    }
    glow64_layer_free(layer);
}

/** Thin sprites keep their light wherever they lie on a half layer. */
void check_thin_shapes(void) {
    surface_t white = plain_surface(FMT_RGBA16, 16, 16, 0xFFFF);
    glow64_layer_t *layer = glow64_layer_new(WIDTH, 64, GLOW64_HALF);
    for (int thickness = 1; thickness <= 5; thickness++) {
        for (int step = 0; step < 8; step++) {
            glow64_draw_surface(layer, &white, 20, 30 + step / 4.0f, WHITE,
                                &(rdpq_blitparms_t){.scale_x = 4, .scale_y = thickness / 16.0f});
            int light = light_of(layer), full = 64 * 31 * thickness;
            ensure(abs(light - full) <= full / 8, "%d rows have %d of light, not %d", thickness,
                   light, full);
        }
    }
    glow64_layer_free(layer);
}
