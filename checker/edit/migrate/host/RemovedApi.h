// Replaces what CUDA 12 and 13 removed besides references, where that is
// mechanical.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_HOST_REMOVEDAPI_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_HOST_REMOVEDAPI_H

#include "checker/edit/migrate/references/Refusal.h"

namespace ttidy::migrate {

/// By file. Each file's edits are right with or without any others.
std::map<std::string, std::vector<Edit>> replaceRemovedApi(const Project &Code);

/// A field of `cudaDeviceProp` that CUDA 13 lacks.
bool isRemovedProperty(StringRef Field);

} // namespace ttidy::migrate

#endif
