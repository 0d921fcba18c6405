#include "checker/ir/tests/Builder.h"
#include "checker/program/FlowIndex.h"
#include "llvm/ADT/StringSwitch.h"
#include <deque>
#include <gmock/gmock.h>

namespace ttidy::analysis {
namespace {

using testing::ElementsAre;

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

class ProgramTest : public testing::Test, protected ir::Builder {
protected:
  Program link() {
    return {Index.emplace(Units), Unit, [](const ir::Function &Callee) {
              return llvm::StringSwitch<std::optional<Role>>(Callee.Name)
                  .Case("allocate", Role::Allocates)
                  .Case("bind", Role::Binds)
                  .Case("fetch", Role::Fetches)
                  .Default(std::nullopt);
            }};
  }
  /// A library whose `step` launches a kernel that fetches through Texture.
  void defineStep() {
    define("kernel").IsKernel = true;
    call("fetch", {{.Value = Texture, .PointsToConst = true}});
    define("step");
    launch("kernel", 1, {});
  }
  void defineBinder(const std::string &Name, ir::Operand Reference) {
    define(Name);
    call("bind", {pointer(Reference)});
  }

  ir::Operand Texture = global("tex", Pointer, ir::Storage::TextureReference);
  std::vector<const ir::Module *> Units{&Unit};
  std::optional<SymbolIndex> Index;
};

TEST_F(ProgramTest, ACycleSharesItsEffectsWhicheverFunctionIsAskedFirst) {
  ir::Operand Count = global("count", Int);
  define("a");
  call("b");
  call("allocate");
  define("b");
  call("c");
  call("leaf");
  define("c");
  call("a");
  call("bind");
  define("leaf");
  store(Count, integer(1));

  std::vector<std::string> Order = {"a", "b", "c", "leaf"};
  do {
    Program Code = link();
    for (const std::string &Name : Order) {
      SCOPED_TRACE(Name + " of " + testing::PrintToString(Order));
      const Effects &Does = Code.effectsOf(ref(Name));
      bool IsInCycle = Name != "leaf";
      EXPECT_EQ(Does.Flags,
                Effects::DoesMoreThanReals |
                    (IsInCycle ? Effects::UsesDevice | Effects::Allocates |
                                     Effects::Binds
                               : 0));
      EXPECT_TRUE(Does.Changed.contains({&Unit, &Unit.Globals[Count.Index]}));
    }
  } while (std::next_permutation(Order.begin(), Order.end()));
}

TEST_F(ProgramTest, ARangeHasOnlyItsOwnEffects) {
  define("f");
  call("allocate");
  call("bind");
  Program Code = link();
  EXPECT_FALSE(Code.effectsOf(ref("f"), 0, 1).has(Effects::Binds));
  EXPECT_TRUE(Code.effectsOf(ref("f"), 1, 2).has(Effects::Binds));
}

TEST_F(ProgramTest, AStaticIsExposedOnlyThroughAFunctionThatNothingCalls) {
  defineStep();
  GlobalRef Reference{&Unit, &Unit.Globals[Texture.Index]};
  EXPECT_FALSE(link().isExposed(Reference, ref("step")));
  defineBinder("attach", Texture);
  EXPECT_TRUE(link().isExposed(Reference, ref("step")));
}

TEST_F(ProgramTest, TheFlowIndexTellsWhoBindsAReferenceFromWhoFetchesIt) {
  defineStep();
  defineBinder("attach", Texture);
  defineBinder("other", global("lut", Pointer, ir::Storage::TextureReference));
  define("init");
  call("attach");

  const Program Code = link();
  const FlowIndex Flow(readFlow(Code, Unit));
  const ir::NameId Reference = idOf({&Unit, &Unit.Globals[Texture.Index]});
  EXPECT_THAT(Flow.repointersOf(Reference),
              ElementsAre(Flow.nodeOf(ref("attach"))));
  EXPECT_THAT(Flow.nodeOf(ref("attach"))->Callers,
              ElementsAre(Flow.nodeOf(ref("init"))));
  EXPECT_TRUE(Code.footprintOf(ref("init")).mayRepoint(Reference));
  EXPECT_TRUE(Code.footprintOf(ref("step")).Named.contains(Reference));
  EXPECT_FALSE(Code.footprintOf(ref("step")).mayRepoint(Reference));
}

TEST(Footprint, APathIsRepointedOnlyThroughItsOwnOwner) {
  constexpr ir::NameId Front = 1;
  constexpr ir::NameId Back = 2;
  constexpr ir::NameId Data = 3;
  const Footprint Resize{.Repointed = {Data}, .Traversed = {Front}};
  EXPECT_TRUE(Resize.mayRepoint({Front, Data}));
  EXPECT_FALSE(Resize.mayRepoint({Back, Data}));
}

} // namespace
} // namespace ttidy::analysis
