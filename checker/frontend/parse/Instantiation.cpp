#include "checker/frontend/parse/Instantiation.h"
#include "checker/frontend/lower/StandIns.h"
#include "checker/frontend/parse/Backlog.h"
#include "checker/frontend/parse/Invocation.h"
#include "checker/source/CudaWords.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/Template.h"
#include "clang/Sema/TemplateDeduction.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/TimeProfiler.h"

namespace ttidy::frontend {

using namespace clang;

/// How many lists of arguments a template's conditions may reject.
constexpr size_t MaxArgumentLists = 256;

namespace {

/// What to give the parameters of a template that have no default.
struct Choice {
  QualType Type;
  int Number = 0;
  bool TakesLast = false; ///< `true` and the last enumerator, or the first.
};

/// The body of a template.
struct Pattern {
  std::map<Place, Inactive> Launches;
  bool Matters = false;
};

/// Leaves a precompiled header's declarations, which are no user's, on the
/// disk.
DeclContext::decl_range declarationsIn(const DeclContext *Scope) {
  return Scope->isTranslationUnit() ? Scope->noload_decls() : Scope->decls();
}

class Instantiator : public ASTConsumer {
public:
  Instantiator(CompilerInstance &Compiler, ParsedUnit &Unit, SourceFiles &Files,
               Backlog &PutOff)
      : Compiler(Compiler), Unit(Unit), Files(Files), PutOff(PutOff) {}

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (Decl *D : Group)
      if (auto *Function = dyn_cast<FunctionDecl>(D);
          Function && Function->isTemplateInstantiation())
        Instantiated.push_back(Function);
    return true;
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    findUnused(Context.getTranslationUnitDecl(), usedPatterns());
    if (Unused.empty() || !holdsTextureCode(Unit.Seen, Files))
      return;
    // It may hold the use.
    PutOff.clear();
    Unused.remove_if([Used = usedPatterns()](const auto &Each) {
      return Used.contains(Each.first);
    });

    const llvm::TimeTraceScope Span("Try unused templates");
    // Sema has closed the file's scope, where it declares builtins. The scope
    // ends with the parser, and a precompiled header is read after that too.
    const llvm::SaveAndRestore Reopened(sema().TUScope, sema().getCurScope());
    const size_t OwnErrors = Unit.Errors.size();
    const QualType StandIn = standInType();
    for (bool TakesLast : {false, true}) {
      Wanted = {llvm::from_range, llvm::make_first_range(Unused)};
      for (Choice Each : {Choice{Context.FloatTy, 32, TakesLast},
                          Choice{Context.IntTy, 1, TakesLast},
                          Choice{StandIn, 32, TakesLast}}) {
        Chosen = Each;
        if (!Chosen.Type.isNull() && !Wanted.empty())
          visit(Context.getTranslationUnitDecl(), /*IsMadeUp=*/false);
      }
    }
    Unit.TrialErrors.assign(Unit.Errors.begin() + OwnErrors, Unit.Errors.end());
    Unit.Errors.resize(OwnErrors);
    for (auto &[Definition, Body] : Unused)
      if (!Done.contains(Definition)) {
        Unit.UnusedTemplates.push_back(Definition->getLocation());
        Unit.Seen.UninstantiatedLaunches.merge(Body.Launches);
      }
  }

private:
  Sema &sema() const { return Compiler.getSema(); }

  llvm::SmallPtrSet<const FunctionDecl *, 32> usedPatterns() const {
    llvm::SmallPtrSet<const FunctionDecl *, 32> Used;
    for (const FunctionDecl *Function : Instantiated)
      Used.insert(Function->getTemplateInstantiationPattern());
    return Used;
  }

  QualType standInType() const {
    ASTContext &Context = sema().Context;
    const auto *Class = Context.getTranslationUnitDecl()
                            ->lookup(&Context.Idents.get("__tt_unknown"))
                            .find_first<CXXRecordDecl>();
    return Class ? QualType(Context.getCanonicalTagType(Class)) : QualType();
  }

  bool isWrittenByUser(const Decl *D) const {
    return !D->isInvalidDecl() && isUserCode(Unit.sources(), D->getLocation());
  }

