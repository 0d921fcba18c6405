#include "checker/frontend/Patches.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/DiagnosticAST.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"

namespace ttidy::frontend {

using namespace clang;

constexpr unsigned TargetMismatches[] = {
    diag::err_cuda_ovl_target, diag::err_function_template_spec_no_match,
    diag::err_member_decl_does_not_match};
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

} // namespace ttidy::frontend
