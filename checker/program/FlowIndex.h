// Who calls a function, and who names or changes a field or a global, over all
// modules. It knows no order and no paths, so it only says where to look and
// never raises a finding.
#ifndef TEXTURE_TIDY_CHECKER_PROGRAM_FLOWINDEX_H
#define TEXTURE_TIDY_CHECKER_PROGRAM_FLOWINDEX_H

#include "checker/program/Program.h"

namespace ttidy::analysis {

/// A function of the user's host code. The copies of an inline one share it.
struct FlowNode {
  llvm::SmallVector<FunctionRef, 1> Copies;
  llvm::SmallSetVector<const FlowNode *, 2> Callers; ///< By name.
  bool IsAddressTaken = false;
  bool IsInitializer = false; ///< Of a global.
  /// Code outside the sources may call it: it is public, and its file has no
  /// `main` and shares no buffer or texture with one.
  bool IsExported = false;

  FunctionRef function() const { return Copies.front(); }
  /// The copy in \p Unit, or else the first.
  FunctionRef copyIn(const ir::Module &Unit) const;
};

using FlowNodes = llvm::SmallSetVector<const FlowNode *, 4>;

/// What one module adds to the index. Modules can be read in parallel.
struct ModuleFlow {
  struct Entry {
    FunctionRef Function;
    Footprint Own;
    std::vector<FunctionRef> Callees;
  };
  std::vector<Entry> Functions;
  std::vector<FunctionRef> AddressesTaken, Initializers;
  /// The globals that can hold a pointer, and that other modules can name.
  std::vector<ir::NameId> Shared;
};

ModuleFlow readFlow(const Program &Code, const ir::Module &Unit);

/// Safe to share between threads.
class FlowIndex {
public:
  FlowIndex() = default;
  explicit FlowIndex(llvm::ArrayRef<ModuleFlow> Modules);

  /// Null for a library's function, or for device code.
  const FlowNode *nodeOf(FunctionRef Function) const {
    return ByFunction.lookup(Function.Item);
  }
  // These look at a function's own instructions.
  llvm::ArrayRef<const FlowNode *> namersOf(ir::NameId Id) const;
  llvm::ArrayRef<const FlowNode *> writersOf(ir::NameId Id) const;
  llvm::ArrayRef<const FlowNode *> repointersOf(ir::NameId Id) const;
  /// The functions that take or return an object of just that class.
  llvm::ArrayRef<const FlowNode *> handlersOf(ir::NameId Class) const;

  /// \p Callee, and all that leads to it by name.
  static FlowNodes withCallers(const FlowNode &Callee);

private:
  using Table = llvm::DenseMap<ir::NameId, std::vector<const FlowNode *>>;

  void markExported(llvm::ArrayRef<ModuleFlow> Modules);
  void add(FlowNode &Node, const ModuleFlow::Entry &Read);

  std::deque<FlowNode> Nodes;
  llvm::DenseMap<const ir::Function *, FlowNode *> ByFunction;
  Table Namers, Writers, Repointers, Handlers;
};

} // namespace ttidy::analysis

#endif