  Pattern read(const FunctionDecl *Definition) const {
    std::vector<StringRef> Words;
    std::vector<SourceLocation> Places;
    if (Definition->isLateTemplateParsed()) {
      for (const Token &Each : sema().LateParsedTemplateMap[Definition]->Toks) {
        const char *Sign = tok::getPunctuatorSpelling(Each.getKind());
        Words.push_back(Each.is(tok::identifier)
                            ? Each.getIdentifierInfo()->getName()
                            : StringRef(Sign ? Sign : ""));
        Places.push_back(Each.getLocation());
      }
    } else if (const Stmt *Body = Definition->getBody()) {
      // Clang parses a template at once if its result is `auto`.
      const SourceManager &Sources = Unit.sources();
      const CharSourceRange Range =
          Sources.getExpansionRange(Body->getSourceRange());
      const auto [File, Begin] = Sources.getDecomposedLoc(Range.getBegin());
      const StringRef Text = Sources.getBufferData(File);
      Words = source::tokensOf(
          Text.slice(Begin, Sources.getFileOffset(Range.getEnd())), Text);
      for (StringRef Word : Words)
        Places.push_back(
            Sources.getComposedLoc(File, Word.begin() - Text.begin()));
    }
    Pattern Result;
    for (size_t Index : source::launchedKernels(Words)) {
      const Place Where = placeOf(Unit.sources(), Places[Index]);
      Result.Launches[Where] = {{Where, Definition->getNameAsString()},
                                Words[Index].str()};
    }
    Result.Matters = !Result.Launches.empty() ||
                     (!Definition->hasAttr<CUDADeviceAttr>() &&
                      !Definition->hasAttr<CUDAGlobalAttr>() &&
                      llvm::any_of(Words, source::isTextureOperation));
    return Result;
  }

  void findUnused(const DeclContext *Scope,
                  const llvm::SmallPtrSetImpl<const FunctionDecl *> &Used) {
    for (const Decl *D : declarationsIn(Scope)) {
      if (!isWrittenByUser(D))
        continue;
      if (const auto *Template = dyn_cast<TemplateDecl>(D))
        D = Template->getTemplatedDecl();
      if (isa_and_nonnull<NamespaceDecl, LinkageSpecDecl, RecordDecl>(D))
        findUnused(cast<DeclContext>(D), Used);
      const auto *Function = dyn_cast_or_null<FunctionDecl>(D);
      if (!Function || !Function->isTemplated() || Used.contains(Function) ||
          !Function->doesThisDeclarationHaveABody())
        continue;
      if (Pattern Body = read(Function); Body.Matters)
        Unused.insert({Function, std::move(Body)});
    }
  }

  /// Whether D is, or holds, a definition that is still to be instantiated.
  bool isWanted(const Decl *D) const {
    return llvm::any_of(Wanted, [&](const Decl *Inner) {
      for (; Inner; Inner = dyn_cast_or_null<Decl>(Inner->getDeclContext()))
        if (declaresSameEntity(Inner, D))
          return true;
      return false;
    });
  }

  template <typename Template> bool isWantedTemplate(const Template *D) const {
    while (D->getInstantiatedFromMemberTemplate() &&
           !D->isMemberSpecialization())
      D = D->getInstantiatedFromMemberTemplate();
    return isWanted(D->getTemplatedDecl());
  }

  /// The chosen argument, then others that an `enable_if` may ask for.
  std::vector<TemplateArgument>
  candidatesFor(const NamedDecl *Parameter) const {
    ASTContext &Context = sema().Context;
    const auto *Value = dyn_cast<NonTypeTemplateParmDecl>(Parameter);
    if (!Value)
      return {TemplateArgument(Chosen.Type), TemplateArgument(Context.DoubleTy),
              TemplateArgument(Context.UnsignedCharTy),
              TemplateArgument(Context.UnsignedIntTy),
              TemplateArgument(Context.UnsignedShortTy)};
    QualType T = Value->getType();
    if (T->isDependentType() || !T->isIntegralOrEnumerationType())
      T = Context.IntTy;
    std::vector<TemplateArgument> Values;
    auto Add = [&](std::initializer_list<int> Numbers) {
      for (int Number : Numbers)
        Values.emplace_back(Context, Context.MakeIntValue(Number, T), T);
    };
    if (const EnumDecl *Enum = T->getAsEnumDecl())
      for (const EnumConstantDecl *Each : Enum->enumerators())
        Values.emplace_back(Context, Each->getInitVal(), T);
    if (T->isBooleanType())
      Add({0, 1});
    if (Chosen.TakesLast)
      std::ranges::reverse(Values);
    if (Values.empty())
      Add({Chosen.Number, 2, 3, 4, 0, 8, 16});
    return Values;
  }

