// Sparks from C. They have a ROM of their own, since 40,000 need most of its memory.
#include <malloc.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

#include "../rom/check.h"

// As in ../host/spark_vectors.rs.
#define SPARKS 24
#define FRAMES 3
#define INTO_LAYER 3

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    debugf("@exit 1\n");
    for (;;) {
    }
}

static void read_all(FILE *file, void *to, size_t bytes) {
    ensure(fread(to, bytes, 1, file), "the vectors are cut off");
}

static surface_t read_surface(FILE *file, tex_format_t format, int width, int height) {
    surface_t surface = surface_alloc(format, width, height);
    read_all(file, CachedAddr(surface.buffer), surface.stride * height);
    data_cache_hit_writeback_invalidate(CachedAddr(surface.buffer), surface.stride * height);
    return surface;
}

static surface_t black_scene(int width, int height) {
    surface_t scene = surface_alloc(FMT_RGBA16, width, height);
    memset(scene.buffer, 0, scene.stride * height);
    return scene;
}

static glow64_spark_t read_spark(FILE *file, bool is_in_world) {
    struct {
        float x, y, z, width, height;
        color_t tint;
        uint32_t shape;
    } it;
    read_all(file, &it, sizeof it);
    glow64_spark_t spark =
        glow64_spark_world(it.x, it.y, is_in_world ? it.z : 0, it.width, it.height, it.tint);
    if (!is_in_world)
        spark.z = glow64_spark_depth(it.z);
    spark.shape = it.shape;
    return spark;
}

static void check_spark_vectors(void) {
    FILE *file = asset_fopen("rom:/vectors.bin", NULL);
    float matrix[16];
    read_all(file, matrix, sizeof matrix);
    struct {
        uint16_t width, height, frame_width, frame_height, way, tests_depth, amount;
    } it;
    int number = 0;
    for (; fread(&it, sizeof it, 1, file); number++) {
        size_t texel_bytes = 4 * FRAMES * it.frame_width * it.frame_height;
        sprite_t *sprite = calloc(1, sizeof *sprite + texel_bytes);
        *sprite = (sprite_t){
            .width = it.frame_width, .height = FRAMES * it.frame_height, .flags = FMT_RGBA32};
        read_all(file, sprite->data, texel_bytes);
        glow64_sheet_t *sheet = glow64_sheet_new(sprite, it.frame_width, it.frame_height);
        surface_t depths = read_surface(file, FMT_RGBA16, it.width, it.height);

        glow64_sparks_t *sparks = glow64_sparks_new(it.width, it.height);
        glow64_sparks_set_sheet(sparks, sheet);
        for (int index = 0; index < SPARKS; index++)
            glow64_sparks_draw(sparks, read_spark(file, false));
        glow64_spark_t array[SPARKS];
        for (int index = 0; index < SPARKS; index++)
            array[index] = read_spark(file, true);
        glow64_sparks_set_camera(sparks, matrix);
        glow64_sparks_draw_array(sparks, array, SPARKS);

        tex_format_t format = it.way == INTO_LAYER ? FMT_RGBA32 : FMT_RGBA16;
        surface_t target = read_surface(file, format, it.width, it.height);
        surface_t expected = read_surface(file, format, it.width, it.height);
        const surface_t *depth = it.tests_depth ? &depths : NULL;
        if (it.way == INTO_LAYER)
            glow64_sparks_add(sparks, &target, depth, it.amount);
        else
            glow64_sparks_merge(sparks, &target,
                                &(glow64_sparkparms_t){it.way, depth, it.amount / 256.0f});
        glow64_sparks_free(sparks);
        ensure(!memcmp(target.buffer, expected.buffer, target.stride * it.height),
               "vector %d is not as the twin has it", number);
        glow64_sheet_free(sheet);
        free(sprite);
        surface_free(&depths);
        surface_free(&target);
        surface_free(&expected);
    }
    ensure(number == 40, "there are %d vectors", number);
    fclose(file);
}

