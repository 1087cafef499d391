// A tiny3d scene with three kinds of light in one layer: an additive mesh, sprites and sparks.
// The pillars hide all three, and one bloom serves them.
#include <glow64.h>
#include <math.h>
#include <t3d/t3d.h>

#define FRAMES 3
#define PILLARS 6
#define WISPS 9
#define SPARKS 500
#define TURN (2 * (float)M_PI)
// Their sum is over 512, so tiny3d uses all of the Z buffer's range: see project().
#define NEAR 20.0f
#define FAR 600.0f

static const color_t TINTS[] = {{255, 110, 30, 255}, {40, 255, 140, 255}, {230, 50, 200, 255}};

typedef struct {
    T3DVertPacked *vertices;
    int vertex_count, triangle_count;
    const uint8_t (*triangles)[3];
} solid_t;

static solid_t box(void) {
    static const uint8_t TRIANGLES[][3] = {{0, 1, 2}, {1, 3, 2}, {2, 3, 4}, {3, 5, 4}, {4, 5, 6},
                                           {5, 7, 6}, {6, 7, 0}, {7, 1, 0}, {1, 5, 3}, {1, 7, 5}};
    static const uint32_t TOPS[] = {0x686080FF, 0x484868FF, 0x585070FF, 0x383858FF};
    T3DVertPacked *vertices = malloc_uncached(4 * sizeof *vertices);
    for (int corner = 0; corner < 4; corner++) {
        int16_t x = corner == 1 || corner == 2 ? 16 : -16, z = corner < 2 ? -16 : 16;
        vertices[corner] = (T3DVertPacked){
            .posA = {x, 0, z}, .rgbaA = 0x181828FF, .posB = {x, 32, z}, .rgbaB = TOPS[corner]};
    }
    return (solid_t){vertices, 8, 10, TRIANGLES};
}

static solid_t crystal(void) {
    static const uint8_t TRIANGLES[][3] = {{0, 2, 4}, {0, 4, 3}, {0, 3, 5}, {0, 5, 2},
                                           {1, 4, 2}, {1, 3, 4}, {1, 5, 3}, {1, 2, 5}};
    T3DVertPacked *vertices = malloc_uncached(3 * sizeof *vertices);
    vertices[0] = (T3DVertPacked){
        .posA = {0, 40, 0}, .rgbaA = 0x70B0FFFF, .posB = {0, -40, 0}, .rgbaB = 0x70B0FFFF};
    vertices[1] = (T3DVertPacked){
        .posA = {24, 0, 0}, .rgbaA = 0x002060FF, .posB = {-24, 0, 0}, .rgbaB = 0x002060FF};
    vertices[2] = (T3DVertPacked){
        .posA = {0, 0, 24}, .rgbaA = 0x200840FF, .posB = {0, 0, -24}, .rgbaB = 0x200840FF};
    return (solid_t){vertices, 6, 8, TRIANGLES};
}

static void draw_mesh(const solid_t *mesh, const T3DMat4FP *matrix) {
    t3d_matrix_push(matrix);
    t3d_vert_load(mesh->vertices, 0, mesh->vertex_count);
    t3d_matrix_pop(1);
    for (int index = 0; index < mesh->triangle_count; index++)
        t3d_tri_draw(mesh->triangles[index][0], mesh->triangles[index][1],
                     mesh->triangles[index][2]);
    t3d_tri_sync();
}

/** A point's x and y on the screen, and its depth as glow64 takes it. */
static T3DVec3 project(T3DViewport *viewport, T3DVec3 point) {
    T3DVec3 seen;
    t3d_viewport_calc_viewspace_pos(viewport, &seen, &point);
    seen.z = 0.5f + 0.5f * seen.z * fminf(1, (NEAR + FAR) / 512);
    return seen;
}

static T3DVec3 on_circle(float radius, float angle, float height) {
    return (T3DVec3){{radius * fm_cosf(angle), height, radius * fm_sinf(angle)}};
}

static void draw_crystal(glow64_layer_t *lights, T3DViewport *viewport, const solid_t *mesh,
                         const T3DMat4FP *matrix) {
    T3DVec3 at = project(viewport, (T3DVec3){{0, 50, 0}});
    // A pixel has a front face and a back face.
    glow64_layer_begin(lights, &(glow64_area_t){at.x - 40, at.y - 56, at.x + 40, at.y + 56},
                       2 * GLOW64_WHITE);
    draw_mesh(mesh, matrix);
    glow64_layer_end(lights);
}

