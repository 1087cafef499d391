// Gives shapes.rs the drop-in's list writer through plain arguments.
#include <stdlib.h>
#include <string.h>

#include "../../src/sprite.h"

static glow64_shapes_t shapes;

void *glow64_resize(void *memory, size_t kept_bytes, size_t bytes) {
    (void)kept_bytes;
    return realloc(memory, bytes);
}

void test_begin(int width, int height, bool is_half, bool is_averaged) {
    glow64_shapes_begin(&shapes, width, height, is_half, is_averaged);
}

/** `numbers` are the texels' and the palette's address, x, y, width, height, stride and format. */
void test_use(const uint32_t numbers[8], bool is_filtered, const uint8_t *readable) {
    glow64_image_t image = {numbers[0], numbers[1], numbers[2], numbers[3],  numbers[4],
                            numbers[5], numbers[6], numbers[7], is_filtered, readable};
    // As in a game, a run of sprites chooses its image once, and so takes the quick way.
    static glow64_image_t last;
    if (memcmp(&image, &last, offsetof(glow64_image_t, readable)) || readable != last.readable)
        glow64_shapes_use(&shapes, &image);
    last = image;
}

/** `numbers` are x, y, width, height, the pivot, the angle and the depth. */
void test_sprite(const float numbers[8], uint32_t tint, bool flip_x, bool flip_y) {
    bool is_finite = true;
    float safe[7];
    for (int index = 0; index < 7; index++)
        safe[index] = glow64_sanitize(numbers[index], &is_finite);
    glow64_placement_t sprite = {safe[0],
                                 safe[1],
                                 safe[2],
                                 safe[3],
                                 {safe[4], safe[5]},
                                 0,
                                 1,
                                 {flip_x, flip_y},
                                 glow64_depth_steps(numbers[7]),
                                 tint};
    glow64_sin_cos(safe[6], &sprite.sine, &sprite.cosine);
    if (is_finite && !glow64_try_sprite(&shapes, &sprite))
        glow64_shapes_sprite(&shapes, &sprite);
}

void test_beam(const float ends[4], float thickness, uint32_t tint) {
    glow64_shapes_beam(&shapes, ends, thickness, &(glow64_placement_t){.tint = tint});
}

void test_strip(const glow64_corner_t *corners, size_t count) {
    glow64_shapes_strip(&shapes, corners, count);
}

/** Tells the list's words, of which there are none if it has no shape. */
const uint64_t *test_finish(const glow64_target_t *target, uint64_t *setup, size_t *count) {
    *count = shapes.list.tail ? shapes.list.used : 0;
    if (*count)
        glow64_shapes_finish(&shapes, target, setup);
    return shapes.list.words;
}

const glow64_rect_t *test_list_touched(size_t *count) {
    glow64_touched_list(&shapes.touched, shapes.is_half);
    *count = shapes.touched.rect_count;
    return shapes.touched.rects;
}
