// A STAND-IN, NOT LIBDRAGON. It declares only the names that the drop-in and libdragon-sys use, so
// that tools/scripts/check-libdragon.sh can type-check them where libdragon is not installed.
// Nothing built with it runs: there is no code behind it, and its constants have made-up values.
//
// When you use another name of libdragon's, declare it here with the type that it has there.
// `make test-libdragon` builds against the real thing.
#ifndef STAND_IN_LIBDRAGON_H
#define STAND_IN_LIBDRAGON_H

#ifdef __mips__
// bindgen reads this for the console, whose C library is not here.
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned uint32_t, size_t;
typedef unsigned long long uint64_t;
#define bool _Bool
#define NULL ((void *)0)
extern struct FILE *stderr;
size_t fwrite(const void *bytes, size_t size, size_t count, struct FILE *file);
void *memalign(size_t alignment, size_t size);
void free(void *block);
#else
#include <assert.h>
#include <malloc.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#endif

// The machine

#define KSEG0_START_ADDR ((void *)0x80000000)
#define PhysicalAddr(address) ((uint32_t)(size_t)(const volatile void *){address})
#define UncachedAddr(address) ((void *)(size_t)(address))
#define CachedAddr(address) ((void *)(size_t)(address))
#define TICKS_PER_SECOND 1
#define TICKS_READ() stand_in_ticks()
#define TICKS_SINCE(start) ((int32_t)(TICKS_READ() - (start)))
uint32_t stand_in_ticks(void);
bool sys_bbplayer(void);
void data_cache_hit_writeback(volatile const void *start, unsigned long size);
void data_cache_hit_writeback_invalidate(volatile void *start, unsigned long size);
void data_cache_index_writeback_invalidate(volatile void *start, unsigned long size);
void *malloc_uncached(size_t size);
void free_uncached(void *block);
float fm_sinf(float angle);
float fm_cosf(float angle);
void fm_sincosf(float angle, float *sine, float *cosine);

#define DFS_DEFAULT_LOCATION 0
int dfs_init(uint32_t location);

#define assertf(condition, ...) ((condition) ? (void)0 : debug_assert_func_f("", 0, "", "", __VA_ARGS__))
__attribute__((noreturn)) void debug_assert_func_f(const char *file, int line, const char *function,
                                                   const char *condition, const char *format, ...);

// Surfaces, sprites and the display

typedef struct { uint8_t r, g, b, a; } color_t;
#define RGBA32(r, g, b, a) ((color_t){r, g, b, a})
color_t color_from_packed32(uint32_t packed);
uint32_t color_to_packed32(color_t color);

typedef enum {
    FMT_NONE, FMT_RGBA16, FMT_RGBA32, FMT_YUV16, FMT_CI4, FMT_CI8,
    FMT_IA4, FMT_IA8, FMT_IA16, FMT_I4, FMT_I8,
} tex_format_t;
#define TEX_FORMAT_BITDEPTH(format) (1 + (format))
#define TEX_FORMAT_PIX2BYTES(format, pixels) ((format) + (pixels))
const char *tex_format_name(tex_format_t format);

typedef struct {
    uint16_t flags, width, height, stride;
    void *buffer;
} surface_t;
surface_t surface_alloc(tex_format_t format, uint16_t width, uint16_t height);
surface_t surface_make_linear(void *buffer, tex_format_t format, uint16_t width, uint16_t height);
tex_format_t surface_get_format(const surface_t *surface);
void surface_free(surface_t *surface);

typedef struct { uint16_t width, height; } sprite_t;
sprite_t *sprite_load(const char *path);
surface_t sprite_get_pixels(sprite_t *sprite);
uint16_t *sprite_get_palette(sprite_t *sprite);

typedef struct { int width, height; } resolution_t;
static const resolution_t RESOLUTION_320x240 = {320, 240};
typedef enum { DEPTH_16_BPP } bitdepth_t;
typedef enum { GAMMA_NONE } gamma_t;
typedef enum { FILTERS_RESAMPLE } filter_options_t;
void display_init(resolution_t resolution, bitdepth_t depth, uint32_t buffers, gamma_t gamma,
                  filter_options_t filters);
surface_t *display_get(void);

// rspq

typedef struct {
    uint8_t *data;
    void *data_end;
    const char *name;
} rsp_ucode_t;
#define DEFINE_RSP_UCODE(name) rsp_ucode_t name
uint32_t rspq_overlay_register(rsp_ucode_t *ucode);
void rspq_overlay_unregister(uint32_t overlay);

#define rspq_write(...) ((void)(uint32_t[]){__VA_ARGS__})
typedef struct { uint32_t first_word; } rspq_write_t;
rspq_write_t rspq_write_begin(uint32_t overlay, uint32_t command, int words);
void rspq_write_arg(rspq_write_t *writer, uint32_t word);
void rspq_write_end(rspq_write_t *writer);
void rspq_flush(void);

