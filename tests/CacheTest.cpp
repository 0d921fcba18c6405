// `--cache-dir` saves work and never changes a result.
#include "tests/support/Command.h"
#include "tests/support/Spawned.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Regex.h"
#include <list>
#include <map>
#include <unistd.h>

using namespace testing;
namespace fs = llvm::sys::fs;

namespace ttidy::test {
namespace {

constexpr const char *Faulty = "#define TARGET input\n";
constexpr const char *Fixed = "#define TARGET other\n";

/// Has a hazard if TARGET is `input`.
std::string program(const std::string &Start) {
  return Start + R"(
#ifndef TARGET
#define TARGET other
#endif
texture<float> source;
__global__ void shift(float *out) {
  out[threadIdx.x] = tex1Dfetch(source, threadIdx.x + 1);
}
int main() {
  float *input, *other;
  cudaMalloc(&input, 8192);
  cudaMalloc(&other, 8192);
  cudaMemset(input, 0, 8192);
  cudaBindTexture(0, source, input, 8192);
  shift<<<1, 256>>>(TARGET);
}
)";
}

class CacheTest : public ToolTest {
protected:
  CacheTest() { Folder.write(".git/HEAD", ""); }

  /// An entry that is written again is a new file.
  std::map<std::string, fs::UniqueID> entries() const {
    std::map<std::string, fs::UniqueID> Found;
    std::error_code Failure;
    for (fs::directory_iterator Entry(Folder.path(".cache"), Failure), End;
         !Failure && Entry != End; Entry.increment(Failure))
      if (llvm::StringRef(Entry->path()).contains("llvmcache-"))
        std::ignore = fs::getUniqueID(Entry->path(), Found[Entry->path()]);
    return Found;
  }

  ToolRun runCached(std::vector<std::string> Arguments = {},
                    const std::string &Setup = "") {
    Arguments.insert(Arguments.begin(), {"--cache-dir=.cache", "src/a.cu"});
    return Spawned(Folder, Arguments, {Setup}).finish();
  }

