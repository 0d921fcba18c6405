#include "checker/check/RunEntry.h"
#include "checker/ir/tests/Builder.h"
#include <gmock/gmock.h>

namespace ttidy::analysis {
namespace {

using testing::HasSubstr;

/// `shift(to, from)` does `to[i] = __ldg(&from[i + 1])`.
class RunEntryTest : public testing::Test, protected ir::Builder {
protected:
  RunEntryTest() {
    define("shift", {Pointer, Pointer}).IsKernel = true;
    ir::Operand I = threadIndex();
    ir::Operand Next = apply(ir::Operator::Add, I, integer(1));
    store(element(parameter(0), I),
          call("__ldg", {pointer(element(parameter(1), Next))}));
  }
  ir::Operand allocate() {
    ir::Operand Variable = local(Pointer);
    call("cudaMalloc", {pointer(Variable), number(integer(1024))});
    return load(Variable, Pointer);
  }
  uint32_t shift(ir::Operand To, ir::Operand From) {
    return launch("shift", 64, {pointer(To), pointer(From)});
  }
  /// Runs them in this order, on one Program.
  std::map<std::string, EntryResult>
  run(const std::vector<std::string> &Entries) {
    SymbolIndex Index(Units);
    Settings Chosen = llvm::cantFail(prepare(Wishes));
    Chosen.DumpsEvents = true;
    Program Code(Index, Unit, Chosen.Models.roles());
    const FlowIndex Flow(readFlow(Code, Unit));
    ContractIndex Contracts(Index, Flow, Chosen.Models);
    Surroundings Around(Code, Flow, Contracts);
    std::map<std::string, EntryResult> Results;
    for (const std::string &Name : Entries)
      Results[Name] = runEntry(Around, {{ref(Name)}}, Chosen);
    return Results;
  }
  static auto contentOf(const EntryResult &Run) {
    std::vector<Finding> Findings;
    Findings.reserve(Run.Findings.size());
    for (const rules::Diagnostic &Each : Run.Findings)
      Findings.push_back(Each.Result);
    return std::tuple(
        Run.Dump, Findings,
        std::vector<LaunchVerdict>(Run.Launches.begin(), Run.Launches.end()));
  }

  std::vector<const ir::Module *> Units{&Unit};
  CheckSettings Wishes{{"texture-readonly-load"}};
};

TEST_F(RunEntryTest, ALostHandleIsNotBlamedOnTheFetch) {
  define("fetch", {Pointer, Pointer}).IsKernel = true;
  call("tex1Dfetch",
       {number(apply(ir::Operator::Xor, parameter(0), parameter(1))),
        number(threadIndex())});
  define("start", {Pointer, Pointer});
  launch("fetch", 1, {number(parameter(0)), number(parameter(1))});

  const EntryResult Result = run({"start"})["start"];
  ASSERT_EQ(Result.Launches.size(), 1U);
  ASSERT_EQ(Result.Launches[0].Reasons.size(), 1U);
  EXPECT_THAT(Result.Launches[0].Reasons[0].Message, HasSubstr("was lost"));
}

TEST_F(RunEntryTest, AResultDoesNotDependOnWhatRanBefore) {
  define("step", {Pointer, Pointer});
  shift(parameter(0), parameter(1));
  const std::map<std::string, Verdict> Expected = {
      {"apart", Verdict::Clean},
      {"hidden", Verdict::Unchecked},
      {"inPlace", Verdict::Finding}};
  define("apart");
  call("step", {pointer(allocate()), pointer(allocate())});
  define("hidden");
  ir::Operand Given = allocate();
  call("step",
       {pointer(call("missing", {pointer(Given)}, Pointer)), pointer(Given)});
  define("inPlace");
  ir::Operand Both = allocate();
  call("step", {pointer(Both), pointer(Both)});

  std::vector<std::string> Order = {"apart", "hidden", "inPlace"};
  for (const auto &[Name, Outcome] : Expected) {
    SCOPED_TRACE(Name);
    EntryResult Alone = run({Name})[Name];
    ASSERT_EQ(Alone.Launches.size(), 1U);
    EXPECT_EQ(Alone.Launches[0].Outcome, Outcome);
    EXPECT_EQ(Alone.Findings.size(), Outcome == Verdict::Finding ? 1U : 0U);
    EXPECT_EQ(contentOf(run({Name, Name})[Name]), contentOf(Alone));
    do
      EXPECT_EQ(contentOf(run(Order)[Name]), contentOf(Alone));
    while (std::next_permutation(Order.begin(), Order.end()));
  }
}

TEST_F(RunEntryTest, ALaunchPastALimitIsUncheckedAndItsNeighbourIsNot) {
  auto Level = [](int64_t Depth) { return "level" + std::to_string(Depth); };
  for (int64_t Depth = 0; Depth < limit::CallDepth; ++Depth) {
    define(Level(Depth));
    call(Level(Depth + 1));
  }
  define(Level(limit::CallDepth));
  uint32_t Deep = shift(allocate(), allocate());
  define("main");
  call(Level(0));
  uint32_t After = shift(allocate(), allocate());

  std::map<uint32_t, LaunchVerdict> ByLine;
  EntryResult Run = run({"main"})["main"];
  for (const LaunchVerdict &Each : Run.Launches)
    ByLine[Each.Where.Line] = Each;
  ASSERT_THAT(ByLine,
              testing::ElementsAre(testing::Key(Deep), testing::Key(After)));
  EXPECT_EQ(ByLine[After].Outcome, Verdict::Clean);
  EXPECT_EQ(ByLine[Deep].Outcome, Verdict::Unchecked);
  ASSERT_EQ(ByLine[Deep].Reasons.size(), 1U);
  EXPECT_THAT(ByLine[Deep].Reasons[0].Message,
              HasSubstr(std::to_string(limit::CallDepth) + " on nested calls"));
}

} // namespace
} // namespace ttidy::analysis
