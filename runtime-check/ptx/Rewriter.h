// Makes the checked copy of a kernel: a module of its own, which is launched in
// the original's place. The program's module is never changed.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_REWRITER_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_REWRITER_H

#include "runtime-check/ptx/Kernel.h"
#include "runtime-check/ptx/Rounding.h"
#include <set>
#include <string>

namespace ttidy::sanitizer {

enum class Depth : uint8_t {
  Bare,   ///< The kernel as it is, to see how it is assembled. It never runs.
  Light,  ///< Only tallies bands, at almost no cost. Needs Kernel::Channels.
  Ranged, ///< Tallies ranges too. Needs Kernel::Gauges.
  Full,
};

/// A constant array for the host to fill once, with the address of each of
/// Kernel::Variables.
inline constexpr const char *AddressTable = "__ttidy_addresses";

struct CopyOptions {
  Depth How;
  unsigned Device; ///< The GPU's architecture, 90 for sm_90.
  /// The variables that exist in the original module. A copy uses those very
  /// bytes, constants too, since a duplicate could be out of date.
  std::set<std::string> Shared;
  const Scout *Part = nullptr; ///< If it is one of Kernel::Scouts.
};

/// A copy has one more parameter than the original: the address of the control
/// block, or a TallyHeader and a Guard for each channel. Throws Unsupported.
std::string rewrite(const ptx::Module &M, const Kernel &K,
                    const ptx::Rounding &Sums, const CopyOptions &Options);

} // namespace ttidy::sanitizer

#endif
