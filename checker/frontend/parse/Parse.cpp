#include "checker/frontend/parse/Parse.h"
#include "checker/frontend/lower/Insertions.h"
#include "checker/frontend/parse/Backlog.h"
#include "checker/frontend/parse/Directives.h"
#include "checker/frontend/parse/HiddenCode.h"
#include "checker/frontend/parse/Instantiation.h"
#include "checker/frontend/parse/Inventory.h"
#include "checker/frontend/parse/Invocation.h"
#include "checker/frontend/parse/StandInMacros.h"
#include "checker/frontend/parse/Versions.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Parse/Parser.h"
#include "clang/Sema/EnterExpressionEvaluationContext.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/TimeProfiler.h"

namespace ttidy::frontend {

using namespace clang;

namespace {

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

} // namespace

class ParsedUnit::ParseAction : public ASTFrontendAction {
public:
  ParseAction(ParsedUnit &Unit, SourceFiles &Files)
      : Unit(Unit), Files(Files) {}

protected:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    std::vector<std::unique_ptr<ASTConsumer>> Consumers;
    Consumers.push_back(std::make_unique<DefaultArgumentKeeper>());
    auto PutOff = std::make_unique<Backlog>(Compiler);
    Unit.PutOff = PutOff.get();
    Consumers.push_back(makeInstantiator(Compiler, Unit, Files, *PutOff));
    Consumers.push_back(std::move(PutOff));
    return std::make_unique<MultiplexConsumer>(std::move(Consumers));
  }

  /// Unlike Clang's own, this leaves the parser alive.
  void ExecuteAction() override {
    CompilerInstance &Compiler = getCompilerInstance();
    Compiler.createSema(TU_Complete, nullptr);
    Sema &Semantics = Compiler.getSema();
    ASTConsumer &Consumer = Compiler.getASTConsumer();
    Unit.Reader =
        std::make_unique<Parser>(Compiler.getPreprocessor(), Semantics,
                                 /*SkipFunctionBodies=*/false);
    Compiler.getPreprocessor().EnterMainSourceFile();
    if (ExternalASTSource *Precompiled = Semantics.Context.getExternalSource())
      Precompiled->StartTranslationUnit(&Consumer);
    Unit.Reader->Initialize();
    {
      const EnterExpressionEvaluationContext Evaluated(
          Semantics, Sema::ExpressionEvaluationContext::PotentiallyEvaluated);
      Parser::DeclGroupPtrTy Group;
      Sema::ModuleImportState Imports{};
      for (bool IsAtEnd = Unit.Reader->ParseFirstTopLevelDecl(Group, Imports);
           !IsAtEnd; IsAtEnd = Unit.Reader->ParseTopLevelDecl(Group, Imports))
        if (Group)
          Consumer.HandleTopLevelDecl(Group.get());
    }
    Consumer.HandleTranslationUnit(Semantics.Context);
  }

private:
  ParsedUnit &Unit;
  SourceFiles &Files;
};

ParsedUnit::ParsedUnit() = default;

ParsedUnit::~ParsedUnit() {
  const llvm::TimeTraceScope Span("Free");
  Reader.reset();
  if (Action)
    Action->EndSourceFile();
}

void ParsedUnit::complete() {
  PutOff->clear();
  Contents.reset();
}

llvm::Expected<std::unique_ptr<ParsedUnit>>
ParsedUnit::parse(const ParseRequest &Request) {
  const llvm::TimeTraceScope Span("Parse");
  std::unique_ptr<ParsedUnit> Unit(new ParsedUnit);
  if (llvm::Error Failure =
          makeCompiler(Request, Unit->Errors).moveInto(Unit->Compiler))
    return Failure;
  CompilerInstance &Compiler = *Unit->Compiler;
  auto Action = std::make_unique<ParseAction>(*Unit, *Request.Files);
  if (llvm::Error Failure = start(Compiler, *Action, Unit->Errors))
    return Failure;
  Unit->Action = std::move(Action);

  watchDirectives(Compiler.getPreprocessor(), Request.Job, Unit->Seen);
  watchHiddenCode(Compiler.getPreprocessor(), *Unit);
  watchStandInMacros(Compiler.getPreprocessor(), *Unit);
  poseAsHostCompiler(Compiler.getPreprocessor(), Request.Given);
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

bool ParsedUnit::mayBeMacroParameter(StringRef Word, SourceLocation Loc) const {
  if (!Loc.isMacroID())
    return false;
  Preprocessor &Macros = Compiler->getPreprocessor();
  const MacroInfo *Macro = Macros.getMacroInfo(
      Macros.getIdentifierInfo(Macros.getImmediateMacroName(Loc)));
  return !Macro || Macro->getParameterNum(Macros.getIdentifierInfo(Word)) >= 0;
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

bool ParsedUnit::declares(StringRef Name) const {
  return inventory().Declared.contains(Name);
}

const Inventory &ParsedUnit::inventory() const {
  if (!Contents)
    Contents = std::make_unique<Inventory>(takeInventory(*this));
  return *Contents;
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

source::NameUse nameAt(const SourceManager &Sources, SourceLocation Loc) {
  auto [File, Offset] = Sources.getDecomposedSpellingLoc(Loc);
  StringRef Text = Sources.getBufferData(File);
  StringRef Name = source::firstWord(Text.substr(Offset));
  return {Text.take_front(Offset), Name, Text.substr(Offset + Name.size())};
}

bool holdsTextureCode(const Preprocessing &Seen, SourceFiles &Files) {
  return llvm::any_of(Seen.UserFiles, [&](const std::string &Path) {
    return source::holdsTextureCode(source::tokensOf(
        llvm::expectedToOptional(Files.text(Path)).value_or("")));
  });
}

bool isUserCode(const SourceManager &Sources, SourceLocation Loc) {
  return Loc.isValid() &&
         !Sources.isInSystemHeader(Sources.getExpansionLoc(Loc)) &&
         Sources.getFileEntryRefForID(
             Sources.getDecomposedExpansionLoc(Loc).first);
}

} // namespace ttidy::frontend
