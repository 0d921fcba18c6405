#include "checker/frontend/Parse.h"
#include "checker/cuda/Headers.h"
#include "checker/frontend/Directives.h"
#include "checker/frontend/HiddenCode.h"
#include "checker/frontend/Instantiation.h"
#include "checker/frontend/Observations.h"
#include "checker/frontend/lower/Insertions.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/Stack.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/Path.h"

namespace ttidy::frontend {

using namespace clang;

namespace {

/// Complaints about what nvcc allows, after which the syntax tree is whole.
constexpr unsigned HarmlessErrors[] = {
    diag::err_dynamic_var_init,
    diag::err_shared_var_init,
    diag::err_ref_bad_target_global_initializer,
    diag::err_cuda_device_exceptions,
    diag::err_typename_missing,
    diag::err_template_spec_needs_header,
    diag::err_member_extra_qualification,
    diag::err_goto_into_protected_scope,
    diag::err_switch_into_protected_scope,
    // `override` of what a missing base class declares.
    diag::err_function_marked_override_not_overriding,
    diag::override_keyword_only_allowed_on_virtual_member_functions,
    // `using namespace` of what a missing header declares.
    diag::err_expected_namespace_name,
};

class ErrorRecorder : public DiagnosticConsumer {
public:
  explicit ErrorRecorder(std::vector<CompileError> &Errors) : Errors(Errors) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Level == DiagnosticsEngine::Note) {
      if (Recording && Info.getLocation().isValid())
        Errors.back().Notes.push_back({Info.getID(), Info.getLocation()});
      return;
    }
    Recording = Level >= DiagnosticsEngine::Error &&
                !llvm::is_contained(HarmlessErrors, Info.getID());
    if (!Recording)
      return;
    llvm::SmallString<128> Message;
    Info.FormatDiagnostic(Message);
    Errors.push_back({Info.getID(), Info.getLocation(), Message.str().str(),
                      Level == DiagnosticsEngine::Fatal});
  }

private:
  std::vector<CompileError> &Errors;
  bool Recording = false;
};

/// When Clang instantiates a class, a member template's definition loses the
/// default arguments of its forward declaration. This puts them back.
class DefaultArgumentKeeper : public ASTConsumer {
public:
  void HandleTagDeclDefinition(TagDecl *Class) override {
    for (Decl *Member : Class->decls())
      if (auto *Template = dyn_cast<ClassTemplateDecl>(Member);
          Template && Template->getPreviousDecl())
        for (auto [Earlier, Later] :
             llvm::zip(*Template->getPreviousDecl()->getTemplateParameters(),
                       *Template->getTemplateParameters())) {
          inherit<TemplateTypeParmDecl>(Earlier, Later);
          inherit<NonTypeTemplateParmDecl>(Earlier, Later);
        }
  }

private:
  template <typename Parameter>
  void inherit(NamedDecl *Earlier, NamedDecl *Later) {
    auto *From = dyn_cast<Parameter>(Earlier);
    auto *To = dyn_cast<Parameter>(Later);
    if (From && To && From->hasDefaultArgument() && !To->hasDefaultArgument())
      To->setInheritedDefaultArgument(To->getASTContext(), From);
  }
};

class ParseAction : public ASTFrontendAction {
public:
  ParseAction(ParsedUnit &Unit, SourceFiles &Files)
      : Unit(Unit), Files(Files) {}

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    std::vector<std::unique_ptr<ASTConsumer>> Consumers;
    Consumers.push_back(std::make_unique<DefaultArgumentKeeper>());
    Consumers.push_back(makeInstantiator(Compiler, Unit, Files));
    return std::make_unique<MultiplexConsumer>(std::move(Consumers));
  }

private:
  ParsedUnit &Unit;
  SourceFiles &Files;
};

} // namespace

static IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withBuiltins(IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk,
             StringRef Preamble) {
  auto Builtins = cuda::makeHeaderFileSystem();
  Builtins->addFile(PreamblePath, 0,
                    llvm::MemoryBuffer::getMemBufferCopy(
                        ("#pragma clang system_header\n" + Preamble).str()));
  auto Both =
      llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(std::move(Disk));
  Both->pushOverlay(std::move(Builtins));
  return Both;
}

static llvm::Expected<std::shared_ptr<CompilerInvocation>>
makeInvocation(const ParseRequest &Request) {
  std::vector<std::string> Line =
      commandLine(Request.Given, Request.Lang, Request.Side, Request.Job.Path);
  std::vector<const char *> Words;
  Words.reserve(Line.size());
  for (const std::string &Word : Line)
    Words.push_back(Word.c_str());

  std::vector<CompileError> Errors;
  ErrorRecorder Recorder(Errors);
  DiagnosticOptions DiagnosticOpts;
  CreateInvocationOptions Options;
  Options.VFS = observed(llvm::vfs::getRealFileSystem());
  Options.Diags = CompilerInstance::createDiagnostics(
      *Options.VFS, DiagnosticOpts, &Recorder, /*ShouldOwnClient=*/false);
  Options.RecoverOnError = true;
  std::shared_ptr<CompilerInvocation> Invocation =
      createInvocation(Words, Options);
  if (!Invocation)
    return llvm::createStringError(
        "Clang rejects the flags: " +
        (Errors.empty() ? "" : Errors.front().Message));

  Invocation->getFrontendOpts().DisableFree = false;
  // The one effect of this option on CUDA: device code may call host functions,
  // as nvcc allows for the C library, constexpr functions and unused templates.
  Invocation->getLangOpts().HIPStdPar = Request.Lang == Language::Cuda;
  // Lets device code launch kernels.
  Invocation->getLangOpts().GPURelocatableDeviceCode =
      Request.Lang == Language::Cuda;
  std::vector<std::string> &Includes =
      Invocation->getPreprocessorOpts().Includes;
  Includes = {PreamblePath.str()};
  llvm::append_range(Includes, Request.Given.ForcedIncludes);
  return Invocation;
}

