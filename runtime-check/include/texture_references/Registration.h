// The two functions that nvcc's start-up code still calls for each reference,
// and that the runtime no longer has. Each file gets its own pair, which is how
// a reference is tied to its module.
#ifndef TEXTURE_REFERENCES_REGISTRATION_H
#define TEXTURE_REFERENCES_REGISTRATION_H

#include "Registry.h"

namespace ttidy {

/// Never launched: only a kernel leads from the runtime to a driver module.
/// In the hidden namespace, its stub would draw a warning under -rdc.
static __global__ void anchor() {}

} // namespace ttidy

TTIDY_BEGIN

static inline cudaError_t findAnchor(cudaFunction_t *Anchor) {
  return cudaGetFuncBySymbol(Anchor, reinterpret_cast<const void *>(anchor));
}

static inline void registerReference(Kind Is, const void *Variable,
                                     const void *DeviceName,
                                     bool ReadsNormalized) {
  // A library that is unloaded takes its variables with it.
  static const struct Module {
    AnchorFinder FindAnchor;
    ~Module() { Registry().removeModule(FindAnchor); }
  } Own = {findAnchor};
  Registry().add(Is, Variable, static_cast<const char *>(DeviceName),
                 Own.FindAnchor, ReadsNormalized);
}

TTIDY_END

// The third argument is the name in the module. The fourth is the C++ spelling.
extern "C" {
__attribute__((unused)) static inline void
__cudaRegisterTexture(void **, const textureReference *Variable,
                      const void **DeviceName, const char *, int,
                      int ReadsNormalized, int) {
  ttidy::references::registerReference(ttidy::references::Kind::Texture,
                                       Variable, DeviceName,
                                       ReadsNormalized != 0);
}

__attribute__((unused)) static inline void
__cudaRegisterSurface(void **, const surfaceReference *Variable,
                      const void **DeviceName, const char *, int, int) {
  ttidy::references::registerReference(ttidy::references::Kind::Surface,
                                       Variable, DeviceName, false);
}
}

#endif // TEXTURE_REFERENCES_REGISTRATION_H
