// Generated programs with references do the same after their migration.
#include "tests/property/Generator.h"
#include "tests/property/Spelling.h"
#include "tests/support/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include <regex>

using namespace llvm;
using testing::HasSubstr;
using testing::Not;

namespace ttidy::test {
namespace {

cl::opt<unsigned> Migrations("migrations", cl::init(24),
                             cl::desc("How many programs to migrate"));

/// A reference is refused if missing code may be what binds it.
bool isMigratable(const Program &P) {
  bool FetchesAny = false;
  for (unsigned Texture = 0; Texture < TextureCount; ++Texture) {
    auto Fetches = [&](const Step &S) {
      return S.Does == Action::Launch && P.Kernels[S.Runs].fetches(Texture);
    };
    auto Binds = [&](const Step &S) {
      return S.Does == Action::Bind && S.Texture == Texture;
    };
    auto HandsOut = [&](const Step &S) {
      return S.Hidden != Opaque::No && S.Texture == Texture &&
             (S.Does == Action::Bind || S.Does == Action::Unbind);
    };
    if (P.IsObject[Texture])
      continue;
    const bool IsFetched = anyStep(P.Steps, Fetches);
    if (anyStep(P.Steps, HandsOut) || (IsFetched && !anyStep(P.Steps, Binds)))
      return false;
    FetchesAny |= IsFetched;
  }
  return FetchesAny;
}

/// A run's events without their lines and the handles' constants. Objects and
/// symbols are numbered in the order in which they appear.
std::string withoutAccidents(StringRef Run) {
  static const std::regex Place(R"(\w+\.cu:\d+ )");
  static const std::regex Numbered(
      R"((#|\b(device|binding|unknown|local))\d+)");
  std::map<std::string, size_t> Numbers;
  std::string Text;
  bool IsOfConstant = false;
  for (StringRef Line : drop_begin(split(Run, '\n'))) {
    if (!Line.starts_with("  when "))
      IsOfConstant = Line.contains("Object ");
    if (IsOfConstant)
      continue;
    std::string Rest = std::regex_replace(Line.str(), Place, "");
    for (std::smatch Match; std::regex_search(Rest, Match, Numbered);
         Rest = Match.suffix())
      Text += formatv(
          "{0}{1}{2}", Match.prefix().str(), Match.str(1),
          Numbers.try_emplace(Match.str(), Numbers.size()).first->second);
    Text += Rest + "\n";
  }
  return Text;
}

class MigrationProperty : public ToolTest {
protected:
  /// The runs of each program, by its seed.
  std::map<unsigned, std::string> traces() const {
    const std::string Dump = run({"--dump-events", "--quiet", "."}).Errors;
    std::map<unsigned, std::string> BySeed;
    for (StringRef Run : split(Dump, "run of ")) {
      unsigned Seed = 0;
      if (Run.starts_with("main:") &&
          !Run.split("seed").second.consumeInteger(10, Seed))
        BySeed[Seed] +=
            withoutAccidents(Run.take_front(Run.find("texture-tidy:")));
    }
    return BySeed;
  }
};

TEST_F(MigrationProperty, TheTraceStaysTheSame) {
  constexpr std::pair<Spelling, FetchPlace> Ways[] = {
      {Spelling::Plain, FetchPlace::Kernel},
      {Spelling::Renamed, FetchPlace::Member},
      {Spelling::Moved, FetchPlace::Helper},
      {Spelling::Wrapped, FetchPlace::Member},
      {Spelling::Wrapped, FetchPlace::Helper}};
  std::map<unsigned, std::string> Mains;
  for (unsigned Seed = 1; Mains.size() < Migrations; ++Seed) {
    const Program P = generate(Seed);
    if (!isMigratable(P))
      continue;
    auto [How, Place] = Ways[Mains.size() % std::size(Ways)];
    for (const auto &[Name, Text] : spell(P, How, Seed, Place)) {
      const std::string Path = formatv("{0}/seed{0}{1}", Seed, Name);
      Folder.write(Path, Text);
      Mains.try_emplace(Seed, Path);
    }
  }

  const std::map<unsigned, std::string> Before = traces();
  const ToolRun Fixed =
      run({"--checks=-*,texture-legacy-reference", "--fix", "."});
  EXPECT_EQ(Fixed.Status, 0);
  EXPECT_THAT(Fixed.Errors, Not(HasSubstr("left out")));
  const std::map<unsigned, std::string> After = traces();

  unsigned Sending = 0;
  unsigned Fetching = 0;
  for (const auto &[Seed, Path] : Mains) {
    const std::string Source = readFile(Folder.path(Path));
    SCOPED_TRACE(testing::Message() << Path << ":\n" << Source);
    EXPECT_THAT(Source, Not(HasSubstr("texture<")));
    Sending += StringRef(Source).contains(".send(");
    ASSERT_TRUE(Before.contains(Seed) && After.contains(Seed));
    Fetching += StringRef(Before.at(Seed)).contains("view ");
    EXPECT_EQ(Before.at(Seed), After.at(Seed));
  }
  EXPECT_GT(Fetching * 10, Mains.size() * 9);
  // Both ways to pass a handle are tried.
  EXPECT_GT(Sending, 0U);
  EXPECT_LT(Sending, Mains.size());
}

} // namespace
} // namespace ttidy::test
