// Where a pointer or a handle came from.
#ifndef TEXTURE_TIDY_CHECKER_QUERY_HISTORY_H
#define TEXTURE_TIDY_CHECKER_QUERY_HISTORY_H

#include "checker/trace/Trace.h"

namespace ttidy::analysis {

/// The name that a pointer had furthest out, before it went through the
/// parameters and temporaries of wrappers.
llvm::StringRef outermostName(Value Pointer);
/// The outermost call that passed a pointer on unchanged; null if none did.
const Site *outermostPassing(Value Pointer);
/// The stores and calls in the user's code that a pointer came through.
llvm::SmallVector<const Site *> storesBehind(Value Pointer);

/// Whether an access's pointer came through a `__restrict__` parameter.
bool isRestricted(const Access &Each);
/// A `__restrict__` parameter that is one of two by which one call of a
/// function reaches the memory.
const Object *brokenPromise(const Access &Write, const Access &Read);

/// Whether a handle is a constant, or a variable's that was never set.
bool isUnsetHandle(Term Handle);
/// What held the handle of \p Use on the host. A null one stands for a holder
/// that is not known.
llvm::SmallVector<const Object *> holdersOf(const Access &Use);
llvm::SmallVector<const Object *> holdersOf(Value Pointer);
/// The store that last gave the reference of \p Use a binding, or took it.
const Assignment *lastBindOrUnbind(const Access &Use);

} // namespace ttidy::analysis

#endif
