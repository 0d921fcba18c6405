// The journal, the filters, the printers and the launcher.
#include "runtime-check/report/Filters.h"
#include "runtime-check/report/Json.h"
#include "runtime-check/report/Printer.h"
#include "runtime-check/report/Sources.h"
#include "runtime-check/report/Text.h"
#include "runtime-check/tests/Shell.h"
#include <csignal>
#include <gtest/gtest.h>
#include <sys/wait.h>

namespace ttidy::sanitizer::test {

static Finding sample(const std::string &File) {
  return {Rule::WriteRead,
          "blur<float>",
          {"it races", 0, {{"step", File, 2}, {"main", File, 1}}},
          {{"written here", 0, {{"", File, 2, 3}}}},
          "use two buffers"};
}

static Ran launcher(const std::string &Arguments) {
  return shell("exec '" LAUNCHER "' 2>&1 " + Arguments);
}

TEST(SanitizerReport, MergesProcessesAndPrintsLikeClang) {
  const Folder Scratch;
  const std::string Path = Scratch.write("journal", "");
  const std::string File = Scratch.write("a.cu", "\r\n  go(\x1b);\r\n");
  const Journal Reader(Path);
  for (int Process = 0; Process < 2; ++Process) {
    Journal Writer(Path);
    Writer.repeat(Writer.add(sample(File)));
    Writer.add(Gap{"'k' was not checked"});
    Writer.count(Process ? Tally::Unchecked : Tally::Instrumented);
  }
  EXPECT_EQ(
      printText(Reader.read()),
      concat(File,
             ":2: warning: it races [texture-write-read]\n    2 |   go(?);\n",
             "    #0 step ", File, ":2\n    #1 main ", File, ":1\n", File,
             ":2:3: note: written here\n    2 |   go(?);\n      |   ^\n", File,
             ":2: note: this happened 4 times\n", File,
             ":2: note: to fix it, use two buffers\n",
             "texture-sanitizer: 'k' was not checked (2 times)\n"
             "texture-sanitizer: 1 of 2 launches checked, 1 not checked; 1 "
             "finding\n"));
}

TEST(SanitizerReport, WithoutHostLinesAWarningStandsInTheKernel) {
  Finding F = sample("absent.cu");
  F.Warning.Frames = {{.Function = "main", .Binary = "app+0x10"}};
  const std::string Text = printText({{F}});
  EXPECT_TRUE(Text.starts_with("absent.cu:2:3: warning: it races "
                               "[texture-write-read]\n    #0 main app+0x10\n"))
      << Text;
}

TEST(SanitizerReport, JsonTakesAnyPath) {
  EXPECT_TRUE(contains(printJson({{sample("caf\xe9\".cu")}}),
                       "caf\xef\xbf\xbd\\\".cu"));
}

TEST(SanitizerReport, GroupsNoticesAndCountsLaunchesThatNeverEnded) {
  const Folder Scratch;
  Journal Log(Scratch.write("journal", ""));
  for (const std::string &Kernel :
       {std::string(60, 'a'), concat("b"), concat("c")})
    Log.add(Gap{"it is odd", 1, {Kernel}});
  Log.count(Tally::Compared);
  EXPECT_TRUE(Log.read().isComplete());
  Log.count(Tally::Awaited);
  EXPECT_FALSE(Log.read().isComplete());
  EXPECT_EQ(
      printText(Log.read()),
      concat(
          "texture-sanitizer: 3 launches of '", std::string(48, 'a'),
          "...', 'b' and 1 more not fully checked: it is odd\n"
          "texture-sanitizer: 1 launch not checked: the program ended first\n"
          "texture-sanitizer: 1 of 2 launches checked, 1 of them by "
          "comparing bytes, 1 not checked; 0 findings\n"));
}

TEST(SanitizerReport, ListsSitesWithHowTheyWereChecked) {
  const Folder Scratch;
  Journal Log(Scratch.write("journal", ""));
  const auto Add = [&](unsigned Line, Coverage Kind) {
    LaunchSite Site{{"main", "a.cu", Line}, "blur"};
    Site.Launches[static_cast<size_t>(Kind)] = 1;
    return Log.add(Site);
  };
  Log.repeat(Add(7, Coverage::Instrumented), 2);
  Log.repeat(Add(7, Coverage::Awaited), -1);
  Add(7, Coverage::Compared);
  Add(9, Coverage::Awaited);
  std::string Text = printJson(Log.read());
  std::erase_if(Text, [](char C) { return C == ' ' || C == '\n'; });
  for (const char *Part :
       {R"("file":"a.cu","line":7,"binary":"","kernel":"blur","count":4,)"
        R"("launches":{"instrumented":3,"cleared":0,"unchecked":0,)"
        R"("excluded":0,"compared":1})",
        R"("line":9,"binary":"","kernel":"blur","count":1,)"
        R"("launches":{"instrumented":0,"cleared":0,"unchecked":1,)"})
    EXPECT_TRUE(contains(Text, Part)) << Part << " in " << Text;
}

TEST(SanitizerReport, HashesOnlySourcesThatAreAsTheyWereBuilt) {
  const Folder Scratch;
  Journal Log(Scratch.write("journal", ""));
  const std::string Kept = Scratch.write("a $(x) '.cu", "abc");
  const std::string Edited = Scratch.write("b.cu", "abc");
  const std::string Gone = Scratch.Path + "/c.cu";
  const std::string Jitted = Scratch.write("d.cu", "abc");
  Log.add(LaunchSite{{"main", Kept, 1}, "blur"});
  Log.add(LaunchSite{{.Binary = "app+0x10"}, "blur"});
  Finding F = sample(Edited);
  F.Notes[0].Frames = {{"", Gone}, {"", Jitted}, {"", Scratch.Path + "/e"}};
  std::filesystem::create_directory(Scratch.Path + "/e");
  Log.add(F);
  Log.add(SourceUse{Kept, timeOfFile(Kept.c_str()).value(), Kept});
  for (const std::string &Path : {Gone, Scratch.Path + "/e"})
    Log.add(SourceUse{Path, INT64_MAX, Path});
  // One of three binaries is older than the edit.
  for (const FileTime Later : {1, -1, 2})
    Log.add(
        SourceUse{Edited, timeOfFile(Edited.c_str()).value() + Later, Edited});
  // Two binaries mean other files by one name.
  Log.add(LaunchSite{{"main", "f.cu", 1}, "blur"});
  for (const std::string &Path : {Kept, Edited})
    Log.add(SourceUse{"f.cu", INT64_MAX, Path});

  std::string Text = printJson(Log.read());
  std::erase(Text, '\n');
  const auto Expect = [&](const std::string &File, const std::string &Rest) {
    EXPECT_TRUE(contains(
        Text, concat(R"("file": ")", File, R"(",      )", Rest, "    }")))
        << File << " in " << Text;
  };
  Expect(Kept, concat(R"("sha256": "ba7816bf8f01cfea414140de5dae2223b00361a396)"
                      R"(177a9cb410ff61f20015ad",      "path": ")",
                      Kept, "\""));
  Expect(Edited, R"("reason": "newer-than-binary")");
  Expect(Jitted, R"("reason": "unknown-binary")");
  for (const std::string &File : {Gone, Scratch.Path + "/e", concat("f.cu")})
    Expect(File, R"("reason": "unreadable")");
}

