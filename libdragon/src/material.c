// The RDP's state for each group of shapes, as raw commands that the engine passes on.
#include "shapes.h"

#define COMMAND(code) ((uint64_t)(code) << 56)
#define SYNC_LOAD COMMAND(0x26)
#define SYNC_PIPE COMMAND(0x27)
#define SYNC_TILE COMMAND(0x28)
#define SET_SCISSOR COMMAND(0x2D)
#define SET_OTHER_MODES COMMAND(0x2F)
#define LOAD_TLUT COMMAND(0x30)
#define SET_TILE_SIZE COMMAND(0x32)
#define LOAD_TILE COMMAND(0x34)
#define SET_TILE COMMAND(0x35)
#define SET_FOG_COLOR COMMAND(0x38)
#define SET_ENV_COLOR COMMAND(0x3B)
#define SET_TEXTURE_IMAGE COMMAND(0x3D)
#define SET_Z_IMAGE COMMAND(0x3E)
#define SET_COLOR_IMAGE COMMAND(0x3F)

#define BITS(value, shift) ((uint64_t)(value) << (shift))
/**
 * Atomic primitives, lest a shape read a pixel before the last has written it; RGB texels; no
 * dither; forced blending with memory; the depth test that ignores coverage; full coverage.
 */
#define MODES (BITS(1, 55) | BITS(3, 42) | BITS(15, 36) | 1 << 14 | 1 << 6 | 2 << 10 | 2 << 8)
#define TWO_CYCLES BITS(1, 52)
#define PALETTE BITS(1, 47)
#define BILINEAR BITS(1, 45)
#define DEPTH_COMPARE (1 << 4)
#define PRIMITIVE_DEPTH (1 << 2)
/** The blender's operands: in * fog alpha + memory; in * alpha + memory * (1 - alpha); in. */
#define ADDING 0x0112u
#define MIXING 0x0010u
#define PASSING 0x0302u
#define CLAMPED (1 << 19 | 1 << 9)
#define PALETTE_TILE (6 << 24)
#define LOADING_TILE (7 << 24)

/** The blender drops this much, so a rim that is no brighter adds nothing. */
#define DARK 7
/** A level and a half, times 128: that, and the roundings. */
#define RIM_BIAS 192
/** The gentlest rise that the engine takes: a fifteenth of 2^18. */
#define LEAST_RIM 17477

// The combiner's plain product is 255/256 at best and loses a level now and then. So it works out
// `texel - texel * complement`, for the tint and then for the texture's alpha.
/** By averaging, by shading, and by whether the texture has alpha. */
static const uint64_t COMBINERS[2][2][2] = {
    {{0x3C81FF0311FCFE7F, 0x3C81DB0710FC9E3F}, {0x3C827F0411FCFE7F, 0x3C825B0710FC9E3F}},
    {{0x3C81FF0311FCF67B, 0x3C819703112CFE7F}, {0x3C827F0411FCF87C, 0x3C8219041130FE7F}},
};
static const uint64_t SHADE_ALONE = 0x3C887F1088FE793C;

static uint64_t image_word(int format, int stride, uint32_t address) {
    return BITS(format << 19 | (stride - 1), 32) | address;
}

/** Two corners, in whole pixels or texels. */
static uint64_t corners(int left, int top, int right, int bottom) {
    return BITS(left << 14 | top << 2, 32) | right << 14 | bottom << 2;
}

/** The brightest of `count` texels of an I4 or I8 image, which lie `step` apart from `first` on. */
static int brightest(const glow64_image_t *image, int first, int step, int count) {
    const uint8_t *bytes = image->readable;
    int most = 0, end = first + step * count;
    if (image->format == GLOW64_I8) {
        for (const uint8_t *at = bytes + first; at != bytes + end; at += step)
            most = *at > most ? *at : most;
        return most;
    }
    for (int at = first; at != end; at += step) {
        int texel = bytes[at >> 1] >> (at & 1 ? 0 : 4) & 15;
        most = texel > most ? texel : most;
    }
    return 17 * most;
}

/** How fast an I4 or I8 image brightens from its rim inwards, as the engine takes it, or -1. */
static int measure_rim(const glow64_image_t *image) {
    // The steepest rise so far, as levels over eighths of a texel.
    int levels = 0, distance = 1;
    int row = image->stride << (image->format == GLOW64_I4), corner = image->y * row + image->x;
    for (int ring = 0, width = image->width, height = image->height; width > 0 && height > 0;
         ring++, width -= 2, height -= 2, corner += row + 1) {
        for (int side = 0; side < 4; side++) {
            int above = side < 2 ? brightest(image, corner + side * (height - 1) * row, 1, width)
                                 : brightest(image, corner + (side - 2) * (width - 1), row, height);
            above -= DARK;
            if (above > 0 && !ring)
                return -1;
            int eighths = 8 * ring + (image->is_filtered ? 3 : -1);
            if (above > 0 && above * distance > levels * eighths)
                levels = above, distance = eighths;
        }
    }
    int rim = ((levels << 21) + 255 * distance - 1) / (255 * distance);
    return rim < LEAST_RIM ? LEAST_RIM : rim <= UINT16_MAX ? rim : -1;
}

