/* The host's own, but rand is the console's. */
#pragma GCC system_header
#include_next <stdlib.h>
#undef RAND_MAX
#define RAND_MAX 32767
