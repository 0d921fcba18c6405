// The driver's functions, reached through the runtime so that a program needs
// no -lcuda.
#ifndef TEXTURE_REFERENCES_DRIVER_H
#define TEXTURE_REFERENCES_DRIVER_H

#include "Macros.h"

#include <cudaTypedefs.h>
#include <cuda_runtime.h>

TTIDY_BEGIN

/// One driver function, looked up by name. Its result is the runtime's code,
/// which has the driver's number for every error that these functions give.
template <class Pointer> class DriverFunction;
template <class... Parameters>
class DriverFunction<CUresult (*)(Parameters...)> {
public:
  explicit DriverFunction(const char *Name) {
#if CUDART_VERSION >= 12050
    cudaGetDriverEntryPointByVersion(Name, &Address, 12000, cudaEnableDefault);
#else
    cudaGetDriverEntryPoint(Name, &Address, cudaEnableDefault);
#endif
  }

  cudaError_t operator()(Parameters... Arguments) const {
    if (!Address)
      return cudaErrorNotSupported;
    return static_cast<cudaError_t>(
        reinterpret_cast<CUresult (*)(Parameters...)>(Address)(Arguments...));
  }

private:
  void *Address = nullptr;
};

struct Driver {
// NOLINTBEGIN(bugprone-macro-parentheses)
#define TTIDY_DRIVER(NAME, SINCE)                                              \
  DriverFunction<PFN_cu##NAME##_v##SINCE> NAME { "cu" #NAME }
  // NOLINTEND(bugprone-macro-parentheses)
  TTIDY_DRIVER(CtxGetCurrent, 4000);
  TTIDY_DRIVER(CtxGetId, 12000);
  TTIDY_DRIVER(FuncGetModule, 11000);
  TTIDY_DRIVER(MemGetAddressRange, 3020);
  TTIDY_DRIVER(ModuleGetSurfRef, 3000);
  TTIDY_DRIVER(ModuleGetTexRef, 2000);
  TTIDY_DRIVER(SurfRefSetArray, 3000);
  TTIDY_DRIVER(TexRefCreate, 2000);
  TTIDY_DRIVER(TexRefSetAddress, 3020);
  TTIDY_DRIVER(TexRefSetAddress2D, 4010);
  TTIDY_DRIVER(TexRefSetAddressMode, 2000);
  TTIDY_DRIVER(TexRefSetArray, 2000);
  TTIDY_DRIVER(TexRefSetFilterMode, 2000);
  TTIDY_DRIVER(TexRefSetFlags, 2000);
  TTIDY_DRIVER(TexRefSetFormat, 2000);
  TTIDY_DRIVER(TexRefSetMaxAnisotropy, 5000);
  TTIDY_DRIVER(TexRefSetMipmapFilterMode, 5000);
  TTIDY_DRIVER(TexRefSetMipmapLevelBias, 5000);
  TTIDY_DRIVER(TexRefSetMipmapLevelClamp, 5000);
  TTIDY_DRIVER(TexRefSetMipmappedArray, 5000);
#undef TTIDY_DRIVER
};

inline const Driver &driver() {
  static const Driver Functions;
  return Functions;
}

TTIDY_END

#endif // TEXTURE_REFERENCES_DRIVER_H
