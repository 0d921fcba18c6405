#include "checker/frontend/job/Flags.h"
#include "checker/base/SourceText.h"
#include "checker/cuda/Headers.h"
#include "checker/source/HeaderSearch.h"
#include "checker/source/Observations.h"
#include "clang/Basic/LangStandard.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/VersionTuple.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace ttidy::frontend {

using namespace clang::options;
using llvm::StringRef;

constexpr unsigned DefaultArchitecture = 750;

constexpr ID KeptOptions[] = {
    OPT_D,
    OPT_U,
    OPT_I,
    OPT_isystem,
    OPT_iquote,
    OPT_idirafter,
    OPT_imacros,
    OPT_isysroot,
    OPT__sysroot_EQ,
    OPT_gcc_toolchain,
    OPT_gcc_install_dir_EQ,
    OPT_stdlib_EQ,
    OPT_nostdincxx,
    OPT_pthread,
    OPT_funsigned_char,
    OPT_fsigned_char,
    OPT_fshort_wchar,
    OPT_fshort_enums,
    OPT_fno_operator_names,
};

/// 0 unless Folder holds the runtime's header.
static unsigned versionOfHeaders(const llvm::Twine &Folder) {
  const std::string Path = (Folder + "/cuda_runtime_api.h").str();
  source::observeText(Path);
  unsigned Version = 0;
  if (auto Text = llvm::expectedToOptional(readSourceText(Path)))
    (*Text)
        ->getBuffer()
        .split("#define CUDART_VERSION")
        .second.ltrim()
        .consumeInteger(10, Version);
  return Version;
}

/// Its runtime's headers need a compiler for AMD's GPUs, so ours come first.
static bool holdsHip(const llvm::Twine &Folder) {
  const std::string Path = (Folder + "/hip/hip_runtime.h").str();
  source::observeText(Path);
  return llvm::sys::fs::exists(Path);
}

static llvm::Error findToolkit(StringRef Root, Flags &Result) {
  for (const char *Folder : {"/include", ""}) {
    Result.ToolkitVersion = versionOfHeaders(Root + Folder);
    if (Result.ToolkitVersion == 0)
      continue;
    Result.ToolkitHeaders = (Root + Folder).str();
    return llvm::Error::success();
  }
  return llvm::createStringError(
      "'" + Root +
      "' is not a CUDA toolkit: it has no include/cuda_runtime_api.h");
}

/// Clang has no such flags; the driver derives them from a build's command.
static void readVersion(StringRef Flag, Flags &Result) {
  llvm::VersionTuple Version;
  if (Flag.consume_front("--cuda-version=") && !Version.tryParse(Flag)) {
    Result.CudaVersion =
        (Version.getMajor() * 1000) + (Version.getMinor().value_or(0) * 10);
  } else if (Flag.consume_front("--host-compiler=")) {
    Result.KeepsClangMacros = Flag == "clang";
    if (Flag.consume_front("gcc-"))
      Flag.consumeInteger(10, Result.GccVersion);
  } else if (Flag.starts_with("-D__clang__") ||
             Flag.starts_with("-D__GNUC__")) {
    Result.KeepsClangMacros = true;
  }
}

static void readStandard(StringRef Name, Flags &Result) {
  const auto *Standard = clang::LangStandard::getLangStandardForName(Name);
  if (!Standard)
    return;
  if (Standard->getLanguage() == clang::Language::C)
    Result.CStandard = Name;
  else if (Standard->getLanguage() == clang::Language::CXX)
    // The bundled headers need C++11.
    Result.CxxStandard = Standard->isCPlusPlus11() ? Name : "gnu++11";
}

static void readArchitecture(StringRef Name, Flags &Result) {
  unsigned Number = 0;
  if (!Name.consume_front("sm_") || Name.consumeInteger(10, Number) ||
      Number * 10 < Result.Architecture)
    return;
  if (Number * 10 > Result.Architecture || !Name.empty())
    Result.ArchitectureSuffix = Name.empty() ? '\0' : Name.front();
  Result.Architecture = Number * 10;
}

static std::string absolute(StringRef Path, const CompileJob &Job) {
  llvm::SmallString<128> Result(Path);
  llvm::sys::path::make_absolute(Job.Directory, Result);
  return Result.str().str();
}

