// Each rule as a clang-tidy check.
#include "checker/base/Display.h"
#include "checker/plugin/BundledCuda.h"
#include "checker/plugin/TidyFilters.h"
#include "checker/plugin/UnitAnalysis.h"
#include "clang-tidy/ClangTidyCheck.h"
#include "clang-tidy/ClangTidyModule.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;
using namespace clang::tidy;

namespace ttidy::plugin {
namespace {

/// What the checks of one translation unit share. clang-tidy makes them anew
/// for each unit, after it has destroyed the last unit's.
struct SharedUnit {
  CheckSettings Settings;
  Preprocessor *PP = nullptr;
  std::optional<std::vector<ReportedFinding>> Findings;
};

class RuleCheck : public ClangTidyCheck {
public:
  RuleCheck(StringRef Rule, ClangTidyContext *Context,
            std::shared_ptr<SharedUnit> Unit)
      : ClangTidyCheck(Rule, Context), Rule(Rule), Tidy(*Context),
        Unit(std::move(Unit)) {
    if (Rule != IncompleteRule)
      this->Unit->Settings.EnabledRules.emplace(Rule);
  }

  void storeOptions(ClangTidyOptions::OptionMap &Stored) override {
    for (const auto &[Key, Value] : Unit->Settings.Options)
      Stored[Key] = StringRef(Value);
  }

  void registerPPCallbacks(const SourceManager &, Preprocessor *PP,
                           Preprocessor *) override {
    if (!std::exchange(Unit->PP, PP))
      useBundledCudaIfAsked(*PP);
  }

  void registerMatchers(ast_matchers::MatchFinder *Finder) override {
    Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
  }

  void check(const ast_matchers::MatchFinder::MatchResult &Match) override {
    if (!Unit->Findings)
      Unit->Findings = analyse(*Match.Context);
    for (const Finding &F : *Unit->Findings)
      if (F.Rule == Rule)
        report(F, *Match.SourceManager);
  }

private:
  std::vector<ReportedFinding> analyse(ASTContext &Context);
  void report(const Finding &F, const SourceManager &Sources);

  std::string Rule;
  const ClangTidyContext &Tidy;
  std::shared_ptr<SharedUnit> Unit;
};

class TextureModule : public ClangTidyModule {
public:
  void addCheckFactories(ClangTidyCheckFactories &Factories) override;
};

const ClangTidyModuleRegistry::Add<TextureModule>
    Registration("texture-module", "Finds CUDA texture hazards.");

} // namespace

static bool hasPerThreadStream(Preprocessor &PP) {
  const std::string Macro = "CUDA_API_PER_THREAD_DEFAULT_STREAM";
  const LangOptions &Language = PP.getLangOpts();
  // The runtime is included before a CUDA file can define the macro.
  return Language.GPUDefaultStream ==
             LangOptions::GPUDefaultStreamKind::PerThread ||
         (PP.isMacroDefined(Macro) &&
          (!Language.CUDA ||
           StringRef(PP.getPredefines()).contains("#define " + Macro + " ")));
}

std::vector<ReportedFinding> RuleCheck::analyse(ASTContext &Context) {
  SmallString<256> Path(getCurrentMainFile());
  Unit->PP->getFileManager().makeAbsolutePath(Path);
  llvm::sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  UnitFacts Facts{Path.str().str(), Context.getDiagnostics().hasErrorOccurred(),
                  hasPerThreadStream(*Unit->PP)};
  std::vector<ReportedFinding> Findings;
  if (llvm::Error Reason =
          analyseUnit(Context, Facts, Unit->Settings).moveInto(Findings))
    configurationDiag("texture-tidy checked nothing: %0", DiagnosticIDs::Error)
        << toString(std::move(Reason));
  return mergeShown(std::move(Findings), Tidy, Context.getSourceManager());
}

void RuleCheck::report(const Finding &F, const SourceManager &Sources) {
  // As an argument, since a message may quote a `%`.
  diag(locate(F.Where, Sources), "%0") << F.Message;
  for (const Note &Step : notesWithAdvice(F))
    diag(locate(Step.Where, Sources), "%0", DiagnosticIDs::Note)
        << Step.Message;
}

static std::shared_ptr<SharedUnit>
currentUnit(const ClangTidyContext &Context) {
  static thread_local std::weak_ptr<SharedUnit> Current;
  if (std::shared_ptr<SharedUnit> Unit = Current.lock())
    return Unit;
  auto Unit = std::make_shared<SharedUnit>();
  const ClangTidyOptions::OptionMap &Given = Context.getOptions().CheckOptions;
  for (const OptionInfo &Option : allOptions()) {
    auto Entry = Given.find(Option.Key);
    Unit->Settings.Options.emplace(Option.Key, Entry == Given.end()
                                                   ? Option.Default
                                                   : Entry->second.Value);
  }
  Current = Unit;
  return Unit;
}

void TextureModule::addCheckFactories(ClangTidyCheckFactories &Factories) {
  auto Make = [](StringRef Rule, ClangTidyContext *Context) {
    return std::make_unique<RuleCheck>(Rule, Context, currentUnit(*Context));
  };
  for (const RuleInfo &Rule : allRules())
    Factories.registerCheckFactory(Rule.Name, Make);
  Factories.registerCheckFactory(IncompleteRule, Make);
}

} // namespace ttidy::plugin
