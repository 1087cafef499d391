/* Crates that tumble away into fog, written as for a PC with a Voodoo.
 * Space (A on the pad) changes the filter, and Escape (B) quits. */
#include <conio.h>
#include <glide.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define FOG_COLOR 0x304868
#define ESCAPE 27

typedef struct { float x, y, z; } Vector;

static int load_texture(const char *name)
{
    Gu3dfInfo file;
    GrTexInfo texture;

    if (!gu3dfGetInfo(name, &file) || !(file.data = malloc(file.mem_required)) || !gu3dfLoad(name, &file))
        return 0;
    texture.smallLod = file.header.small_lod;
    texture.largeLod = file.header.large_lod;
    texture.aspectRatio = file.header.aspect_ratio;
    texture.format = file.header.format;
    texture.data = file.data;
    grTexDownloadMipMap(GR_TMU0, grTexMinAddress(GR_TMU0), GR_MIPMAPLEVELMASK_BOTH, &texture);
    grTexSource(GR_TMU0, grTexMinAddress(GR_TMU0), GR_MIPMAPLEVELMASK_BOTH, &texture);
    free(file.data);
    return 1;
}

/* Turns a point about the vertical axis, and then as far about the horizontal one. */
static Vector turn(const float point[3], float sine, float cosine)
{
    float depth = point[2] * cosine - point[0] * sine;
    Vector turned;

    turned.x = point[0] * cosine + point[2] * sine;
    turned.y = point[1] * cosine - depth * sine;
    turned.z = point[1] * sine + depth * cosine;
    return turned;
}

static void draw_crate(Vector centre, double angle)
{
    static const float square[4][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    float sine = (float)sin(angle), cosine = (float)cos(angle);
    int face, i;

    for (face = 0; face < 6; face++) {
        float side = face < 3 ? 1.0f : -1.0f, point[3] = {0, 0, 0}, light;
        GrVertex corners[4];
        Vector at;

        point[face % 3] = side;
        at = turn(point, sine, cosine);
        light = 165 - 30 * at.x - 60 * at.y - 55 * at.z;
        for (i = 0; i < 4; i++) {
            GrVertex *corner = &corners[i];

            point[(face + 1) % 3] = square[i][0] * side;
            point[(face + 2) % 3] = square[i][1];
            at = turn(point, sine, cosine);
            corner->oow = 1 / (centre.z + at.z);
            corner->x = 320 + 520 * (centre.x + at.x) * corner->oow;
            corner->y = 240 + 520 * (centre.y + at.y) * corner->oow;
            corner->r = corner->g = corner->b = light;
            corner->tmuvtx[0].sow = (128 + 128 * square[i][0]) * corner->oow;
            corner->tmuvtx[0].tow = (128 + 128 * square[i][1]) * corner->oow;
        }
        grDrawPolygonVertexList(4, corners);
    }
}

int main(void)
{
    GrFog_t fog[GR_FOG_TABLE_SIZE];
    int frame, key = 0, is_smooth = 1, i;

    grGlideInit();
    grSstSelect(0);
    if (!grSstWinOpen(0, GR_RESOLUTION_640x480, GR_REFRESH_60Hz, GR_COLORFORMAT_ARGB, GR_ORIGIN_UPPER_LEFT, 2, 1)
        || !load_texture("crate.3df")) {
        printf("Cannot start.\n");
        return 1;
    }
    guColorCombineFunction(GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB);
    grTexCombineFunction(GR_TMU0, GR_TEXTURECOMBINE_DECAL);
    grTexMipMapMode(GR_TMU0, GR_MIPMAP_NEAREST, FXFALSE);
    grCullMode(GR_CULL_POSITIVE);
    grDepthBufferMode(GR_DEPTHBUFFER_WBUFFER);
    grDepthMask(FXTRUE);
    guFogGenerateLinear(fog, 5, 36);
    grFogTable(fog);
    grFogColorValue(FOG_COLOR);
    grFogMode(GR_FOG_WITH_TABLE);

    for (frame = 0; key != ESCAPE; frame++) {
        GrTextureFilterMode_t filter = is_smooth ? GR_TEXTUREFILTER_BILINEAR : GR_TEXTUREFILTER_POINT_SAMPLED;

        grTexFilterMode(GR_TMU0, filter, filter);
        grBufferClear(FOG_COLOR, 0, GR_WDEPTHVALUE_FARTHEST);
        for (i = 0; i < 6; i++) {
            Vector centre;

            centre.x = 3.0f * i - 1.5f;
            centre.y = 0.8f - 1.9f * i;
            centre.z = 6.0f + 4.5f * i;
            draw_crate(centre, 0.6 + 0.02 * frame + i);
        }
        grBufferSwap(1);
        key = kbhit() ? getch() : 0;
        is_smooth ^= key == ' ';
    }
    grGlideShutdown();
    return 0;
}
