#include "checker/driver/inputs/CompilerFlags.h"
#include "checker/base/SourceText.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;

namespace ttidy::driver {
namespace {

enum class Form {
  Bare,     ///< No value.
  Valued,   ///< `-name value` or `-name=value`.
  Glued,    ///< Also `-namevalue`.
  Attached, ///< `-name` or `-namevalue`.
};

/// nvcc hands flags to a host compiler that may be GCC or cl.
enum class Dialect { GCC, Nvcc, Cl };

enum class Commas { Never, InNvcc, Always };

enum class Effect {
  Drop,
  Emit, ///< The translation, followed by the value.
  Folder,
  ForcedInclude,
  Define,
  Macros, ///< The translation lists those that the compiler defines.
  Optimization,
  Restrict,
  Architecture,
  Language,
  RelocatableCode,
  DefaultStream,
  CudaPath,
  HostCompiler,
  OptionsFile,
  HostFlags,
};

struct FlagSpec {
  StringRef Name;
  Form Shape;
  Effect Does;
  StringRef Translation = "";
  Commas Splits = Commas::Never;
};

using enum Form;
using enum Commas;
using enum Effect;

constexpr StringLiteral RelocatableMacro = "-D__CUDACC_RDC__";
constexpr StringLiteral LambdaMacro = "-D__CUDACC_EXTENDED_LAMBDA__";
constexpr StringLiteral OpenMPMacro = "-D_OPENMP=201511";
constexpr StringLiteral ConstexprMacro = "-D__CUDACC_RELAXED_CONSTEXPR__";

/// The macros of a vector extension and of those that it implies.
constexpr std::string_view from(std::string_view Macro) {
  constexpr std::string_view All = "__AVX512F__ __AVX2__ __AVX__ __SSE4_2__ "
                                   "__SSE4_1__ __SSSE3__ __SSE3__";
  return All.substr(All.find(Macro));
}

/// The first match counts. A flag that is missing here is dropped, so one to
/// drop is listed only if its value could pass for a flag.
constexpr FlagSpec Specs[] = {
    {"-I", Glued, Folder, "-I", InNvcc},
    {"--include-path", Valued, Folder, "-I", Always},
    {"--include-directory", Valued, Folder, "-I"},
    {"-isystem", Glued, Folder, "-isystem", InNvcc},
    {"--system-include", Valued, Folder, "-isystem", Always},
    {"-iquote", Glued, Folder, "-iquote"},
    {"-idirafter", Glued, Folder, "-idirafter"},
    {"--sysroot", Valued, Folder, "--sysroot="},
    {"--gcc-toolchain", Valued, Folder, "--gcc-toolchain="},
    {"--gcc-install-dir", Valued, Folder, "--gcc-install-dir="},
    {"-include-pch", Valued, Drop},
    {"-include", Glued, ForcedInclude, "-include", InNvcc},
    {"--include", Valued, ForcedInclude, "-include"},
    {"--pre-include", Valued, ForcedInclude, "-include", Always},
    {"-imacros", Glued, ForcedInclude, "-imacros"},
    {"-FI", Glued, ForcedInclude, "-include"},
    {"-external:I", Glued, Folder, "-isystem"},
    {"-imsvc", Glued, Folder, "-isystem"},
    {"-std:", Glued, Emit, "-std="},
    {"-D", Glued, Define, "-D", InNvcc},
    {"--define-macro", Valued, Define, "-D", Always},
    {"-U", Glued, Emit, "-U", InNvcc},
    {"--undefine-macro", Valued, Emit, "-U", Always},
    {"-std", Valued, Emit, "-std="},
    {"--std", Valued, Emit, "-std="},
    {"-arch", Valued, Architecture},
    {"--gpu-architecture", Valued, Architecture},
    {"-gencode", Valued, Architecture},
    {"--generate-code", Valued, Architecture},
    {"--cuda-gpu-arch", Valued, Architecture},
    {"--offload-arch", Valued, Architecture},
    {"-x", Glued, Language},
    {"--x", Valued, Language},
    {"-pthread", Bare, Emit, "-pthread"},
    {"-fno-operator-names", Bare, Emit, "-fno-operator-names"},
    {"-fshort-enums", Bare, Emit, "-fshort-enums"},
    {"-fshort-wchar", Bare, Emit, "-fshort-wchar"},
    {"-fsigned-char", Bare, Emit, "-fsigned-char"},
    {"-funsigned-char", Bare, Emit, "-funsigned-char"},
    {"-nostdinc++", Bare, Emit, "-nostdinc++"},
    {"-rdc", Valued, RelocatableCode},
    {"--relocatable-device-code", Valued, RelocatableCode},
    {"-dc", Bare, Emit, RelocatableMacro},
    {"--device-c", Bare, Emit, RelocatableMacro},
    {"-fgpu-rdc", Bare, Emit, RelocatableMacro},
    {"-extended-lambda", Bare, Emit, LambdaMacro},
    {"--extended-lambda", Bare, Emit, LambdaMacro},
    {"-expt-extended-lambda", Bare, Emit, LambdaMacro},
    {"--expt-extended-lambda", Bare, Emit, LambdaMacro},
    {"-expt-relaxed-constexpr", Bare, Emit, ConstexprMacro},
    {"--expt-relaxed-constexpr", Bare, Emit, ConstexprMacro},
    {"-G", Bare, Macros, "__CUDACC_DEBUG__"},
    {"--device-debug", Bare, Macros, "__CUDACC_DEBUG__"},
    {"-ewp", Bare, Macros, "__CUDACC_EWP__"},
    {"--extensible-whole-program", Bare, Macros, "__CUDACC_EWP__"},
    {"-fopenmp", Bare, Emit, OpenMPMacro},
    {"-fopenmp=libomp", Bare, Emit, OpenMPMacro},
    {"-fopenmp=libgomp", Bare, Emit, OpenMPMacro},
    {"-openmp", Bare, Emit, "-D_OPENMP=200203"},
    {"-fno-openmp", Bare, Emit, "-U_OPENMP"},
    {"-ffast-math", Bare, Macros, "__FAST_MATH__"},
    {"-msse3", Bare, Macros, from("__SSE3__")},
    {"-mssse3", Bare, Macros, from("__SSSE3__")},
    {"-msse4.1", Bare, Macros, from("__SSE4_1__")},
    {"-msse4.2", Bare, Macros, from("__SSE4_2__")},
    {"-mavx", Bare, Macros, from("__AVX__")},
    {"-mavx2", Bare, Macros, from("__AVX2__")},
    {"-mavx512f", Bare, Macros, from("__AVX512F__")},
    {"-mfma", Bare, Macros, "__FMA__"},
    {"-mf16c", Bare, Macros, "__F16C__"},
    {"-O", Attached, Optimization},
    {"--optimize", Valued, Optimization},
    {"-restrict", Bare, Restrict},
    {"--restrict", Bare, Restrict},
    {"-default-stream", Valued, DefaultStream},
    {"--default-stream", Valued, DefaultStream},
    {"-fgpu-default-stream", Valued, DefaultStream},
    {"--cuda-path", Valued, CudaPath},
    {"--cuda-version", Valued, Emit, "--cuda-version="},
    {"-ccbin", Valued, HostCompiler},
    {"--compiler-bindir", Valued, HostCompiler},
    {"@", Glued, OptionsFile},
    {"-optf", Valued, OptionsFile, "", Always},
    {"--options-file", Valued, OptionsFile, "", Always},
    {"-Xcompiler", Valued, HostFlags},
    {"--compiler-options", Valued, HostFlags},
    {"-Wp,", Glued, HostFlags},
    {"-Xarchive", Valued, Drop},
    {"-Xcicc", Valued, Drop},
    {"-Xcuda-ptxas", Valued, Drop},
    {"-Xcudafe", Valued, Drop},
    {"-Xfatbin", Valued, Drop},
    {"-Xlinker", Valued, Drop},
    {"-Xnvlink", Valued, Drop},
    {"-Xptxas", Valued, Drop},
    {"--linker-options", Valued, Drop},
    {"--nvlink-options", Valued, Drop},
    {"--ptxas-options", Valued, Drop},
    {"-mllvm", Valued, Drop},
    {"-o", Valued, Drop},
};

/// Options files and host flags may name more of their kind, or themselves.
constexpr unsigned MaxExpansions = 256;

class Translator {
public:
  Translator(StringRef Directory, vfs::FileSystem &Files,
             const std::optional<WindowsPaths> &Windows)
      : Directory(Directory), Files(Files), Windows(Windows) {}

