#include "checker/trace/Trace.h"
#include "checker/ir/tests/Builder.h"
#include <gtest/gtest.h>

namespace ttidy::analysis {
namespace {

TEST(TraceTest, AnEventInheritsTheDoubtsOfOuterLoops) {
  LoopIteration Outer{.Number = 2};
  LoopIteration Inner{.Number = 1, .Outer = &Outer};
  Event Nested{.Iteration = &Inner};
  EXPECT_EQ(Nested.skip(), nullptr);
  EXPECT_FALSE(Nested.dependsOnIterationCount());
  Outer = {.Number = 0, .MayNotRun = true};
  EXPECT_EQ(Nested.skip(), &Outer);
  EXPECT_TRUE(Nested.dependsOnIterationCount());
}

TEST(TraceTest, APitchedBindingEndsWithItsLastTexel) {
  Algebra A;
  Binding Bound;
  Bound.Shape = Layout::Pitched;
  Bound.Width = A.constant(10);
  Bound.Height = A.constant(3);
  Bound.Pitch = A.constant(512);
  EXPECT_EQ(Bound.span(A), nullptr);
  Bound.Format = {ChannelKind::Float, 32, 2};
  EXPECT_EQ(Bound.span(A), A.constant((2 * 512) + (10 * 8)));
}

TEST(TraceTest, ASiteInASystemHeaderIsPlacedAtTheUsersCall) {
  ir::Builder Code;
  Code.Unit.Files.push_back({"/cuda/runtime.h", true});
  ir::Function &Wrapper = Code.define("wrapper");
  Code.load({});
  Wrapper.Body[0].Loc.File = 1;
  Code.define("main");
  Code.load({});
  Code.call("wrapper");
  Site Outer{Code.ref("main"), &Code.ref("main")->Body[1]};
  Site Inner{Code.ref("wrapper"), Code.ref("wrapper")->Body.data(), &Outer};
  EXPECT_EQ(Inner.place(), (Place{"/p/a.cu", Outer.At->Loc.Line, 1}));
  EXPECT_EQ(Outer.callee(), Inner.Function.Item);
  EXPECT_EQ(omissionOf(Outer).Begin, 1U);
  EXPECT_EQ(omissionOf(Outer).End, 2U);
}

TEST(TraceTest, APointerIsUnsetOnlyIfItsPlaceIsKnown) {
  Algebra A;
  Term Bytes = A.symbol(Uninitialized);
  auto IsUnsetAt = [&](Term Offset) {
    return Object{.Address = A.content(Bytes, Offset, 8)}.isUnset();
  };
  EXPECT_TRUE(IsUnsetAt(A.constant(8)));
  EXPECT_FALSE(IsUnsetAt(A.symbol(Varies)));
}

TEST(TraceTest, APointersHistoryFollowsThePointerAndNotTheIndex) {
  Algebra A;
  Object Buffer{ObjectKind::Device};
  Provenance OfPointer;
  Provenance OfIndex;
  Provenance Sum{.Left = {A.symbol(Input), &OfIndex},
                 .Right = {A.addressOf(&Buffer), &OfPointer}};
  EXPECT_EQ(Sum.towardsBase(), &OfPointer);
  std::swap(Sum.Left, Sum.Right);
  EXPECT_EQ(Sum.towardsBase(), &OfPointer);
}

} // namespace
} // namespace ttidy::analysis
