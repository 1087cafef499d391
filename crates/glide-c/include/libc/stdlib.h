/* Memory, numbers, sorting and the end of the program. */
#ifndef GLOW64_STDLIB_H
#define GLOW64_STDLIB_H
#include <stddef.h>

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 32767

void *malloc(size_t);
void *calloc(size_t count, size_t size);
void *realloc(void *, size_t);
void free(void *);

int abs(int);
long labs(long);
int atoi(const char *);
long atol(const char *);
double atof(const char *);
long strtol(const char *, char **end, int base);
unsigned long strtoul(const char *, char **end, int base);
double strtod(const char *, char **end);
int rand(void);
void srand(unsigned);
void qsort(void *, size_t count, size_t size, int (*compare)(const void *, const void *));

char *getenv(const char *);
int atexit(void (*)(void));
void exit(int) __attribute__((noreturn));
void abort(void) __attribute__((noreturn));
#endif
