#include "checker/driver/workers/Program.h"
#include "gtest/gtest.h"

using namespace llvm;

namespace ttidy::driver {
namespace {

/// The stand-in for the frontend reads the flags as the files included.
Expected<ir::Module> compile(const frontend::CompileJob &Job,
                             std::vector<source::Observation> *) {
  if (Job.Path.starts_with("broken"))
    return createStringError("no good");
  ir::Module M{Job.Path};
  M.Files.push_back({Job.Path});
  for (const std::string &Included : Job.Flags)
    M.Files.push_back({Included});
  return M;
}

Unit unit(std::string Path, std::vector<std::string> Includes = {}) {
  return {{std::move(Path), "", std::move(Includes)}};
}

std::string analysed(const Plan &Work) {
  Session Run{2};
  PackedProgram Built = buildProgram(Work, {compile}, Run);
  std::string Names;
  for (const PackedModule &M : Built.Modules)
    Names += M.Outline.Path + " ";
  for (const Failure &F : Built.Failures)
    Names += F.Path + ": " + F.Reason;
  return Names;
}

TEST(Program, DropsAnIncludedSourceWithItsTrouble) {
  EXPECT_EQ(analysed({{unit("a.cu"), unit("broken1.cu"), unit("broken2.cu"),
                       unit("z.cu", {"a.cu", "broken1.cu"})}}),
            "z.cu broken2.cu: no good");
}

TEST(Program, KeepsOneOfTwoThatIncludeEachOther) {
  EXPECT_EQ(analysed({{unit("a.cu", {"b.cu"}), unit("b.cu", {"a.cu"})}}),
            "a.cu ");
}

TEST(Program, TakesOnlyHeadersThatNothingIncludes) {
  EXPECT_EQ(analysed({{unit("m.cu", {"a.h"})},
                      {unit("a.h"), unit("b.h"), unit("c.h", {"b.h"})}}),
            "c.h m.cu ");
}

TEST(Program, MarksThePerThreadDefaultStream) {
  Plan Work{{unit("a.cu"), unit("b.cu")}};
  Work.Sources[1].PerThreadDefaultStream = true;
  Session Run;
  PackedProgram Built = buildProgram(Work, {compile}, Run);
  ASSERT_EQ(Built.Modules.size(), 2U);
  EXPECT_FALSE(Built.Modules[0].unpack().PerThreadDefaultStream);
  EXPECT_TRUE(Built.Modules[1].unpack().PerThreadDefaultStream);
}

} // namespace
} // namespace ttidy::driver
