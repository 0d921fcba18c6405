// Declares each rule's function.
#ifndef TEXTURE_TIDY_RULES_RULES_H
#define TEXTURE_TIDY_RULES_RULES_H

#include "rules/support/Inspection.h"

namespace ttidy::analysis::rules {

#define RULE(NAME, FUNCTION, ...) void check##FUNCTION(Inspection &Run);
#define DECLARATION_RULE(NAME, FUNCTION, ...)                                  \
  void check##FUNCTION(llvm::StringRef Rule, const ir::Module &Unit,           \
                       std::vector<Diagnostic> &Diagnostics);
#include "rules/Rules.def"

} // namespace ttidy::analysis::rules

#endif
