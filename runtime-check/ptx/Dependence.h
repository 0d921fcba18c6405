// How a kernel's addresses depend on its arguments and on the data that it
// loads.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_DEPENDENCE_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_DEPENDENCE_H

#include "runtime-check/ptx/Flow.h"

namespace ttidy::sanitizer::ptx {

/// For each register, the arguments that are added into it. It is a guess that
/// ignores branches, good for telling where an access probably starts.
std::unordered_map<std::string_view, Terms> termsOf(const Function &F,
                                                    const Flow &Arguments);

/// Sets K's DecidingBytes and Scouts. F is the kernel's own function.
void describeSteering(const Module &M, const Function &F, Kernel &K);

} // namespace ttidy::sanitizer::ptx

#endif
