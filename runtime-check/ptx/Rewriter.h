// Makes the checked copy of a kernel: a module of its own, which is launched in
// the original's place. The program's module is never changed.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_REWRITER_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_REWRITER_H

#include "runtime-check/ptx/Kernel.h"
#include <set>
#include <string>

namespace ttidy::sanitizer {

enum class Depth {
  Light, ///< Only tallies bands, at almost no cost. Needs Kernel::Channels.
  Full,
};

/// A constant array of 64-bit words for the host to fill: the address of the
/// control block or the tallies, one address for each of Kernel::Variables, and
/// two words that hold the Bands of each channel.
inline constexpr const char *AddressTable = "__ttidy_addresses";

/// Shared names the variables that exist in the original module. The copy uses
/// the global ones through the table; the constant ones are for the host to
/// copy before each launch. Throws Unsupported.
std::string rewrite(const ptx::Module &M, const Kernel &K,
                    const std::set<std::string> &Shared, Depth How);

} // namespace ttidy::sanitizer

#endif
