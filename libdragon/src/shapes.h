// A layer's sprites and triangles, written into the sprite engine's list.
//
// The work for each shape is the microcode's. What is left to the CPU is to round a shape, and to
// cut those that the engine's 16-bit coordinates or TMEM cannot hold. crates/glow/src/list/ does
// the same for Rust, file for file, and its comments have the reasons.
#ifndef GLOW64_SHAPES_H
#define GLOW64_SHAPES_H

#include "list.h"
#include "numbers.h"
#include "touched.h"

#define GLOW64_BUCKETS 32

/** The RDP's three bits of format and two of size, which libdragon's tex_format_t has too. */
enum { GLOW64_RGBA16 = 2, GLOW64_RGBA32 = 3, GLOW64_I4 = 16, GLOW64_I8 = 17 };

static inline int glow64_texel_bits(int format) { return 4 << (format & 3); }

/** A part of a texture, and how it is sampled. All zeros stand for no texture. */
typedef struct {
    /** Physical addresses. That of the texels is a multiple of 8. */
    uint32_t texels, palette;
    uint16_t x, y, width, height;
    uint16_t stride;
    uint8_t format;
    bool is_filtered;
    /** The texels of an I4 or I8 image, if the CPU may read them until the layer is merged. */
    const uint8_t *readable;
} glow64_image_t;

/** The shapes of one material. The further pieces of a large texture have the next entries. */
typedef struct {
    glow64_group_t group;
    /** Whether the engine can draw all of the image as one shape. */
    bool is_whole;
    bool is_shaded;
    /** The previous entry of the same bucket, plus one. */
    uint32_t older;
    glow64_image_t image;
    /** The part of the image to load. */
    uint16_t x, y, width, height;
} glow64_entry_t;

typedef struct {
    glow64_list_t list;
    /** The pixels of the surface that is drawn into. */
    int width, height;
    bool is_half;
    /** Whether shapes are averaged with the scene, and so drawn in the order that they came. */
    bool is_averaged;
    /** What sprites are drawn with, and its entry once one has needed that. */
    glow64_image_t image;
    glow64_entry_t *entry;
    /** That entry's group, if sprites can join it as they are: see sprite.h. */
    glow64_group_t *quick_group;
    /** For glow64_try_plain(): the way to the corner in pixels, and the size in sixteenths or 0. */
    float plain_offset[2];
    int32_t plain_size[2];
    /** The surface's size in sixteenths once all of its tiles count, and until then 0. */
    uint32_t settled[2];
    /** The sprite that waits for glow64_shapes_take_staged(). */
    uint64_t staged[4];
    /** The image's sides, and one over each. */
    float size[2], per_texel[2];
    glow64_entry_t *entries;
    size_t entry_count, entry_capacity;
    uint32_t buckets[GLOW64_BUCKETS];
    glow64_touched_t touched;
} glow64_shapes_t;

/** A sprite in the scene's pixels, with sanitized numbers. */
typedef struct {
    float x, y, width, height;
    /** From 0 to 1 over the image. */
    float pivot[2];
    float sine, cosine;
    bool flip[2];
    uint16_t depth;
    uint32_t tint;
} glow64_placement_t;

/** glow64_vertex_t, with its colour packed. */
typedef struct __attribute__((may_alias)) {
    float x, y;
    uint32_t color;
    float u, v, depth;
} glow64_corner_t;

/** Forgets all shapes. The list's memory stays. */
void glow64_shapes_begin(glow64_shapes_t *shapes, int width, int height, bool is_half,
                         bool is_averaged);

/** Chooses the image of the shapes that follow. */
void glow64_shapes_use(glow64_shapes_t *shapes, const glow64_image_t *image);

/** glow64_try_sprite() is a quicker way for most. */
void glow64_shapes_sprite(glow64_shapes_t *shapes, const glow64_placement_t *sprite);

/** After a sprite, lets glow64_try_plain() take those of the same image with this pivot. */
void glow64_shapes_allow_plain(glow64_shapes_t *shapes, float across, float down);

/** Adds the staged sprite to the quick group if it shows. */
void glow64_shapes_take_staged(glow64_shapes_t *shapes);

/** Any numbers are safe. `paint` has the beam's tint, depth and flips. */
void glow64_shapes_beam(glow64_shapes_t *shapes, const float ends[4], float thickness,
                        const glow64_placement_t *paint);

/** Any numbers are safe. */
void glow64_shapes_strip(glow64_shapes_t *shapes, const glow64_corner_t *corners, size_t count);

/** The commands that come before all shapes. */
#define GLOW64_SETUP_WORDS 6

/** What a list is drawn into. */
typedef struct {
    uint32_t address, depth_address;
    int stride;
    /** For the guard. `shift` is the bits that the blender drops. */
    int base, ceiling, shift;
} glow64_target_t;

/** Completes a list that has shapes. */
void glow64_shapes_finish(glow64_shapes_t *shapes, const glow64_target_t *target,
                          uint64_t setup[GLOW64_SETUP_WORDS]);

// What the files behind this header share.

/** The entry of the image, or of its first piece. */
glow64_entry_t *glow64_shapes_find(glow64_shapes_t *shapes, bool is_shaded);

