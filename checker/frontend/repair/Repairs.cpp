#include "checker/frontend/repair/Repairs.h"
#include "checker/cuda/Headers.h"
#include "checker/frontend/lower/StandIns.h"
#include "checker/frontend/repair/Dialect.h"
#include "checker/frontend/repair/KnownNames.h"
#include "checker/frontend/repair/MacroArguments.h"
#include "checker/frontend/repair/Misparses.h"
#include "checker/frontend/repair/Patches.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/TimeProfiler.h"

namespace ttidy::frontend {

using namespace clang;

constexpr unsigned UndeclaredTypes[] = {
    diag::err_unknown_typename, diag::err_unknown_typename_suggest,
    diag::err_expected_class_name, diag::err_typename_nested_not_found,
    diag::err_unknown_nested_typename_suggest};
constexpr unsigned UndeclaredNames[] = {
    diag::err_undeclared_var_use, diag::err_undeclared_var_use_suggest,
    diag::err_no_template,        diag::err_no_member,
    diag::err_no_member_template, diag::err_missing_type_specifier};
constexpr unsigned MissingMembers[] = {diag::err_no_member,
                                       diag::err_no_member_template};
constexpr unsigned Clashes[] = {diag::err_redefinition,
                                diag::err_redefinition_different_kind,
                                diag::err_redefinition_different_type,
                                diag::err_redefinition_different_typedef,
                                diag::err_conflicting_types,
                                diag::err_ovl_diff_return_type,
                                diag::err_cuda_ovl_target,
                                diag::err_static_non_static,
                                diag::err_different_language_linkage,
                                diag::err_mismatched_exception_spec,
                                diag::err_using_decl_conflict,
                                diag::err_ambiguous_reference,
                                diag::err_template_param_list_different_arity};
constexpr unsigned NeedsConstant[] = {
    diag::err_expr_not_ice,
    diag::err_expr_not_cce,
    diag::err_vla_decl_in_file_scope,
    diag::err_vla_decl_has_static_storage,
    diag::err_vla_decl_has_extern_linkage,
    diag::err_typecheck_field_variable_size,
    diag::err_variable_object_no_init,
    diag::err_constexpr_var_requires_const_init,
    diag::err_cuda_vla,
    diag::err_in_class_initializer_non_constant,
    diag::err_vm_decl_in_file_scope};
constexpr unsigned MissingOverloads[] = {
    diag::err_typecheck_invalid_operands, diag::err_typecheck_unary_expr,
    diag::err_ovl_no_viable_oper, diag::err_ovl_no_viable_function_in_call,
    diag::err_typecheck_nonviable_condition};
constexpr unsigned NeedsIntegerType[] = {
    diag::err_template_nontype_parm_bad_type,
    diag::err_template_nontype_parm_bad_structural_type,
    diag::err_not_integral_type_bitfield, diag::err_enum_invalid_underlying};
constexpr unsigned Ambiguities[] = {diag::err_ovl_ambiguous_call,
                                    diag::err_ovl_ambiguous_member_call,
                                    diag::err_ovl_ambiguous_object_call,
                                    diag::err_ovl_ambiguous_subscript_call,
                                    diag::err_ovl_ambiguous_oper_unary,
                                    diag::err_ovl_ambiguous_oper_binary,
                                    diag::err_ovl_ambiguous_init,
                                    diag::err_ovl_ambiguous_conversion_in_cast,
                                    diag::err_typecheck_ambiguous_condition,
                                    diag::err_conditional_ambiguous,
                                    diag::err_conditional_ambiguous_ovl};
constexpr StringRef DeviceWords[] = {
    "threadIdx", "blockIdx", "blockDim", "__syncthreads", "tex1Dfetch",
    "tex1D",     "tex2D",    "tex3D",    "__global__"};

static bool isNameCharacter(char C) { return isAsciiIdentifierContinue(C); }

/// Widens `b` in `a::b::c` to all of it.
static source::NameUse withQualifiers(source::NameUse Use) {
  StringRef Text(Use.Before.data(),
                 Use.Before.size() + Use.Name.size() + Use.After.size());
  size_t Begin = Use.Before.size();
  size_t End = Begin + Use.Name.size();
  while (Begin > 2 && Text.take_front(Begin).ends_with("::") &&
         isNameCharacter(Text[Begin - 3]))
    for (Begin -= 2; Begin > 0 && isNameCharacter(Text[Begin - 1]);)
      --Begin;
  while (Text.substr(End).starts_with("::") && End + 2 < Text.size() &&
         isNameCharacter(Text[End + 2]))
    End += 2 + Text.substr(End + 2).take_while(isNameCharacter).size();
  return {Text.take_front(Begin), Text.slice(Begin, End), Text.substr(End)};
}

/// Widens `a` in `a<T>::b` to all of it.
static source::NameUse withNestedName(source::NameUse Use) {
  const size_t Arguments = templateArgumentsLength(Use.After);
  StringRef Rest = Use.After.drop_front(Arguments);
  if (Arguments == 0 || !Rest.consume_front("::"))
    return Use;
  Rest = Rest.drop_front(source::firstWord(Rest).size());
  return {Use.Before,
          StringRef(Use.Name.begin(), Rest.begin() - Use.Name.begin()), Rest};
}

/// `a::b` as `a__b`, which takes as many columns.
static std::string flattened(StringRef Name) {
  std::string Plain = Name.str();
  std::ranges::replace_if(Plain, std::not_fn(isNameCharacter), '_');
  return Plain;
}

bool isInPattern(const CompileError &Error) {
  return Error.Id < diag::DIAG_START_AST ||
         llvm::is_contained({diag::err_undeclared_var_use,
                             diag::err_undeclared_var_use_suggest,
                             diag::err_unknown_typename,
                             diag::err_unknown_typename_suggest},
                            Error.Id) ||
         (Error.Scope && Error.Scope->isNamespace());
}

void Repairs::include(StringRef Header) {
  Changed |= Headers.try_emplace(Header.str(), Round).second;
}

bool Repairs::includeHeaderFor(StringRef Name) {
  StringRef Header = headerDeclaring(Name);
  if (Header.empty())
    return false;
  include(Header);
  return Headers.at(Header.str()) == Round;
}

/// Without the common part, the name may be that of another version of the API.
bool Repairs::includeRestFor(const ParsedUnit &Unit, StringRef Name) {
  const cuda::RestHeader *Rest = cuda::restHeaderNaming(Name);
  if (!Rest || !Unit.isMacro(Rest->Macro) || Unit.isMacro("__TT_TOOLKIT"))
    return false;
  const std::string Header = (cuda::HeaderRoot + Rest->Name).str();
  include(Header);
  return Headers.at(Header) == Round;
}

/// Errors that don't point at the name that they are about.
bool Repairs::declareImplied(const ParsedUnit &Unit,
                             const CompileError &Error) {
  const StringRef Quoted = Error.Name.empty() && !Error.Types.empty()
                               ? Error.Types.front()
                               : Error.Name;
  // The prelude has only the common overloads of the C library's functions.
  if (Error.Id == diag::err_template_instantiate_undefined ||
      (Error.Id == diag::err_ovl_no_viable_function_in_call &&
       headerDeclaring(Quoted) == "math.h"))
    return includeHeaderFor(Quoted);
  if (Error.Id == diag::err_typecheck_decl_incomplete_type &&
      includeRestFor(Unit, Quoted))
    return true;
  if (Error.Id == diag::err_implied_std_initializer_list_not_found)
    return includeHeaderFor("std::initializer_list");
  if (std::optional<Misparse> Cause = explainMisparse(Unit, Error)) {
    // Of `API Image f()`, only one word is a macro.
    const auto Rival = Guesses.find(Cause->Rival);
    if (Rival == Guesses.end() || Rival->second.As != Shape::Annotation ||
        Rival->second.Round != Round)
      suggest(Unit, Error, Cause->Name, Cause->As);
    return true;
  }
  if (Error.Id == diag::err_pp_expr_bad_token_lparen) {
    suggest(Unit, Error, Quoted, Shape::Condition);
    return true;
  }
  if (Error.Id == diag::err_pp_expr_bad_token_binop) {
    // After an operator, Clang blames the parenthesis of `HAS(X)`.
    const source::NameUse Paren = nameAt(Unit.sources(), Error.Loc);
    const StringRef Macro =
        Paren.Before.drop_front(Paren.Before.find_last_of("!&|( \t") + 1);
    if (!Paren.After.starts_with("(") || !isValidAsciiIdentifier(Macro))
      return false;
    suggest(Unit, Error, Macro, Shape::Condition);
    return true;
  }
  return false;
}

/// A member that its class lacks belongs to the base class that is missing.
bool Repairs::declareInherited(const ParsedUnit &Unit,
                               const CompileError &Error) {
  const source::NameUse Use = nameAt(Unit.sources(), Error.Loc);
  const StringRef Lead = Use.Before.rtrim();
  if (!llvm::is_contained(MissingMembers, Error.Id) || Use.Name.empty() ||
      !(Lead.ends_with(".") || Lead.ends_with("->")) ||
      !hasMissingBase(dyn_cast_or_null<CXXRecordDecl>(Error.Scope)))
    return false;
  Changed |= InheritedMembers.insert(Use.Name.str()).second;
  return true;
}

/// A file may select members of a stand-in whose type only another file names.
bool Repairs::declareMemberOfStandIn(const ParsedUnit &Unit,
                                     const CompileError &Error) {
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Error.Scope);
  if (!llvm::is_contained(MissingMembers, Error.Id) || !Class ||
      !Class->getIdentifier() || !Guesses.contains(Class->getName()))
    return false;
  const size_t Known = Members.size();
  collectMembers(Unit, Error.Loc);
  Changed |= Members.size() > Known;
  return Members.size() > Known;
}

