/* Primitives, and what becomes of their pixels. */
#include "check.h"

static void clear(void) { grBufferClear(0, 0, 0); }

void check_drawing(void)
{
    static const int order[4] = {0, 2, 1, 3};
    const float bias = 3 << 18;
    GrVertex box[4] = {at(4, 4, 0xFFFFFF), at(12, 12, 0xFFFFFF), at(12, 4, 0xFFFFFF), at(4, 12, 0xFFFFFF)};
    GrVertex far[3] = {at(-9000, -10, 0xFF0000), at(9000, -10, 0xFF0000), at(0, 90000, 0xFF0000)};
    GrVertex from = at(bias + 2, bias + 20.5f, 0xFFFFFF), to = at(1e5f, 20.5f, 0xFFFFFF);

    grDrawPoint(&from);
    CHECK(lit() == 1 && pixel(2, 20) == WHITE);
    grDrawLine(&from, &to);
    CHECK(lit() == 30 && pixel(319, 20) == WHITE);
    clear();
    grCullMode(GR_CULL_POSITIVE);
    grDrawPolygon(4, order, box);
    EQUAL(lit(), 0);
    grCullMode(GR_CULL_NEGATIVE);
    grDrawPlanarPolygon(4, order, box);
    EQUAL(lit(), 64);
    grDrawTriangle(&far[0], &far[1], &far[2]);
    CHECK(pixel(0, 0) == RED && pixel(319, 239) == RED);
    clear();
    grClipWindow(1, 1, 9, 5);
    grSstResetPerfStats();
    guDrawTriangleWithClip(&far[0], &far[1], &far[2]);
    guDrawPolygonVertexListWithClip(3, far);
    {
        GrSstPerfStats_t counts;
        grSstPerfStats(&counts);
        CHECK(lit() == 32 && counts.pixelsIn == 64);
    }

    /* A fringe's pixel centres lie half way to where it has faded out. */
    grClipWindow(0, 0, 320, 240);
    guAlphaSource(GR_ALPHASOURCE_ITERATED_ALPHA);
    grAlphaBlendFunction(GR_BLEND_SRC_ALPHA, GR_BLEND_ONE_MINUS_SRC_ALPHA, GR_BLEND_ONE, GR_BLEND_ZERO);
    clear();
    grAADrawPolygon(4, order, box);
    CHECK(lit() == 64 + 32 && pixel(8, 8) == WHITE);
    EQUAL(near_to(pixel(3, 8), 0x808080), 0x808080);
    clear();
    {
        GrVertex ring[4] = {box[0], box[2], box[1], box[3]};
        grDrawPlanarPolygonVertexList(4, ring);
        EQUAL(lit(), 64);
        grAADrawPolygonVertexList(4, ring);
        EQUAL(lit(), 64 + 32);
    }
    clear();
    guAADrawTriangleWithClip(&box[0], &box[2], &box[1]);
    CHECK(pixel(8, 3) != BLACK && pixel(12, 8) != BLACK);
    clear();
    grAADrawTriangle(&box[0], &box[2], &box[1], FXTRUE, FXFALSE, FXFALSE);
    CHECK(pixel(8, 3) != BLACK && pixel(12, 8) == BLACK);
    clear();
    from = at(2, 8, 0xFFFFFF), to = at(12, 8, 0xFFFFFF);
    grAADrawLine(&from, &to);
    EQUAL(lit(), 20);
    SHOWS(0x808080);
    clear();
    from = at(8, 8, 0xFFFFFF);
    grAADrawPoint(&from);
    EQUAL(lit(), 4);
    SHOWS(0x808080);
}