static void draw_wisps(glow64_layer_t *lights, T3DViewport *viewport, sprite_t *flare, float time) {
    glow64_particle_t wisps[WISPS];
    for (int index = 0; index < WISPS; index++) {
        float angle = index * (TURN / WISPS) - time;
        T3DVec3 at = project(viewport, on_circle(105, angle, 34 + 12 * fm_sinf(3 * angle)));
        wisps[index] =
            (glow64_particle_t){at.x, at.y, TINTS[index % 3], .scale = 0.7f, .depth = at.z};
    }
    glow64_draw_particles(lights, flare, wisps, WISPS,
                          &(rdpq_blitparms_t){.cx = 32, .cy = 32, .filtering = true});
}

static void draw_fountain(glow64_sparks_t *sparks, float time) {
    for (int index = 0; index < SPARKS; index++) {
        float age = time * (2 / TURN) + index * (1.0f / SPARKS);
        age -= (int)age;
        float reach = (60 + index * 37 % 50) * age, height = 90 + age * (130 - 220 * age);
        T3DVec3 at = on_circle(reach, index * 2.4f, height);
        color_t tint = RGBA32(255, 220 - 130 * age, 120 - 110 * age, 255);
        glow64_sparks_draw(sparks, glow64_spark_world(at.x, at.y, at.z, 4, 4, tint));
    }
}

int main(void) {
    display_init(RESOLUTION_320x240, DEPTH_16_BPP, FRAMES, GAMMA_NONE, FILTERS_RESAMPLE);
    dfs_init(DFS_DEFAULT_LOCATION);
    rdpq_init();
    t3d_init((T3DInitParams){});
    T3DViewport viewport = t3d_viewport_create_buffered(FRAMES);
    t3d_viewport_set_projection(&viewport, T3D_DEG_TO_RAD(60), NEAR, FAR);

    sprite_t *flare = sprite_load("rom:/flare.sprite");
    glow64_layer_t *lights = glow64_layer_new(320, 240, GLOW64_FULL);
    glow64_layer_depth_test(lights, display_get_zbuf());
    glow64_sparks_t *sparks = glow64_sparks_new(320, 240);

    // The floor and the pillars, and then the crystal in each frame.
    solid_t stone = box(), gem = crystal();
    T3DMat4FP *stones = malloc_uncached((1 + PILLARS + FRAMES) * sizeof *stones);
    T3DMat4FP *gems = stones + 1 + PILLARS;
    const float UPRIGHT[3] = {0};
    t3d_mat4fp_from_srt_euler(stones, (float[]){8, 0.25f, 8}, UPRIGHT, (float[]){0, -8, 0});
    for (int index = 0; index < PILLARS; index++)
        t3d_mat4fp_from_srt_euler(&stones[1 + index], (float[]){0.6f, 2.6f, 0.6f}, UPRIGHT,
                                  on_circle(80, index * (TURN / PILLARS), 0).v);

    float time = 0;
    for (int frame = 0;; frame = (frame + 1) % FRAMES, time = fmodf(time + 0.01f, TURN)) {
        T3DVec3 eye = on_circle(200, time, 90);
        t3d_viewport_look_at(&viewport, &eye, &(T3DVec3){{0, 40, 0}}, &(T3DVec3){{0, 1, 0}});
        t3d_mat4fp_from_srt_euler(&gems[frame], (float[]){1, 1, 1}, (float[]){0, 4 * time, 0},
                                  (float[]){0, 50, 0});

        surface_t *screen = display_get();
        rdpq_attach(screen, display_get_zbuf());
        t3d_frame_start();
        t3d_viewport_attach(&viewport);
        t3d_screen_clear_color(RGBA32(4, 4, 20, 255));
        t3d_screen_clear_depth();
        rdpq_mode_combiner(RDPQ_COMBINER_SHADE);
        t3d_light_set_ambient((uint8_t[]){255, 255, 255, 255});
        t3d_light_set_count(0);
        t3d_state_set_drawflags(T3D_FLAG_SHADED | T3D_FLAG_DEPTH);
        for (int index = 0; index <= PILLARS; index++)
            draw_mesh(&stone, &stones[index]);

        draw_crystal(lights, &viewport, &gem, &gems[frame]);
        draw_wisps(lights, &viewport, flare, time);
        glow64_sparks_set_viewport(sparks, &viewport);
        draw_fountain(sparks, time);
        glow64_layer_add_sparks(lights, sparks);
        glow64_layer_bloom(lights, screen, NULL);

        rdpq_detach_show();
    }
}
