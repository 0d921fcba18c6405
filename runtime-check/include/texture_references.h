// Texture and surface references for CUDA 12 and later, which removed them:
//
//   nvcc -include texture_references.h old.cu -o old
//
// These headers enter other people's programs, so they keep to C++11 and
// include no C++ library header, whose names a "using namespace std" could trip
// over.
#ifndef TEXTURE_REFERENCES_H
#define TEXTURE_REFERENCES_H

// A build may force this file on every source. It has nothing for C, for
// Clang's CUDA mode, for texture-tidy, which declares references itself, or for
// a file that can't see CUDA.
#if defined(__cplusplus) && !defined(__CUDA__) && !defined(__TT_TOOLKIT)
#if __has_include(<cuda_runtime.h>)
#include <cuda_runtime.h>

#if CUDART_VERSION >= 12000
#include "texture_references/Bind.h"
#include "texture_references/Launch.h"
#ifdef __CUDACC__
#include "texture_references/Fetches.h"
#include "texture_references/Overloads.h"
#include "texture_references/Registration.h"
#include "texture_references/Surfaces.h"
#endif
#endif

#if CUDART_VERSION >= 13000
#include "texture_references/ThreadApi.h"
#ifndef TEXTURE_REFERENCES_KEEP_DEVICE_PROP
#include "texture_references/DeviceProperties.h"
#endif
#endif

#undef TTIDY_BEGIN
#undef TTIDY_END
#undef TTIDY_TRY

#endif
#endif

#endif // TEXTURE_REFERENCES_H
