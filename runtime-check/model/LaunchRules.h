// The rules that a launch's verdict is made of.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_LAUNCHRULES_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_LAUNCHRULES_H

#include "runtime-check/model/Verdict.h"

namespace ttidy::sanitizer {

/// For a launch that ran as a checked copy.
void judgeCopy(Tracker &State, const QueuedLaunch &Q);

/// For a launch that ran as it is.
void judgeComparison(Tracker &State, const QueuedLaunch &Q);

/// One site's use of one texture.
struct Use {
  const Site *At;
  Usage Seen; ///< Empty if no hook saw it.
};

/// Reports what is wrong with how one launch used one live texture.
void judgeUses(Tracker &State, const Launch &L, const Texture &T, const View &V,
               const std::vector<Use> &Uses);

/// T is null for a handle that never was an object.
void reportDeadTexture(Tracker &State, const Launch &L, const Texture *T,
                       const Site &At, uint32_t Handle);

/// Looks for two buffers that traded places while T's binding stayed. Writes
/// says whether the launch wrote M through this word of its arguments.
void judgeBinding(
    Tracker &State, const QueuedLaunch &Q, const Texture &T, const Site &Fetch,
    const std::function<bool(uint32_t Word, const Memory &M)> &Writes);

/// Looks for a bind of T that was replaced before its own launch.
void judgeSharing(Tracker &State, const QueuedLaunch &Q, const Texture &T);

/// T is live, but on another device.
void reportForeignTexture(Tracker &State, const Launch &L, const Texture &T,
                          const Site &At);

/// A finding that stands at the launch. Text follows "kernel 'name' ".
Finding atLaunch(Rule Broken, const Launch &L, const std::string &Text,
                 std::vector<Note> Notes, std::string Fix);

} // namespace ttidy::sanitizer

#endif
