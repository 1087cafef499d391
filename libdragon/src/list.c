#include "list.h"

#define HEADER_WORDS 4
/** A group's first chunk is small, as many groups have few shapes. */
#define FIRST_CHUNK_WORDS 16
/** The engine always reads this much. */
#define CHUNK_WORDS 64
/** The most cells of the guard that fit DMEM. */
#define CELLS 1440

void glow64_list_clear(glow64_list_t *list) {
    list->used = HEADER_WORDS;
    list->tail = 0;
}

static size_t take(glow64_list_t *list, size_t words) {
    size_t start = list->used, needed = start + CHUNK_WORDS;
    if (needed > list->capacity) {
        size_t capacity = (needed + needed / 4 + 512) & ~1;
        list->words = glow64_resize(list->words, list->words ? 8 * start : 0, 8 * capacity);
        list->capacity = capacity;
    }
    list->used += words;
    return start;
}

static void mark_waiting(glow64_list_t *list, const glow64_group_t *group) {
    uint32_t waiting = (1u << (group->cursor - group->chunk - 2) / 2) - 1;
    list->words[group->chunk] |= glow64_big_endian(waiting);
}

/** Takes whole lines into the cache without reading them, which would cost a fifth of the time. */
static void claim_lines(uint64_t *words, size_t count) {
    for (uint64_t *line = words; line < words + count; line += 2) {
#ifdef __mips__
        // Create Dirty Exclusive.
        __asm__ volatile("cache 0x0D, 0(%0)" : : "r"(line) : "memory");
#endif
    }
}

void glow64_list_add_chunk(glow64_list_t *list, glow64_group_t *group) {
    if (!group->material)
        group->material = take(list, 2 + GLOW64_MATERIAL_WORDS);
    size_t before = list->tail, words = FIRST_CHUNK_WORDS;
    if (group->chunk) {
        mark_waiting(list, group);
        before = group->chunk, words = CHUNK_WORDS;
        group->full_chunks++;
    }
    size_t chunk = take(list, words);
    claim_lines(list->words + chunk, words);
    uint64_t link = before ? glow64_big_endian(list->words[before]) : 0;
    list->words[before] = glow64_big_endian((uint64_t)(8 * chunk) << 32 | (uint32_t)link);
    list->words[chunk] = glow64_big_endian(link >> 32 << 32);
    list->words[chunk + 1] = glow64_big_endian((uint64_t)(8 * group->material) << 32);
    if (before == list->tail)
        list->tail = chunk;
    group->chunk = chunk, group->cursor = chunk + 2, group->end = chunk + words;
}

void glow64_list_move_to_end(glow64_list_t *list, glow64_group_t *group) {
    if (group->chunk && group->chunk != list->tail) {
        mark_waiting(list, group);
        *group = (glow64_group_t){.material = group->material};
    }
}

void glow64_list_close(glow64_list_t *list, const glow64_group_t *group,
                       const uint64_t material[2 + GLOW64_MATERIAL_WORDS]) {
    mark_waiting(list, group);
    for (size_t index = 0; index < 2 + GLOW64_MATERIAL_WORDS; index++)
        list->words[group->material + index] = glow64_big_endian(material[index]);
}

void glow64_list_finish(glow64_list_t *list, const glow64_drawing_t *drawing) {
    // The smallest cells that fit. The guard works on eight columns at once, so a row has those.
    int shift = 1, columns;
    do {
        shift++;
        columns = ((drawing->width - 1) >> shift) + 1;
        columns = columns < 8 ? 8 : columns;
    } while (columns * (((drawing->height - 1) >> shift) + 1) > CELLS);

    uint64_t guard = glow64_halves(drawing->base, drawing->ceiling) << 32 |
                     glow64_halves(0x10000 >> drawing->shift, drawing->stride);
    list->words[0] |= glow64_big_endian(drawing->layer);
    list->words[1] = glow64_big_endian((uint64_t)(drawing->has_depth ? 16 : 8) << 32);
    list->words[2] = glow64_big_endian(glow64_halves(drawing->width, drawing->height) << 32 |
                                       glow64_halves(shift, columns));
    list->words[3] = glow64_big_endian(drawing->layer ? guard : 0);
}