bool Repairs::declareFrameworkMember(const ParsedUnit &Unit,
                                     const CompileError &Error,
                                     SourceFiles &Files) {
  if (!patchFrameworkMember(Unit, Error, Files))
    return false;
  HasUnknownType = true;
  collectMembers(Unit, Error.Loc);
  collectMembers(Unit, Unit.sources().getSpellingLoc(Error.Loc));
  return true;
}

bool Repairs::supplyVectorMath(const ParsedUnit &Unit,
                               const CompileError &Error) {
  if (!llvm::is_contained(MissingOverloads, Error.Id) ||
      !Unit.isMacro("__VECTOR_TYPES_H__") || Lang == Language::C)
    return false;
  // Clang doesn't name the types of a failed `+=`.
  if (Error.Id != diag::err_ovl_no_viable_oper &&
      !needsVectorMath(Error.Name) &&
      llvm::none_of(Error.Types, needsVectorMath))
    return false;
  const std::string Header = cuda::HeaderRoot.str() + "parts/vector_math.h";
  include(Header);
  return Headers.at(Header) == Round;
}

/// Whether the first word of `A B f()` is a macro, rather than the second.
static bool annotatesType(const ParsedUnit &Unit, const source::NameUse &Use) {
  const StringRef Next = typeOfDeclaration(Use.After);
  return !Next.empty() && !Use.Name.contains("::") &&
         customaryType(Use.Name).empty() && !Unit.declares(Use.Name) &&
         (isMacroCase(Use.Name) || Unit.declares(Next) ||
          !(isMacroCase(Next) || Next.starts_with("__")));
}

