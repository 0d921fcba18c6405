#include "checker/report/formats/LineHash.h"
#include "gtest/gtest.h"

namespace ttidy {
namespace {

using Hashes = std::vector<std::string>;

// The values are those that GitHub's upload action gives.
TEST(LineHash, IsThatOfCodeScanning) {
  EXPECT_EQ(hashLines(""), Hashes{"c129715d7a2bc9a3:1"});
  EXPECT_EQ(hashLines("a\r\n\tb \rc\nd"),
            (Hashes{"271789c17abda88f:1", "54703d4cd895b18:1",
                    "180aee12dab6264:1", "a23a3dc5e078b07b:1"}));
}

TEST(LineHash, NumbersEqualLines) {
  const std::string Line = std::string(100, 'x') + "\n";
  const Hashes Both = hashLines(Line + Line);
  EXPECT_EQ(Both.at(1), Both.at(0).substr(0, Both.at(0).find(':')) + ":2");
}

} // namespace
} // namespace ttidy
