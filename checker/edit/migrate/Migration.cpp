#include "checker/edit/migrate/Migration.h"
#include "checker/edit/migrate/Grouping.h"
#include "checker/edit/migrate/device/ConstantMemory.h"
#include "checker/edit/migrate/device/Fetches.h"
#include "checker/edit/migrate/device/Passing.h"
#include "checker/edit/migrate/host/BindingHeader.h"
#include "checker/edit/migrate/host/HostCalls.h"
#include "checker/edit/migrate/host/RemovedApi.h"
#include "checker/edit/migrate/references/Declarations.h"
#include "checker/source/BindingCopy.h"
#include "checker/source/Nearness.h"
#include "llvm/Support/Path.h"

namespace ttidy::migrate {

/// Without its qualifiers.
static StringRef referenceNamedBy(const Finding &F) {
  const StringRef Name = StringRef(F.Message).drop_front().split('\'').first;
  return Name.drop_front(Name.rfind(':') + 1);
}

/// A finding stands at the reference's name or at the macro that declares it.
static bool standsAt(const Finding &F, const Reference &Candidate) {
  return llvm::any_of(Candidate.Declarations, [&](const Declaration &Each) {
    return Each.Name->file().Path == F.Where.File &&
           Each.item().First->Site->place().Line <= F.Where.Line &&
           F.Where.Line <= std::max(Each.Name->Site->place().Line,
                                    Each.item().Last->Site->place().Line);
  });
}

namespace {

/// Pairs the references with the findings that are about them.
struct Subjects {
  template <typename Range>
  Subjects(const Range &Findings, const References &Known) {
    llvm::StringMap<llvm::SmallVector<const Reference *, 1>> ByName;
    for (const Reference &Each : Known.All)
      ByName[Each.Name].push_back(&Each);
    for (const Finding &F : Findings)
      if (F.Rule == Rule)
        for (const Reference *Each : ByName[referenceNamedBy(F)])
          if (standsAt(F, *Each)) {
            Reported.insert(Each);
            ByFinding.try_emplace(&F, Each);
          }
  }

