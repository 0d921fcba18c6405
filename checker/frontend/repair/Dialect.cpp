#include "checker/frontend/repair/Dialect.h"
#include "checker/frontend/repair/Guess.h"
#include "checker/frontend/repair/KnownNames.h"
#include "checker/frontend/repair/Patches.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/DiagnosticAST.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"

namespace ttidy::frontend {

using namespace clang;

constexpr unsigned TargetMismatches[] = {
    diag::err_cuda_ovl_target, diag::err_function_template_spec_no_match,
    diag::err_member_decl_does_not_match};
constexpr StringRef TargetWords[] = {"__host__ ", "__device__ ", "__global__ "};

/// Drops the `A<T>::B::` in front of a name.
static StringRef withoutQualifiers(StringRef Before) {
  while (Before.consume_back("::")) {
    for (int Depth = 0; Before.ends_with(">") || (Depth > 0 && !Before.empty());
         Before = Before.drop_back())
      Depth += Before.ends_with(">") ? 1 : Before.ends_with("<") ? -1 : 0;
    while (!Before.empty() && isAsciiIdentifierContinue(Before.back()))
      Before = Before.drop_back();
  }
  return Before;
}

/// nvcc joins the execution spaces of a function's declarations, where Clang
/// sees different functions. Each declaration gets the other's words.
static bool joinTargets(const Spot &First, const Spot &Second,
                        SourceFiles &Files) {
  bool Patched = false;
  for (auto [To, From] :
       {std::pair(&First, &Second), std::pair(&Second, &First)}) {
    std::string Missing;
    for (StringRef Word : TargetWords)
      if (headOf(From->Before).contains(Word.rtrim()) &&
          !headOf(To->Before).contains(Word.rtrim()))
        Missing += Word;
    if (!Missing.empty()) {
      Files.insert(To->Path, withoutQualifiers(To->Before).size(), Missing);
      Patched = true;
    }
  }
  return Patched;
}

/// Replaces a word of the declaration that Name ends in; Text is as long.
static bool replaceInHead(const Spot &Name, StringRef Word, StringRef Text,
                          SourceFiles &Files) {
  const StringRef Head = headOf(Name.Before);
  const size_t Found = Head.rfind(Word);
  if (Found != StringRef::npos)
    Files.overwrite(Name.Path, Name.Before.size() - Head.size() + Found, Text);
  return Found != StringRef::npos;
}

/// Names the type of the lists in `<<<{4, 4}, {8, 8}>>>`.
static bool typeLaunchSizes(const Spot &Brace, SourceFiles &Files) {
  const size_t Launch = Brace.Before.rfind("<<<");
  if (Launch == StringRef::npos ||
      Brace.Before.substr(Launch).contains(">>>") ||
      Brace.Before.substr(Launch).contains(';'))
    return false;
  const StringRef Onwards(Brace.Before.data() + Launch + 3);
  bool Patched = false;
  bool StartsArgument = true;
  int Depth = 0;
  unsigned Argument = 0;
  for (StringRef Word :
       source::tokensOf(Onwards.take_front(Onwards.find(">>>")), Onwards)) {
    if (StartsArgument && Argument < 2 && Word == "{") {
      Files.insert(Brace.Path, Word.data() - Brace.Before.data(), "dim3");
      Patched = true;
    }
    Depth += static_cast<int>(Word == "(" || Word == "{") -
             static_cast<int>(Word == ")" || Word == "}");
    StartsArgument = Depth == 0 && Word == ",";
    Argument += StartsArgument ? 1 : 0;
  }
  return Patched;
}

/// Clang points at the member, or at the start of its qualifiers.
static bool addTemplateKeyword(const Spot &Start, StringRef Member,
                               SourceFiles &Files) {
  const StringRef Onwards(Start.Before.end());
  const std::vector<StringRef> Tokens =
      source::tokensOf(Onwards.take_front(Onwards.find(';')), Onwards);
  for (size_t Index = 0; Index + 1 < Tokens.size(); ++Index)
    if (Tokens[Index] == Member && Tokens[Index + 1] == "<" &&
        (Index == 0 || Tokens[Index - 1] == "::")) {
      Files.insert(Start.Path, Tokens[Index].data() - Start.Before.data(),
                   "template ");
      return true;
    }
  return false;
}

bool patchDialect(const ParsedUnit &Unit, const CompileError &Error,
                  SourceFiles &Files) {
  std::optional<Spot> Here = spotOf(Unit.sources(), Error.Loc);
  if (!Here)
    return false;
  const source::NameUse Use = nameAt(Unit.sources(), Error.Loc);
  if (Error.Id == diag::err_expected_expression && Use.Name.empty() &&
      Use.After.starts_with("{"))
    return typeLaunchSizes(*Here, Files);
  if (Error.Id == diag::err_template_kw_missing)
    return addTemplateKeyword(*Here, Error.Name, Files);
  // `template <class T> void Line::slide<T>() {`
  if (const size_t Length = templateArgumentsLength(Use.After.ltrim());
      Error.Id == diag::err_function_template_partial_spec && Length != 0) {
    Files.overwrite(Here->Path, Use.After.ltrim().data() - Here->Before.data(),
                    std::string(Length, ' '));
    return true;
  }
  // nvcc only warns that no constructor runs.
  if (Error.Id == diag::err_shared_var_init)
    return replaceInHead(*Here, "__shared__", "__TT_SHARE", Files);
  // A PTX register with one percent sign, as `%laneid`.
  if (Error.Id == diag::err_asm_invalid_escape &&
      Here->Before.take_back(2).contains('%')) {
    Files.overwrite(Here->Path, Here->Before.rfind('%'), "_");
    return true;
  }
  // C's keyword, which a configure script would have defined away.
  if (StringRef Code = Here->Before.rtrim();
      Code.consume_back("restrict") && Code.rtrim().ends_with("*")) {
    Files.overwrite(Here->Path, Code.size(), "        ");
    return true;
  }
  // nvcc ignores it on what is no pointer, as in `const __restrict__ T *p`.
  if (Error.Id == diag::err_typecheck_invalid_restrict_not_pointer &&
      Use.Name.contains("restrict")) {
    Files.overwrite(Here->Path, Here->Before.size(), blanked(Use.Name));
    return true;
  }
  // nvcc and MSVC have C's `powf` and its kin in `std` too.
  if (StringRef Code = Here->Before; Error.Id == diag::err_no_member &&
                                     Code.consume_back("std::") &&
                                     headerDeclaring(Use.Name) == "math.h") {
    Files.overwrite(Here->Path, Code.size(), "     ");
    return true;
  }
  if (!llvm::is_contained(TargetMismatches, Error.Id))
    return false;
  for (const CompileError::Note &Note : Error.Notes)
    if (Error.Id != diag::err_function_template_spec_no_match ||
        Note.Id == diag::note_cuda_ovl_candidate_target_mismatch)
      if (std::optional<Spot> Other = spotOf(Unit.sources(), Note.Loc);
          Other && Note.Id != diag::note_defined_here)
        return joinTargets(*Here, *Other, Files);
  // Our device functions name no execution space, so neither may the program's
  // specialisation of one.
  return Error.Id == diag::err_function_template_spec_no_match &&
         llvm::any_of(Error.Notes,
                      [](const CompileError::Note &Note) {
                        return Note.Id ==
                               diag::note_cuda_ovl_candidate_target_mismatch;
                      }) &&
         replaceInHead(*Here, "__device__", blanked("__device__"), Files);
}

} // namespace ttidy::frontend
