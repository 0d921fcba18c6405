// Precompiled headers are shared, and change no result.
#include "tests/support/Command.h"

using namespace testing;

namespace ttidy::test {
namespace {

class Preambles : public ToolTest {
protected:
  ToolRun shell(const llvm::Twine &Script) const {
    return runShell(Folder, "export XDG_CACHE_HOME=$PWD/.cache\n" + Script);
  }
  /// The inode of each, which changes when it is written again.
  std::string stored() const {
    return shell("find .cache -path '*/preambles/*' -size +50k -printf '%i\\n' "
                 "| sort")
        .Output;
  }
  static auto isTheHazard() {
    return ElementsAre(EndsWith("texture-write-read"));
  }
};

TEST_F(Preambles, ServeOtherFilesFlagsAndRuns) {
  Folder.write("a.cu", "#include <stdio.h>\n" + faultyProgram());
  Folder.write("b.h", "#include <cmath>\n");
  Folder.write("b.cu",
               "#include \"b.h\"\nint n = UNDECLARED + N;\n" + faultyProgram());
  EXPECT_THAT(shell("$TIDY a.cu").places(), isTheHazard());
  const std::string First = stored();
  EXPECT_THAT(First, MatchesRegex("[0-9]+\n"));
  EXPECT_THAT(shell("$TIDY b.cu -- -DN=1 -I.").Output,
              AllOf(HasSubstr("write-read"), Not(HasSubstr("'N'"))));
  EXPECT_EQ(stored(), First);
}

TEST_F(Preambles, CanBeTurnedOff) {
  Folder.write("a.cu", faultyProgram());
  EXPECT_THAT(shell("$TIDY --no-cache a.cu; test ! -e .cache").places(),
              isTheHazard());
  EXPECT_EQ(shell("test ! -e .cache").Status, 0);
}

TEST_F(Preambles, AFolderThatCantBeUsedGoesUnremarked) {
  Folder.write("a.cu", faultyProgram());
  const ToolRun Plain = shell("$TIDY --no-cache a.cu");
  for (const char *Spoil : {"touch .cache", "rm .cache; ulimit -f 8"}) {
    ToolRun Result = shell(std::string(Spoil) + "; $TIDY a.cu");
    EXPECT_EQ(Result.Output, Plain.Output);
    EXPECT_EQ(Result.Errors, Plain.Errors);
  }
}

TEST_F(Preambles, ADamagedOneIsRebuilt) {
  Folder.write("a.cu", faultyProgram());
  const std::string Sound = shell("$TIDY a.cu").Output;
  const std::string First = stored();
  ToolRun Result = shell(R"(cd .cache/texture-tidy; rm llvmcache-*
      for each in preambles/*; do head -c 9000 /dev/zero | dd of=$each seek=9 conv=notrunc; done
      cd ../..; $TIDY a.cu)");
  EXPECT_EQ(Result.Output, Sound);
  EXPECT_NE(stored(), First);
}

TEST_F(Preambles, FollowTheLibrarysHeaders) {
  Folder.write("a.cu", "#include <stdio.h>\n" +
                           replaced(faultyProgram(), "(input);", "(TARGET);"));
  for (const char *Flag : {"-isystem", "-I"}) {
    const std::string Check = std::string("$TIDY a.cu -- ") + Flag + " .own";
    Folder.write(".own/stdio.h",
                 "#include_next <stdio.h>\n#define TARGET output\n");
    EXPECT_EQ(shell(Check).Output, "");
    Folder.write(".own/stdio.h",
                 "#include_next <stdio.h>\n#define TARGET input\n");
    EXPECT_THAT(shell(Check).places(), isTheHazard());
  }
}

TEST_F(Preambles, LeaveAFileTheNamesOfHeadersThatItDoesntInclude) {
  Folder.write("a.cu", "#include <stdio.h>\nfloat y1, time;\nenum { NAN };\n" +
                           faultyProgram());
  EXPECT_THAT(run({"a.cu"}).places(), isTheHazard());
  Folder.write("a.cu", "#include <vector>\nusing namespace std;\nint cout;\n" +
                           faultyProgram(" cout++;"));
  EXPECT_THAT(run({"a.cu"}).places(), isTheHazard());
}

TEST_F(Preambles, AreReadAfterAnUnusedTemplateWasTried) {
  Folder.write("a.cu", R"(#include <sstream>
#include <vector>
template <class T> void unused(T *out) { std::vector<T>(3).resize(9); void (*kernel)(T *); kernel<<<1, 1>>>(out); }
std::string name(int n) { return std::to_string(n) + std::to_string(1.0) + std::to_string(std::stoi("1")); }
)" + faultyProgram());
  EXPECT_THAT(shell("MALLOC_PERTURB_=165 $TIDY a.cu").places(),
              Contains(EndsWith("texture-write-read")));
}

TEST_F(Preambles, LetAFileConfigureTheLibrary) {
  Folder.write("a.cu", R"(#define _GLIBCXX_USE_CXX11_ABI 0
#include <string>
static_assert(sizeof(std::string) == sizeof(char *));
)" + faultyProgram());
  EXPECT_THAT(run({"a.cu"}).places(), isTheHazard());
}

TEST_F(Preambles, LeaveAFileTheNamesOfTheWiderSet) {
  Folder.write("a.cu", "#include <map>\nusing namespace std;\nstruct thread { "
                       "int n; };\nthread own{1};\n" +
                           faultyProgram(" own.n++;"));
  EXPECT_THAT(run({"a.cu"}).places(), isTheHazard());
}

TEST_F(Preambles, LeaveOutAFrameworkThatIsSwitchedOff) {
  Folder.write("a.cu", R"(#ifdef WITH_TORCH
#include <torch/extension.h>
#endif
#ifdef TORCH_CHECK
#define TARGET output
#else
#define TARGET input
#endif
)" + replaced(faultyProgram(), "(input);", "(TARGET);"));
  EXPECT_THAT(run({"a.cu"}).places(), isTheHazard());
  EXPECT_THAT(run({"a.cu", "--", "-DWITH_TORCH"}).places(), IsEmpty());
}

TEST_F(Preambles, HoldAFrameworksOwnHeader) {
  const std::string Use =
      "#include <opencv2/core.hpp>\nint f() { return cv::rare(); }\n";
  Folder.write("a.cu",
               Use + replaced(faultyProgram(), "(input);", "(TARGET);"));
  for (const char *Target : {"input", "output"}) {
    Folder.write(".lib/opencv2/core.hpp",
                 std::string("namespace cv { int rare(); }\n#define TARGET ") +
                     Target);
    EXPECT_EQ(shell("$TIDY a.cu -- -isystem .lib").places().size(),
              Target[0] == 'i' ? 1U : 0U);
  }
  EXPECT_EQ(shell("grep -rlq rare .cache/*/preambles").Status, 0);
}

} // namespace
} // namespace ttidy::test