/** Takes a corner and two sides, in the surface's pixels. */
void glow64_shapes_cut(glow64_shapes_t *shapes, const float frame[3][2], uint32_t tint,
                       uint16_t depth);

/** How many pieces the image has, and which part of it `piece` loads. */
int glow64_piece(const glow64_image_t *image, int piece, glow64_entry_t *entry);

/**
 * Whether a parallelogram with these sides, in sixteenths, is within the engine's reach and does
 * not leave most of its bounds empty.
 */
bool glow64_needs_no_cut(const int32_t a[2], const int32_t b[2]);

/** Loads move whole bytes, so TMEM may start a texel before column `x` of the image. */
static inline int glow64_skew(const glow64_image_t *image, int x) {
    return image->width && glow64_texel_bits(image->format) == 4 && (image->x + x) % 2;
}

/** The filter has texel centres on whole coordinates, half a texel before ours. In 32nds. */
static inline int glow64_filter_offset(const glow64_image_t *image) {
    return image->is_filtered ? -16 : 0;
}

/** The 8-byte words of TMEM that a row takes. */
static inline int glow64_line_words(int format, int width) {
    return (width * (format == GLOW64_RGBA32 ? 16 : glow64_texel_bits(format)) + 63) / 64;
}

/** A palette, or the second half of each RGBA32 texel, takes the upper half of TMEM. */
static inline int glow64_tmem_words(const glow64_image_t *image) {
    return image->palette || image->format == GLOW64_RGBA32 ? 256 : 512;
}

static inline bool glow64_fits_tmem(const glow64_image_t *image) {
    int line = glow64_line_words(image->format, image->width + glow64_skew(image, 0));
    return line * image->height <= glow64_tmem_words(image);
}

/** `tint` with its alpha worked into its colour, or for averaging into the blender's weight. */
static inline uint32_t glow64_faded(uint32_t tint, bool is_averaged) {
    uint32_t factor = (tint & 0xFF) + 1;
    if (is_averaged)
        return (tint & ~0xFFu) | factor >> 1;
    if (factor == 256)
        return tint;
    return ((tint >> 8 & 0x00FF00FF) * factor & 0xFF00FF00) |
           ((tint >> 8 & 0xFF00) * factor & 0x00FF0000);
}

/** Whether the surface has any of these pixels. */
static inline bool glow64_shows(const glow64_shapes_t *shapes, glow64_rect_t bounds) {
    return bounds.left < bounds.right && bounds.left < shapes->width && bounds.right > 0 &&
           bounds.top < bounds.bottom && bounds.top < shapes->height && bounds.bottom > 0;
}

/** The pixel that has the point `reach` sixteenths on from `at`. It wraps. */
static inline int glow64_pixel(int32_t at, int32_t reach) {
    return (int32_t)((uint32_t)at + reach) >> 4;
}

/** The pixels whose centres lie in a rectangle, which is in sixteenths. */
static inline glow64_rect_t glow64_rectangle_bounds(int32_t left, int32_t top, int32_t across,
                                                    int32_t down) {
    int x = across & across >> 31, y = down & down >> 31;
    return (glow64_rect_t){glow64_pixel(left, x + 7), glow64_pixel(top, y + 7),
                           glow64_pixel(left, across - x + 7), glow64_pixel(top, down - y + 7)};
}

/** As the engine bounds a polygon: with a quarter of a pixel to spare. */
static inline glow64_rect_t glow64_parallelogram_bounds(const int32_t at[2], const int32_t a[2],
                                                        const int32_t b[2]) {
    int left = (a[0] & a[0] >> 31) + (b[0] & b[0] >> 31);
    int top = (a[1] & a[1] >> 31) + (b[1] & b[1] >> 31);
    return (glow64_rect_t){glow64_pixel(at[0], left + 3), glow64_pixel(at[1], top + 3),
                           glow64_pixel(at[0], a[0] + b[0] - left + 11),
                           glow64_pixel(at[1], a[1] + b[1] - top + 11)};
}

/** Notes the bounds of a shape that shows. */
GLOW64_INLINE void glow64_note_bounds(glow64_shapes_t *shapes, glow64_rect_t bounds, bool is_half) {
    if (shapes->touched.is_whole)
        return;
    glow64_touch(&shapes->touched,
                 (glow64_rect_t){bounds.left & ~(bounds.left >> 31),
                                 bounds.top & ~(bounds.top >> 31),
                                 bounds.right < shapes->width ? bounds.right : shapes->width,
                                 bounds.bottom < shapes->height ? bounds.bottom : shapes->height},
                 is_half);
}

/** Room for the words of a shape of this entry, which shows. */
uint64_t *glow64_shapes_open(glow64_shapes_t *shapes, glow64_entry_t *entry,
                             const glow64_rect_t *bounds, size_t words);

/** Writes what follows a parallelogram's corner. A part of a texture has no rim. */
static inline void glow64_put_sides(uint64_t *to, const int32_t a[2], const int32_t b[2], int s,
                                    int t, bool is_partial) {
    glow64_put_word(to + 2, glow64_halves(a[0], a[1]), glow64_halves(b[0], b[1]));
    glow64_put_word(to + 3, glow64_halves(s, t), is_partial ? GLOW64_NO_RIM << 16 : 0);
}

#endif
