#include "checker/report/OutputFile.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/raw_ostream.h"
#include <atomic>
#include <csignal>
#include <filesystem>
#include <list>
#include <sys/xattr.h>
#include <unistd.h>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace ttidy {

static Error cannotWrite(StringRef Path, std::error_code Reason) {
  if (!Reason)
    return Error::success();
  return createStringError("cannot write '" + Path + "': " + Reason.message());
}

/// Replacing the file behind `/dev/stdout` would lose what else is written.
static raw_ostream *standardStream(StringRef Path) {
  auto IsOpenAs = [&](int Descriptor) {
    fs::file_status Named;
    fs::file_status Open;
    return !fs::status(Path, Named) && !fs::status(Descriptor, Open) &&
           fs::equivalent(Named, Open);
  };
  if (Path == "-" || IsOpenAs(STDOUT_FILENO))
    return &outs();
  return IsOpenAs(STDERR_FILENO) ? &errs() : nullptr;
}

static bool isReplaceable(StringRef Path) {
  return !standardStream(Path) &&
         (!fs::exists(Path) || fs::is_regular_file(Path));
}

/// Unlike real_path, this follows a link whose target is yet to be made.
static std::string followLinks(StringRef Path) {
  constexpr int MaxLinks = 40;
  std::filesystem::path Result = Path.str();
  std::error_code NoLink;
  for (int Step = 0; Step < MaxLinks; ++Step) {
    std::filesystem::path Target = read_symlink(Result, NoLink);
    if (NoLink)
      break;
    Result = Result.parent_path() / Target;
  }
  return Result.string();
}

Error checkWritable(StringRef Path) {
  if (fs::is_directory(Path))
    return cannotWrite(Path, make_error_code(std::errc::is_a_directory));
  if (!isReplaceable(Path))
    return Error::success();
  std::error_code Denied = fs::access(Path, fs::AccessMode::Write);
  if (Denied == std::errc::no_such_file_or_directory) {
    std::string Target = followLinks(Path);
    StringRef Folder = sys::path::parent_path(Target);
    Denied = fs::access(Folder.empty() ? "." : Folder, fs::AccessMode::Write);
  }
  return cannotWrite(Path, Denied);
}

static std::error_code writeAll(raw_fd_ostream &OS, StringRef Content) {
  OS << Content;
  OS.flush();
  std::error_code Failure = OS.error();
  OS.clear_error();
  return Failure;
}

static std::error_code writeDirectly(const OutputFile &File) {
  if (raw_ostream *Stream = standardStream(File.Path)) {
    *Stream << File.Content;
    Stream->flush();
    return {};
  }
  std::error_code Failure;
  raw_fd_ostream OS(File.Path, Failure);
  return Failure ? Failure : writeAll(OS, File.Content);
}

/// Returns when \p Content is on the disk, and closes \p Descriptor. An older
/// content is cut off only then, so that its room is not given away.
static std::error_code writeAndClose(int Descriptor, StringRef Content) {
  raw_fd_ostream OS(Descriptor, /*shouldClose=*/false);
  std::error_code Failure = writeAll(OS, Content);
  if (!Failure)
    Failure = fs::resize_file(Descriptor, Content.size());
  // Some file systems tell of a full disk only now.
  if (!Failure && fsync(Descriptor) != 0 && errno != EINVAL)
    Failure = errnoAsErrorCode();
  close(Descriptor);
  return Failure;
}

static std::error_code overwrite(StringRef Path, StringRef Content) {
  int Descriptor = -1;
  const std::error_code Failure =
      fs::openFileForWrite(Path, Descriptor, fs::CD_OpenExisting);
  return Failure ? Failure : writeAndClose(Descriptor, Content);
}

/// Gives the open file the owner, group and mode of \p Target. False if it
/// would still lack something of the target's.
static bool makeStandIn(int Descriptor, const std::string &Target) {
  fs::file_status Old;
  if (fs::status(Target, Old))
    return true;
  constexpr const char *AccessList = "system.posix_acl_access";
  // The mode comes last, since a change of owner clears some of its bits.
  const bool IsAlike =
      Old.getLinkCount() <= 1 &&
      getxattr(Target.c_str(), AccessList, nullptr, 0) <= 0 &&
      !fs::changeFileOwnership(Descriptor, Old.getUser(), Old.getGroup());
  std::ignore = fs::setPermissions(Descriptor, IsAlike ? Old.permissions()
                                                       : fs::owner_read);
  return IsAlike;
}

