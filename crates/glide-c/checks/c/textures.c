/* Textures, wherever they come from. */
#include "check.h"

enum { BOTH = GR_MIPMAPLEVELMASK_BOTH };

/* 16x16 in red, 8x8 in green, 4x4 in blue. */
static FxU16 levels[256 + 64 + 16];
static GrTexInfo mipmap = {GR_LOD_4, GR_LOD_16, GR_ASPECT_1x1, GR_TEXFMT_RGB_565, levels};

static void start(void)
{
    int i;
    for (i = 0; i < 256 + 64 + 16; i++)
        levels[i] = i < 256 ? RED : i < 320 ? GREEN : BLUE;
    use_texture();
}

/* A span of 256 puts a texel of 16x16 on each pixel. */
static int seen(float span, int x, int y)
{
    square(at(0, 0, 0), span);
    return pixel(x, y);
}

static void check_tables(void)
{
    FxU8 indices[2] = {0x11, 0xF0};
    GrTexInfo texture = {GR_LOD_2, GR_LOD_2, GR_ASPECT_8x1, GR_TEXFMT_P_8, indices};
    GuTexTable table;

    memset(&table, 0, sizeof table);
    table.palette.data[0x11] = 0xFF0000;
    grTexDownloadTable(GR_TMU0, GR_TEXTABLE_PALETTE, &table);
    table.palette.data[0x11] = table.palette.data[0xF0] = 0x00FF00;
    grTexDownloadTablePartial(GR_TMU0, GR_TEXTABLE_PALETTE, &table, 0x12, 0xF0);
    grTexDownloadMipMap(GR_TMU0, 8, BOTH, &texture);
    grTexSource(GR_TMU0, 8, BOTH, &texture);
    CHECK(seen(256, 0, 0) == RED && pixel(15, 0) == GREEN);

    memset(&table, 0, sizeof table);
    table.nccTable.packed_data[9] = 255;
    grTexDownloadTable(GR_TMU0, GR_TEXTABLE_NCC1, &table);
    texture.format = GR_TEXFMT_YIQ_422;
    grTexSource(GR_TMU0, 8, BOTH, &texture);
    EQUAL(seen(256, 0, 0), BLACK);
    grTexNCCTable(GR_TMU0, GR_NCCTABLE_NCC1);
    EQUAL(seen(256, 0, 0), BLUE);
}

static void check_parts(void)
{
    FxU16 *colors = guTexCreateColorMipMap();
    GrTexInfo whole = {GR_LOD_32, GR_LOD_128, GR_ASPECT_1x1, GR_TEXFMT_RGB_565, colors + 65536};

    grTexDownloadMipMap(GR_TMU0, 0, BOTH, &whole);
    grTexDownloadMipMapLevel(GR_TMU0, 65536, GR_LOD_64, GR_LOD_64, GR_ASPECT_1x1, GR_TEXFMT_RGB_565, BOTH, colors);
    free(colors);
    grTexSource(GR_TMU0, 0, BOTH, &whole);
    CHECK(seen(40, 0, 0) == GREEN && seen(80, 0, 0) == BLUE && seen(160, 0, 0) == WHITE);
    grTexMultibaseAddress(GR_TMU0, GR_TEXBASE_64, 65536, BOTH, &whole);
    grTexMultibase(GR_TMU0, FXTRUE);
    CHECK(seen(40, 0, 0) == GREEN && seen(80, 0, 0) == RED);
    grTexMultibase(GR_TMU0, FXFALSE);
}