  /// Offers lists of arguments until one Fits.
  void search(ArrayRef<NamedDecl *> Parameters,
              llvm::function_ref<bool(ArrayRef<TemplateArgument>)> Fits) const {
    std::vector<std::vector<TemplateArgument>> Candidates;
    for (const NamedDecl *Each : Parameters)
      Candidates.push_back(candidatesFor(Each));
    for (size_t Ordinal = 0; Ordinal < MaxArgumentLists; ++Ordinal) {
      std::vector<TemplateArgument> Arguments;
      size_t Digits = Ordinal;
      for (const std::vector<TemplateArgument> &Each : Candidates) {
        Arguments.push_back(Each[Digits % Each.size()]);
        Digits /= Each.size();
      }
      if (Digits != 0 || Fits(Arguments))
        return;
    }
  }

  static ArrayRef<NamedDecl *> requiredParameters(TemplateDecl *Template) {
    TemplateParameterList *All = Template->getTemplateParameters();
    return All->asArray().take_front(All->getMinRequiredArguments());
  }

  TemplateArgumentListInfo written(ArrayRef<TemplateArgument> Arguments,
                                   SourceLocation Loc) const {
    TemplateArgumentListInfo List(Loc, Loc);
    for (const TemplateArgument &Each : Arguments)
      List.addArgument(
          sema().getTrivialTemplateArgumentLoc(Each, QualType(), Loc));
    return List;
  }

  /// Returns whether a wanted definition was instantiated.
  bool instantiate(FunctionDecl *Function, bool IsMadeUp) {
    const size_t Errors = Unit.Errors.size();
    const size_t First = Instantiated.size();
    if (!Function->hasBody() && !Function->isInvalidDecl()) {
      sema().MarkFunctionReferenced(Function->getLocation(), Function);
      sema().PerformPendingInstantiations();
      sema().DefineUsedVTables();
      sema().PerformPendingInstantiations();
    }
    const bool Failed = !llvm::all_of(llvm::drop_begin(Unit.Errors, Errors),
                                      jumpsPastDeclaration) ||
                        !Function->hasBody() || Function->isInvalidDecl() ||
                        isFailedTrial(Function);
    bool WasWanted = false;
    for (FunctionDecl *Each : ArrayRef(Instantiated).drop_front(First)) {
      markTrial(Each);
      if (IsMadeUp)
        markMadeUp(Each);
      const FunctionDecl *Definition = Each->getTemplateInstantiationPattern();
      if (Failed)
        markFailedTrial(Each);
      else if (Done.insert(Definition); Wanted.erase(Definition))
        WasWanted = true;
    }
    // The first and the last choices are the same for most templates.
    if (!Failed)
      Wanted.erase(Function->getTemplateInstantiationPattern());
    return WasWanted;
  }

  /// Returns whether Arguments give a class that is made from Definition.
  bool visitMadeUp(ClassTemplateDecl *Template,
                   TemplateArgumentListInfo Arguments,
                   const ClassTemplatePartialSpecializationDecl *Definition) {
    const SourceLocation Loc = Template->getLocation();
    const QualType T = sema().CheckTemplateIdType(
        ElaboratedTypeKeyword::None, TemplateName(Template), Loc, Arguments,
        /*Scope=*/nullptr, /*ForNestedNameSpecifier=*/false);
    // Other arguments would only fail again.
    if (T.isNull())
      return true;
    auto *Class = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
        T->getAsCXXRecordDecl());
    if (Class && !Class->hasDefinition())
      MadeUpClasses.insert(Class);
    if (!Class || !sema().isCompleteType(Loc, T) ||
        Class->isExplicitSpecialization() ||
        dyn_cast<ClassTemplatePartialSpecializationDecl *>(
            Class->getSpecializedTemplateOrPartial()) != Definition)
      return false;
    MadeUpClasses.insert(Class);
    if (!Class->isInvalidDecl())
      visit(Class, /*IsMadeUp=*/true);
    return true;
  }

  bool isWantedPartial(const ClassTemplatePartialSpecializationDecl *D) const {
    while (D->getInstantiatedFromMember())
      D = D->getInstantiatedFromMember();
    return isWanted(D);
  }

  void visitPartial(ClassTemplatePartialSpecializationDecl *Partial) {
    const SourceLocation Loc = Partial->getLocation();
    const ArrayRef<NamedDecl *> Parameters =
        Partial->getTemplateParameters()->asArray();
    if (llvm::any_of(Parameters, llvm::IsaPred<TemplateTemplateParmDecl>))
      return;
    search(Parameters, [&](ArrayRef<TemplateArgument> Given) {
      SmallVector<TemplateArgument> Own(Given);
      for (auto [Parameter, Argument] : llvm::zip(Parameters, Own))
        if (Parameter->isTemplateParameterPack())
          Argument = TemplateArgument::CreatePackCopy(sema().Context, Argument);
      TemplateArgumentListInfo Arguments(Loc, Loc);
      {
        const Sema::SFINAETrap Trap(sema());
        const Sema::InstantiatingTemplate Context(sema(), Loc, Partial, Own);
        if (sema().SubstTemplateArguments(
                Partial->getTemplateArgsAsWritten()->arguments(),
                MultiLevelTemplateArgumentList(Partial, Own, /*Final=*/true),
                Arguments) ||
            Trap.hasErrorOccurred())
          return false;
      }
      return visitMadeUp(Partial->getSpecializedTemplate(), Arguments, Partial);
    });
  }

