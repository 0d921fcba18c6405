// The PTX that the build made of Hooks.cu.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_DEVICE_HOOKS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_DEVICE_HOOKS_H

namespace ttidy::sanitizer {

extern const char *const HooksPtx;

} // namespace ttidy::sanitizer

#endif
