#include "checker/source/Observations.h"
#include "checker/base/Archive.h"
#include "checker/base/Overlay.h"
#include "checker/base/SourceText.h"
#include "checker/source/HeaderSearch.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace ttidy::source {

static thread_local ObservationLog *CurrentLog = nullptr;

namespace {

/// The first byte of a question. The rest is a path, or a Search.
enum Topic : char { FileType = 'f', Listing = 'l', Text = 't', Header = 'h' };

struct Search {
  std::string Written;
  bool IsAngled = false;
  std::string Includer, MainFile, ProjectRoot;
};

} // namespace

static void record(Topic About, const Twine &Subject, uint64_t Answer) {
  CurrentLog->add((Twine(static_cast<char>(About)) + Subject).str(), Answer);
}

static uint64_t hashOf(std::optional<StringRef> Text) {
  return Text ? xxh3_64bits(*Text) : 0;
}

static uint64_t typeOf(const ErrorOr<vfs::Status> &Info) {
  return Info ? static_cast<uint64_t>(Info->getType()) : 0;
}

static uint64_t listingOf(StringRef Folder) {
  uint64_t Sum = 0;
  std::error_code Failure;
  for (sys::fs::directory_iterator Entry(Folder, Failure), End;
       !Failure && Entry != End; Entry.increment(Failure))
    Sum += xxh3_64bits(Entry->path());
  return Sum;
}

static uint64_t answer(StringRef Question) {
  StringRef Subject = Question.substr(1);
  switch (Question.empty() ? '\0' : Question.front()) {
  case FileType:
    return typeOf(withNewFiles(vfs::getRealFileSystem())->status(Subject));
  case Listing:
    return listingOf(Subject);
  case Text: {
    auto Buffer = expectedToOptional(readSourceText(Subject));
    return Buffer ? hashOf((*Buffer)->getBuffer()) : 0;
  }
  case Header: {
    Search For = decode<Search>(Subject).value_or(Search());
    return hashOf(
        findHeader({For.Written, For.IsAngled, For.Includer, For.MainFile},
                   For.ProjectRoot));
  }
  default:
    return 0;
  }
}

bool stillHolds(const Observation &Earlier) {
  static thread_local StringMap<StringMap<uint64_t>> Answers;
  auto [Entry, IsNew] =
      Answers[TrialText::identity()].try_emplace(Earlier.Question);
  if (IsNew)
    Entry->second = answer(Earlier.Question);
  return Entry->second == Earlier.Answer;
}

ObservationLog::ObservationLog() : Outer(std::exchange(CurrentLog, this)) {}

ObservationLog::~ObservationLog() { CurrentLog = Outer; }

void ObservationLog::add(StringRef Question, uint64_t Answer) {
  Answers.try_emplace(Question, Answer);
}

std::vector<Observation> ObservationLog::observations() const {
  std::vector<Observation> All;
  for (const auto &Entry : Answers)
    All.push_back({Entry.first().str(), Entry.second});
  return All;
}

namespace {

class ObservedDisk : public vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    ErrorOr<vfs::Status> Info = ProxyFileSystem::status(Path);
    record(FileType, absolute(Path), typeOf(Info));
    return Info;
  }

  bool exists(const Twine &Path) override { return !status(Path).getError(); }

  vfs::directory_iterator dir_begin(const Twine &Folder,
                                    std::error_code &Failure) override {
    SmallString<256> Path = absolute(Folder);
    record(Listing, Path, listingOf(Path));
    return ProxyFileSystem::dir_begin(Folder, Failure);
  }

private:
  SmallString<256> absolute(const Twine &Path) const {
    SmallString<256> Result;
    Path.toVector(Result);
    std::ignore = makeAbsolute(Result);
    return Result;
  }
};

} // namespace

IntrusiveRefCntPtr<vfs::FileSystem>
observed(IntrusiveRefCntPtr<vfs::FileSystem> Disk) {
  Disk = withNewFiles(std::move(Disk));
  if (!CurrentLog)
    return Disk;
  return makeIntrusiveRefCnt<ObservedDisk>(std::move(Disk));
}

void observeAgain(ArrayRef<Observation> Earlier) {
  for (const Observation &Each : CurrentLog ? Earlier : ArrayRef<Observation>())
    CurrentLog->add(Each.Question, Each.Answer);
}

void observeText(const Twine &Path, std::optional<StringRef> Content) {
  if (CurrentLog)
    record(Text, Path, hashOf(Content));
}

void observeText(const Twine &Path) {
  if (!CurrentLog)
    return;
  std::string Question = (Twine(static_cast<char>(Text)) + Path).str();
  if (!CurrentLog->has(Question))
    CurrentLog->add(Question, answer(Question));
}

void observeSearch(const MissingInclude &Include, StringRef ProjectRoot,
                   const std::optional<std::string> &Found) {
  if (CurrentLog)
    record(Header,
           encode(Search{Include.Written.str(), Include.IsAngled,
                         Include.Includer.str(), Include.MainFile.str(),
                         ProjectRoot.str()}),
           hashOf(Found));
}

} // namespace ttidy::source