void check_textures(void)
{
    FxU16 row[16] = {WHITE, WHITE};
    GrVertex model = at(0, 0, 0);

    start();
    EQUAL(grTexCalcMemRequired(GR_LOD_1, GR_LOD_256, GR_ASPECT_1x1, GR_TEXFMT_RGB_565), 174768);
    EQUAL(grTexCalcMemRequired(GR_LOD_1, GR_LOD_8, GR_ASPECT_1x8, GR_TEXFMT_P_8), 32);
    EQUAL(grTexTextureMemRequired(GR_MIPMAPLEVELMASK_ODD, &mipmap), 128);
    grTexDownloadMipMap(GR_TMU0, 1024, BOTH, &mipmap);
    grTexSource(GR_TMU0, 1024, BOTH, &mipmap);
    EQUAL(seen(1200, 0, 0), RED);
    grTexMipMapMode(GR_TMU0, GR_MIPMAP_NEAREST, FXFALSE);
    CHECK(seen(600, 0, 0) == GREEN && seen(1200, 0, 0) == BLUE);
    grTexLodBiasValue(GR_TMU0, 1);
    EQUAL(seen(600, 0, 0), BLUE);
    grTexLodBiasValue(GR_TMU0, 0);

    grTexDownloadMipMapLevelPartial(GR_TMU0, 1024, GR_LOD_16, GR_LOD_16, GR_ASPECT_1x1, GR_TEXFMT_RGB_565, BOTH,
                                    row, 3, 3);
    CHECK(seen(256, 1, 3) == WHITE && pixel(2, 3) == BLACK && pixel(1, 2) == RED && pixel(1, 4) == RED);
    model.tmuvtx[0].oow = 2;
    grHints(GR_HINT_STWHINT, GR_STWHINT_W_DIFF_TMU0);
    square(model, 256);
    CHECK(pixel(3, 7) == WHITE && pixel(1, 3) == RED);
    grHints(GR_HINT_STWHINT, 0);
    grTexMipMapMode(GR_TMU0, GR_MIPMAP_DISABLE, FXFALSE);
    grTexClampMode(GR_TMU0, GR_TEXTURECLAMP_WRAP, GR_TEXTURECLAMP_CLAMP);
    CHECK(seen(512, 8, 1) == WHITE && pixel(8, 9) == RED);
    grTexFilterMode(GR_TMU0, GR_TEXTUREFILTER_BILINEAR, GR_TEXTUREFILTER_BILINEAR);
    EQUAL(near_to(seen(512, 8, 1), 0xFF8080), 0xFF8080);
    grTexFilterMode(GR_TMU0, GR_TEXTUREFILTER_POINT_SAMPLED, GR_TEXTUREFILTER_POINT_SAMPLED);
    /* Behind the eye, s and t are zero. */
    model.oow = -1;
    square(model, -256);
    EQUAL(pixel(1, 3), RED);

    grTexCombine(GR_TMU0, GR_COMBINE_FUNCTION_BLEND_LOCAL, GR_COMBINE_FACTOR_DETAIL_FACTOR,
                 GR_COMBINE_FUNCTION_LOCAL, GR_COMBINE_FACTOR_NONE, FXTRUE, FXFALSE);
    grTexDetailControl(GR_TMU0, 31, 7, 0.25f);
    square(at(0, 0, 0), 256);
    SHOWS(0x40FFFF);
    use_texture();

    grTexMipMapMode(GR_TMU0, GR_MIPMAP_NEAREST, FXFALSE);
    grTexDownloadMipMap(GR_TMU0, 4096, GR_MIPMAPLEVELMASK_EVEN, &mipmap);
    grTexSource(GR_TMU0, 4096, GR_MIPMAPLEVELMASK_EVEN, &mipmap);
    CHECK(seen(256, 0, 0) == RED && seen(600, 0, 0) == BLUE);
    check_tables();
    check_parts();
}

static GrMipMapId_t allocate(GrLOD_t largest, float bias)
{
    return guTexAllocateMemory(GR_TMU0, BOTH, 256 >> largest, 256 >> largest, GR_TEXFMT_RGB_565, GR_MIPMAP_NEAREST,
                               GR_LOD_4, largest, GR_ASPECT_1x1, GR_TEXTURECLAMP_WRAP, GR_TEXTURECLAMP_WRAP,
                               GR_TEXTUREFILTER_POINT_SAMPLED, GR_TEXTUREFILTER_POINT_SAMPLED, bias, FXFALSE);
}

void check_mipmaps(void)
{
    FxU32 room = guTexMemQueryAvail(GR_TMU0);
    GrMipMapId_t plain = allocate(GR_LOD_16, 0), blurred = allocate(GR_LOD_16, 1);
    const void *next = levels;

    start();
    EQUAL(room - guTexMemQueryAvail(GR_TMU0), 2 * sizeof levels);
    guTexDownloadMipMap(plain, levels, NULL);
    guTexDownloadMipMap(blurred, levels, NULL);
    guTexSource(blurred);
    CHECK(seen(600, 0, 0) == BLUE && guTexGetCurrentMipMap(GR_TMU0) == blurred);
    guTexDownloadMipMapLevel(plain, GR_LOD_4, &next);
    guTexSource(plain);
    CHECK(next == levels + 16 && seen(600, 0, 0) == GREEN && seen(1200, 0, 0) == RED);
    CHECK(guTexChangeAttributes(plain, -1, -1, -1, GR_MIPMAP_DISABLE, -1, -1, -1, -1, -1, -1, -1));
    guTexSource(plain);
    EQUAL(seen(600, 0, 0), RED);
    CHECK(guTexGetMipMapInfo(plain)->data == levels && guTexGetMipMapInfo(blurred)->lod_max == GR_LOD_16);
    EQUAL(guTexGetMipMapInfo(blurred)->tmu_base_address, sizeof levels);
    expect_error();
    while (allocate(GR_LOD_256, 0) != GR_NULL_MIPMAP_HANDLE) {}
    EQUAL(errors_heard(), 1);
    guTexMemReset();
    CHECK(guTexMemQueryAvail(GR_TMU0) == room && guTexGetCurrentMipMap(GR_TMU0) == GR_NULL_MIPMAP_HANDLE);
}

/* Draws over (8, 8) with both textures. */
static void draw_with_two(GrMPTextureCombineFnc_t function, long rgb, float alpha)
{
    GrVertex a = at(0, 0, rgb), b = at(32, 0, rgb), c = at(0, 32, rgb);

    a.a = b.a = c.a = alpha;
    b.tmuvtx[0].sow = c.tmuvtx[0].tow = 256;
    grBufferClear(0, 0, 0xFFFF);
    guMPTexCombineFunction(function);
    guMPDrawTriangle(&a, &b, &c);
}

