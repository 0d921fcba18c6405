#include "checker/report/filters/Revision.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Signals.h"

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

Expected<std::string> Revision::git(ArrayRef<StringRef> Words,
                                    StringRef Input) const {
  std::vector<StringRef> Command{Program,
                                 "-C",
                                 Top,
                                 "--literal-pathspecs",
                                 "--no-optional-locks",
                                 "-c",
                                 "core.fsmonitor=false"};
  append_range(Command, Words);
  Capture Given;
  Capture Output;
  Capture Errors;
  for (const Capture *Each : {&Given, &Output, &Errors})
    if (Each->Failure)
      return createStringError("cannot make a temporary file: " +
                               Each->Failure.message());
  if (Error E = writeToOutput(Given.Path, [&](raw_ostream &OS) {
        OS << Input;
        return Error::success();
      }))
    return E;
  std::string Trouble;
  if (sys::ExecuteAndWait(
          Program, Command, std::nullopt,
          {Given.Path.str(), Output.Path.str(), Errors.Path.str()},
          /*SecondsToWait=*/0, /*MemoryLimit=*/0, &Trouble))
    return createStringError("git " + Words.front() + " failed: " + Trouble +
                             StringRef(Errors.text()).split('\n').first);
  return Output.text();
}

Error Revision::resolve(StringRef Written) {
  StringRef Name = Written;
  bool FromFork = Name.consume_back("...") || Name.consume_back("...HEAD");
  if (Name.empty() || Name.starts_with("-") || Name.starts_with("^") ||
      Name.contains(".."))
    return createStringError(
        "'" + Written +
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

Error Revision::readBlobs(const std::map<std::string, std::string> &Blobs,
                          Differences &Into) const {
  std::string Wanted;
  for (const std::string &Hash : make_second_range(Blobs))
    Wanted += Hash + '\n';
  Expected<std::string> Stream =
      git({"cat-file", "--batch=%(objectsize)"}, Wanted);
  if (!Stream)
    return Stream.takeError();
  StringRef Rest = *Stream;
  for (const std::string &Path : make_first_range(Blobs)) {
    size_t Size = 0;
    if (Rest.consumeInteger(10, Size) || !Rest.consume_front("\n"))
      return createStringError("git lacks the earlier text of '" + Path + "'");
    Into.Texts[Path] = Rest.take_front(Size);
    Rest = Rest.substr(Size + 1);
  }
  return Error::success();
}

Error Revision::compare(function_ref<bool(StringRef)> Matter,
                        Differences &Into) const {
  Expected<std::string> Tracked =
      git({"diff", "--raw", "--no-abbrev", "-z", "--find-renames",
           "--no-ext-diff", "--ignore-submodules=none", Commit, "--"});
  if (!Tracked)
    return Tracked.takeError();
  auto TakePath = [&](StringRef &List) {
    return (Top + "/" + takeField(List).rtrim('/')).str();
  };
  std::map<std::string, std::string> Blobs;
  for (StringRef Rest = *Tracked; !Rest.empty();) {
    // `:OLDMODE NEWMODE OLDHASH NEWHASH STATUS`
    const auto Fields = to_vector(split(takeField(Rest), ' '));
    const StringRef Mode = Fields[0];
    const StringRef Hash = Fields[2];
    const StringRef Status = Fields[4];
    const std::string Earlier = TakePath(Rest);
    const std::string Path = Status.starts_with("R") ? TakePath(Rest) : Earlier;
    if (Mode == ":160000" && Fields[1] == "160000") {
      Revision Submodule = *this;
      Submodule.Top = Path;
      Submodule.Commit = Hash;
      if (Error E = Submodule.compare(Matter, Into))
        return E;
    } else if (!Mode.starts_with(":100")) {
      Into.Added.push_back(Path);
    } else if (Matter(Path)) {
      Blobs[Path] = Blobs[Earlier] = Hash;
      if (Status == "D")
        Into.Deleted.push_back(Path);
    }
  }
  Expected<std::string> Untracked =
      git({"ls-files", "-z", "--others", "--exclude-standard"});
  if (!Untracked)
    return Untracked.takeError();
  for (StringRef Rest = *Untracked; !Rest.empty();)
    Into.Added.push_back(TakePath(Rest));
  return readBlobs(Blobs, Into);
}

Expected<Revision> Revision::open(StringRef Folder, StringRef Name) {
  ErrorOr<std::string> Program = sys::findProgramByName("git");
  if (!Program)
    return createStringError("git is not on the PATH");
  Revision Result;
  Result.Program = *Program;
  Result.Top = Folder;
  // Not `--show-toplevel`, which resolves links that the inputs' paths have.
  Expected<std::string> Up = Result.git({"rev-parse", "--show-cdup"});
  if (!Up)
    return Up.takeError();
  SmallString<256> Top(Folder);
  sys::path::append(Top, StringRef(*Up).rtrim('\n'));
  sys::path::remove_dots(Top, /*remove_dot_dot=*/true);
  Result.Top = Top.str();
  if (Error E = Result.resolve(Name))
    return E;
  return Result;
}

} // namespace ttidy