  void visitClass(ClassTemplateDecl *Template, bool IsMadeUp) {
    SmallVector<ClassTemplatePartialSpecializationDecl *> Partials;
    Template->getPartialSpecializations(Partials);
    llvm::erase_if(Partials, [&](auto *D) { return !isWantedPartial(D); });
    if (Partials.empty() && !isWantedTemplate(Template))
      return;
    // The program's own arguments are the most plausible.
    for (auto *Known : llvm::to_vector(Template->specializations()))
      if (Known->hasDefinition() && !MadeUpClasses.contains(Known))
        visit(Known, IsMadeUp);
    for (ClassTemplatePartialSpecializationDecl *Partial : Partials)
      if (isWantedPartial(Partial))
        visitPartial(Partial);
    if (isWantedTemplate(Template))
      search(requiredParameters(Template), [&](ArrayRef<TemplateArgument> Own) {
        return visitMadeUp(Template, written(Own, Template->getLocation()),
                           nullptr);
      });
  }

  void visitFunction(FunctionTemplateDecl *Template) {
    search(requiredParameters(Template), [&](ArrayRef<TemplateArgument> Own) {
      TemplateArgumentListInfo Arguments =
          written(Own, Template->getLocation());
      sema::TemplateDeductionInfo Info(Template->getLocation());
      FunctionDecl *Function = nullptr;
      if (sema().DeduceTemplateArguments(Template, &Arguments, Function,
                                         Info) !=
          TemplateDeductionResult::Success)
        return false;
      instantiate(Function, /*IsMadeUp=*/true);
      return true;
    });
  }

  void visit(DeclContext *Scope, bool IsMadeUp) {
    bool HasLaunchers = false;
    const auto Members = llvm::to_vector(declarationsIn(Scope));
    for (Decl *D : Members) {
      if (!isWrittenByUser(D))
        continue;
      if (auto *Class = dyn_cast<ClassTemplateDecl>(D)) {
        visitClass(Class, IsMadeUp);
      } else if (auto *Template = dyn_cast<FunctionTemplateDecl>(D)) {
        if (!Template->getDeclContext()->isDependentContext() &&
            isWantedTemplate(Template))
          visitFunction(Template);
      } else if (D->isTemplated()) {
        continue;
      } else if (auto *Method = dyn_cast<CXXMethodDecl>(D)) {
        if (Wanted.contains(Method->getTemplateInstantiationPattern()))
          HasLaunchers |= instantiate(Method, IsMadeUp);
      } else if (isa<NamespaceDecl, LinkageSpecDecl, RecordDecl>(D)) {
        visit(cast<DeclContext>(D), IsMadeUp);
      }
    }
    // The constructors and other methods set up what the launches use.
    if (HasLaunchers && IsMadeUp)
      for (Decl *D : Members)
        if (auto *Method = dyn_cast<CXXMethodDecl>(D);
            Method && Method->isUserProvided())
          instantiate(Method, IsMadeUp);
  }

  CompilerInstance &Compiler;
  ParsedUnit &Unit;
  SourceFiles &Files;
  Backlog &PutOff;
  std::vector<FunctionDecl *> Instantiated;
  llvm::MapVector<const FunctionDecl *, Pattern> Unused;
  /// Of the unused: those that this round of choices has yet to instantiate.
  llvm::SmallPtrSet<const FunctionDecl *, 8> Wanted;
  llvm::SmallPtrSet<const FunctionDecl *, 8> Done;
  llvm::SmallPtrSet<const CXXRecordDecl *, 8> MadeUpClasses;
  Choice Chosen;
};

} // namespace

std::unique_ptr<ASTConsumer> makeInstantiator(CompilerInstance &Compiler,
                                              ParsedUnit &Unit,
                                              SourceFiles &Files,
                                              Backlog &PutOff) {
  return std::make_unique<Instantiator>(Compiler, Unit, Files, PutOff);
}

} // namespace ttidy::frontend
