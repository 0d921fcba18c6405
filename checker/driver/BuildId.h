// Names that change whenever the code of a stage does.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_BUILDID_H
#define TEXTURE_TIDY_CHECKER_DRIVER_BUILDID_H

namespace ttidy::driver {

const char *frontendId();
const char *engineId();

} // namespace ttidy::driver

#endif
