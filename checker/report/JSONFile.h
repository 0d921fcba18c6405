// A file of JSON that a user hands in.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_JSONFILE_H
#define TEXTURE_TIDY_CHECKER_REPORT_JSONFILE_H

#include "llvm/Support/JSON.h"

namespace ttidy {

/// The error gives the reason without the file's name.
llvm::Expected<llvm::json::Value> readJSON(llvm::StringRef Path);

} // namespace ttidy

#endif
