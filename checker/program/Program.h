// The program that one module belongs to: its symbols and its call graph.
// Answers are worked out on demand and kept, so one thread asks at a time. They
// don't depend on what was asked before.
#ifndef TEXTURE_TIDY_CHECKER_PROGRAM_PROGRAM_H
#define TEXTURE_TIDY_CHECKER_PROGRAM_PROGRAM_H

#include "checker/program/Effects.h"
#include "checker/program/Footprint.h"
#include "checker/program/Linker.h"
#include <deque>
#include <functional>
#include <map>
#include <optional>

namespace ttidy::analysis {

/// The role of a function that has a model, which then stands for its body.
using RoleOf = std::function<std::optional<Role>(const ir::Function &)>;

/// A function in the call graph.
struct CallNode {
  FunctionRef Function;
  Effects Does;
  bool IsFinished = false;
  /// What it calls or takes the address of.
  llvm::SmallVector<CallNode *, 0> Callees;
  /// The initializers of the globals that it names.
  llvm::SmallVector<CallNode *, 0> Tables;
  /// Those of both that were not finished when it was read.
  llvm::SmallVector<CallNode *, 0> Open;
};

/// What the user's host functions in one module have to do with references.
struct ReferenceUsers {
  /// Those whose own code names one.
  llvm::DenseMap<const ir::Global *, llvm::SmallVector<const ir::Function *, 2>>
      Naming;
  llvm::SmallVector<const ir::Function *> Broken;
  llvm::SmallVector<const ir::Function *> Binding;
};

class Program : public Linker {
public:
  Program(const SymbolIndex &Index, const ir::Module &Root, RoleOf Roles)
      : Linker(Index, Root), Roles(std::move(Roles)) {}

  std::optional<Role> roleOf(const ir::Function &Function) const {
    return Roles(Function);
  }
  const Effects &effectsOf(FunctionRef Function) const;
  /// The same for the instructions in [Begin, End).
  const Effects &effectsOf(FunctionRef Function, uint32_t Begin,
                           uint32_t End) const;
  /// Of \p Function and all that it calls.
  const Footprint &footprintOf(FunctionRef Function) const;
  /// The functions that those instructions call, take the address of, or reach
  /// through a table.
  llvm::SmallVector<FunctionRef> usedBy(FunctionRef Function,
                                        uint32_t Begin = 0,
                                        uint32_t End = ir::NoIndex) const;
  /// Whether code that we don't have can reach \p Global: by its name, or by
  /// calling a function, other than \p Entry, that nothing here calls.
  bool isExposed(GlobalRef Global, FunctionRef Entry) const;
  const ReferenceUsers &referenceUsersIn(const ir::Module &Unit) const;

private:
  CallNode &nodeOf(FunctionRef Function) const;
  void read(CallNode &Into, uint32_t Begin, uint32_t End) const;
  void addOperand(CallNode &Into, ir::Operand Operand, bool IsChanged) const;
  void finish(CallNode &Start) const;

  RoleOf Roles;
  mutable std::deque<CallNode> Nodes;
  mutable std::map<const ir::Function *, Footprint> OwnFootprints, Footprints;
  mutable llvm::DenseMap<const ir::Function *, CallNode *> ByFunction;
  mutable std::map<std::pair<const ir::Instruction *, uint32_t>, Effects>
      Ranges;
  mutable std::map<const ir::Module *, ReferenceUsers> UsersByUnit;
};

} // namespace ttidy::analysis

#endif
