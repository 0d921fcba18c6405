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
  /// No checks. If these two assemble to the same arithmetic, the full copy
  /// rounds as the original does.
  Bare,
  BareAsFull, ///< With the full copy's choice of what to fuse.
};

/// A constant array for the host to fill once, with the address of each of
/// Kernel::Variables.
inline constexpr const char *AddressTable = "__ttidy_addresses";

/// The copy has one more parameter than the original: the address of the
/// control block or the tallies, and for a light copy a Guard for each channel.
///
/// Shared names the variables that exist in the original module. The copy uses
/// those very bytes, constants too, since a duplicate could be out of date.
/// Fuses is Assembly's. Throws Unsupported.
std::string rewrite(const ptx::Module &M, const Kernel &K,
                    const std::set<std::string> &Shared, Depth How,
                    bool Fuses = true);

} // namespace ttidy::sanitizer

#endif
