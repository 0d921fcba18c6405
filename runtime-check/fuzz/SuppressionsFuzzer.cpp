#include "runtime-check/report/Filters.h"
#include <stdexcept>

using namespace ttidy::sanitizer;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) try {
  Results All{{{Rule::WriteRead,
                "blur<float>",
                {"", 0, {{"main", "src/blur.cu", 7}}}}}};
  suppress(All, parseSuppressions({Data, Size}));
  return 0;
} catch (const std::invalid_argument &) {
  return 0;
}
