// Cutting a sprite into parallelograms that the engine can draw: where its texture does not fit
// TMEM, where it leaves the surface, and along a long diagonal.
#include <math.h>
#include <stdlib.h>

#include "shapes.h"

#define LEAST_ROWS 8
#define MOST_COLUMNS 512
#define WASTE_WORTH_CUTTING 6144
/** A diagonal's segments reach this far along its lesser direction, in sixteenths of a pixel. */
#define SEGMENT 384.0

/** How one direction of a texture is divided. Filtered neighbours share a texel. */
typedef struct {
    int texels, count, pitch, overlap;
} bands_t;

/** The cuts along one direction of a sprite, in 32nds of a texel. */
typedef struct {
    bands_t bands;
    /** The sixteenths of a pixel that one 32nd spans. */
    double step[2];
    double first, end, longest;
    /** Up to here the sprite is drawn at this one coordinate, out of a neighbouring frame's reach.
     */
    double margin;
    /** Where the next span starts. */
    double at;
    /** The span in hand: its band, its start from the first cut, its length, and its coordinates.
     */
    int band;
    int32_t start[2], side[2], texels[2];
} cuts_t;

static double least(double a, double b) { return a < b ? a : b; }

bool glow64_needs_no_cut(const int32_t a[2], const int32_t b[2]) {
    return !(glow64_excess(a[0], 14) | glow64_excess(a[1], 14) | glow64_excess(b[0], 14) |
             glow64_excess(b[1], 14)) &&
           abs(a[0] * a[1]) + abs(b[0] * b[1]) <=
               abs(a[0] * b[1] - a[1] * b[0]) + 256 * WASTE_WORTH_CUTTING;
}

static bands_t bands_of(int texels, int most, bool is_filtered) {
    int overlap = texels > most && is_filtered, pitch = most - overlap;
    return (bands_t){texels, texels > most ? (texels - overlap + pitch - 1) / pitch : 1, pitch,
                     overlap};
}

static void divide(const glow64_image_t *image, bands_t bands[2]) {
    int words = glow64_tmem_words(image);
    int line = glow64_line_words(image->format, image->width + glow64_skew(image, 0));
    int columns = image->width, rows = image->height;
    if (columns > MOST_COLUMNS || !glow64_fits_tmem(image)) {
        if (columns <= MOST_COLUMNS && line * LEAST_ROWS <= words) {
            rows = words / line;
        } else {
            // One texel is spare for a piece that starts in the middle of a byte.
            int longest = words / LEAST_ROWS * 64 / glow64_line_words(image->format, 64);
            columns = (longest < MOST_COLUMNS ? longest : MOST_COLUMNS) - 1, rows = LEAST_ROWS;
        }
    }
    bands[0] = bands_of(image->width, columns, image->is_filtered);
    bands[1] = bands_of(image->height, rows, image->is_filtered);
}

static int band_length(bands_t bands, int first) {
    int full = bands.pitch + bands.overlap;
    return full < bands.texels - first ? full : bands.texels - first;
}

static double band_end(bands_t bands, int band) {
    return band + 1 < bands.count ? 32 * (band + 1) * bands.pitch + 16 * bands.overlap
                                  : 32 * bands.texels;
}

int glow64_piece(const glow64_image_t *image, int piece, glow64_entry_t *entry) {
    bands_t bands[2];
    divide(image, bands);
    entry->x = piece % bands[0].count * bands[0].pitch;
    entry->y = piece / bands[0].count * bands[1].pitch;
    entry->width = band_length(bands[0], entry->x), entry->height = band_length(bands[1], entry->y);
    return bands[0].count * bands[1].count;
}

/** Cuts lie on whole 32nds, the RDP's own steps, if those are fine enough. */
static double cut_at(double at, double outwards, double length, bool is_fine) {
    at += is_fine ? outwards : 0;
    at = at < 0 ? 0 : least(at, length);
    return is_fine ? glow64_nearest(at) : at;
}

static bool next_span(cuts_t *cuts) {
    double from = cuts->at;
    if (from >= cuts->end)
        return false;
    while (band_end(cuts->bands, cuts->band) <= from)
        cuts->band++;
    double limit = from < cuts->margin ? cuts->margin : from + cuts->longest;
    cuts->at = least(least(limit, cuts->end), band_end(cuts->bands, cuts->band));
    for (int axis = 0; axis < 2; axis++) {
        cuts->start[axis] = glow64_nearest((from - cuts->first) * cuts->step[axis]);
        cuts->side[axis] = (uint32_t)glow64_nearest((cuts->at - cuts->first) * cuts->step[axis]) -
                           cuts->start[axis];
        double at = axis ? cuts->at : from;
        cuts->texels[axis] = glow64_nearest(at < cuts->margin ? cuts->margin : at);
    }
    return true;
}

