// For ./jam watch. cglm forces its functions inline, and at -O0 gcc makes a lot of slow code of
// each use. After this header they are C's plain inline functions, which -O0 calls. One file, that
// quick_build.cmake writes, gives them their optimised definitions.
#pragma once

#include <cglm/common.h>

#undef CGLM_INLINE
#ifdef DEFINES_CGLM
#define CGLM_INLINE extern inline
#else
#define CGLM_INLINE inline
#endif

#include "math/vec.h"

#undef CGLM_INLINE
#define CGLM_INLINE static inline // For the headers of cglm that only a game includes.
