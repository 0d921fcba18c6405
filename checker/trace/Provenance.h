// Values, and the loads, stores and operations that they came through.
#ifndef TEXTURE_TIDY_CHECKER_TRACE_PROVENANCE_H
#define TEXTURE_TIDY_CHECKER_TRACE_PROVENANCE_H

#include "checker/symbolic/Term.h"
#include "checker/trace/Site.h"

namespace ttidy::analysis {

struct Object;
struct Provenance;

/// One store to a cell of memory.
struct Assignment {
  Term Stored = nullptr;
  Condition When = nullptr;
  const Site *Where = nullptr;
  const Provenance *From = nullptr;
  Assignment *Earlier = nullptr;
  unsigned Time = 0;
  bool IsExplicit = false; ///< Of this very scalar, not of a block around it.
  bool IsArgument = false;
  bool WasRead = false;
};

struct Value {
  Term Sym = nullptr;
  const Provenance *From = nullptr;
};

/// The parts of a `?:`.
struct Choice {
  Value Test, Then, Else;
  Term Result = nullptr;
};

/// The expression that gave a value, so that it can be worked out again later
/// and be named in notes: a load, or else the operation At on Left and Right.
struct Provenance {
  Term Result = nullptr;
  const ir::Module *Unit = nullptr;
  const ir::Instruction *At = nullptr; ///< Null for a load by a model or copy.
  Value Left;                          ///< A load's address, if computed.
  Value Right;
  Object *Holder = nullptr; ///< What a load read from.
  Term Offset = nullptr;
  const Assignment *Source = nullptr;
  const Choice *ChosenBy = nullptr; ///< Took this as its arm.

  bool isLoad() const { return Holder != nullptr; }
  /// Where the loaded value came from before it was stored.
  const Provenance *previous() const { return Source ? Source->From : nullptr; }
  /// The next step back along the history of a pointer or handle.
  const Provenance *towardsBase() const;
  /// The user's text for the place that was loaded, if there is one.
  llvm::StringRef spelling() const;
};

} // namespace ttidy::analysis

#endif
