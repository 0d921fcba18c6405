// Finds the PTX in what a program hands to the driver's module loader.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_FATBIN_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_FATBIN_H

#include <string>
#include <string_view>

namespace ttidy::sanitizer {

/// The bytes of the fat binary or PTX text that starts at Image; none for a
/// cubin. The driver is given no size either, so Image is trusted.
std::string_view imageBytes(const void *Image);

/// The PTX that suits a device of this architecture (90 for sm_90) best.
/// Throws Unsupported if there is none.
std::string extractPtx(std::string_view Image, unsigned Architecture);

} // namespace ttidy::sanitizer

#endif
