/* Output goes to the log, and files are those of the ROM, which can only be read. */
#ifndef GLOW64_STDIO_H
#define GLOW64_STDIO_H
#include <stdarg.h>
#include <stddef.h>

typedef struct FILE FILE;
#define stdin ((FILE *)1)
#define stdout ((FILE *)2)
#define stderr ((FILE *)3)
#define EOF (-1)
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define BUFSIZ 1024
#define FILENAME_MAX 256

FILE *fopen(const char *name, const char *mode);
int fclose(FILE *);
size_t fread(void *, size_t size, size_t count, FILE *);
int fgetc(FILE *);
int getc(FILE *);
int getchar(void);
int ungetc(int, FILE *);
char *fgets(char *, int size, FILE *);
int fseek(FILE *, long offset, int from);
long ftell(FILE *);
void rewind(FILE *);
int feof(FILE *);
int ferror(FILE *);
int fscanf(FILE *, const char *format, ...);
int sscanf(const char *, const char *format, ...);

size_t fwrite(const void *, size_t size, size_t count, FILE *);
int fputc(int, FILE *);
int putc(int, FILE *);
int putchar(int);
int fputs(const char *, FILE *);
int puts(const char *);
int fflush(FILE *);
int printf(const char *format, ...);
int fprintf(FILE *, const char *format, ...);
int sprintf(char *, const char *format, ...);
int snprintf(char *, size_t, const char *format, ...);
int vprintf(const char *format, va_list);
int vfprintf(FILE *, const char *format, va_list);
int vsprintf(char *, const char *format, va_list);
int vsnprintf(char *, size_t, const char *format, va_list);
#endif
