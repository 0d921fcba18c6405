// Where something happened, and why something is not known.
#ifndef TEXTURE_TIDY_CHECKER_TRACE_SITE_H
#define TEXTURE_TIDY_CHECKER_TRACE_SITE_H

#include "checker/base/Limits.h"
#include "checker/ir/Ref.h"
#include "llvm/ADT/StringRef.h"

namespace ttidy::analysis {

/// An instruction, with the calls that led to it.
struct Site {
  FunctionRef Function;
  const ir::Instruction *At = nullptr;
  const Site *Caller = nullptr;

  /// The innermost site that is in the user's own code.
  const Site *inUserCode() const;
  /// Where that site is.
  Place place() const;
  /// The source text of one of this site's strings; empty for NoIndex.
  llvm::StringRef text(uint32_t Spelling) const;
  /// The function that it calls by name, if any.
  const ir::Function *callee() const { return calleeOf(*Function.Unit, *At); }
};

/// Where the analysis gave up, or met what it can't see.
struct UnknownReason {
  enum Cause : uint8_t {
    Imprecision, ///< A store at an unknown index, bytes read as another type.
    HitLimit,
    SkippedIterations,
    MissingCode,
    BrokenCode,
    UnreadAssembly,
    Library, ///< Code of a library that has no model.
    /// A library's answer about itself. If it is memory, nothing else has that.
    LibraryResource,
    MissingKernel,
    DeviceLaunch,
    DeviceData, ///< A kernel reads it from memory whose content isn't followed.
    /// The host uses a caller's memory, which is then pageable, pinned or
    /// managed.
    KindOfMemory,
    OtherThread,
    GraphChange,
    UnprovenOverlap,
    /// What a caller that we don't have does between two calls.
    Caller,
  };
  Cause Why = Imprecision;
  const Site *Where = nullptr;
  Limit Reached = {}; ///< With HitLimit.

  bool operator==(const UnknownReason &) const = default;
};

} // namespace ttidy::analysis

#endif
