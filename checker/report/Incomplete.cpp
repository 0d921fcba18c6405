#include "checker/report/Incomplete.h"
#include "checker/report/Display.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"
#include <set>

using namespace llvm;

namespace ttidy {
namespace {

struct Wording {
  ir::Obstacle::Kind What;
  std::vector<Note> Gaps::*List;
  StringRef Before, After; ///< Around the obstacle's detail.
  StringRef Advice;
};

/// The likeliest root cause comes first: a missing header brings errors.
constexpr Wording Wordings[] = {
    {ir::Obstacle::Kind::InactiveCode, &Gaps::InactiveCode,
     "texture code under '", "' is inactive",
     "set the macros as your build does, with '-- -DNAME' or '-p BUILD'"},
    {ir::Obstacle::Kind::MissingHeader, &Gaps::MissingHeaders, "header '",
     "' was not found",
     "name the header's folder with '-- -IFOLDER', or pass '-p BUILD'"},
    {ir::Obstacle::Kind::CompileError, &Gaps::CompileErrors, "", "",
     "correct the code, or pass your build's flags after '--' or with "
     "'-p BUILD'"},
};

} // namespace

static Place placeOf(const ir::Module &M, const ir::Location &Loc) {
  if (Loc.File >= M.Files.size())
    return {M.Path, 1, 1};
  return {M.Files[Loc.File].Path, Loc.Line, Loc.Column};
}

/// Only causes of the leading kind are quoted; the rest mostly follow from
/// them, and would bury the rules' findings.
static Finding makeFinding(ArrayRef<Note> Leading, size_t Total,
                           StringRef Advice) {
  constexpr size_t MaxNotes = 2;
  const Note &First = Leading.front();
  Finding Result{First.Where, IncompleteRule.str(),
                 "part of this file was not analysed: " + First.Message};
  append_range(Result.Notes, Leading.drop_front().take_front(MaxNotes));
  Place Last = Result.Notes.empty() ? First.Where : Result.Notes.back().Where;
  if (size_t More = Total - 1 - Result.Notes.size())
    Result.Notes.push_back({Last, "and " + countOf(More, "more obstacle") +
                                      ", listed by --verbose"});
  Result.Advice = Advice;
  return Result;
}

Incompleteness describeObstacles(ArrayRef<const ir::Module *> Modules) {
  Incompleteness Result;
  std::set<Note> Told;
  for (const ir::Module *M : Modules) {
    Result.Missed.IncompleteFiles += !M->Obstacles.empty();
    const Wording *Lead = nullptr;
    std::vector<Note> Leading;
    size_t Total = 0;
    for (const Wording &W : Wordings) {
      for (const ir::Obstacle &O : M->Obstacles) {
        Note Gap{placeOf(*M, O.Loc), O.Detail};
        if (O.What != W.What || !Told.insert(Gap).second)
          continue;
        if (++Total == 1)
          Lead = &W;
        if (Lead == &W)
          Leading.push_back({Gap.Where, (W.Before + O.Detail + W.After).str()});
        (Result.Missed.*W.List).push_back(std::move(Gap));
      }
    }
    if (Lead)
      Result.Findings.push_back(makeFinding(Leading, Total, Lead->Advice));
  }
  return Result;
}

} // namespace ttidy
