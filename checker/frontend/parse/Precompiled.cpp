#include "checker/frontend/parse/Precompiled.h"
#include "checker/base/Archive.h"
#include "checker/cuda/Headers.h"
#include "checker/frontend/parse/Directives.h"
#include "checker/frontend/parse/Frameworks.h"
#include "checker/frontend/parse/Invocation.h"
#include "checker/source/Observations.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/TimeProfiler.h"
#include <mutex>

namespace ttidy::frontend {

using namespace clang;

constexpr StringRef CHeaders[] = {"stdio.h",  "stdlib.h", "string.h", "math.h",
                                  "stdint.h", "time.h",   "cstdio",   "cstdlib",
                                  "cstring",  "cmath",    "cstdint",  "ctime"};
constexpr StringRef CxxHeaders[] = {"algorithm", "fstream", "iomanip",
                                    "iostream",  "memory",  "sstream",
                                    "stdexcept", "string",  "vector"};
/// A file that includes one of these gets them all.
constexpr StringRef WideHeaders[] = {
    "chrono",       "complex",    "condition_variable",
    "deque",        "functional", "future",
    "iterator",     "list",       "map",
    "mutex",        "queue",      "random",
    "set",          "thread",     "unordered_map",
    "unordered_set"};
/// These bring much of the C++ set with them.
constexpr StringRef HeavyHeaders[] = {"filesystem", "istream", "ostream",
                                      "regex"};

namespace {

struct Manifest {
  std::vector<source::Observation> Observations;
  std::vector<std::string> Included; ///< As the directives spell them.
};

struct Image {
  Cache::Entry Stored;
  StringRef Bytes; ///< Empty if the headers don't compile.
  Manifest Made;
};

class IncludeRecorder : public PPCallbacks {
public:
  std::set<std::string> Names;

  void InclusionDirective(SourceLocation, const Token &, StringRef Name,
                          bool IsAngled, CharSourceRange, OptionalFileEntryRef,
                          StringRef, StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (IsAngled)
      Names.insert(Name.str());
  }
};

class Writer : public PCHGenerator {
public:
  using PCHGenerator::PCHGenerator;

  void InitializeSema(Sema &Given) override {
    PCHGenerator::InitializeSema(Given);
    Semantics = &Given;
  }
  void HandleTranslationUnit(ASTContext &Context) override {
    // Each file would load all these, to look for errors in the libraries'
    // code.
    Semantics->DeclsToCheckForDeferredDiags.clear();
    PCHGenerator::HandleTranslationUnit(Context);
  }

private:
  Sema *Semantics = nullptr;
};

class PrecompileAction : public ASTFrontendAction {
public:
  std::shared_ptr<PCHBuffer> Output = std::make_shared<PCHBuffer>();

  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    return std::make_unique<Writer>(
        Compiler.getPreprocessor(), Compiler.getModuleCache(), "", "", Output,
        Compiler.getCodeGenOpts(),
        ArrayRef<std::shared_ptr<ModuleFileExtension>>(),
        /*AllowASTWithErrors=*/true, /*IncludeTimestamps=*/false);
  }
};

} // namespace

HeaderSet headerSetFor(const source::Inclusions &Included) {
  auto AnyOf = [&](ArrayRef<StringRef> Headers) {
    return llvm::any_of(Headers, [&](StringRef Name) {
      return Included.Others.contains(Name);
    });
  };
  HeaderSet Headers;
  if (Included.ConfiguresLibraries)
    return Headers;
  for (StringRef Name : Included.Others.keys())
    if (std::string Ours = cuda::frameworkHeaderFor(Name); !Ours.empty())
      Headers.Frameworks.insert(std::move(Ours));
  if (AnyOf(WideHeaders))
    Headers.Standard = HeaderSet::Wide;
  else if (AnyOf(CxxHeaders) || AnyOf(HeavyHeaders) ||
           !Headers.Frameworks.empty())
    Headers.Standard = HeaderSet::Cxx;
  else if (AnyOf(CHeaders))
    Headers.Standard = HeaderSet::C;
  return Headers;
}