typedef int rspq_syncpoint_t;
rspq_syncpoint_t rspq_syncpoint_new(void);
bool rspq_syncpoint_check(rspq_syncpoint_t point);
void rspq_syncpoint_wait(rspq_syncpoint_t point);

// rdpq

#define RDPQ_CFG_DEFAULT 1
void rdpq_init(void);
uint32_t rdpq_config_set(uint32_t bits);
uint32_t rdpq_config_enable(uint32_t bits);
void rdpq_exec(void *commands, int size);
void rdpq_fence(void);
void rdpq_sync_full(void (*callback)(void *), void *context);

void rdpq_attach(const surface_t *color, const surface_t *depth);
bool rdpq_is_attached(void);
void rdpq_detach(void);
void rdpq_detach_show(void);
void rdpq_set_color_image(const surface_t *surface);

// The slots of a formula are not checked.
typedef uint64_t rdpq_combiner_t;
#define RDPQ_COMBINER1(rgb, alpha) 1
#define RDPQ_COMBINER2(rgb0, alpha0, rgb1, alpha1) 1
#define RDPQ_COMBINER_FLAT 1
#define RDPQ_COMBINER_SHADE 1
#define RDPQ_COMBINER_TEX 1
#define RDPQ_COMBINER_TEX_FLAT 1
#define RDPQ_COMBINER_TEX_SHADE 1
typedef uint32_t rdpq_blender_t;
#define RDPQ_BLENDER(formula) 1
#define RDPQ_BLENDER_ADDITIVE 1
#define RDPQ_BLENDER_MULTIPLY 1
#define RDPQ_BLENDER_MULTIPLY_CONST 1
#define RDPQ_FOG_STANDARD 1
typedef enum { AA_NONE } rdpq_antialias_t;
typedef enum { DITHER_NONE_NONE } rdpq_dither_t;
typedef enum { FILTER_POINT, FILTER_BILINEAR } rdpq_filter_t;
typedef enum { TLUT_NONE, TLUT_RGBA16 } rdpq_tlut_t;
#define SOM_ATOMIC_PRIM 1ull
void rdpq_change_other_modes_raw(uint64_t mask, uint64_t value);
void rdpq_set_mode_standard(void);
void rdpq_set_mode_fill(color_t color);
void rdpq_mode_begin(void);
void rdpq_mode_end(void);
void rdpq_mode_push(void);
void rdpq_mode_pop(void);
void rdpq_mode_combiner(rdpq_combiner_t combiner);
void rdpq_mode_blender(rdpq_blender_t blender);
void rdpq_mode_fog(rdpq_blender_t fog);
void rdpq_mode_antialias(rdpq_antialias_t antialias);
void rdpq_mode_zbuf(bool compare, bool update);
void rdpq_mode_dithering(rdpq_dither_t dither);
void rdpq_mode_filter(rdpq_filter_t filter);
void rdpq_mode_tlut(rdpq_tlut_t tlut);
void rdpq_set_env_color(color_t color);
void rdpq_set_fill_color(color_t color);
void rdpq_set_fog_color(color_t color);
void rdpq_set_prim_color(color_t color);

typedef enum { TILE0 } rdpq_tile_t;
typedef struct rdpq_texparms_s rdpq_texparms_t;
int rdpq_tex_upload_sub(rdpq_tile_t tile, const surface_t *texture, const rdpq_texparms_t *parms,
                        int s0, int t0, int s1, int t1);
void rdpq_tex_upload_tlut(uint16_t *palette, int first, int count);

typedef struct {
    int s0, t0, width, height, cx, cy, nx, ny;
    bool flip_x, flip_y, filtering;
    float scale_x, scale_y, theta;
} rdpq_blitparms_t;

typedef struct { int pos_offset; } rdpq_trifmt_t;
extern const rdpq_trifmt_t TRIFMT_TEX;
void rdpq_triangle(const rdpq_trifmt_t *format, const float *a, const float *b, const float *c);

// These are macros in libdragon too, which take integers or floats.
#define STAND_IN_NUMBERS(count, ...) ({ \
    _Static_assert(sizeof((float[]){__VA_ARGS__}) == count * sizeof(float), "wrong argument count"); \
})
#define rdpq_set_scissor(...) STAND_IN_NUMBERS(4, __VA_ARGS__)
#define rdpq_load_tile(...) STAND_IN_NUMBERS(5, __VA_ARGS__)
#define rdpq_set_tile_size(...) STAND_IN_NUMBERS(5, __VA_ARGS__)
#define rdpq_fill_rectangle(...) STAND_IN_NUMBERS(4, __VA_ARGS__)
#define rdpq_texture_rectangle(...) STAND_IN_NUMBERS(7, __VA_ARGS__)
#define rdpq_texture_rectangle_raw(...) STAND_IN_NUMBERS(9, __VA_ARGS__)
#define rdpq_texture_rectangle_scaled(...) STAND_IN_NUMBERS(9, __VA_ARGS__)

#endif
