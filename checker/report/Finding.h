// What a check produces, apart from how it is printed.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_FINDING_H
#define TEXTURE_TIDY_CHECKER_REPORT_FINDING_H

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

namespace ttidy {

struct Place {
  std::string File; ///< Absolute.
  uint32_t Line = 0;
  uint32_t Column = 0; ///< In bytes, from 1.
  auto operator<=>(const Place &) const = default;
};

struct Note {
  Place Where;
  std::string Message;
  auto operator<=>(const Note &) const = default;
};

struct Finding {
  Place Where;
  std::string Rule;
  std::string Message;
  std::string Function; ///< The one that Where lies in, if any.
  /// The story in order. A rule's last note says how to mend the fault.
  std::vector<Note> Notes;
  auto operator<=>(const Finding &) const = default;
};

/// How much the analysis saw. Counts are of places in the source.
struct Coverage {
  unsigned Launches = 0;
  unsigned Fetches = 0;
  /// Each fetch that was not traced to its memory, with the reason.
  std::vector<Note> UntracedFetches;
  /// Each place where the analysis gave up, such as at a step limit.
  std::vector<Note> Limits;
};

} // namespace ttidy

#endif
