#include "checker/exec/HostInterpreter.h"
#include "checker/ir/tests/Builder.h"
#include <gtest/gtest.h>

namespace ttidy::analysis {
namespace {

class MemoryTest : public testing::Test {
protected:
  Target at(int64_t Offset, Condition When = nullptr) {
    return {When ? When : A.always(), Struct, A.constant(Offset)};
  }
  Term read(int64_t Offset, int64_t Size, Condition When = nullptr) {
    return Store.read(at(Offset, When), Size).first;
  }
  Term buffer() {
    return Store.addressOf(Store.create(ObjectKind::Device, A.always()));
  }
  Algebra A;
  Memory Store{A};
  Object *Struct = Store.create(ObjectKind::Local, A.always());
  Condition Flag = A.isNonZero(A.symbol(Input));
};

TEST_F(MemoryTest, AFieldLeavesTheRestOfAClearedStruct) {
  EXPECT_TRUE(read(0, 4)->has(Uninitialized));
  Store.write(at(0), 64, A.constant(0));
  Store.write(at(8), 4, A.constant(3));
  EXPECT_TRUE(read(8, 4)->is(3));
  EXPECT_TRUE(read(12, 4)->is(0));
  EXPECT_TRUE(read(4, 8)->is(3LL << 32));
}

TEST_F(MemoryTest, EachPathKeepsItsPointer) {
  Term First = buffer();
  Term Second = buffer();
  Store.write(at(0), 8, First);
  Store.write(at(0, Flag), 8, Second);
  EXPECT_EQ(read(0, 8, Flag), Second);
  EXPECT_EQ(read(0, 8, A.negate(Flag)), First);
  EXPECT_EQ(Store.targets(read(0, 8), A.always()).size(), 2U);
}

TEST_F(MemoryTest, AnIndexedStoreForgetsNumbersAndSparesPointers) {
  Term Pointer = buffer();
  Store.write(at(4), 4, A.constant(1));
  Store.write(at(64), 8, Pointer);
  Store.write({A.always(), Struct, A.multiply(A.symbol(Input), 4)}, 4,
              A.constant(2));
  EXPECT_TRUE(read(4, 4)->has(Lost));
  EXPECT_EQ(read(64, 8), Pointer);
}

TEST_F(MemoryTest, TwoUnknownPointersAreTwoObjects) {
  Term One = A.symbol(Input);
  auto Pointee = [&](Term P) { return Store.targets(P, A.always())[0].In; };
  EXPECT_EQ(Pointee(One), Pointee(A.add(One, 16)));
  EXPECT_NE(Pointee(One), Pointee(A.symbol(Input)));
}

TEST_F(MemoryTest, AJournalHasTheOldValuesOfOldObjects) {
  Store.write(at(0), 4, A.constant(1));
  Store.openJournal();
  Store.write(at(0), 4, A.constant(2));
  Store.write(at(0), 4, A.constant(3));
  Store.write(
      {A.always(), Store.create(ObjectKind::Local, A.always()), A.constant(0)},
      4, A.constant(4));
  Memory::Journal Changed = Store.closeJournal();
  ASSERT_EQ(Changed.size(), 1U);
  EXPECT_TRUE(Changed.front().second->is(1));
}

TEST_F(MemoryTest, WhatIsStoredInAnEscapedObjectEscapesToo) {
  Term Held = buffer();
  Term Later = buffer();
  Store.write(at(0), 8, Held);
  Store.markEscaped(Struct, 7);
  EXPECT_EQ(Held->asAtom()->Target->EscapedAt, 7U);
  EXPECT_EQ(Later->asAtom()->Target->EscapedAt, 0U);
  Assignment How{.Time = 9};
  Store.write(at(8), 8, Later, &How);
  EXPECT_NE(Later->asAtom()->Target->EscapedAt, 0U);
}

class BudgetTest : public testing::Test {
protected:
  Budget::Allowance helper(Budget::Rank Rank) {
    return {Work, Rank, Limit::HelperSteps, Limit::HelperWork};
  }
  Budget::Allowance kernel(Budget::Rank Rank) {
    return {Work, Rank, Limit::KernelSteps, Limit::KernelWork};
  }
  int64_t spendAll() {
    int64_t Spent = 0;
    while (Work.spend())
      ++Spent;
    return Spent;
  }
  Machine State;
  Budget Work{State};
};

TEST_F(BudgetTest, WorkOfTheSameRankIsChargedToTheCaller) {
  Budget::Allowance Outer = helper(Budget::Device);
  Budget::Allowance Inner = kernel(Budget::Device);
  EXPECT_EQ(spendAll(), limit::HelperSteps);
  EXPECT_EQ(Work.reached(), Limit::HelperSteps);
  EXPECT_EQ(Inner.reached(), std::nullopt);
  EXPECT_EQ(Work.entryLimit(), std::nullopt);
}

TEST_F(BudgetTest, WorkOfAHigherRankIsNot) {
  Budget::Allowance Outer = helper(Budget::Computing);
  {
    Budget::Allowance Inner = kernel(Budget::Textures);
    EXPECT_EQ(spendAll(), limit::KernelSteps);
    EXPECT_EQ(Work.reached(), Limit::KernelSteps);
  }
  EXPECT_EQ(Work.reached(), std::nullopt);
  EXPECT_EQ(spendAll(), limit::HelperSteps);
}

TEST_F(BudgetTest, TheAlgebraRecoversWhenAnAllowanceEnds) {
  {
    Budget::Allowance Own = helper(Budget::Computing);
    State.Terms.addWork(limit::HelperWork);
    EXPECT_FALSE(Work.spend());
    EXPECT_EQ(Work.reached(), Limit::HelperWork);
  }
  EXPECT_TRUE(Work.spend());
  State.Terms.addWork(limit::EntryWork);
  EXPECT_EQ(Work.entryLimit(), Limit::EntryWork);
}

using enum ir::Operator;

/// Runs `main` with a library of three functions.
class InterpreterTest : public testing::Test, protected ir::Builder {
protected:
  struct Observation : Event {
    Term Is = nullptr;
  };

