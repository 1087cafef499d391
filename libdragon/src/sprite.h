// From a sprite to its words in the list.
//
// This is compiled in two forms. The quick one gives up, with nothing changed, on a sprite that
// needs a search or a cut. It leaves bounds and new chunks to a call at its very end, so it can be
// inlined into a function that needs no stack.
#ifndef GLOW64_SPRITE_H
#define GLOW64_SPRITE_H

#include "shapes.h"

/** The longest side of an upright sprite that the engine draws as a rectangle, in sixteenths. */
#define GLOW64_LONGEST_UPRIGHT (64 * 16)
/** From this many pixels of the layer on, a row more or less hardly shows. */
#define GLOW64_THIN 4.0f
/** A thin sprite that is this many pixels long is a line. */
#define GLOW64_LONG 8.0f

/** Whether it is widened at full resolution too. Dots and pixel art keep their size there. */
GLOW64_INLINE bool glow64_is_thin_line(const glow64_shapes_t *shapes,
                                       const glow64_placement_t *sprite) {
    uint32_t width = glow64_bits(sprite->width) << 1, height = glow64_bits(sprite->height) << 1;
    uint32_t thin = glow64_bits(GLOW64_THIN) << 1, line = glow64_bits(GLOW64_LONG) << 1;
    return shapes->image.is_filtered &&
           (width < thin ? height >= line : height < thin && width >= line);
}

/**
 * Where the quick form writes a sprite that starts at (`x`, `y`) and has this diagonal, or NULL if
 * that is too far off. Once all tiles count, the engine can be left to find the bounds of one whose
 * middle is inside, so that goes straight into the list. Others are staged.
 */
GLOW64_INLINE uint64_t *glow64_quick_room(glow64_shapes_t *shapes, int32_t x, int32_t y,
                                          int32_t across, int32_t down, size_t words) {
    if ((uint32_t)x + (across >> 1) < shapes->settled[0] &&
        (uint32_t)y + (down >> 1) < shapes->settled[1] &&
        glow64_has_room(shapes->quick_group, words))
        return glow64_list_take(&shapes->list, shapes->quick_group, words);
    return glow64_excess(x, 16) | glow64_excess(y, 16) ? NULL : shapes->staged;
}

/** Room for a sprite that shows, or NULL if it must be cut. */
GLOW64_INLINE uint64_t *glow64_sprite_room(glow64_shapes_t *shapes, glow64_rect_t bounds,
                                           size_t words) {
    if (!shapes->entry)
        shapes->entry = glow64_shapes_find(shapes, false);
    if (!shapes->entry->is_whole)
        return NULL;
    if (!shapes->is_half && !shapes->is_averaged)
        shapes->quick_group = &shapes->entry->group;
    return glow64_shapes_open(shapes, shapes->entry, &bounds, words);
}

/** Whether a rectangle can be this many sixteenths long. Its step overflows at 16 texels a pixel.
 */
GLOW64_INLINE bool glow64_suits(int32_t length, uint32_t texels) {
    uint32_t magnitude = length < 0 ? -(uint32_t)length : (uint32_t)length;
    return magnitude > texels && magnitude <= GLOW64_LONGEST_UPRIGHT;
}

/** Takes sixteenths, and sides that suit. Tells whether the sprite is done with. */
GLOW64_INLINE bool glow64_add_upright(glow64_shapes_t *shapes, int32_t left, int32_t top,
                                      int32_t across, int32_t down, uint32_t tint, uint16_t depth,
                                      bool is_quick) {
    uint64_t *words;
    if (is_quick) {
        words = glow64_quick_room(shapes, left, top, across, down, 2);
    } else {
        glow64_rect_t bounds = glow64_rectangle_bounds(left, top, across, down);
        if (!glow64_shows(shapes, bounds))
            return true;
        words = glow64_sprite_room(shapes, bounds, 2);
    }
    if (!words)
        return false;
    glow64_put_corner(words, tint, glow64_halves(left, top), glow64_halves(across, down), depth, 1);
    if (is_quick && words == shapes->staged)
        glow64_shapes_take_staged(shapes);
    return true;
}

