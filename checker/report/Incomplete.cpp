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
  StringRef Cure;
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

static Finding makeFinding(ArrayRef<Note> Causes, StringRef Cure) {
  constexpr size_t MaxNotes = 3;
  const Note &First = Causes.front();
  ArrayRef<Note> Others = Causes.drop_front();
  Finding Result{First.Where, IncompleteRule.str(),
                 "part of this file was not analysed: " + First.Message};
  append_range(Result.Notes, Others.take_front(MaxNotes));
  if (Others.size() > MaxNotes)
    Result.Notes.push_back(
        {Result.Notes.back().Where,
         "and " + countOf(Others.size() - MaxNotes, "more obstacle") +
             ", listed by --verbose"});
  Result.Notes.push_back({First.Where, "to mend it, " + Cure.str()});
  return Result;
}

Incompleteness describeObstacles(ArrayRef<const ir::Module *> Modules) {
  Incompleteness Result;
  std::set<Note> Told;
  for (const ir::Module *M : Modules) {
    Result.Missed.IncompleteFiles += !M->Obstacles.empty();
    std::vector<Note> Causes;
    StringRef Cure;
    for (const Wording &W : Wordings) {
      for (const ir::Obstacle &O : M->Obstacles) {
        Note Gap{placeOf(*M, O.Loc), O.Detail};
        if (O.What != W.What || !Told.insert(Gap).second)
          continue;
        if (Causes.empty())
          Cure = W.Cure;
        Causes.push_back({Gap.Where, (W.Before + O.Detail + W.After).str()});
        (Result.Missed.*W.List).push_back(std::move(Gap));
      }
    }
    if (!Causes.empty())
      Result.Findings.push_back(makeFinding(Causes, Cure));
  }
  return Result;
}

} // namespace ttidy