  InterpreterTest() {
    Models.add("observe", {[&](Call &C) {
                             Seen.push_back({State.stamp(), C[0].Sym});
                             State.emit(State.Events.Orderings);
                             return Value();
                           },
                           Role::Binds});
    Models.add("allocate",
               {[&](Call &) {
                  return Value{State.Store.addressOf(
                      State.Store.create(ObjectKind::Device, State.Path))};
                },
                Role::Allocates});
    Models.add("fetch", {[&](Call &C) {
                           return State.load(C[0], Int,
                                             AccessKind::ReadOnlyLoad);
                         },
                         Role::Fetches});
  }
  void observe(ir::Operand Shown) { call("observe", {number(Shown)}); }
  void run() {
    std::vector<const ir::Module *> Units{&Unit};
    SymbolIndex Index(Units);
    Program Code(Index, Unit, Models.roles());
    World Shared(State, Code, Models);
    HostInterpreter(Shared).runEntries(ref("main"));
  }

  Machine State;
  Algebra &A = State.Terms;
  const Trace &Events = State.Events;
  ModelTable Models;
  std::vector<Observation> Seen;
};

TEST_F(InterpreterTest, BranchesJoinAndEachKeepsItsValue) {
  define("main", {Int});
  ir::Operand X = local(Int);
  auto Arm = [&](int64_t Stored) {
    store(X, integer(Stored));
    observe(load(X));
  };
  branch(
      apply(Less, parameter(0), integer(3)), [&] { Arm(10); },
      [&] { Arm(20); });
  observe(load(X));
  run();
  ASSERT_EQ(Seen.size(), 3U);
  EXPECT_EQ(Seen[0].When, A.negate(Seen[1].When));
  EXPECT_TRUE(Seen[2].When->isTrue());
  EXPECT_TRUE(A.under(Seen[2].Is, Seen[0].When)->is(10));
  EXPECT_TRUE(A.under(Seen[2].Is, Seen[1].When)->is(20));
}

TEST_F(InterpreterTest, AShortLoopRunsInFull) {
  define("main");
  repeat(integer(limit::UnrolledIterations),
         [&](ir::Operand I) { observe(I); });
  run();
  ASSERT_EQ(std::ssize(Seen), limit::UnrolledIterations);
  for (auto [Number, Each] : llvm::enumerate(Seen)) {
    EXPECT_TRUE(Each.Is->is(Number));
    EXPECT_FALSE(Each.followsSkippedIterations());
  }
}

TEST_F(InterpreterTest, OneIterationStandsForTheMiddleOfALongLoop) {
  define("main");
  ir::Operand Total = local(Int);
  store(Total, integer(0));
  repeat(integer(1000), [&](ir::Operand I) {
    observe(I);
    store(Total, apply(Add, load(Total), integer(3)));
  });
  observe(load(Total));
  run();
  ASSERT_EQ(Seen.size(), 6U);
  EXPECT_TRUE(Seen[2].Is->is(2));
  EXPECT_FALSE(Seen[2].followsSkippedIterations());
  EXPECT_EQ(A.bounds(Seen[3].Is), (Interval{3, 998}));
  ASSERT_TRUE(blameOf(Seen[3].Is));
  EXPECT_EQ(blameOf(Seen[3].Is)->Why, UnknownReason::SkippedIterations);
  EXPECT_TRUE(Seen[4].Is->is(999));
  EXPECT_TRUE(Seen[4].followsSkippedIterations());
  EXPECT_TRUE(Seen[5].Is->is(3000));
}

TEST_F(InterpreterTest, ACallPastALimitIsAbandonedAndTheRunGoesOn) {
  define("recurse");
  observe(integer(0));
  call("recurse");
  define("main");
  call("recurse");
  observe(integer(1));
  run();
  ASSERT_EQ(std::ssize(Seen), limit::KnownRecursion + 1);
  EXPECT_TRUE(Seen.back().Is->is(1));
  ASSERT_EQ(Events.Abandoned.size(), 1U);
  EXPECT_EQ(Events.Abandoned[0].Function->Name, "recurse");
  EXPECT_EQ(Events.Abandoned[0].Why.Why, UnknownReason::HitLimit);
  EXPECT_EQ(Events.Abandoned[0].Why.Reached, Limit::KnownRecursion);
}

TEST_F(InterpreterTest, MissingCodeReachesOnlyWhatItIsGiven) {
  define("main");
  ir::Operand Holder = local(Pointer);
  ir::Operand Kept = local(Int);
  ir::Operand Given = call("allocate", {}, Pointer);
  ir::Operand Other = call("allocate", {}, Pointer);
  store(Holder, Given, Pointer);
  store(Kept, integer(5));
  call("missing", {pointer(Holder)});
  for (ir::Operand Each : {Given, Other, load(Holder, Pointer), load(Kept)})
    observe(Each);
  run();
  ASSERT_EQ(Seen.size(), 4U);
  EXPECT_NE(Seen[0].Is->asAtom()->Target->EscapedAt, 0U);
  EXPECT_EQ(Seen[1].Is->asAtom()->Target->EscapedAt, 0U);
  ASSERT_TRUE(blameOf(Seen[2].Is));
  EXPECT_EQ(blameOf(Seen[2].Is)->Why, UnknownReason::MissingCode);
  EXPECT_TRUE(Seen[3].Is->is(5));
  ASSERT_EQ(Events.Gaps.size(), 1U);
  EXPECT_FALSE(Events.Gaps[0].ReachesAll);
}

TEST_F(InterpreterTest, AKernelRunsOnceForAnyThreadAndIteration) {
  define("kernel", {Pointer, Int}).IsKernel = true;
  ir::Operand Thread = threadIndex();
  repeat(parameter(1), [&](ir::Operand I) {
    call("fetch", {pointer(element(parameter(0), apply(Add, Thread, I)))});
  });
  branch(
      apply(Less, Thread, integer(10)),
      [&] { store(element(parameter(0), Thread), integer(0)); }, [] {});
  define("main");
  launch("kernel", 64,
         {pointer(call("allocate", {}, Pointer)), number(integer(500))});
  run();
  ASSERT_EQ(Events.Launches.size(), 1U);
  const Launch &In = Events.Launches[0];
  ASSERT_EQ(In.Accesses.size(), 2U);
  const Access &Read = In.Accesses[0];
  const Access &Write = In.Accesses[1];
  ASSERT_TRUE(Read.Loop);
  EXPECT_EQ(Read.Offset,
            A.multiply(A.add(In.Indices[0], Read.Loop->Counter), 4));
  EXPECT_EQ(A.bounds(Read.Offset, Read.When), (Interval{0, 4 * (63 + 499)}));
  EXPECT_TRUE(Write.isWrite());
  EXPECT_EQ(Write.Memory, Read.Memory);
  EXPECT_EQ(A.bounds(Write.Offset, Write.When), (Interval{0, 4 * 9}));
}

} // namespace
} // namespace ttidy::analysis
