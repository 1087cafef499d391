// Grouping shapes by material, and widening thin sprites.
#include "sprite.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/** An image that is not among this many of its bucket gets a new group, so time stays linear. */
#define PROBES 4

static void forget_entry(glow64_shapes_t *shapes) {
    shapes->entry = NULL;
    shapes->quick_group = NULL;
    shapes->plain_size[0] = 0;
}

void glow64_shapes_begin(glow64_shapes_t *shapes, int width, int height, bool is_half,
                         bool is_averaged) {
    glow64_list_clear(&shapes->list);
    shapes->width = (width + is_half) >> is_half, shapes->height = (height + is_half) >> is_half;
    shapes->is_half = is_half, shapes->is_averaged = is_averaged;
    shapes->touched.width = width, shapes->touched.height = height;
    forget_entry(shapes);
    shapes->entry_count = shapes->settled[0] = 0;
    memset(shapes->buckets, 0, sizeof shapes->buckets);
}

void glow64_shapes_use(glow64_shapes_t *shapes, const glow64_image_t *image) {
    if (image->width &&
        (image->width != shapes->image.width || image->height != shapes->image.height)) {
        shapes->size[0] = image->width, shapes->size[1] = image->height;
        shapes->per_texel[0] = 1 / shapes->size[0], shapes->per_texel[1] = 1 / shapes->size[1];
    }
    shapes->image = *image;
    forget_entry(shapes);
}

static bool is_same(const glow64_image_t *a, const glow64_image_t *b) {
    return a->texels == b->texels && a->palette == b->palette && a->x == b->x && a->y == b->y &&
           a->width == b->width && a->height == b->height && a->stride == b->stride &&
           a->format == b->format && a->is_filtered == b->is_filtered && a->readable == b->readable;
}

glow64_entry_t *glow64_shapes_find(glow64_shapes_t *shapes, bool is_shaded) {
    const glow64_image_t *image = &shapes->image;
    uint32_t hash = (image->texels + 33 * image->x + 1031 * image->y + is_shaded) * 0x9E3779B1u;
    uint32_t *bucket = &shapes->buckets[(hash >> 27) % GLOW64_BUCKETS], link = *bucket;
    for (int probe = 0; link && probe < PROBES; probe++) {
        glow64_entry_t *entry = &shapes->entries[link - 1];
        if (entry->is_shaded == is_shaded && is_same(&entry->image, image))
            return entry;
        link = entry->older;
    }

    glow64_entry_t entry = {.is_shaded = is_shaded,
                            .older = *bucket,
                            .image = *image,
                            .width = image->width,
                            .height = image->height};
    size_t first = shapes->entry_count, count = is_shaded ? 1 : glow64_piece(image, 0, &entry);
    if (first + count > shapes->entry_capacity) {
        shapes->entry_capacity = first + first / 2 + count + 8;
        shapes->entries = glow64_resize(shapes->entries, first * sizeof entry,
                                        shapes->entry_capacity * sizeof entry);
        forget_entry(shapes);
    }
    entry.is_whole = count == 1 && !glow64_skew(image, 0);
    for (size_t piece = 0; piece < count; piece++) {
        if (piece)
            glow64_piece(image, piece, &entry);
        shapes->entries[shapes->entry_count++] = entry;
    }
    *bucket = first + 1;
    return &shapes->entries[first];
}

uint64_t *glow64_shapes_open(glow64_shapes_t *shapes, glow64_entry_t *entry,
                             const glow64_rect_t *bounds, size_t words) {
    if (shapes->is_averaged) {
        glow64_list_move_to_end(&shapes->list, &entry->group);
    } else {
        glow64_note_bounds(shapes, *bounds, shapes->is_half);
        glow64_touched_review(&shapes->touched);
    }
    if (!glow64_has_room(&entry->group, words))
        glow64_list_add_chunk(&shapes->list, &entry->group);
    return glow64_list_take(&shapes->list, &entry->group, words);
}

