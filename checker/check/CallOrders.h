// The orders in which a caller may use a library: the functions that write
// what an entry needs, the entry, each function that changes a bound pointer,
// and the entry again.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_CALLORDERS_H
#define TEXTURE_TIDY_CHECKER_CHECK_CALLORDERS_H

#include "checker/check/Requirements.h"
#include "checker/check/Surroundings.h"
#include <set>

namespace ttidy::analysis {

class CallOrders {
public:
  /// With \p IsInDoubt the entry runs from the start whatever it needs.
  CallOrders(const Surroundings &Around, FunctionRef Entry, bool IsInDoubt);

  /// Returns whether that brought other functions into play.
  bool require(llvm::ArrayRef<Requirement> More);
  /// With each constructor, all set-ups and then the entry. The first stands
  /// for the others.
  std::vector<Context> setUps() const;
  /// Each has one function run between two calls of the entry. The last has
  /// those that fill its memory.
  std::vector<Context> changes() const;
  /// One of the set-ups that may settle \p Need; null if there is none.
  FunctionRef writerOf(const Requirement &Need) const;

private:
  /// With what any version of the virtual methods that it calls may set up.
  Effects effectsOf(FunctionRef Function) const;
  void chooseOwner();
  bool isOfState(const Requirement &Need) const;
  bool repoints(FunctionRef Function, const Requirement &Need) const;
  FlowNodes candidatesFor(const Requirement &Need) const;
  FlowNodes findWriters() const;
  bool isSetUp(FunctionRef Function) const;
  bool serves(FunctionRef Each, const Requirement &Need) const;
  bool isSpare(FunctionRef SetUp) const;
  bool movesSource(FunctionRef Function) const;
  /// What binds anew after \p Mover, and doesn't undo its work.
  llvm::SmallVector<FunctionRef> renewalsAfter(FunctionRef Mover) const;
  bool keepsTextures() const;
  bool hasState() const;
  void findConstructors();
  void findSetUps();
  llvm::SmallVector<FunctionRef> findFillers() const;
  Context upToEntry(FunctionRef Constructor) const;

  const Program &Code;
  const FlowIndex &Flow;
  FunctionRef Entry;
  bool IsInDoubt;
  std::set<Requirement> All;
  uint32_t OwnerAt = ir::NoIndex;
  ir::Lineage Owner;
  llvm::SmallVector<FunctionRef> Constructors, SetUps, Movers;
};

} // namespace ttidy::analysis

#endif
