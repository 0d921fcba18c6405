#include "checker/analysis/Tally.h"

namespace ttidy::analysis {
namespace {

llvm::StringRef whyUntraced(const Access &Fetch) {
  Term Handle = Fetch.Through.Sym;
  if (Fetch.Texture)
    return "its texture is bound to a null pointer";
  if (Handle->isConstant() || Handle->has(Uninitialized))
    return "no bind or creation of its texture was seen before the launch";
  if (Handle->has(Foreign))
    return "its texture comes from code that is not among the sources";
  if (Handle->has(Lost))
    return "its texture was lost in a loop or in a call that was not followed";
  return "its texture is set up by a caller that is not among the sources";
}

} // namespace

void Tally::add(const Trace &Run) {
  Limits.insert(Run.Limits.begin(), Run.Limits.end());
  for (const Launch &Each : Run.Launches) {
    Launches.insert(Each.Where->place());
    for (const Access &Fetch : Each.Accesses) {
      if (Fetch.Kind != AccessKind::Fetch)
        continue;
      Place Where = Fetch.Where->place();
      if (Fetch.Memory) {
        Traced.insert(Where);
        continue;
      }
      // The least reason, so that the order of the runs doesn't show.
      std::string &Reason = Reasons[Where];
      if (Reason.empty() || whyUntraced(Fetch) < Reason)
        Reason = whyUntraced(Fetch);
    }
  }
}

Coverage Tally::result(llvm::ArrayRef<const ir::Module *> Modules,
                       const ModelTable &Models) const {
  std::set<Place> AllLaunches = Launches;
  std::set<Place> AllFetches = Traced;
  // A program may have a `tex3D` of its own, for the host.
  llvm::DenseSet<llvm::StringRef> Defined;
  for (const ir::Module *Unit : Modules)
    for (const ir::Function &Function : Unit->Functions)
      if (Function.HasBody && !Function.IsSystem)
        Defined.insert(Function.Symbol);
  for (const ir::Module *Unit : Modules)
    for (const ir::Function &Function : Unit->Functions) {
      if (Function.IsSystem)
        continue;
      for (const ir::Instruction &Step : Function.Body) {
        if (Step.Code == ir::Opcode::Launch)
          AllLaunches.insert(placeOf(*Unit, Step.Loc));
        if (Step.Code != ir::Opcode::Call ||
            Step.Operands[0].Kind != ir::OperandKind::Function)
          continue;
        const ir::Function &Callee = Unit->Functions[Step.Operands[0].Index];
        const Model *Modelled = Models.find(Callee);
        if (Modelled && Modelled->Kind == Role::Fetches &&
            !Defined.contains(Callee.Symbol))
          AllFetches.insert(placeOf(*Unit, Step.Loc));
      }
    }
  Coverage Seen;
  Seen.Launches = static_cast<unsigned>(AllLaunches.size());
  Seen.Fetches = static_cast<unsigned>(AllFetches.size());
  for (const Place &Fetch : AllFetches) {
    if (Traced.contains(Fetch))
      continue;
    auto Known = Reasons.find(Fetch);
    Seen.UntracedFetches.push_back(
        {Fetch, Known != Reasons.end()
                    ? Known->second
                    : "no launch among the sources reaches it"});
  }
  Seen.Limits.assign(Limits.begin(), Limits.end());
  return Seen;
}

} // namespace ttidy::analysis