TEST(SanitizerReport, FindsTheFolderThatARelativeSourceWasBuiltIn) {
  const Folder Scratch;
  std::filesystem::create_directory(Scratch.Path + "/src");
  const std::string Source = Scratch.write("src/only.cpp", "int main() {}");
  ASSERT_EQ(shell(concat("cd '", Scratch.Path,
                         "' && '" COMPILER "' -gdwarf-5 src/only.cpp -o app"))
                .Status,
            0);
  const std::string Binary = Scratch.Path + "/app";
  EXPECT_EQ(absoluteSource("src/only.cpp", Binary),
            std::filesystem::canonical(Source));
  EXPECT_EQ(absoluteSource("src/other.cpp", Binary), "");
  EXPECT_EQ(absoluteSource("src/only.cpp", Source), "") << "it is no binary";
}

TEST(SanitizerReport, LeavesOutWhatIsWithdrawnAndExplainsComparisons) {
  const Folder Scratch;
  Journal Log(Scratch.write("journal", ""));
  Log.repeat(Log.add(sample("a.cu")), -1);
  Log.add(Gap{"it has no PTX", 1, {"k"}, true});
  Log.count(Tally::Compared);
  EXPECT_TRUE(Log.read().isComplete());
  EXPECT_EQ(
      printText(Log.read()),
      "texture-sanitizer: 1 launch of 'k' checked by comparing bytes: it "
      "has no PTX\ntexture-sanitizer: 1 of 1 launch checked, 1 of them by "
      "comparing bytes; 0 findings\n");
}

TEST(SanitizerReport, TextHasRelativePaths) {
  const std::string Text =
      printText({{sample(std::filesystem::current_path() / "src/a.cu")}});
  EXPECT_TRUE(Text.starts_with("src/a.cu:2: warning")) << Text;
}

TEST(SanitizerReport, SarifKeepsNamesAndPathsAsText) {
  Finding F = sample("/elsewhere/a b#.cu");
  F.Warning.Text = "k<[x](1){0}>";
  const std::string Log = printSarif({{F}, {{"it is odd"}}}, "1");
  for (const char *Part :
       {R"("ruleId": "texture-write-read")", R"("startLine": 2)",
        R"("uri": "file:///elsewhere/a%20b%23.cu")", R"(k<\\[x\\](1){{0}}>)",
        R"("text": "it is odd")"})
    EXPECT_TRUE(contains(Log, Part)) << Part << " in " << Log;
}

TEST(SanitizerLauncher, TakesEveryRuleOfTheChecker) {
  for (const RuleInfo &R : Rules)
    EXPECT_EQ(launcher(concat("--list-checks --checks=", R.Name)).Status, 0)
        << R.Name;
  EXPECT_FALSE(
      contains(launcher("'--checks=*' --list-checks").Output, "unfilled"));
}