static void add_piece(glow64_shapes_t *shapes, glow64_entry_t *entry, const int32_t origin[2],
                      const cuts_t *column, const cuts_t *row, uint32_t tint, uint16_t depth) {
    const int32_t *a = column->side, *b = row->side;
    int32_t at[2];
    for (int axis = 0; axis < 2; axis++) {
        at[axis] = (uint32_t)origin[axis] + column->start[axis] + row->start[axis];
        if (glow64_excess(at[axis], 16) | glow64_excess(a[axis], 16) | glow64_excess(b[axis], 16) ||
            glow64_excess(at[axis] + a[axis], 16) | glow64_excess(at[axis] + b[axis], 16) |
                glow64_excess(at[axis] + a[axis] + b[axis], 16))
            return;
    }
    glow64_rect_t bounds = glow64_parallelogram_bounds(at, a, b);
    if (!glow64_shows(shapes, bounds))
        return;
    int offset = glow64_filter_offset(&entry->image);
    int s = column->texels[0] + offset - 32 * (entry->x - glow64_skew(&entry->image, entry->x));
    int t = row->texels[0] + offset - 32 * entry->y;
    uint64_t *words = glow64_shapes_open(shapes, entry, &bounds, 4);
    glow64_put_corner(words, tint, glow64_halves(at[0], at[1]), glow64_halves(s, t), depth, 2);
    glow64_put_sides(words, a, b, column->texels[1] - column->texels[0],
                     row->texels[1] - row->texels[0], true);
}

void glow64_shapes_cut(glow64_shapes_t *shapes, const float frame[3][2], uint32_t tint,
                       uint16_t depth) {
    const double corner[2] = {16 * frame[0][0], 16 * frame[0][1]};
    const double a[2] = {16 * frame[1][0], 16 * frame[1][1]};
    const double b[2] = {16 * frame[2][0], 16 * frame[2][1]};
    double area = a[0] * b[1] - a[1] * b[0];
    if (fabs(area) < 0.25)
        return;
    bool is_slender =
        fabs(a[0] * a[1]) + fabs(b[0] * b[1]) > fabs(area) + 256 * WASTE_WORTH_CUTTING;
    double half[2] = {8 * shapes->width, 8 * shapes->height};
    double middle[2] = {half[0] - corner[0], half[1] - corner[1]};
    bands_t bands[2];
    divide(&shapes->image, bands);

    cuts_t cuts[2];
    for (int axis = 0; axis < 2; axis++) {
        // `normal` is the other side turned a quarter: along it, only this coordinate changes.
        const double *side = axis ? b : a, normal[2] = {axis ? -a[1] : b[1], axis ? a[0] : -b[0]};
        double length = 32 * bands[axis].texels, per_area = length / area;
        double step[2] = {side[0] / length, side[1] / length};
        double centre = (middle[0] * normal[0] + middle[1] * normal[1]) * per_area;
        double reach = (half[0] * fabs(normal[0]) + half[1] * fabs(normal[1])) * fabs(per_area);
        bool is_fine = fabs(step[0]) + fabs(step[1]) <= 1024;
        double first = cut_at(centre - reach, -0.5, length, is_fine);
        double lesser = least(fabs(step[0]), fabs(step[1]));
        bool is_cut = is_slender && lesser * length > SEGMENT && lesser < SEGMENT;
        cuts[axis] = (cuts_t){.bands = bands[axis],
                              .step = {step[0], step[1]},
                              .first = first,
                              .end = cut_at(centre + reach, 0.5, length, is_fine),
                              .longest = is_cut ? glow64_nearest(SEGMENT / lesser) : length,
                              .margin = !axis && glow64_skew(&shapes->image, 0) ? 16 : 0,
                              .at = first};
        if (first >= cuts[axis].end)
            return;
    }
    int32_t origin[2];
    for (int axis = 0; axis < 2; axis++)
        origin[axis] = glow64_nearest(corner[axis] + cuts[0].first * cuts[0].step[axis] +
                                      cuts[1].first * cuts[1].step[axis]);

    glow64_entry_t *entries = glow64_shapes_find(shapes, false);
    for (cuts_t row = cuts[1]; next_span(&row);)
        for (cuts_t column = cuts[0]; next_span(&column);)
            add_piece(shapes, entries + row.band * bands[0].count + column.band, origin, &column,
                      &row, tint, depth);
}
