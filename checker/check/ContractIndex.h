// The contracts of classes, each worked out once for all runs.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_CONTRACTINDEX_H
#define TEXTURE_TIDY_CHECKER_CHECK_CONTRACTINDEX_H

#include "checker/exec/Contract.h"
#include "checker/exec/Model.h"
#include "checker/program/FlowIndex.h"
#include <mutex>

namespace ttidy::analysis {

/// Safe to share between threads. No answer depends on who asks first.
class ContractIndex {
public:
  ContractIndex(const SymbolIndex &Index, const FlowIndex &Flow,
                const ModelTable &Models)
      : Index(Index), Flow(Flow), Models(Models) {}

  /// Null if the class of that field has none for it.
  const Contract *of(ir::NameId Handle);

private:
  using ByHandle = std::multimap<ir::NameId, Contract>;

  const Program &programOf(FunctionRef Function);
  /// Nothing if it could not be run to its end.
  const std::optional<ByHandle> &madeBy(FunctionRef Maker);
  std::optional<Contract> find(ir::NameId Handle);

  const SymbolIndex &Index;
  const FlowIndex &Flow;
  const ModelTable &Models;
  std::mutex Mutex;
  std::map<const ir::Module *, Program> Programs;
  std::map<const ir::Function *, std::optional<ByHandle>> Made;
  std::map<ir::NameId, std::optional<Contract>> Known;
};

} // namespace ttidy::analysis

#endif