static std::string includesOf(const HeaderSet &Headers) {
  std::string Text;
  auto Add = [&](HeaderSet::Breadth From, ArrayRef<StringRef> Names) {
    if (Headers.Standard >= From)
      for (StringRef Name : Names)
        Text += ("#include <" + Name + ">\n").str();
  };
  Add(HeaderSet::C, CHeaders);
  Add(HeaderSet::Cxx, CxxHeaders);
  Add(HeaderSet::Wide, WideHeaders);
  for (const std::string &Path : Headers.Frameworks)
    Text += "#include \"" + Path + "\"\n";
  if (!Headers.RealFramework.empty())
    Text += ("#define " + OwnHeadersMacro + "\n#include <" +
             Headers.RealFramework + ">\n")
                .str();
  return Text;
}

/// Empty if the headers have an error.
static std::string compileFixedPart(const ParseRequest &Request,
                                    std::vector<std::string> &Included) {
  std::vector<CompileError> Errors;
  auto Compiler = llvm::expectedToOptional(makeCompiler(Request, Errors));
  if (!Compiler)
    return "";
  CompilerInstance &Clang = **Compiler;
  Clang.getPreprocessorOpts().Includes = {FixedPartPath.str()};
  Clang.getLangOpts().CompilingPCH = true;
  Clang.getLangOpts().PCHInstantiateTemplates = true;
  // To use one template that is not yet parsed, Clang would load them all.
  Clang.getLangOpts().DelayedTemplateParsing = false;
  PrecompileAction Action;
  if (llvm::errorToBool(start(Clang, Action, Errors)))
    return "";
  auto Owned = std::make_unique<IncludeRecorder>();
  const IncludeRecorder &Recorder = *Owned;
  Clang.getPreprocessor().addPPCallbacks(std::move(Owned));
  Preprocessing Seen;
  watchDirectives(Clang.getPreprocessor(), Request.Job, Seen);
  const bool Failed = llvm::errorToBool(Action.Execute());
  Included.assign(Recorder.Names.begin(), Recorder.Names.end());
  Action.EndSourceFile();
  if (Failed || !Errors.empty() || !Seen.MissingHeaders.empty() ||
      !Action.Output->IsComplete)
    return "";
  return {Action.Output->Data.begin(), Action.Output->Data.end()};
}

/// Clang's bytes, which it needs aligned, then the manifest, then where that
/// starts.
static std::string makeEntry(ParseRequest Request) {
  const llvm::TimeTraceScope Span("Precompile", Request.FixedPart);
  source::ObservationLog Log;
  // Made now, so that the log sees what it reads.
  Request.Files = llvm::makeIntrusiveRefCnt<SourceFiles>(Request.Job.Directory);
  Manifest Made;
  std::string Bytes = compileFixedPart(Request, Made.Included);
  Made.Observations = Log.observations();
  const uint64_t Size = Bytes.size();
  return Bytes.append(encode(Made))
      .append(reinterpret_cast<const char *>(&Size), sizeof Size);
}

static std::optional<Image> unpack(Cache::Entry Stored) {
  const StringRef Content = Stored.Content.drop_back(sizeof(uint64_t));
  const uint64_t Size =
      llvm::support::endian::read64(Content.end(), llvm::endianness::native);
  std::optional<Manifest> Made = decode<Manifest>(Content.substr(Size));
  if (!Made)
    return std::nullopt;
  return Image{std::move(Stored), Content.take_front(Size), std::move(*Made)};
}

static Image obtain(const ParseRequest &Request, StringRef Key,
                    const Cache &Store) {
  std::optional<Image> Found;
  auto Recall = [&] {
    std::optional<Cache::Entry> Stored = Store.load(Key);
    Found = Stored ? unpack(std::move(*Stored)) : std::nullopt;
    return Found && llvm::all_of(Found->Made.Observations, source::stillHolds);
  };
  if (!Recall())
    Store.whileLocked(Key, [&] {
      if (Recall())
        return;
      auto Made = llvm::MemoryBuffer::getMemBufferCopy(makeEntry(Request));
      const StringRef Content = Made->getBuffer();
      if (!llvm::errorToBool(Store.store(Key, Content)))
        Store.prune(/*IsUrgent=*/true);
      Found = unpack({std::move(Made), Content});
    });
  return std::move(Found).value_or(Image());
}

