/* The console's libc. The host's must pass the same checks. */
#include <ctype.h>
#include <math.h>
#include <time.h>

#include "check.h"

#if defined __linux__ || defined __unix__ || defined linux || defined unix
#error A program would take another path on the host than on the console.
#endif

/* These keep the compiler from working a result out itself. */
static const char *hidden(const char *volatile text) { return text; }
static double unknown(volatile double value) { return value; }

static char text[128];
#define PRINTS(expected, ...) \
    (sprintf(text, __VA_ARGS__), check_equal(strcmp(text, expected), 0, text, __FILE__, __LINE__))

static void check_printing(void)
{
    PRINTS("-5|  7|7  |007|+7|-007|  007", "%d|%3d|%-3d|%03d|%+d|%.3d|%5.3d", -5, 7, 7, 7, 7, -7, 7);
    PRINTS("4000000000 ff 0XFF 17 -9000000000", "%u %x %#X %o %lld", 4000000000u, 255, 255, 15, -9000000000LL);
    PRINTS("a|  ab|\xE9 |100%", "%c|%4.2s|%-*s|%ld%%", 'a', hidden("abc"), 2, "\xE9", 100L);
    PRINTS("1.500000 -002.3 1.23e+03 0.5 1E-05 100000", "%f %06.1f %.2e %g %G %g", 1.5, -2.26, 1234.0, 0.5, 1e-5, 1e5);
    PRINTS("1 2.0 3 4.0 5 6.0 7 8.0 -9 10.0", "%d %.1f %d %.1f %d %.1f %d %.1f %d %.1f", 1, 2., 3, 4., 5, 6., 7, 8., -9, 10.);
    CHECK(snprintf(text, 4, hidden("%d"), 123456) == 6 && !strcmp(text, "123"));
}

static void check_scanning(void)
{
    int whole, other, taken;
    short little;
    float single;
    double precise;
    char *end;

    EQUAL(sscanf(" -12, 0x1F 2.5e1 word", "%d ,%i%f %3s%n", &whole, &other, &single, text, &taken), 4);
    CHECK(whole == -12 && other == 31 && single == 25 && !strcmp(text, "wor") && taken == 20);
    EQUAL(sscanf("ab-c=7 8 .25", "%[a-c-]=%*d %hd %lf", text, &little, &precise), 3);
    CHECK(!strcmp(text, "ab-c") && little == 8 && precise == 0.25);
    CHECK(sscanf("x", "%d", &whole) == 0 && sscanf(" ", "%d", &whole) == EOF);
    CHECK(atoi(hidden(" -42x")) == -42 && atol(hidden("7")) == 7 && atof(hidden("-1.5")) == -1.5);
    CHECK(strtol(hidden("ffz"), &end, 16) == 255 && *end == 'z' && strtod(hidden("1e2,"), &end) == 100 && *end == ',');
}

static void check_reading(void)
{
    static unsigned char bytes[4000];
    FILE *file = fopen("WORDS.TXT", "r");
    int whole;
    float single;

    CHECK(fgets(text, sizeof text, file) && !strcmp(text, "first line\n"));
    CHECK(fgetc(file) == '1' && ungetc('4', file) == '4');
    CHECK(fscanf(file, "%d %f %s ", &whole, &single, text) == 3 && whole == 42 && single == -3.5f);
    CHECK(!strcmp(text, "end") && feof(file) && !fgets(text, sizeof text, file) && fclose(file) == 0);

    file = fopen("ramp.bin", "rb");
    CHECK(fread(bytes, 3, 1, file) == 1 && fread(bytes, 100, 20, file) == 20 && bytes[1999] == 2002 % 251);
    CHECK(fseek(file, -10, SEEK_END) == 0 && ftell(file) == 2990 && getc(file) == 2990 % 251 && !feof(file));
    rewind(file);
    CHECK(fread(bytes, 7, 500, file) == 428 && feof(file) && bytes[2995] == 2995 % 251);
    fclose(file);
    CHECK(!fopen("none", "r"));

    /* Text from DOS loses its carriage returns, unless it is opened as bytes or is no text. */
    file = fopen("LEVELS\\first map.TXT", "rt");
    CHECK(fgets(text, sizeof text, file) && !strcmp(text, "one\n"));
    CHECK(fread(bytes, 2, 1000, file) == 2 && !memcmp(bytes, "t\ro\n", 4) && fclose(file) == 0);
    file = fopen("Levels/First Map.txt", "rb");
    CHECK(fread(bytes, 1, 2000, file) == 10 && fclose(file) == 0);
    file = fopen("no text", "r");
    CHECK(fread(bytes, 1, 2000, file) == 3 && fclose(file) == 0);
}

