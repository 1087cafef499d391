/* The card, its buffers, and errors. */
#include "check.h"

#if !defined GR_SSTTYPE_Voodoo2 || GR_RESOLUTION_640x480 != 7
#error The preprocessor must see the constants.
#endif

void check_system(void)
{
    GrHwConfiguration hardware;
    GrSstPerfStats_t counts;
    struct { char misaligner; GrState state; } saved;
    FxU32 given, drawn;
    char version[80];

    EQUAL(sizeof(GrVertex), 60);
    EQUAL(sizeof hardware, 148);
    EQUAL(sizeof(GuNccTable), 112);
    grGlideGetVersion(version);
    CHECK(strstr(version, "2.4"));
    CHECK(grSstQueryBoards(&hardware) && hardware.num_sst == 1);
    CHECK(grSstQueryHardware(&hardware) && hardware.SSTs[0].type == GR_SSTTYPE_VOODOO);
    EQUAL(hardware.SSTs[0].sstBoard.VoodooConfig.nTexelfx, 1);
    EQUAL(hardware.SSTs[0].sstBoard.VoodooConfig.tmuConfig[0].tmuRam << 20, grTexMaxAddress(GR_TMU0) + 8);

    grConstantColorValue(0xFF00FF00);
    guColorCombineFunction(GR_COLORCOMBINE_CCRGB);
    grGlideGetState(&saved.state);
    guColorCombineFunction(GR_COLORCOMBINE_ITRGB_DELTA0);
    grConstantColorValue(0);
    grClipWindow(0, 0, 1, 1);
    grGlideSetState(&saved.state);
    grSstResetPerfStats();
    grResetTriStats();
    square(at(0, 0, 0xFF0000), 0);
    EQUAL(pixel(8, 8), GREEN);
    grCullMode(GR_CULL_POSITIVE);
    square(at(0, 0, 0), 0);
    grSstPerfStats(&counts);
    grTriStats(&given, &drawn);
    CHECK(counts.pixelsIn == 256 && counts.pixelsOut == 256 && given == 4 && drawn == 2);

    grSstIdle();
    CHECK(!grSstIsBusy() && grBufferNumPending() == 0 && (grSstStatus() & 63) == 63);
    while (!grSstVRetraceOn()) {}
    while (grSstVideoLine() < 100) {}
    CHECK(grSstControl(GR_CONTROL_DEACTIVATE) && grSstControl(GR_CONTROL_ACTIVATE));
}

void check_buffers(void)
{
    static const GrColor_t reds[] = {0x00FF0000, 0x000000FF, 0xFF000000, 0x0000FF00};
    FxU16 front;
    int format;

    grBufferClear(0xFF0000, 0, 77);
    CHECK(pixel(319, 239) == RED && aux_pixel(0, 0) == 0);
    grColorMask(FXFALSE, FXFALSE);
    grDepthBufferMode(GR_DEPTHBUFFER_ZBUFFER);
    grDepthMask(FXTRUE);
    grBufferClear(0x00FF00, 0, 77);
    CHECK(pixel(0, 0) == RED && aux_pixel(0, 0) == 77);
    grDepthBufferMode(GR_DEPTHBUFFER_DISABLE);
    grColorMask(FXTRUE, FXTRUE);
    grBufferClear(0xFF0000, 200, 0);
    EQUAL(aux_pixel(0, 0), 200);

    grBufferSwap(1);
    grLfbReadRegion(GR_BUFFER_FRONTBUFFER, 5, 5, 1, 1, 2, &front);
    CHECK(front == RED && pixel(5, 5) == BLACK);
    grClipWindow(2, 3, 6, 5);
    grBufferClear(0xFFFFFF, 0, 0);
    CHECK(lit() == 8 && pixel(2, 3) == WHITE);
    grDitherMode(GR_DITHER_2x2);
    grBufferClear(0x040000, 0, 0);
    EQUAL(lit(), 4);

    for (format = GR_COLORFORMAT_ARGB; format <= GR_COLORFORMAT_BGRA; format++) {
        reopen(GR_RESOLUTION_320x240, format, GR_ORIGIN_LOWER_LEFT);
        grBufferClear(reds[format], 0, 0);
        EQUAL(pixel(0, 0), RED);
    }
    square(at(0, 0, 0x0000FF), 0);
    CHECK(pixel(0, 239) == BLUE && pixel(0, 224) == BLUE && pixel(0, 223) == RED);
    grSstOrigin(GR_ORIGIN_UPPER_LEFT);
    square(at(0, 0, 0x00FF00), 0);
    EQUAL(pixel(0, 0), GREEN);
}

