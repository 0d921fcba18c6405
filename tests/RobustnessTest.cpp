// No input brings a run down. Every run here has a cap on its memory.
#include "tests/support/Command.h"
#include "tests/support/Spawned.h"
#include "llvm/Support/Compiler.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include <csignal>
#include <random>
#include <sys/stat.h>
#include <unistd.h>

using namespace testing;
using llvm::formatv;

namespace ttidy::test {
namespace {

/// In KiB of address space, of which AddressSanitizer needs terabytes.
const std::string MemoryCap =
    LLVM_ADDRESS_SANITIZER_BUILD ? "" : "ulimit -v 2000000\n";
constexpr const char *KnownFinding = "good/a.cu:12 texture-write-read";

std::string repeat(llvm::StringRef Text, size_t Times) {
  std::string Result;
  while (Times--)
    Result += Text;
  return Result;
}

/// Macros M0 to M60, each twice the one before.
std::string doublingMacros(llvm::StringRef First) {
  std::string Text = formatv("#define M0 {0}\n", First);
  for (int Level = 1; Level <= 60; ++Level)
    Text += formatv("#define M{0} M{1} M{1}\n", Level, Level - 1);
  return Text;
}

/// Takes for ever, and little memory.
std::string endlessSource() {
  std::string Text =
      "constexpr int spin(int n) { while (n >= 0) ++n; return n; }\n";
  return Text + repeat("static_assert(spin(0));\n", 100'000);
}

class Robustness : public ToolTest {
protected:
  Robustness() { Folder.write("good/a.cu", faultyProgram()); }

  ToolRun runCapped(std::vector<std::string> Arguments = {"."},
                    const std::string &Setup = "") {
    Arguments.insert(Arguments.begin(), "-j2");
    return Spawned(Folder, Arguments, {MemoryCap + Setup}).finish();
  }
};

struct Trouble {
  const char *Name;
  std::string (*Source)();
  int Status;
  const char *Message;
  const char *Setup = "";
};

void PrintTo(const Trouble &Case, std::ostream *OS) { *OS << Case.Name; }

const Trouble Troubles[] = {
    {"Crash", [] { return std::string("#pragma clang __debug crash\n"); }, 2,
     "'bad.cu': the parser crashed"},
    {"StackOverflow",
     [] { return "int x = " + repeat("!", 2'000'000) + "1;\n"; }, 2,
     "'bad.cu': the parser ran out of stack"},
    {"EndlessWork", endlessSource, 2, "'bad.cu': the parser ran out of time",
     "export TEXTURE_TIDY_TIME_LIMIT=1"},
    {"EndlessMemory",
     [] { return doublingMacros("1,") + "int x[] = {M60};\n"; }, 2,
     "'bad.cu': the parser ran out of memory (it may use 100 MiB",
     "export TEXTURE_TIDY_MEMORY_LIMIT=100"},
    {"Binary", [] { return repeat("\177ELF\1\2\3", 100); }, 2,
     "'bad.cu': a binary file"},
    {"Truncated", [] { return fixedProgram().substr(0, 300); }, 0,
     "did not compile"},
    {"IncludesItself", [] { return repeat("#include \"bad.cu\"\n", 2); }, 0,
     "nested too deeply"},
    {"DeepBrackets", [] { return "int x = " + repeat("(", 100'000) + "1;\n"; },
     0, "bracket nesting level exceeded"},
    {"DeepBlocks", [] { return "void f() " + repeat("{", 100'000); }, 0,
     "bracket nesting level exceeded"},
    {"EndlessTemplate",
     [] {
       return std::string(
           "template <int N> struct A : A<N + 1> {};\nA<0> a;\n");
     },
     0, "exceeded maximum depth"},
    {"IncludesDevice", [] { return std::string("#include \"/dev/zero\"\n"); },
     0, "/dev/zero"},
    {"IncludesPipe", [] { return std::string("#include \"pipe.h\"\n"); }, 0,
     "bad.cu:1:10: pipe.h"},
    {"EmbedsPipe",
     [] { return std::string("char x[] = {\n#embed \"pipe.h\"\n};\n"); }, 0,
     "'pipe.h' file not found"},
    {"IncludesLinkLoop", [] { return std::string("#include \"loop.h\"\n"); }, 0,
     "bad.cu:1:10: loop.h"},
};

class OneBadFile : public Robustness, public WithParamInterface<Trouble> {};

TEST_P(OneBadFile, LeavesTheOtherFindings) {
  Folder.write("bad.cu", GetParam().Source());
  ASSERT_EQ(mkfifo(Folder.path("pipe.h").c_str(), S_IRWXU), 0);
  Folder.link("loop.h", "loop.h");
  EXPECT_THAT(runCapped({"."}, GetParam().Setup).places(),
              Contains(KnownFinding));
  // The scan leaves the file out, unless it is named. Only --verbose lists an
  // obstacle that no launch depends on.
  ToolRun Result = runCapped({"--verbose", ".", "bad.cu"}, GetParam().Setup);
  EXPECT_EQ(Result.Status, GetParam().Status);
  EXPECT_THAT(Result.Errors, HasSubstr(GetParam().Message));
  EXPECT_THAT(Result.places(), Contains(KnownFinding));
}

INSTANTIATE_TEST_SUITE_P(, OneBadFile, ValuesIn(Troubles),
                         PrintToStringParamName());

TEST_F(Robustness, AWorkerIsReplacedAfterEachCrash) {
  for (const char *Name : {"a.cu", "b.cu", "c.cu"})
    Folder.write(Name, "#pragma clang __debug crash\n");
  ToolRun Result = runCapped({"--all-files", "."});
  EXPECT_THAT(Result.Errors, HasSubstr("3 inputs not analysed"));
  EXPECT_THAT(Result.places(), ElementsAre(KnownFinding));
}

TEST_F(Robustness, ManyJobsFitATightCap) {
  if (MemoryCap.empty())
    GTEST_SKIP() << "AddressSanitizer needs more address space";
  for (int Number = 0; Number < 8; ++Number)
    Folder.write(formatv("{0}/b.cu", Number).str(), fixedProgram());
  Folder.write("bad.cu", doublingMacros("1,") + "int x[] = {M60};\n");
  ToolRun Result =
      Spawned(Folder, {"-j16", "--all-files", "."}, {"ulimit -v 524288"})
          .finish();
  EXPECT_THAT(Result.Errors,
              AllOf(HasSubstr("'bad.cu': the parser ran out of memory (the "
                              "system allows 512 MiB)"),
                    HasSubstr("1 input not analysed")));
  EXPECT_THAT(Result.places(), ElementsAre(KnownFinding));
}

TEST_F(Robustness, NamesAnOversizedFile) {
  Folder.write("big.cu", "int x;\n");
  ASSERT_EQ(truncate(Folder.path("big.cu").c_str(), (64 << 20) + 1), 0);
  ToolRun Result = runCapped();
  EXPECT_EQ(Result.Status, 2);
  EXPECT_THAT(Result.Errors,
              HasSubstr("'big.cu': larger than the limit of 64 MiB"));
  EXPECT_THAT(Result.places(), ElementsAre(KnownFinding));
}

TEST_F(Robustness, WalksPastLinkLoopsAndPipes) {
  Folder.link("good/up", "..");
  Folder.link("good/here", ".");
  Folder.link("x.cu", "y.cu");
  Folder.link("y.cu", "x.cu");
  ASSERT_EQ(mkfifo(Folder.path("pipe.cu").c_str(), S_IRWXU), 0);
  ToolRun Result = runCapped();
  EXPECT_EQ(Result.Status, 2);
  EXPECT_THAT(Result.Errors, AllOf(HasSubstr("'x.cu': Too many levels"),
                                   HasSubstr("'pipe.cu': not a regular file")));
  EXPECT_THAT(Result.places(), ElementsAre(KnownFinding));
}

TEST_F(Robustness, DeepButOrdinaryCodeIsAnalysed) {
  std::string Deep = "int n = 0; n = n" + repeat(" + n", 5000) + ";" +
                     repeat(" if (n == 1) n = 2; else", 2000) + " n = 3;" +
                     repeat("{", 200) + repeat("}", 200);
  Folder.write("good/a.cu", faultyProgram(Deep));
  ToolRun Result = runCapped();
  EXPECT_EQ(Result.Status, 0);
  EXPECT_THAT(Result.places(), ElementsAre(KnownFinding));
}

TEST_F(Robustness, SurvivesRandomDamage) {
  const std::string Whole = faultyProgram();
  // NOLINTNEXTLINE(bugprone-random-generator-seed): failures must repeat.
  std::mt19937 Random(1);
  for (int Number = 0; Number < 30; ++Number) {
    std::string Text = Whole;
    for (int Edit = 0; Edit < 3; ++Edit) {
      size_t To = Random() % Text.size();
      size_t Length = Random() % 20;
      Text.replace(To, Length, Whole, Random() % Whole.size(), Length);
    }
    Folder.write(formatv("bad/{0}/b.cu", Number).str(), Text);
  }
  ToolRun Result = runCapped();
  EXPECT_EQ(Result.Status, 0) << Result.Errors;
  EXPECT_THAT(Result.places(), Contains(KnownFinding));
}

/// A launch after a chain of functions that each call the one before Calls
/// times.
std::string callTree(int Depth, int Calls) {
  std::string Text = "texture<float> t;\nfloat *p;\n"
                     "__global__ void k(float *o) { *o = tex1Dfetch(t, 0); }\n"
                     "void f0() { cudaBindTexture(0, t, p, 64); }\n";
  for (int Level = 1; Level <= Depth; ++Level)
    Text += formatv("void f{0}() {{{1}}\n", Level,
                    repeat(formatv("f{0}();", Level - 1).str(), Calls));
  return Text +
         formatv("int main() {{ f{0}(); k<<<1, 1>>>(p + 16); }\n", Depth).str();
}

TEST_F(Robustness, TheAnalysisStopsAtItsBudget) {
  Folder.write("wide/b.cu", callTree(40, 2));
  Folder.write("deep/b.cu", callTree(200, 1));
  ToolRun Result = runCapped();
  EXPECT_EQ(Result.Status, 0);
  EXPECT_THAT(Result.Errors, HasSubstr("2 unchecked"));
  for (const std::string File : {"wide/b.cu", "deep/b.cu"})
    EXPECT_THAT(Result.Output,
                ContainsRegex(File + ":[^\n]*past the limit of"));
  EXPECT_THAT(Result.places(), Contains(KnownFinding));
}

TEST_F(Robustness, RejectsADamagedDatabase) {
  for (const std::string &Json :
       {repeat("[", 10'000'000), repeat("{\"a\":", 2'000'000),
        repeat("\1\2\3\4", 100), std::string("[{\"file\": 1}]"),
        std::string()}) {
    Folder.write("compile_commands.json", Json);
    ToolRun Result = runCapped({"-p", "."});
    EXPECT_EQ(Result.Status, 2);
    EXPECT_THAT(Result.Errors, HasSubstr("cannot read the compile database"));
  }
}

TEST_F(Robustness, RunsAndLoadsNothingThatADatabaseNames) {
  Folder.write("cc", "#!/bin/sh\ntouch '" + Folder.path("ran") + "'\n");
  ASSERT_EQ(chmod(Folder.path("cc").c_str(), S_IRWXU), 0);
  // Opening this would block, which the time limit turns into a failure.
  ASSERT_EQ(mkfifo(Folder.path("plugin.so").c_str(), S_IRWXU), 0);
  Folder.write("compile_commands.json",
               R"([{"directory": ".", "file": "good/a.cu", "command": ")"
               "./cc -c good/a.cu -ccbin ./cc -B. -wrapper ./cc "
               "-fplugin=./plugin.so -fpass-plugin=./plugin.so "
               "-Xclang -load -Xclang ./plugin.so --config=./plugin.so "
               "-Xcompiler -fplugin=./plugin.so -o ran -MD -MF ran "
               "-DA=$(./cc) -DB=`./cc` ; ./cc\"}]");
  ToolRun Result = runCapped({"-p", "."}, "export TEXTURE_TIDY_TIME_LIMIT=1");
  EXPECT_EQ(Result.Status, 0) << Result.Errors;
  EXPECT_THAT(Result.places(), Contains(KnownFinding));
  EXPECT_FALSE(llvm::sys::fs::exists(Folder.path("ran")));
}

TEST_F(Robustness, WorkersCanBeTurnedOffForADebugger) {
  const std::string Setup = "ulimit -c 0; export TEXTURE_TIDY_IN_PROCESS=1";
  EXPECT_THAT(runCapped({"."}, Setup).places(), ElementsAre(KnownFinding));
  Folder.write("bad.cu", "#pragma clang __debug crash\n");
  EXPECT_LT(
      runCapped({"bad.cu"}, Setup + " LLVM_DISABLE_SYMBOLIZATION=1").Status, 0);
}

TEST_F(Robustness, RejectsAWrongLimit) {
  ToolRun Result = runCapped({"."}, "export TEXTURE_TIDY_TIME_LIMIT=soon");
  EXPECT_EQ(Result.Status, 2);
  EXPECT_THAT(Result.Errors, HasSubstr("'soon' is not a positive number"));
}

/// A run that would outlast the tests' patience, as would a worker left over.
class LongRun : public Robustness {
protected:
  LongRun() { Folder.write("b\033[2Jad.cu", endlessSource()); }

  Spawned start(bool OnTerminal = false) {
    return {Folder,
            {"-j1", "--cache-dir=cache", "--all-files", "."},
            {MemoryCap + "export TERM=xterm TEXTURE_TIDY_TIME_LIMIT=1000",
             OnTerminal}};
  }
};

TEST_F(LongRun, ShowsProgressAndEndsOnCtrlC) {
  Spawned Run = start(/*OnTerminal=*/true);
  ASSERT_TRUE(Run.awaitError("0 of 2 files read, now b?[2Jad.cu"));
  kill(-Run.id(), SIGINT);
  ToolRun Result = Run.finish();
  EXPECT_EQ(Result.Status, -SIGINT);
  EXPECT_THAT(Result.Errors, HasSubstr("\r\033[Ktexture-tidy: interrupted"));
  EXPECT_EQ(Result.Output, "");
  // Only whole preambles are left.
  EXPECT_THAT(runShell(Folder, "find cache -type f").Output,
              MatchesRegex("(cache/preambles/llvmcache"
                           "(-[0-9a-f]+|-[0-9a-f]+.lock|.timestamp)\n)*"));
}

TEST_F(LongRun, LeavesNoWorkerWhenKilled) {
  Spawned Run = start();
  ASSERT_GT(Run.awaitWorker(), 0);
  kill(Run.id(), SIGKILL);
  EXPECT_EQ(Run.finish().Status, -SIGKILL);
}

TEST_F(LongRun, GoesOnWhenAWorkerIsKilled) {
  Spawned Run = start();
  pid_t Worker = Run.awaitWorker();
  ASSERT_GT(Worker, 0);
  // Long enough for a progress line, which only a terminal gets.
  usleep(1'300'000);
  kill(Worker, SIGKILL);
  ToolRun Result = Run.finish();
  EXPECT_EQ(Result.Status, 2);
  EXPECT_THAT(Result.Errors, AllOf(HasSubstr("ad.cu': the parser was killed"),
                                   Not(HasSubstr("files read"))));
  EXPECT_THAT(Result.places(), ElementsAre(KnownFinding));
}

} // namespace
} // namespace ttidy::test
