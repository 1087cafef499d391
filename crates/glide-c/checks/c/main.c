/* Runs the group of checks that the argument names, or "all". */
#include <conio.h>

#include "check.h"

static const struct { const char *name; void (*run)(void); } groups[] = {
    {"system", check_system}, {"buffers", check_buffers}, {"drawing", check_drawing},
    {"combining", check_combining}, {"tests_and_fog", check_tests_and_fog}, {"textures", check_textures},
    {"mipmaps", check_mipmaps}, {"files", check_files}, {"lfb", check_lfb}, {"scaling", check_scaling},
    {"two_textures", check_two_textures}, {"errors", check_errors}, {"libc", check_libc},
};

static int failures, is_error_expected, errors;
char last_error[256];

void check_equal(long found, long expected, const char *what, const char *file, int line)
{
    if (found != expected) {
        printf("%s:%d: %s is %#lx, not %#lx\n", file, line, what, found, expected);
        failures++;
    }
}

long near_to(int pixel, long rgb)
{
    int red = (pixel >> 11) * 255 / 31, green = (pixel >> 5 & 63) * 255 / 63, blue = (pixel & 31) * 255 / 31;
    int is_near = labs(red - (rgb >> 16)) <= 10 && labs(green - (rgb >> 8 & 255)) <= 10 && labs(blue - (rgb & 255)) <= 10;
    return is_near ? rgb : red << 16 | green << 8 | blue;
}

static void on_error(const char *message, FxBool fatal)
{
    snprintf(last_error, sizeof last_error, "%s", message);
    errors += fatal ? 100 : 1;
    if (!is_error_expected)
        check_equal(1, 0, message, "an error", 0);
}

void expect_error(void)
{
    is_error_expected = 1;
    errors = 0;
}

int errors_heard(void)
{
    is_error_expected = 0;
    return errors;
}

void reopen(GrScreenResolution_t resolution, GrColorFormat_t format, GrOriginLocation_t origin)
{
    grSstWinClose();
    CHECK(grSstWinOpen(0, resolution, GR_REFRESH_60Hz, format, origin, 2, 1));
    grDitherMode(GR_DITHER_DISABLE);
}

static int pixel_of(GrBuffer_t buffer, int x, int y)
{
    FxU16 found = 0xBAD;
    CHECK(grLfbReadRegion(buffer, x, y, 1, 1, 2, &found));
    return found;
}

int pixel(int x, int y) { return pixel_of(GR_BUFFER_BACKBUFFER, x, y); }
int aux_pixel(int x, int y) { return pixel_of(GR_BUFFER_AUXBUFFER, x, y); }

int lit(void)
{
    FxU16 pixels[32 * 32];
    int count = 0, i;
    grLfbReadRegion(GR_BUFFER_BACKBUFFER, 0, 0, 32, 32, 64, pixels);
    for (i = 0; i < 32 * 32; i++)
        count += pixels[i] != BLACK;
    return count;
}

GrVertex at(float x, float y, long rgb)
{
    GrVertex vertex = {x, y, 0, rgb >> 16, rgb >> 8 & 255, rgb & 255, 0, 255, 1, {{0, 0, 1}}};
    return vertex;
}

void square(GrVertex model, float span)
{
    GrVertex corners[4] = {model, model, model, model};
    int i;
    for (i = 0; i < 4; i++) {
        int right = i == 1 || i == 2, low = i >= 2;
        corners[i].x = 16 * right;
        corners[i].y = 16 * low;
        corners[i].tmuvtx[0].sow = span * right;
        corners[i].tmuvtx[0].tow = span * low;
    }
    grDrawPolygonVertexList(4, corners);
}

void use_texture(void)
{
    guColorCombineFunction(GR_COLORCOMBINE_DECAL_TEXTURE);
    grTexCombineFunction(GR_TMU0, GR_TEXTURECOMBINE_DECAL);
}

static int echo_keys(void)
{
    int key;
    printf("press keys, and then Escape\nkeys:");
    do
        printf(" %d", key = getch());
    while (key != 27);
    return printf("\n") < 0;
}

/* One in the front buffer, one swapped, and then for ever with gamma. */
static void draw_frames(void)
{
    grRenderBuffer(GR_BUFFER_FRONTBUFFER);
    grBufferClear(0xFF0000, 0, 0);
    grSstIdle();
    grRenderBuffer(GR_BUFFER_BACKBUFFER);
    for (;;) {
        grBufferClear(0x400000, 0, 0);
        grBufferSwap(2);
        grGammaCorrectionValue(2);
    }
}

/* On a console without the Expansion Pak. */
static void open_too_large(void)
{
    grHints(GR_HINT_DRAWN_SIZE, GR_DRAWN_SIZE(640, 480));
    if (!grSstWinOpen(0, GR_RESOLUTION_640x480, GR_REFRESH_60Hz, GR_COLORFORMAT_ARGB, GR_ORIGIN_UPPER_LEFT, 2, 1))
        puts("The screen did not open.");
    for (;;)
        grSstVRetraceOn();
}

int main(int count, char **words)
{
    const char *word = count > 1 ? words[1] : "all";
    size_t i;

    if (!strcmp(word, "keys"))
        return echo_keys();
    grGlideInit();
    if (!strcmp(word, "large"))
        open_too_large();
    reopen(GR_RESOLUTION_320x240, GR_COLORFORMAT_ARGB, GR_ORIGIN_UPPER_LEFT);
    if (!strcmp(word, "frames"))
        draw_frames();
    if (!strcmp(word, "fatal"))
        grCullMode(7);
    grErrorSetCallback(on_error);
    for (i = 0; i < sizeof groups / sizeof *groups; i++) {
        int before = failures;
        if (strcmp(word, "all") && strcmp(word, groups[i].name))
            continue;
        reopen(GR_RESOLUTION_320x240, GR_COLORFORMAT_ARGB, GR_ORIGIN_UPPER_LEFT);
        groups[i].run();
        printf("%s: %d failed\n", groups[i].name, failures - before);
    }
    grGlideShutdown();
    return failures != 0;
}
