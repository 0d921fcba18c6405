// A piece of source code, lowered and verified.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_TESTS_LOWERED_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_TESTS_LOWERED_H

#include "checker/ir/IR.h"
#include "llvm/ADT/StringRef.h"

namespace ttidy::frontend {

class Lowered {
public:
  explicit Lowered(llvm::StringRef Source, llvm::StringRef Extension = "cu",
                   std::vector<std::string> Flags = {});

  // These fail the test if there is no such thing.
  const ir::Function &function(llvm::StringRef Name) const;
  const ir::Global &global(llvm::StringRef Name) const;

  /// The function's instructions with the given opcode.
  std::vector<ir::Instruction> all(llvm::StringRef Function,
                                   ir::Opcode Code) const;
  /// The same, as text.
  std::vector<std::string> text(llvm::StringRef Function,
                                ir::Opcode Code) const;

  ir::Module M;
};

} // namespace ttidy::frontend

#endif
