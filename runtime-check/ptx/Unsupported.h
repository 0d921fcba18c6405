// Why a kernel can't be checked in some way. The text speaks of it as "it".
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_UNSUPPORTED_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_UNSUPPORTED_H

#include <stdexcept>

namespace ttidy::sanitizer {

struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

} // namespace ttidy::sanitizer

#endif