TEST(SanitizerLauncher, RequireCheckedFailsARunThatCheckedNothing) {
  EXPECT_EQ(launcher("--error-exitcode=9 true").Status, 0);
  const Ran Result =
      launcher("--require-checked --error-exitcode=9 --format=sarif true");
  EXPECT_EQ(Result.Status, W_EXITCODE(1, 0));
  EXPECT_TRUE(contains(Result.Output, "--require-checked fails"))
      << Result.Output;
  EXPECT_EQ(launcher("--require-checked sh -c 'exit 3'").Status,
            W_EXITCODE(3, 0));
}

TEST(SanitizerFilters, Suppressions) {
  const auto Hides = [](const char *Text) {
    Results All{{sample("/src/a.cu")}};
    suppress(All, parseSuppressions(Text));
    return All.Suppressed == 1 && All.Findings.empty();
  };
  for (const char *Text : {"texture-write-read:blur<*>", "*:a.cu",
                           "\xef\xbb\xbf# why\r\n * : step\r\n"})
    EXPECT_TRUE(Hides(Text)) << Text;
  for (const char *Text : {"", "texture-leak:*", "*:blur"})
    EXPECT_FALSE(Hides(Text)) << Text;
  for (const char *Text : {"blur", "texture-typo:blur", "*:"})
    EXPECT_THROW(Hides(Text), std::invalid_argument) << Text;
}

TEST(SanitizerFilters, ChecksAndKernels) {
  const RuleSet Chosen =
      applyChecks(RuleSet::defaults(), "-*, texture-stale-*,texture-unfilled");
  EXPECT_EQ((Chosen & RuleSet::implemented()).count(), 2U);
  EXPECT_TRUE(Chosen.has(Rule::StaleCopy));
  const KernelFilter Filter({"kne=a,kns=lur", "regex=^x{1,2}$"});
  for (const char *Name : {"a", "blur", "xx"})
    EXPECT_TRUE(Filter.matches(Name)) << Name;
  for (const char *Name : {"ab", "xxx"})
    EXPECT_FALSE(Filter.matches(Name)) << Name;
}

TEST(SanitizerLauncher, PassesOutputAndStatusThrough) {
  const Ran Result =
      launcher("--error-exitcode 9 sh -c 'echo \"$1\"; exit 3' - --help");
  EXPECT_EQ(Result.Status, W_EXITCODE(3, 0));
  EXPECT_TRUE(Result.Output.starts_with(
      "--help\ntexture-sanitizer: nothing was checked: "))
      << Result.Output;
}

TEST(SanitizerLauncher, ForwardsSignalsAndEndsLikeTheProgram) {
  const Ran Result = launcher("sh -c 'kill -TERM $PPID; exec sleep 60'");
  EXPECT_EQ(Result.Status, W_EXITCODE(0, SIGTERM));
  EXPECT_TRUE(contains(Result.Output, "ended by signal 15")) << Result.Output;
}

TEST(SanitizerLauncher, AFindingSetsTheExitCodeUnlessSuppressed) {
  const Folder Scratch;
  Scratch.write("record", encode(Record{0, sample("a.cu")}) + "\n");
  Scratch.write("quiet", "*:blur*\n");
  const auto Run = [&](const std::string &Options) {
    return shell(concat(
        "cd '", Scratch.Path,
        "' && NAME=x TMPDIR=. '" LAUNCHER "' --error-exitcode=9 ", Options,
        " --format=json --log-file='%q{NAME}.json' sh -c 'cat record >> $(ls "
        "texture-*)' 2>&1"));
  };
  const Ran Found = Run("");
  EXPECT_EQ(Found.Status, W_EXITCODE(9, 0));
  EXPECT_EQ(Found.Output, "");
  EXPECT_TRUE(contains(contentsOf(Scratch.Path + "/x.json"),
                       R"("rule": "texture-write-read")"));
  EXPECT_EQ(Run("--suppressions quiet").Status, 0);
}

TEST(SanitizerLauncher, RefusesBadCallsBeforeRunningAnything) {
  for (const char *Options :
       {"--bogus", "--checks=typo", "--error-exitcode=256", "--format=xml",
        "--kernel-name=regex=[", "--suppressions=/", "--log-file=/"}) {
    const Ran Result = launcher(concat(Options, " echo started"));
    EXPECT_EQ(Result.Status, W_EXITCODE(2, 0)) << Options;
    EXPECT_TRUE(Result.Output.starts_with("texture-sanitizer: error: "))
        << Result.Output;
  }
  EXPECT_EQ(launcher("").Status, W_EXITCODE(2, 0));
  EXPECT_EQ(launcher("./absent").Status, W_EXITCODE(127, 0));
  EXPECT_TRUE(contains(
      shell("CUDA_INJECTION64_PATH=other.so '" LAUNCHER "' true 2>&1").Output,
      "another tool"));
}

} // namespace ttidy::sanitizer::test
