#include "checker/query/Queries.h"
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
    useBlocks(Count / 256);
  }
  Overlap judge(Term Written, Term Read, bool WritesFirst = false,
                Condition Guard = nullptr) {
    auto Make = [&](AccessKind Kind, Term Index, unsigned Order) {
      return Access{
          Kind,    Guard ? Guard : A.always(), nullptr, Order, nullptr,
          nullptr, A.multiply(Index, 4),       4};
    };
    return Meetings.of(A.always(), In,
                       Make(AccessKind::Store, Written, WritesFirst ? 0 : 2),
                       In, Make(AccessKind::ReadOnlyLoad, Read, 1));
  }
  void useBlocks(int64_t Blocks) {
    In.Indices[3] = A.symbol(Varies, {0, Blocks - 1});
    In.Extents[3] = A.constant(Blocks);
    I = A.add(A.multiply(In.Indices[3], 256), In.Indices[0]);
  }
  /// No square leaves 3 when divided by 7, which no range or stride shows.
  Overlap judgeSquares() {
    return judge(A.apply(AtomKind::Remainder, A.multiply(I, I), A.constant(7)),
                 A.constant(3));
  }
  static constexpr int64_t Count = 1 << 20;
  Algebra A;
  Overlaps Meetings{A};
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

TEST_F(OverlapTest, AProofHoldsForMoreThreadsThanCanBeTried) {
  useBlocks(limit::TriedInstances);
  EXPECT_EQ(judge(A.multiply(I, 2), A.add(A.multiply(I, 2), 3)),
            Overlap::Disjoint);
}

TEST_F(OverlapTest, WithoutAProofAllThreadsAreTriedOrItIsUnproven) {
  useBlocks(16);
  EXPECT_EQ(judgeSquares(), Overlap::Disjoint);
  useBlocks(limit::TriedInstances / 128);
  EXPECT_EQ(judgeSquares(), Overlap::Unproven);
}

TEST_F(OverlapTest, FindsTheOneThreadThatSamplesMiss) {
  useBlocks(256);
  Term Scattered =
      A.apply(AtomKind::Remainder, A.multiply(I, 7919), A.constant(1'000'003));
  EXPECT_EQ(judge(Scattered, A.constant(12'345LL * 7919 % 1'000'003)),
            Overlap::OtherThread);
}

Answer answerOf(const Ruling &Given) {
  EXPECT_EQ(Given.isYes() + Given.isNo() + (Given.doubt() != nullptr), 1);
  return Given.doubt() ? Answer::Unknown
                       : (Given.isYes() ? Answer::Yes : Answer::No);
}

TEST(RulingTest, HasKleenesLogicAndAsksOnlyWhatItMust) {
  static_assert(!std::is_constructible_v<bool, Ruling>);
  static_assert(!std::is_constructible_v<Ruling, const UnknownReason *>);
  // In this order, "and" is the lesser and "or" the greater.
  const Ruling All[] = {false, UnknownReason(), true};
  const Answer Answers[] = {Answer::No, Answer::Unknown, Answer::Yes};
  for (int Left : {0, 1, 2}) {
    EXPECT_EQ(answerOf(!All[Left]), Answers[2 - Left]);
    for (int Right : {0, 1, 2}) {
      bool WasAsked = false;
      auto Next = [&] {
        WasAsked = true;
        return All[Right];
      };
      EXPECT_EQ(answerOf(All[Left].andAlso(Next)),
                Answers[std::min(Left, Right)]);
      EXPECT_EQ(std::exchange(WasAsked, false), Left != 0);
      EXPECT_EQ(answerOf(All[Left].orElse(Next)),
                Answers[std::max(Left, Right)]);
      EXPECT_EQ(WasAsked, Left != 2);
    }
  }
}

TEST(RulingTest, KeepsTheFirstReason) {
  Ruling First = UnknownReason{UnknownReason::MissingCode};
  auto Second = [] { return Ruling(UnknownReason{UnknownReason::Library}); };
  EXPECT_EQ((!First).andAlso(Second).doubt()->Why, UnknownReason::MissingCode);
  EXPECT_EQ(First.orElse(Second).doubt()->Why, UnknownReason::MissingCode);
  EXPECT_EQ(Ruling(true).andAlso(Second).doubt()->Why, UnknownReason::Library);
}

class EvidenceTest : public testing::Test {
protected:
  EvidenceTest() {
    A.CurrentBlame = [&] { return &Skipped; };
  }
  Condition flag(Trait From) { return A.isNonZero(A.symbol(From)); }
  UnknownReason Skipped{UnknownReason::SkippedIterations};
  Algebra A;
  Trace Events;
};

TEST_F(EvidenceTest, AFaultOnSomeInputIsEvident) {
  Queries Run(A, Events);
  Condition Flag = flag(Input);
  EXPECT_TRUE(Run.isEvident(Flag, A.always()).isYes());
  EXPECT_TRUE(Run.isEvident(Flag, A.negate(Flag)).isNo());
}

TEST_F(EvidenceTest, ALostValueMayDecideWhatIsReachedButNotWhatIsFaulty) {
  Queries Run(A, Events);
  Condition Flag = flag(Lost);
  EXPECT_TRUE(Run.isEvident(Flag, Flag).isYes());
  Ruling Faulty = Run.isEvident(Flag, A.always());
  ASSERT_TRUE(Faulty.doubt());
  EXPECT_EQ(*Faulty.doubt(), Skipped);
}

TEST_F(EvidenceTest, AGapHidesOnlyWhatHadEscapedByThen) {
  Gap &Unseen = Events.Gaps.emplace_back();
  Unseen.Time = 5;
  Unseen.When = A.always();
  Queries Run(A, Events);
  auto IsSeen = [&](unsigned EscapedAt, unsigned Since) {
    Object Buffer{.EscapedAt = EscapedAt};
    return answerOf(Run.isFullySeen({&Buffer}, {Since, 9, A.always()}));
  };
  EXPECT_EQ(IsSeen(4, 1), Answer::Unknown);
  EXPECT_EQ(IsSeen(0, 1), Answer::Yes);
  EXPECT_EQ(IsSeen(6, 1), Answer::Yes);
  EXPECT_EQ(IsSeen(4, 6), Answer::Yes);
}

} // namespace
} // namespace ttidy::analysis
