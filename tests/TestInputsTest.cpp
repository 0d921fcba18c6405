// Each source under test-inputs/, and each folder under its projects/, is a
// test that its markers describe.
#include "checker/base/SourceText.h"
#include "checker/driver/inputs/Inputs.h"
#include "tests/support/Markers.h"
#include "llvm/ADT/StringExtras.h"
#include <filesystem>

namespace fs = std::filesystem;

namespace ttidy::test {
namespace {

const fs::path InputsFolder = TEXTURE_TIDY_SOURCE_DIR "/test-inputs";

std::vector<std::string> listInputs() {
  std::vector<std::string> Inputs;
  for (fs::recursive_directory_iterator Entry(InputsFolder), End; Entry != End;
       ++Entry) {
    bool IsProject = Entry->is_directory() &&
                     Entry->path().parent_path() == InputsFolder / "projects";
    if (IsProject)
      Entry.disable_recursion_pending();
    if (IsProject || driver::isSourceFile(Entry->path().native()))
      Inputs.push_back(Entry->path().lexically_relative(InputsFolder));
  }
  llvm::sort(Inputs);
  return Inputs;
}

class TestInput : public ToolTest,
                  public testing::WithParamInterface<std::string> {
protected:
  /// Works on a copy, where a search for headers can't stray into other inputs.
  /// A single source brings the headers beside it. Returns the path to check.
  std::string copyAndMark(const fs::path &Input) {
    if (fs::is_directory(Input)) {
      fs::copy(Input, Folder.root(), fs::copy_options::recursive);
      for (const fs::path &File : fs::recursive_directory_iterator(Input))
        mark(File, File.lexically_relative(Input));
      return ".";
    }
    for (const fs::path &File : fs::directory_iterator(Input.parent_path()))
      if (File == Input ||
          (fs::is_regular_file(File) && !driver::isSourceFile(File.native())))
        fs::copy(File, Folder.root());
    mark(Input, Input.filename());
    return Input.filename();
  }

  void mark(const fs::path &File, const std::string &Name) {
    if (auto Text = llvm::expectedToOptional(readSourceText(File.native())))
      Marked.read(Name, (*Text)->getBuffer());
  }

  bool marksAFault() const {
    return !Marked.KnownMisses.empty() ||
           llvm::any_of(Marked.Expected, [](const Markers::Site &Where) {
             return std::get<2>(Where).starts_with("texture-");
           });
  }

  Markers Marked;
};

TEST_P(TestInput, GivesTheMarkedFindings) {
  fs::path Input = InputsFolder / GetParam();
  std::vector<std::string> Arguments{copyAndMark(Input)};
  std::string Stem = Input.stem();
  if (Stem.ends_with("_bad")) {
    ASSERT_FALSE(Marked.Expected.empty() && Marked.KnownMisses.empty())
        << "a faulty input must mark its fault";
  } else {
    ASSERT_TRUE(Stem.ends_with("_ok")) << "a name must end in _bad or _ok";
    ASSERT_FALSE(marksAFault()) << "a correct input must mark no fault";
  }

  llvm::append_range(Arguments, Marked.Arguments);
  ToolRun Result = run(Arguments);
  ASSERT_EQ(Result.Status, 0) << Result.Errors;
  std::vector<std::string> Differences = Marked.compare(Result.warnings());
  EXPECT_TRUE(Differences.empty()) << llvm::join(Differences, "\n") << "\n\n"
                                   << Result.Output << Result.Errors;
}

INSTANTIATE_TEST_SUITE_P(, TestInput, testing::ValuesIn(listInputs()),
                         [](const auto &Input) {
                           return testName(Input.param);
                         });

} // namespace
} // namespace ttidy::test
