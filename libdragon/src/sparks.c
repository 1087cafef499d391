// Noting sparks, and queuing the commands that draw them.
//
// The scene is cut into panels, and a panel into bands. For each panel, one overlay turns every
// spark into a record in the list of its first tile, and another draws the lists band by band.
#include <malloc.h>
#include <stdlib.h>

#include "layer.h"
#include "sparks.h"

DEFINE_RSP_UCODE(rsp_glow_sparks_place);
DEFINE_RSP_UCODE(rsp_glow_sparks_draw);

#define MAX_SIZE 1023
#define PANEL_WIDTH 320
#define PANEL_HEIGHT 288
#define HEAD_ROW_BYTES 88
/** One more than a panel has bands: the last band reads and writes the row after its own. */
#define HEAD_ROWS 25
#define RECORD_BYTES 32
#define BLOCK_RECORDS 1024
/** The sparks that are placed at once. Their records are written whole. */
#define LANES 8
#define CHUNK_SPARKS 1024
#define DATA_CACHE_BYTES 8192

/** Flags for the top bytes of the heads' word and the target's. */
enum { NEW_LISTS = 1 << 24, SUBTRACT = 1 << 24, INTO_LAYER = 2 << 24 };

/** What the CPU writes for the RSP to read: sparks that were drawn one by one, and cameras. */
typedef struct chunk_s {
    glow64_spark_t sparks[CHUNK_SPARKS];
    struct chunk_s *next;
    /** Whether it holds what has yet to be merged. If not, the RSP has it until `read`. */
    bool is_filling;
    rspq_syncpoint_t read;
} chunk_t;

/** Only the RSP touches the records, so all merges share the blocks. */
typedef struct block_s {
    struct block_s *next;
    void *records;
} block_t;

/** Sparks that lie one after another in memory, and how to read them. */
typedef struct {
    const glow64_spark_t *first;
    int count;
    const glow64_sheet_t *sheet;
    bool has_camera;
    float camera[4][4];
} run_t;

struct glow64_sparks_s {
    /** The unwritten end of the chunk that is being filled. */
    glow64_spark_t *room, *end;
    /** The sparks before the room that are in no run yet, with the camera and sheet that are set. */
    run_t open;
    run_t *runs;
    int run_count, run_capacity;
    chunk_t *chunks;
    block_t *blocks;
    void *heads;
    int width, height;
};

/** All that one merge needs besides the sparks. */
typedef struct {
    const surface_t *target, *depth;
    uint32_t flags;
    /** What a white spark should add, in 256ths of a level, and what a full sum adds, in levels. */
    uint32_t white, full;
    int band_rows;
} pass_t;

static glow64_overlay_t place_overlay = {&rsp_glow_sparks_place};
static glow64_overlay_t draw_overlay = {&rsp_glow_sparks_draw};

static void *found(void *memory) {
    assertf(memory, "glow64: no memory for sparks, which take 48 bytes each: draw fewer");
    return memory;
}

static void check_sparks(const glow64_sparks_t *sparks) {
    assertf(sparks, "glow64: the sparks are NULL: make them with glow64_sparks_new");
}

glow64_sparks_t *glow64_sparks_new(int width, int height) {
    assertf(width >= 1 && width <= MAX_SIZE && width % 4 == 0 && height >= 1 && height <= MAX_SIZE,
            "glow64: cannot draw sparks on a %dx%d scene: "
            "use 1 to %d pixels each way and a width that is a multiple of 4",
            width, height, MAX_SIZE);
    glow64_overlay(&place_overlay);
    glow64_overlay(&draw_overlay);
    glow64_sparks_t *sparks = found(calloc(1, sizeof *sparks));
    sparks->heads = found(malloc_uncached(HEAD_ROWS * HEAD_ROW_BYTES));
    sparks->width = width;
    sparks->height = height;
    return sparks;
}