  void translate(ArrayRef<std::string> Words, Dialect Style);
  void noteHostCompiler(StringRef Program);
  void noteToolkit(StringRef Nvcc);
  CompilerFlags take() { return std::move(Result); }

private:
  void apply(const FlagSpec &Spec, StringRef Value, Dialect Style);
  void expand(StringRef Text, Dialect Style);
  void readOptionsFile(StringRef Name, Dialect Style);
  void emit(const Twine &Flag) { Result.Clang.push_back(Flag.str()); }
  std::string local(StringRef Path) const {
    return Windows ? Windows->local(Path) : Path.str();
  }
  std::string absolute(StringRef Path) const;

  StringRef Directory;
  vfs::FileSystem &Files;
  const std::optional<WindowsPaths> &Windows;
  unsigned Expansions = 0;
  CompilerFlags Result;
};

} // namespace

static bool matches(const FlagSpec &Spec, StringRef Word) {
  if (!Word.consume_front(Spec.Name))
    return false;
  return Word.empty() || Spec.Shape == Glued || Spec.Shape == Attached ||
         (Spec.Shape == Valued && Word.starts_with("="));
}

/// cl's flags may start with a slash. A path such as `/Users/a` is none.
static std::string withDash(StringRef Word) {
  static const Regex Flag(
      "^/([DU][^/=]*(=.*)?|(I|FI|external:I|imsvc|std:).*|openmp)$");
  return Flag.match(Word) ? "-" + Word.drop_front().str() : Word.str();
}

/// A backslash, double quotes or parentheses protect a comma.
static std::vector<std::string> splitAtCommas(StringRef List) {
  std::vector<std::string> Items(1);
  bool IsQuoted = false;
  int Depth = 0;
  while (!List.empty()) {
    bool IsEscaped = List.starts_with("\\,") && List.consume_front("\\");
    char Next = List.front();
    List = List.drop_front();
    IsQuoted ^= Next == '"';
    Depth += IsQuoted ? 0 : (Next == '(') - (Next == ')');
    if (Next == ',' && !IsEscaped && !IsQuoted && Depth <= 0)
      Items.emplace_back();
    else
      Items.back() += Next;
  }
  return Items;
}

/// The `90a` of `sm_90a` or `code=sm_100,arch=compute_90a`; `native` has none.
static StringRef architectureNumber(StringRef Value) {
  if (Value.contains("arch="))
    Value = Value.split("arch=").second;
  StringRef Name = Value.split('_').second.take_while(isAlnum);
  return Name.empty() || !isDigit(Name.front()) ? "" : Name;
}

std::string Translator::absolute(StringRef Path) const {
  SmallString<256> Full(local(Path));
  sys::path::make_absolute(Directory, Full);
  sys::path::remove_dots(Full);
  return Full.str().str();
}

void Translator::expand(StringRef Text, Dialect Style) {
  if (++Expansions <= MaxExpansions)
    translate(splitCommand(Text, Windows.has_value()), Style);
  else if (Expansions == MaxExpansions + 1)
    Result.Problems.emplace_back("options files nest without end");
}

void Translator::readOptionsFile(StringRef Name, Dialect Style) {
  // CMake names a map of C++ modules that only a build writes.
  if (Name.ends_with(".modmap"))
    return;
  std::string Path = absolute(Name);
  auto Read = [&]() -> Expected<std::unique_ptr<MemoryBuffer>> {
    ErrorOr<vfs::Status> Status = Files.status(Path);
    if (Status &&
        (!Status->isRegularFile() || Status->getSize() > MaxSourceBytes))
      return createStringError("not a regular file of a sensible size");
    ErrorOr<std::unique_ptr<MemoryBuffer>> Raw = Files.getBufferForFile(Path);
    if (!Raw)
      return errorCodeToError(Raw.getError());
    return decodeSourceText(std::move(*Raw));
  };
  if (Expected<std::unique_ptr<MemoryBuffer>> Text = Read())
    expand((*Text)->getBuffer(), Style);
  else
    Result.Problems.push_back("cannot read the options file '" + Path +
                              "': " + toString(Text.takeError()));
}

/// A plain `g++` is what the parser poses as anyway.
void Translator::noteHostCompiler(StringRef Program) {
  static const Regex Gcc(R"((^|-)(gcc|g\+\+|c\+\+)-([0-9]+)[0-9.]*$)");
  const StringRef Name =
      sys::path::filename(Program, sys::path::Style::windows);
  if (SmallVector<StringRef> Parts; Gcc.match(Name, &Parts))
    emit("--host-compiler=gcc-" + Parts[3]);
  else if (Name.starts_with("clang"))
    emit("--host-compiler=clang");
}

/// By the headers beside nvcc, or else by the name of its folder, as the
/// command may come from another machine.
void Translator::noteToolkit(StringRef Nvcc) {
  static const Regex Defined(
      "#define CUDA_VERSION +([0-9]+)([0-9][0-9])([0-9])");
  static const Regex Named(R"(cuda[-/\\v]*([0-9]+)\.([0-9]+))",
                           Regex::IgnoreCase);
  SmallVector<StringRef> Parts;
  const std::string Path =
      (sys::path::parent_path(sys::path::parent_path(absolute(Nvcc))) +
       "/include/cuda.h")
          .str();
  const ErrorOr<vfs::Status> Status = Files.status(Path);
  if (sys::path::has_parent_path(Nvcc) && Status && Status->isRegularFile())
    if (auto Header = Files.getBufferForFile(Path)) {
      const StringRef Text = (*Header)->getBuffer();
      if (Defined.match(
              Text.substr(Text.find("#define CUDA_VERSION")).take_front(40),
              &Parts)) {
        emit("--cuda-version=" + Parts[1] + "." + Parts[2]);
        return;
      }
    }
  if (Named.match(Nvcc, &Parts))
    emit("--cuda-version=" + Parts[1] + "." + Parts[2]);
}

void Translator::apply(const FlagSpec &Spec, StringRef Value, Dialect Style) {
  switch (Spec.Does) {
  case Drop:
    break;
  case Emit:
    emit(Spec.Translation + Value);
    break;
  case Folder:
    emit(Spec.Translation + absolute(Value));
    break;
  case ForcedInclude:
    // One that isn't in the directory is looked for on the include path.
    emit(Spec.Translation);
    emit(Files.exists(absolute(Value)) ? absolute(Value) : local(Value));
    break;
  case Define:
    // It is defined again once all flags are known; a later one may undo it.
    if (Value.split('=').first == "CUDA_API_PER_THREAD_DEFAULT_STREAM")
      Result.PerThreadDefaultStream = true;
    else
      emit(Spec.Translation + Value);
    break;
  case Macros:
    for (StringRef Macro : split(Spec.Translation, ' '))
      emit("-D" + Macro);
    break;
  case Optimization:
    // cl has `-Od` and `-Ob2`, which are no levels.
    if (Value == "0")
      emit("-U__OPTIMIZE__");
    else if (all_of(Value, isDigit) ||
             is_contained({"s", "z", "g", "fast"}, Value))
      emit("-D__OPTIMIZE__");
    break;
  case Restrict:
    Result.RestrictsKernels = true;
    break;
  case Architecture:
    if (StringRef Number = architectureNumber(Value); !Number.empty())
      emit("--offload-arch=sm_" + Number);
    break;
  case Language:
    emit("-x" + (Value == "cu" ? "cuda" : Value));
    break;
  case RelocatableCode:
    if (Value == "true")
      emit(RelocatableMacro);
    break;
  case DefaultStream:
    Result.PerThreadDefaultStream = Value == "per-thread";
    break;
  case CudaPath:
    Result.CudaPath = absolute(Value);
    break;
  case HostCompiler:
    noteHostCompiler(Value);
    break;
  case OptionsFile:
    readOptionsFile(Value, Style);
    break;
  case HostFlags:
    // FindCUDA quotes each flag and other builds quote the whole list.
    if (Value.count('"') == 2 && Value.starts_with("\"") &&
        Value.ends_with("\""))
      Value = Value.drop_front().drop_back();
    expand(join(splitAtCommas(Value), " "), Dialect::Cl);
    break;
  }
}

void Translator::translate(ArrayRef<std::string> Words, Dialect Style) {
  // What these pass on is judged like any other flag.
  SmallVector<StringRef> Flags(make_filter_range(Words, [](StringRef Word) {
    return Word != "-Xclang" && Word != "-Xpreprocessor";
  }));
  for (size_t I = 0; I < Flags.size(); ++I) {
    std::string Dashed =
        Style == Dialect::Cl ? withDash(Flags[I]) : Flags[I].str();
    StringRef Word = Dashed;
    const FlagSpec *Spec =
        find_if(Specs, [&](const FlagSpec &S) { return matches(S, Word); });
    if (Spec == std::end(Specs))
      continue;
    StringRef Value = Word.drop_front(Spec->Name.size());
    if (Spec->Shape == Bare || Spec->Shape == Attached) {
      apply(*Spec, Value, Style);
      continue;
    }
    if (Value.empty()) {
      if (++I == Flags.size()) {
        Result.Problems.push_back(("'" + Word + "' lacks its value").str());
        return;
      }
      Value = Flags[I];
    } else {
      Value.consume_front("=");
    }
    bool IsList = Spec->Splits == Always ||
                  (Spec->Splits == InNvcc && Style == Dialect::Nvcc);
    for (const std::string &Item :
         IsList ? splitAtCommas(Value) : std::vector{Value.str()})
      if (!Item.empty())
        apply(*Spec, Item, Style);
  }
}

void CompilerFlags::append(const CompilerFlags &Later) {
  append_range(Clang, Later.Clang);
  append_range(Problems, Later.Problems);
  if (Later.PerThreadDefaultStream.has_value())
    PerThreadDefaultStream = Later.PerThreadDefaultStream;
  RestrictsKernels |= Later.RestrictsKernels;
  IsForNvcc |= Later.IsForNvcc;
  if (!Later.CudaPath.empty())
    CudaPath = Later.CudaPath;
}

CompilerFlags translateFlags(ArrayRef<std::string> Words, StringRef Directory,
                             vfs::FileSystem &Files,
                             const std::optional<WindowsPaths> &Windows) {
  ArrayRef<std::string> Programs =
      Words.take_until([](StringRef Word) { return Word.starts_with("-"); });
  Dialect Style = Dialect::GCC;
  Translator Flags(Directory, Files, Windows);
  for (StringRef Program : Programs) {
    std::string Lower =
        sys::path::filename(Program, sys::path::Style::windows).lower();
    StringRef Name = Lower;
    Name.consume_back(".exe");
    if (Name == "nvcc") {
      Style = Dialect::Nvcc;
      Flags.noteToolkit(Program);
    } else if (Name == "hipcc") {
      // It takes every C++ file for device code.
      Flags.translate({"-xhip", "-D__HIPCC__", "-D__HIP_PLATFORM_AMD__"},
                      Style);
    } else if (Name == "cl" || Name == "clang-cl") {
      Style = Dialect::Cl;
    }
    if (!sys::path::has_extension(Name) || isDigit(Name.back()))
      Flags.noteHostCompiler(Name);
  }
  Flags.translate(Words, Style);
  CompilerFlags Result = Flags.take();
  Result.IsForNvcc = Style == Dialect::Nvcc;
  return Result;
}

std::vector<std::string> splitCommand(StringRef Command, bool AsWindowsDoes) {
  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  SmallVector<const char *> Words;
  if (AsWindowsDoes)
    cl::TokenizeWindowsCommandLine(Command, Saver, Words);
  else
    cl::TokenizeGNUCommandLine(Command, Saver, Words);
  return {Words.begin(), Words.end()};
}

} // namespace ttidy::driver
