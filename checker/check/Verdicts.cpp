#include "checker/check/Verdicts.h"
#include "checker/check/LaunchSites.h"
#include "checker/check/Reasons.h"
#include "checker/check/TextureMap.h"
#include "llvm/ADT/SetOperations.h"

namespace ttidy::analysis {

/// A pipeline runs it, by its name.
static bool isOptixProgram(llvm::StringRef Name) {
  return llvm::any_of(
      std::array{"__raygen__", "__miss__", "__closesthit__", "__anyhit__",
                 "__intersection__", "__exception__"},
      [&](llvm::StringRef Prefix) { return Name.starts_with(Prefix); });
}

void Verdicts::join(Table &Into, const LaunchVerdict &Launch) {
  LaunchVerdict &Known =
      Into.try_emplace(
              {Launch.Where, Launch.Kernel},
              LaunchVerdict{Launch.Where, Launch.Kernel, Launch.Function})
          .first->second;
  Known.Outcome = std::max(Known.Outcome, Launch.Outcome);
  for (const Reason &Why : Launch.Reasons)
    addReason(Known, Why);
  for (const Place &Each : Launch.ReliesOn)
    insertOnce(Known.ReliesOn, Each);
  for (const Note &Each : Launch.Assumes)
    insertOnce(Known.Assumes, Each);
  joinMaps(Known, Launch);
}

void Verdicts::addFaults(const EntryResult &Run) {
  for (const LaunchInContext &Launch : Run.Launches)
    if (Launch.Outcome == Verdict::Finding)
      join(Met, {.Where = Launch.Where,
                 .Kernel = Launch.Kernel,
                 .Function = Launch.Function,
                 .Outcome = Launch.Outcome,
                 .Textures = Launch.Textures,
                 .Writes = Launch.Writes});
  Traced.insert(Run.TracedFetches.begin(), Run.TracedFetches.end());
}

bool Verdicts::isBypassed(const Place &Launch) const {
  auto Found = Bypassed.lower_bound({Launch, ""});
  return Found != Bypassed.end() && Found->first.first == Launch &&
         Found->second.Outcome == Verdict::Clean &&
         !AllLaunches.contains(Launch);
}

void Verdicts::add(const EntryResult &Run) {
  for (const LaunchInContext &Launch : Run.Launches)
    join(Met, Launch);
  for (const LaunchVerdict &Launch : Run.Bypassed)
    join(Bypassed, Launch);
  AllLaunches.insert(Run.AllLaunches.begin(), Run.AllLaunches.end());
  Traced.insert(Run.TracedFetches.begin(), Run.TracedFetches.end());
  Untraced.insert(Run.UntracedFetches.begin(), Run.UntracedFetches.end());
  Limits.insert(Run.Limits.begin(), Run.Limits.end());
  for (FunctionRef Each : Run.Visited)
    if (Each->IsKernel)
      UsedKernels.insert(placeOf(*Each.Unit, Each->Loc));
}

void Verdicts::addSource(const Program &Code, const ir::Module &Unit) {
  for (const ir::Function &Function : Unit.Functions) {
    if (Function.IsSystem || !Function.HasBody)
      continue;
    FunctionRef Each{&Unit, &Function};
    const Effects &Does = Code.effectsOf(Each);
    if (!Does.has(Effects::UsesDevice))
      continue;
    if (Function.IsKernel && Does.has(Effects::Fetches))
      FetchingKernels.insert({placeOf(Unit, Function.Loc), Function.Name});
    for (const LaunchVerdict &Launch : launchesIn(Code, Each))
      join(Written, Launch);
    for (const ir::Instruction &Step : Function.Body) {
      if (!calleeOf(Unit, Step) && Step.Code != ir::Opcode::Launch)
        continue;
      FunctionRef Callee = calleeOf(Unit, Step)
                               ? Code.function(Unit, Step.Operands[0].Index)
                               : FunctionRef();
      if (Step.Code == ir::Opcode::Launch)
        WrittenLaunches.insert(placeOf(Unit, Step.Loc));
      if (Callee && Callee->IsKernel)
        UsedKernels.insert(placeOf(*Callee.Unit, Callee->Loc));
      // A program may have a `tex3D` of its own, for the host.
      else if (Callee && Code.roleOf(*Callee.Item) == Role::Fetches)
        AllFetches.insert(placeOf(Unit, Step.Loc));
    }
  }
}

Coverage Verdicts::result() const {
  Table All = Met;
  for (auto [Own, Launch] : Written) {
    // The kernel of a launch through a pointer is known only to the runs.
    if (Launch.Kernel.empty() ? AllLaunches.contains(Launch.Where)
                              : Met.contains(Own))
      continue;
    if (auto Found = Bypassed.find(Own); Found != Bypassed.end())
      Launch = Found->second;
    else
      addReason(Launch, {Launch.Where, "no path that was followed reaches it",
                         "check its callers along with it, or check it with "
                         "texture-sanitizer",
                         "", "not-reached"});
    join(All, Launch);
  }

  Coverage Seen;
  for (LaunchVerdict Launch : llvm::make_second_range(All)) {
    // What other threads do is in no narrower run.
    if (Launch.Outcome == Verdict::Unchecked &&
        Settled.contains({Launch.Where, Launch.Kernel})) {
      std::erase_if(Launch.Reasons, [](const Reason &Why) {
        return Why.Code != "host-threads";
      });
      Launch.Outcome =
          Launch.Reasons.empty() ? Verdict::Clean : Verdict::Unchecked;
    }
    llvm::sort(Launch.Reasons);
    Seen.Verdicts.push_back(std::move(Launch));
  }
  for (const Note &Kernel : FetchingKernels)
    if (!UsedKernels.contains(Kernel.Where) && !isOptixProgram(Kernel.Message))
      Seen.DeadKernels.push_back(Kernel);
  Seen.Launches = static_cast<unsigned>(
      AllLaunches.size() +
      llvm::count_if(WrittenLaunches, [&](const Place &Each) {
        return !AllLaunches.contains(Each);
      }));
  Seen.Fetches = static_cast<unsigned>(Traced.size());
  for (const Place &Fetch : AllFetches) {
    if (Traced.contains(Fetch))
      continue;
    ++Seen.Fetches;
    auto Known = Untraced.lower_bound({Fetch});
    Seen.UntracedFetches.push_back(
        Known != Untraced.end() && Known->Where == Fetch
            ? *Known
            : Note{Fetch, "no launch among the sources reaches it"});
  }
  Seen.Limits.assign(Limits.begin(), Limits.end());
  return Seen;
}

} // namespace ttidy::analysis
