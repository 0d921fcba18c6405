// A program that was migrated to texture_binding.h tells us of its binds,
// unbinds and uses, so that each binding is checked as the reference it was.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_BINDINGEVENTS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_BINDINGEVENTS_H

#include "runtime-check/inject/Session.h"

namespace ttidy::sanitizer {

/// Answers the header's search for an observer among the driver's functions.
std::span<const Handler> bindingHandlers();

/// Whether this thread's CUDA calls are the header's own.
bool isInsideBinding();

/// Makes \p R the binding of \p T, and judges it.
void followBind(const Call &C, Texture &T, const Resource &R);

} // namespace ttidy::sanitizer

#endif
