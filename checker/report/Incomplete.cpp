#include "checker/report/Incomplete.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"
#include <set>

using namespace llvm;

namespace ttidy {
namespace {

using Kind = ir::Obstacle::Kind;

struct Wording {
  Kind What;
  StringRef Code;
  std::vector<Note> Gaps::*List;
  StringRef Before, After; ///< Around the obstacle's detail.
  StringRef Advice;
  /// Equal details are one cause; else all of the kind in one file are.
  bool IsKnownByDetail;
};

constexpr StringLiteral SetMacros =
    "set the macros as your build does, with '-- -DNAME' or '-p BUILD'";

constexpr Wording Wordings[] = {
    {Kind::MissingHeader, "missing-header", &Gaps::MissingHeaders, "header '",
     "' was not found",
     "name the header's folder with '-- -IFOLDER', or pass '-p BUILD'", true},
    {Kind::CompileError, "compile-error", &Gaps::CompileErrors, "", "",
     "correct the code, or pass your build's flags after '--' or with "
     "'-p BUILD'",
     false},
    {Kind::InactiveCode, "inactive", &Gaps::InactiveCode, "code under '",
     "' is inactive", SetMacros, true},
    {Kind::InactiveLaunch, "inactive", &Gaps::InactiveCode, "code under '",
     "' is inactive", SetMacros, true},
    {Kind::UninstantiatedLaunch, "uninstantiated", &Gaps::InactiveCode,
     "nothing here instantiates the template '", "'",
     "also name a file that instantiates it", true},
    {Kind::KernelInString, "kernel-in-string", &Gaps::KernelsInStrings,
     "a kernel that is held in a string uses '", "'",
     "move the kernel to a source file, or check it with texture-sanitizer",
     false},
    {Kind::SwallowedLine, "swallowed-line", &Gaps::SwallowedLines,
     "this comment ends in a backslash, and swallows '", "'",
     "remove the backslash; if it is half of a double-byte character, save the "
     "file as UTF-8",
     true},
};

class Describer {
public:
  Describer(ArrayRef<const ir::Module *> Modules, Coverage &Seen)
      : Modules(Modules), Seen(Seen) {}

  void addInactiveLaunches();
  void traceReasonsToObstacles();
  void describeObstacles();
  void describeLaunches();

  std::vector<ReportedFinding> Findings;

private:
  Reason reasonFor(const ir::Module &M, const ir::Obstacle &O);
  std::string causeOf(const Reason &Why) const;

