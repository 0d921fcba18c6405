#include "checker/frontend/repair/Misparses.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"

namespace ttidy::frontend {

using namespace clang;

/// What Clang says when it has taken a macro for the name being declared.
constexpr unsigned UnfinishedDeclarations[] = {
    diag::err_invalid_token_after_toplevel_declarator,
    diag::err_expected_semi_declaration, diag::err_expected_semi_decl_list,
    diag::err_expected};

/// Clang keeps no declaration of a parameter whose template failed to parse.
static bool isTypeParameter(StringRef Name, StringRef Before) {
  for (size_t At = Before.rfind(Name); At != StringRef::npos;
       At = Before.take_front(At).rfind(Name)) {
    const StringRef Rest = Before.substr(At + Name.size()).ltrim();
    if (Rest.find_first_of(",>=") == 0 &&
        llvm::is_contained({"typename", "class"},
                           source::lastWord(Before.take_front(At).rtrim())))
      return true;
  }
  return false;
}

std::optional<Misparse> explainMisparse(const ParsedUnit &Unit,
                                        const CompileError &Error) {
  if (!isUserCode(Unit.sources(), Error.Loc))
    return std::nullopt;
  const source::NameUse Here = nameAt(Unit.sources(), Error.Loc);
  // `FAIL(<< "text")`
  if (StringRef Call = Here.Before.rtrim();
      Error.Id == diag::err_expected_expression &&
      Here.After.starts_with("<<") && Call.consume_back("("))
    if (const StringRef Macro = source::lastWord(Call.rtrim());
        !Macro.empty() && !Unit.isKeyword(Macro) && !Unit.isMacro(Macro))
      return Misparse{Macro, Shape::Declaration};
  // `Sampler(Image<T> image, int mode)`
  if (Error.Id == diag::err_member_with_template_arguments &&
      Here.Before.rtrim().ends_with("("))
    return Misparse{Here.Name, Shape::Template};
  const StringRef Name = source::lastWord(Here.Before.rtrim());
  if (Name.empty() || Unit.isKeyword(Name) || Unit.isMacro(Name) ||
      Unit.declares(Name) || isTypeParameter(Name, Here.Before))
    return std::nullopt;
  const StringRef Lead = Here.Before.rtrim().drop_back(Name.size()).rtrim();
  const StringRef Rest =
      StringRef(Here.Name.data(), Here.Name.size() + Here.After.size()).ltrim();
  const StringRef Next = source::firstWord(Rest);

  // `void NAME(a, b)(int)`
  if (Error.Id == diag::err_func_returning_array_function &&
      Rest.starts_with("("))
    return Misparse{Name, Shape::FunctionName};
  // `CONSTEXPR Image()`
  if (Error.Id == diag::err_constructor_return_type && isMacroCase(Name))
    return Misparse{Name, Shape::Annotation};
  // `class EXPORT Image {`
  if (Error.Id == diag::err_typecheck_decl_incomplete_type &&
      llvm::is_contained({"class", "struct"}, source::lastWord(Lead)) &&
      isMacroCase(Name))
    return Misparse{Name, Shape::Annotation};
  if (!llvm::is_contained(UnfinishedDeclarations, Error.Id))
    return std::nullopt;
  // `Sampler(Image<T> image)`
  if (templateArgumentsLength(Rest) != 0 && Lead.ends_with("("))
    return Misparse{Name, Shape::Template};
  // `void EXPORT f()`, `float *RESTRICT p`
  const bool FollowsType =
      !llvm::is_contained(
          {"", "inline", "static", "virtual", "extern", "friend", "constexpr"},
          source::lastWord(Lead)) ||
      Lead.ends_with("*") || Lead.ends_with("&") || Lead.ends_with(">");
  const bool EndsLine =
      StringRef(Name.end(), Rest.begin() - Name.end()).contains('\n');
  const bool NamesFunction =
      Rest.drop_front(Next.size()).ltrim().starts_with("(");
  if (FollowsType && !Next.empty() && !Unit.isKeyword(Next) &&
      (isMacroCase(Name) ? !EndsLine || NamesFunction
                         : !EndsLine && NamesFunction))
    return Misparse{Name, Shape::Annotation, source::lastWord(Lead)};
  return std::nullopt;
}

} // namespace ttidy::frontend