void glow64_sparks_free(glow64_sparks_t *sparks) {
    if (!sparks)
        return;
    glow64_wait();
    for (chunk_t *next, *chunk = sparks->chunks; chunk; chunk = next) {
        next = chunk->next;
        free(chunk);
    }
    for (block_t *next, *block = sparks->blocks; block; block = next) {
        next = block->next;
        free_uncached(block->records);
        free(block);
    }
    free_uncached(sparks->heads);
    free(sparks->runs);
    free(sparks);
}

static void push_run(glow64_sparks_t *sparks, const glow64_spark_t *first, int count) {
    if (count == 0)
        return;
    if (sparks->run_count == sparks->run_capacity) {
        sparks->run_capacity = 2 * sparks->run_capacity + 4;
        sparks->runs = found(realloc(sparks->runs, sparks->run_capacity * sizeof(run_t)));
    }
    run_t *run = &sparks->runs[sparks->run_count++];
    *run = sparks->open;
    run->first = first;
    run->count = count;
}

static void close_run(glow64_sparks_t *sparks) {
    push_run(sparks, sparks->open.first, sparks->room - sparks->open.first);
    sparks->open.first = sparks->room;
}

/** It never waits for a chunk: it would rather make another. */
__attribute__((noinline)) static void take_chunk(glow64_sparks_t *sparks) {
    close_run(sparks);
    chunk_t *chunk = sparks->chunks;
    while (chunk && (chunk->is_filling || !rspq_syncpoint_check(chunk->read)))
        chunk = chunk->next;
    if (!chunk) {
        chunk = found(memalign(16, sizeof *chunk));
        chunk->next = sparks->chunks;
        sparks->chunks = chunk;
    }
    chunk->is_filling = true;
    sparks->open.first = sparks->room = chunk->sparks;
    sparks->end = chunk->sparks + CHUNK_SPARKS;
}

void glow64_sparks_set_camera(glow64_sparks_t *sparks, const float *matrix) {
    check_sparks(sparks);
    close_run(sparks);
    sparks->open.has_camera = matrix;
    if (matrix)
        glow64_sanitize_camera(sparks->open.camera, matrix);
}

void glow64_sparks_set_t3d_camera(glow64_sparks_t *sparks, const float *matrix, float w_scale) {
    glow64_sparks_set_camera(sparks, matrix);
    // t3d_viewport_attach() makes its depth scale 128 times this word, and stops it at 15 bits.
    bool is_finite = true;
    w_scale = glow64_sanitize(w_scale, &is_finite);
    int word = w_scale > 0 && w_scale < 1 ? glow64_round(0xFFFF * w_scale) : 0xFFFF;
    for (int at = 0; at < 4; at++)
        sparks->open.camera[2][at] *= 256.0f / GLOW64_MAX(word, 256);
}

void glow64_sparks_set_sheet(glow64_sparks_t *sparks, const glow64_sheet_t *sheet) {
    check_sparks(sparks);
    if (sheet != sparks->open.sheet)
        close_run(sparks);
    sparks->open.sheet = sheet;
}

void glow64_sparks_draw(glow64_sparks_t *sparks, glow64_spark_t spark) {
    check_sparks(sparks);
    if (sparks->room == sparks->end)
        take_chunk(sparks);
    *sparks->room++ = spark;
}

void glow64_sparks_draw_array(glow64_sparks_t *sparks, const glow64_spark_t *array, int count) {
    check_sparks(sparks);
    assertf(count >= 0 && (array || count == 0) && (uintptr_t)array % 8 == 0,
            "glow64: cannot draw %d sparks at %p: pass an array that is aligned to 8 bytes", count,
            array);
    push_run(sparks, array, count);
}

/** Keeps the run's camera for this panel among the sparks, and tells its address. */
static uint32_t keep_projection(glow64_sparks_t *sparks, const run_t *run, glow64_rect_t panel) {
    glow64_projection_t projection =
        glow64_projection(run->camera, sparks->width, sparks->height, panel);
    const int length = sizeof projection / sizeof(glow64_spark_t);
    if (sparks->end - sparks->room < length)
        take_chunk(sparks);
    void *kept = memcpy(sparks->room, &projection, sizeof projection);
    sparks->open.first = sparks->room += length;
    data_cache_hit_writeback_invalidate(kept, sizeof projection);
    return PhysicalAddr(kept);
}