  /// Runs twice: the second run must agree, and compute nothing.
  bool findsHazard(const std::vector<std::string> &Arguments = {},
                   const std::string &Setup = "") {
    ToolRun First = runCached(Arguments, Setup);
    auto Stored = entries();
    ToolRun Second = runCached(Arguments, Setup);
    EXPECT_EQ(First.Status, 0) << First.Errors;
    EXPECT_EQ(Second.Output, First.Output);
    EXPECT_EQ(Second.Errors, First.Errors);
    EXPECT_THAT(Stored, Not(IsEmpty()));
    EXPECT_EQ(entries(), Stored);
    return llvm::StringRef(First.Output).contains("[texture-write-read]");
  }
};

/// Without the lines that say how long it has taken.
std::string untimed(const std::string &Errors) {
  static const llvm::Regex Timed(
      "took longest to read:$|: [0-9.]+ s$|^texture-tidy: [0-9]+ s, ");
  std::string Rest;
  for (llvm::StringRef Line : llvm::split(Errors, '\n'))
    if (!Timed.match(Line))
      Rest += (Line + "\n").str();
  return Rest;
}

TEST_F(CacheTest, GivesTheOutputOfAPlainRun) {
  std::string Inputs = TEXTURE_TIDY_SOURCE_DIR "/test-inputs/texture-lifetime";
  ToolRun Plain = run({"--verbose", "--checks=*", Inputs});
  ASSERT_THAT(Plain.places(), Not(IsEmpty()));
  for (const char *Jobs : {"-j2", "-j1"}) {
    ToolRun Cached =
        run({"--verbose", "--checks=*", Jobs, "--cache-dir=.cache", Inputs});
    EXPECT_EQ(Cached.Output, Plain.Output);
    EXPECT_EQ(untimed(Cached.Errors), untimed(Plain.Errors));
  }
}

TEST_F(CacheTest, GoesByContentAndNotByTime) {
  Folder.write("src/a.cu", program(Fixed));
  EXPECT_FALSE(findsHazard());
  auto Stored = entries();
  EXPECT_FALSE(findsHazard({}, "touch -t 200101010000 src/a.cu"));
  EXPECT_EQ(entries(), Stored);
  Folder.write("src/a.cu", program(Faulty));
  EXPECT_TRUE(findsHazard({}, "touch -t 200101010000 src/a.cu"));
}

TEST_F(CacheTest, SeesAChangedSystemHeader) {
  Folder.write("src/a.cu", program("#include <t.h>"));
  Folder.write(".system/t.h", Fixed);
  EXPECT_FALSE(findsHazard({"--", "-isystem", ".system"}));
  Folder.write(".system/t.h", Faulty);
  EXPECT_TRUE(findsHazard({"--", "-isystem", ".system"}));
}

TEST_F(CacheTest, SeesAHeaderThatHidesAnother) {
  Folder.write("src/a.cu", program("#include <t.h>"));
  Folder.write("late/t.h", Fixed);
  EXPECT_FALSE(findsHazard({"--", "-Iearly", "-Ilate"}));
  Folder.write("early/t.h", Faulty);
  EXPECT_TRUE(findsHazard({"--", "-Iearly", "-Ilate"}));
}

TEST_F(CacheTest, RepeatsTheSearchForAMissingHeader) {
  Folder.write("src/a.cu", program("#include \"t.h\""));
  EXPECT_FALSE(findsHazard());
  Folder.write("far/away/t.h", Faulty);
  EXPECT_TRUE(findsHazard());
  Folder.write("src/near/t.h", Fixed);
  EXPECT_FALSE(findsHazard());
  ASSERT_FALSE(fs::remove(Folder.path("src/near/t.h")));
  EXPECT_TRUE(findsHazard());
}

TEST_F(CacheTest, SeesAFileThatIsOnlyAskedAbout) {
  Folder.write("src/a.cu", program("#if __has_include(\"t.h\")\n" +
                                   std::string(Faulty) + "#endif"));
  EXPECT_FALSE(findsHazard());
  Folder.write("src/t.h", "");
  EXPECT_TRUE(findsHazard());
}

TEST_F(CacheTest, SeesFlagsRulesAndTheEnvironment) {
  Folder.write("src/a.cu", program("#include <t.h>"));
  Folder.write(".system/t.h", Faulty);
  EXPECT_FALSE(findsHazard());
  EXPECT_TRUE(findsHazard({"--", "-DTARGET=input"}));
  EXPECT_FALSE(
      findsHazard({"--checks=-texture-write-read", "--", "-DTARGET=input"}));
  EXPECT_TRUE(findsHazard({}, "export CPATH=$PWD/.system"));
}

TEST_F(CacheTest, RebuildsADamagedEntry) {
  Folder.write("src/a.cu", program(Faulty));
  ToolRun Sound = runCached();
  using Damage = void (*)(std::string &);
  for (Damage Apply : std::initializer_list<Damage>{
           [](std::string &Bytes) { Bytes.clear(); },
           [](std::string &Bytes) { Bytes.resize(Bytes.size() / 2); },
           [](std::string &Bytes) { Bytes[Bytes.size() / 2] ^= 1; }}) {
    std::map<std::string, std::string> Damaged;
    for (const auto &[Path, Identity] : entries()) {
      Apply(Damaged[Path] = readFile(Path));
      writeFile(Path, Damaged[Path]);
    }
    ToolRun Result = runCached();
    EXPECT_EQ(Result.Output, Sound.Output);
    EXPECT_EQ(Result.Errors, Sound.Errors);
    EXPECT_THAT(Damaged, SizeIs(2));
    for (const auto &[Path, Bytes] : Damaged)
      EXPECT_NE(readFile(Path), Bytes);
  }
}

TEST_F(CacheTest, ServesParallelRuns) {
  Folder.write("src/a.cu", faultyProgram());
  std::list<Spawned> Runs;
  while (Runs.size() < 6)
    Runs.emplace_back(Folder,
                      std::vector<std::string>{"--cache-dir=.cache", "src"});
  for (Spawned &Run : Runs) {
    ToolRun Result = Run.finish();
    EXPECT_THAT(Result.places(), ElementsAre("src/a.cu:12 texture-write-read"));
    EXPECT_THAT(Result.Errors, Not(HasSubstr("cache")));
  }
  EXPECT_THAT(entries(), SizeIs(2));
}

TEST_F(CacheTest, AFullDiskCostsOnlyTheCache) {
  Folder.write("src/a.cu", program(Faulty));
  // No file may grow past 4 KiB, which is room for the output alone.
  ToolRun Result = runCached({}, "ulimit -f 8");
  EXPECT_EQ(Result.Status, 0);
  EXPECT_THAT(Result.Errors, HasSubstr("cannot write to the cache"));
  EXPECT_THAT(Result.Output, HasSubstr("[texture-write-read]"));
  EXPECT_THAT(entries(), IsEmpty());
}

TEST_F(CacheTest, KeepsNoFailure) {
  Folder.write("src/a.cu", "#pragma clang __debug crash\n");
  for (int Round = 0; Round < 2; ++Round)
    EXPECT_THAT(runCached().Errors, HasSubstr("the parser crashed"));
}

TEST_F(CacheTest, DropsOnlyItsOwnOldEntries) {
  Folder.write("src/a.cu", program(Faulty));
  Folder.write(".cache/llvmcache-old", "");
  Folder.write(".cache/notes.txt", "");
  runCached({}, "touch -t 200101010000 .cache/*");
  EXPECT_FALSE(fs::exists(Folder.path(".cache/llvmcache-old")));
  EXPECT_TRUE(fs::exists(Folder.path(".cache/notes.txt")));
}

TEST_F(CacheTest, IsPrivate) {
  Folder.write("src/a.cu", program(Faulty));
  EXPECT_EQ(runShell(Folder, R"(umask 0; export XDG_CACHE_HOME=$PWD/.cache
      $TIDY src >&2; stat -c %a .cache/texture-tidy
      find .cache -name 'llvmcache-*' -printf '%m\n' | sort -u
      chmod -R a+rwX .cache
      $TIDY src >&2; stat -c %a .cache/texture-tidy)")
                .Output,
            "700\n600\n700\n");
}

TEST_F(CacheTest, LeavesTheModeOfAFolderWithOtherUses) {
  Folder.write("src/a.cu", program(Faulty));
  Folder.write(".cache/notes.txt", "");
  runCached({}, "chmod 755 .cache");
  EXPECT_THAT(entries(), Not(IsEmpty()));
  EXPECT_EQ(runShell(Folder, "stat -c %a .cache").Output, "755\n");
}

TEST_F(CacheTest, TrustsNothingOfAnotherUser) {
  if (geteuid() != 0)
    GTEST_SKIP() << "only root can give a file away";
  Folder.write("src/a.cu", program(Faulty));
  const ToolRun Sound = runCached();
  const auto Stored = entries();
  // A run that took an entry would store nothing, and so say nothing.
  const ToolRun InForeign = runCached({}, "chown 1234 .cache");
  EXPECT_EQ(InForeign.Status, 0);
  EXPECT_EQ(InForeign.Output, Sound.Output);
  EXPECT_THAT(InForeign.Errors, HasSubstr("it belongs to another user"));
  EXPECT_EQ(entries(), Stored);

  runCached({}, "chown 0 .cache; chown 1234 .cache/llvmcache-*");
  EXPECT_EQ(runShell(Folder, "find .cache -user 1234").Output, "");
}

TEST_F(CacheTest, RejectsAFileAsItsFolder) {
  Folder.write("src/a.cu", program(Faulty));
  Folder.write(".cache", "");
  ToolRun Result = runCached();
  EXPECT_EQ(Result.Status, 2);
  EXPECT_THAT(Result.Errors, HasSubstr("as the cache: Not a directory"));
}

} // namespace
} // namespace ttidy::test