source::SearchPath searchPathOf(const CompileJob &Job, const Flags &Given) {
  source::SearchPath Along{
      Job.Path,         Job.Directory,       Job.ProjectRoot,
      Given.OwnFolders, Given.SystemFolders, Given.ForcedIncludes};
  // As Clang does.
  for (auto [Variable, Folders] :
       {std::pair("CPATH", &Along.OwnFolders),
        std::pair("CPLUS_INCLUDE_PATH", &Along.SystemFolders),
        std::pair("C_INCLUDE_PATH", &Along.SystemFolders)})
    if (const std::optional<std::string> List =
            llvm::sys::Process::GetEnv(Variable))
      for (StringRef Folder : llvm::split(*List, ':'))
        Folders->push_back(absolute(Folder, Job));
  return Along;
}

static void keep(const llvm::opt::Arg &Argument, const llvm::opt::ArgList &All,
                 const CompileJob &Job, Flags &Result) {
  const llvm::opt::Option &Option = Argument.getOption();
  StringRef Value = Argument.getNumValues() ? Argument.getValue() : "";
  llvm::opt::ArgStringList Rendered;
  Argument.render(All, Rendered);
  llvm::append_range(Result.Kept, Rendered);
  if (Option.matches(OPT_I) || Option.matches(OPT_iquote)) {
    Result.OwnFolders.push_back(absolute(Value, Job));
    return;
  }
  const bool IsMacro = Option.matches(OPT_D) || Option.matches(OPT_U);
  if (!IsMacro || source::isLibraryMacro(Value))
    llvm::append_range(Result.KeptForLibraries, Rendered);
  Result.HasRelativePaths |=
      !IsMacro && !Value.empty() && llvm::sys::path::is_relative(Value);
  if (Option.matches(OPT_isystem) || Option.matches(OPT_idirafter))
    Result.SystemFolders.push_back(absolute(Value, Job));
}

llvm::Expected<Flags> readFlags(const CompileJob &Job) {
  std::vector<const char *> Words;
  Words.reserve(Job.Flags.size());
  for (const std::string &Flag : Job.Flags)
    Words.push_back(Flag.c_str());
  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;
  llvm::opt::InputArgList Arguments = clang::getDriverOptTable().ParseArgs(
      Words, MissingIndex, MissingCount, llvm::opt::Visibility(ClangOption));

  Flags Result;
  for (const std::string &Flag : Job.Flags)
    readVersion(Flag, Result);
  for (const llvm::opt::Arg *Argument : Arguments) {
    const llvm::opt::Option &Option = Argument->getOption();
    StringRef Value = Argument->getNumValues() ? Argument->getValue() : "";
    if (Option.matches(OPT_x)) {
      Result.StatedLanguage = llvm::StringSwitch<std::optional<Language>>(Value)
                                  .Case("c", Language::C)
                                  .Case("c++", Language::Cxx)
                                  .Cases({"cu", "cuda", "hip"}, Language::Cuda)
                                  .Default(std::nullopt);
    } else if (Option.matches(OPT_std_EQ)) {
      readStandard(Value, Result);
    } else if (Option.matches(OPT_offload_arch_EQ)) {
      for (const char *Name : Argument->getValues())
        readArchitecture(Name, Result);
    } else if (Option.matches(OPT_fgpu_default_stream_EQ)) {
      Result.PerThreadDefaultStream = Value == "per-thread";
    } else if (Option.matches(OPT_include)) {
      Result.ForcedIncludes.push_back(Value.str());
    } else if ((Option.matches(OPT_I) || Option.matches(OPT_isystem)) &&
               source::holdsToolkitHeaders(absolute(Value, Job))) {
      // It may supply the libraries that we don't declare, but not the core.
      Result.Kept.insert(Result.Kept.end(), {"-idirafter", Value.str()});
      if (Result.CudaVersion == 0)
        Result.CudaVersion = versionOfHeaders(absolute(Value, Job));
    } else if (Option.matches(OPT_I) && holdsHip(absolute(Value, Job))) {
      Result.Kept.insert(Result.Kept.end(), {"-idirafter", Value.str()});
    } else if (llvm::is_contained(KeptOptions, Option.getID())) {
      keep(*Argument, Arguments, Job, Result);
    }
  }
  if (!Job.CudaPath.empty())
    if (llvm::Error Failure = findToolkit(absolute(Job.CudaPath, Job), Result))
      return Failure;
  return Result;
}