static void place(glow64_sparks_t *sparks, const pass_t *pass, glow64_rect_t panel) {
    static const glow64_sheet_t NO_SHEET;
    block_t **block = &sparks->blocks;
    uint32_t records = 0, heads = PhysicalAddr(sparks->heads) | NEW_LISTS;
    uint32_t gain = GLOW64_MIN(pass->white * 256 / pass->full, 0xFFFF);
    uint32_t overlay = glow64_overlay(&place_overlay);
    int room = 0;
    for (const run_t *run = sparks->runs; run < sparks->runs + sparks->run_count; run++) {
        const glow64_sheet_t *sheet = run->sheet ? run->sheet : &NO_SHEET;
        uint32_t texels = run->sheet ? PhysicalAddr(sheet->texels) : 0, camera = 0;
        int left = panel.left, top = panel.top;
        if (run->has_camera) {
            camera = keep_projection(sparks, run, panel);
            left -= glow64_middle(panel.left, panel.right);
            top -= glow64_middle(panel.top, panel.bottom);
        }
        for (int done = 0, count; done < run->count; done += count) {
            if (room == 0) {
                if (!*block) {
                    *block = found(calloc(1, sizeof **block));
                    (*block)->records = found(malloc_uncached(BLOCK_RECORDS * RECORD_BYTES));
                }
                records = PhysicalAddr((*block)->records);
                room = BLOCK_RECORDS;
                block = &(*block)->next;
            }
            count = GLOW64_MIN(run->count - done, room);
            rspq_write(overlay, 0, PhysicalAddr(run->first + done), records, heads, camera,
                       glow64_pair(count, sheet->strip_bytes), texels,
                       glow64_pair((uint16_t)(16 * left), (uint16_t)(16 * top)),
                       glow64_pair(panel.right - panel.left, panel.bottom - panel.top),
                       glow64_pair(pass->band_rows, 0xFFFF / pass->band_rows + 1),
                       glow64_pair(gain, pass->depth ? 0xFFFF : 0),
                       glow64_pair(8 * sheet->width, 8 * sheet->height),
                       glow64_pair(sheet->frames, sheet->frame_bytes));
            int written = (count + LANES - 1) / LANES * LANES;
            records += written * RECORD_BYTES;
            room -= written;
            heads &= ~NEW_LISTS;
        }
    }
}

static uint32_t pixel_address(const surface_t *surface, int x, int y) {
    return PhysicalAddr(surface->buffer) + y * surface->stride +
           TEX_FORMAT_PIX2BYTES(surface_get_format(surface), x);
}

/** A command for each band, so that the mixer never waits for a whole frame. */
static void draw_bands(const glow64_sparks_t *sparks, const pass_t *pass, glow64_rect_t panel) {
    uint32_t heads = PhysicalAddr(sparks->heads), overlay = glow64_overlay(&draw_overlay);
    for (int y = panel.top; y < panel.bottom; y += pass->band_rows, heads += HEAD_ROW_BYTES) {
        rspq_write(
            overlay, 0, heads, pixel_address(pass->target, panel.left, y) | pass->flags,
            pass->depth ? pixel_address(pass->depth, panel.left, y) : 0,
            glow64_pair(pass->target->stride, pass->depth ? pass->depth->stride : 0),
            glow64_pair(panel.right - panel.left, GLOW64_MIN(pass->band_rows, panel.bottom - y)),
            glow64_pair(2 * (y - panel.top), pass->full), 2 * pass->band_rows);
    }
}

