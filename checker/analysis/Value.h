// Values, the history that they carry, and the places that history refers to.
#ifndef TEXTURE_TIDY_CHECKER_ANALYSIS_VALUE_H
#define TEXTURE_TIDY_CHECKER_ANALYSIS_VALUE_H

#include "checker/analysis/Linker.h"
#include "checker/analysis/symbolic/Term.h"
#include "checker/base/Finding.h"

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
};

Place placeOf(const ir::Module &Unit, ir::Location Loc);

struct Origin;

/// One store to a cell of memory.
struct Assignment {
  Term Stored = nullptr;
  Condition When = nullptr;
  const Site *Where = nullptr;
  const Origin *From = nullptr;
  const Assignment *Earlier = nullptr;
  unsigned Time = 0;
  bool IsExplicit = false; ///< Of this very scalar, not of a block around it.
  mutable bool IsArgument = false;
  mutable bool WasRead = false;
};

struct Value {
  Term Sym = nullptr;
  const Origin *From = nullptr;
};

/// The expression that gave a value, so that it can be worked out again later
/// and be named in notes: a load, or else the operation At on Left and Right.
struct Origin {
  Term Result = nullptr;
  const ir::Module *Unit = nullptr;
  const ir::Instruction *At = nullptr; ///< Null for a load by a model or copy.
  Value Left;                          ///< A load's address, if computed.
  Value Right;
  Object *Holder = nullptr; ///< What a load read from.
  Term Offset = nullptr;
  const Assignment *Source = nullptr;

  bool isLoad() const { return Holder != nullptr; }
  /// Where the loaded value came from before it was stored.
  const Origin *previous() const { return Source ? Source->From : nullptr; }
  /// The next step back along the history of a pointer or handle.
  const Origin *towardsBase() const;
  /// The user's text for the place that was loaded, if there is one.
  llvm::StringRef spelling() const;
};

} // namespace ttidy::analysis

#endif