  ArrayRef<const ir::Module *> Modules;
  Coverage &Seen;
  std::map<Reason, std::string> ObstacleCauses;
  std::set<std::string> BrokenUnits;
};

} // namespace

static const Wording &wordingOf(const ir::Obstacle &O) {
  return *find_if(Wordings, [&](const Wording &W) { return W.What == O.What; });
}

static Place placeOf(const ir::Module &M, const ir::Location &Loc) {
  if (Loc.File >= M.Files.size())
    return {M.Path, 1, 1};
  return {M.Files[Loc.File].Path, Loc.Line, Loc.Column};
}

Gaps listGaps(ArrayRef<const ir::Module *> Modules) {
  Gaps Result;
  std::set<Note> Listed;
  for (const ir::Module *M : Modules) {
    Result.IncompleteFiles += !M->Obstacles.empty();
    for (const ir::File &File : M->Files)
      Result.IsReadInPart[File.Path] |= !M->Obstacles.empty();
    for (const ir::Obstacle &O : M->Obstacles)
      if (Note Gap{placeOf(*M, O.Loc), O.Detail}; Listed.insert(Gap).second)
        (Result.*wordingOf(O).List).push_back(std::move(Gap));
    for (const ir::Obstacle &O : M->FirstErrors)
      Result.FirstErrors.push_back({placeOf(*M, O.Loc), O.Detail});
  }
  return Result;
}

Reason Describer::reasonFor(const ir::Module &M, const ir::Obstacle &O) {
  const Wording &W = wordingOf(O);
  Reason Why{placeOf(M, O.Loc), (W.Before + O.Detail + W.After).str(),
             W.Advice.str(), "", W.Code.str()};
  ObstacleCauses[Why] =
      W.IsKnownByDetail ? Why.Message : W.Before.str() + Why.Where.File;
  return Why;
}

std::string Describer::causeOf(const Reason &Why) const {
  if (auto Known = ObstacleCauses.find(Why); Known != ObstacleCauses.end())
    return Known->second;
  const auto &[File, Line, Column] = Why.Where;
  return (File + ":" + Twine(Line) + ":" + Twine(Column) + " " + Why.Message)
      .str();
}

void Describer::addInactiveLaunches() {
  // By line, since a macro may put a compiled launch at another column.
  std::set<Place> Compiled;
  for (const LaunchVerdict &Launch : Seen.Verdicts)
    Compiled.insert({Launch.Where.File, Launch.Where.Line});
  std::set<Place> Added;
  for (const ir::Module *M : Modules)
    for (const ir::Obstacle &O : M->Obstacles) {
      Place Where = placeOf(*M, O.Loc);
      if ((O.What != Kind::InactiveLaunch &&
           O.What != Kind::UninstantiatedLaunch) ||
          Compiled.contains({Where.File, Where.Line}) ||
          !Added.insert(Where).second)
        continue;
      Seen.Verdicts.push_back(
          {Where, O.Kernel, "", Verdict::Unchecked, {reasonFor(*M, O)}});
      std::erase_if(Seen.DeadKernels, [&](const Note &Kernel) {
        return ("::" + Kernel.Message).ends_with("::" + O.Kernel);
      });
    }
  Seen.Launches += Added.size();
  sort(Seen.Verdicts);
}

/// The likeliest reason why code at Where didn't parse. A missing header brings
/// errors, so it goes before them.
static const ir::Obstacle *rootCause(const ir::Module &M, const Place &Where) {
  for (const ir::Obstacle &O : M.Obstacles)
    if (O.What == Kind::InactiveCode && placeOf(M, O.Loc) == Where)
      return &O;
  for (Kind What :
       {Kind::MissingHeader, Kind::SwallowedLine, Kind::CompileError})
    for (bool IsInSameFile : {true, false})
      for (const ir::Obstacle &O : M.Obstacles)
        if (O.What == What &&
            (placeOf(M, O.Loc).File == Where.File) == IsInSameFile)
          return &O;
  return nullptr;
}

void Describer::traceReasonsToObstacles() {
  std::map<StringRef, const ir::Module *> Units;
  for (const ir::Module *M : Modules)
    Units[M->Path] = M;
  for (LaunchVerdict &Launch : Seen.Verdicts) {
    std::vector<Reason> Roots;
    for (const Reason &Why : Launch.Reasons) {
      auto Unit = Units.find(Why.BrokenUnit);
      const ir::Obstacle *Root =
          Unit == Units.end() ? nullptr : rootCause(*Unit->second, Why.Where);
      if (!Root)
        continue;
      BrokenUnits.insert(Why.BrokenUnit);
      if (Reason Next = reasonFor(*Unit->second, *Root);
          !is_contained(Roots, Next))
        Roots.push_back(std::move(Next));
    }
    // Code that is inactive needs no second reason.
    std::erase_if(Launch.Reasons, [&](const Reason &Why) {
      return any_of(Roots, [&](const Reason &Root) {
        return Root.Code == "inactive" && Root.Where == Why.Where;
      });
    });
    Launch.Reasons.insert(Launch.Reasons.begin(), Roots.begin(), Roots.end());
  }
}

void Describer::describeObstacles() {
  std::set<StringRef> LaunchingFiles;
  for (const LaunchVerdict &Launch : Seen.Verdicts)
    LaunchingFiles.insert(Launch.Where.File);
  bool HasAnyTextureCode =
      any_of(Modules, [](const ir::Module *M) { return M->HasTextureCode; });

  std::set<Reason> Told;
  for (const ir::Module *M : Modules) {
    bool Matters = M->HasTextureCode || BrokenUnits.contains(M->Path) ||
                   any_of(M->Files, [&](const ir::File &File) {
                     return LaunchingFiles.contains(File.Path);
                   });
    bool LacksHeader = any_of(M->Obstacles, [](const ir::Obstacle &O) {
      return O.What == Kind::MissingHeader;
    });
    auto IsTold = [&](Kind What) {
      switch (What) {
      case Kind::MissingHeader:
        return Matters;
      case Kind::CompileError:
        return Matters && !LacksHeader;
      case Kind::InactiveLaunch:
      case Kind::UninstantiatedLaunch:
        return false;
      case Kind::SwallowedLine:
        // It may hide the one launch of a kernel from another file.
        return HasAnyTextureCode;
      case Kind::InactiveCode:
      case Kind::KernelInString:
        break;
      }
      return true;
    };
    for (const ir::Obstacle &O : M->Obstacles) {
      if (!IsTold(O.What))
        continue;
      Reason Why = reasonFor(*M, O);
      if (Told.insert(Why).second)
        Findings.push_back(
            {{.Where = Why.Where,
              .Rule = IncompleteRule.str(),
              .Message =
                  "texture code was checked only in part: " + Why.Message,
              .Advice = Why.Advice,
              .Causes = {causeOf(Why)}}});
    }
  }
}

static ReportedFinding describe(const LaunchVerdict &Launch, const Reason &Main,
                                std::string Cause) {
  constexpr size_t MaxNotes = 4;
  std::string Subject = "this launch";
  if (!Launch.Kernel.empty())
    Subject = (Launch.Kernel == Launch.Function ? "the kernel '"
                                                : "this launch of '") +
              Launch.Kernel + "'";
  Subject += (Launch.Outcome == Verdict::Finding ? " was checked only in part"
                                                 : " was not checked");
  ReportedFinding F{{.Where = Launch.Where,
                     .Rule = IncompleteRule.str(),
                     .Message = Subject + ": " + Main.Message,
                     .Function = Launch.Function,
                     .Advice = Main.Advice,
                     .Causes = {std::move(Cause)}}};
  if (F.Advice.empty())
    F.Advice = "check the launch with texture-sanitizer, and accept this";
  F.AsRepeat = Subject;
  F.YieldsToFault = Launch.Outcome == Verdict::Finding;
  if (Main.Where.Line && Main.Where != Launch.Where)
    F.Notes.push_back({Main.Where, "the cause is here"});
  for (const Reason &Other : Launch.Reasons) {
    if (&Other != &Main && F.Notes.size() < MaxNotes)
      F.Notes.push_back({Other.Where, "also, " + Other.Message});
    else if (&Other != &Main)
      F.Related.push_back(Other.Where);
  }
  return F;
}

void Describer::describeLaunches() {
  std::map<std::string, unsigned> Launches;
  for (const LaunchVerdict &Launch : Seen.Verdicts)
    for (const Reason &Why : Launch.Reasons)
      ++Launches[causeOf(Why)];
  // One cause for each launch, so that a message is true of all its launches.
  auto Rank = [&](const Reason &Why) {
    return std::pair(ObstacleCauses.contains(Why), Launches[causeOf(Why)]);
  };
  for (const LaunchVerdict &Launch : Seen.Verdicts) {
    if (Launch.Reasons.empty())
      continue;
    const Reason &Main =
        *max_element(Launch.Reasons, [&](const Reason &A, const Reason &B) {
          return Rank(A) < Rank(B);
        });
    Findings.push_back(describe(Launch, Main, causeOf(Main)));
  }
}

std::vector<ReportedFinding>
describeIncomplete(ArrayRef<const ir::Module *> Modules, Coverage &Seen) {
  Describer Work(Modules, Seen);
  Work.addInactiveLaunches();
  Work.traceReasonsToObstacles();
  Work.describeObstacles();
  Work.describeLaunches();
  return std::move(Work.Findings);
}

} // namespace ttidy