void check_combining(void)
{
    /* For each preset of guColorCombineFunction, with the texel, vertex and constant below. */
    static const long results[17] = {
        0x000000, 0x0AC85A, 0x8040C8, 0x102030, 0xFF8800, 0x0A6B00, 0x802200, 0x101100, 0xC06240,
        0x402200, 0xC062C8, 0xFFC8C8, 0x7F4800, 0x29A477, 0xC062C8, 0xC06240, 0xFFFFFF,
    };
    FxU16 texel = 0x4F80;
    GrTexInfo texture = {GR_LOD_1, GR_LOD_1, GR_ASPECT_1x1, GR_TEXFMT_ARGB_4444, &texel};
    GrVertex vertex = at(0, 0, 0x8040C8);
    int preset;

    vertex.a = 64;
    use_texture();
    grTexDownloadMipMap(GR_TMU0, 0, GR_MIPMAPLEVELMASK_BOTH, &texture);
    grTexSource(GR_TMU0, 0, GR_MIPMAPLEVELMASK_BOTH, &texture);
    grConstantColorValue(0xFF0AC85A);
    grConstantColorValue4(0, 0x10, 0x20, 0x30);
    guAlphaSource(GR_ALPHASOURCE_ITERATED_ALPHA);
    for (preset = 0; preset < 17; preset++) {
        guColorCombineFunction(preset);
        square(vertex, 256);
        SHOWS(results[preset]);
    }
    grColorCombine(GR_COMBINE_FUNCTION_SCALE_OTHER_MINUS_LOCAL_ADD_LOCAL_ALPHA, GR_COMBINE_FACTOR_ONE,
                   GR_COMBINE_LOCAL_ITERATED, GR_COMBINE_OTHER_TEXTURE, FXFALSE);
    square(vertex, 256);
    SHOWS(0xBF8800);
    grColorCombine(GR_COMBINE_FUNCTION_SCALE_MINUS_LOCAL_ADD_LOCAL_ALPHA, GR_COMBINE_FACTOR_LOCAL_ALPHA,
                   GR_COMBINE_LOCAL_ITERATED, GR_COMBINE_OTHER_NONE, FXFALSE);
    square(vertex, 256);
    SHOWS(0x20300E);
    guColorCombineFunction(GR_COLORCOMBINE_CCRGB);
    grAlphaControlsITRGBLighting(FXTRUE);
    square(vertex, 256);
    SHOWS(0x8040C8);
    grAlphaControlsITRGBLighting(FXFALSE);

    grBufferClear(0xFF0000, 0, 0);
    vertex.ooz = 0xC000;
    grAlphaCombine(GR_COMBINE_FUNCTION_LOCAL, GR_COMBINE_FACTOR_NONE, GR_COMBINE_LOCAL_DEPTH,
                   GR_COMBINE_OTHER_NONE, FXFALSE);
    grAlphaBlendFunction(GR_BLEND_SRC_ALPHA, GR_BLEND_ONE_MINUS_SRC_ALPHA, GR_BLEND_ONE, GR_BLEND_ZERO);
    square(vertex, 256);
    SHOWS(0x459644);
    grColorMask(FXTRUE, FXTRUE);
    grBufferClear(0, 32, 0);
    grAlphaBlendFunction(GR_BLEND_DST_ALPHA, GR_BLEND_ZERO, GR_BLEND_ONE, GR_BLEND_ONE);
    square(vertex, 256);
    SHOWS(0x01190B);
    EQUAL(aux_pixel(8, 8), 32 + 0xC0);
}

void check_tests_and_fog(void)
{
    GrVertex red = at(0, 0, 0xFF0000), green = at(0, 0, 0x00FF00);
    GrFog_t table[GR_FOG_TABLE_SIZE];

    red.ooz = 500, green.ooz = 400;
    grDepthBufferMode(GR_DEPTHBUFFER_ZBUFFER);
    grDepthBufferFunction(GR_CMP_GREATER);
    grDepthMask(FXTRUE);
    square(red, 0);
    square(green, 0);
    CHECK(pixel(8, 8) == RED && aux_pixel(8, 8) == 500);
    grDepthBiasLevel(101);
    square(green, 0);
    CHECK(pixel(8, 8) == GREEN && aux_pixel(8, 8) == 501);
    grDepthBufferMode(GR_DEPTHBUFFER_ZBUFFER_COMPARE_TO_BIAS);
    grDepthBufferFunction(GR_CMP_EQUAL);
    grDepthBiasLevel(501);
    square(red, 0);
    CHECK(pixel(8, 8) == RED && aux_pixel(8, 8) == 500);

    grDisableAllEffects();
    grAlphaTestFunction(GR_CMP_LESS);
    grAlphaTestReferenceValue(255);
    square(green, 0);
    grDisableAllEffects();
    grChromakeyValue(0x00FF00);
    grChromakeyMode(GR_CHROMAKEY_ENABLE);
    square(green, 0);
    EQUAL(pixel(8, 8), RED);
    grDisableAllEffects();

    CHECK(guFogTableIndexToW(0) == 1 && guFogTableIndexToW(8) == 4);
    guFogGenerateExp(table, 1e-5f);
    CHECK(table[63] == 255 && table[60] == 174);
    guFogGenerateExp2(table, 1e-5f);
    CHECK(table[63] == 255 && table[60] == 108);
    guFogGenerateLinear(table, 2, 6);
    EQUAL(table[8], 127);
    grFogTable(table);
    grFogColorValue(0x0000FF);
    red.oow = 0.25f, red.a = 64;
    grFogMode(GR_FOG_WITH_TABLE);
    square(red, 0);
    SHOWS(0x800080);
    grFogMode(GR_FOG_WITH_ITERATED_ALPHA | GR_FOG_ADD2);
    square(red, 0);
    SHOWS(0xC00000);
    grFogMode(GR_FOG_WITH_ITERATED_ALPHA | GR_FOG_MULT2);
    square(red, 0);
    SHOWS(0x000040);
}

static FxU16 *row_of(const GrLfbInfo_t *lock, int y)
{
    return (FxU16 *)((char *)lock->lfbPtr + y * lock->strideInBytes);
}

