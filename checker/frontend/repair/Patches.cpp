#include "checker/frontend/repair/Patches.h"
#include "checker/cuda/Headers.h"
#include "checker/frontend/lower/StandIns.h"
#include "checker/frontend/repair/Guess.h"
#include "checker/frontend/repair/KnownNames.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"

namespace ttidy::frontend {

using namespace clang;

constexpr unsigned NonTemplates[] = {
    diag::err_non_template_in_template_id,
    diag::err_non_template_in_template_id_suggest,
    diag::err_non_template_in_member_template_id_suggest};

std::optional<Spot> spotOf(const SourceManager &Sources, SourceLocation Loc) {
  Loc = Sources.getSpellingLoc(Loc);
  if (!isUserCode(Sources, Loc))
    return std::nullopt;
  auto [File, Offset] = Sources.getDecomposedLoc(Loc);
  return Spot{placeOf(Sources, Loc).Path,
              Sources.getBufferData(File).take_front(Offset)};
}

StringRef headOf(StringRef Before) {
  return Before.substr(Before.find_last_of(";{}") + 1);
}

std::string blanked(StringRef Text) {
  std::string Blanks = Text.str();
  std::ranges::replace_if(
      Blanks, [](char C) { return !isWhitespace(C) && C != '\\'; }, ' ');
  return Blanks;
}

/// The length of the type that starts Text: `a::b<(1 > 2)>::c`.
static size_t typeLength(StringRef Text) {
  int Angles = 0;
  int Parentheses = 0;
  for (auto [Index, C] : llvm::enumerate(Text)) {
    if (StringRef(";{}").contains(C))
      break;
    if (Angles == 0 && !isAsciiIdentifierContinue(C) && C != ':' && C != '<')
      return Index;
    Parentheses += static_cast<int>(C == '(') - static_cast<int>(C == ')');
    if (Parentheses == 0 && !Text.substr(Index + 1).starts_with("="))
      Angles += static_cast<int>(C == '<') - static_cast<int>(C == '>');
    if (C == '>' && Angles == 0 && !Text.substr(Index + 1).starts_with("::"))
      return Index + 1;
  }
  return 0;
}

bool patchKernelResult(const ParsedUnit &Unit, const CompileError &Error,
                       SourceFiles &Files) {
  std::optional<Spot> Here = spotOf(Unit.sources(), Error.Loc);
  if (!Here || Error.Name.empty())
    return false;
  StringRef Lead = Here->Before;
  while (Lead.consume_back("::"))
    Lead = Lead.drop_back(source::lastWord(Lead).size());
  const StringRef Onwards(Lead.end());
  const size_t Length = typeLength(Onwards);
  const StringRef Rest = Onwards.drop_front(Length).ltrim();
  if (source::lastWord(Lead.rtrim()) == "typename")
    Lead = Lead.rtrim().drop_back(StringRef("typename").size());
  const StringRef Before = headOf(Lead);
  const StringRef After = Rest.take_until([](char C) { return C == '('; });
  // Elsewhere, the name is in a template's or the kernel's parameters.
  if (Length == 0 || source::firstWord(Rest).empty() ||
      Before.count('(') != Before.count(')') ||
      !(Before.contains("__global__") ||
        (After.contains("__global__") &&
         Before.count('<') <= Before.count('>'))) ||
      Before.rsplit('>').second.contains("void") ||
      (!Before.contains('>') && Before.contains("void")) ||
      llvm::is_contained(source::tokensOf(After, Onwards), "void"))
    return false;
  Files.overwrite(
      Here->Path, Lead.size(),
      blanked({Lead.end(),
               static_cast<size_t>(Onwards.begin() + Length - Lead.end())}));
  Files.insert(Here->Path, Lead.size(), "void");
  return true;
}

/// The column at which the line that Before ends in begins.
static size_t indentation(StringRef Before) {
  const StringRef Line = Before.substr(Before.rfind('\n') + 1);
  return Line.size() - Line.ltrim().size();
}

bool patchSemicolon(const ParsedUnit &Unit, const CompileError &Error,
                    llvm::function_ref<bool(StringRef)> IsMissing,
                    SourceFiles &Files) {
  std::optional<Spot> Here = spotOf(Unit.sources(), Error.Loc);
  if (Error.Id != diag::err_expected_semi_after_expr || !Here ||
      !Here->Before.ends_with(")"))
    return false;
  const StringRef After(Here->Before.end());
  const std::vector<StringRef> Tokens = source::tokensOf(
      Here->Before, {Here->Before.data(), Here->Before.size() + After.size()});
  int Depth = 0;
  auto Open = llvm::find_if(llvm::reverse(Tokens), [&](StringRef Word) {
    Depth += static_cast<int>(Word == ")") - static_cast<int>(Word == "(");
    return Depth == 0;
  });
  if (Tokens.rend() - Open < 2 || !IsMissing(Open[1]))
    return false;
  const std::vector<StringRef> Following = source::tokensOf(After);
  auto UpTo = [&](StringRef Word) {
    return StringRef(Here->Before.begin(), Word.end() - Here->Before.begin());
  };
  // What is indented under it, or beside it, may be the body of a loop.
  if (Following.empty() ||
      (Following[0] != "}" &&
       (!UpTo(Following[0]).drop_front(Here->Before.size()).contains('\n') ||
        indentation(UpTo(Following[0])) > indentation(UpTo(Open[1])))))
    return false;
  Files.insert(Here->Path, Here->Before.size(), ";");
  return true;
}

bool patchForStandIn(const ParsedUnit &Unit, const CompileError &Error,
                     SourceFiles &Files) {
  std::optional<Spot> Here = spotOf(Unit.sources(), Error.Loc);
  if (!Here)
    return false;
  const source::NameUse Use = nameAt(Unit.sources(), Error.Loc);
  const size_t Offset = Here->Before.size();
  const bool ConcernsStandIn =
      llvm::any_of(Error.Notes, [&](const CompileError::Note &Note) {
        const std::string Path = placeOf(Unit.sources(), Note.Loc).Path;
        return Path == PreamblePath || StringRef(Path).ends_with("/unknown.h");
      });
  if (Error.Id == diag::err_switch_explicit_conversion && ConcernsStandIn &&
      Use.Name == "switch") {
    Files.insert(Here->Path, Offset + Use.Name.size() + Use.After.find('(') + 1,
                 "(int)");
    return true;
  }
  // A stand-in's template takes only types.
  if (Error.Id == diag::err_template_arg_must_be_type && ConcernsStandIn) {
    StringRef Rest = Use.After.take_front(Use.After.find_first_of(",>\n"));
    // It may be written as the last argument of a macro.
    while (Rest.count(')') > Rest.count('('))
      Rest = Rest.rsplit(')').first;
    Files.overwrite(Here->Path, Offset,
                    std::string(Use.Name.size() + Rest.size(), ' '));
    Files.insert(Here->Path, Offset, "int");
    return true;
  }
  // Only a C-style cast asks a stand-in to convert itself.
  if (const size_t Length = templateArgumentsLength(Use.After);
      Error.Id == diag::err_bad_cxx_cast_generic && Length != 0 &&
      Use.Name == "reinterpret_cast" && !Error.Types.empty() &&
      Error.Types[0] == "__tt_unknown") {
    Files.overwrite(Here->Path, Offset,
                    std::string(Use.Name.size(), ' ') + "(");
    Files.overwrite(Here->Path, Offset + Use.Name.size() + Length - 1, ")");
    return true;
  }
  // A stand-in's members are no templates.
  if (const size_t Length = templateArgumentsLength(Use.After);
      llvm::is_contained(NonTemplates, Error.Id) && ConcernsStandIn &&
      Length != 0) {
    const size_t Open = Offset + Use.Name.size();
    if (isCustomaryAccessor(Use.Name) &&
        Use.After.substr(Length).starts_with("()"))
      Files.insert(Here->Path, Open, ".__pointer");
    else
      Files.overwrite(Here->Path, Open, std::string(Length, ' '));
    return true;
  }
  // A member of a missing base class becomes an undeclared name.
  if (StringRef Code = Here->Before; Error.Id == diag::err_no_member &&
                                     Code.consume_back("this->") &&
                                     Unit.refersTo("__tt_unknown_base")) {
    Files.overwrite(Here->Path, Code.size(), "      ");
    return true;
  }
  return false;
}

/// Drops the `a->b(c).d->` that Code ends with.
static StringRef withoutObject(StringRef Code) {
  while (Code.consume_back("->") || Code.consume_back(".")) {
    for (int Depth = 0; Code.ends_with(")") || Code.ends_with("]") ||
                        (Depth > 0 && !Code.empty());
         Code = Code.drop_back())
      Depth += static_cast<int>(StringRef(")]").count(Code.back()) -
                                StringRef("([").count(Code.back()));
    Code = Code.drop_back(source::lastWord(Code).size());
  }
  return Code;
}

StringRef patchApiTable(const ParsedUnit &Unit, const CompileError &Error,
                        SourceFiles &Files) {
  constexpr unsigned MissingMembers[] = {
      diag::err_no_member, diag::err_incomplete_member_access,
      diag::err_typecheck_incomplete_tag,
      diag::err_typecheck_member_reference_struct_union};
  std::optional<Spot> Here = spotOf(Unit.sources(), Error.Loc);
  if (!Here)
    return {};
  const source::NameUse Use = nameAt(Unit.sources(), Error.Loc);
  // The name that the toolkit's macros give a function, as `cuMemAlloc_v2`.
  if (const auto [Stem, Version] = Use.Name.rsplit("_v");
      (Error.Id == diag::err_undeclared_var_use ||
       Error.Id == diag::err_undeclared_var_use_suggest) &&
      Version == "2" && cuda::apiFunction(Stem) == Stem && !Stem.empty()) {
    Files.overwrite(Here->Path, Here->Before.size() + Stem.size(), "   ");
    return Stem;
  }
  if (!llvm::is_contained(MissingMembers, Error.Id))
    return {};
  // Clang points at the member or at the arrow.
  const StringRef Member =
      Use.Name.empty() ? source::firstWord(Use.After.ltrim("->.")) : Use.Name;
  const StringRef Code(Use.Before.begin(), Member.begin() - Use.Before.begin());
  const StringRef Object = Code.drop_front(withoutObject(Code).size());
  const StringRef Function = cuda::apiFunction(Member);
  if (Function.empty() || Object.empty() || Object.contains('\n'))
    return {};
  Files.overwrite(Here->Path, Code.size() - Object.size(),
                  std::string(Object.size(), ' ') + Function.str() +
                      std::string(Member.size() - Function.size(), ' '));
  return Function;
}

bool patchFrameworkMember(const ParsedUnit &Unit, const CompileError &Error,
                          SourceFiles &Files) {
  if ((Error.Id != diag::err_no_member &&
       Error.Id != diag::err_no_member_template) ||
      !findMember(dyn_cast_or_null<CXXRecordDecl>(Error.Scope), "__tt_rest"))
    return false;
  const std::optional<Spot> Here = spotOf(Unit.sources(), Error.Loc);
  if (!Here)
    return false;
  StringRef Lead = Here->Before.rtrim();
  if (Lead.consume_back("template"))
    Lead = Lead.rtrim();
  if (!Lead.ends_with(".") && !Lead.ends_with("->"))
    return false;
  Files.overwrite(Here->Path, Lead.size(),
                  blanked(Here->Before.substr(Lead.size())));
  Files.insert(Here->Path, Lead.size(), "__tt_rest().");
  return true;
}

} // namespace ttidy::frontend
