/* Both clocks count from the start of the program. */
#ifndef GLOW64_TIME_H
#define GLOW64_TIME_H
#include <stddef.h>

typedef long time_t, clock_t;
#define CLOCKS_PER_SEC 1000
#define CLK_TCK CLOCKS_PER_SEC

time_t time(time_t *);
clock_t clock(void);
#endif