static void draw_all(glow64_sparks_t *sparks, pass_t pass) {
    check_sparks(sparks);
    bool is_layer = pass.flags == INTO_LAYER;
    glow64_lend(is_layer ? "layer" : "scene", pass.target, is_layer ? FMT_RGBA32 : FMT_RGBA16);
    glow64_check_size(is_layer ? "layer" : "scene", pass.target, sparks->width, sparks->height);
    if (pass.depth) {
        glow64_lend("depth buffer", pass.depth, FMT_RGBA16);
        glow64_check_size("depth buffer", pass.depth, sparks->width, sparks->height);
    }
    // As many rows as fit DMEM: the window takes 96 bytes a row, and its depths 64.
    pass.band_rows = is_layer && pass.depth ? 12 : is_layer || pass.depth ? 16 : 24;

    close_run(sparks);
    if (sparks->run_count > 0) {
        data_cache_index_writeback_invalidate(KSEG0_START_ADDR, DATA_CACHE_BYTES);
        for (int top = 0; top < sparks->height; top += PANEL_HEIGHT) {
            for (int left = 0; left < sparks->width; left += PANEL_WIDTH) {
                glow64_rect_t panel = {left, top, GLOW64_MIN(left + PANEL_WIDTH, sparks->width),
                                       GLOW64_MIN(top + PANEL_HEIGHT, sparks->height)};
                place(sparks, &pass, panel);
                // Placing needs no pixels, so the RDP goes on with the scene until here.
                if (left == 0 && top == 0)
                    glow64_fence();
                draw_bands(sparks, &pass, panel);
            }
        }
    }
    if (sparks->room) {
        rspq_syncpoint_t read = rspq_syncpoint_new();
        for (chunk_t *chunk = sparks->chunks; chunk; chunk = chunk->next) {
            if (chunk->is_filling)
                chunk->read = read;
            chunk->is_filling = false;
        }
    }
    sparks->room = sparks->end = NULL;
    sparks->open = (run_t){0};
    sparks->run_count = 0;
    rspq_flush();
}

void glow64_sparks_merge(glow64_sparks_t *sparks, const surface_t *scene,
                         const glow64_sparkparms_t *parms) {
    glow64_sparkparms_t given = parms ? *parms : (glow64_sparkparms_t){0};
    glow64_check_blend(given.blend);
    bool is_finite = true;
    float factor = glow64_sanitize(given.exposure, &is_finite);
    assertf(is_finite && factor >= 0 && factor <= 16,
            "glow64: the sparks' exposure is out of range: use 0 to 16");
    uint32_t exposure = glow64_bits(given.exposure) ? glow64_round(factor * 256) : 256;
    // Dimming comes before the sum and brightening after it, so it saturates no sooner than the scene.
    uint32_t white = GLOW64_WHITE * (given.blend == GLOW64_ADD_QUARTER ? exposure / 4 : exposure);
    draw_all(sparks, (pass_t){scene, given.depth, given.blend == GLOW64_SUBTRACT ? SUBTRACT : 0,
                              white, GLOW64_MAX((white + 255) / 256, GLOW64_WHITE)});
}

void glow64_sparks_add(glow64_sparks_t *sparks, const surface_t *layer, const surface_t *depth,
                       uint8_t ceiling) {
    draw_all(sparks, (pass_t){layer, depth, INTO_LAYER, GLOW64_WHITE * 256,
                              GLOW64_MAX(ceiling, GLOW64_WHITE)});
}

static void add_to_layer(glow64_layer_t *layer, bool is_quartered, int ceiling) {
    draw_all(layer->sparks, (pass_t){&layer->pixels, glow64_layer_depths(layer), INTO_LAYER,
                                     GLOW64_WHITE * (is_quartered ? 64 : 256), ceiling});
}

void glow64_layer_add_sparks(glow64_layer_t *layer, glow64_sparks_t *sparks) {
    glow64_check_layer(layer);
    check_sparks(sparks);
    assertf(!layer->is_half && !layer->shapes.is_averaged,
            "glow64: sparks go with neither a half layer nor an average: use glow64_sparks_merge");
    assertf(!layer->sparks || layer->sparks == sparks,
            "glow64: the layer has other sparks for this merge: draw all into those");
    glow64_check_size("layer for these sparks", &layer->pixels, sparks->width, sparks->height);
    glow64_touch(&layer->shapes.touched, glow64_whole(&layer->pixels), false);
    layer->sparks = sparks;
    layer->add_sparks = add_to_layer;
}
