#include "checker/query/Overlap.h"
#include <gtest/gtest.h>

namespace ttidy::analysis {
namespace {

/// A launch of a million threads over 4-byte elements.
class OverlapTest : public testing::Test {
protected:
  OverlapTest() {
    In.Indices.fill(A.constant(0));
    In.Extents.fill(A.constant(1));
    In.Indices[0] = A.symbol(Varies, {0, 255});
    In.Extents[0] = A.constant(256);
    In.Indices[3] = A.symbol(Varies, {0, 4095});
    In.Extents[3] = A.constant(4096);
    I = A.add(A.multiply(In.Indices[3], 256), In.Indices[0]);
  }
  Overlap judge(Term Written, Term Read, bool WritesFirst = false,
                Condition Guard = nullptr) {
    auto Make = [&](AccessKind Kind, Term Index, unsigned Order) {
      return Access{
          Kind,    Guard ? Guard : A.always(), nullptr, Order, nullptr,
          nullptr, A.multiply(Index, 4),       4};
    };
    return overlapOf(A, A.always(), In,
                     Make(AccessKind::Store, Written, WritesFirst ? 0 : 2), In,
                     Make(AccessKind::ReadOnlyLoad, Read, 1));
  }
  static constexpr int64_t Count = 1 << 20;
  Algebra A;
  Launch In;
  Term I = nullptr;
};

TEST_F(OverlapTest, OwnElementDependsOnOrder) {
  EXPECT_EQ(judge(I, I), Overlap::OwnElement);
  EXPECT_EQ(judge(I, I, /*WritesFirst=*/true), Overlap::OwnStoreFirst);
}

TEST_F(OverlapTest, NeighboursAndSharedIndicesMeetOtherThreads) {
  EXPECT_EQ(judge(I, A.add(I, 1)), Overlap::OtherThread);
  EXPECT_EQ(judge(In.Indices[0], In.Indices[0]), Overlap::OtherThread);
}

TEST_F(OverlapTest, FindsAMeetingFarFromTheSampledThreads) {
  EXPECT_EQ(judge(I, A.add(I, 333'333)), Overlap::OtherThread);
}

TEST_F(OverlapTest, HalvesAndInterleavedElementsAreApart) {
  EXPECT_EQ(judge(A.add(I, Count), I), Overlap::Disjoint);
  EXPECT_EQ(judge(A.multiply(I, 2), A.add(A.multiply(I, 2), 3)),
            Overlap::Disjoint);
}

TEST_F(OverlapTest, AGuardKeepsColoursApart) {
  Condition IsRed =
      A.equal(A.apply(AtomKind::Remainder, I, A.constant(2)), A.constant(0));
  EXPECT_EQ(judge(I, A.add(I, 1), false, IsRed), Overlap::Disjoint);
}

TEST_F(OverlapTest, AnIndexFromDataIsUndecided) {
  EXPECT_EQ(judge(I, A.symbol(Input | Varies | Data)), Overlap::Undecided);
}

} // namespace
} // namespace ttidy::analysis
