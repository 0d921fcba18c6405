// What the build made of Hooks.cu and Helpers.cu.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_DEVICE_EMBEDDED_H
#define TEXTURE_TIDY_RUNTIME_CHECK_DEVICE_EMBEDDED_H

namespace ttidy::sanitizer {

extern const char *const HooksCode;   ///< PTX.
extern const char *const HelpersCode; ///< A fat binary.

} // namespace ttidy::sanitizer

#endif