namespace {

/// New content beside its target, removed unless it is committed. A target
/// that no new file can stand in for is overwritten; the staged copy then shows
/// that there is room, and outlasts a crash.
class StagedFile {
public:
  explicit StagedFile(const OutputFile &File)
      : Path(File.Path), Content(File.Content), Target(followLinks(Path)) {}
  StagedFile(const StagedFile &) = delete;
  StagedFile &operator=(const StagedFile &) = delete;
  ~StagedFile() {
    if (!Temporary.empty()) {
      std::ignore = fs::remove(Temporary);
      std::ignore = fs::remove(backup());
      sys::DontRemoveFileOnSignal(Temporary);
    }
  }

  std::error_code write() {
    // Not fs::TempFile, which copies in place when it can't rename, and takes
    // a '%' in the folder's name for part of its pattern.
    SmallString<256> Name = sys::path::parent_path(Target);
    sys::path::append(Name, ".texture-tidy-" +
                                utohexstr(sys::Process::GetRandomNumber()) +
                                ".tmp");
    sys::RemoveFileOnSignal(Name);
    int Descriptor = -1;
    if (std::error_code Failure =
            fs::openFileForWrite(Name, Descriptor, fs::CD_CreateNew)) {
      sys::DontRemoveFileOnSignal(Name);
      return Failure;
    }
    Temporary = Name.str();
    IsOverwritten = !makeStandIn(Descriptor, Target);
    return writeAndClose(Descriptor, Content);
  }

  Error commit() {
    if (IsOverwritten)
      return cannotWrite(Path, overwriteTarget());
    IsNew = !fs::exists(Target);
    // Some file systems have no links.
    if (!IsNew && fs::create_hard_link(Target, backup()))
      if (std::error_code Failure = fs::copy_file(Target, backup()))
        return cannotWrite(Path, Failure);
    return cannotWrite(Path, fs::rename(Temporary, Target));
  }

  void undo() {
    if (Overwritten)
      std::ignore = overwrite(Target, Overwritten->getBuffer());
    else
      std::ignore = IsNew ? fs::remove(Target) : fs::rename(backup(), Target);
  }

private:
  std::string backup() const { return Temporary + ".old"; }

  std::error_code overwriteTarget() {
    auto Old = MemoryBuffer::getFileAsStream(Target);
    if (!Old)
      return Old.getError();
    Overwritten = std::move(*Old);
    const std::error_code Failure = overwrite(Target, Content);
    if (Failure)
      undo();
    return Failure;
  }

  StringRef Path, Content;
  std::string Target;
  std::string Temporary;
  std::unique_ptr<MemoryBuffer> Overwritten;
  bool IsNew = false;
  bool IsOverwritten = false;
};

/// While it lives, an interrupt waits.
class Uninterrupted {
public:
  Uninterrupted() {
    struct sigaction Remember{};
    Remember.sa_handler = [](int Signal) { Pending = Signal; };
    for (auto [Signal, Old] : zip(Signals, Handlers))
      sigaction(Signal, &Remember, &Old);
  }
  Uninterrupted(const Uninterrupted &) = delete;
  Uninterrupted &operator=(const Uninterrupted &) = delete;
  ~Uninterrupted() {
    for (auto [Signal, Old] : zip(Signals, Handlers))
      sigaction(Signal, &Old, nullptr);
    if (int Signal = Pending.exchange(0))
      raise(Signal);
  }

private:
  static constexpr std::array Signals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  static inline std::atomic<int> Pending = 0;
  std::array<struct sigaction, Signals.size()> Handlers{};
};

} // namespace

Error writeOutputs(ArrayRef<OutputFile> Files,
                   function_ref<Error()> BeforeReplacing) {
  std::list<StagedFile> Staged;
  for (const OutputFile &File : Files) {
    std::error_code Failure = isReplaceable(File.Path)
                                  ? Staged.emplace_back(File).write()
                                  : writeDirectly(File);
    if (Failure)
      return cannotWrite(File.Path, Failure);
  }
  if (Error E = BeforeReplacing ? BeforeReplacing() : Error::success())
    return E;
  const Uninterrupted Guard;
  scope_exit CleanUp([&] { Staged.clear(); });
  for (auto Next = Staged.begin(); Next != Staged.end(); ++Next)
    if (Error E = Next->commit()) {
      std::for_each(Staged.begin(), Next, std::mem_fn(&StagedFile::undo));
      return E;
    }
  return Error::success();
}

} // namespace ttidy
