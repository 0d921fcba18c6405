// What a rule is given: the queries on one run, and a way to answer.
#ifndef TEXTURE_TIDY_RULES_SUPPORT_INSPECTION_H
#define TEXTURE_TIDY_RULES_SUPPORT_INSPECTION_H

#include "checker/base/CudaLimits.h"
#include "checker/query/OpenQueries.h"
#include "rules/support/Diagnostic.h"

namespace ttidy::analysis::rules {

class Inspection : public Queries {
public:
  Inspection(Algebra &Terms, const Trace &Events, const CudaLimits &Hardware,
             int64_t MostWork = limit::RuleWorkInAll)
      : Queries(Terms, Events), Hardware(Hardware),
        LastWork(Terms.workDone() + MostWork) {}

  const CudaLimits Hardware;

  // Each of these makes a launch, a binding or an allocation the subject of the
  // visit, and gives the visit an allowance of its own.
  void visit(const Event &About, llvm::function_ref<void()> Judge);
  void forEachLaunch(llvm::function_ref<void(const Launch &)> Visit);
  void forEachBinding(llvm::function_ref<void(const Binding &)> Visit);
  /// Visits each fetch and surface access that was traced to a binding.
  void
  forEachUse(llvm::function_ref<void(const Launch &, const Access &)> Visit);

  /// Whether \p Fault is a yes. An unknown leaves the subject unchecked.
  bool confirms(const Ruling &Fault);
  /// Begins a finding of the current rule, about the subject.
  Diagnostic &report(const Site &Where, const llvm::Twine &Message);

  llvm::StringRef CurrentRule;
  std::deque<Diagnostic> Diagnostics;
  /// By the launch or the binding that they are about.
  llvm::DenseMap<const Event *, llvm::SmallVector<OpenQuery, 1>> OpenQuestions;
  /// Those that lack something which a caller is trusted to make up for.
  llvm::DenseSet<const Event *> Excused;
  /// With the places that the hints of their findings name.
  llvm::DenseMap<const Event *, std::vector<Place>> Faulty;

private:
  const Event *Subject = nullptr;
  const int64_t LastWork;
};

} // namespace ttidy::analysis::rules

#endif
