#include "checker/driver/BuildId.h"
#include "BuildId.inc"

namespace ttidy::driver {

const char *frontendId() { return TEXTURE_TIDY_FRONTEND_ID; }

const char *engineId() { return TEXTURE_TIDY_ENGINE_ID; }

} // namespace ttidy::driver
