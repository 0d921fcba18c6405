// A wrong call or an unusable input gets a clear message and status 2.
#include "tests/support/Tool.h"

using namespace testing;

namespace ttidy::test {
namespace {

struct WrongCall {
  const char *Name;
  std::vector<std::string> Arguments;
  const char *Message;
};

void PrintTo(const WrongCall &Call, std::ostream *OS) { *OS << Call.Name; }

const WrongCall WrongCalls[] = {
    {"NoArguments", {}, "no input"},
    {"OnlyFlags", {"--", "-DA"}, "no input"},
    {"EmptyPath", {""}, "an empty string is no path"},
    {"UnknownOption", {"--cheks=*", "a.cu"}, "Did you mean '--checks"},
    {"OptionWithoutValue", {"a.cu", "-p"}, "requires a value"},
    {"JobsNotANumber", {"-j", "many", "a.cu"}, "'many'"},
    {"TooManyJobs", {"-j100000", "a.cu"}, "too many threads"},
    {"TwoActions", {"--list-checks", "--dump-ir"}, "choose one of"},
    {"QuietAndVerbose", {"--quiet", "--verbose", "a.cu"}, "choose one of"},
    {"MisspeltRule",
     {"--checks=texture-wirte-read", "a.cu"},
     "did you mean 'texture-write-read'?"},
    {"MisspeltRemovedRule",
     {"--checks=-write-read", "a.cu"},
     "did you mean 'texture-write-read'?"},
    {"MisspeltErrorRule",
     {"--warnings-as-errors=bugprone-*", "a.cu"},
     "--warnings-as-errors: no rule matches 'bugprone-*'"},
    {"MalformedGlob", {"--checks=[", "a.cu"}, "no rule matches '['"},
    {"NoRuleLeft", {"--checks=-*", "a.cu"}, "no rule is left"},
    {"ExplainMisspelt", {"--explain=host-memory"}, "'texture-host-memory'?"},
    {"MissingFile", {"gone.cu"}, "'gone.cu': No such file or directory"},
    {"MissingFileToDump", {"--dump-ir", "gone.cu"}, "'gone.cu': No such file"},
    {"BinaryFile", {"object.cu"}, "'object.cu': a binary file"},
    {"DeviceFile", {"/dev/zero"}, "not a regular file"},
    {"FolderWithoutSources", {"notes"}, "'notes': the folder holds no"},
    {"MissingDatabase", {"-p", "notes", "a.cu"}, "compile_commands.json': No"},
    {"TruncatedDatabase",
     {"-p", "cut.json"},
     "cannot read the compile database"},
    {"EmptyDatabase", {"-p", "empty.json"}, "lists no CUDA"},
    {"FlagWithoutValue", {"a.cu", "--", "-I"}, "'-I' lacks its value"},
    {"MissingOptionsFile", {"a.cu", "--", "@gone"}, "cannot read the options"},
    {"NoToolkitThere", {"--cuda-path=notes", "a.cu"}, "is no CUDA toolkit"},
};

class BadCall : public ToolTest, public WithParamInterface<WrongCall> {};

TEST_P(BadCall, FailsClearly) {
  Folder.write("a.cu", fixedProgram());
  Folder.write("object.cu", "\177ELF" + std::string(12, '\0') + "\3\1\2");
  Folder.write("notes/README.md", "Nothing to compile.");
  Folder.write("cut.json", R"([{"directory": "/)");
  Folder.write("empty.json", "[]");
  ToolRun Result = run(GetParam().Arguments);
  EXPECT_EQ(Result.Status, 2);
  EXPECT_EQ(Result.Output, "");
  EXPECT_THAT(Result.Errors, HasSubstr(GetParam().Message));
}

INSTANTIATE_TEST_SUITE_P(, BadCall, ValuesIn(WrongCalls),
                         PrintToStringParamName());

using BadInput = ToolTest;

TEST_F(BadInput, LeavesTheFindingsOfOtherFiles) {
  Folder.write("a.cu", faultyProgram());
  ToolRun Result = run({"gone.cu", "a.cu", "--warnings-as-errors=*"});
  EXPECT_EQ(Result.Status, 2);
  EXPECT_THAT(Result.places(), ElementsAre("a.cu:12 texture-write-read"));
  EXPECT_THAT(Result.Errors, HasSubstr("1 input not analysed"));
}

TEST_F(BadInput, AFullDiskIsNoCleanResult) {
  Folder.write("a.cu", faultyProgram());
  ToolRun Result = run({"a.cu"}, "/dev/full");
  EXPECT_EQ(Result.Status, 2);
  EXPECT_THAT(Result.Errors, HasSubstr("cannot write the output"));
}

} // namespace
} // namespace ttidy::test
