#include "checker/driver/Program.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/ThreadPool.h"
#include "llvm/Support/thread.h"
#include <optional>
#include <set>

using namespace llvm;

namespace ttidy::driver {

void runOnBigStack(function_ref<void()> Task) {
  constexpr std::optional<unsigned> StackBytes = 256U << 20;
  llvm::thread(StackBytes, Task).join();
}

namespace {

/// Two paths may name one file.
using FileSet = std::set<sys::fs::UniqueID>;

struct Parsed {
  std::string Path;
  std::optional<ir::Module> Module;
  std::string Reason; ///< Why there is no module.
  sys::fs::UniqueID Identity;
  FileSet Includes;
};

} // namespace

static sys::fs::UniqueID identify(StringRef Path) {
  sys::fs::UniqueID Identity;
  if (sys::fs::getUniqueID(Path, Identity))
    return {0, hash_value(Path)};
  return Identity;
}

static Parsed parse(const Unit &Source, Compiler Compile) {
  const std::string &Path = Source.Job.Path;
  PrettyStackTraceFormat Context("parsing '%s'", Path.c_str());
  Parsed Result{Path, std::nullopt, "", identify(Path)};
  if (Error Reason = Compile(Source.Job).moveInto(Result.Module)) {
    Result.Reason = toString(std::move(Reason));
    return Result;
  }
  ir::Module &M = *Result.Module;
  M.PerThreadDefaultStream |= Source.PerThreadDefaultStream;
  for (const std::string &Problem : Source.FlagProblems)
    M.Obstacles.insert(M.Obstacles.begin(),
                       {ir::Obstacle::Kind::CompileError, {}, Problem});
  for (const ir::File &File : M.Files)
    Result.Includes.insert(identify(File.Path));
  Result.Includes.erase(Result.Identity);
  return Result;
}

static void parseAll(ArrayRef<Unit> Units, unsigned Jobs, Compiler Compile,
                     std::vector<Parsed> &Results) {
  size_t First = Results.size();
  Results.resize(First + Units.size());
  DefaultThreadPool Pool(hardware_concurrency(Jobs));
  for (size_t I = 0; I < Units.size(); ++I)
    Pool.async([&, I] {
      runOnBigStack([&] { Results[First + I] = parse(Units[I], Compile); });
    });
  Pool.wait();
}

static FileSet includedBy(ArrayRef<Parsed> Files) {
  FileSet Included;
  for (const Parsed &File : Files)
    Included.insert(File.Includes.begin(), File.Includes.end());
  return Included;
}

/// Keeps the files that nothing includes, then any that those don't cover:
/// of two files that include each other, one must stay.
static std::vector<Parsed> dropIncluded(std::vector<Parsed> Files) {
  FileSet Included = includedBy(Files);
  auto Rank = [&](const Parsed &File) {
    return std::pair(Included.contains(File.Identity), StringRef(File.Path));
  };
  sort(Files,
       [&](const Parsed &A, const Parsed &B) { return Rank(A) < Rank(B); });
  std::vector<Parsed> Kept;
  FileSet Covered;
  for (Parsed &File : Files) {
    if (Covered.contains(File.Identity))
      continue;
    Covered.merge(File.Includes);
    Kept.push_back(std::move(File));
  }
  return Kept;
}

Program buildProgram(const Plan &Work, unsigned Jobs, Compiler Compile) {
  std::vector<Parsed> Files;
  parseAll(Work.Sources, Jobs, Compile, Files);

  FileSet Included = includedBy(Files);
  std::vector<Unit> Orphans;
  for (const Unit &Header : Work.Headers)
    if (!Included.contains(identify(Header.Job.Path)))
      Orphans.push_back(Header);
  parseAll(Orphans, Jobs, Compile, Files);

  Files = dropIncluded(std::move(Files));
  sort(Files, [](const Parsed &A, const Parsed &B) { return A.Path < B.Path; });
  Program Result{{}, Work.Failures};
  for (Parsed &File : Files) {
    if (File.Module)
      Result.Modules.push_back(std::move(*File.Module));
    else
      Result.Failures.push_back({File.Path, File.Reason});
  }
  return Result;
}

} // namespace ttidy::driver
