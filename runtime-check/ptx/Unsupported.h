// Why a kernel runs unchecked. The text completes "... was not checked: ".
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_UNSUPPORTED_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_UNSUPPORTED_H

#include <stdexcept>

namespace ttidy::sanitizer {

struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

} // namespace ttidy::sanitizer

#endif
