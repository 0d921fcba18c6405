// Macros for these headers alone. The umbrella header undefines them.
#ifndef TEXTURE_REFERENCES_MACROS_H
#define TEXTURE_REFERENCES_MACROS_H

/// Returns the error of a call that fails.
#define TTIDY_TRY(...)                                                         \
  do {                                                                         \
    if (cudaError_t Failure = (__VA_ARGS__))                                   \
      return Failure;                                                          \
  } while (false)

/// Our namespace is hidden: each shared library may hold its own copy of the
/// runtime, so none may call another's copy of our functions. For that reason,
/// those outside the namespace are static.
#define TTIDY_BEGIN                                                            \
  namespace ttidy {                                                            \
  namespace references __attribute__((visibility("hidden"))) {
#define TTIDY_END                                                              \
  }                                                                            \
  }

#endif // TEXTURE_REFERENCES_MACROS_H