/** Takes a corner and two sides, in the surface's pixels. Tells whether the sprite is done with. */
GLOW64_INLINE bool glow64_add_turned(glow64_shapes_t *shapes, const float frame[3][2],
                                     uint32_t tint, uint16_t depth, bool is_quick) {
    int32_t at[2] = {glow64_sixteenths(frame[0][0]), glow64_sixteenths(frame[0][1])};
    int32_t a[2] = {glow64_sixteenths(frame[1][0]), glow64_sixteenths(frame[1][1])};
    int32_t b[2] = {glow64_sixteenths(frame[2][0]), glow64_sixteenths(frame[2][1])};
    bool is_small = !(glow64_excess(a[0], 11) | glow64_excess(a[1], 11) | glow64_excess(b[0], 11) |
                      glow64_excess(b[1], 11));
    if (!is_small && (is_quick || !glow64_needs_no_cut(a, b)))
        return false;
    uint64_t *words;
    if (is_quick) {
        words = glow64_quick_room(shapes, at[0], at[1], a[0] + b[0], a[1] + b[1], 4);
    } else {
        glow64_rect_t bounds = glow64_parallelogram_bounds(at, a, b);
        if (!glow64_shows(shapes, bounds))
            return true;
        words = glow64_sprite_room(shapes, bounds, 4);
    }
    if (!words)
        return false;
    int offset = glow64_filter_offset(&shapes->image);
    glow64_put_corner(words, tint, glow64_halves(at[0], at[1]), glow64_halves(offset, offset),
                      depth, 2);
    glow64_put_sides(words, a, b, 32 * shapes->image.width, 32 * shapes->image.height, false);
    if (is_quick && words == shapes->staged)
        glow64_shapes_take_staged(shapes);
    return true;
}

/** Takes a sprite that needs no more widening. Tells whether it is done with. */
GLOW64_INLINE bool glow64_add_sprite(glow64_shapes_t *shapes, const glow64_placement_t *sprite,
                                     bool is_quick) {
    bool is_averaged = !is_quick && shapes->is_averaged, is_half = !is_quick && shapes->is_half;
    uint32_t tint = glow64_faded(sprite->tint, is_averaged);
    if (!(tint >> 8) && !is_averaged)
        return true;
    // A half layer's pixel i lies on the scene's pixel 2i, so a quarter to the left of its middle.
    // The factor 1 and the shift -0 change no float, so the compiler leaves them out.
    float scale = is_half ? 0.5f : 1, shift = is_half ? 0.25f : -0.0f;
    float x = sprite->x * scale, y = sprite->y * scale;
    float width = sprite->width * scale, height = sprite->height * scale;
    float left = -sprite->pivot[0] * width, top = -sprite->pivot[1] * height;
    if (sprite->flip[0])
        left += width, width = -width;
    if (sprite->flip[1])
        top += height, height = -height;

    float sine = sprite->sine, cosine = sprite->cosine;
    if (glow64_bits(cosine) == glow64_bits(1) && !(glow64_bits(sine) << 1)) {
        int32_t across = glow64_sixteenths(width), down = glow64_sixteenths(height);
        if (glow64_suits(across, shapes->image.width) && glow64_suits(down, shapes->image.height) &&
            glow64_add_upright(shapes, glow64_sixteenths(x + left + shift),
                               glow64_sixteenths(y + top + shift), across, down, tint,
                               sprite->depth, is_quick))
            return true;
        if (is_quick)
            return false;
    }
    const float frame[3][2] = {
        {x + left * cosine + top * sine + shift, y + top * cosine - left * sine + shift},
        {width * cosine, -(width * sine)},
        {height * sine, height * cosine},
    };
    if (glow64_add_turned(shapes, frame, tint, sprite->depth, is_quick))
        return true;
    if (!is_quick)
        glow64_shapes_cut(shapes, frame, tint, sprite->depth);
    return !is_quick;
}

/** As glow64_shapes_sprite(), if that has nothing to search for, widen or cut. */
GLOW64_INLINE bool glow64_try_sprite(glow64_shapes_t *shapes, const glow64_placement_t *sprite) {
    return shapes->quick_group && !glow64_is_thin_line(shapes, sprite) &&
           glow64_add_sprite(shapes, sprite, true);
}

/** The same for the upright image at its own size, as glow64_shapes_allow_plain() has placed it. */
GLOW64_INLINE bool glow64_try_plain(glow64_shapes_t *shapes, float x, float y, uint32_t tint,
                                    uint16_t depth) {
    return shapes->plain_size[0] && glow64_is_safe(x) && glow64_is_safe(y) &&
           (tint = glow64_faded(tint, false)) >> 8 &&
           glow64_add_upright(shapes, glow64_sixteenths(x + shapes->plain_offset[0]),
                              glow64_sixteenths(y + shapes->plain_offset[1]), shapes->plain_size[0],
                              shapes->plain_size[1], tint, depth, true);
}

#endif