ParsedUnit::ParsedUnit() = default;

ParsedUnit::~ParsedUnit() {
  if (Action)
    Action->EndSourceFile();
}

llvm::Expected<std::unique_ptr<ParsedUnit>>
ParsedUnit::parse(const ParseRequest &Request) {
  noteBottomOfStack();
  auto Invocation = makeInvocation(Request);
  if (!Invocation)
    return Invocation.takeError();

  std::unique_ptr<ParsedUnit> Unit(new ParsedUnit);
  Unit->Compiler = std::make_unique<CompilerInstance>(std::move(*Invocation));
  CompilerInstance &Compiler = *Unit->Compiler;
  Compiler.setVirtualFileSystem(withBuiltins(Request.Files, Request.Preamble));
  Compiler.createDiagnostics(new ErrorRecorder(Unit->Errors));
  auto Action = std::make_unique<ParseAction>(*Unit, *Request.Files);
  if (!Compiler.createTarget() || Compiler.getFrontendOpts().Inputs.empty() ||
      !Action->BeginSourceFile(Compiler,
                               Compiler.getFrontendOpts().Inputs.front()))
    return llvm::createStringError(
        "Clang could not start: " +
        (Unit->Errors.empty() ? "" : Unit->Errors.front().Message));
  Unit->Action = std::move(Action);

  watchDirectives(Compiler.getPreprocessor(), Request.Job, Unit->Seen);
  watchHiddenCode(Compiler.getPreprocessor(), *Unit);
  if (llvm::Error Failure = Unit->Action->Execute())
    return Failure;
  Compiler.getPreprocessor().getPPCallbacks()->EndOfMainFile();
  return Unit;
}

ASTContext &ParsedUnit::context() const { return Compiler->getASTContext(); }

const SourceManager &ParsedUnit::sources() const {
  return Compiler->getSourceManager();
}

bool ParsedUnit::isKeyword(StringRef Word) const {
  return context().Idents.get(Word).getTokenID() != tok::identifier;
}

bool ParsedUnit::isMacro(StringRef Word) const {
  return Compiler->getPreprocessor().isMacroDefined(Word);
}

bool ParsedUnit::refersTo(StringRef Name) const {
  auto IsReferenced = [](const Decl *Found) { return Found->isReferenced(); };
  return llvm::any_of(
      context().getTranslationUnitDecl()->lookup(&context().Idents.get(Name)),
      [&](const Decl *Found) {
        const auto *Template = dyn_cast<FunctionTemplateDecl>(Found);
        return Template
                   ? llvm::any_of(Template->specializations(), IsReferenced)
                   : IsReferenced(Found);
      });
}

Place placeOf(const SourceManager &Sources, SourceLocation Loc) {
  auto [File, Offset] = Sources.getDecomposedExpansionLoc(Loc);
  OptionalFileEntryRef Entry = Sources.getFileEntryRefForID(File);
  if (!Entry)
    return {};
  llvm::SmallString<128> Path(Entry->getName());
  Sources.getFileManager().makeAbsolutePath(Path);
  llvm::sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  return {Path.str().str(), Sources.getLineNumber(File, Offset),
          writtenColumn(Sources.getBufferData(File), Offset,
                        Sources.getColumnNumber(File, Offset))};
}

NameUse nameAt(const SourceManager &Sources, SourceLocation Loc) {
  auto [File, Offset] = Sources.getDecomposedSpellingLoc(Loc);
  StringRef Text = Sources.getBufferData(File);
  StringRef Name = firstWord(Text.substr(Offset));
  return {Text.take_front(Offset), Name, Text.substr(Offset + Name.size())};
}

bool holdsTextureCode(const Preprocessing &Seen, SourceFiles &Files) {
  return llvm::any_of(Seen.UserFiles, [&](const std::string &Path) {
    return holdsTextureCode(
        llvm::expectedToOptional(Files.text(Path)).value_or(""));
  });
}

bool isUserCode(const SourceManager &Sources, SourceLocation Loc) {
  return Loc.isValid() &&
         !Sources.isInSystemHeader(Sources.getExpansionLoc(Loc)) &&
         Sources.getFileEntryRefForID(
             Sources.getDecomposedExpansionLoc(Loc).first);
}

} // namespace ttidy::frontend
