// How far the threads of a launch fetch.
#ifndef TEXTURE_TIDY_CHECKER_QUERY_FETCHRANGE_H
#define TEXTURE_TIDY_CHECKER_QUERY_FETCHRANGE_H

#include "checker/query/Ruling.h"
#include "checker/trace/Trace.h"
#include <map>

namespace ttidy::analysis {

class FetchRanges {
public:
  explicit FetchRanges(Algebra &Terms) : Terms(Terms) {}

  /// Whether \p Fetch goes well past the \p Size bytes from \p Start on. A
  /// stencil's halo and the idle threads of a last block go past them
  /// harmlessly. Tests of data in the fetch's guard are taken to pass.
  Ruling goesWellPast(const Launch &In, const Access &Fetch, Term Start,
                      Term Size);

private:
  Algebra &Terms;
  std::map<std::vector<int64_t>, Ruling> Known;
};

} // namespace ttidy::analysis

#endif