static int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

static void check_strings_and_memory(void)
{
    char *copy = strdup(hidden("one, two"));
    int *numbers = calloc(4, sizeof(int));
    volatile size_t too_many = -1;
    void *volatile block;

    CHECK(!strcmp(strtok(copy, ", "), "one") && !strcmp(strtok(NULL, ", "), "two") && !strtok(NULL, ", "));
    strcpy(text, hidden("Ab"));
    strncat(strcat(text, hidden(".c")), hidden(".de"), 2);
    CHECK(strlen(text) == 6 && !strcasecmp(text, "aB.C.D") && strcmp(text, hidden("Ac")) < 0);
    CHECK(strchr(text, '.') == text + 2 && strrchr(text, '.') == text + 4 && strstr(text, hidden("c.")) == text + 3);
    CHECK(strchr(text, *hidden("")) == text + 6 && !strchr(text, 'z') && strcmp(hidden("\xE9"), hidden("a")) > 0);
    CHECK(toupper(text[1]) == 'B' && isxdigit(text[0]) && ispunct(text[2]));
    numbers[0] = 5, numbers[2] = -1;
    numbers = realloc(numbers, 4000);
    qsort(numbers, 4, sizeof(int), compare);
    CHECK(numbers[0] == -1 && numbers[1] == 0 && numbers[3] == 5);
    block = numbers;
    CHECK(!realloc(block, too_many) && numbers[3] == 5);
    CHECK(!(block = malloc(too_many)) && !(block = malloc(too_many / 4 * 3)) && !(block = calloc(too_many / 8 + 2, 8)));
    strcpy(text, hidden("caf\xE9"));
    CHECK(strchr(text, text[3]) == text + 3 && strrchr(text, text[3]) == text + 3 && memchr(text, text[3], 4) == text + 3);
    CHECK(!stricmp(text, "CAF\xE9") && !strnicmp(text, "CAB", 2));
    free(numbers);
    free(copy);
}

/* More sign extensions are alive than there are registers, which is where some versions of LLVM lose one. */
#define EIGHT(step, tens) step(tens##0) step(tens##1) step(tens##2) step(tens##3) \
    step(tens##4) step(tens##5) step(tens##6) step(tens##7)
#define ALL(step) EIGHT(step, 1) EIGHT(step, 2) EIGHT(step, 3)
static volatile long long wide[40], narrowed[40];

static void check_sign_extension(void)
{
    int i;
    for (i = 0; i < 40; i++)
        wide[i] = 0x1234567880000000LL + i;
    {
#define LOAD(n) long long wide##n = wide[n];
#define NARROW(n) narrowed[0] = wide##n; wide##n = (int)wide##n;
#define STORE(n) narrowed[n] = wide##n;
        ALL(LOAD)
        if (clock() >= 0) {
            ALL(NARROW)
        }
        (void)time(NULL);
        ALL(STORE)
    }
    for (i = 10; i < 18; i++)
        CHECK(narrowed[i] == -0x80000000LL + i && narrowed[i + 10] == -0x80000000LL + i + 10
              && narrowed[i + 20] == -0x80000000LL + i + 20);
}

void check_libc(void)
{
    int exponent;

    check_printing();
    check_scanning();
    check_reading();
    check_strings_and_memory();
    check_sign_extension();
    CHECK(fabs(sin(unknown(M_PI / 6)) - 0.5) < 1e-12 && fabs(atan2(unknown(1), -1) - 0.75 * M_PI) < 1e-12);
    CHECK(pow(unknown(3), unknown(4)) == 81 && sqrt(unknown(2.25)) == 1.5 && floor(unknown(-0.5)) == -1);
    CHECK(fmodf(unknown(7), 4) == 3 && frexp(unknown(12), &exponent) == 0.75 && exponent == 4);
    srand(1);
    CHECK(rand() == 16838 && rand() == 5758 && RAND_MAX == 32767 && !getenv("NO_SUCH_VARIABLE"));
}
