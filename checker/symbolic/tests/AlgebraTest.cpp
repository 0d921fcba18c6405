#include "checker/exec/Arithmetic.h"
#include "checker/symbolic/Evaluator.h"
#include <gtest/gtest.h>
#include <random>

namespace ttidy::analysis {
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
  EXPECT_FALSE(A.isFeasible(A.both(Even, A.equal(W, c(3)))));
  EXPECT_TRUE(A.isFeasible(A.both(Even, A.equal(W, c(4)))));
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

TEST_F(AlgebraTest, ConstantsWrapAsTheirTypeDoes) {
  constexpr ir::Type Word{ir::TypeKind::Unsigned, ir::TypeKind::Unsigned, 4, 4};
  EXPECT_EQ(binary(A, ir::Operator::Sub, Word, c(0), c(1)), c(0xffffffff));
  EXPECT_EQ(binary(A, ir::Operator::Add, Word, W, c(0xffffffff)), A.add(W, -1));
  EXPECT_EQ(binary(A, ir::Operator::Div, IntType, c(-7), c(2)), c(-3));
  EXPECT_TRUE(binary(A, ir::Operator::Div, IntType, c(1), c(0))->has(Lost));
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
