// What the result of a run can depend on, as a digest.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_DEPENDENCIES_H
#define TEXTURE_TIDY_CHECKER_CHECK_DEPENDENCIES_H

#include "checker/program/Linker.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace ttidy::analysis {

class Dependencies {
public:
  /// \p Digests has that of each module's content.
  Dependencies(const SymbolIndex &Index, llvm::ArrayRef<std::string> Digests);

  /// Covers the modules that code in \p Starts can reach as part of \p Root's
  /// program, and what all the others say about these. It doesn't cover lookups
  /// by string. Thread-safe.
  std::string digestOf(const ir::Module &Root,
                       llvm::ArrayRef<const ir::Module *> Starts) const;

private:
  struct Summary {
    std::string Digest;
    /// Those that alone define something that it lacks.
    llvm::SmallVector<const ir::Module *> Providers;
    /// What several modules define, so that the linker has to choose.
    llvm::SmallVector<uint32_t> ContestedFunctions, ContestedGlobals;
    llvm::SmallVector<const ir::Function *> OverriddenMethods;
  };

  const SymbolIndex &Index;
  llvm::DenseMap<const ir::Module *, Summary> Summaries;
};

} // namespace ttidy::analysis

#endif
