// Strips, and bringing their triangles within the engine's coordinates.
#include "shapes.h"

/** The engine takes corners from here to there, in sixteenths of a pixel. */
#define NEAR (-512 * 16)
#define FAR (1535 * 16)
/** The differences of texture coordinates must fit 16 bits, so each is kept this near the middle.
 */
#define TEXEL_REACH (511 * 32)
/** A ribbon is at least this many of the scene's pixels wide on a half layer. */
#define LEAST_WIDTH 4.0f

enum { X, Y, S, T, DEPTH, RED, GREEN, BLUE, ALPHA, LANES };

/** A corner in the engine's units, with the texture's own coordinates. */
typedef struct {
    int32_t x, y, s, t, depth;
    uint32_t color;
    float exact[2];
} placed_t;

/** A triangle gains a corner at each of five cuts. */
typedef struct {
    double points[8][LANES];
    int count;
} polygon_t;

static int least(int a, int b) { return a < b ? a : b; }
static int most(int a, int b) { return a > b ? a : b; }

static void add_near(glow64_shapes_t *shapes, const placed_t corners[3]) {
    const placed_t *a = corners, *b = a + 1, *c = a + 2;
    glow64_rect_t bounds = {glow64_pixel(least(least(a->x, b->x), c->x), 3),
                            glow64_pixel(least(least(a->y, b->y), c->y), 3),
                            glow64_pixel(most(most(a->x, b->x), c->x), 11),
                            glow64_pixel(most(most(a->y, b->y), c->y), 11)};
    if (!glow64_shows(shapes, bounds))
        return;
    int t = glow64_filter_offset(&shapes->image), s = t + 32 * glow64_skew(&shapes->image, 0);
    uint64_t *words = glow64_shapes_open(shapes, glow64_shapes_find(shapes, true), &bounds, 6);
    for (; a <= c; a++, words += 2)
        glow64_put_corner(words, a->color, glow64_halves(a->x, a->y),
                          glow64_halves(a->s + s, a->t + t), a->depth, 3);
}

/** The part whose coordinate `lane`, times `sign`, is at least `limit` times that. */
static polygon_t clipped(const polygon_t *polygon, int lane, double sign, int limit) {
    polygon_t part = {.count = 0};
    for (int index = 0; index < polygon->count; index++) {
        const double *point = polygon->points[index],
                     *next = polygon->points[(index + 1) % polygon->count];
        bool is_inside = sign * (point[lane] - limit) >= 0;
        if (is_inside && part.count < 8) {
            for (int at = 0; at < LANES; at++)
                part.points[part.count][at] = point[at];
            part.count++;
        }
        if (is_inside != (sign * (next[lane] - limit) >= 0) && part.count < 8) {
            // From the inside out, so that the neighbour across this edge gets the same point.
            const double *from = is_inside ? point : next, *to = is_inside ? next : point;
            double inset = sign * (from[lane] - limit),
                   share = inset / (inset - sign * (to[lane] - limit));
            for (int at = 0; at < LANES; at++)
                part.points[part.count][at] =
                    at == lane ? limit : from[at] + (to[at] - from[at]) * share;
            part.count++;
        }
    }
    return part;
}

static void add_fan(glow64_shapes_t *shapes, polygon_t polygon, int least_s) {
    placed_t corners[3];
    for (int index = 0; index < polygon.count; index++) {
        int32_t whole[LANES];
        for (int at = 0; at < LANES; at++)
            whole[at] = glow64_nearest(polygon.points[index][at]);
        uint32_t color = 0;
        for (int at = RED; at <= ALPHA; at++)
            color = color << 8 | (uint8_t)whole[at];
        corners[least(index, 2)] = (placed_t){.x = least(most(whole[X], NEAR), FAR),
                                              .y = least(most(whole[Y], NEAR), FAR),
                                              .s = most(whole[S], least_s),
                                              .t = whole[T],
                                              .depth = whole[DEPTH],
                                              .color = color};
        if (index >= 2) {
            add_near(shapes, corners);
            corners[1] = corners[2];
        }
    }
}

