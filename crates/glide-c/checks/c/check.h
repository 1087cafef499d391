/* What the checks share. Each group starts with a black 320x240 screen and no dither. */
#include <glide.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLACK = 0, RED = 0xF800, GREEN = 0x07E0, BLUE = 0x001F, WHITE = 0xFFFF };

#define CHECK(condition) check_equal(!!(condition), 1, #condition, __FILE__, __LINE__)
#define EQUAL(found, expected) check_equal(found, expected, #found, __FILE__, __LINE__)
/* The pixel at (8, 8) is within a step or so of a colour of eight bits a channel. */
#define SHOWS(rgb) check_equal(near_to(pixel(8, 8), rgb), rgb, "the colour", __FILE__, __LINE__)
/* The call reports one error, which is fatal or not. */
#define REPORTS(call, fatal) (expect_error(), (void)(call), EQUAL(errors_heard(), (fatal) ? 100 : 1))

void check_equal(long found, long expected, const char *what, const char *file, int line);
long near_to(int pixel, long rgb);
void expect_error(void);
int errors_heard(void);
extern char last_error[];

void reopen(GrScreenResolution_t, GrColorFormat_t, GrOriginLocation_t);
/* Of the back buffer, from the top. */
int pixel(int x, int y);
int aux_pixel(int x, int y);
/* The pixels of the top left 32x32 that are not black. */
int lit(void);
/* Opaque, with w = 1. */
GrVertex at(float x, float y, long rgb);
/* Draws the top left 16x16 like `model`, with s and t from 0 to `span`. */
void square(GrVertex model, float span);
void use_texture(void);

void check_system(void), check_buffers(void), check_drawing(void), check_combining(void);
void check_tests_and_fog(void), check_textures(void), check_mipmaps(void), check_files(void);
void check_lfb(void), check_scaling(void), check_errors(void), check_libc(void);
void check_two_textures(void);
