// The fields and globals that code names and changes, read off its
// instructions. A field stands for that of every object of its class.
#ifndef TEXTURE_TIDY_CHECKER_PROGRAM_FOOTPRINT_H
#define TEXTURE_TIDY_CHECKER_PROGRAM_FOOTPRINT_H

#include "checker/ir/Ref.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseSet.h"

namespace ttidy::analysis {

class Program;

using NameSet = llvm::DenseSet<ir::NameId>;
/// A global or a field, and then the fields in it or behind it.
using AccessPath = std::vector<ir::NameId>;

ir::NameId idOf(GlobalRef Global);

struct Footprint {
  NameSet Named;
  NameSet Written;
  /// Those whose pointers, handles or bindings it may replace, and those that
  /// it goes through to get there.
  NameSet Repointed, Traversed;
  /// It may write fields that it doesn't name: it assigns a whole object, or
  /// hands one to code that we don't have.
  bool IsOpen = false;

  bool mayRepoint(llvm::ArrayRef<ir::NameId> Path) const;
  void absorb(const Footprint &Callee);
};

/// Of the function's own instructions.
Footprint ownFootprint(const Program &Code, FunctionRef Function);
/// Of the instructions in [Begin, End), and of all that they call.
Footprint footprintOfRange(const Program &Code, FunctionRef Function,
                           uint32_t Begin, uint32_t End);

} // namespace ttidy::analysis

#endif
