// What the trace lacks of a launch, so that no rule could ask about it.
#ifndef TEXTURE_TIDY_CHECKER_QUERY_OPENQUERIES_H
#define TEXTURE_TIDY_CHECKER_QUERY_OPENQUERIES_H

#include "checker/query/Queries.h"

namespace ttidy::analysis {

/// Something about a launch that stayed unknown.
struct OpenQuery {
  /// A phrase such as "its texture", or the name of the rule that asked.
  llvm::StringRef Subject;
  UnknownReason Why;
};

/// Whether it uses, or may use, a texture, a surface or the read-only cache.
bool mayReadCached(const Launch &In, const Trace &Events);
llvm::SmallVector<OpenQuery> openQueriesOf(Queries &Run, const Launch &In);

/// Why \p Pointee, the target of an unknown pointer, may be \p Other after all.
std::optional<UnknownReason> mayAlias(const Object &Pointee,
                                      const Object &Other, const Trace &Events);

} // namespace ttidy::analysis

#endif
