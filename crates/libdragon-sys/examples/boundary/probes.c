#include "probes.h"

#include <math.h>
#include <string.h>

mixed_t probe_struct(color_t color, mixed_t value, int16_t last) {
    return (mixed_t){
        .tag = value.tag + color.a,
        .wide = value.wide + color_to_packed32(color),
        .single = value.single * 2,
        .twice = value.twice + 0.25,
        .last = value.last + last,
    };
}

size_t probe_struct_size(void) { return sizeof(mixed_t); }

uint64_t probe_wide(uint32_t low, uint64_t a, int64_t b) { return (a ^ (b >> 4)) + low; }

double probe_floats(float a, float b, double c, int d, float e, double f) {
    return a + 10 * b + 100 * c + 1000 * d + 10000 * e + 100000 * f;
}

int64_t probe_ten(int a, int b, int c, int d, int e, int f, int g, int h, int i, int j) {
    int64_t digits = 0;
    for (int index = 0; index < 10; index++)
        digits = 10 * digits + (int[]){a, b, c, d, e, f, g, h, i, j}[index];
    return digits;
}

float probe_libc(float a, float b, void *bytes, size_t count) {
    memset(bytes, 7, count);
    // Through a pointer, or -ffast-math may open-code it.
    float (*volatile remainder)(float, float) = fmodf;
    return remainder(a, b);
}

double call_floats(floats_fn callback) { return callback(1, 2, 3, 4, 5, 6) + 0.5; }

uint64_t call_integers(integers_fn callback, const char *text) {
    return callback(200, -300, 0x0123456789ABCDEF, 0xF0000001, -(1ll << 40), true, text, -5) + 1;
}

float call_int_first(int_first_fn callback) { return callback(-7, 1.5f, 2.25) * 2; }

// GCC compares all 64 bits, so the result must be sign-extended.
bool call_unsigned(unsigned_fn callback, uint32_t expected) { return callback() == expected; }
