// Where the macro at a place is defined, as far as the text tells.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_FILTERS_MACRODEFINITIONS_H
#define TEXTURE_TIDY_CHECKER_REPORT_FILTERS_MACRODEFINITIONS_H

#include "checker/base/Finding.h"
#include "checker/report/SourceCache.h"

namespace ttidy {

struct MacroDefinition {
  llvm::StringRef File;
  uint32_t FirstLine = 0;
  uint32_t LastLine = 0;
};

/// Each `#define` in Files of the name that starts at Where, active or not.
std::vector<MacroDefinition>
findDefinitions(const Place &Where, llvm::ArrayRef<llvm::StringRef> Files,
                SourceCache &Sources);

} // namespace ttidy

#endif
