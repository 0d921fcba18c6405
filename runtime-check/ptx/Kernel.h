// What the code of one kernel says about it before it runs.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_KERNEL_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_KERNEL_H

#include "runtime-check/device/Layout.h"
#include "runtime-check/report/Finding.h"
#include <map>
#include <set>
#include <string>
#include <unordered_set>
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

/// An argument that is multiplied and added to an address.
struct Term {
  uint32_t Bytes;
  uint64_t Factor;

  bool operator==(const Term &) const = default;
};
using Terms = std::map<uint32_t, Term>; ///< By offset in the arguments.

/// An instruction that is checked.
struct Site {
  SiteCode Code;
  Origins From;
  Frame Source;
  bool ReturnsFloat = false;
  unsigned ComponentBytes = 0; ///< Of the fetch's type, if the PTX tells.
  unsigned Channel = 0, Gauge = 0;
  const ptx::Statement *Instruction = nullptr;
  Terms Offsets;
  uint32_t Block = 0; ///< Sites with the same one run together or not at all.
  uint8_t Rows = 0;   ///< Of a matrix that a warp stores.
  bool IsInLibrary = false;    ///< Wholly in Thrust or CUB.
  bool IsShifted = false;      ///< By an offset that the hooks don't apply.
  bool HandleIsStored = false; ///< In a variable, and so in no argument.
  bool FollowsWait = false;    ///< For the launches that its own depends on.
  bool MayBeUnreached = false; ///< Only an indirect call could lead to it.

  bool usesSurface() const {
    return Code.Op == Operation::SurfaceRead ||
           Code.Op == Operation::SurfaceWrite;
  }
  bool usesHandle() const { return Code.Op <= Operation::SurfaceWrite; }
  bool writes() const {
    return Code.Op == Operation::Store || Code.Op == Operation::SurfaceWrite;
  }
};

struct Parameter {
  std::string Name;
  uint32_t Offset, Bytes;
};

/// A light or ranged copy that computes the addresses and coordinates of some
/// sites, and uses none. It runs before the original, not in its place.
struct Scout {
  size_t FirstSite = 0, EndSite = 0;
  std::unordered_set<const ptx::Statement *> Instructions; ///< That it keeps.
};

struct Kernel {
  std::string Symbol, Name; ///< Mangled, and as the user wrote it.
  std::vector<Parameter> Parameters;
  std::vector<Site> Sites;
  /// Sites that differ in nothing that a report tells share a channel; this has
  /// the first of each. It is empty if the kernel can have no light copy.
  std::vector<uint32_t> Channels;
  /// Likewise for the sites, except read-only loads, that have one handle or
  /// pointer. It is empty if the kernel can have no ranged copy.
  std::vector<uint32_t> Gauges;
  Origins Loads;                ///< Of all loads from global memory.
  std::set<uint32_t> UsedWords; ///< Of the arguments.

  /// What it and its callees name. A reference's key is its index here.
  std::vector<std::string> Functions, Variables, References;
  std::set<std::string> Surfaces; ///< Those of the references that are.
  std::string Obstacle;           ///< Why it can't be rewritten, if so.
  bool FromMachineCode = false;
  size_t FusedSums = 0; ///< In that code.
  bool LaunchesKernels = false;
  bool AwaitsEarlier = false, TriggersLater = false; ///< Dependent launches.
  /// Set if a launch's shape and the arguments at these bytes decide all the
  /// addresses and coordinates that it uses.
  std::optional<std::set<uint32_t>> DecidingBytes;
  std::vector<Scout> Scouts;  ///< They share out the sites, if there are any.
  bool ModuleFetches = false; ///< It or another kernel of its module does.
};

/// The result points into M. Throws Unsupported if M has no such kernel.
Kernel describeKernel(const ptx::Module &M, const std::string &Symbol);

/// Adds the fetches in M that a kernel with an obstacle might reach by calls
/// that can't be followed.
void addUnfollowedSites(Kernel &K, const ptx::Module &M);

/// "ns::blur<float>" for a mangled name: no result type and no parameters.
std::string readableName(const std::string &Symbol);

} // namespace ttidy::sanitizer

#endif
