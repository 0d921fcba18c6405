// Findings as Clang prints them, and the summary.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_REPORT_PRINTER_H
#define TEXTURE_TIDY_RUNTIME_CHECK_REPORT_PRINTER_H

#include "runtime-check/report/Journal.h"
#include <filesystem>

namespace ttidy::sanitizer {

std::string printText(const Results &All);

/// Where a warning stands, if anywhere. Without host lines, that is the access
/// in the kernel, where an editor can go.
const Frame *anchorOf(const Finding &F);

/// Relative if the file lies under the working folder.
std::filesystem::path shownPath(const std::filesystem::path &File);

/// One line, however many kernels G is about.
std::string noticeOf(const Gap &G);

} // namespace ttidy::sanitizer

#endif
