// A texture or surface as the device's hooks see it.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_VIEWS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_VIEWS_H

#include "runtime-check/model/Resources.h"

namespace ttidy::sanitizer {

/// The third band is the suspicious one; FetchRules.cpp says of what.
View viewOf(const Texture &T);

/// The levels of a mipmapped texture that the program has asked for, and so may
/// write, each as a texture of its own. They count from its view's first level.
std::map<uint32_t, TexturePtr> levelsOf(const Texture &T);

} // namespace ttidy::sanitizer

#endif
