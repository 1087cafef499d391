// Grouping shapes by material, and the sprites that need no cutting.
#include "shapes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/** An image that is not among this many of its bucket gets a new group, so time stays linear. */
#define PROBES 4
/** The longest side of an upright sprite that the engine draws as a rectangle, in sixteenths. */
#define LONGEST_UPRIGHT (64 * 16)
/** From this many of the scene's pixels on, a row more or less of a half layer hardly shows. */
#define THIN 8.0f

void glow64_shapes_begin(glow64_shapes_t *shapes, int width, int height, bool is_half,
                         bool is_averaged) {
    glow64_list_clear(&shapes->list);
    shapes->width = (width + is_half) >> is_half, shapes->height = (height + is_half) >> is_half;
    shapes->is_half = is_half, shapes->is_averaged = is_averaged;
    shapes->entry = NULL;
    shapes->entry_count = 0;
    memset(shapes->buckets, 0, sizeof shapes->buckets);
}

void glow64_shapes_use(glow64_shapes_t *shapes, const glow64_image_t *image) {
    if (image->width &&
        (image->width != shapes->image.width || image->height != shapes->image.height))
        shapes->per_texel[0] = 1.0f / image->width, shapes->per_texel[1] = 1.0f / image->height;
    shapes->image = *image;
    shapes->entry = NULL;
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
        shapes->entry = NULL;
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

static inline glow64_entry_t *sprite_entry(glow64_shapes_t *shapes) {
    if (!shapes->entry)
        shapes->entry = glow64_shapes_find(shapes, false);
    return shapes->entry;
}

/** Takes a corner and two sides, in sixteenths. */
static void add_turned(glow64_shapes_t *shapes, const float frame[3][2], uint32_t tint,
                       uint16_t depth) {
    int32_t at[2] = {glow64_round(frame[0][0]), glow64_round(frame[0][1])};
    int32_t a[2] = {glow64_round(frame[1][0]), glow64_round(frame[1][1])};
    int32_t b[2] = {glow64_round(frame[2][0]), glow64_round(frame[2][1])};
#define SIDES_FIT(bits)                                                                   \
    !(glow64_excess(a[0], bits) | glow64_excess(a[1], bits) | glow64_excess(b[0], bits) | \
      glow64_excess(b[1], bits))
    if (!(glow64_excess(at[0], 20) | glow64_excess(at[1], 20)) &&
        (SIDES_FIT(11) || (SIDES_FIT(14) && !glow64_is_slender(a, b)))) {
        glow64_rect_t pixels;
        if (!glow64_clip_parallelogram(shapes, at, a, b, &pixels))
            return;
        glow64_entry_t *entry = sprite_entry(shapes);
        if (entry->is_whole) {
            int offset = glow64_filter_offset(&shapes->image);
            uint64_t *words = glow64_open(shapes, entry, pixels, 4);
            glow64_put_corner(words, tint, glow64_halves(at[0], at[1]),
                              glow64_halves(offset, offset), depth, 2);
            glow64_put_sides(words, a, b, 32 * shapes->image.width, 32 * shapes->image.height);
            return;
        }
    }
    glow64_shapes_cut(shapes, frame, tint, depth);
}

/** Tells whether a rectangle can draw the sprite, and then has added it. */
static inline bool add_upright(glow64_shapes_t *shapes, int32_t left, int32_t top, int32_t across,
                               int32_t down, uint32_t tint, uint16_t depth) {
    // A rectangle's step overflows at 16 texels a pixel.
    uint32_t width = across < 0 ? -(uint32_t)across : (uint32_t)across,
             height = down < 0 ? -(uint32_t)down : (uint32_t)down;
    if (glow64_excess(left, 16) | glow64_excess(top, 16) || width > LONGEST_UPRIGHT ||
        height > LONGEST_UPRIGHT || width <= shapes->image.width || height <= shapes->image.height)
        return false;
    int x = left + (across & across >> 31) + 7, y = top + (down & down >> 31) + 7;
    glow64_rect_t pixels = {x, y, x + (int)width, y + (int)height};
    if (!glow64_clip(shapes, &pixels))
        return true;
    glow64_entry_t *entry = sprite_entry(shapes);
    if (entry->is_whole)
        glow64_put_corner(glow64_open(shapes, entry, pixels, 2), tint, glow64_halves(left, top),
                          glow64_halves(across, down), depth, 1);
    return entry->is_whole;
}

/** Widens a thin sprite to whole pixels of a half layer and dims it, so that its light is steady.
 */
static inline void widen(float *size, float *pivot, uint32_t *opacity) {
    float length = fabsf(*size);
    if (length >= THIN)
        return;
    float whole = length <= 4 ? 4 : length <= 6 ? 6 : THIN, share = length / whole;
    *pivot = 0.5f + (*pivot - 0.5f) * share;
    *size = copysignf(whole, *size);
    *opacity = glow64_round((int)*opacity * share);
}

void glow64_shapes_sprite(glow64_shapes_t *shapes, const glow64_placement_t *sprite) {
    float width = sprite->width, height = sprite->height, scale = 16, shift = 0;
    float pivot_x = sprite->pivot[0], pivot_y = sprite->pivot[1];
    uint32_t tint = sprite->tint;
    if (shapes->is_half) {
        uint32_t opacity = 255;
        widen(&width, &pivot_x, &opacity);
        widen(&height, &pivot_y, &opacity);
        tint = (tint & ~0xFFu) | (tint & 0xFF) * (opacity + 1) >> 8;
        // The layer's pixel i lies on the scene's pixel 2i, so a quarter to the left of its middle.
        scale = 8, shift = 4;
    }
    tint = glow64_faded(shapes, tint);
    if (!(tint >> 8) && !shapes->is_averaged)
        return;
    float left = -pivot_x * width, top = -pivot_y * height;
    if (sprite->flip[0])
        left += width, width = -width;
    if (sprite->flip[1])
        top += height, height = -height;

    float sine = sprite->sine, cosine = sprite->cosine;
    if (glow64_bits(cosine) == glow64_bits(1) && !(glow64_bits(sine) << 1)) {
        float x = (sprite->x + left) * scale + shift, y = (sprite->y + top) * scale + shift;
        width *= scale, height *= scale;
        if (!add_upright(shapes, glow64_round(x), glow64_round(y), glow64_round(width),
                         glow64_round(height), tint, sprite->depth))
            add_turned(shapes, (const float[3][2]){{x, y}, {width, 0}, {0, height}}, tint,
                       sprite->depth);
        return;
    }
    const float frame[3][2] = {
        {(sprite->x + left * cosine + top * sine) * scale + shift,
         (sprite->y + top * cosine - left * sine) * scale + shift},
        {width * cosine * scale, -width * sine * scale},
        {height * sine * scale, height * cosine * scale},
    };
    add_turned(shapes, frame, tint, sprite->depth);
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
    if (is_finite)
        glow64_shapes_sprite(shapes, &beam);
}
