// Turns what the device recorded about a launch into findings.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_VERDICT_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_VERDICT_H

#include "runtime-check/model/Plan.h"

namespace ttidy::sanitizer {

struct Outcome {
  std::vector<Usage> Usages;
  std::vector<Region> Regions; ///< Those of the plan, with their incidents.
  bool Overflowed = false;
  bool Ran = false; ///< The checked copy left its mark.
};

/// Result is empty for a launch that ran as it was.
void judgeLaunch(Tracker &State, const Launch &L, const Plan &P,
                 const Outcome &Result);

/// One site's use of one texture.
struct Use {
  const Site *At;
  Usage Seen;
};

/// Reports what is wrong with how one launch used one live texture.
void judgeUses(Tracker &State, const Launch &L, const Texture &T, const View &V,
               const std::vector<Use> &Uses);

/// T is null for a handle that never was an object.
void reportDeadTexture(Tracker &State, const Launch &L, const Texture *T,
                       const Site &At, uint32_t Handle);

/// A finding that stands at the launch. Text follows "kernel 'name' ".
Finding atLaunch(Rule Broken, const Launch &L, const std::string &Text,
                 std::vector<Note> Notes, std::string Fix);

} // namespace ttidy::sanitizer

#endif
