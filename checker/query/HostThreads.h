// Which host threads can run together, and what locks they hold.
#ifndef TEXTURE_TIDY_CHECKER_QUERY_HOSTTHREADS_H
#define TEXTURE_TIDY_CHECKER_QUERY_HOSTTHREADS_H

#include "checker/query/Queries.h"

namespace ttidy::analysis {

/// Whether \p A and \p B are on threads that nothing keeps from overlapping.
Ruling canRunTogether(Queries &Run, const Event &A, const Event &B);

/// The start of the OpenMP region that \p Of lies in, if any.
const ThreadEvent *teamOf(const Trace &Events, const Event &Of);

/// Whether nothing in view orders the threads that are between two times.
Ruling areUnsynchronized(Queries &Run, unsigned First, unsigned Last);

/// Whether one thread holds a lock from \p First to \p Last that the thread of
/// \p Other holds at that.
Ruling shareALock(Queries &Run, const Event &First, const Event &Last,
                  const Event &Other);

/// The runs, of \p Among, in which two events are on devices whose numbers are
/// known and differ.
Condition areOnOtherDevices(Algebra &Terms, const Event &A, const Event &B,
                            Condition Among);

} // namespace ttidy::analysis

#endif