bool Repairs::declareName(const ParsedUnit &Unit, const CompileError &Error,
                          SourceFiles &Files) {
  const bool MustBeType = llvm::is_contained(UndeclaredTypes, Error.Id);
  if (!MustBeType && !llvm::is_contained(UndeclaredNames, Error.Id))
    return false;
  const SourceManager &Sources = Unit.sources();
  const SourceLocation Spelling = Sources.getSpellingLoc(Error.Loc);
  source::NameUse Use = withQualifiers(nameAt(Sources, Spelling));
  StringRef Lead = Use.Before.rtrim();
  if (Use.Name.empty() || Unit.isKeyword(Use.Name) || Lead.ends_with(".") ||
      Lead.ends_with("->") || Use.Before.ends_with(">::"))
    return false;
  if (Lang == Language::Cxx && llvm::is_contained(DeviceWords, Use.Name)) {
    Lang = Language::Cuda;
    return Changed = true;
  }
  // In CUDA the runtime is there already, so an unknown name of it is guessed.
  const bool HasUsual =
      Lang == Language::Cuda && headerDeclaring(Use.Name) == "cuda_runtime.h";
  if (!Guesses.contains(Use.Name) &&
      (includeRestFor(Unit, Use.Name) ||
       (!HasUsual && includeHeaderFor(Use.Name))))
    return true;
  if (!isUserCode(Sources, Error.Loc) ||
      (Error.Id == diag::err_missing_type_specifier && !isMacroCase(Use.Name)))
    return false;

  // What one template argument lacks, another may have.
  if (Use.Before.size() < Sources.getFileOffset(Spelling) &&
      !(Error.Scope && Error.Scope->isFileContext()) &&
      !cuda::isOfCompiledFramework(Use.Name) &&
      !Guesses.contains(Use.Name.split("::").first))
    return false;

  // The uses of what `using a::b;` names get a stand-in of their own.
  if (StringRef Start = Lead;
      Start.consume_back("using") && Use.Name.contains("::") &&
      Use.After.ltrim().starts_with(";") && isUserCode(Sources, Spelling)) {
    Files.overwrite(placeOf(Sources, Spelling).Path, Start.size(),
                    blanked("using"));
    Files.overwrite(placeOf(Sources, Spelling).Path, Use.Before.size(),
                    blanked(Use.Name));
    return Changed = true;
  }

  Use = withNestedName(Use);
  const size_t Arguments = templateArgumentsLength(Use.After);
  Shape As = guessShape({Use.Before, Use.Name, Use.After.drop_front(Arguments)},
                        MustBeType);
  if (Error.Id == diag::err_missing_type_specifier)
    As = isFollowedByBody(Use.After) ? Shape::FunctionHead : Shape::Declaration;
  else if (Error.Id == diag::err_expected_class_name)
    As = Shape::BaseClass;
  else if (MustBeType && annotatesType(Unit, Use))
    As = Shape::Annotation;

  // A stand-in has no qualifiers, and only a type's takes template arguments.
  std::string Spelt = flattened(Use.Name);
  if (Arguments != 0 && (As == Shape::Type || As <= Shape::Constant)) {
    As = Shape::Template;
  } else if (Arguments != 0 && customaryDeclaration(Spelt, false).empty()) {
    Spelt += "<" + std::string(Arguments - 2, ' ') + ">";
    As = As == Shape::BaseClass ? Shape::BaseTemplate : As;
  }
  if (Spelt != Use.Name) {
    if (!isUserCode(Sources, Spelling))
      return false;
    Files.overwrite(placeOf(Sources, Spelling).Path, Use.Before.size(), Spelt);
    Changed = true;
  }
  suggest(Unit, Error, Use.Name, As);
  return true;
}