std::map<std::string, std::string> deviceMacros(const Flags &Given) {
  const unsigned Architecture =
      Given.Architecture ? Given.Architecture : DefaultArchitecture;
  const std::string Number = std::to_string(Architecture);
  std::map<std::string, std::string> Macros{{"__CUDA_ARCH__", Number}};
  if (Given.ArchitectureSuffix == 'a' || Given.ArchitectureSuffix == 'f')
    Macros["__CUDA_ARCH_FAMILY_SPECIFIC__"] = Number;
  if (Given.ArchitectureSuffix == 'a') {
    Macros["__CUDA_ARCH_SPECIFIC__"] = Number;
    Macros["__CUDA_ARCH_FEAT_SM" + std::to_string(Architecture / 10) + "_ALL"] =
        "1";
  }
  return Macros;
}

static void addCudaFlags(const Flags &Given, Pass Side,
                         std::vector<std::string> &Line) {
  // Naming a folder keeps the driver from looking for a toolkit.
  Line.insert(Line.end(),
              {"-xcuda", "-nocudainc", "-nocudalib", "-U__CUDA__",
               "--cuda-path=" + cuda::HeaderRoot.str(), "--offload-arch=sm_75",
               "-Xclang", "-fcuda-allow-variadic-functions"});
  // Unless a command of nvcc's says otherwise.
  Line.emplace_back("-D__CUDACC_EXTENDED_LAMBDA__");
  if (Side == Pass::Host) {
    Line.emplace_back("--cuda-host-only");
    return;
  }
  Line.insert(Line.end(), {"--cuda-device-only", "-U__CUDA_ARCH__"});
  for (const auto &[Name, Value] : deviceMacros(Given))
    Line.push_back((llvm::Twine("-D") + Name + "=" + Value).str());
}

std::vector<std::string> commandLine(const Flags &Given, Language Lang,
                                     Pass Side, StringRef Path) {
  const std::string Root = cuda::HeaderRoot.str();
  std::vector<std::string> Line = {
      "/usr/bin/clang", "--no-default-config", "-fsyntax-only",
      "-resource-dir=" + Root + "clang", "-ferror-limit=0",
      // Also turns off the warnings that are errors by default, as narrowing.
      "-Wno-everything",
      // A corrected name would invent an alias between two buffers.
      "-fno-spell-checking", "-fms-extensions", "-fno-caret-diagnostics"};
  if (Lang == Language::C) {
    Line.insert(Line.end(), {"-xc", "-std=" + Given.CStandard});
  } else {
    // Old nvcc and MSVC look into a template only when it is used. Doing the
    // same also skips most of the standard library.
    Line.insert(Line.end(),
                {"-std=" + Given.CxxStandard, "-fdelayed-template-parsing",
                 "-isystem", Root + "std"});
    if (Lang == Language::Cuda)
      addCudaFlags(Given, Side, Line);
    else
      Line.emplace_back("-xc++");
  }

  if (Given.ToolkitHeaders.empty())
    Line.insert(Line.end(), {"-isystem", Root + "include"});
  else
    Line.insert(Line.end(),
                {"-D__TT_TOOLKIT=" + std::to_string(Given.ToolkitVersion),
                 "-isystem", Root + "overlay", "-isystem", Given.ToolkitHeaders,
                 "-isystem", Given.ToolkitHeaders + "/cccl", "-isystem",
                 Root + "include"});
  if (Given.CudaVersion != 0)
    Line.push_back("-D__TT_CUDA_VERSION=" + std::to_string(Given.CudaVersion));
  // conda's driver would take CONDA_BUILD_SYSROOT, whose C library doesn't suit
  // the system's C++ library.
  Line.emplace_back("--sysroot=");
  llvm::append_range(Line, Given.Kept);
  // With `__OPTIMIZE__` it would hide the C library's calls behind wrappers.
  Line.emplace_back("-U_FORTIFY_SOURCE");
  // Debian's driver replaces a resource folder that is on no disk with that of
  // an installed Clang, which a user may not have.
  Line.insert(Line.end(),
              {"-nobuiltininc", "-idirafter", Root + "clang/include"});
  Line.insert(Line.end(), {"--", Path.str()});
  return Line;
}

} // namespace ttidy::frontend
