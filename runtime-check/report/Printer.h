// Findings as Clang prints them, and the summary.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_REPORT_PRINTER_H
#define TEXTURE_TIDY_RUNTIME_CHECK_REPORT_PRINTER_H

#include "runtime-check/report/Journal.h"

namespace ttidy::sanitizer {

std::string printText(const Results &All);

} // namespace ttidy::sanitizer

#endif
