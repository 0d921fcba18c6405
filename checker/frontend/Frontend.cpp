#include "checker/frontend/Frontend.h"
#include "checker/frontend/Bindings.h"
#include "checker/frontend/DevicePass.h"
#include "checker/frontend/TextureUse.h"
#include "checker/frontend/lower/Lower.h"
#include "checker/frontend/parse/Directives.h"
#include "checker/frontend/parse/Frameworks.h"
#include "checker/frontend/parse/Invocation.h"
#include "checker/frontend/parse/Precompiled.h"
#include "checker/frontend/parse/SameTokens.h"
#include "checker/frontend/parse/Versions.h"
#include "checker/frontend/repair/Repairs.h"
#include "checker/source/CudaWords.h"
#include "clang/Basic/DiagnosticIDs.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/TimeProfiler.h"

namespace ttidy::frontend {

using llvm::StringRef;

constexpr unsigned MaxRepairRounds = 5;

namespace {

/// A parse, and the repairs that it was made with.
struct Attempt {
  Repairs Used;
  std::unique_ptr<ParsedUnit> Unit;
  std::set<Remark> FirstErrors; ///< Of the parse before any repair.
  size_t Sites = 0;             ///< Lines with a kernel, a launch or a fetch.
  size_t Errors = 0;            ///< Before it is completed, as are the sites.
  bool IsRepaired = false;
};

/// What is kept of a pass once its syntax tree is gone.
struct PassResult {
  ir::Module Module;
  Preprocessing Seen;
  std::set<Remark> Errors, FirstErrors;
};

} // namespace

static Language languageOf(StringRef Path, StringRef Text, const Flags &Given) {
  StringRef Extension = llvm::sys::path::extension(Path);
  const Language Usual =
      Extension == ".c"
          ? Language::C
          : llvm::StringSwitch<Language>(Extension)
                .CasesLower({".c", ".cc", ".cp", ".cpp", ".cxx", ".c++"},
                            Language::Cxx)
                .Default(Language::Cuda);
  const Language Lang = Given.StatedLanguage.value_or(Usual);
  return Lang == Language::Cuda || source::holdsKernels(Text) ? Language::Cuda
                                                              : Lang;
}

static std::set<Remark> errorsOf(const ParsedUnit &Unit) {
  std::set<Remark> Errors;
  for (const CompileError &Error : Unit.Errors) {
    std::vector<clang::SourceLocation> Trail = {Error.Loc};
    for (const CompileError::Note &Note : Error.Notes)
      Trail.push_back(Note.Loc);
    // An error in a library's template is shown where the program uses it.
    auto Shown = llvm::find_if(Trail, [&](clang::SourceLocation Loc) {
      return isUserCode(Unit.sources(), Loc);
    });
    if (Shown != Trail.end())
      Errors.insert({placeOf(Unit.sources(), *Shown), Error.Message});
    else if (Error.Loc.isInvalid() || Error.IsFatal)
      Errors.insert({{}, Error.Message});
  }
  return Errors;
}

static bool isBetter(const Attempt &Latest, const Attempt &Best) {
  if (Latest.Sites != Best.Sites)
    return Latest.Sites > Best.Sites;
  // The first repairs may add errors: what they uncover was lost in silence.
  return !Best.IsRepaired || Latest.Errors <= Best.Errors;
}

/// Returns whether that has added errors.
static bool complete(Attempt &Parsed) {
  Parsed.Unit->complete();
  std::erase_if(Parsed.Unit->Errors, jumpsPastDeclaration);
  return Parsed.Unit->Errors.size() > Parsed.Errors;
}

static void prepare(ParseRequest &Request, const Repairs &With,
                    const HeaderSet &Headers, const Cache &Preambles) {
  Request.Lang = With.language();
  Request.Preamble = With.preamble();
  usePrecompiled(Request, With.prelude(), Headers, Preambles);
}

/// Parses until the errors teach nothing new, and keeps the best attempt. The
/// \p Known errors have taught all that they can.
static llvm::Expected<Attempt>
parseWithRepairs(ParseRequest Request, Repairs Next, const HeaderSet &Headers,
                 const Cache &Preambles, const std::set<Remark> &Known = {}) {
  std::optional<Attempt> Best;
  Outcome Before;
  for (unsigned Round = 0;; ++Round) {
    prepare(Request, Next, Headers, Preambles);
    auto Unit = ParsedUnit::parse(Request);
    if (!Unit)
      return Unit.takeError();
    Attempt Latest{Next, std::move(*Unit)};
    Latest.FirstErrors = Best ? Best->FirstErrors : errorsOf(*Latest.Unit);
    std::erase_if(Latest.Unit->Errors, jumpsPastDeclaration);
    Outcome After = outcomeOf(*Latest.Unit);
    Latest.Sites = After.Sites.size();
    Latest.Errors = Latest.Unit->Errors.size();
    // What a harmful repair has caused teaches nothing.
    const bool IsUndone =
        Round > 0 && Next.undoHarm(*Latest.Unit, Before, After);
    if (!IsUndone)
      Before = std::move(After);
    auto Learns = [&] {
      return (Known.empty() ||
              !std::ranges::includes(Known, errorsOf(*Latest.Unit))) &&
             Next.learn(*Latest.Unit, *Request.Files);
    };
    bool Again = Round < MaxRepairRounds && (IsUndone || Learns());
    if (!Again && Round < MaxRepairRounds && complete(Latest)) {
      Before.Faulty = outcomeOf(*Latest.Unit).Faulty;
      Again = Learns();
    }
    Latest.IsRepaired = Round > 0;
    if (!Best || (!IsUndone && isBetter(Latest, *Best)))
      Best = std::move(Latest);
    if (!Again) {
      complete(*Best);
      return std::move(*Best);
    }
  }
}

/// Gives up what of \p Headers may have caused an error, and a framework that
/// the file turns out not to include.
static llvm::Expected<Attempt> parseAfresh(ParseRequest &Request,
                                           const Repairs &First,
                                           HeaderSet &Headers,
                                           const Cache &Preambles) {
  auto Parsed = parseWithRepairs(Request, First, Headers, Preambles);
  if (!Parsed)
    return Parsed;
  if (mayBlameHeaderSet(*Parsed->Unit))
    Headers = {};
  else if (std::erase_if(Headers.Frameworks, [&](const std::string &Path) {
             return !Parsed->Unit->Seen.Frameworks.contains(Path);
           }) == 0)
    return Parsed;
  const llvm::TimeTraceScope Span("Parse with fewer headers");
  Parsed->Unit.reset();
  // Without the patches of the first try.
  Request.Files = llvm::makeIntrusiveRefCnt<SourceFiles>(Request.Job.Directory);
  return parseWithRepairs(Request, First, Headers, Preambles);
}

/// The errors, stand-ins and inactive code that the user is told of.
static size_t gapsOf(const Attempt &Parsed) {
  return errorsOf(*Parsed.Unit).size() + Parsed.Unit->Seen.InactiveCode.size() +
         Parsed.Used.guessedNames(*Parsed.Unit).size();
}

static PassResult lowerPass(const Attempt &Parsed) {
  const llvm::TimeTraceScope Span("Lower");
  const ParsedUnit &Unit = *Parsed.Unit;
  PassResult Result{{}, Unit.Seen, errorsOf(Unit), Parsed.FirstErrors};
  ErrorPlaces Locations{.OfSyntax = Unit.LostLines};
  for (const CompileError &Error : Unit.Errors)
    if (Error.Loc.isValid())
      (Error.Id < clang::diag::DIAG_START_AST ? Locations.OfSyntax
                                              : Locations.OfMeaning)
          .push_back(Error.Loc);
  // Only the first trial shows these, and a later one lacks their statements.
  for (const CompileError &Error : Unit.TrialErrors)
    if (Error.Loc.isValid() && isInPattern(Error))
      Locations.OfSyntax.push_back(Error.Loc);
  for (Remark &Name : Parsed.Used.guessedNames(Unit))
    Result.Errors.insert(std::move(Name));
  Result.Module = lower(Unit.context(), Locations);
  return Result;
}

static void addDevicePass(PassResult &Host, PassResult Device) {
  mergeDevicePass(Host.Module, Device.Module);
  Host.Errors.merge(Device.Errors);
  Host.FirstErrors.merge(Device.FirstErrors);
  Host.Seen.UserFiles.merge(Device.Seen.UserFiles);
  Host.Seen.MissingHeaders.merge(Device.Seen.MissingHeaders);
  Host.Seen.SwallowedLines.merge(Device.Seen.SwallowedLines);
  std::erase_if(Host.Seen.InactiveCode, [&](const auto &Entry) {
    return !Device.Seen.InactiveCode.contains(Entry.first);
  });
}

static ir::Module finish(PassResult Result, const CompileJob &Job,
                         SourceFiles &Files) {
  ir::Module &Module = Result.Module;
  llvm::SmallString<128> Main(Job.Path);
  llvm::sys::path::remove_dots(Main, /*remove_dot_dot=*/true);
  Module.Path = Main.str();
  internFile(Module, {Module.Path});
  for (const std::string &Path : Result.Seen.UserFiles)
    Module.Files[internFile(Module, {Path})].TextHash = Files.hashOf(Path);

  Module.HasTextureCode = !Result.Seen.KernelsInStrings.empty() ||
                          holdsTextureCode(Result.Seen, Files);

  using Kind = ir::Obstacle::Kind;
  auto Add = [&](Kind What, const Remark &Each, StringRef Kernel = "") {
    const Place Where =
        Each.Where.Path.empty() ? Place{Module.Path, 1, 1} : Each.Where;
    Module.Obstacles.push_back(
        {What,
         {internFile(Module, {Where.Path}), Where.Line, Where.Column},
         Each.Detail,
         Kernel.str()});
  };
  auto AddAll = [&](Kind What, const std::set<Remark> &Remarks) {
    for (const Remark &Each : Remarks)
      Add(What, Each);
  };
  AddAll(Kind::CompileError, Result.FirstErrors);
  Module.FirstErrors = std::exchange(Module.Obstacles, {});
  AddAll(Kind::MissingHeader, Result.Seen.MissingHeaders);
  AddAll(Kind::SwallowedLine, Result.Seen.SwallowedLines);
  AddAll(Kind::CompileError, Result.Errors);
  AddAll(Kind::KernelInString, Result.Seen.KernelsInStrings);
  for (const Inactive &Code : llvm::make_second_range(Result.Seen.InactiveCode))
    if (Code.Kernel.empty())
      Add(Kind::InactiveCode, Code.What);
    else if (mayUseTexture(Module, Code.Kernel))
      Add(Kind::InactiveLaunch, Code.What, Code.Kernel);
  for (const auto &[Where, Launch] : Result.Seen.UninstantiatedLaunches)
    if (mayUseTexture(Module, Launch.Kernel))
      Add(Kind::UninstantiatedLaunch, Launch.What, Launch.Kernel);
  return std::move(Module);
}

static llvm::Expected<ir::Module> compileAsGiven(const CompileJob &Job,
                                                 const Cache &Preambles) {
  llvm::Expected<Flags> Given = readFlags(Job);
  if (!Given)
    return Given.takeError();
  ParseRequest Request{Job, *Given,
                       llvm::makeIntrusiveRefCnt<SourceFiles>(Job.Directory)};
  llvm::Expected<StringRef> Text = Request.Files->text(Job.Path);
  if (!Text)
    return Text.takeError();

  const Repairs None(languageOf(Job.Path, *Text, *Given));
  const source::Inclusions Included =
      source::IncludeScanner(source::IncludeScanner::Likely)
          .scan(searchPathOf(Job, *Given));
  Given->CudaVersion = cudaVersionFor(*Given, Included, *Request.Files);
  Given->Architecture = architectureFor(*Given, Included, *Request.Files);
  HeaderSet Headers = headerSetFor(Included);
  auto Parsed = parseAfresh(Request, None, Headers, Preambles);
  if (!Parsed)
    return Parsed.takeError();
  // The program may need more of a framework than we declare.
  const bool Hides = Parsed->Unit->isMacro(HidesHeaderMacro);
  const bool NeedsTheirs =
      Hides && testsFrameworkBuild(*Parsed->Unit, *Request.Files);
  if (NeedsTheirs ||
      (Hides && gapsOf(*Parsed) > Parsed->Unit->Seen.InactiveCode.size())) {
    const llvm::TimeTraceScope Span("Parse with the real frameworks");
    HeaderSet Real{HeaderSet::Cxx, {}, Parsed->Unit->Seen.FirstHiddenHeader};
    if (Headers.Standard == HeaderSet::None)
      Real = {};
    Repairs Theirs = None;
    Theirs.useOwnFrameworks();
    ParseRequest Second = Request;
    Second.Files = llvm::makeIntrusiveRefCnt<SourceFiles>(Job.Directory);
    auto Other =
        llvm::expectedToOptional(parseAfresh(Second, Theirs, Real, Preambles));
    if (Other)
      Parsed->Used.findFrameworkNames(*Other->Unit);
    if (Other && gapsOf(*Other) < gapsOf(*Parsed) + NeedsTheirs) {
      *Parsed = std::move(*Other);
      Request.Files = Second.Files;
      Headers = Real;
    }
  }
  PassResult Result = lowerPass(*Parsed);
  // nvcc has included the runtime before a CUDA file can define the macro.
  Result.Module.PerThreadDefaultStream =
      Given->PerThreadDefaultStream ||
      (Parsed->Used.language() != Language::Cuda &&
       Parsed->Unit->isMacro("CUDA_API_PER_THREAD_DEFAULT_STREAM"));
  Parsed->Unit.reset();

  auto DiffersOnDevice = [&] {
    prepare(Request, Parsed->Used, Headers, Preambles);
    return !readsTheSameOnDevice(Request);
  };
  if (Parsed->Used.language() == Language::Cuda &&
      Result.Seen.TestsArchitecture && DiffersOnDevice()) {
    const llvm::TimeTraceScope Span("Device pass");
    Request.Side = Pass::Device;
    Parsed = parseWithRepairs(Request, Parsed->Used, Headers, Preambles,
                              Result.Errors);
    if (!Parsed)
      return Parsed.takeError();
    addDevicePass(Result, lowerPass(*Parsed));
  }
  return finish(std::move(Result), Job, *Request.Files);
}

llvm::Expected<ir::Module> compile(const CompileJob &Job,
                                   const Cache &Preambles) {
  llvm::Expected<ir::Module> AsGiven = compileAsGiven(Job, Preambles);
  std::optional<CompileJob> Switched =
      AsGiven ? withBindingsSwitchedOn(Job, *AsGiven) : std::nullopt;
  if (!Switched)
    return AsGiven;
  std::optional<ir::Module> Whole =
      llvm::expectedToOptional(compileAsGiven(*Switched, Preambles));
  if (Whole && Whole->Obstacles.empty())
    return std::move(*Whole);
  return AsGiven;
}

} // namespace ttidy::frontend
