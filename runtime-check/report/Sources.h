// What the source files that a report names held when the program was built.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_REPORT_SOURCES_H
#define TEXTURE_TIDY_RUNTIME_CHECK_REPORT_SOURCES_H

#include "runtime-check/report/Journal.h"

namespace ttidy::sanitizer {

/// When a regular file was last written; nothing if it is none.
std::optional<FileTime> timeOfFile(const char *Path);

/// File as an absolute path. A relative one starts from a folder that the
/// binary's DWARF 5 line tables name. Empty unless just one has such a file.
std::string absoluteSource(const std::string &File, const std::string &Binary);

struct SourceDigest {
  std::string File;
  std::string Sha256; ///< Empty unless the file is as it was built.
  std::string Reason; ///< Why it is empty.
  std::string Path;   ///< Where it was read.
};

/// One for each file that a site or a finding names, in order.
std::vector<SourceDigest> digestSources(const Results &All);

} // namespace ttidy::sanitizer

#endif
