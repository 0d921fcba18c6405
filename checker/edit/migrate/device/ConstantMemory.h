// Where a signature can't change, the handle lives in constant memory, and each
// launch that may fetch it sends it there.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_DEVICE_CONSTANTMEMORY_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_DEVICE_CONSTANTMEMORY_H

#include "checker/edit/migrate/device/Families.h"
#include "checker/edit/migrate/device/Fetches.h"

namespace ttidy::migrate {

void passInConstantMemory(Reference &Of, const PlainFetches &Plain,
                          Families &Functions, const Project &Code);

} // namespace ttidy::migrate

#endif