void Repairs::suggest(const ParsedUnit &Unit, const CompileError &Error,
                      StringRef Name, Shape As) {
  Place Where = placeOf(Unit.sources(), Error.Loc);
  auto [Entry, IsNew] = Guesses.try_emplace(flattened(Name));
  Guess &Known = Entry->second;
  Known.Lines.emplace(Where.Path, Where.Line);
  Known.IsTaken |= Unit.declares(Name);
  revise(Known, As);
  if (IsNew) {
    Known.Unqualified = Name.rsplit("::").second;
    Known.FirstError = {Where, "'" + Name.str() + "' is not declared"};
    Known.IsOfFramework =
        !Unit.Seen.Frameworks.empty() && cuda::isOfCompiledFramework(Name);
    if (Lang != Language::C)
      Known.Customary = customaryDeclaration(Name, As == Shape::Function);
  }
  collectMembers(Unit, Error.Loc);
}

void Repairs::collectMembers(const ParsedUnit &Unit, SourceLocation Loc) {
  if (!FilesWithMembers.insert(placeOf(Unit.sources(), Loc).Path).second)
    return;
  StringRef Text = Unit.sources().getBufferData(
      Unit.sources().getDecomposedExpansionLoc(Loc).first);
  for (StringRef Selector : {".", "->"})
    for (StringRef Rest = Text.split(Selector).second; !Rest.empty();
         Rest = Rest.split(Selector).second)
      if (StringRef Name = Rest.take_while(isNameCharacter);
          !Name.empty() && !isDigit(Name.front()) && !Unit.isKeyword(Name) &&
          cuda::apiFunction(Name).empty())
        Members.insert(Name.str());
}