/** A sheet's texels are the ones that the RDP draws over black, to a level. */
static void check_sheet_formats(void) {
    static const char *const FORMATS[] = {"RGBA16", "RGBA32", "CI4", "CI8", "I4",
                                          "I8",     "IA4",    "IA8", "IA16"};
    glow64_sparks_t *sparks = glow64_sparks_new(16, 16);
    for (size_t index = 0; index < sizeof FORMATS / sizeof *FORMATS; index++) {
        char path[40];
        sprintf(path, "rom:/%s/pattern.sprite", FORMATS[index]);
        sprite_t *sprite = sprite_load(path);
        surface_t found = black_scene(16, 16), expected = black_scene(16, 16);
        glow64_sheet_t *sheet = glow64_sheet_new(sprite, 16, 16);
        glow64_spark_t spark = glow64_spark(8, 8, 0, 0, WHITE);
        spark.shape = GLOW64_SPARK_FRAME;
        glow64_sparks_set_sheet(sparks, sheet);
        glow64_sparks_draw(sparks, spark);
        glow64_sparks_merge(sparks, &found, NULL);

        rdpq_attach(&expected, NULL);
        rdpq_set_mode_standard();
        if (FORMATS[index][0] != 'I' || FORMATS[index][1] == 'A')
            rdpq_mode_blender(RDPQ_BLENDER_MULTIPLY);
        rdpq_sprite_blit(sprite, 0, 0, NULL);
        rdpq_detach();
        glow64_sheet_free(sheet);
        int lit = 0;
        for (int at = 0; at < 3 * 16 * 16; at++) {
            int shift = 1 + at % 3 * 5, level = *pixel16(&found, at / 3, 0) >> shift & 31;
            ensure(abs(level - (*pixel16(&expected, at / 3, 0) >> shift & 31)) <= 2,
                   "%s: pixel %d is %04x, not %04x", FORMATS[index], at / 3,
                   *pixel16(&found, at / 3, 0), *pixel16(&expected, at / 3, 0));
            lit += level > 4;
        }
        ensure(lit > 20, "%s: the frame is dark", FORMATS[index]);
        surface_free(&found);
        surface_free(&expected);
        sprite_free(sprite);
    }
    glow64_sparks_free(sparks);
}

/** A bar whose right half is lit points each way. */
static void check_turned_sheet(void) {
    sprite_t *bar = calloc(1, sizeof *bar + 32);
    *bar = (sprite_t){.width = 16, .height = 2, .flags = FMT_I8};
    for (int at = 0; at < 32; at++)
        ((uint8_t *)bar->data)[at] = at % 16 < 8 ? 0 : 255;
    glow64_sheet_t *sheet = glow64_sheet_turned(bar, 32);
    glow64_sparks_t *sparks = glow64_sparks_new(32, 32);
    for (int step = -20; step < 40; step += 3) {
        float angle = step * (float)M_PI / 16;
        surface_t scene = black_scene(32, 32);
        glow64_spark_t spark = glow64_spark(16, 16, 0, 0, WHITE);
        spark.shape = glow64_sheet_shape_at(sheet, angle);
        glow64_sparks_set_sheet(sparks, sheet);
        glow64_sparks_draw(sparks, spark);
        glow64_sparks_merge(sparks, &scene, NULL);
        glow64_wait();
        int x = 5 * cosf(angle) + 16, y = 16 - 5 * sinf(angle);
        ensure(*pixel16(&scene, x, y) >> 11 > 20 && !*pixel16(&scene, 31 - x, 31 - y),
               "step %d points elsewhere", step);
        surface_free(&scene);
    }
    glow64_sparks_free(sparks);
    glow64_sheet_free(sheet);
    free(bar);
}

/** Sparks in a layer share its exposure, and leave it empty. */
static void check_sharing_a_layer(void) {
    glow64_layer_t *layer = glow64_layer_new(32, 32, GLOW64_FULL);
    glow64_sparks_t *sparks = glow64_sparks_new(32, 32);
    glow64_bloomparms_t dim = {.exposure = 0.25f};
    glow64_spark_t spark = glow64_spark(16, 16, 16, 16, WHITE);
    spark.shape = GLOW64_SPARK_HARD;
    for (int whites = 3; whites >= 0; whites -= 3) {
        surface_t scene = black_scene(32, 32);
        for (int index = 0; index < whites; index++)
            glow64_sparks_draw(sparks, spark);
        glow64_layer_add_sparks(layer, sparks);
        glow64_layer_bloom(layer, &scene, &dim);
        glow64_wait();
        int red = *pixel16(&scene, 16, 16) >> 11;
        ensure(red == 31 * whites / 4, "%d whites at a quarter made %d", whites, red);
        surface_free(&scene);
    }

    // With a sprite on the same pixels, they are quartered as it is.
    surface_t scene = black_scene(32, 32), white = black_scene(32, 32);
    memset(white.buffer, 255, white.stride * white.height);
    glow64_draw_surface(layer, &white, 0, 0, WHITE, NULL);
    glow64_layer_add_sparks(layer, sparks);
    glow64_sparks_draw(sparks, spark);
    glow64_layer_merge(layer, &scene, GLOW64_ADD_QUARTER);
    glow64_wait();
    int both = *pixel16(&scene, 16, 16) >> 11, sprite = *pixel16(&scene, 2, 2) >> 11;
    ensure(sprite == 7 && both == 15, "a sprite made %d, and %d with a spark", sprite, both);
    surface_free(&scene);
    surface_free(&white);
    glow64_sparks_free(sparks);
    glow64_layer_free(layer);
}

