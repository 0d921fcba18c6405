#include "checker/check/Claims.h"
#include "checker/check/LaunchSites.h"
#include "checker/check/ParsedCode.h"
#include "checker/check/Reasons.h"
#include "checker/source/Nearness.h"
#include <set>

namespace ttidy::analysis {
namespace {

using ledger::Entry;
using llvm::StringRef;

/// Where \p Kernel, or what it calls, uses a name or a type that is not known.
/// \p Cleared holds the functions that are known to use none.
std::optional<Reason>
unknownPartOf(const Program &Code, FunctionRef Kernel,
              llvm::DenseSet<const ir::Function *> &Cleared) {
  llvm::SmallVector<FunctionRef> Open{Kernel};
  llvm::DenseSet<const ir::Function *> Seen{Kernel.Item};
  while (!Open.empty()) {
    FunctionRef Each = Open.pop_back_val();
    for (const ir::Instruction &Step : Each->Body) {
      const Site Where{Each, &Step};
      auto Doubting = [&](UnknownReason::Cause Why) {
        return reasonFor({"whether it fetches", {Why, &Where}}, nullptr);
      };
      if (Each->HasErrors)
        return Doubting(UnknownReason::BrokenCode);
      if (!Where.callee())
        continue;
      FunctionRef Callee = Code.function(*Each.Unit, Step.Operands[0].Index);
      if (!Callee->HasBody && !Code.roleOf(*Callee.Item) &&
          (Callee->IsStandIn ||
           StringRef(Callee->Symbol).contains("__tt_unknown")))
        return Doubting(UnknownReason::MissingCode);
      if (Callee->DeviceVersion != ir::NoIndex)
        Callee.Item = &Callee.Unit->Functions[Callee->DeviceVersion];
      if (!Cleared.contains(Callee.Item) && Seen.insert(Callee.Item).second)
        Open.push_back(Callee);
    }
  }
  Cleared.insert_range(Seen);
  return std::nullopt;
}

/// As the scan judges, so that `--all-files` changes no verdict.
bool mayHoldFetch(const ir::Module &Unit) {
  return Unit.HasTextureCode ||
         llvm::any_of(Unit.Obstacles, [](const ir::Obstacle &Each) {
           return Each.What == ir::Obstacle::Kind::MissingHeader;
         });
}

class Settler {
public:
  Settler(const Programs &All, Coverage &Seen)
      : All(All), Parsed(All), Seen(Seen) {
    for (auto [Unit, Code] : All)
      for (const ir::Function &Each : Unit->Functions)
        for (const ir::Instruction &Step : Each.Body)
          if (const ir::Function *Kernel = calleeOf(*Unit, Step);
              Kernel && Step.Code == ir::Opcode::Launch && !Each.IsSystem)
            addLaunch(Code->function(*Unit, Step.Operands[0].Index),
                      {placeOf(*Unit, Step.Loc), Kernel->Name, Each.Name});
  }

  void run() {
    for (auto [Unit, Code] : All)
      if (isReadInPart(*Unit) && mayHoldFetch(*Unit))
        doubtKernelsOf(*Code, *Unit);
    const std::vector<Entry> Left = listUnclaimed();
    // A kernel stands at its definition only if no launch stands for it.
    for (bool IsKernel : {false, true})
      for (const Entry &Each : Left)
        if ((Each.What == Entry::Kernel) == IsKernel)
          settle(Each);
    for (LaunchVerdict &Each : Seen.Verdicts)
      llvm::sort(Each.Reasons);
    llvm::sort(Seen.Verdicts);
    llvm::sort(Seen.UntracedFetches);
  }

private:
  void addLaunch(FunctionRef Kernel, LaunchVerdict Launch) {
    Counted.insert(Launch.Where);
    Place Definition = placeOf(*Kernel.Unit, Kernel->Loc);
    LaunchesOf[{Definition.File, Definition.Line}].push_back(std::move(Launch));
  }

  std::vector<Entry> listUnclaimed() const {
    std::vector<ledger::Unit> Units;
    for (const ir::Module *Unit : llvm::make_first_range(All)) {
      if (!Unit->HasTextureCode &&
          (Parsed.Fetching.empty() || !isReadInPart(*Unit)))
        continue;
      Units.push_back({Unit->Path});
      for (const ir::File &Each : Unit->Files)
        if (!Each.IsSystem)
          Units.back().Files.push_back(Each.Path);
    }
    llvm::StringSet<> Names;
    if (llvm::any_of(All, [](auto Each) { return isReadInPart(*Each.first); }))
      Names.insert_range(Parsed.Fetching.keys());
    return ledger::listUnclaimed(
        Units, Names, [&](const Entry &Each) { return Parsed.claims(Each); });
  }

  void doubt(LaunchVerdict Launch, const Reason &Why) {
    bool IsListed = false;
    for (LaunchVerdict &Each : Seen.Verdicts)
      if (Each.Where == Launch.Where) {
        addReason(Each, Why);
        IsListed = true;
      }
    if (IsListed)
      return;
    Seen.Launches += Counted.insert(Launch.Where).second;
    addReason(Seen.Verdicts.emplace_back(std::move(Launch)), Why);
  }

  void doubtKernel(const Place &Definition, const std::string &Name,
                   const Reason &Why) {
    auto Found = LaunchesOf.find({Definition.File, Definition.Line});
    if (Found == LaunchesOf.end())
      doubt({Definition, Name, Name}, Why);
    else
      for (const LaunchVerdict &Each : Found->second)
        doubt(Each, Why);
  }