/// Whether a folder of the project has a header that hides one of \p Names.
static bool hidesAny(const ParseRequest &Request, ArrayRef<std::string> Names) {
  auto Disk = source::observed(llvm::vfs::getRealFileSystem());
  for (const std::string &Folder : Request.Given.OwnFolders) {
    StringRef Absent;
    for (StringRef Name : Names) {
      // Most lie in a few subfolders, and the names are sorted.
      const StringRef First = Name.split('/').first;
      if (First == Absent || !Disk->exists(Folder + "/" + First))
        Absent = First;
      else if (auto Found = Disk->status(Folder + "/" + Name);
               Found && !Found->isDirectory())
        return true;
    }
  }
  return false;
}

void usePrecompiled(ParseRequest &Request, StringRef Prelude,
                    const HeaderSet &Headers, const Cache &Store) {
  Request.FixedPart = Prelude.str() + includesOf(Headers);
  Request.Precompiled = "";
  if (Request.Lang == Language::C ||
      (Request.Lang == Language::Cxx && Headers.Standard == HeaderSet::None))
    return;
  // Any flag may bear on a real framework.
  const bool KeepsFlags = !Headers.RealFramework.empty();
  const CompileJob Job{EmptyFilePath.str(),
                       KeepsFlags || Request.Given.HasRelativePaths
                           ? Request.Job.Directory
                           : ""};
  Flags Given = Request.Given;
  if (!KeepsFlags) {
    Given.Kept = Given.KeptForLibraries;
    // No other header of the fixed part tests it.
    Given.CudaVersion = 0;
  }
  const std::string Key =
      encode(commandLine(Given, Request.Lang, Request.Side, Job.Path),
             Job.Directory, Request.FixedPart);

  static std::mutex Mutex;
  // Never freed, as that would only slow the exit.
  static auto &Images = *new std::map<std::string, Image>;
  const std::scoped_lock Lock(Mutex);
  auto [Known, IsNew] = Images.try_emplace(Key);
  Image &Shared = Known->second;
  if (IsNew)
    Shared = obtain({Job, Given, nullptr, Request.Lang, Request.Side, "",
                     Request.FixedPart},
                    Key, Store);
  source::observeAgain(Shared.Made.Observations);
  if (KeepsFlags || !hidesAny(Request, Shared.Made.Included))
    Request.Precompiled = Shared.Bytes;
}

bool mayBlameHeaderSet(const ParsedUnit &Unit) {
  const SourceManager &Sources = Unit.sources();
  auto IsInSet = [&](SourceLocation Loc) {
    return Loc.isValid() && Sources.isLoadedSourceLocation(Loc) &&
           !Sources.getFilename(Loc).starts_with(cuda::HeaderRoot);
  };
  auto IsReadAfterwards = [&](SourceLocation Loc) {
    return Loc.isValid() &&
           Sources.isLocalSourceLocation(Sources.getExpansionLoc(Loc));
  };
  // A header can only take a name from the program, or rival its operator.
  return llvm::any_of(Unit.Errors, [&](const CompileError &Error) {
    if (!IsReadAfterwards(Error.Loc))
      return false;
    if (IsInSet(Sources.getSpellingLoc(Error.Loc)) &&
        Error.Id < diag::DIAG_START_AST)
      return true;
    const bool IsAmbiguous = llvm::is_contained(
        {diag::err_ovl_ambiguous_call, diag::err_ovl_ambiguous_oper_binary},
        Error.Id);
    if (IsAmbiguous &&
        llvm::none_of(Error.Notes, [&](const CompileError::Note &Note) {
          return Note.Id == diag::note_ovl_candidate &&
                 IsReadAfterwards(Note.Loc);
        }))
      return false;
    const source::NameUse Use = nameAt(Sources, Error.Loc);
    const StringRef Lead = Use.Before.rtrim();
    if (Lead.ends_with(".") || Lead.ends_with("->") || Lead.ends_with("std::"))
      return false;
    return llvm::any_of(Error.Notes, [&](const CompileError::Note &Note) {
      return IsInSet(Sources.getExpansionLoc(Note.Loc)) &&
             (IsAmbiguous || (!Use.Name.empty() &&
                              nameAt(Sources, Note.Loc).Name == Use.Name));
    });
  });
}

} // namespace ttidy::frontend