void check_lfb(void)
{
    FxU16 stripes[2][3] = {{RED, GREEN, BLUE}, {WHITE, WHITE, WHITE}}, depth = 1234;
    FxU32 wide = 0xFF000080;
    GrLfbInfo_t lock = {sizeof lock};

    CHECK(grLfbWriteRegion(GR_BUFFER_BACKBUFFER, 1, 0, GR_LFB_SRC_FMT_565, 3, 2, -6, stripes[1]));
    CHECK(lit() == 6 && pixel(1, 0) == WHITE && pixel(1, 1) == RED && pixel(3, 1) == BLUE);
    CHECK(grLfbWriteRegion(GR_BUFFER_AUXBUFFER, 319, 239, GR_LFB_SRC_FMT_ZA16, 1, 1, 2, &depth));
    EQUAL(aux_pixel(319, 239), 1234);
    REPORTS(CHECK(!grLfbWriteRegion(GR_BUFFER_BACKBUFFER, 0, 0, GR_LFB_SRC_FMT_ZA16, 1, 1, 2, &depth)), 0);
    grLfbWriteColorFormat(GR_COLORFORMAT_BGRA);
    grLfbWriteRegion(GR_BUFFER_BACKBUFFER, 8, 8, GR_LFB_SRC_FMT_8888, 1, 1, 4, &wide);
    SHOWS(0x0000FF);
    grLfbWriteColorSwizzle(FXTRUE, FXFALSE);
    grLfbWriteRegion(GR_BUFFER_BACKBUFFER, 8, 8, GR_LFB_SRC_FMT_8888, 1, 1, 4, &wide);
    SHOWS(0x000080);
    grLfbWriteColorSwizzle(FXFALSE, FXFALSE);
    grLfbWriteColorFormat(GR_COLORFORMAT_ARGB);

    CHECK(grLfbLock(GR_LFB_READ_ONLY, GR_BUFFER_BACKBUFFER, GR_LFBWRITEMODE_ANY, GR_ORIGIN_LOWER_LEFT, FXFALSE, &lock));
    EQUAL(row_of(&lock, 238)[2], GREEN);
    REPORTS(CHECK(!grLfbLock(GR_LFB_READ_ONLY, GR_BUFFER_FRONTBUFFER, 0, 0, FXFALSE, &lock)), 0);
    CHECK(grLfbUnlock(GR_LFB_READ_ONLY, GR_BUFFER_BACKBUFFER));
    REPORTS(CHECK(!grLfbUnlock(GR_LFB_READ_ONLY, GR_BUFFER_BACKBUFFER)), 0);

    grLfbLock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER, GR_LFBWRITEMODE_888, GR_ORIGIN_LOWER_LEFT, FXFALSE, &lock);
    ((FxU32 *)row_of(&lock, 239))[1] = 0;
    grLfbUnlock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER);
    CHECK(pixel(1, 0) == BLACK && lit() == 6);

    /* Through the pipeline, even a pixel's own value counts. */
    grBufferClear(0x400000, 0, 0);
    guAlphaSource(GR_ALPHASOURCE_ITERATED_ALPHA);
    grAlphaBlendFunction(GR_BLEND_SRC_ALPHA, GR_BLEND_ONE, GR_BLEND_ONE, GR_BLEND_ZERO);
    grDepthBufferMode(GR_DEPTHBUFFER_ZBUFFER);
    grDepthBufferFunction(GR_CMP_ALWAYS);
    grDepthMask(FXTRUE);
    grLfbConstantAlpha(128);
    grLfbConstantDepth(99);
    grLfbLock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER, GR_LFBWRITEMODE_565, GR_ORIGIN_UPPER_LEFT, FXTRUE, &lock);
    row_of(&lock, 8)[8] = 0x4000;
    grLfbUnlock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER);
    SHOWS(0x610000);
    CHECK(aux_pixel(8, 8) == 99 && aux_pixel(9, 8) == 0);

    grLfbLock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER, GR_LFBWRITEMODE_555, GR_ORIGIN_UPPER_LEFT, FXFALSE, &lock);
    row_of(&lock, 0)[0] = 0x03E0;
    grBufferSwap(1);
    grBufferSwap(1);
    EQUAL(pixel(0, 0), GREEN);

    /* Under a lock that is kept, the buffer or the format may change, and the same value be stored again. */
    grBufferClear(0, 0, 0);
    row_of(&lock, 0)[0] = 0x83E0;
    grLfbUnlock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER);
    EQUAL(pixel(0, 0), GREEN);
    grBufferClear(0xFF0000, 0, 0);
    grLfbLock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER, GR_LFBWRITEMODE_565, GR_ORIGIN_UPPER_LEFT, FXFALSE, &lock);
    grLfbWriteColorFormat(GR_COLORFORMAT_ABGR);
    row_of(&lock, 0)[0] = 0xF800;
    grLfbUnlock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER);
    grLfbLock(GR_LFB_READ_ONLY, GR_BUFFER_BACKBUFFER, GR_LFBWRITEMODE_ANY, GR_ORIGIN_UPPER_LEFT, FXFALSE, &lock);
    CHECK(row_of(&lock, 0)[0] == BLUE && row_of(&lock, 0)[1] == RED);
}
