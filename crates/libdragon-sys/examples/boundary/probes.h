// C functions with the signatures on which o32 and o64 disagree. They are compiled as a game's are.
#include <libdragon.h>

typedef struct {
    uint8_t tag;
    uint64_t wide;
    float single;
    double twice;
    int16_t last;
} mixed_t;

typedef double (*floats_fn)(float, float, double, float, float, double);
typedef uint64_t (*integers_fn)(uint8_t, int16_t, uint64_t, uint32_t, int64_t, bool, const char *,
                                int8_t);
typedef float (*int_first_fn)(int, float, double);
typedef uint32_t (*unsigned_fn)(void);

mixed_t probe_struct(color_t color, mixed_t value, int16_t last);
size_t probe_struct_size(void);
uint64_t probe_wide(uint32_t low, uint64_t a, int64_t b);
double probe_floats(float a, float b, double c, int d, float e, double f);
int64_t probe_ten(int a, int b, int c, int d, int e, int f, int g, int h, int i, int j);
/** Overwrites the 32 bytes that o64 gives a callee. */
void probe_argument_area(void);
/** C's `fmodf` and `memset`, which must not be Rust's. */
float probe_libc(float a, float b, void *bytes, size_t count);

double call_floats(floats_fn callback);
uint64_t call_integers(integers_fn callback, const char *text);
float call_int_first(int_first_fn callback);
bool call_unsigned(unsigned_fn callback, uint32_t expected);
/** A bit for each saved register that `callback` changed, with all 64 bits in use. */
uint32_t call_with_full_registers(void (*callback)(void));