void Repairs::revise(Guess &Wrong, Shape As) {
  Wrong.Suggested.insert(As);
  settle(Wrong);
}

/// Gives it the last of its shapes that is still possible.
void Repairs::settle(Guess &Known) {
  Shape As = Shape::None;
  for (Shape Each : Known.Suggested)
    if (!Known.Refuted.contains(Each) && !(Known.IsTaken && needsMacro(Each)))
      As = Each;
  if (std::exchange(Known.As, As) != As) {
    Known.Round = Round;
    Changed = true;
  }
}

bool Repairs::undoHarm(const ParsedUnit &Unit, const Outcome &Before,
                       const Outcome &After) {
  bool IsUndone = false;
  for (const auto &[Name, Uses] : Unit.StandInMacros)
    if (auto Found = Guesses.find(Name); Found != Guesses.end() &&
                                         Found->second.Round == Round &&
                                         didHarm(Uses, Before, After)) {
      Guess &Wrong = Found->second;
      // The name may be declared in code that only now was parsed.
      if (needsMacro(Wrong.As) || std::exchange(Wrong.IsTaken, true))
        Wrong.Refuted.insert(Wrong.As);
      settle(Wrong);
      IsUndone = true;
    }
  return IsUndone;
}

/// A stand-in becomes the type that the program uses in its place.
bool Repairs::identifyType(const ParsedUnit &Unit, const CompileError &Error) {
  // The program's own declaration of the name replaces the stand-in.
  if (const auto Own = Guesses.find(nameAt(Unit.sources(), Error.Loc).Name);
      llvm::is_contained(Clashes, Error.Id) && Own != Guesses.end() &&
      (Own->second.As != Shape::None || Own->second.Round == Round))
    return false;
  SameType Wanted = Error.Wants;
  // Between overloads, nothing tells which is meant.
  for (const CompileError::Note &Note : Error.Notes)
    if (Note.Id == diag::note_ovl_candidate_bad_conv) {
      if (Note.Wants.Is.empty() || !Wanted.Is.empty())
        return false;
      Wanted = Note.Wants;
    }
  const auto Found = Guesses.find(Wanted.StandIn);
  if (Found == Guesses.end() || Found->second.As != Shape::Type)
    return false;
  if (Found->second.Alias.empty()) {
    Found->second.Alias = Wanted.Is;
    Changed = true;
  }
  return true;
}

/// Our declaration gives way to the program's own.
bool Repairs::resolveClash(const ParsedUnit &Unit, const CompileError &Error) {
  if (!llvm::is_contained(Clashes, Error.Id))
    return false;
  const SourceManager &Sources = Unit.sources();
  std::string Name = nameAt(Sources, Error.Loc).Name.str();
  if (auto Known = Guesses.find(Name); Known != Guesses.end()) {
    Known->second.Customary = {};
    if (Known->second.As != Shape::None)
      revise(Known->second, Shape::None);
    return true;
  }
  const std::string Parts = cuda::HeaderRoot.str() + "parts/";
  for (const CompileError::Note &Note : Error.Notes)
    if (!Name.empty() &&
        StringRef(placeOf(Sources, Note.Loc).Path).starts_with(Parts))
      Changed |= Hidden.insert(Name).second;
  return true;
}

