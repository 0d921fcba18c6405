// What is accepted must not hide what is new, and a green run means checked.
#include "tests/support/Command.h"

using namespace testing;

namespace ttidy::test {
namespace {

/// In two pieces, since clang-tidy looks for the word in this file too.
const std::string Silence = " // NO"
                            "LINT";
/// On line 14, with the same cause as the launch on line 12.
const std::string SecondLaunch = "\n\n  shift<<<2, 256>>>(input);";

class Gates : public ToolTest {
protected:
  ToolRun gate(std::vector<std::string> Options = {}) const {
    Options.insert(Options.end(), {"--warnings-as-errors=*", "."});
    return run(Options);
  }
  ToolRun gateOnBaseline() const { return gate({"--baseline=known.json"}); }
  std::string accept(const std::string &Path = ".") const {
    EXPECT_EQ(run({"--write-baseline=known.json", Path}).Status, 0);
    return readFile(Folder.path("known.json"));
  }
};

TEST_F(Gates, LaunchesWithOneCauseAreOneFindingAndAreAllAccepted) {
  Folder.write("a.cu", faultyProgram("", SecondLaunch));
  EXPECT_THAT(gate().places(), ElementsAre("a.cu:12 texture-write-read"));
  accept();
  EXPECT_EQ(gateOnBaseline().Status, 0);
}

TEST_F(Gates, NoFilterHidesTheNextLaunch) {
  auto IsSecond = ElementsAre("a.cu:14 texture-write-read");
  Folder.write("a.cu", faultyProgram());
  accept();
  Folder.write("a.cu", faultyProgram("", SecondLaunch));
  EXPECT_THAT(gateOnBaseline().places(), IsSecond);
  EXPECT_THAT(gate({"--line-filter=[{name: a.cu, lines: [[14,14]]}]"}).places(),
              IsSecond);
  Folder.write("a.cu", faultyProgram("", Silence + SecondLaunch));
  EXPECT_THAT(gate().places(), IsSecond);
}

TEST_F(Gates, AnotherFoldersSettingsHideNoLaunch) {
  Folder.write("a/launch.inc", "shift<<<2, 256>>>(input);\n");
  Folder.write("b.cu", faultyProgram("\n#include \"a/launch.inc\""));
  EXPECT_THAT(gate({"--config={Exclude: [a]}"}).places(),
              ElementsAre("b.cu:13 texture-write-read"));
  Folder.write(".texture-tidy", "WarningsAsErrors: '*'\n");
  Folder.write("a/.texture-tidy", "WarningsAsErrors: ''\n");
  EXPECT_EQ(run({"b.cu"}).Status, 1);
}

TEST_F(Gates, AMacroWithoutASemicolonIsKnownWithoutTheNextStatement) {
  std::string Text = "#define GO(p) shift<<<4, 256>>>(p);\n" +
                     replaced(faultyProgram(), "shift<<<4, 256>>>(input);",
                              "GO(input)\n  int other = 1;");
  Folder.write("a.cu", Text);
  EXPECT_THAT(accept(), HasSubstr("\"GO(input)\""));
  Folder.write("a.cu", replaced(Text, "other = 1", "other = 2"));
  EXPECT_EQ(gateOnBaseline().Status, 0);
}

TEST_F(Gates, ACommentOnAMacrosDefinitionSilencesItsUses) {
  const std::string Macro = "#define GO(p) \\\n  shift<<<4, 256>>>(p)";
  Folder.write("a.cu",
               "#include \"go.h\"\n" +
                   replaced(faultyProgram(), "shift<<<4, 256>>>", "GO"));
  Folder.write("go.h", Macro + Silence + "(texture-write-read)\n");
  EXPECT_EQ(gate().Status, 0);
  Folder.write("go.h", Macro + Silence + "(other)\n");
  EXPECT_EQ(gate().Status, 1);
  Folder.write("go.h", "#if 0\n" + Macro + Silence + "\n#else\n" + Macro +
                           "\n#endif\n");
  EXPECT_EQ(gate().Status, 1);
}

TEST_F(Gates, AMissingHeaderIsOneMessageAndHidesNoOther) {
  for (const char *Name : {"a.cu", "b.cu"})
    Folder.write(Name, "#include <old.h>\n" + fixedProgram());
  ToolRun Result = gate();
  EXPECT_THAT(Result.places(), ElementsAre("a.cu:1 analysis-incomplete"));
  EXPECT_THAT(Result.Output, HasSubstr("-IFOLDER"));
  accept();
  EXPECT_EQ(gateOnBaseline().Status, 0);
  Folder.write("b.cu", "#include <old.h>\n#include <new.h>\n" + fixedProgram());
  EXPECT_THAT(gateOnBaseline().places(),
              ElementsAre("b.cu:2 analysis-incomplete"));
}

TEST_F(Gates, AnObstacleFarFromTexturesIsToldOnlyOnRequest) {
  Folder.write("a.cu", fixedProgram());
  Folder.write("net.cpp", "#include <absent.h>\nint port() { return PORT; }\n");
  ToolRun Result = gate();
  EXPECT_EQ(Result.Status, 0);
  EXPECT_THAT(Result.Output + Result.Errors, Not(HasSubstr("absent.h")));
  EXPECT_THAT(gate({"--verbose"}).Errors, HasSubstr("absent.h"));
  EXPECT_THAT(gate({"--format=json"}).Output, HasSubstr("absent.h"));
}

TEST_F(Gates, CodeThatTheParserDoesNotSeeFails) {
  const std::string Launch = "\n  shift<<<4, 256>>>(input);";
  const std::pair<std::string, const char *> Hidden[] = {
      {"\n#ifdef IN_PLACE" + Launch + "\n#endif", "IN_PLACE"},
      {"\n  // \x95\\" + Launch, "swallows 'shift<<<"},
      {"\n  const char *s = \"__global__ void k(cudaTextureObject_t t, "
       "float *o) { *o = tex1Dfetch<float>(t, 0); }\";",
       "held in a string"}};
  for (const auto &[Code, Message] : Hidden) {
    Folder.write("a.cu",
                 replaced(fixedProgram(), "(output);", "(output);" + Code));
    ToolRun Result = gate();
    EXPECT_EQ(Result.Status, 1) << Code;
    EXPECT_THAT(Result.places(), Each(EndsWith("analysis-incomplete")));
    EXPECT_THAT(Result.Output, HasSubstr(Message));
  }
}

/// A program in which code that is not among the sources gives the texture.
std::string withUnseenTexture(const std::string &Launches) {
  return R"(cudaTextureObject_t unseen();
__global__ void load(cudaTextureObject_t from, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(from, threadIdx.x + 1);
}
int main() {
  float *out;
  cudaMalloc(&out, 4096);
  cudaTextureObject_t from = unseen();
)" + Launches +
         "}\n";
}

TEST_F(Gates, AnAcceptedUncheckedLaunchDoesNotHideTheNext) {
  const std::string First = "  load<<<1, 256>>>(from, out);";
  const std::string Second = "\n  load<<<1, 128>>>(from, out);\n";
  auto IsSecond = ElementsAre("a.cu:10 analysis-incomplete");
  Folder.write("a.cu", withUnseenTexture(First));
  EXPECT_EQ(gate().Status, 1);
  accept();
  EXPECT_EQ(gateOnBaseline().Status, 0);
  Folder.write("a.cu", withUnseenTexture(First + Second));
  EXPECT_THAT(gate().places(), ElementsAre("a.cu:9 analysis-incomplete"));
  EXPECT_THAT(gateOnBaseline().places(), IsSecond);
  Folder.write("a.cu", withUnseenTexture(First + Silence + Second));
  EXPECT_THAT(gate().places(), IsSecond);
}

TEST_F(Gates, ALaunchThatAMissingHeaderSpoilsComesUnderIt) {
  Folder.write(
      "a.cu", replaced(withUnseenTexture("  load<<<1, 256>>>(from, out);\n"),
                       "cudaTextureObject_t unseen();", "#include <absent.h>"));
  ToolRun Result = gate();
  EXPECT_THAT(Result.places(), ElementsAre("a.cu:1 analysis-incomplete"));
  EXPECT_THAT(Result.Output,
              HasSubstr("a.cu:9:3: note: this launch of 'load'"));
}

TEST_F(Gates, AnEntryOutlastsItsLaunchBecomingUnchecked) {
  const std::string Unseen = "float *pick(float *);";
  Folder.write("a.cu", Unseen + faultyProgram());
  accept();
  Folder.write("a.cu", Unseen + faultyProgram(" input = pick(input);"));
  ToolRun Result = gateOnBaseline();
  EXPECT_THAT(Result.places(), ElementsAre("a.cu:12 analysis-incomplete"));
  EXPECT_THAT(Result.Errors, Not(HasSubstr("gone")));
  EXPECT_THAT(accept(), HasSubstr("texture-write-read"));
}

TEST_F(Gates, AnEntryOutlastsARunThatDidNotCheckIt) {
  const std::string Entry = "texture-write-read";
  Folder.write("a.cu", faultyProgram("\n#ifndef OFF", "\n#endif"));
  Folder.write("b.cu", fixedProgram());
  accept();
  for (const char *Options : {"b.cu", ". --checks=-texture-write-read",
                              ". -- -DOFF", ". '--config={Exclude: [a.cu]}'"}) {
    SCOPED_TRACE(Options);
    ToolRun Result =
        runShell(Folder, llvm::Twine("$TIDY --baseline=known.json ") + Options +
                             "; $TIDY --write-baseline=known.json " + Options);
    EXPECT_EQ(Result.Status, 0);
    EXPECT_THAT(Result.Errors, Not(HasSubstr("gone")));
    EXPECT_THAT(readFile(Folder.path("known.json")), HasSubstr(Entry));
  }
  Folder.write("a.cu", fixedProgram());
  EXPECT_THAT(accept(), Not(HasSubstr(Entry)));
}

TEST_F(Gates, ABrokenStandardErrorChangesNoStatusAndNoFile) {
  Folder.write("ok.cu", fixedProgram());
  Folder.write("bad.cu", faultyProgram());
  std::string Report = run({"bad.cu"}).Output;
  for (const char *Redirect : {" 2>&-", " 2>/dev/full"}) {
    auto StatusOf = [&](const llvm::Twine &Options) {
      return runShell(Folder, "$TIDY " + Options + Redirect).Status;
    };
    EXPECT_EQ(StatusOf("ok.cu"), 0);
    EXPECT_EQ(StatusOf("bad.cu --warnings-as-errors='*'"), 1);
    EXPECT_EQ(StatusOf("gone.cu"), 2);
    EXPECT_EQ(StatusOf("--no-such-option"), 2);
    EXPECT_EQ(StatusOf("bad.cu --output=report"), 0);
    EXPECT_EQ(readFile(Folder.path("report")), Report);
  }
  EXPECT_EQ(runShell(Folder, "$TIDY bad.cu >&-").Status, 2);
  EXPECT_EQ(runShell(Folder, "$TIDY --help >/dev/full").Status, 2);
}

} // namespace
} // namespace ttidy::test
