// A run's events as text, for contributors.
#ifndef TEXTURE_TIDY_CHECKER_TRACE_TRACEPRINTER_H
#define TEXTURE_TIDY_CHECKER_TRACE_TRACEPRINTER_H

#include "checker/trace/Trace.h"

namespace ttidy::analysis {

std::string toString(Term Value);
std::string toString(Condition When);
std::string toString(const Trace &Run);

} // namespace ttidy::analysis

#endif
