/* Glide 2.4 for glow64's Voodoo Graphics, which has one TMU.
 *
 * Names, values and layouts are those that programs of the time expect. The constants are macros,
 * since programs look for them with #ifdef. docs/glide-c.md says what differs from a PC. */
#ifndef GLOW64_GLIDE_H
#define GLOW64_GLIDE_H
#ifdef __cplusplus
extern "C" {
#endif

/* ---- Basics ---- */

typedef unsigned char FxU8;
typedef signed char FxI8;
typedef unsigned short FxU16;
typedef short FxI16;
typedef unsigned int FxU32;
typedef int FxI32, FxBool;
typedef float FxFloat;
typedef double FxDouble;
typedef unsigned long FxColor_t, AnyPtr;
typedef struct { float r, g, b, a; } FxColor4;

#define FXFALSE 0
#define FXTRUE 1
#define FXBIT(number) (1 << (number))
#define FXUNUSED(name) ((void)(name))
#define FX_ENTRY extern
#define FX_CALL
typedef void (*GrProc)();

#define GLIDE_OS_UNIX 0x1
#define GLIDE_OS_DOS32 0x2
#define GLIDE_OS_WIN32 0x4
#define GLIDE_OS_SYSTEM7 0x8
#define GLIDE_OS_OS2 0x10
#define GLIDE_OS_OTHER 0x20
#define GLIDE_SST_HW 0x100
#define GLIDE_HW_SST1 0x200
#define GLIDE_HW_SST96 0x400
#define GLIDE_HW_SSTH3 0x800
#define GLIDE_ENDIAN_LITTLE 0x40000000
#define GLIDE_ENDIAN_BIG 0x80000000
#ifdef __MIPSEB__
#define GLIDE_ENDIAN GLIDE_ENDIAN_BIG
#else
#define GLIDE_ENDIAN GLIDE_ENDIAN_LITTLE
#endif
#define GLIDE_OS GLIDE_OS_OTHER
#define GLIDE_SST GLIDE_SST_HW
#define GLIDE_HW GLIDE_HW_SST1
#define GLIDE_PLATFORM (GLIDE_OS | GLIDE_HW | GLIDE_SST | GLIDE_ENDIAN)

/* This sizes GrVertex, so it cannot be chosen. */
#undef GLIDE_NUM_TMU
#define GLIDE_NUM_TMU 2
#define MAX_NUM_SST 4

/* ---- The library and the card ---- */

typedef FxI32 GrScreenResolution_t;
#define GR_RESOLUTION_320x200 0
#define GR_RESOLUTION_320x240 1
#define GR_RESOLUTION_400x256 2
#define GR_RESOLUTION_512x384 3
#define GR_RESOLUTION_640x200 4
#define GR_RESOLUTION_640x350 5
#define GR_RESOLUTION_640x400 6
#define GR_RESOLUTION_640x480 7
#define GR_RESOLUTION_800x600 8
#define GR_RESOLUTION_960x720 9
#define GR_RESOLUTION_856x480 10
#define GR_RESOLUTION_512x256 11
#define GR_RESOLUTION_1024x768 12
#define GR_RESOLUTION_1280x1024 13
#define GR_RESOLUTION_1600x1200 14
#define GR_RESOLUTION_400x300 15
#define GR_RESOLUTION_MIN GR_RESOLUTION_320x200
#define GR_RESOLUTION_MAX GR_RESOLUTION_1600x1200
#define GR_RESOLUTION_NONE 255

typedef FxI32 GrScreenRefresh_t;
#define GR_REFRESH_60Hz 0
#define GR_REFRESH_70Hz 1
#define GR_REFRESH_72Hz 2
#define GR_REFRESH_75Hz 3
#define GR_REFRESH_80Hz 4
#define GR_REFRESH_90Hz 5
#define GR_REFRESH_100Hz 6
#define GR_REFRESH_85Hz 7
#define GR_REFRESH_120Hz 8
#define GR_REFRESH_NONE 255

/* The order of a GrColor_t's bytes, from the top. */
typedef FxI32 GrColorFormat_t;
#define GR_COLORFORMAT_ARGB 0
#define GR_COLORFORMAT_ABGR 1
#define GR_COLORFORMAT_RGBA 2
#define GR_COLORFORMAT_BGRA 3
typedef FxU32 GrColor_t;
typedef FxU8 GrAlpha_t;

typedef FxI32 GrOriginLocation_t;
#define GR_ORIGIN_UPPER_LEFT 0
#define GR_ORIGIN_LOWER_LEFT 1
#define GR_ORIGIN_ANY 255

typedef FxU32 GrControl_t;
#define GR_CONTROL_ACTIVATE 1
#define GR_CONTROL_DEACTIVATE 2
#define GR_CONTROL_RESIZE 3
#define GR_CONTROL_MOVE 4

/* The three hints about the LFB are for later cards. */
typedef FxU32 GrHint_t, GrSTWHint_t;
#define GR_HINT_STWHINT 0
#define GR_HINT_FIFOCHECKHINT 1
#define GR_HINT_FPUPRECISION 2
#define GR_HINT_ALLOW_MIPMAP_DITHER 3
#define GR_HINT_LFB_WRITE 4
#define GR_HINT_LFB_PROTECT 5
#define GR_HINT_LFB_RESET 6
#define GR_HINTTYPE_MIN GR_HINT_STWHINT
#define GR_HINTTYPE_MAX GR_HINT_LFB_RESET
#define GR_STWHINT_W_DIFF_FBI 1
#define GR_STWHINT_W_DIFF_TMU0 2
#define GR_STWHINT_ST_DIFF_TMU0 4
#define GR_STWHINT_W_DIFF_TMU1 8
#define GR_STWHINT_ST_DIFF_TMU1 16
#define GR_STWHINT_W_DIFF_TMU2 32
#define GR_STWHINT_ST_DIFF_TMU2 64
#define GR_GENERATE_FIFOCHECK_HINT_MASK(high, low) ((FxU32)(FxU16)(high) << 16 | (FxU16)(low))

/* Ours. Before grSstWinOpen, grHints(GR_HINT_DRAWN_SIZE, GR_DRAWN_SIZE(640, 480)) asks for that
 * many pixels to be drawn. */
#define GR_HINT_DRAWN_SIZE 0x64
#define GR_DRAWN_SIZE(width, height) ((FxU32)(width) << 16 | (height))

typedef int GrSstType;
#define GR_SSTTYPE_VOODOO 0
#define GR_SSTTYPE_SST96 1
#define GR_SSTTYPE_AT3D 2
#define GR_SSTTYPE_Voodoo2 3

/* Memory is in MiB, rounded up. */
typedef struct GrTMUConfig_St { int tmuRev, tmuRam; } GrTMUConfig_t;
typedef struct GrVoodooConfig_St {
    int fbRam, fbiRev, nTexelfx;
    FxBool sliDetect;
    GrTMUConfig_t tmuConfig[GLIDE_NUM_TMU];
} GrVoodooConfig_t, GrVoodoo2Config_t;
typedef struct GrSst96Config_St { int fbRam, nTexelfx; GrTMUConfig_t tmuConfig; } GrSst96Config_t;
typedef struct GrAT3DConfig_St { int rev; } GrAT3DConfig_t;
typedef struct {
    int num_sst;
    struct {
        GrSstType type;
        union SstBoard_u {
            GrVoodooConfig_t VoodooConfig, Voodoo2Config;
            GrSst96Config_t SST96Config;
            GrAT3DConfig_t AT3DConfig;
        } sstBoard;
    } SSTs[MAX_NUM_SST];
} GrHwConfiguration;

typedef struct GrSstPerfStats_s {
    FxU32 pixelsIn, chromaFail, zFuncFail, aFuncFail, pixelsOut;
} GrSstPerfStats_t;

#define GLIDE_STATE_PAD_SIZE 312
typedef struct _GrState_s { char pad[GLIDE_STATE_PAD_SIZE]; } GrState;

/* Hears of each call that failed, which has then changed nothing. */
typedef void (*GrErrorCallbackFnc_t)(const char *message, FxBool fatal);

void grErrorSetCallback(GrErrorCallbackFnc_t callback);
void grGlideInit(void);
void grGlideShutdown(void);
void grGlideGetVersion(char text[80]);
void grGlideGetState(GrState *saved);
void grGlideSetState(const GrState *saved);
void grHints(GrHint_t kind, FxU32 value);
/* There is no logo to show. Asking for it is an error that is not fatal. */
void grGlideShamelessPlug(FxBool show);
void grSplash(float left, float top, float width, float height, FxU32 frame);

FxBool grSstQueryBoards(GrHwConfiguration *found);
FxBool grSstQueryHardware(GrHwConfiguration *found);
void grSstSelect(int card);
FxBool grSstWinOpen(FxU32 window, GrScreenResolution_t, GrScreenRefresh_t, GrColorFormat_t,
                    GrOriginLocation_t, int color_buffers, int aux_buffers);
void grSstWinClose(void);
FxBool grSstControl(GrControl_t);
void grSstOrigin(GrOriginLocation_t);
FxU32 grSstScreenWidth(void);
FxU32 grSstScreenHeight(void);
void grSstIdle(void);
FxBool grSstIsBusy(void);
FxU32 grSstStatus(void);
FxU32 grSstVideoLine(void);
FxBool grSstVRetraceOn(void);
void grCheckForRoom(FxI32 bytes);
void grSstPerfStats(GrSstPerfStats_t *counts);
void grSstResetPerfStats(void);
void grTriStats(FxU32 *given, FxU32 *drawn);
void grResetTriStats(void);

/* ---- Buffers ---- */

typedef FxI32 GrBuffer_t;
#define GR_BUFFER_FRONTBUFFER 0
#define GR_BUFFER_BACKBUFFER 1
#define GR_BUFFER_AUXBUFFER 2
#define GR_BUFFER_DEPTHBUFFER 3
#define GR_BUFFER_ALPHABUFFER 4
#define GR_BUFFER_TRIPLEBUFFER 5

typedef FxI32 GrDitherMode_t;
#define GR_DITHER_DISABLE 0
#define GR_DITHER_2x2 1
#define GR_DITHER_4x4 2

void grBufferClear(GrColor_t, GrAlpha_t, FxU16 depth);
void grBufferSwap(int retraces);
int grBufferNumPending(void);
void grRenderBuffer(GrBuffer_t);
void grClipWindow(FxU32 left, FxU32 first_row, FxU32 past_right, FxU32 past_last_row);
void grColorMask(FxBool color, FxBool alpha);
void grDitherMode(GrDitherMode_t);
void grGammaCorrectionValue(float gamma);

/* ---- Drawing ---- */

/* s/w and t/w, where a texture's long side spans 256. oow counts only with GR_STWHINT_W_DIFF_TMU0. */
typedef struct { float sow, tow, oow; } GrTmuVertex;

/* z is not used: ooz goes to the Z buffer. */
typedef struct {
    float x, y, z, r, g, b, ooz, a, oow;
    GrTmuVertex tmuvtx[GLIDE_NUM_TMU];
} GrVertex;

/* The fields as indices of floats. */
#define GR_VERTEX_X_OFFSET 0
#define GR_VERTEX_Y_OFFSET 1
#define GR_VERTEX_Z_OFFSET 2
#define GR_VERTEX_R_OFFSET 3
#define GR_VERTEX_G_OFFSET 4
#define GR_VERTEX_B_OFFSET 5
#define GR_VERTEX_OOZ_OFFSET 6
#define GR_VERTEX_A_OFFSET 7
#define GR_VERTEX_OOW_OFFSET 8
#define GR_VERTEX_SOW_TMU0_OFFSET 9
#define GR_VERTEX_TOW_TMU0_OFFSET 10
#define GR_VERTEX_OOW_TMU0_OFFSET 11
#define GR_VERTEX_SOW_TMU1_OFFSET 12
#define GR_VERTEX_TOW_TMU1_OFFSET 13
#define GR_VERTEX_OOW_TMU1_OFFSET 14

typedef FxI32 GrCullMode_t;
#define GR_CULL_DISABLE 0
#define GR_CULL_NEGATIVE 1
#define GR_CULL_POSITIVE 2

void grCullMode(GrCullMode_t);
void grDrawPoint(const GrVertex *);
void grDrawLine(const GrVertex *, const GrVertex *);
void grDrawTriangle(const GrVertex *, const GrVertex *, const GrVertex *);
void grDrawPolygon(int count, const int indices[], const GrVertex vertices[]);
void grDrawPolygonVertexList(int count, const GrVertex vertices[]);
void grDrawPlanarPolygon(int count, const int indices[], const GrVertex vertices[]);
void grDrawPlanarPolygonVertexList(int count, const GrVertex vertices[]);
void guDrawTriangleWithClip(const GrVertex *, const GrVertex *, const GrVertex *);
void guDrawPolygonVertexListWithClip(int count, const GrVertex vertices[]);

/* These fade the vertices' alpha at the edges, for the program to blend by. */
void grAADrawPoint(const GrVertex *);
void grAADrawLine(const GrVertex *, const GrVertex *);
void grAADrawTriangle(const GrVertex *a, const GrVertex *b, const GrVertex *c,
                      FxBool smooth_ab, FxBool smooth_bc, FxBool smooth_ca);
void grAADrawPolygon(int count, const int indices[], const GrVertex vertices[]);
void grAADrawPolygonVertexList(int count, const GrVertex vertices[]);
void guAADrawTriangleWithClip(const GrVertex *, const GrVertex *, const GrVertex *);

/* ---- Colour and alpha ---- */

typedef FxI32 GrCombineFunction_t;
#define GR_COMBINE_FUNCTION_ZERO 0
#define GR_COMBINE_FUNCTION_LOCAL 1
#define GR_COMBINE_FUNCTION_LOCAL_ALPHA 2
#define GR_COMBINE_FUNCTION_SCALE_OTHER 3
#define GR_COMBINE_FUNCTION_SCALE_OTHER_ADD_LOCAL 4
#define GR_COMBINE_FUNCTION_SCALE_OTHER_ADD_LOCAL_ALPHA 5
#define GR_COMBINE_FUNCTION_SCALE_OTHER_MINUS_LOCAL 6
#define GR_COMBINE_FUNCTION_SCALE_OTHER_MINUS_LOCAL_ADD_LOCAL 7
#define GR_COMBINE_FUNCTION_SCALE_OTHER_MINUS_LOCAL_ADD_LOCAL_ALPHA 8
#define GR_COMBINE_FUNCTION_SCALE_MINUS_LOCAL_ADD_LOCAL 9
#define GR_COMBINE_FUNCTION_SCALE_MINUS_LOCAL_ADD_LOCAL_ALPHA 16
#define GR_COMBINE_FUNCTION_NONE 0
#define GR_COMBINE_FUNCTION_BLEND_OTHER 3
#define GR_COMBINE_FUNCTION_BLEND 7
#define GR_COMBINE_FUNCTION_BLEND_LOCAL 9

typedef FxI32 GrCombineFactor_t;
#define GR_COMBINE_FACTOR_ZERO 0
#define GR_COMBINE_FACTOR_LOCAL 1
#define GR_COMBINE_FACTOR_OTHER_ALPHA 2
#define GR_COMBINE_FACTOR_LOCAL_ALPHA 3
#define GR_COMBINE_FACTOR_TEXTURE_ALPHA 4
#define GR_COMBINE_FACTOR_LOD_FRACTION 5
#define GR_COMBINE_FACTOR_ONE 8
#define GR_COMBINE_FACTOR_ONE_MINUS_LOCAL 9
#define GR_COMBINE_FACTOR_ONE_MINUS_OTHER_ALPHA 10
#define GR_COMBINE_FACTOR_ONE_MINUS_LOCAL_ALPHA 11
#define GR_COMBINE_FACTOR_ONE_MINUS_TEXTURE_ALPHA 12
#define GR_COMBINE_FACTOR_ONE_MINUS_LOD_FRACTION 13
#define GR_COMBINE_FACTOR_NONE 0
#define GR_COMBINE_FACTOR_TEXTURE_RGB 5
#define GR_COMBINE_FACTOR_DETAIL_FACTOR 4
#define GR_COMBINE_FACTOR_ONE_MINUS_DETAIL_FACTOR 12

typedef FxI32 GrCombineLocal_t, GrCombineOther_t;
#define GR_COMBINE_LOCAL_ITERATED 0
#define GR_COMBINE_LOCAL_CONSTANT 1
#define GR_COMBINE_LOCAL_DEPTH 2
#define GR_COMBINE_LOCAL_NONE 1
#define GR_COMBINE_OTHER_ITERATED 0
#define GR_COMBINE_OTHER_TEXTURE 1
#define GR_COMBINE_OTHER_CONSTANT 2
#define GR_COMBINE_OTHER_NONE 2

/* The DELTA0 kinds take grConstantColorValue4's colour for the vertices'. */
typedef FxI32 GrColorCombineFnc_t;
#define GR_COLORCOMBINE_ZERO 0
#define GR_COLORCOMBINE_CCRGB 1
#define GR_COLORCOMBINE_ITRGB 2
#define GR_COLORCOMBINE_ITRGB_DELTA0 3
#define GR_COLORCOMBINE_DECAL_TEXTURE 4
#define GR_COLORCOMBINE_TEXTURE_TIMES_CCRGB 5
#define GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB 6
#define GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB_DELTA0 7
#define GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB_ADD_ALPHA 8
#define GR_COLORCOMBINE_TEXTURE_TIMES_ALPHA 9
#define GR_COLORCOMBINE_TEXTURE_TIMES_ALPHA_ADD_ITRGB 10
#define GR_COLORCOMBINE_TEXTURE_ADD_ITRGB 11
#define GR_COLORCOMBINE_TEXTURE_SUB_ITRGB 12
#define GR_COLORCOMBINE_CCRGB_BLEND_ITRGB_ON_TEXALPHA 13
#define GR_COLORCOMBINE_DIFF_SPEC_A 14
#define GR_COLORCOMBINE_DIFF_SPEC_B 15
#define GR_COLORCOMBINE_ONE 16

typedef FxI32 GrAlphaSource_t;
#define GR_ALPHASOURCE_CC_ALPHA 0
#define GR_ALPHASOURCE_ITERATED_ALPHA 1
#define GR_ALPHASOURCE_TEXTURE_ALPHA 2
#define GR_ALPHASOURCE_TEXTURE_ALPHA_TIMES_ITERATED_ALPHA 3

typedef FxI32 GrAlphaBlendFnc_t;
#define GR_BLEND_ZERO 0
#define GR_BLEND_SRC_ALPHA 1
#define GR_BLEND_SRC_COLOR 2
#define GR_BLEND_DST_ALPHA 3
#define GR_BLEND_ONE 4
#define GR_BLEND_ONE_MINUS_SRC_ALPHA 5
#define GR_BLEND_ONE_MINUS_SRC_COLOR 6
#define GR_BLEND_ONE_MINUS_DST_ALPHA 7
#define GR_BLEND_RESERVED_8 8
#define GR_BLEND_RESERVED_9 9
#define GR_BLEND_RESERVED_A 10
#define GR_BLEND_RESERVED_B 11
#define GR_BLEND_RESERVED_C 12
#define GR_BLEND_RESERVED_D 13
#define GR_BLEND_RESERVED_E 14
#define GR_BLEND_ALPHA_SATURATE 15
#define GR_BLEND_DST_COLOR 2
#define GR_BLEND_ONE_MINUS_DST_COLOR 6
#define GR_BLEND_PREFOG_COLOR 15

void grColorCombine(GrCombineFunction_t, GrCombineFactor_t, GrCombineLocal_t, GrCombineOther_t, FxBool invert);
void grAlphaCombine(GrCombineFunction_t, GrCombineFactor_t, GrCombineLocal_t, GrCombineOther_t, FxBool invert);
void guColorCombineFunction(GrColorCombineFnc_t);
void guAlphaSource(GrAlphaSource_t);
void grAlphaControlsITRGBLighting(FxBool on);
void grConstantColorValue(GrColor_t);
void grConstantColorValue4(float alpha, float red, float green, float blue);
void grAlphaBlendFunction(GrAlphaBlendFnc_t new_color, GrAlphaBlendFnc_t stored_color,
                          GrAlphaBlendFnc_t new_alpha, GrAlphaBlendFnc_t stored_alpha);

/* ---- Tests and fog ---- */

typedef FxI32 GrCmpFnc_t;
#define GR_CMP_NEVER 0
#define GR_CMP_LESS 1
#define GR_CMP_EQUAL 2
#define GR_CMP_LEQUAL 3
#define GR_CMP_GREATER 4
#define GR_CMP_NOTEQUAL 5
#define GR_CMP_GEQUAL 6
#define GR_CMP_ALWAYS 7

typedef FxI32 GrDepthBufferMode_t;
#define GR_DEPTHBUFFER_DISABLE 0
#define GR_DEPTHBUFFER_ZBUFFER 1
#define GR_DEPTHBUFFER_WBUFFER 2
#define GR_DEPTHBUFFER_ZBUFFER_COMPARE_TO_BIAS 3
#define GR_DEPTHBUFFER_WBUFFER_COMPARE_TO_BIAS 4
#define GR_ZDEPTHVALUE_FARTHEST 0
#define GR_ZDEPTHVALUE_NEAREST 65535
#define GR_WDEPTHVALUE_FARTHEST 65535
#define GR_WDEPTHVALUE_NEAREST 0

typedef FxI32 GrChromakeyMode_t;
#define GR_CHROMAKEY_DISABLE 0
#define GR_CHROMAKEY_ENABLE 1

/* One of the first four, and any of the last two. */
typedef FxI32 GrFogMode_t;
#define GR_FOG_DISABLE 0
#define GR_FOG_WITH_ITERATED_ALPHA 1
#define GR_FOG_WITH_TABLE 2
#define GR_FOG_WITH_ITERATED_Z 3
#define GR_FOG_MULT2 256
#define GR_FOG_ADD2 512
typedef FxU8 GrFog_t;
#define GR_FOG_TABLE_SIZE 64

void grDepthBufferMode(GrDepthBufferMode_t);
void grDepthBufferFunction(GrCmpFnc_t);
void grDepthBiasLevel(FxI16 bias);
void grDepthMask(FxBool write);
void grAlphaTestFunction(GrCmpFnc_t);
void grAlphaTestReferenceValue(GrAlpha_t);
void grChromakeyMode(GrChromakeyMode_t);
void grChromakeyValue(GrColor_t);
void grFogMode(GrFogMode_t);
void grFogColorValue(GrColor_t);
void grFogTable(const GrFog_t table[]);
void guFogGenerateLinear(GrFog_t table[], float clear_w, float opaque_w);
void guFogGenerateExp(GrFog_t table[], float density);
void guFogGenerateExp2(GrFog_t table[], float density);
float guFogTableIndexToW(int index);
void grDisableAllEffects(void);

/* ---- Textures ---- */

typedef FxI32 GrChipID_t;
#define GR_TMU0 0
#define GR_TMU1 1
#define GR_TMU2 2
#define GR_FBI 3

/* A level, by the texels on its long side. */
typedef FxI32 GrLOD_t;
#define GR_LOD_256 0
#define GR_LOD_128 1
#define GR_LOD_64 2
#define GR_LOD_32 3
#define GR_LOD_16 4
#define GR_LOD_8 5
#define GR_LOD_4 6
#define GR_LOD_2 7
#define GR_LOD_1 8
#define GR_MIPMAPLEVELMASK_EVEN 1
#define GR_MIPMAPLEVELMASK_ODD 2
#define GR_MIPMAPLEVELMASK_BOTH 3
#define GR_LODBIAS_BILINEAR 0.5
#define GR_LODBIAS_TRILINEAR 0.0

typedef FxI32 GrAspectRatio_t;
#define GR_ASPECT_8x1 0
#define GR_ASPECT_4x1 1
#define GR_ASPECT_2x1 2
#define GR_ASPECT_1x1 3
#define GR_ASPECT_1x2 4
#define GR_ASPECT_1x4 5
#define GR_ASPECT_1x8 6

/* Texels of two bytes are FxU16, in the machine's byte order. */
typedef FxI32 GrTextureFormat_t;
#define GR_TEXFMT_RGB_332 0
#define GR_TEXFMT_YIQ_422 1
#define GR_TEXFMT_ALPHA_8 2
#define GR_TEXFMT_INTENSITY_8 3
#define GR_TEXFMT_ALPHA_INTENSITY_44 4
#define GR_TEXFMT_P_8 5
#define GR_TEXFMT_RSVD0 6
#define GR_TEXFMT_RSVD1 7
#define GR_TEXFMT_ARGB_8332 8
#define GR_TEXFMT_AYIQ_8422 9
#define GR_TEXFMT_RGB_565 10
#define GR_TEXFMT_ARGB_1555 11
#define GR_TEXFMT_ARGB_4444 12
#define GR_TEXFMT_ALPHA_INTENSITY_88 13
#define GR_TEXFMT_AP_88 14
#define GR_TEXFMT_RSVD2 15
#define GR_TEXFMT_8BIT 0
#define GR_TEXFMT_16BIT 8

/* data holds the levels from the largest down, with no padding. */
typedef struct {
    GrLOD_t smallLod, largeLod;
    GrAspectRatio_t aspectRatio;
    GrTextureFormat_t format;
    void *data;
} GrTexInfo;

typedef FxI32 GrMipMapMode_t, GrTextureClampMode_t, GrTextureFilterMode_t;
#define GR_MIPMAP_DISABLE 0
#define GR_MIPMAP_NEAREST 1
#define GR_MIPMAP_NEAREST_DITHER 2
#define GR_TEXTURECLAMP_WRAP 0
#define GR_TEXTURECLAMP_CLAMP 1
#define GR_TEXTUREFILTER_POINT_SAMPLED 0
#define GR_TEXTUREFILTER_BILINEAR 1

typedef FxI32 GrTextureCombineFnc_t;
#define GR_TEXTURECOMBINE_ZERO 0
#define GR_TEXTURECOMBINE_DECAL 1
#define GR_TEXTURECOMBINE_OTHER 2
#define GR_TEXTURECOMBINE_ADD 3
#define GR_TEXTURECOMBINE_MULTIPLY 4
#define GR_TEXTURECOMBINE_SUBTRACT 5
#define GR_TEXTURECOMBINE_DETAIL 6
#define GR_TEXTURECOMBINE_DETAIL_OTHER 7
#define GR_TEXTURECOMBINE_TRILINEAR_ODD 8
#define GR_TEXTURECOMBINE_TRILINEAR_EVEN 9
#define GR_TEXTURECOMBINE_ONE 10

typedef FxU32 GrTexTable_t, GrNCCTable_t, GrTexBaseRange_t;
#define GR_TEXTABLE_NCC0 0
#define GR_TEXTABLE_NCC1 1
#define GR_TEXTABLE_PALETTE 2
#define GR_NCCTABLE_NCC0 0
#define GR_NCCTABLE_NCC1 1
#define GR_TEXBASE_256 0
#define GR_TEXBASE_128 1
#define GR_TEXBASE_64 2
#define GR_TEXBASE_32_TO_1 3

/* A download reads only packed_data. */
typedef struct {
    FxU8 yRGB[16];
    FxI16 iRGB[4][3], qRGB[4][3];
    FxU32 packed_data[12];
} GuNccTable;
typedef struct { FxU32 data[256]; } GuTexPalette;
typedef union { GuNccTable nccTable; GuTexPalette palette; } GuTexTable;

FxU32 grTexMinAddress(GrChipID_t);
FxU32 grTexMaxAddress(GrChipID_t);
FxU32 grTexCalcMemRequired(GrLOD_t smallest, GrLOD_t largest, GrAspectRatio_t, GrTextureFormat_t);
FxU32 grTexTextureMemRequired(FxU32 level_mask, const GrTexInfo *);
void grTexDownloadMipMap(GrChipID_t, FxU32 address, FxU32 level_mask, const GrTexInfo *);
void grTexDownloadMipMapLevel(GrChipID_t, FxU32 address, GrLOD_t level, GrLOD_t largest, GrAspectRatio_t,
                              GrTextureFormat_t, FxU32 level_mask, const void *texels);
/* texels starts at first_row. */
void grTexDownloadMipMapLevelPartial(GrChipID_t, FxU32 address, GrLOD_t level, GrLOD_t largest,
                                     GrAspectRatio_t, GrTextureFormat_t, FxU32 level_mask,
                                     const void *texels, int first_row, int last_row);
void grTexDownloadTable(GrChipID_t, GrTexTable_t, const void *table);
/* table is the whole table. */
void grTexDownloadTablePartial(GrChipID_t, GrTexTable_t, const void *table, int first, int last);
void grTexSource(GrChipID_t, FxU32 address, FxU32 level_mask, const GrTexInfo *);
void grTexMultibase(GrChipID_t, FxBool on);
void grTexMultibaseAddress(GrChipID_t, GrTexBaseRange_t, FxU32 address, FxU32 level_mask, const GrTexInfo *);
void grTexNCCTable(GrChipID_t, GrNCCTable_t);
void grTexClampMode(GrChipID_t, GrTextureClampMode_t s, GrTextureClampMode_t t);
void grTexFilterMode(GrChipID_t, GrTextureFilterMode_t minify, GrTextureFilterMode_t magnify);
void grTexMipMapMode(GrChipID_t, GrMipMapMode_t, FxBool trilinear);
void grTexLodBiasValue(GrChipID_t, float levels);
void grTexDetailControl(GrChipID_t, int bias, FxU8 scale, float most);
void grTexCombine(GrChipID_t, GrCombineFunction_t color, GrCombineFactor_t color_factor,
                  GrCombineFunction_t alpha, GrCombineFactor_t alpha_factor,
                  FxBool invert_color, FxBool invert_alpha);
void grTexCombineFunction(GrChipID_t, GrTextureCombineFnc_t);
void guTexCombineFunction(GrChipID_t, GrTextureCombineFnc_t);

/* ---- Textures that the library places ---- */

typedef FxU32 GrMipMapId_t;
#define GR_NULL_MIPMAP_HANDLE ((GrMipMapId_t)~0u)
#define MAX_MIPMAPS_PER_SST 1024

/* tLOD and tTextureMode stay zero. tmu_base_address is where the largest level starts. */
typedef struct {
    int sst;
    FxBool valid;
    int width, height;
    GrAspectRatio_t aspect_ratio;
    void *data;
    GrTextureFormat_t format;
    GrMipMapMode_t mipmap_mode;
    GrTextureFilterMode_t magfilter_mode, minfilter_mode;
    GrTextureClampMode_t s_clamp_mode, t_clamp_mode;
    FxU32 tLOD, tTextureMode, lod_bias;
    GrLOD_t lod_min, lod_max;
    int tmu;
    FxU32 odd_even_mask, tmu_base_address;
    FxBool trilinear;
    GuNccTable ncc_table;
} GrMipMapInfo;

GrMipMapId_t guTexAllocateMemory(GrChipID_t, FxU8 level_mask, int width, int height, GrTextureFormat_t,
                                 GrMipMapMode_t, GrLOD_t smallest, GrLOD_t largest, GrAspectRatio_t,
                                 GrTextureClampMode_t s, GrTextureClampMode_t t,
                                 GrTextureFilterMode_t minify, GrTextureFilterMode_t magnify,
                                 float lod_bias, FxBool trilinear);
/* -1 leaves a value as it is. */
FxBool guTexChangeAttributes(GrMipMapId_t, int width, int height, GrTextureFormat_t, GrMipMapMode_t,
                             GrLOD_t smallest, GrLOD_t largest, GrAspectRatio_t,
                             GrTextureClampMode_t s, GrTextureClampMode_t t,
                             GrTextureFilterMode_t minify, GrTextureFilterMode_t magnify);
void guTexDownloadMipMap(GrMipMapId_t, const void *texels, const GuNccTable *);
/* Moves *texels on to the next level. */
void guTexDownloadMipMapLevel(GrMipMapId_t, GrLOD_t, const void **texels);
void guTexSource(GrMipMapId_t);
GrMipMapId_t guTexGetCurrentMipMap(GrChipID_t);
GrMipMapInfo *guTexGetMipMapInfo(GrMipMapId_t);
FxU32 guTexMemQueryAvail(GrChipID_t);
void guTexMemReset(void);

/* ---- Two of those textures on one triangle, drawn in several passes ---- */

#define GLIDE_NUM_VIRTUAL_TMU 2

/* The digit names the texture that is the detail, or that has the odd levels. No blend can subtract. */
typedef FxU32 GrMPTextureCombineFnc_t;
#define GR_MPTEXTURECOMBINE_ADD 0
#define GR_MPTEXTURECOMBINE_MULTIPLY 1
#define GR_MPTEXTURECOMBINE_DETAIL0 2
#define GR_MPTEXTURECOMBINE_DETAIL1 3
#define GR_MPTEXTURECOMBINE_TRILINEAR0 4
#define GR_MPTEXTURECOMBINE_TRILINEAR1 5
#define GR_MPTEXTURECOMBINE_SUBTRACT 6
typedef struct { GrMipMapId_t mmid[GLIDE_NUM_VIRTUAL_TMU]; GrMPTextureCombineFnc_t tc_fnc; } GrMPState;

void guMPInit(void);
void guMPTexSource(GrChipID_t first_or_second, GrMipMapId_t);
void guMPTexCombineFunction(GrMPTextureCombineFnc_t);
/* Needs blending, the alpha test, the chroma key and grAlphaControlsITRGBLighting to be off. */
void guMPDrawTriangle(const GrVertex *, const GrVertex *, const GrVertex *);

/* ---- Texture files and helpers ---- */

typedef struct {
    FxU32 width, height;
    int small_lod, large_lod;
    GrAspectRatio_t aspect_ratio;
    GrTextureFormat_t format;
} Gu3dfHeader;

typedef struct {
    Gu3dfHeader header;
    GuTexTable table;
    void *data;
    FxU32 mem_required;
} Gu3dfInfo;

/* Fills in header and mem_required. Point data at that many bytes, and then load. */
FxBool gu3dfGetInfo(const char *name, Gu3dfInfo *);
FxBool gu3dfLoad(const char *name, Gu3dfInfo *);
/* 256x256 in RGB 565, each level in one colour. The caller frees it. */
FxU16 *guTexCreateColorMipMap(void);
/* Gives the bytes of the runs: words with a length above a pixel. runs may be null. */
int guEncodeRLE16(void *runs, const void *pixels, FxU32 width, FxU32 height);
FxU16 guEndianSwapBytes(FxU16);
FxU32 guEndianSwapWords(FxU32);

/* ---- The linear frame buffer ---- */

typedef FxU32 GrLock_t;
#define GR_LFB_READ_ONLY 0
#define GR_LFB_WRITE_ONLY 1
#define GR_LFB_IDLE 0
#define GR_LFB_NOIDLE 16

typedef FxI32 GrLfbWriteMode_t;
#define GR_LFBWRITEMODE_565 0
#define GR_LFBWRITEMODE_555 1
#define GR_LFBWRITEMODE_1555 2
#define GR_LFBWRITEMODE_RESERVED1 3
#define GR_LFBWRITEMODE_888 4
#define GR_LFBWRITEMODE_8888 5
#define GR_LFBWRITEMODE_RESERVED2 6
#define GR_LFBWRITEMODE_RESERVED3 7
#define GR_LFBWRITEMODE_RESERVED4 8
#define GR_LFBWRITEMODE_RESERVED5 9
#define GR_LFBWRITEMODE_RESERVED6 10
#define GR_LFBWRITEMODE_RESERVED7 11
#define GR_LFBWRITEMODE_565_DEPTH 12
#define GR_LFBWRITEMODE_555_DEPTH 13
#define GR_LFBWRITEMODE_1555_DEPTH 14
#define GR_LFBWRITEMODE_ZA16 15
#define GR_LFBWRITEMODE_ANY 255

typedef FxU32 GrLfbSrcFmt_t;
#define GR_LFB_SRC_FMT_565 0
#define GR_LFB_SRC_FMT_555 1
#define GR_LFB_SRC_FMT_1555 2
#define GR_LFB_SRC_FMT_888 4
#define GR_LFB_SRC_FMT_8888 5
#define GR_LFB_SRC_FMT_565_DEPTH 12
#define GR_LFB_SRC_FMT_555_DEPTH 13
#define GR_LFB_SRC_FMT_1555_DEPTH 14
#define GR_LFB_SRC_FMT_ZA16 15
#define GR_LFB_SRC_FMT_RLE16 128

typedef struct {
    int size;
    void *lfbPtr;
    FxU32 strideInBytes;
    GrLfbWriteMode_t writeMode;
    GrOriginLocation_t origin;
} GrLfbInfo_t;

/* lfbPtr is a copy. What is stored there reaches the card at the unlock, a clear or a swap. */
FxBool grLfbLock(GrLock_t, GrBuffer_t, GrLfbWriteMode_t, GrOriginLocation_t, FxBool through_pipeline, GrLfbInfo_t *);
FxBool grLfbUnlock(GrLock_t, GrBuffer_t);
FxBool grLfbReadRegion(GrBuffer_t, FxU32 left, FxU32 top, FxU32 width, FxU32 height, FxU32 stride, void *pixels);
FxBool grLfbWriteRegion(GrBuffer_t, FxU32 left, FxU32 top, GrLfbSrcFmt_t, FxU32 width, FxU32 height,
                        FxI32 stride, const void *pixels);
void grLfbConstantAlpha(GrAlpha_t);
void grLfbConstantDepth(FxU16);
void grLfbWriteColorFormat(GrColorFormat_t);
void grLfbWriteColorSwizzle(FxBool reverse_bytes, FxBool swap_halves);

/* No call of version 2.4 takes these, but programs may name them. */
typedef FxI32 GrLfbBypassMode_t, GrPassthruMode_t, GrSmoothingMode_t;
#define GR_LFBBYPASS_DISABLE 0
#define GR_LFBBYPASS_ENABLE 1
#define GR_PASSTHRU_SHOW_VGA 0
#define GR_PASSTHRU_SHOW_SST1 1
#define GR_SMOOTHING_DISABLE 0
#define GR_SMOOTHING_ENABLE 1

#ifdef __cplusplus
}
#endif
#endif