/** The words are what tiny3d 7f5773f left in the Z buffer for walls at these distances, in ares. */
static void check_tiny3d_depths(void) {
    static const uint16_t WALLS[][2] = {{22, 0x2160}, {42, 0x27FC}, {85, 0x2BAC}};
    // The fields that we read of a viewport whose planes are at 10 and 100.
    const struct {
        struct {
            float m[4][4];
        } matCamProj;
        float _normScaleW;
    } viewport = {{{{1}, {0, 1}, {0, 0, -100 / 90.0f, -1}, {0, 0, -2000 / 90.0f}}}, 2 / 110.0f};
    glow64_sparks_t *sparks = glow64_sparks_new(32, 32);
    for (int at = 0; at < 6; at++) {
        bool is_before = at % 2;
        surface_t scene = black_scene(32, 32), depths = black_scene(32, 32);
        *pixel16(&depths, 16, 16) = WALLS[at / 2][1];
        float distance = WALLS[at / 2][0] * (is_before ? 0.97f : 1.03f);
        glow64_sparks_set_viewport(sparks, &viewport);
        glow64_sparks_draw(sparks, glow64_spark_world(0, 0, -distance, 20, 20, WHITE));
        glow64_sparks_merge(sparks, &scene, &(glow64_sparkparms_t){.depth = &depths});
        glow64_wait();
        ensure((*pixel16(&scene, 16, 16) != 0) == is_before, "a spark at %f is wrong", distance);
        surface_free(&scene);
        surface_free(&depths);
    }
    glow64_sparks_free(sparks);
}

/** The console's FPU traps on what a PC's lets pass. */
static void check_wild_sparks(void) {
    static const uint32_t WILD[] = {0x7FBFFFFF, 0x7FC00000, 0xFF800000, 0x7F700000, 0x4B000000};
    glow64_sparks_t *sparks = glow64_sparks_new(32, 32);
    surface_t scene = black_scene(32, 32);
    for (size_t index = 0; index < sizeof WILD / sizeof *WILD; index++) {
        float matrix[16];
        for (int at = 0; at < 16; at++)
            memcpy(&matrix[at], &WILD[index], sizeof(float));
        glow64_sparks_set_camera(sparks, NULL);
        glow64_sparks_draw(sparks, glow64_spark(matrix[0], 16, 8, 8, WHITE));
        glow64_sparks_draw(sparks, glow64_spark(16, matrix[0], matrix[0], 8, WHITE));
        glow64_sparks_set_camera(sparks, matrix);
        glow64_sparks_draw(sparks, glow64_spark_world(1, 2, 3, 8, 8, WHITE));
    }
    glow64_sparks_merge(sparks, &scene, NULL);
    glow64_sparks_free(sparks);
    for (int at = 0; at < 32 * 32; at++)
        ensure(!*pixel16(&scene, at, 0), "pixel %d is lit", at);
    surface_free(&scene);
}

/** Draws flares of 8x8 one by one, and tells the time until they are on the scene, in ms. */
static float time_sparks(glow64_sparks_t *sparks, const surface_t *scene, int count, int spread) {
    glow64_spark_t spark = glow64_spark(160, 120, 8, 8, RGBA32(255, 120, 30, 255));
    uint32_t start = TICKS_READ(), random = 1;
    for (int index = 0; index < count; index++) {
        random = random * 1664525 + 1013904223;
        spark.x = 16 * 160 + spread * ((int)((random >> 20) * 5 / 4) - 2560);
        spark.y = 16 * 120 + spread * ((int)((random >> 8 & 4095) * 15 / 16) - 1920);
        glow64_sparks_draw(sparks, spark);
    }
    glow64_sparks_merge(sparks, scene, NULL);
    glow64_wait();
    return (TICKS_READ() - start) * 1000.0f / TICKS_PER_SECOND;
}

static void check_forty_thousand(void) {
    glow64_sparks_t *sparks = glow64_sparks_new(320, 240);
    for (int spread = 0; spread <= 1; spread++) {
        surface_t scene = black_scene(320, 240);
        // The first takes the memory.
        time_sparks(sparks, &scene, 40000, spread);
        ensure(*pixel16(&scene, 160, 120) >> 11 == 31, "40,000 sparks wrapped");
        float few = time_sparks(sparks, &scene, 4000, spread);
        float many = time_sparks(sparks, &scene, 40000, spread);
        const char *where = spread ? "" : "_spot";
        debugf("@bench sparks_4000%s_c,%.3f,ms\n@bench sparks_40000%s_c,%.3f,ms\n", where, few,
               where, many);
        ensure(many < 10.5f * few, "ten times the sparks took %f ms for %f", many, few);
        surface_free(&scene);
    }
    glow64_sparks_free(sparks);
}

#define RUN(check) (check(), debugf("ok %s\n", #check))

int main(void) {
    debug_init_isviewer();
    dfs_init(DFS_DEFAULT_LOCATION);
    RUN(check_spark_vectors);
    RUN(check_sheet_formats);
    RUN(check_turned_sheet);
    RUN(check_sharing_a_layer);
    RUN(check_tiny3d_depths);
    RUN(check_wild_sparks);
    RUN(check_forty_thousand);
    debugf("@exit 0\n");
    for (;;) {
    }
}
