// Finds the code that the driver runs in what a program hands to its module
// loader. Throws Unsupported if the image is damaged.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_FATBIN_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_FATBIN_H

#include <optional>
#include <string>
#include <string_view>

namespace ttidy::sanitizer {

/// The bytes of the fat binary, cubin or PTX text that starts at Image. The
/// driver is given no size either, so Image is trusted.
std::string_view imageBytes(const void *Image);

struct PtxText {
  std::string Text;
  std::string Options; ///< For ptxas.
};

/// The PTX that a kernel's running code was made from, if the image has it.
/// Device is the GPU's architecture, 90 for sm_90, and Virtual the one that
/// the driver says the kernel was written for. Any other PTX may have taken
/// other branches of __CUDA_ARCH__.
std::optional<PtxText> extractPtx(std::string_view Image, unsigned Device,
                                  unsigned Virtual);

/// The cubin that the driver takes for this GPU; empty if there is none.
std::string extractCubin(std::string_view Image, unsigned Device);

} // namespace ttidy::sanitizer

#endif