/// Our containers and futures have only what programs commonly use.
static bool concernsOwnLibrary(const ParsedUnit &Unit,
                               const CompileError &Error) {
  static const llvm::Regex Class(
      "^std::((unordered_)?(map|set)|list|deque|promise|packaged_task)(::|$)|"
      "future|__tt::");
  auto IsOurs = [&](SourceLocation Loc) {
    const std::string Path = placeOf(Unit.sources(), Loc).Path;
    return StringRef(Path).starts_with(cuda::HeaderRoot) &&
           StringRef(Path).contains("/std/");
  };
  auto Matches = [](StringRef Name) { return Class.match(Name); };
  return Matches(Error.Name) || llvm::any_of(Error.Types, Matches) ||
         IsOurs(Error.Loc) ||
         llvm::any_of(Error.Notes, [&](const CompileError::Note &Note) {
           return IsOurs(Note.Loc);
         });
}

/// An error on a line with a stand-in suggests the next shape for it.
void Repairs::reviseGuesses(const ParsedUnit &Unit, const CompileError &Error) {
  const SourceManager &Sources = Unit.sources();
  const Place Where = placeOf(Sources, Error.Loc);
  const StringRef Culprit = nameAt(Sources, Error.Loc).Name;
  const bool ConcernsInteger = llvm::is_contained(Error.Types, "int");
  const bool WantsConstant =
      llvm::is_contained(NeedsConstant, Error.Id) ||
      (Error.Id == diag::err_ovl_no_viable_function_in_call &&
       nameAt(Sources, Error.Loc).After.starts_with("<"));
  for (auto &[Name, Known] : Guesses) {
    if (Known.Round == Round || !Known.Lines.contains({Where.Path, Where.Line}))
      continue;
    const bool IsCall =
        Known.As == Shape::Function || Known.As == Shape::IntegerFunction;
    if (!Known.Customary.empty()) {
      // The program means something else by the name.
      if (Culprit == Name || WantsConstant || ConcernsInteger) {
        Known.Customary = {};
        Known.Round = Round;
        Changed = true;
      }
    } else if (Known.As == Shape::Type &&
               llvm::is_contained(NeedsIntegerType, Error.Id))
      revise(Known, Shape::IntegerType);
    else if (Known.As <= Shape::Object && WantsConstant)
      revise(Known, Shape::Constant);
    else if (Known.As == Shape::Integer &&
             (ConcernsInteger ||
              Error.Id == diag::err_ovl_no_viable_function_in_call))
      revise(Known, Shape::Object);
    else if (Known.As == Shape::Integer &&
             Error.Id == diag::err_template_arg_must_be_type)
      revise(Known, Shape::Type);
    else if (IsCall && Culprit == Name &&
             Error.Id == diag::err_ovl_no_viable_function_in_call)
      revise(Known, Shape::Wrapper);
    else if (Known.As == Shape::Function &&
             (llvm::is_contained(Ambiguities, Error.Id) ||
              llvm::is_contained(Error.Types, "__tt_unknown")))
      revise(Known, Shape::IntegerFunction);
  }
}

/// Returns whether Files has an edit that takes the error away.
bool Repairs::patch(const ParsedUnit &Unit, const CompileError &Error,
                    SourceFiles &Files) const {
  const bool IsUndeclared = llvm::is_contained(UndeclaredTypes, Error.Id) ||
                            llvm::is_contained(UndeclaredNames, Error.Id);
  return (Lang == Language::Cuda &&
          (patchDialect(Unit, Error, Files) ||
           (IsUndeclared && patchKernelResult(Unit, Error, Files)))) ||
         patchSemicolon(
             Unit, Error,
             [&](StringRef Name) { return Guesses.contains(Name); }, Files);
}

