#include "checker/symbolic/Algebra.h"
#include "checker/symbolic/Evaluator.h"
#include "checker/symbolic/Fingerprint.h"
#include <gtest/gtest.h>
#include <random>

namespace ttidy::analysis {

/// The algebra only passes these around, and leaves the type to its user.
struct UnknownReason {}; // NOLINT(misc-use-internal-linkage)

namespace {

using enum AtomKind;

class AlgebraTest : public testing::Test {
protected:
  Term c(int64_t Value) { return A.constant(Value); }
  Algebra A;
  Term W = A.symbol(Input, Interval::atLeast(0));
  Term H = A.symbol(Input, Interval::atLeast(0));
};

TEST_F(AlgebraTest, EqualPolynomialsAreOneTerm) {
  EXPECT_EQ(A.multiply(A.multiply(W, 4), H), A.multiply(A.multiply(H, W), 4));
  EXPECT_EQ(A.subtract(A.add(W, H), H), W);
  EXPECT_EQ(A.apply(Quotient, A.multiply(A.multiply(W, H), 4), c(4)),
            A.multiply(W, H));
}

TEST_F(AlgebraTest, ArmsOfABranchJoinToWhatTheyCameFrom) {
  Condition Before = A.less(c(0), W);
  Condition Test = A.less(W, H);
  EXPECT_EQ(A.either(A.both(Before, Test), A.without(Before, Test)), Before);
}

TEST_F(AlgebraTest, TestsOfOneVariableAreExactAgainstEachOther) {
  EXPECT_TRUE(A.implies(A.equal(W, c(2)), A.less(c(0), A.multiply(W, 3))));
  EXPECT_FALSE(A.intersects(A.less(W, H), A.less(H, W)));
  EXPECT_TRUE(A.intersects(A.less(W, c(5)), A.less(c(3), W)));
}

TEST_F(AlgebraTest, FeasibilityRelatesVariables) {
  Condition Even = A.equal(A.apply(Remainder, W, c(2)), c(0));
  EXPECT_EQ(A.feasibility(A.both(Even, A.equal(W, c(3)))), Answer::No);
  EXPECT_EQ(A.feasibility(A.both(Even, A.equal(W, c(4)))), Answer::Yes);
}

TEST_F(AlgebraTest, FeasibilityIsUnknownIfTheSearchIsTooLong) {
  // The oldest tests are searched last: once for each way through the flags.
  Condition Path =
      A.both(A.equal(A.apply(Remainder, W, c(2)), c(0)), A.equal(W, c(3)));
  auto AddFlags = [&](int Count) {
    Condition Odd = A.never();
    for (int Each = 0; Each < Count; ++Each) {
      Condition Flag = A.isNonZero(A.symbol(Input, {0, 1}));
      Odd = A.either(A.without(Odd, Flag), A.without(Flag, Odd));
    }
    return A.both(Path, Odd);
  };
  EXPECT_EQ(A.feasibility(AddFlags(3)), Answer::No);
  EXPECT_EQ(A.feasibility(AddFlags(30)), Answer::Unknown);
}

TEST_F(AlgebraTest, FeasibilityIsUnknownWhileWorkHasRunOut) {
  Condition Positive = A.less(c(0), W);
  A.allowWork(0);
  EXPECT_EQ(A.feasibility(Positive), Answer::Unknown);
  A.allowWork(100);
  EXPECT_EQ(A.feasibility(Positive), Answer::Yes);
}

TEST_F(AlgebraTest, AnUnknownOfTheKindAskedForIsToBlame) {
  UnknownReason Loop;
  UnknownReason Call;
  A.CurrentBlame = [&] { return &Loop; };
  Term Old = A.symbol(Lost);
  A.CurrentBlame = [&] { return &Call; };
  Term Young = A.symbol(Foreign);
  Term Both = A.add(A.apply(Quotient, Old, c(3)), A.multiply(Young, W));
  EXPECT_TRUE(blameOf(Both) == &Call || blameOf(Both) == &Loop);
  EXPECT_EQ(blameOf(Both, Foreign), &Call);
  EXPECT_EQ(blameOf(Both, Lost), &Loop);
  EXPECT_EQ(blameOf(A.less(Old, W)), &Loop);
  EXPECT_EQ(blameOf(A.select(A.isNonZero(Old), W, H)), &Loop);
  EXPECT_EQ(blameOf(A.add(W, A.symbol(Input))), nullptr);
}

TEST_F(AlgebraTest, AFingerprintIgnoresOnlyWhichLaunchAnIndexIsOf) {
  auto OfLaunch = [&](int64_t Threads, int64_t Stride, Term Size) {
    Term Index = A.symbol(Varies, {0, Threads - 1});
    return Fingerprint()
        .add(A.multiply(Index, Stride))
        .add(A.less(Index, Size))
        .take();
  };
  std::vector<int64_t> First = OfLaunch(256, 4, W);
  EXPECT_EQ(OfLaunch(256, 4, W), First);
  EXPECT_NE(OfLaunch(128, 4, W), First);
  EXPECT_NE(OfLaunch(256, 8, W), First);
  EXPECT_NE(OfLaunch(256, 4, H), First);
}

TEST_F(AlgebraTest, AFingerprintTellsOneIndexFromTwo) {
  Term X = A.symbol(Varies, {0, 15});
  Term Y = A.symbol(Varies, {0, 15});
  auto Of = [&](Term Written, Term Read) {
    return Fingerprint().add(Written).add(A.add(Read, 1)).take();
  };
  EXPECT_EQ(Of(X, X), Of(Y, Y));
  EXPECT_NE(Of(X, X), Of(X, Y));
}

TEST_F(AlgebraTest, ParitiesOfNeighbouringIterationsDiffer) {
  Term Now = A.apply(BitAnd, W, c(1));
  Term Next = A.apply(Remainder, A.add(W, 1), c(2));
  EXPECT_TRUE(A.equal(Now, Next)->isFalse());
  EXPECT_EQ(A.apply(BitXor, Now, c(1)), Next);
}

TEST_F(AlgebraTest, APathPicksItsAlternative) {
  Condition Flag = A.isNonZero(W);
  Term Either = A.select(Flag, c(7), H);
  EXPECT_EQ(A.under(Either, Flag), c(7));
  EXPECT_EQ(A.under(Either, A.equal(W, c(0))), H);
  EXPECT_EQ(A.cases(Either, A.always(), 8).size(), 2U);
}

TEST_F(AlgebraTest, AGuardBoundsAnIndex) {
  Term Index = A.symbol(Varies, Interval::atLeast(0));
  Term Past = A.multiply(A.subtract(Index, W), 4);
  EXPECT_EQ(A.bounds(Past, A.less(Index, W)).High, -4);
  EXPECT_EQ(A.bounds(Past).High, Infinity);
}

TEST_F(AlgebraTest, RoundingUpShowsInTheStride) {
  EXPECT_EQ(strideOf(A.apply(BitAnd, A.add(W, 511), c(~511))), 512);
}

TEST_F(AlgebraTest, WorkRunsOutAndSaysSo) {
  A.allowWork(3);
  Condition All = A.always();
  for (int Each = 0; Each < 8; ++Each)
    All = A.both(All, A.isNonZero(A.symbol(Input)));
  EXPECT_TRUE(A.isExhausted());
}

// Whatever the simplifier makes of an expression, it keeps its value and stays
// within its bounds.
TEST_F(AlgebraTest, SimplifyingKeepsValues) {
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  auto Below = [&](unsigned Limit) {
    return static_cast<int64_t>(Random() % Limit);
  };
  for (int Round = 0; Round < 400; ++Round) {
    std::vector<std::pair<Term, int64_t>> Pool = {{W, Below(40)},
                                                  {H, Below(40)}};
    Evaluator Values;
    Values.assign(W->asAtom(), static_cast<double>(Pool[0].second));
    Values.assign(H->asAtom(), static_cast<double>(Pool[1].second));
    for (int Step = 0; Step < 8; ++Step) {
      auto [X, I] = Pool[Below(Pool.size())];
      auto [Y, J] = Pool[Below(Pool.size())];
      int64_t K = 1 + Below(8);
      const std::pair<Term, int64_t> Choices[] = {
          {A.add(A.add(X, Y), K), I + J + K},
          {A.multiply(X, K), I * K},
          {A.apply(Quotient, X, c(K)), I / K},
          {A.apply(Remainder, X, c(K)), I % K},
          {A.apply(BitAnd, X, c(K)), I & K},
          {A.apply(BitXor, X, c(K)), I ^ K},
          {A.apply(Minimum, X, Y), std::min(I, J)},
          {A.select(A.less(X, Y), X, c(K)), I < J ? I : K},
          {A.truth(A.equal(X, c(K))), I == K}};
      auto [Made, Expected] =
          Pool.emplace_back(Choices[Below(std::size(Choices))]);
      ASSERT_EQ(Values.value(Made), static_cast<double>(Expected))
          << "round " << Round;
      ASSERT_TRUE(A.bounds(Made).contains(Interval::exactly(Expected)));
    }
  }
}

} // namespace
} // namespace ttidy::analysis
