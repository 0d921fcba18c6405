#include "checker/frontend/Patches.h"
#include "checker/cuda/Headers.h"
#include "checker/frontend/Guess.h"
#include "checker/frontend/KnownNames.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/DiagnosticAST.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"

namespace ttidy::frontend {

using namespace clang;

constexpr unsigned TargetMismatches[] = {
    diag::err_cuda_ovl_target, diag::err_function_template_spec_no_match,
    diag::err_member_decl_does_not_match};
constexpr unsigned NonTemplates[] = {
    diag::err_non_template_in_template_id,
    diag::err_non_template_in_template_id_suggest,
    diag::err_non_template_in_member_template_id_suggest};
constexpr StringRef TargetWords[] = {"__host__ ", "__device__ ", "__global__ "};

namespace {

/// A spelling location in one of the user's files.
struct Spot {
  std::string Path;
  StringRef Before;
};

} // namespace

static std::optional<Spot> spotOf(const SourceManager &Sources,
                                  SourceLocation Loc) {
  Loc = Sources.getSpellingLoc(Loc);
  if (!isUserCode(Sources, Loc))
    return std::nullopt;
  auto [File, Offset] = Sources.getDecomposedLoc(Loc);
  return Spot{placeOf(Sources, Loc).Path,
              Sources.getBufferData(File).take_front(Offset)};
}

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
  auto Head = [](const Spot &Name) {
    return Name.Before.substr(Name.Before.find_last_of(";{}") + 1);
  };
  bool Patched = false;
  for (auto [To, From] :
       {std::pair(&First, &Second), std::pair(&Second, &First)}) {
    std::string Missing;
    for (StringRef Word : TargetWords)
      if (Head(*From).contains(Word.rtrim()) &&
          !Head(*To).contains(Word.rtrim()))
        Missing += Word;
    if (!Missing.empty()) {
      Files.insert(To->Path, withoutQualifiers(To->Before).size(), Missing);
      Patched = true;
    }
  }
  return Patched;
}

bool patchDialect(const ParsedUnit &Unit, const CompileError &Error,
                  SourceFiles &Files) {
  std::optional<Spot> Here = spotOf(Unit.sources(), Error.Loc);
  if (!Here)
    return false;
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
  // nvcc and MSVC have C's `powf` and its kin in `std` too.
  if (StringRef Code = Here->Before;
      Error.Id == diag::err_no_member && Code.consume_back("std::") &&
      headerDeclaring(nameAt(Unit.sources(), Error.Loc).Name) == "math.h") {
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
  return false;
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
      Use.Name == "reinterpret_cast" &&
      StringRef(Error.Message).contains("__tt_unknown' to")) {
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

} // namespace ttidy::frontend
