// stb_truetype's code, without its assertions. A system's build may keep them, and then a rounding
// error in an odd outline ends the program.
#include "truetype/truetype.h"

#define STBTT_assert(condition) ((void)0)
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