bool Repairs::learn(const ParsedUnit &Unit, SourceFiles &Files) {
  const llvm::TimeTraceScope Span("Learn repairs");
  ++Round;
  Changed = false;
  const Language Before = Lang;
  std::vector<const CompileError *> Unexplained;
  for (const CompileError &Error : Unit.Errors) {
    if (Error.Loc.isInvalid())
      continue;
    if (StringRef Function = patchApiTable(Unit, Error, Files);
        !Function.empty()) {
      include(Function.starts_with("cuda") ? "cuda_runtime.h" : "cuda.h");
      Changed = true;
    } else if (declareFrameworkMember(Unit, Error, Files) ||
               patch(Unit, Error, Files) ||
               patchForStandIn(Unit, Error, Files) ||
               patchMacroArgument(Unit, Error, Files))
      Changed = true;
    else if (!identifyType(Unit, Error) && !supplyVectorMath(Unit, Error) &&
             !declareInherited(Unit, Error) &&
             !declareMemberOfStandIn(Unit, Error) &&
             !declareName(Unit, Error, Files) && !declareImplied(Unit, Error) &&
             !resolveClash(Unit, Error))
      Unexplained.push_back(&Error);
    // The other errors were those of the wrong language.
    if (Lang != Before) {
      Repairs Afresh(Lang);
      if (UsesOwnFrameworks)
        Afresh.useOwnFrameworks();
      *this = std::move(Afresh);
      Files.dropPatches();
      return true;
    }
  }
  // A trial's other errors may come from the arguments that we chose.
  for (const CompileError &Error : Unit.TrialErrors)
    if (Error.Loc.isValid() && (declareFrameworkMember(Unit, Error, Files) ||
                                patch(Unit, Error, Files)))
      Changed = true;
    else if (Error.Loc.isValid() && !supplyVectorMath(Unit, Error) &&
             (Error.Id != diag::err_no_member || isInPattern(Error)))
      declareName(Unit, Error, Files);
  for (SourceLocation Template : Unit.UnusedTemplates) {
    Changed |= !std::exchange(HasUnknownType, true);
    collectMembers(Unit, Template);
  }
  for (const CompileError *Error : Unexplained)
    reviseGuesses(Unit, *Error);
  // Last, since other repairs may take the errors away.
  if (!Changed && !UsesRealLibrary)
    Changed = UsesRealLibrary =
        llvm::any_of(Unit.Errors, [&](const CompileError &Error) {
          return Error.Loc.isValid() && concernsOwnLibrary(Unit, Error);
        });
  Files.applyPatches();
  return Changed;
}

/// Whether \p Scope, or a namespace in it, declares \p Name for a framework.
static bool declaresForFramework(const DeclContext &Scope, DeclarationName Name,
                                 ArrayRef<StringRef> Inner) {
  ASTContext &Context = Scope.getParentASTContext();
  if (llvm::any_of(Scope.lookup(Name), [](const NamedDecl *Each) {
        return cuda::isOfCompiledFramework(Each->getQualifiedNameAsString());
      }))
    return true;
  return llvm::any_of(Inner, [&](StringRef Each) {
    const auto *Space =
        Scope.lookup(&Context.Idents.get(Each)).find_first<NamespaceDecl>();
    return Space && declaresForFramework(*Space, Name, Inner);
  });
}

void Repairs::findFrameworkNames(const ParsedUnit &Theirs) {
  ASTContext &Context = Theirs.context();
  for (auto &[Name, Known] : Guesses)
    Known.IsOfFramework |= declaresForFramework(
        *Context.getTranslationUnitDecl(),
        &Context.Idents.get(Known.Unqualified.empty() ? Name
                                                      : Known.Unqualified),
        {"cv", "cuda", "at", "torch"});
}

std::vector<Remark> Repairs::guessedNames(const ParsedUnit &Unit) const {
  std::vector<Remark> Names;
  for (const auto &[Name, Known] : Guesses)
    // Nothing is lost with a macro that only annotates a declaration.
    if (Known.As != Shape::None && Known.As != Shape::Annotation &&
        !Known.IsOfFramework && Known.Customary.empty() &&
        (Unit.isMacro(Name) || Unit.refersTo(Name)))
      Names.push_back(Known.FirstError);
  return Names;
}

} // namespace ttidy::frontend
