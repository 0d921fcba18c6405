// What the PTX of one kernel says about it before it runs.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_KERNEL_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_KERNEL_H

#include "runtime-check/device/Layout.h"
#include "runtime-check/report/Finding.h"
#include <set>
#include <string>
#include <vector>

namespace ttidy::sanitizer {

namespace ptx {
struct Module;
struct Statement;
} // namespace ptx

/// Where an address or a handle may come from. It errs towards too much.
struct Origins {
  std::set<uint32_t> Words; ///< Offsets of 64-bit words in the arguments.
  std::set<std::string> Symbols;
  bool Private = false; ///< Local or shared memory.
  bool Unknown = false; ///< Loaded from memory, for instance.

  bool operator==(const Origins &) const = default;
  /// Returns whether anything was new.
  bool add(const Origins &Other);
  bool isOnlyPrivate() const {
    return Private && !Unknown && Words.empty() && Symbols.empty();
  }
};

/// An instruction that is checked.
struct Site {
  SiteCode Code;
  Origins From;
  Frame Source;
  bool ReturnsFloat = false;
  unsigned ComponentBytes = 0; ///< Of the fetch's type, if the PTX tells.
  unsigned Channel = 0;
  const ptx::Statement *Instruction = nullptr;

  bool usesHandle() const { return Code.Op <= Operation::SurfaceWrite; }
  bool writes() const {
    return Code.Op == Operation::Store || Code.Op == Operation::SurfaceWrite;
  }
};

struct Parameter {
  std::string Name;
  uint32_t Offset, Bytes;
};

struct Kernel {
  std::string Symbol, Name; ///< Mangled, and as the user wrote it.
  std::vector<Parameter> Parameters;
  std::vector<Site> Sites;
  /// Sites that differ in nothing that a report tells share a channel; this has
  /// the first of each. It is empty if the kernel can have no light copy.
  std::vector<uint32_t> Channels;
  Origins Loads;                ///< Of all loads from global memory.
  std::set<uint32_t> UsedWords; ///< Of the arguments.

  /// What it and its callees name. A reference's key is its index here.
  std::vector<std::string> Functions, Variables, References;
  std::string Obstacle;    ///< Why it can't be rewritten, if so.
  std::string UnseenWrite; ///< An instruction that writes and has no site.
};

/// The result points into M. Throws Unsupported if M has no such kernel.
Kernel describeKernel(const ptx::Module &M, const std::string &Symbol);

/// "ns::blur<float>" for a mangled name: no result type and no parameters.
std::string readableName(const std::string &Symbol);

} // namespace ttidy::sanitizer

#endif
