// Each option, the suppression comments, the summary and the exit status.
#include "checker/check/Check.h"
#include "tests/support/Tool.h"

using namespace testing;

namespace ttidy::test {
namespace {

class Options : public ToolTest {
protected:
  Options() {
    Folder.write("bad.cu", faultyProgram());
    Folder.write("ok.cu", fixedProgram());
    Folder.write("guarded.cu",
                 "#if LEVEL == 2\n" + faultyProgram() + "#endif\n");
    Folder.write("broken.cu", "#include <no_such_header.h>\n" + fixedProgram() +
                                  "int broken() { return 1 +; }\n");
  }

  ToolRun runCommented(llvm::StringRef Above, llvm::StringRef Beside,
                       llvm::StringRef Below = "") {
    Folder.write("bad.cu", faultyProgram(Above, Beside, Below));
    return run({"bad.cu", "--warnings-as-errors=*"});
  }
};

auto isOnly(const char *Place) { return ElementsAre(Place); }

/// In two pieces, since clang-tidy looks for the word in this file too.
const std::string Silence = " // NO"
                            "LINT";

TEST_F(Options, FindingsGoToOutputAndTheSummaryToErrors) {
  ToolRun Result = run({"bad.cu"});
  EXPECT_EQ(Result.Status, 0);
  EXPECT_THAT(Result.Output, ContainsRegex("^bad.cu:12:[0-9]+: warning: "));
  EXPECT_THAT(Result.Output,
              HasSubstr("[texture-write-read]\n"
                        "   12 |   shift<<<4, 256>>>(input);\n"));
  EXPECT_EQ(Result.Errors,
            "texture-tidy: 1 file, 1 launch (0 clean, 1 faulty, 0 unchecked), "
            "1 of 1 texture fetch traced to memory, 1 finding (1 wrong, 0 "
            "fragile)\n");
}

TEST_F(Options, ACleanRunSaysWhatItSaw) {
  ToolRun Result = run({"ok.cu", "--warnings-as-errors=*"});
  EXPECT_EQ(Result.Status, 0);
  EXPECT_EQ(Result.Output, "");
  EXPECT_THAT(Result.Errors, EndsWith("traced to memory, 0 findings\n"));
}

TEST_F(Options, HelpAndVersion) {
  ToolRun Help = run({"--help"});
  EXPECT_EQ(Help.Status, 0);
  EXPECT_THAT(Help.Output, AllOf(HasSubstr("--checks"), HasSubstr("Examples")));
  ToolRun Version = run({"-version"});
  EXPECT_EQ(Version.Status, 0);
  EXPECT_THAT(Version.Output, ContainsRegex("^texture-tidy [0-9]+\\.[0-9]+"));
}

TEST_F(Options, ListChecksShowsTheEnabledRules) {
  std::string Defaults = run({"--list-checks"}).Output;
  std::string All = run({"--list-checks", "--checks=*"}).Output;
  for (const RuleInfo &Rule : allRules()) {
    std::string Line = "    " + Rule.Name.str() + "\n";
    EXPECT_EQ(llvm::StringRef(Defaults).contains(Line), Rule.OnByDefault)
        << Line;
    EXPECT_THAT(All, HasSubstr(Line));
  }
  EXPECT_EQ(run({"-list-checks", "-checks=-*, *-read"}).Output,
            "Enabled checks:\n    texture-write-read\n");
}

TEST_F(Options, ChecksChangeTheDefaults) {
  EXPECT_EQ(run({"--checks=-texture-write-*", "bad.cu"}).Output, "");
  EXPECT_THAT(run({"-checks=-*", "-checks", "*write-read", "bad.cu"}).places(),
              isOnly("bad.cu:12 texture-write-read"));
}

TEST_F(Options, WarningsAsErrors) {
  ToolRun Matched = run({"--warnings-as-errors=texture-*", "bad.cu"});
  EXPECT_EQ(Matched.Status, 1);
  EXPECT_THAT(Matched.Output,
              AllOf(HasSubstr(": error: "),
                    HasSubstr("[texture-write-read,-warnings-as-errors]")));
  EXPECT_EQ(run({"--warnings-as-errors=*,-*-read", "bad.cu"}).Status, 0);
}

TEST_F(Options, QuietLeavesOnlyTheFindings) {
  ToolRun Result = run({"--quiet", "bad.cu"});
  EXPECT_EQ(Result.Errors, "");
  EXPECT_THAT(Result.places(), isOnly("bad.cu:12 texture-write-read"));
}

TEST_F(Options, VerboseListsUntracedFetches) {
  Folder.write("opaque.cu", R"(cudaTextureObject_t unknown();
__global__ void load(cudaTextureObject_t unknown, float *out) {
  *out = tex1Dfetch<float>(unknown, 0);
}
void launch(float *out) { load<<<1, 1>>>(unknown(), out); }
)");
  EXPECT_THAT(
      run({"opaque.cu"}).Errors,
      AllOf(HasSubstr("0 of 1 texture fetch"), Not(HasSubstr("opaque.cu:3:"))));
  EXPECT_THAT(run({"--verbose", "opaque.cu"}).Errors,
              HasSubstr("opaque.cu:3:"));
}

TEST_F(Options, ColourOnlyWhenAsked) {
  EXPECT_THAT(run({"--use-color", "bad.cu"}).Output, HasSubstr("\033["));
  EXPECT_THAT(run({"--use-color=false", "bad.cu"}).Output,
              Not(HasSubstr("\033")));
  EXPECT_THAT(run({"bad.cu"}).Output, Not(HasSubstr("\033")));
}

TEST_F(Options, CompilerFlagsInEachSpelling) {
  auto Found = isOnly("guarded.cu:13 texture-write-read");
  EXPECT_THAT(run({"guarded.cu", "--", "-DLEVEL=2"}).places(), Found);
  EXPECT_THAT(run({"guarded.cu", "--", "-arch=sm_20", "-std=c++11", "-x", "cu",
                   "--define-macro", "A,LEVEL=2", "-Xcompiler", "-fPIC"})
                  .places(),
              Found);
  EXPECT_THAT(
      run({"--extra-arg=-DLEVEL=2", "guarded.cu", "--", "-ULEVEL"}).places(),
      Found);
  EXPECT_THAT(
      run({"--extra-arg-before=-DLEVEL=2", "guarded.cu", "--", "-ULEVEL"})
          .places(),
      IsEmpty());
}

TEST_F(Options, CudaPathReplacesTheBundledHeaders) {
  Folder.write("toolkit/include/cuda_runtime_api.h",
               "#define CUDART_VERSION 12000\n");
  Folder.write("toolkit/include/cuda_runtime.h", "#define OURS\n");
  Folder.write("a.cu", "#ifdef OURS\n#error from this toolkit\n#endif\n");
  EXPECT_THAT(run({"--cuda-path=toolkit", "--verbose", "a.cu"}).Errors,
              HasSubstr("from this toolkit"));
  EXPECT_EQ(run({"a.cu"}).Output, "");
}

TEST_F(Options, JobsDoNotChangeTheResult) {
  ToolRun Serial = run({"-j", "1", "."});
  ToolRun Parallel = run({"-j4", "ok.cu", "guarded.cu", "broken.cu", "bad.cu"});
  EXPECT_THAT(Serial.places(), SizeIs(3));
  EXPECT_EQ(Serial.Output, Parallel.Output);
  EXPECT_EQ(Serial.Errors, Parallel.Errors);
}

TEST_F(Options, DumpIRChecksNothing) {
  ToolRun Result = run({"--dump-ir", "bad.cu"});
  EXPECT_EQ(Result.Status, 0);
  EXPECT_THAT(Result.Output,
              AllOf(HasSubstr("shift"), Not(HasSubstr("warning"))));
}

TEST_F(Options, DumpEventsShowsEachRunEvenWithACache) {
  for (int Time = 0; Time < 2; ++Time)
    EXPECT_THAT(run({"--dump-events", "--cache-dir=cache", "bad.cu"}).Errors,
                AllOf(HasSubstr("launch shift"), HasSubstr(" fetch ")));
}

TEST_F(Options, ErrorsArePutDownToAMissingHeader) {
  ToolRun Result = run({"broken.cu"});
  EXPECT_EQ(Result.Status, 0);
  EXPECT_THAT(Result.places(), isOnly("broken.cu:1 analysis-incomplete"));
  EXPECT_THAT(Result.Errors, AllOf(HasSubstr("1 file (1 only in part)"),
                                   HasSubstr("0 findings")));
  EXPECT_EQ(run({"--warnings-as-errors=analysis-*", "broken.cu"}).Status, 1);
  EXPECT_THAT(run({"--explain=analysis-incomplete"}).Output,
              StartsWith("# analysis-incomplete"));
}

TEST_F(Options, TheSummaryNamesGapsEvenWithTheirWarningOff) {
  ToolRun Result =
      run({"--checks=-analysis-incomplete", "guarded.cu", "broken.cu"});
  EXPECT_EQ(Result.Output, "");
  EXPECT_THAT(Result.Errors,
              AllOf(HasSubstr("LEVEL"), HasSubstr("no_such_header.h")));
  EXPECT_THAT(run({"--verbose", "broken.cu"}).Errors,
              HasSubstr("broken.cu:16:"));
}

TEST_F(Options, CommentsSuppressAFindingAtItsWarning) {
  for (const ToolRun &Result :
       {runCommented("", Silence), runCommented("", Silence + "(a, texture-*)"),
        runCommented(Silence + "NEXTLINE(texture-write-read)", ""),
        runCommented(Silence + "BEGIN", "", Silence + "END")}) {
    EXPECT_EQ(Result.Status, 0);
    EXPECT_EQ(Result.Output, "");
    EXPECT_THAT(Result.Errors, HasSubstr("0 findings, 1 suppressed"));
  }
}

TEST_F(Options, OtherCommentsSuppressNothing) {
  EXPECT_EQ(runCommented("", Silence + "(texture-extent)").Status, 1);
  EXPECT_EQ(runCommented(Silence, "").Status, 1);
  ToolRun Unpaired = runCommented(Silence + "BEGIN", "");
  EXPECT_EQ(Unpaired.Status, 1);
  EXPECT_THAT(Unpaired.Errors, HasSubstr("bad.cu:11: this suppression block"));
}

TEST_F(Options, SourceTextCannotSteerTheTerminal) {
  EXPECT_THAT(runCommented("", " // \033[2J caf\xE9").Output,
              HasSubstr("// <U+001B>[2J caf<E9>\n"));
}

} // namespace
} // namespace ttidy::test