void check_two_textures(void)
{
    static const FxU16 texels[2] = {0x8400, 0xF810}; /* 0x848200 and 0xFF0084. */
    int which, i;

    guMPInit();
    REPORTS(draw_with_two(GR_MPTEXTURECOMBINE_ADD, 0, 0), 1);
    for (which = 0; which < 2; which++) {
        GrMipMapId_t id = allocate(GR_LOD_4, 0);
        for (i = 0; i < 16; i++)
            levels[i] = texels[which];
        guTexDownloadMipMap(id, levels, NULL);
        guMPTexSource(which, id);
    }
    grDepthBufferMode(GR_DEPTHBUFFER_ZBUFFER);
    grDepthMask(FXTRUE);
    guColorCombineFunction(GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB);
    draw_with_two(GR_MPTEXTURECOMBINE_ADD, 0x808080, 0);
    SHOWS(0xC14142);
    grTexDetailControl(GR_TMU0, 31, 7, 0.25f);
    draw_with_two(GR_MPTEXTURECOMBINE_DETAIL0, 0xFFFFFF, 0);
    SHOWS(0xE02063);
    draw_with_two(GR_MPTEXTURECOMBINE_DETAIL1, 0xFFFFFF, 0);
    SHOWS(0xA36221);
    draw_with_two(GR_MPTEXTURECOMBINE_TRILINEAR0, 0xFFFFFF, 0);
    SHOWS(0xFF0084);
    draw_with_two(GR_MPTEXTURECOMBINE_TRILINEAR1, 0xFFFFFF, 0);
    SHOWS(0x848200);

    /* What is added to the texel, and the fog, count once. */
    guColorCombineFunction(GR_COLORCOMBINE_TEXTURE_ADD_ITRGB);
    grFogMode(GR_FOG_WITH_ITERATED_ALPHA);
    grFogColorValue(0x0000FF);
    draw_with_two(GR_MPTEXTURECOMBINE_MULTIPLY, 0x004000, 128);
    SHOWS(0x422080);
    draw_with_two(GR_MPTEXTURECOMBINE_ADD, 0x004000, 128);
    SHOWS(0xC161C2);

    REPORTS(guMPTexSource(2, 0), 1);
    REPORTS(guMPTexCombineFunction(GR_MPTEXTURECOMBINE_SUBTRACT), 0);
    grChromakeyMode(GR_CHROMAKEY_ENABLE);
    REPORTS(draw_with_two(GR_MPTEXTURECOMBINE_ADD, 0, 0), 0);
}

static void check_file(const char *name, GrTextureFormat_t format, GrTexTable_t table)
{
    GrTexInfo texture = {GR_LOD_1, GR_LOD_8, GR_ASPECT_2x1, format, levels};
    Gu3dfInfo file;

    CHECK(gu3dfGetInfo(name, &file));
    CHECK(file.header.width == 8 && file.header.height == 4 && file.header.format == format);
    CHECK(file.header.small_lod == GR_LOD_1 && file.header.large_lod == GR_LOD_8);
    CHECK(file.header.aspect_ratio == GR_ASPECT_2x1 && file.mem_required == (format < GR_TEXFMT_16BIT ? 43 : 86));
    file.data = levels;
    CHECK(gu3dfLoad(name, &file));
    grTexDownloadMipMap(GR_TMU0, 0, BOTH, &texture);
    if (format != GR_TEXFMT_RGB_565)
        grTexDownloadTable(GR_TMU0, table, &file.table);
    grTexSource(GR_TMU0, 0, BOTH, &texture);
    EQUAL(near_to(seen(256, 0, 0), 0xFF0000), 0xFF0000);
    SHOWS(0x0000FF);
}

void check_files(void)
{
    FxU16 pixels[4] = {RED, RED, RED, BLUE};
    FxU32 runs[2];
    Gu3dfInfo file;

    use_texture();
    check_file("art/rgb.3df", GR_TEXFMT_RGB_565, 0);
    check_file(".\\ART\\PALETTE.3DF", GR_TEXFMT_P_8, GR_TEXTABLE_PALETTE);
    check_file("art/yiq.3df", GR_TEXFMT_YIQ_422, GR_TEXTABLE_NCC0);
    REPORTS(CHECK(!gu3dfGetInfo("art/none.3df", &file)), 0);
    REPORTS(CHECK(!gu3dfGetInfo("words.txt", &file)), 0);
    CHECK(gu3dfGetInfo("art/cut.3df", &file));
    file.data = levels;
    REPORTS(CHECK(!gu3dfLoad("art/cut.3df", &file)), 0);
    REPORTS(CHECK(!gu3dfLoad("art/yiq.3df", &file)), 1);

    CHECK(guEncodeRLE16(NULL, pixels, 2, 2) == 8 && guEncodeRLE16(runs, pixels, 2, 2) == 8);
    CHECK(runs[0] == (3 << 16 | RED) && runs[1] == (1 << 16 | BLUE));
    CHECK(guEndianSwapBytes(0x80FF) == 0xFF80 && guEndianSwapWords(0x1234ABCD) == 0xABCD1234);
}
