#include "checker/driver/workers/Progress.h"
#include "gmock/gmock.h"

using namespace std::chrono_literals;
using namespace testing;

namespace ttidy::driver {
namespace {

TEST(Progress, ALogGetsALineTwiceAMinute) {
  Progress Display;
  const Progress::Clock::time_point Later = Progress::Clock::now() + 1h;
  internal::CaptureStderr();
  Display.show("quiet", Later);
  Display.WritesLog = true;
  Display.show("first", Later);
  Display.show("too soon", Later + 29s);
  Display.show("a\033b", Later + 30s);
  EXPECT_THAT(
      internal::GetCapturedStderr(),
      MatchesRegex(
          "texture-tidy: [0-9]+ s, first\ntexture-tidy: [0-9]+ s, a[?]b\n"));
}

} // namespace
} // namespace ttidy::driver
