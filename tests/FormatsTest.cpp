// `--format` and `--export-fixes`, read back as their consumers read them.
#include "tests/support/Command.h"
#include "clang/Tooling/DiagnosticsYaml.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace testing;
using llvm::StringRef;
namespace json = llvm::json;

namespace ttidy::test {
namespace {

/// The value at a path such as `runs/0/tool`: a string as it is, else as JSON.
std::string at(StringRef Document, StringRef Path) {
  llvm::Expected<json::Value> Root = json::parse(Document);
  if (!Root)
    return "not JSON: " + toString(Root.takeError());
  const json::Value *Value = &*Root;
  for (StringRef Step : split(Path, '/')) {
    size_t Index = 0;
    if (const json::Array *List = Value->getAsArray())
      Value = to_integer(Step, Index) && Index < List->size() ? &(*List)[Index]
                                                              : nullptr;
    else
      Value = Value->getAsObject() ? Value->getAsObject()->get(Step) : nullptr;
    if (!Value)
      return "absent";
  }
  std::optional<StringRef> Text = Value->getAsString();
  return Text ? Text->str() : llvm::formatv("{0}", *Value).str();
}

const std::string OddName = "a b,\"c\":%0A#\n::error::\xC3\xA9.cu";

class Formats : public ToolTest {
protected:
  Formats() { Folder.write("src/a.cu", faultyProgram()); }
};

std::string inPlaceProgram() { return replaced(faultyProgram(), "i + 1", "i"); }

TEST_F(Formats, EachHasALevelForAFragileFinding) {
  Folder.write("src/b.cu", inPlaceProgram());
  auto Both = [&](const char *Format, StringRef List, StringRef Key) {
    const std::string Out = run({Format, "src"}).Output;
    return at(Out, (List + "0/" + Key).str()) + " " +
           at(Out, (List + "1/" + Key).str());
  };
  EXPECT_EQ(Both("--format=json", "findings/", "impact"), "wrong fragile");
  EXPECT_EQ(Both("--format=sarif", "runs/0/results/", "level"), "warning note");
  EXPECT_EQ(Both("--format=gitlab", "", "severity"), "major minor");
  EXPECT_THAT(run({"--format=github", "src"}).Output,
              HasSubstr("::notice file=src/b.cu"));
  EXPECT_THAT(run({"src"}).Errors,
              HasSubstr("2 findings (1 wrong, 1 fragile)"));
}

TEST_F(Formats, AGateCanFailOnWrongFindingsAlone) {
  Folder.write("b.cu", inPlaceProgram());
  EXPECT_EQ(run({"--warnings-as-errors=wrong", "src"}).Status, 1);
  EXPECT_EQ(run({"--warnings-as-errors=wrong", "b.cu"}).Status, 0);
  EXPECT_EQ(run({"--warnings-as-errors=*", "b.cu"}).Status, 1);
  EXPECT_EQ(run({"--config={WarningsAsErrors: '*,-fragile'}", "b.cu"}).Status,
            0);
  EXPECT_EQ(run({"--checks=wrong", "b.cu"}).Status, 2);
}

TEST_F(Formats, TheImpactDependsOnTheFaultAndNotOnlyOnTheRule) {
  auto ImpactWith = [&](StringRef Size) {
    Folder.write("b.cu", replaced(fixedProgram(), "source, input, 8192",
                                  ("source, input, " + Size).str()));
    const std::string Out = run({"--format=json", "b.cu"}).Output;
    return at(Out, "findings/0/rule") + " " + at(Out, "findings/0/impact");
  };
  EXPECT_EQ(ImpactWith("16384"), "texture-extent fragile");
  EXPECT_EQ(ImpactWith("1024"), "texture-extent wrong");
  Folder.write("b.cu",
               replaced(fixedProgram(), "&input, 8192", "&input, 1024"));
  EXPECT_THAT(run({"b.cu"}).Errors, HasSubstr(" wrong, 0 fragile)"));
}

TEST_F(Formats, JSONMapsEachLaunchToItsMemory) {
  Folder.write("src/b.cu", fixedProgram());
  const std::string Out = run({"--format=json", "src"}).Output;
  EXPECT_EQ(at(Out, "launches/0/textures/0/written"), "true");
  const std::string Clean = at(Out, "launches/1");
  EXPECT_EQ(at(Clean, "textures/0/name"), "source");
  EXPECT_EQ(at(Clean, "textures/0/made/line"), "11");
  EXPECT_EQ(at(Clean, "textures/0/memory/name"), "input");
  EXPECT_EQ(at(Clean, "textures/0/memory/kind"), "device");
  EXPECT_EQ(at(Clean, "textures/0/memory/origin/line"), "8");
  EXPECT_EQ(at(Clean, "textures/0/fills/0/line"), "10");
  EXPECT_EQ(at(Clean, "textures/0/written"), "false");
  EXPECT_EQ(at(Clean, "textures/1"), "absent");
  EXPECT_EQ(at(Clean, "writes/0/name"), "output");
}

TEST_F(Formats, JSONTellsTheBuffersOfOneWrapperApart) {
  Folder.write("b.cu", "void make(float **p, int n) { cudaMalloc(p, n); } " +
                           replaced(replaced(fixedProgram(), "cudaMalloc(&in",
                                             "make(&in"),
                                    "cudaMalloc(&out", "make(&out"));
  const std::string Out = run({"--format=json", "b.cu"}).Output;
  EXPECT_EQ(at(Out, "launches/0/textures/0/memory/origin/line"), "8");
  EXPECT_EQ(at(Out, "launches/0/writes/0/origin/line"), "9");
}

TEST_F(Formats, JSONHoldsTheFindingAndWhatWasMissed) {
  ToolRun Result =
      run({"--format=json", "--warnings-as-errors=*", "src", "gone.cu"});
  StringRef Out = Result.Output;
  EXPECT_EQ(Result.Status, 2);
  EXPECT_EQ(at(Out, "format"), "texture-tidy-report");
  EXPECT_EQ(at(Out, "version"), "1");
  EXPECT_EQ(at(Out, "findings/0/rule"), "texture-write-read");
  EXPECT_EQ(at(Out, "findings/0/level"), "error");
  EXPECT_EQ(at(Out, "findings/0/file"), "src/a.cu");
  EXPECT_EQ(at(Out, "findings/0/line"), "12");
  EXPECT_EQ(at(Out, "findings/0/function"), "main");
  EXPECT_EQ(at(Out, "findings/0/notes/0/line"), "8");
  EXPECT_THAT(at(Out, "findings/0/cure"), StartsWith("to fix it"));
  EXPECT_EQ(at(Out, "findings/1"), "absent");
  EXPECT_EQ(at(Out, "notAnalysed/failures/0/file"), "gone.cu");
  EXPECT_EQ(at(Out, "counts/launches"), "1");
}

TEST_F(Formats, JSONGivesEachTextureLaunchAVerdict) {
  Folder.write(
      "src/a.cu",
      faultyProgram("", R"(
  shift<<<4, 256>>>(output);
#ifdef AGAIN
  shift<<<4, 256>>>(input);
#endif)") +
          R"(__global__ void unused(float *out) { *out = tex1Dfetch(source, 0); }
__global__ void plain(float *out) { *out = 0; }
void other(float *out) { plain<<<1, 1>>>(out); }
)");
  ToolRun Result = run({"--format=json", "src"});
  StringRef Out = Result.Output;
  EXPECT_EQ(at(Out, "launches/0/verdict"), "finding");
  EXPECT_THAT(
      at(Out, "launches/1"),
      AllOf(
          StartsWith(
              R"({"assumes":[],"column":3,"file":"src/a.cu","function":"main",)"
              R"("kernel":"shift","line":13,"reasons":[],"textures":[{)"),
          HasSubstr(R"(}],"verdict":"clean","writes":[{)")));
  EXPECT_EQ(at(Out, "launches/2/verdict"), "unchecked");
  EXPECT_THAT(at(Out, "launches/2/reasons/0/message"), HasSubstr("AGAIN"));
  EXPECT_EQ(at(Out, "launches/2/reasons/0/code"), "inactive");
  EXPECT_EQ(at(Out, "launches/3/kernel"), "unused");
  EXPECT_EQ(at(Out, "launches/3/assumes/0/message"),
            "'out' does not overlap the memory of 'source'");
  EXPECT_EQ(at(Out, "launches/4"), "absent");
  EXPECT_EQ(at(Out, "deadKernels/0/message"), "unused");
  EXPECT_THAT(
      Result.Errors,
      HasSubstr(
          "5 launches (2 clean, 1 faulty, 1 unchecked, 1 without "
          "textures), 1 clean only if callers are right, 1 dead kernel, "));
}

TEST_F(Formats, SARIFHoldsTheNotesAndTheAdvice) {
  std::string Run = at(run({"--format=sarif", "src"}).Output, "runs/0");
  std::string Result = at(Run, "results/0");
  std::string Rule = at(Run, "tool/driver/rules/" + at(Result, "ruleIndex"));
  EXPECT_EQ(at(Rule, "id"), "texture-write-read");
  EXPECT_THAT(at(Rule, "help/markdown"), StartsWith("# texture-write-read"));
  EXPECT_EQ(at(Result, "locations/0/physicalLocation/artifactLocation"),
            R"({"uri":"src/a.cu","uriBaseId":"SRCROOT"})");
  EXPECT_THAT(at(Result, "message/text"), HasSubstr("to fix it"));
  std::string Steps = at(Result, "codeFlows/0/threadFlows/0/locations");
  EXPECT_EQ(at(Steps, "0/location/physicalLocation/region/startLine"), "8");
  EXPECT_EQ(at(Steps, "1/location/physicalLocation/region/startLine"), "11");
  EXPECT_EQ(at(Run, "invocations/0/executionSuccessful"), "true");
}

TEST_F(Formats, TheFingerprintNeverChanges) {
  // printf '%s\0' src/a.cu texture-write-read main 'shift<<<4,256>>>(input)' |
  //   sha256sum
  const char *Expected =
      R"([{]"primaryLocationLineHash":"[0-9a-f]+:1",)"
      R"("textureTidy/v1":"a5c1a1404ce7cb7af664b34251b1b85a:1"[}])";
  Folder.write("src/a.cu",
               "\n\n" + replaced(faultyProgram(), "4, 256", "4,\n256"));
  EXPECT_THAT(at(run({"--format=sarif", "src"}).Output,
                 "runs/0/results/0/partialFingerprints"),
              MatchesRegex(Expected));
}

TEST_F(Formats, SARIFDefinesEachRuleInFull) {
  const std::string Rules =
      at(run({"--format=sarif", "src"}).Output, "runs/0/tool/driver/rules");
  size_t Index = 0;
  for (; at(Rules, std::to_string(Index)) != "absent"; ++Index)
    EXPECT_THAT(at(Rules, std::to_string(Index) + "/fullDescription/text"),
                AllOf(MatchesRegex("[^\n]{40,1000}[^:][.]"),
                      Not(HasSubstr("Off by default"))));
  EXPECT_GT(Index, 10U);
}

TEST_F(Formats, GitLabGetsCodeQualityIssues) {
  const std::string Out = run({"--format=gitlab", "src", "gone.cu"}).Output;
  EXPECT_EQ(at(Out, "0/check_name"), "texture-write-read");
  EXPECT_EQ(at(Out, "0/severity"), "major");
  EXPECT_EQ(at(Out, "0/fingerprint"), "a5c1a1404ce7cb7af664b34251b1b85a:1");
  EXPECT_EQ(at(Out, "0/location"),
            R"({"lines":{"begin":12},"path":"src/a.cu"})");
  EXPECT_THAT(at(Out, "0/description"), HasSubstr("to fix it"));
  EXPECT_EQ(at(Out, "1/severity"), "blocker");
  EXPECT_EQ(at(Out, "1/location/path"), "gone.cu");
  Folder.write("src/a.cu", fixedProgram());
  EXPECT_EQ(run({"--format=gitlab", "src"}).Output, "[]\n");
}

TEST_F(Formats, GitHubsTenthAnnotationListsTheRest) {
  auto LinesWith = [&](char Last) {
    for (char Name = 'b'; Name <= Last; ++Name)
      Folder.write(std::string("src/") + Name + ".cu", faultyProgram());
    std::vector<std::string> Lines;
    const std::string Out = run({"--format=github", "src"}).Output;
    for (StringRef Line : split(StringRef(Out).rtrim(), '\n'))
      Lines.push_back(Line.str());
    return Lines;
  };
  EXPECT_THAT(LinesWith('j'), AllOf(SizeIs(10), Each(HasSubstr(" file="))));
  const std::vector<std::string> Lines = LinesWith('k');
  ASSERT_THAT(Lines, SizeIs(12));
  EXPECT_THAT(Lines[9],
              MatchesRegex("::warning title=texture-tidy::2 more.*"
                           "%0Asrc/j.cu:12:3: .*%0Asrc/k.cu:12:3: .*"));
  EXPECT_THAT(Lines[11], AllOf(HasSubstr("::src/k.cu:12:3: "),
                               HasSubstr("[texture-write-read]")));
}

TEST_F(Formats, SARIFCountsColumnsInUTF16) {
  Folder.write("src/a.cu", replaced(faultyProgram(), "  shift<<<",
                                    "/*\xC3\xA9\xF0\x9F\x99\x82*/shift<<<"));
  EXPECT_EQ(at(run({"--format=sarif", "src"}).Output,
               "runs/0/results/0/locations/0/physicalLocation/region"),
            R"({"startColumn":8,"startLine":12})");
}

TEST_F(Formats, SARIFFollowsTheOfficialSchema) {
  if (readFile(SARIF_PATH "/schema.json").empty())
    GTEST_SKIP() << "no schema; run scripts/fetch-sarif-schema " SARIF_PATH;
  Folder.write("src/" + OddName, "#include <gone.h>\n" + faultyProgram());
  Folder.write("src/\xE9.cu", faultyProgram());
  Folder.write("ok.cu", fixedProgram());
  run({"--format=sarif", "--output=clean", "ok.cu"});
  std::string Inputs = TEXTURE_TIDY_SOURCE_DIR "/test-inputs/texture-lifetime";
  std::string Full = run({"--format=sarif", "--checks=*", "--source-root=.",
                          "src", "gone.cu", Inputs})
                         .Output;
  ASSERT_NE(at(Full, "runs/0/results/9"), "absent");
  Folder.write("full", Full);
  Folder.write("wrong", replaced(Full, "\"startLine\"", "\"firstLine\""));
  auto Validate = [&](StringRef File) {
    return runShell(Folder, "PYTHONPATH='" SARIF_PATH "/python' python3 -c '"
                            R"(import json, sys, jsonschema
schema, log = (json.load(open(name, "rb")) for name in sys.argv[1:])
jsonschema.validate(log, schema, format_checker=jsonschema.FormatChecker())
' ')" SARIF_PATH "/schema.json' " +
                                File);
  };
  for (StringRef File : {"clean", "full"}) {
    ToolRun Verdict = Validate(File);
    EXPECT_EQ(Verdict.Status, 0) << Verdict.Errors;
  }
  EXPECT_THAT(Validate("wrong").Errors,
              HasSubstr("'firstLine' was unexpected"));
}

TEST_F(Formats, GitHubGetsOneLineForAFinding) {
  ToolRun Result = run({"--format=github", "src", "gone.cu"});
  EXPECT_THAT(Result.Output,
              MatchesRegex("::warning file=src/a.cu,line=12,col=3,"
                           "title=texture-write-read::[^\n]*"
                           "%0Asrc/a.cu:11:3: [^\n]*%0Ato fix it[^\n]*\n"
                           "::error file=gone.cu,[^\n]*\n"));
}

TEST_F(Formats, PathsStartAtTheRepositoryWhereverTheRunDoes) {
  Folder.write(".git/HEAD", "");
  EXPECT_THAT(runShell(Folder, "cd src; $TIDY --format=github a.cu").Output,
              HasSubstr("file=src/a.cu,"));
  EXPECT_THAT(run({"--format=github", "--source-root=src", "."}).Output,
              HasSubstr("file=a.cu,"));
}

TEST_F(Formats, NamesStayText) {
  Folder.write(OddName, faultyProgram());
  EXPECT_EQ(at(run({"--format=json", OddName}).Output, "findings/0/file"),
            OddName);
  EXPECT_EQ(
      at(run({"--format=sarif", OddName}).Output,
         "runs/0/results/0/locations/0/physicalLocation/artifactLocation/uri"),
      "a%20b%2C%22c%22%3A%250A%23%0A%3A%3Aerror%3A%3A%C3%A9.cu");
  EXPECT_EQ(at(run({"--format=gitlab", OddName}).Output, "0/location/path"),
            OddName);
  std::string Command = run({"--format=github", OddName}).Output;
  EXPECT_THAT(Command, StartsWith("::warning file=a b%2C\"c\"%3A%250A#"));
  EXPECT_EQ(StringRef(Command).count('\n'), 1U);
}

TEST_F(Formats, SourceTextMakesNoLinkOrPlaceholderInSARIF) {
  Folder.write("src/a.cu", "#include \"[x](y){0}\"\n" + fixedProgram());
  EXPECT_THAT(at(run({"--format=sarif", "src"}).Output,
                 "runs/0/results/0/message/text"),
              HasSubstr("[x] (y){{0}}"));
}

TEST_F(Formats, ExportedOffsetsCountTheBytesOfUTF16) {
  std::string Wide = "\xFF\xFE";
  for (char C : "// \xE9\n" + faultyProgram())
    Wide += {C, '\0'};
  Folder.write("src/a.cu", Wide);
  size_t Launch = Wide.find(std::string("s\0h\0i\0f\0t\0<", 11));
  EXPECT_THAT(run({"--export-fixes=-", "--output=report", "src"}).Output,
              ContainsRegex("FileOffset: +" + std::to_string(Launch) + "\n"));
}

TEST_F(Formats, ClangReadsTheExportedFixes) {
  std::string Text = "\xEF\xBB\xBF// one\r\n// two\r\n" + faultyProgram();
  Folder.write(OddName, Text);
  ToolRun Result = run({"--export-fixes=fixes.yaml", OddName});
  EXPECT_THAT(Result.Output, HasSubstr("[texture-write-read]"));
  std::string Exported = readFile(Folder.path("fixes.yaml"));
  clang::tooling::TranslationUnitDiagnostics Read;
  llvm::yaml::Input In(Exported);
  In >> Read;
  ASSERT_FALSE(In.error());
  ASSERT_EQ(Read.Diagnostics.size(), 1U);
  const clang::tooling::Diagnostic &Found = Read.Diagnostics[0];
  EXPECT_EQ(Found.DiagnosticName, "texture-write-read");
  EXPECT_EQ(Found.Message.FilePath, Folder.path(OddName));
  EXPECT_EQ(Found.Message.FileOffset, Text.find("shift<<<"));
  EXPECT_THAT(Found.Notes.back().Message, StartsWith("to fix it"));

  std::string Rewritten;
  llvm::raw_string_ostream OS(Rewritten);
  llvm::yaml::Output Out(OS);
  Out << Read;
  EXPECT_EQ(Exported, Rewritten);
}

} // namespace
} // namespace ttidy::test
