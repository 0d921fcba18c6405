#include "checker/driver/inputs/Plan.h"
#include "checker/driver/inputs/CompileDatabase.h"
#include "checker/driver/inputs/CompilerFlags.h"
#include "checker/driver/inputs/Inputs.h"
#include "checker/driver/inputs/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <set>

using namespace llvm;

namespace ttidy::driver {
namespace {

/// A file that borrows another's command keeps its own language.
bool isLanguageFlag(StringRef Flag) { return Flag.starts_with("-x"); }

struct Planner {
  StringRef WorkingDirectory;
  OwnFlagsOf FlagsOf;
  CompileDatabase Database;
  CompilerFlags Before, After;

  Unit makeUnit(const Input &File) const {
    Unit Result;
    Result.Job.Path = File.Path;
    Result.Job.ProjectRoot = File.ProjectRoot;
    Result.Job.Directory = WorkingDirectory;
    const CompileCommand *Command = Database.commandFor(File.Path);
    const OwnFlags Own = FlagsOf ? FlagsOf(File.Path) : OwnFlags();
    auto Translate = [&](ArrayRef<std::string> Words) {
      return translateFlags(Words,
                            Command ? Command->Directory : WorkingDirectory,
                            *vfs::getRealFileSystem());
    };
    CompilerFlags Flags = Translate(Own.Before);
    Flags.append(Before);
    if (Command) {
      CompilerFlags Built =
          translateFlags(Command->Words, Command->Directory,
                         *vfs::getRealFileSystem(), Command->Windows);
      // The database may come from a machine with another toolkit.
      if (!sys::fs::is_directory(Built.CudaPath))
        Built.CudaPath.clear();
      if (!sys::fs::equivalent(Command->File, File.Path)) {
        erase_if(Built.Clang, isLanguageFlag);
        Result.IsOutsideBuild =
            any_of(Database.commands(), [&](const CompileCommand &Each) {
              return sys::path::extension(Each.File) ==
                     sys::path::extension(File.Path);
            });
      }
      Flags.append(Built);
    }
    Flags.append(After);
    Flags.append(Translate(Own.After));
    // Only a real command tells that extended lambdas are off.
    if (Flags.IsForNvcc)
      Flags.Clang.insert(Flags.Clang.begin(), "-U__CUDACC_EXTENDED_LAMBDA__");
    if (Flags.PerThreadDefaultStream.value_or(false))
      Flags.Clang.emplace_back("-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1");
    Result.RestrictsKernels = Flags.RestrictsKernels;
    Result.Job.Flags = std::move(Flags.Clang);
    Result.Job.CudaPath = std::move(Flags.CudaPath);
    Result.PerThreadDefaultStream =
        Flags.PerThreadDefaultStream.value_or(false);
    Result.FlagProblems = std::move(Flags.Problems);
    return Result;
  }
};

} // namespace

static Expected<CompilerFlags> translateOwnFlags(ArrayRef<std::string> Words,
                                                 StringRef Directory) {
  CompilerFlags Flags =
      translateFlags(Words, Directory, *vfs::getRealFileSystem());
  if (!Flags.Problems.empty())
    return createStringError("in the compiler flags: " + Flags.Problems[0]);
  if (!Flags.CudaPath.empty() &&
      !sys::fs::exists(Flags.CudaPath + "/include/cuda_runtime_api.h"))
    return createStringError("'" + Flags.CudaPath +
                             "' is no CUDA toolkit: it has no "
                             "include/cuda_runtime_api.h");
  return Flags;
}

static Expected<std::vector<std::string>>
listSources(const CompileDatabase &Database,
            std::vector<std::string> &Unbuilt) {
  std::vector<std::string> Paths;
  for (const CompileCommand &Command : Database.commands()) {
    const bool IsAbsent =
        sys::fs::access(Command.File, sys::fs::AccessMode::Exist) ==
        std::errc::no_such_file_or_directory;
    if (isSourceFile(Command.File) && !IsAbsent)
      Paths.push_back(Command.File);
    else if (isSourceFile(Command.File) && !is_contained(Unbuilt, Command.File))
      Unbuilt.push_back(Command.File);
  }
  // If no file is there, the database belongs to another checkout.
  if (Paths.empty())
    Paths.swap(Unbuilt);
  if (Paths.empty())
    return createStringError(
        "the compile database lists no CUDA, C++ or C source");
  return Paths;
}

/// FindCUDA, setuptools and others compile CUDA by commands of their own.
static std::vector<Input> findUnlisted(ArrayRef<Input> Listed, StringRef Here) {
  std::set<std::string> Roots;
  std::set<sys::fs::UniqueID> Known;
  sys::fs::UniqueID Identity;
  for (const Input &Each : Listed) {
    if (!Each.ProjectRoot.empty())
      Roots.insert(Each.ProjectRoot);
    if (!sys::fs::getUniqueID(Each.Path, Identity))
      Known.insert(Identity);
  }
  // A dependency that the build has fetched is not the user's to check.
  std::erase_if(Roots, [All = Roots](StringRef Root) {
    return any_of(All, [&](StringRef Outer) {
      return Outer != Root && isWithin(Root, Outer);
    });
  });
  std::vector<Input> Found = findInputs(to_vector(Roots), Here).Sources;
  std::erase_if(Found, [&](const Input &Each) {
    return !is_contained({".cu", ".hip"},
                         sys::path::extension(Each.Path).lower()) ||
           sys::fs::getUniqueID(Each.Path, Identity) ||
           Known.contains(Identity);
  });
  return Found;
}

Expected<Plan> makePlan(const Request &Asked, OwnFlagsOf FlagsOf) {
  StringRef Here = Asked.WorkingDirectory;
  if (Asked.Paths.empty() && Asked.Database.empty())
    return createStringError(
        "no input; name files or folders, or a build folder with -p");
  if (is_contained(Asked.Paths, ""))
    return createStringError("an empty string is no path");

  Planner Units{Here, FlagsOf};
  std::vector<std::string> After = Asked.FlagsAfter;
  if (!Asked.CudaPath.empty())
    After.insert(After.begin(), "--cuda-path=" + Asked.CudaPath);
  if (Error E =
          translateOwnFlags(Asked.FlagsBefore, Here).moveInto(Units.Before))
    return E;
  if (Error E = translateOwnFlags(After, Here).moveInto(Units.After))
    return E;
  if (!Asked.Database.empty())
    if (Error E = CompileDatabase::load(normalizePath(Asked.Database, Here))
                      .moveInto(Units.Database))
      return E;
  Plan Result;
  std::vector<std::string> Paths = Asked.Paths;
  if (Paths.empty())
    if (Error E = listSources(Units.Database, Result.Unbuilt).moveInto(Paths))
      return E;

  Inputs Found = findInputs(Paths, Here);
  if (Asked.Paths.empty())
    for (Input &File : findUnlisted(Found.Sources, Here)) {
      Result.Unlisted.push_back(File.Path);
      Found.Headers.push_back(std::move(File));
    }
  for (const Input &File : Found.Sources)
    Result.Sources.push_back(Units.makeUnit(File));
  for (const Input &File : Found.Headers)
    Result.Headers.push_back(Units.makeUnit(File));
  Result.Failures = std::move(Found.Failures);
  return Result;
}

} // namespace ttidy::driver
