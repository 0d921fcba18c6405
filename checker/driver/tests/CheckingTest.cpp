#include "checker/driver/workers/Checking.h"
#include "gmock/gmock.h"
#include <csignal>

using namespace llvm;
using namespace testing;

namespace ttidy::driver {
namespace {

/// Stands in for the analysis. A file's name says how it misbehaves, and its
/// finding says how many files were analysed with it.
Expected<CheckResult> misbehave(ArrayRef<const ir::Module *> Modules) {
  CheckResult Result;
  unsigned Rivals = 0;
  for (const ir::Module *M : Modules) {
    StringRef Name = M->Path;
    Rivals += Name.contains("rival");
    if (Name.contains("crash") || Rivals == 2)
      raise(SIGSEGV);
    for (volatile bool Spins = Name.contains("spin"); Spins;) {
    }
    if (Name.contains("refuse"))
      return createStringError("a wrong option");
    Result.Findings.push_back({{M->Path}, "", std::to_string(Modules.size())});
  }
  return Result;
}

std::vector<std::string> outcome(ArrayRef<const char *> Paths) {
  PackedProgram Code;
  for (const char *Path : Paths)
    Code.Modules.push_back(PackedModule::pack({Path}));
  Session Run{.Allowed = {.Seconds = 1}};
  Expected<CheckResult> Result = checkProgram(Code, {misbehave}, Run);
  if (!Result)
    return {toString(Result.takeError())};
  std::vector<std::string> Lines;
  for (const Finding &F : Result->Findings)
    Lines.push_back(F.Where.File + " among " + F.Message);
  for (const Failure &F : Code.Failures)
    Lines.push_back(F.Path + ": " + F.Reason);
  return Lines;
}

TEST(Checking, AnalysesAllButTheCulpritsTogether) {
  EXPECT_THAT(outcome({"/a/crash", "/a/x", "/b/crash", "/b/y", "/c/z"}),
              ElementsAre("/a/x among 3", "/b/y among 3", "/c/z among 3",
                          StartsWith("/a/crash: the analysis crashed"),
                          StartsWith("/b/crash: the analysis crashed")));
}

TEST(Checking, StopsARunaway) {
  EXPECT_THAT(outcome({"/a", "/spin"}),
              ElementsAre("/a among 1",
                          StartsWith("/spin: the analysis ran out of time")));
}

TEST(Checking, KeepsFoldersWholeWhenNoOneFileIsAtFault) {
  EXPECT_THAT(outcome({"/p/a/rival", "/p/a/x", "/p/a/y", "/p/b/rival"}),
              ElementsAre("/p/a/rival among 3", "/p/a/x among 3",
                          "/p/a/y among 3", "/p/b/rival among 1",
                          MatchesRegex("/p/: .*crashed.*analysed in parts")));
}

TEST(Checking, PartsGiveASharedLaunchItsWorstVerdict) {
  auto Judge = [](ArrayRef<const ir::Module *> Modules) {
    Expected<CheckResult> Result = misbehave(Modules);
    Coverage &Seen = Result->Seen;
    Seen.Verdicts = {{{"/shared.h", 1, 1}, "k"}};
    Seen.DeadKernels = {{{}, "unused"}};
    if (Modules.front()->Path == "/b/rival") {
      Seen.Verdicts[0].Outcome = Verdict::Unchecked;
      Seen.Verdicts[0].Reasons = {{{}, "lost"}};
      Seen.Verdicts.push_back({{"/z.cu", 1, 1}, "onlyInB"});
    } else {
      Seen.DeadKernels.push_back({{}, "onlyInB"});
    }
    return Result;
  };
  PackedProgram Code{
      {PackedModule::pack({"/a/rival"}), PackedModule::pack({"/b/rival"})}};
  Session Run;
  Coverage Seen = cantFail(checkProgram(Code, {Judge}, Run)).Seen;
  ASSERT_THAT(Seen.Verdicts, SizeIs(2));
  EXPECT_EQ(Seen.Verdicts[0].Outcome, Verdict::Unchecked);
  EXPECT_THAT(Seen.Verdicts[0].Reasons, SizeIs(1));
  EXPECT_THAT(Seen.DeadKernels, ElementsAre(Field(&Note::Message, "unused")));
}

TEST(Checking, PassesOnAnError) {
  EXPECT_THAT(outcome({"/a", "/refuse"}), ElementsAre("a wrong option"));
}

} // namespace
} // namespace ttidy::driver