void check_scaling(void)
{
    FxU16 stripe[4] = {RED, GREEN, BLUE, WHITE};
    GrLfbInfo_t lock = {sizeof lock};

    grHints(GR_HINT_DRAWN_SIZE, GR_DRAWN_SIZE(320, 240));
    reopen(GR_RESOLUTION_640x480, GR_COLORFORMAT_ARGB, GR_ORIGIN_UPPER_LEFT);
    CHECK(grSstScreenWidth() == 640 && grSstScreenHeight() == 480);
    grClipWindow(4, 0, 640, 480);
    square(at(0, 0, 0xFFFFFF), 0);
    EQUAL(lit(), 12 * 16);
    grLfbWriteRegion(GR_BUFFER_BACKBUFFER, 100, 100, GR_LFB_SRC_FMT_565, 4, 1, 8, stripe);
    CHECK(pixel(101, 101) == RED && pixel(102, 100) == BLUE && pixel(104, 100) == BLACK);
    CHECK(grLfbLock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER, GR_LFBWRITEMODE_ANY, GR_ORIGIN_ANY, FXFALSE, &lock));
    ((FxU16 *)((char *)lock.lfbPtr + 478 * lock.strideInBytes))[638] = GREEN;
    grLfbUnlock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER);
    CHECK(pixel(639, 479) == GREEN && lit() == 12 * 16);
}

void check_errors(void)
{
    GrTexInfo texture = {GR_LOD_256, GR_LOD_256, GR_ASPECT_1x1, GR_TEXFMT_RGB_565, NULL};
    GrVertex vertex = at(0, 0, 0);
    GrState unsaved = {{0}};

    REPORTS(grColorCombine(GR_COMBINE_FUNCTION_ZERO, GR_COMBINE_FACTOR_NONE, GR_COMBINE_LOCAL_NONE, 9, 0), 1);
    CHECK(!strncmp(last_error, "grColorCombine: 9 is not", 24));
    square(at(0, 0, 0xFF0000), 0);
    EQUAL(pixel(8, 8), RED);
    REPORTS(grDrawLine(&vertex, NULL), 1);
    REPORTS(grDrawPolygonVertexList(-1, &vertex), 1);
    REPORTS(grTexClampMode(GR_TMU1, 0, 0), 1);
    REPORTS(grTexDownloadMipMap(GR_TMU0, 0, GR_MIPMAPLEVELMASK_BOTH, &texture), 1);
    REPORTS(grTexSource(GR_TMU0, grTexMaxAddress(GR_TMU0), GR_MIPMAPLEVELMASK_BOTH, &texture), 1);
    REPORTS(grTexSource(GR_TMU0, 4, GR_MIPMAPLEVELMASK_BOTH, &texture), 1);
    REPORTS(grTexCalcMemRequired(GR_LOD_256, GR_LOD_1, GR_ASPECT_1x1, GR_TEXFMT_P_8), 1);
    REPORTS(grTexDownloadTablePartial(GR_TMU0, GR_TEXTABLE_PALETTE, &unsaved, 0, 256), 1);
    REPORTS(guTexSource(5), 1);
    REPORTS(grGlideSetState(&unsaved), 1);
    REPORTS(grBufferSwap(-1), 1);
    REPORTS(grSstSelect(1), 1);
    REPORTS(grTexMinAddress(GR_TMU1), 1);
    REPORTS(guTexCombineFunction(GR_TMU0, 11), 1);
    REPORTS(grGlideShamelessPlug(FXTRUE), 0);
    REPORTS(grSplash(0, 0, 64, 64, 1), 0);
    grSstWinClose();
    REPORTS(grBufferClear(0, 0, 0), 1);
    CHECK(strstr(last_error, "grSstWinOpen"));
    REPORTS(CHECK(!grSstWinOpen(0, GR_RESOLUTION_1024x768, GR_REFRESH_60Hz, 0, 0, 2, 1)), 0);
}
