/* Programs may include this by name. All of it is in glide.h. */
#include "glide.h"