static void write_look(const glow64_entry_t *entry, int shift, uint64_t look[2]) {
    const glow64_image_t *image = &entry->image;
    // A texture may have changed since the last frame, so it is read again if its sprites repay
    // that.
    bool is_worth_it = image->readable && entry->is_whole && !entry->is_shaded &&
                       256 * entry->group.full_chunks >= (unsigned)image->width * image->height;
    int rim = is_worth_it ? measure_rim(image) : -1, offset = glow64_filter_offset(image);
    look[0] = glow64_halves(entry->width, entry->height) << 32 | glow64_halves(offset, offset);
    look[1] = glow64_halves(0xFF00, rim < 0 ? 0 : rim >> (shift - 3)) << 32 |
              glow64_halves(rim < 0 ? GLOW64_NO_RIM : RIM_BIAS, image->width ? -1 : 0);
}

static void write_load(const glow64_entry_t *entry, uint64_t *commands) {
    const glow64_image_t *image = &entry->image;
    int bits = glow64_texel_bits(image->format), halving = bits == 4;
    commands[3] = SYNC_TILE, commands[4] = SYNC_LOAD;
    if (image->palette) {
        int colors = 1 << bits;
        commands[1] |= PALETTE;
        commands[5] = SET_TEXTURE_IMAGE | image_word(GLOW64_RGBA16, colors, image->palette);
        commands[6] = SET_TILE | BITS(GLOW64_I4 << 19 | 256, 32) | PALETTE_TILE;
        commands[7] = LOAD_TLUT | corners(0, 0, colors - 1, 0) | PALETTE_TILE;
    }
    int left = image->x + entry->x, top = image->y + entry->y;
    int right = left + entry->width - 1, bottom = top + entry->height - 1;
    int width = entry->width + glow64_skew(image, entry->x),
        line = glow64_line_words(image->format, width);
    // Loading from a 4-bit image hangs the RDP, so pairs of those texels go as bytes.
    int carrier = bits <= 8 ? GLOW64_I8 : image->format;
    commands[8] =
        SET_TEXTURE_IMAGE | image_word(carrier, image->stride >> bits / 16, image->texels);
    commands[9] = SET_TILE | BITS(carrier << 19 | line << 9, 32) | LOADING_TILE;
    commands[10] =
        LOAD_TILE | corners(left >> halving, top, right >> halving, bottom) | LOADING_TILE;
    commands[11] = SET_TILE | BITS(image->format << 19 | line << 9, 32) | CLAMPED;
    commands[12] = SET_TILE_SIZE | corners(0, 0, width - 1, entry->height - 1);
}

static void close_entry(glow64_shapes_t *shapes, const glow64_entry_t *entry,
                        const glow64_target_t *target) {
    const glow64_image_t *image = &entry->image;
    uint64_t material[2 + GLOW64_MATERIAL_WORDS] = {0}, *commands = material + 2;
    write_look(entry, target->shift, material);
    bool has_alpha = image->width && image->format != GLOW64_I4 && image->format != GLOW64_I8;
    uint32_t blender = shapes->is_averaged ? MIXING : ADDING;
    commands[0] = SYNC_PIPE;
    // The first of two cycles always blends, and would read another pixel's memory.
    commands[1] = SET_OTHER_MODES | MODES | blender << 16 |
                  (has_alpha && !shapes->is_averaged ? TWO_CYCLES | PASSING << 18 : blender << 18) |
                  (image->is_filtered ? BILINEAR : 0);
    if (target->depth_address)
        commands[1] |= DEPTH_COMPARE | (entry->is_shaded ? 0 : PRIMITIVE_DEPTH);
    commands[2] =
        image->width ? COMBINERS[shapes->is_averaged][entry->is_shaded][has_alpha] : SHADE_ALONE;
    if (image->width)
        write_load(entry, commands);
    glow64_list_close(&shapes->list, &entry->group, material);
}

void glow64_shapes_finish(glow64_shapes_t *shapes, const glow64_target_t *target,
                          uint64_t setup[GLOW64_SETUP_WORDS]) {
    for (size_t index = 0; index < shapes->entry_count; index++)
        if (shapes->entries[index].group.material)
            close_entry(shapes, &shapes->entries[index], target);
    glow64_list_finish(&shapes->list, &(glow64_drawing_t){
                                          shapes->width, shapes->height, target->depth_address != 0,
                                          shapes->is_averaged ? 0 : target->address, target->stride,
                                          target->base, target->ceiling, target->shift});
    int format = shapes->is_averaged ? GLOW64_RGBA16 : GLOW64_RGBA32;
    setup[0] = SYNC_PIPE;
    setup[1] = SET_COLOR_IMAGE |
               image_word(format, 8 * target->stride / glow64_texel_bits(format), target->address);
    setup[2] = target->depth_address ? SET_Z_IMAGE | target->depth_address : 0;
    setup[3] = SET_SCISSOR | corners(0, 0, shapes->width, shapes->height);
    setup[4] = SET_ENV_COLOR | 0xFFFFFFFF;
    setup[5] = SET_FOG_COLOR | 256 >> target->shift;
}