static void add_far(glow64_shapes_t *shapes, const placed_t corners[3]) {
    polygon_t polygon = {.count = 3};
    for (int index = 0; index < 3; index++) {
        const placed_t *corner = &corners[index];
        double *point = polygon.points[index];
        point[X] = corner->exact[0], point[Y] = corner->exact[1];
        point[S] = corner->s, point[T] = corner->t, point[DEPTH] = corner->depth;
        for (int at = RED; at <= ALPHA; at++)
            point[at] = (uint8_t)(corner->color >> 8 * (ALPHA - at));
    }
    for (int side = 0; side < 4; side++)
        polygon = clipped(&polygon, side / 2, side % 2 ? -1 : 1, side % 2 ? FAR : NEAR);
    if (!glow64_skew(&shapes->image, 0)) {
        add_fan(shapes, polygon, INT32_MIN);
        return;
    }
    // TMEM holds a column of the neighbouring frame, so S must not fall below the first centre.
    const int CENTRE = 16;
    add_fan(shapes, clipped(&polygon, S, 1, CENTRE), CENTRE);
    bool has_margin = false;
    for (int index = 0; index < polygon.count; index++)
        has_margin |= polygon.points[index][S] < CENTRE;
    if (has_margin)
        add_fan(shapes, clipped(&polygon, S, -1, CENTRE), CENTRE);
}

/** Moves a corner away from its partner across a thin ribbon, and dims it by as much. */
static void widen(glow64_corner_t *corner, const glow64_corner_t *partner) {
    bool is_finite = true;
    float x = corner->x - glow64_sanitize(partner->x, &is_finite);
    float y = corner->y - glow64_sanitize(partner->y, &is_finite), square = x * x + y * y;
    if (!is_finite || square <= 1.0f / 256 || square >= LEAST_WIDTH * LEAST_WIDTH)
        return;
    float per_width = glow64_inverse_length(x, y), growth = (LEAST_WIDTH * per_width - 1) * 0.5f;
    corner->x += x * growth, corner->y += y * growth;
    int alpha =
        glow64_round((int)(corner->color & 0xFF) * (square * per_width * (1 / LEAST_WIDTH)));
    corner->color = (corner->color & ~0xFFu) | alpha;
}

static int texel_at(float part, int texels) {
    part = part < -1024 ? -1024 : part > 1024 ? 1024 : part;
    int middle = 16 * texels, at = glow64_nearest(part * (2 * middle));
    return least(most(at, middle - TEXEL_REACH), middle + TEXEL_REACH);
}

void glow64_shapes_strip(glow64_shapes_t *shapes, const glow64_corner_t *corners, size_t count) {
    float scale = shapes->is_half ? 8 : 16, shift = shapes->is_half ? 4 : 0;
    placed_t last[3];
    // How many corners in a row were finite, and how many of those near.
    int finite = 0, near = 0;
    for (size_t index = 0; index < count; index++) {
        glow64_corner_t corner = corners[index];
        bool is_finite = true;
        corner.x = glow64_sanitize(corner.x, &is_finite),
        corner.y = glow64_sanitize(corner.y, &is_finite);
        corner.u = glow64_sanitize(corner.u, &is_finite),
        corner.v = glow64_sanitize(corner.v, &is_finite);
        if (!is_finite) {
            finite = 0;
            continue;
        }
        if (shapes->is_half && count % 2 == 0)
            widen(&corner, &corners[index ^ 1]);
        float x = corner.x * scale + shift, y = corner.y * scale + shift;
        placed_t placed = {glow64_round(x),
                           glow64_round(y),
                           texel_at(corner.u, shapes->image.width),
                           texel_at(corner.v, shapes->image.height),
                           glow64_depth_steps(corner.depth),
                           glow64_faded(corner.color, shapes->is_averaged),
                           {x, y}};
        last[index % 3] = placed;
        near = least(placed.x, placed.y) >= NEAR && most(placed.x, placed.y) <= FAR ? near + 1 : 0;
        if (++finite < 3)
            continue;
        if (near >= 3 && !glow64_skew(&shapes->image, 0))
            add_near(shapes, last);
        else
            add_far(shapes, last);
    }
}
