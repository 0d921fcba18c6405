// The notes that many findings share.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_NOTES_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_NOTES_H

#include "runtime-check/model/Resources.h"
#include "runtime-check/report/Text.h"

namespace ttidy::sanitizer {

/// A finding about a host call, with no place yet.
inline Finding fault(Rule Broken, std::string Text, std::string Fix) {
  return {Broken, "", {std::move(Text)}, {}, std::move(Fix)};
}

inline Note allocationNote(const Memory &M) {
  if (!M.Allocated)
    return {concat("the memory is a tensor of ", counted(M.Bytes, "byte"))};
  if (!M.SawAllocation)
    return {"the memory is first seen here", M.Allocated};
  return {M.Array ? "the array is allocated here"
                  : concat(counted(M.Bytes, "byte"), " allocated here"),
          M.Allocated};
}

/// The cure for a launch that writes what it fetches of M.
inline std::string writeElsewhere(const Memory &M) {
  return concat("write to a second ", M.noun(),
                ", or split the work into two launches");
}

inline Note bindNote(const Texture &T) {
  return {T.IsReference ? T.title() + " is bound here"
                        : "the object is created here",
          T.BoundAt};
}

/// Where the texture's memory and binding come from, as far as it has them.
inline std::vector<Note> historyOf(const Texture &T) {
  std::vector<Note> Notes;
  if (T.Storage)
    Notes.push_back(allocationNote(*T.Storage));
  if (T.State != Standing::NeverBound)
    Notes.push_back(bindNote(T));
  return Notes;
}

inline Note siteNote(std::string Text, const Site &S) {
  return {std::move(Text), 0,
          S.Source.File.empty() ? std::vector<Frame>() : std::vector{S.Source}};
}

} // namespace ttidy::sanitizer

#endif