  llvm::DenseSet<const Reference *> Reported;
  llvm::DenseMap<const Finding *, const Reference *> ByFinding;
};

} // namespace

static Project read(ArrayRef<SearchPath> Files, SourceCache &Sources) {
  return {Files, [&](StringRef Path) {
            const StringRef Text = Sources.text(Path);
            return source::isBindingHeader(Text) ? "" : Text;
          }};
}

std::vector<Finding> findUnparsedReferences(ArrayRef<SearchPath> Files,
                                            ArrayRef<Finding> Parsed,
                                            SourceCache &Sources) {
  const Project Code = read(Files, Sources);
  const References Known(Code);
  const Subjects About(Parsed, Known);
  std::vector<Finding> Found;
  for (const Reference &Each : Known.All) {
    auto Definition = llvm::find_if(Each.Declarations,
                                    std::mem_fn(&Declaration::IsDefinition));
    if (Definition == Each.Declarations.end() || About.Reported.contains(&Each))
      continue;
    const StringRef Kind = Each.IsSurface ? "surface" : "texture";
    Found.push_back({.Where = Definition->Name->Site->place(),
                     .Rule = Rule.str(),
                     .Message = ("'" + Each.Name + "' is a " + Kind +
                                 " reference, which CUDA 12 removed")
                                    .str(),
                     .Advice = ("create a " + Kind +
                                " object and pass it to the kernel, or "
                                "build with texture_references.h")
                                   .str()});
  }
  for (const std::string &Path : Code.Files.leftOut())
    if (isOutdatedHeader(Sources.text(Path)))
      Found.push_back(
          {.Where = {Path, 1, 1},
           .Rule = Rule.str(),
           .Message = "this copy of the bindings' header can give a launch the "
                      "wrong handle",
           .Advice = "replace it with the current one"});
  return Found;
}

static void refuse(ReportedFinding &F, const Place &Where, StringRef Reason) {
  F.Notes.push_back({Where, ("it can't be migrated: " + Reason).str()});
  F.Repair.IsSafe = true;
  F.WhyUnfixed = (llvm::sys::path::filename(Where.File) + ":" +
                  llvm::Twine(Where.Line) + ": " + Reason)
                     .str();
}

/// Each file's go with the nearest group, which is likely to be its program.
static void addRemovedApi(std::vector<Group> &Groups, WhyUnwritable Unwritable,
                          const Project &Code) {
  for (const auto &[Path, Edits] : replaceRemovedApi(Code)) {
    if (Groups.empty() || !Unwritable(Path).empty())
      continue;
    auto Closeness = [&](const Group &Each) {
      const StringRef Home = Each.Members[0]->primary().Name->file().Path;
      return Home == Path ? SIZE_MAX : nearness(Home, Path);
    };
    llvm::append_range(std::ranges::max_element(Groups, {}, Closeness)->Edits,
                       Edits);
  }
}

/// As a parameter if that can be done, and else in constant memory.
static void passHandle(Reference &Of, const References &Known,
                       Families &Functions, const Project &Code) {
  const PlainFetches Plain = checkFetches(Of, Code);
  if (Of.Refused || Of.DeviceUses.empty())
    return;
  Reference Untouched = Of;
  if (passAsParameter(Of, Plain, Known, Functions, Code))
    return;
  const Obstacle First = std::exchange(Of, std::move(Untouched)).Refused;
  passInConstantMemory(Of, Plain, Functions, Code);
  if (Of.Refused && First)
    Of.Refused = First;
}

void planMigration(llvm::MutableArrayRef<ReportedFinding> Findings,
                   ArrayRef<SearchPath> Files, WhyUnwritable Unwritable,
                   StringRef HeaderFolder, SourceCache &Sources) {
  const Project Code = read(Files, Sources);
  References Known(Code);
  std::deque<HelperGroup> Helpers =
      groupHelpers(rewriteHostCode(Known, Code), Code);
  Families Functions(Code);
  const Subjects About(Findings, Known);
  llvm::StringMap<bool> IsHipByPath;
  for (Reference &Each : Known.All) {
    if (!About.Reported.contains(&Each))
      Each.Refused = Refusal(*Each.primary().Name,
                             "it is suppressed or outside of this run");
    auto [IsHip, IsNew] =
        IsHipByPath.try_emplace(Each.primary().Name->file().Path);
    if (const StringRef Text = Sources.text(IsHip->first()); IsNew)
      IsHip->second =
          Text.contains("hip/hip_") || Text.contains("hipBindTexture");
    if (IsHip->second)
      Each.Refused = Refusal(*Each.primary().Name, "it is HIP's");
    passHandle(Each, Known, Functions, Code);
    rewriteDeclarations(Each, Known, Code);
  }
  std::vector<Group> Groups =
      joinMigrations(Known, Helpers, Unwritable, HeaderFolder, Code);
  addRemovedApi(Groups, Unwritable, Code);
  llvm::DenseMap<const Reference *, const Group *> GroupOf;
  for (const Group &Each : Groups)
    for (const Reference *Member : Each.Members)
      GroupOf[Member] = &Each;

  for (ReportedFinding &F : Findings) {
    if (F.Rule != Rule)
      continue;
    const Reference *Own = About.ByFinding.lookup(&F);
    if (const bool IsHeader = Code.Files.leftOut().contains(F.Where.File);
        IsHeader && !isRenewable(Sources.text(F.Where.File)))
      refuse(F, F.Where,
             "it has been edited; undo the edits, and repeat them afterwards");
    else if (IsHeader)
      F.Repair = {"replace the header",
                  /*IsSafe=*/true,
                  {renewHeader(F.Where.File, Sources.text(F.Where.File))}};
    else if (!Own)
      refuse(F, F.Where, "its declaration has a form that isn't understood");
    else if (Own->Refused)
      refuse(F, Own->Refused->At->place(), Own->Refused->Reason);
    else
      F.Repair = {"migrate it to an object", /*IsSafe=*/true,
                  GroupOf.at(Own)->Edits};
  }
}

} // namespace ttidy::migrate