  /// "Without textures" needs every callee and every type to be known.
  void doubtKernelsOf(const Program &Code, const ir::Module &Unit) {
    llvm::DenseSet<const ir::Function *> Cleared;
    for (const ir::Function &Each : Unit.Functions)
      if (Each.IsKernel && !Each.IsSystem &&
          !Code.effectsOf({&Unit, &Each}).has(Effects::Fetches))
        if (auto Why = unknownPartOf(Code, {&Unit, &Each}, Cleared))
          doubtKernel(placeOf(Unit, Each.Loc), Each.Name, *Why);
  }

  Reason unread(const Entry &Lost, std::string Code,
                std::string Message) const {
    return {Lost.Where, std::move(Message),
            "pass your build's flags after '--' or with '-p BUILD'",
            Parsed.unitOf(Lost.Where.File).Path, std::move(Code)};
  }

  void settle(const Entry &Lost) {
    switch (Lost.What) {
    case Entry::Kernel:
      settleKernel(Lost);
      break;
    case Entry::Launch:
      settleLaunch(Lost);
      break;
    case Entry::Fetch:
      settleFetch(Lost);
      break;
    case Entry::Use:
      settleUse(Lost);
      break;
    }
  }

  void settleKernel(const Entry &Lost) {
    const ir::Module &Unit = Parsed.unitOf(Lost.Where.File);
    auto StandsForIt = [&](const LaunchVerdict &Each) {
      return ownName(Each.Kernel) == Lost.Name &&
             (Each.Outcome != Verdict::Clean || !isReadInPart(Unit)) &&
             (Each.Where.File == Lost.Where.File ||
              Each.Where.File == Unit.Path);
    };
    if (llvm::any_of(Seen.Verdicts, StandsForIt) ||
        llvm::any_of(Unit.Obstacles, [&](const ir::Obstacle &Each) {
          return Each.Kernel == Lost.Name;
        }))
      return;
    Reason Why =
        unread(Lost, "unread-kernel", "its definition could not be read");
    if (const ir::Obstacle *Inactive = Parsed.obstacleTo(Lost))
      Why.Where = {Lost.Where.File, Inactive->Loc.Line, Inactive->Loc.Column};
    else if (Lost.IsInTemplate && !isReadInPart(Unit))
      Why = {Lost.Where,
             "nothing here instantiates the template '" + Lost.Name + "'",
             "also name a file that instantiates it", "", "uninstantiated"};
    doubt({Lost.Where, Lost.Name, Lost.Name}, Why);
  }

  void settleLaunch(const Entry &Lost) {
    if (!Parsed.unitOf(Lost.Where.File).HasTextureCode &&
        !Parsed.Fetching.contains(Lost.Name))
      return;
    doubt({Lost.Where, Lost.Name, Lost.Function.Name},
          unread(Lost, "unread-launch", "the launch could not be read"));
    std::erase_if(Seen.DeadKernels, [&](const Note &Kernel) {
      return ownName(Kernel.Message) == Lost.Name;
    });
  }

  void settleFetch(const Entry &Lost) {
    const Reason Why =
        unread(Lost, "unread-fetch",
               "this call of '" + Lost.Name + "' could not be read");
    ++Seen.Fetches;
    Seen.UntracedFetches.push_back({Lost.Where, "it could not be read"});
    for (const ledger::Mark &Kernel : Lost.Kernels)
      if (Parsed.claims({Kernel, Entry::Kernel}))
        doubtKernel(Kernel.Where, Kernel.Name, Why);
    if (Lost.Kernels.empty())
      doubt({Lost.Where, "", Lost.Function.Name}, Why);
  }

  /// Those of its name that the code at \p Use may mean, and that lie nearest.
  llvm::SmallVector<FunctionRef> meaningsOf(const Entry &Use) const {
    const ir::Module &From = Parsed.unitOf(Use.Where.File);
    llvm::SmallVector<FunctionRef> Nearest;
    size_t Best = 0;
    for (FunctionRef Each : Parsed.Fetching.at(Use.Name)) {
      if ((Each->Link == ir::Linkage::Internal && Each.Unit != &From) ||
          (Use.IsMember && Each->Class.empty()) ||
          (!Use.IsCalled && !Each->Class.empty()) ||
          (!Use.Class.empty() &&
           !StringRef(Each->Name).contains(Use.Class + "::")))
        continue;
      const size_t Score = Each.Unit == &From
                               ? SIZE_MAX
                               : source::nearness(Each.Unit->Path, From.Path);
      if (Score > Best)
        Nearest.clear();
      Best = std::max(Best, Score);
      if (Score == Best)
        Nearest.push_back(Each);
    }
    return Nearest;
  }

  /// "Dead" and "no caller" are false if the name is used where we can't
  /// follow.
  void settleUse(const Entry &Lost) {
    for (FunctionRef Each : meaningsOf(Lost)) {
      if (Each->IsKernel) {
        settleLaunch(Lost);
        continue;
      }
      const Reason Why = unread(Lost, "unread-caller",
                                "what it is given depends on this use of '" +
                                    Lost.Name + "', which could not be read");
      for (LaunchVerdict &Launch :
           LaunchSearch(*All.lookup(Each.Unit)).launchesUnder({Each}))
        doubt(std::move(Launch), Why);
    }
  }

  const Programs &All;
  const ParsedCode Parsed;
  Coverage &Seen;
  /// By the line of their kernel's name.
  std::map<Place, std::vector<LaunchVerdict>> LaunchesOf;
  std::set<Place> Counted;
};

} // namespace

void addUnclaimed(const Programs &All, Coverage &Seen) {
  Settler(All, Seen).run();
}

} // namespace ttidy::analysis
