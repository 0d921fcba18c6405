#include "checker/report/GitDiff.h"
#include "checker/report/Display.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/Signals.h"
#include <unistd.h>

using namespace llvm;

namespace ttidy {
namespace {

/// A temporary file for one of a child's streams.
class Capture {
public:
  Capture() : Failure(sys::fs::createTemporaryFile("texture-tidy", "", Path)) {
    if (!Failure)
      sys::RemoveFileOnSignal(Path);
    Remover.setFile(Path, /*deleteIt=*/!Failure);
  }

  std::string text() const {
    auto Buffer = MemoryBuffer::getFile(Path);
    return Buffer ? (*Buffer)->getBuffer().str() : "";
  }

  SmallString<128> Path;
  std::error_code Failure;

private:
  FileRemover Remover;
};

} // namespace

/// `GIT_DIFF_OPTS` would override `--unified`.
static std::vector<StringRef> gitEnvironment() {
  std::vector<StringRef> Kept;
  for (char **Entry = environ; *Entry; ++Entry)
    if (!StringRef(*Entry).starts_with("GIT_DIFF_OPTS="))
      Kept.emplace_back(*Entry);
  return Kept;
}

Expected<std::string> GitDiff::git(ArrayRef<StringRef> Words) const {
  std::vector<StringRef> Command{Program,
                                 "-C",
                                 Top,
                                 "--literal-pathspecs",
                                 "--no-optional-locks",
                                 "-c",
                                 "core.fsmonitor=false"};
  append_range(Command, Words);
  Capture Output;
  Capture Errors;
  if (std::error_code Failure =
          Output.Failure ? Output.Failure : Errors.Failure)
    return createStringError("cannot make a temporary file: " +
                             Failure.message());
  std::string Trouble;
  if (sys::ExecuteAndWait(Program, Command, gitEnvironment(),
                          {"", Output.Path.str(), Errors.Path.str()},
                          /*SecondsToWait=*/0, /*MemoryLimit=*/0, &Trouble))
    return createStringError("git " + Words.front() + " failed: " + Trouble +
                             StringRef(Errors.text()).split('\n').first);
  return Output.text();
}

Error GitDiff::resolve(StringRef Revision) {
  StringRef Name = Revision;
  bool FromFork = Name.consume_back("...") || Name.consume_back("...HEAD");
  if (Name.empty() || Name.starts_with("-") || Name.starts_with("^") ||
      Name.contains(".."))
    return createStringError(
        "'" + Revision +
        "' is not one revision; give one such as 'HEAD' or 'origin/main...'");
  std::string Peeled = (Name + "^{commit}").str();
  if (errorToBool(git({"rev-parse", "--verify", Peeled}).moveInto(Commit))) {
    // Before a branch's first commit everything is new, as against an empty
    // tree.
    if ((Name != "HEAD" && Name != "@") ||
        errorToBool(git({"symbolic-ref", "HEAD"}).takeError()))
      return createStringError("git knows no commit '" + Name +
                               "'; a shallow clone must fetch it first");
    if (Error E =
            git({"hash-object", "-t", "tree", "--stdin"}).moveInto(Commit))
      return E;
  } else if (FromFork &&
             errorToBool(git({"merge-base", StringRef(Commit).trim(), "HEAD"})
                             .moveInto(Commit))) {
    return createStringError("'" + Name +
                             "' and HEAD share no commit; a shallow clone must "
                             "fetch their history first");
  }
  Commit = StringRef(Commit).trim().str();
  return Error::success();
}

static StringRef takeField(StringRef &List) {
  StringRef Field;
  std::tie(Field, List) = List.split('\0');
  return Field;
}

Error GitDiff::listChanges() {
  Expected<std::string> Tracked =
      git({"diff", "--name-status", "-z", "--find-renames", "--no-ext-diff",
           "--ignore-submodules=none", Commit, "--"});
  if (!Tracked)
    return Tracked.takeError();
  for (StringRef Rest = *Tracked; !Rest.empty();) {
    StringRef Status = takeField(Rest);
    StringRef Earlier = takeField(Rest);
    StringRef Name = Status.starts_with("R") ? takeField(Rest) : Earlier;
    if (Status != "D")
      EarlierNames[Name] =
          Status == "M" || Status.starts_with("R") ? Earlier : "";
  }
  Expected<std::string> Untracked =
      git({"ls-files", "-z", "--others", "--exclude-standard"});
  if (!Untracked)
    return Untracked.takeError();
  for (StringRef Rest = *Untracked; !Rest.empty();)
    EarlierNames[takeField(Rest).rtrim('/')] = "";
  return Error::success();
}

Expected<GitDiff> GitDiff::open(StringRef Folder, StringRef Revision) {
  ErrorOr<std::string> Program = sys::findProgramByName("git");
  if (!Program)
    return createStringError("git is not on the PATH");
  GitDiff Result;
  Result.Program = *Program;
  Result.Top = Folder;
  Expected<std::string> Top = Result.git({"rev-parse", "--show-toplevel"});
  if (!Top)
    return Top.takeError();
  Result.Top = StringRef(*Top).rtrim('\n');
  if (Error E = Result.resolve(Revision))
    return E;
  if (Error E = Result.listChanges())
    return E;
  return Result;
}

static LineRanges readHunks(StringRef Patch) {
  static const Regex Header("^@@ -[0-9,]+ \\+([0-9]+)(,([0-9]+))? @@");
  LineRanges Ranges;
  SmallVector<StringRef> Groups;
  for (StringRef Line : split(Patch, '\n')) {
    uint32_t First = 0;
    uint32_t Count = 1;
    if (!Header.match(Line, &Groups) || !to_integer(Groups[1], First, 10))
      continue;
    to_integer(Groups[3], Count, 10);
    Ranges.push_back({First, Count ? First + Count - 1 : First + 1});
  }
  return Ranges;
}

/// git ends lines at LF alone.
static bool gitCountsLinesAlike(StringRef File) {
  auto Buffer = MemoryBuffer::getFile(File);
  if (!Buffer)
    return false;
  StringRef Text = (*Buffer)->getBuffer();
  return !Text.contains('\0') && Text.count('\r') == Text.count("\r\n");
}

LineRanges GitDiff::compare(StringRef File) const {
  SmallString<256> Real;
  if (sys::fs::real_path(File, Real))
    return {};
  StringRef Name = relativeTo(Top, Real);
  // Git names a submodule, but not the files in it.
  for (StringRef Up = sys::path::parent_path(Name); !Up.empty();
       Up = sys::path::parent_path(Up))
    if (EarlierNames.contains(Up))
      return {LineRange()};
  auto Change = EarlierNames.find(Name);
  if (Change == EarlierNames.end())
    return {};
  if (Change->second.empty() || !gitCountsLinesAlike(Real))
    return {LineRange()};
  std::optional<std::string> Patch = expectedToOptional(
      git({"diff", "--unified=0", "--inter-hunk-context=0", "--find-renames",
           "--text", "--ignore-cr-at-eol", "--no-color", "--no-ext-diff",
           "--no-textconv", Commit, "--", Change->second, Name}));
  return Patch ? readHunks(*Patch) : LineRanges{LineRange()};
}

LineRanges GitDiff::changedLines(StringRef File) {
  auto [Entry, IsNew] = Compared.try_emplace(File);
  if (IsNew)
    Entry->second = compare(File);
  return Entry->second;
}

} // namespace ttidy
