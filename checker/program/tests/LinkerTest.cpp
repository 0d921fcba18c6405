#include "checker/program/Linker.h"
#include <deque>
#include <gtest/gtest.h>

namespace ttidy::analysis {
namespace {

class LinkerTest : public testing::Test {
protected:
  /// Each module has `step` first, defined or only declared.
  const ir::Module *add(const char *Path, bool DefinesStep, bool HasMain) {
    ir::Module &Unit = Units.emplace_back();
    Unit.Path = Path;
    Unit.Functions.push_back(
        {.Symbol = "step", .Name = "step", .HasBody = DefinesStep});
    if (HasMain)
      Unit.Functions.push_back(
          {.Symbol = "main", .Name = "main", .HasBody = true});
    return All.emplace_back(&Unit);
  }
  const ir::Module *definerFor(const ir::Module *Caller) {
    SymbolIndex Index(All);
    FunctionRef Found = Linker(Index, *Caller).function(*Caller, 0);
    return Found->HasBody ? Found.Unit : nullptr;
  }
  std::deque<ir::Module> Units;
  std::vector<const ir::Module *> All;
};

TEST_F(LinkerTest, TakesTheNearestDefinition) {
  const ir::Module *Caller = add("/p/one/main.cpp", false, true);
  add("/p/two/kernel.cu", true, false);
  const ir::Module *Near = add("/p/one/kernel.cu", true, false);
  EXPECT_EQ(definerFor(Caller), Near);
}

TEST_F(LinkerTest, NeverLinksTwoPrograms) {
  const ir::Module *Caller = add("/p/a.cu", false, true);
  add("/p/b.cu", true, true);
  EXPECT_EQ(definerFor(Caller), nullptr);
}

TEST_F(LinkerTest, DoesNotGuessBetweenEqualCandidates) {
  const ir::Module *Caller = add("/p/main.cpp", false, true);
  add("/p/fast.cu", true, false);
  add("/p/slow.cu", true, false);
  EXPECT_EQ(definerFor(Caller), nullptr);
}

} // namespace
} // namespace ttidy::analysis
