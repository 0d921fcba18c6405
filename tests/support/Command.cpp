#include "tests/support/Command.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace ttidy::test {

ToolRun runShell(const ScratchFolder &Folder, const Twine &Script) {
  constexpr unsigned HangSeconds = 240;
  std::string Whole = (R"(cd "$1"; TIDY=$2
unset GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 EMAIL=test@example.invalid
export GIT_AUTHOR_NAME=test GIT_COMMITTER_NAME=test
)" + Script)
                          .str();
  ScratchFolder Captured;
  std::string Output = Captured.path("output");
  std::string Errors = Captured.path("errors");
  int Status = sys::ExecuteAndWait(
      "/bin/sh", {"sh", "-ec", Whole, "sh", Folder.root(), TEXTURE_TIDY_BINARY},
      std::nullopt, {"", Output, Errors}, HangSeconds);
  return {Status, readFile(Output), readFile(Errors)};
}

bool isInstalled(StringRef Program) {
  return static_cast<bool>(sys::findProgramByName(Program));
}

std::string replaced(std::string Text, StringRef From, StringRef To) {
  size_t At = Text.find(From);
  if (At == std::string::npos)
    ADD_FAILURE() << "there is no '" << From.str() << "'";
  else
    Text.replace(At, From.size(), To);
  return Text;
}

} // namespace ttidy::test