void glow64_shapes_take_staged(glow64_shapes_t *shapes) {
    const uint64_t *staged = shapes->staged;
    uint64_t first = glow64_big_endian(staged[0]), second = glow64_big_endian(staged[1]);
    const int32_t at[2] = {(int16_t)(first >> 16), (int16_t)first};
    size_t words = 2 * (second & 3);
    glow64_rect_t bounds =
        glow64_rectangle_bounds(at[0], at[1], (int16_t)(second >> 48), (int16_t)(second >> 32));
    if (words == 4) {
        uint64_t sides = glow64_big_endian(staged[2]);
        bounds = glow64_parallelogram_bounds(
            at, (const int32_t[]){(int16_t)(sides >> 48), (int16_t)(sides >> 32)},
            (const int32_t[]){(int16_t)(sides >> 16), (int16_t)sides});
    }
    if (!glow64_shows(shapes, bounds))
        return;
    glow64_note_bounds(shapes, bounds, false);
    if (!glow64_has_room(shapes->quick_group, words)) {
        glow64_list_add_chunk(&shapes->list, shapes->quick_group);
        glow64_touched_review(&shapes->touched);
        if (shapes->touched.is_whole)
            shapes->settled[0] = 16 * shapes->width, shapes->settled[1] = 16 * shapes->height;
    }
    uint64_t *to = glow64_list_take(&shapes->list, shapes->quick_group, words);
    to[0] = staged[0], to[1] = staged[1];
    if (words == 4)
        to[2] = staged[2], to[3] = staged[3];
}

/** Whether it is a readable intensity image that is black in its corner, as a flare is. */
static bool is_soft(const glow64_image_t *image) {
    if (!image->readable)
        return false;
    const uint8_t *row = image->readable + image->y * image->stride;
    return image->format == GLOW64_I8 ? row[image->x] < 8
                                      : !(row[image->x / 2] & (image->x % 2 ? 0x0F : 0xF0));
}

/** Widens one side to whole steps of `pitch` and dims it, so that its light is steady. */
static void widen(const glow64_shapes_t *shapes, float *size, float *pivot, uint32_t *opacity,
                  float pitch) {
    float length = fabsf(*size);
    if (length >= GLOW64_THIN * (1 + shapes->is_half) || pitch <= 0.5f)
        return;
    // Rounded up, but for a hair.
    int samples = glow64_round(length / pitch + 0.499f);
    if (samples <= 1)
        samples = shapes->is_half || is_soft(&shapes->image) ? 2 : 1;
    float whole = samples * pitch, share = length / whole;
    *pivot = 0.5f + (*pivot - 0.5f) * share;
    *size = copysignf(whole, *size);
    *opacity = glow64_round((int)*opacity * share);
}

void glow64_shapes_sprite(glow64_shapes_t *shapes, const glow64_placement_t *given) {
    glow64_placement_t sprite = *given;
    if (shapes->is_half || glow64_is_thin_line(shapes, &sprite)) {
        float sine = fabsf(sprite.sine), cosine = fabsf(sprite.cosine);
        float pitch = (1 + shapes->is_half) * (sine > cosine ? sine : cosine);
        uint32_t opacity = 255;
        widen(shapes, &sprite.width, &sprite.pivot[0], &opacity, pitch);
        widen(shapes, &sprite.height, &sprite.pivot[1], &opacity, pitch);
        sprite.tint = (sprite.tint & ~0xFFu) | (sprite.tint & 0xFF) * (opacity + 1) >> 8;
    }
    glow64_add_sprite(shapes, &sprite, false);
}

void glow64_shapes_allow_plain(glow64_shapes_t *shapes, float across, float down) {
    int width = shapes->image.width, height = shapes->image.height;
    glow64_placement_t sprite = {.width = shapes->size[0], .height = shapes->size[1]};
    bool is_plain = shapes->quick_group && !glow64_is_thin_line(shapes, &sprite) &&
                    glow64_suits(16 * width, width) && glow64_suits(16 * height, height);
    shapes->plain_size[0] = is_plain ? 16 * width : 0, shapes->plain_size[1] = 16 * height;
    shapes->plain_offset[0] = -across * sprite.width;
    shapes->plain_offset[1] = -down * sprite.height;
}

void glow64_shapes_beam(glow64_shapes_t *shapes, const float ends[4], float thickness,
                        const glow64_placement_t *paint) {
    bool is_finite = true;
    glow64_placement_t beam = *paint;
    beam.x = glow64_sanitize(ends[0], &is_finite), beam.y = glow64_sanitize(ends[1], &is_finite);
    float x = glow64_sanitize(ends[2], &is_finite) - beam.x,
          y = glow64_sanitize(ends[3], &is_finite) - beam.y;
    float per_length = glow64_inverse_length(x, y);
    beam.sine = -y * per_length, beam.cosine = x * per_length;
    beam.width = glow64_sanitize((x * x + y * y) * per_length, &is_finite);
    beam.height = glow64_sanitize(thickness, &is_finite);
    beam.pivot[0] = 0, beam.pivot[1] = 0.5f;
    if (is_finite && !glow64_try_sprite(shapes, &beam))
        glow64_shapes_sprite(shapes, &beam);
}
