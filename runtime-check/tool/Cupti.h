// Finds CUPTI, which comes with the toolkit or in a wheel of NVIDIA's.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_TOOL_CUPTI_H
#define TEXTURE_TIDY_RUNTIME_CHECK_TOOL_CUPTI_H

#include <filesystem>

namespace ttidy::sanitizer {

/// Returns what dlopen takes. Prefix is the folder that we are installed in.
/// Throws std::runtime_error with advice for the user.
std::string findCupti(const std::filesystem::path &Prefix);

} // namespace ttidy::sanitizer

#endif
