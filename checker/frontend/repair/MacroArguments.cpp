#include "checker/frontend/repair/MacroArguments.h"
#include "checker/frontend/repair/Guess.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"

namespace ttidy::frontend {

using namespace clang;

constexpr unsigned NonExpressions[] = {
    diag::err_expected_expression, diag::err_expected_lparen_after_type,
    diag::err_unexpected_typedef, diag::err_ref_non_value};
constexpr StringRef Stream = "std::cout << ";

namespace {

struct Argument {
  StringRef Callee;
  std::string Path;
  size_t Offset = 0;
  StringRef Onwards; ///< The file's text from the argument's first token.
};

} // namespace

static std::optional<Argument> argumentAt(const SourceManager &Sources,
                                          SourceLocation Loc) {
  Loc = Sources.getSpellingLoc(Loc);
  if (!isUserCode(Sources, Loc))
    return std::nullopt;
  const auto [File, Offset] = Sources.getDecomposedLoc(Loc);
  const StringRef Text = Sources.getBufferData(File);
  const std::vector<StringRef> Tokens =
      source::tokensOf(Text.take_front(Offset), Text);
  size_t Begin = Offset;
  bool IsEarlier = false;
  int Depth = 0;
  for (size_t Index = Tokens.size(); Index-- > 1;) {
    const StringRef Token = Tokens[Index];
    if (Token == ";")
      break;
    if (Depth == 0 && Token == "(")
      return Argument{Tokens[Index - 1], placeOf(Sources, Loc).Path, Begin,
                      Text.drop_front(Begin)};
    IsEarlier |= Depth == 0 && Token == ",";
    Depth += Token == ")" ? 1 : Token == "(" ? -1 : 0;
    if (!IsEarlier)
      Begin = Token.begin() - Text.begin();
  }
  return std::nullopt;
}

/// Directly, or through the program's own macros.
static bool isGivenToMissingMacro(const ParsedUnit &Unit, SourceLocation Loc) {
  const SourceManager &Sources = Unit.sources();
  const bool IsPassedOn = Sources.isMacroArgExpansion(Loc);
  const std::optional<Argument> Found = argumentAt(
      Sources,
      IsPassedOn ? Sources.getImmediateExpansionRange(Loc).getBegin() : Loc);
  return (Found && isMacroCase(Found->Callee) &&
          !Unit.isMacro(Found->Callee)) ||
         (IsPassedOn &&
          isGivenToMissingMacro(Unit, Sources.getImmediateSpellingLoc(Loc)));
}

static bool isOperatorOrType(StringRef Text) {
  if (Text.find_first_not_of("+-*/%^&|~!=<>") == StringRef::npos)
    return !Text.empty();
  return Text.count('<') == Text.count('>') && llvm::all_of(Text, [](char C) {
           return isAsciiIdentifierContinue(C) ||
                  StringRef(":*&<> ").contains(C);
         });
}

bool patchMacroArgument(const ParsedUnit &Unit, const CompileError &Error,
                        SourceFiles &Files) {
  const bool LacksStream =
      (Error.Id == diag::err_typecheck_invalid_operands &&
       nameAt(Unit.sources(), Error.Loc).After.starts_with("<<")) ||
      // `"text" << std::endl`
      (Error.Id == diag::err_ovl_unresolvable &&
       nameAt(Unit.sources(), Error.Loc).Before.rtrim().ends_with("<<"));
  if ((!LacksStream && !llvm::is_contained(NonExpressions, Error.Id)) ||
      !isGivenToMissingMacro(Unit, Error.Loc))
    return false;
  const SourceLocation Written = Unit.sources().getTopMacroCallerLoc(Error.Loc);
  const std::optional<Argument> Given = argumentAt(Unit.sources(), Written);
  if (!Given || Given->Onwards.starts_with(Stream))
    return false;
  if (LacksStream) {
    Files.insert(Given->Path, Given->Offset, Stream);
    return true;
  }
  const StringRef Text =
      Given->Onwards.take_front(Given->Onwards.find_first_of(",)"))
          .rtrim(" \t\r\n\\");
  // In the macro's other calls, a parameter may hold code that matters.
  if (!isOperatorOrType(Text) ||
      llvm::any_of(source::tokensOf(Text, Given->Onwards), [&](StringRef Word) {
        return Unit.mayBeMacroParameter(Word, Written);
      }))
    return false;
  Files.overwrite(Given->Path, Given->Offset,
                  "0" + std::string(Text.size() - 1, ' '));
  return true;
}

} // namespace ttidy::frontend
