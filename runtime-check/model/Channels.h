// What a light copy is told of each of its channels.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_CHANNELS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_CHANNELS_H

#include "runtime-check/model/Reach.h"

namespace ttidy::sanitizer {

/// Needs P's views and expected addresses. Empty if a channel's target is one
/// that only a full copy can follow.
std::vector<Plan::Channel> planChannels(const Launch &L, const Plan &P,
                                        const Reach &R, bool IsGauged);

} // namespace ttidy::sanitizer

#endif
