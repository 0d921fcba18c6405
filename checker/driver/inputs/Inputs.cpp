#include "checker/driver/inputs/Inputs.h"
#include "checker/base/SourceText.h"
#include "checker/driver/inputs/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <deque>
#include <set>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace ttidy::driver {

bool isSourceFile(StringRef Path) {
  static constexpr StringRef Extensions[] = {".cu",  ".hip", ".cpp", ".cc",
                                             ".cxx", ".c++", ".c"};
  return is_contained(Extensions, sys::path::extension(Path).lower());
}

bool isHeaderFile(StringRef Path) {
  static constexpr StringRef Extensions[] = {".cuh", ".hu",  ".h",   ".hh",
                                             ".hpp", ".hxx", ".inl", ".inc"};
  return is_contained(Extensions, sys::path::extension(Path).lower());
}

static bool namesTemplate(StringRef Text, StringRef Name) {
  for (size_t At = Text.find(Name); At != StringRef::npos;
       At = Text.find(Name, At + 1))
    if ((At == 0 || (!isAlnum(Text[At - 1]) && Text[At - 1] != '_')) &&
        Text.substr(At + Name.size()).ltrim(' ').starts_with("<"))
      return true;
  return false;
}

static bool holdsKernelOrTexture(StringRef Text) {
  static constexpr StringRef Signs[] = {"__global__",
                                        "<<<",
                                        "cudaBindTexture",
                                        "cudaBindSurface",
                                        "cudaTextureObject",
                                        "cudaSurfaceObject",
                                        "cuTexObjectCreate",
                                        "cuTexRefSet",
                                        "hipBindTexture",
                                        "hipTextureObject",
                                        "hipSurfaceObject",
                                        "tex1D",
                                        "tex2D",
                                        "tex3D",
                                        "texCubemap"};
  return any_of(Signs, [&](StringRef Sign) { return Text.contains(Sign); }) ||
         namesTemplate(Text, "texture") || namesTemplate(Text, "surface");
}

/// A build inside the sources leaves a cache beside them, too.
static bool isBuildFolder(StringRef Folder) {
  return sys::path::filename(Folder) == "CMakeFiles" ||
         (fs::exists(Folder + "/CMakeCache.txt") &&
          !fs::exists(Folder + "/CMakeLists.txt"));
}

/// Following such a link would take in the folder's neighbours.
static bool leadsAbove(StringRef Link, StringRef Folder) {
  SmallString<256> Target;
  SmallString<256> RealFolder;
  return !fs::real_path(Link, Target) && !fs::real_path(Folder, RealFolder) &&
         isWithin(RealFolder, Target);
}

namespace {

class Collector {
public:
  void addNamed(const std::string &Path, StringRef Root);
  Inputs take() { return std::move(Result); }

private:
  void walk(const std::string &Folder);
  void addEntry(const std::string &Path);
  void addHeader(const std::string &Path);
  void addSource(const std::string &Path);
  void fail(const std::string &Path, const std::string &Reason) {
    Result.Failures.push_back({Path, Reason});
    FoundAny = true;
  }

  Inputs Result;
  std::set<fs::UniqueID> SeenFiles;

  // These concern one named path.
  std::string ProjectRoot;
  std::set<fs::UniqueID> SeenFolders;
  std::deque<std::string> Links;
  bool FoundAny = false;
};

} // namespace

static bool isFirstVisit(std::set<fs::UniqueID> &Seen, StringRef Path) {
  fs::UniqueID Identity;
  return fs::getUniqueID(Path, Identity) || Seen.insert(Identity).second;
}

void Collector::addSource(const std::string &Path) {
  FoundAny = true;
  if (!isFirstVisit(SeenFiles, Path))
    return;
  if (Error Reason = readSourceText(Path).takeError())
    fail(Path, toString(std::move(Reason)));
  else
    Result.Sources.push_back({Path, ProjectRoot});
}

void Collector::addHeader(const std::string &Path) {
  // If an unreadable header matters, the source that includes it will say so.
  auto Text = expectedToOptional(readSourceText(Path));
  if (!Text || !holdsKernelOrTexture((*Text)->getBuffer()))
    return;
  FoundAny = true;
  if (isFirstVisit(SeenFiles, Path))
    Result.Headers.push_back({Path, ProjectRoot});
}

void Collector::addEntry(const std::string &Path) {
  if (fs::is_directory(Path)) {
    if (!isBuildFolder(Path))
      walk(Path);
  } else if (isSourceFile(Path)) {
    addSource(Path);
  } else if (isHeaderFile(Path)) {
    addHeader(Path);
  }
}

void Collector::walk(const std::string &Folder) {
  if (!isFirstVisit(SeenFolders, Folder))
    return;
  std::vector<std::string> Entries;
  std::error_code Failure;
  for (fs::directory_iterator Entry(Folder, Failure), End;
       !Failure && Entry != End; Entry.increment(Failure))
    if (!sys::path::filename(Entry->path()).starts_with("."))
      Entries.push_back(Entry->path());
  if (Failure)
    fail(Folder, Failure.message());
  sort(Entries);
  for (const std::string &Entry : Entries) {
    if (fs::is_symlink_file(Entry))
      Links.push_back(Entry);
    else
      addEntry(Entry);
  }
}

void Collector::addNamed(const std::string &Path, StringRef Root) {
  ProjectRoot = Root;
  if (!fs::is_directory(Path)) {
    addSource(Path);
    return;
  }
  FoundAny = false;
  SeenFolders.clear();
  walk(Path);
  // Links come last, so that a file is known by its own name.
  for (; !Links.empty(); Links.pop_front())
    if (!leadsAbove(Links.front(), Path))
      addEntry(Links.front());
  if (!FoundAny)
    fail(Path, "the folder holds no CUDA, C++ or C source");
}

Inputs findInputs(ArrayRef<std::string> Named, StringRef WorkingDirectory) {
  SmallString<128> Home;
  sys::path::home_directory(Home);
  Collector Found;
  for (const std::string &Name : Named) {
    std::string Path = normalizePath(Name, WorkingDirectory);
    Found.addNamed(Path, findProjectRoot(Path, WorkingDirectory, Home));
  }
  Inputs Result = Found.take();
  auto ByPath = [](const Input &A, const Input &B) { return A.Path < B.Path; };
  sort(Result.Sources, ByPath);
  sort(Result.Headers, ByPath);
  return Result;
}

} // namespace ttidy::driver
