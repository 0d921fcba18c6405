// Sampler fields are plain variables that a program may set at any time, so
// each launch first sends the driver those that have changed.
#ifndef TEXTURE_REFERENCES_LAUNCH_H
#define TEXTURE_REFERENCES_LAUNCH_H

#include "LastError.h"
#include "Sampler.h"

TTIDY_BEGIN

inline cudaError_t updateSamplers() {
  Registry Known;
  for (Reference *Ref = Known.first(); Ref; Ref = Ref->Next) {
    // Most launches change nothing, and then make no call to CUDA here.
    Binding *State = Ref->Bindings;
    while (State && !isSamplerStale(*Ref, *State))
      State = State->Next;
    if (!State)
      continue;
    TTIDY_TRY(currentBinding(*Ref, State));
    if (isSamplerStale(*Ref, *State))
      TTIDY_TRY(applySampler(*Ref, *State));
  }
  return cudaSuccess;
}

inline cudaError_t beforeLaunch() { return recorded(updateSamplers()); }

TTIDY_END

#ifdef __CUDACC__
extern "C" cudaError_t CUDARTAPI __cudaPopCallConfiguration(dim3 *, dim3 *,
                                                            size_t *, void *);

// The code that nvcc writes for <<<>>> passes a cudaStream_t *, so it prefers
// this overload to the runtime's function. An error cancels the launch.
static inline cudaError_t __cudaPopCallConfiguration(dim3 *Grid, dim3 *Block,
                                                     size_t *SharedBytes,
                                                     cudaStream_t *Stream) {
  TTIDY_TRY(__cudaPopCallConfiguration(Grid, Block, SharedBytes,
                                       static_cast<void *>(Stream)));
  return ttidy::references::beforeLaunch();
}
#endif

// Static, since the default stream decides for each file what these call.
#define TTIDY_LAUNCH(WRAPPER, FUNCTION)                                        \
  static inline cudaError_t WRAPPER(const void *Kernel, dim3 Grid, dim3 Block, \
                                    void **Arguments, size_t SharedBytes = 0,  \
                                    cudaStream_t Stream = nullptr) {           \
    TTIDY_TRY(ttidy::references::beforeLaunch());                              \
    return FUNCTION(Kernel, Grid, Block, Arguments, SharedBytes, Stream);      \
  }                                                                            \
  template <class T>                                                           \
  static inline cudaError_t WRAPPER(T *Kernel, dim3 Grid, dim3 Block,          \
                                    void **Arguments, size_t SharedBytes = 0,  \
                                    cudaStream_t Stream = nullptr) {           \
    return WRAPPER(reinterpret_cast<const void *>(Kernel), Grid, Block,        \
                   Arguments, SharedBytes, Stream);                            \
  }
TTIDY_LAUNCH(ttidyLaunchKernel, cudaLaunchKernel)
TTIDY_LAUNCH(ttidyLaunchCooperativeKernel, cudaLaunchCooperativeKernel)
#undef TTIDY_LAUNCH

static inline cudaError_t ttidyLaunchKernelExC(const cudaLaunchConfig_t *Config,
                                               const void *Kernel,
                                               void **Arguments) {
  TTIDY_TRY(ttidy::references::beforeLaunch());
  return cudaLaunchKernelExC(Config, Kernel, Arguments);
}

template <class... Parameters, class... Values>
static inline cudaError_t ttidyLaunchKernelEx(const cudaLaunchConfig_t *Config,
                                              void (*Kernel)(Parameters...),
                                              Values &&...Arguments) {
  TTIDY_TRY(ttidy::references::beforeLaunch());
  return cudaLaunchKernelEx(Config, Kernel,
                            static_cast<Values &&>(Arguments)...);
}

// They are macros already under --default-stream per-thread.
#undef cudaLaunchKernel
#undef cudaLaunchCooperativeKernel
#undef cudaLaunchKernelExC
#define cudaLaunchKernel ttidyLaunchKernel
#define cudaLaunchCooperativeKernel ttidyLaunchCooperativeKernel
#define cudaLaunchKernelExC ttidyLaunchKernelExC
#define cudaLaunchKernelEx ttidyLaunchKernelEx

#endif // TEXTURE_REFERENCES_LAUNCH_H
