// Textures as the sparks' microcode reads them.
//
// A frame is kept as strips eight texels wide. A strip's row is eight bytes of red, of green and of
// blue, and each strip has a black row above and below.
#include <math.h>
#include <stdlib.h>

#include "sparks.h"

#define MAX_SIZE 32
#define MAX_FRAMES 4096
#define STRIP 8
#define ROW_BYTES (3 * STRIP)

static color_t grey(int level, int alpha) { return RGBA32(level, level, level, alpha); }

static color_t from_5551(uint16_t bits) {
    int r = bits >> 11, g = bits >> 6 & 31, b = bits >> 1 & 31;
    return RGBA32(r << 3 | r >> 2, g << 3 | g >> 2, b << 3 | b >> 2, bits & 1 ? 255 : 0);
}

/** As the RDP widens it, but an intensity is opaque. Outside the sprite is nothing. */
static color_t texel(sprite_t *sprite, int x, int y) {
    surface_t pixels = sprite_get_pixels(sprite);
    if (x < 0 || y < 0 || x >= pixels.width || y >= pixels.height)
        return grey(0, 0);
    tex_format_t format = surface_get_format(&pixels);
    const uint8_t *at = (uint8_t *)pixels.buffer + y * pixels.stride;
    at += x * TEX_FORMAT_BITDEPTH(format) / 8;
    int nibble = x % 2 ? *at & 15 : *at >> 4;
    switch (format) {
    case FMT_RGBA32:
        return RGBA32(at[0], at[1], at[2], at[3]);
    case FMT_RGBA16:
        return from_5551(at[0] << 8 | at[1]);
    case FMT_CI8:
        return from_5551(sprite_get_palette(sprite)[*at]);
    case FMT_CI4:
        return from_5551(sprite_get_palette(sprite)[nibble]);
    case FMT_IA16:
        return grey(at[0], at[1]);
    case FMT_IA8:
        return grey((*at >> 4) * 17, (*at & 15) * 17);
    case FMT_IA4:
        return grey((nibble >> 1) * 73 / 2, nibble & 1 ? 255 : 0);
    case FMT_I8:
        return grey(*at, 255);
    default:
        assertf(format == FMT_I4, "glow64: a sheet cannot be %s: convert it to RGBA, I, IA or CI",
                tex_format_name(format));
        return grey(nibble * 17, 255);
    }
}

static void check_frames(int width, int height, int frames) {
    assertf(width >= 1 && width <= MAX_SIZE && height >= 1 && height <= MAX_SIZE && frames >= 1 &&
                frames <= MAX_FRAMES,
            "glow64: cannot make a sheet of %d frames of %dx%d for sparks: "
            "use 1 to %d frames of 1 to %d texels each way, or sprites",
            frames, width, height, MAX_FRAMES, MAX_SIZE);
}

static glow64_sheet_t *black_sheet(int width, int height, int frames) {
    check_frames(width, height, frames);
    int strip_bytes = (height + 2) * ROW_BYTES;
    int frame_bytes = (width + STRIP - 1) / STRIP * strip_bytes;
    glow64_sheet_t *sheet = malloc(sizeof *sheet);
    uint8_t *texels = malloc_uncached(frames * frame_bytes);
    assertf(sheet && texels, "glow64: no memory for a sheet of %d bytes: use fewer frames",
            frames * frame_bytes);
    memset(texels, 0, frames * frame_bytes);
    *sheet = (glow64_sheet_t){texels, width, height, frames, strip_bytes, frame_bytes};
    return sheet;
}

/** `sums` are of each channel times a share, of which `whole` is all. */
static void put(glow64_sheet_t *sheet, int frame, int x, int y, const uint32_t sums[3],
                uint32_t whole) {
    uint8_t *at = sheet->texels + frame * sheet->frame_bytes + x / STRIP * sheet->strip_bytes +
                  (y + 1) * ROW_BYTES + x % STRIP;
    for (int channel = 0; channel < 3; channel++)
        at[channel * STRIP] = (sums[channel] + whole / 2) / whole;
}

static void add_light(uint32_t sums[3], color_t color, uint32_t weight) {
    sums[0] += color.r * color.a * weight;
    sums[1] += color.g * color.a * weight;
    sums[2] += color.b * color.a * weight;
}

glow64_sheet_t *glow64_sheet_new(sprite_t *sprite, int width, int height) {
    assertf(sprite, "glow64: the sheet's sprite is NULL: load it first");
    assertf(width >= 1 && width <= sprite->width && height >= 1 && height <= sprite->height,
            "glow64: a %dx%d sheet holds no %dx%d frame: check the frame size", sprite->width,
            sprite->height, width, height);
    int columns = sprite->width / width;
    glow64_sheet_t *sheet = black_sheet(width, height, columns * (sprite->height / height));
    for (int frame = 0; frame < sheet->frames; frame++) {
        for (int at = 0; at < width * height; at++) {
            int x = at % width, y = at / width;
            uint32_t sums[3] = {0};
            add_light(sums,
                      texel(sprite, frame % columns * width + x, frame / columns * height + y), 1);
            put(sheet, frame, x, y, sums, 255);
        }
    }
    return sheet;
}

glow64_sheet_t *glow64_sheet_turned(sprite_t *sprite, int frames) {
    assertf(sprite, "glow64: the sheet's sprite is NULL: load it first");
    int width = sprite->width, height = sprite->height;
    check_frames(width, height, frames);
    // An even square that holds the diagonal.
    int size = GLOW64_MIN(((int)sqrtf(width * width + height * height) + 2) & ~1, MAX_SIZE);
    glow64_sheet_t *sheet = black_sheet(size, size, frames);
    for (int frame = 0; frame < frames; frame++) {
        float sine, cosine;
        glow64_sin_cos(2 * (float)M_PI * frame / frames, &sine, &cosine);
        int sin = glow64_round(32768 * sine), cos = glow64_round(32768 * cosine);
        for (int at = 0; at < size * size; at++) {
            // Half texels from the frame's centre, and then 16.16 texels from the sprite's first.
            int x = 2 * (at % size) + 1 - size, y = 2 * (at / size) + 1 - size;
            int s = x * cos - y * sin + ((width - 1) << 15);
            int t = x * sin + y * cos + ((height - 1) << 15);
            uint32_t sums[3] = {0};
            for (int corner = 0; corner < 4; corner++) {
                int right = corner % 2, down = corner / 2;
                add_light(sums, texel(sprite, (s >> 16) + right, (t >> 16) + down),
                          ((right ? s : ~s) >> 8 & 255) * ((down ? t : ~t) >> 8 & 255));
            }
            put(sheet, frame, at % size, at / size, sums, 255 * 255 * 255);
        }
    }
    return sheet;
}

uint16_t glow64_sheet_shape_at(const glow64_sheet_t *sheet, float radians) {
    assertf(sheet, "glow64: the sheet is NULL: make one with glow64_sheet_turned");
    bool is_finite = true;
    uint16_t turn = glow64_nearest(glow64_sanitize(radians, &is_finite) * (32768 / M_PI));
    int frame = (turn * sheet->frames + 0x8000) >> 16;
    return GLOW64_SPARK_FRAME + (frame == sheet->frames ? 0 : frame);
}

void glow64_sheet_free(glow64_sheet_t *sheet) {
    if (!sheet)
        return;
    glow64_wait();
    free_uncached(sheet->texels);
    free(sheet);
}
