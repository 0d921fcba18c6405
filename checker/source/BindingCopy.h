// A project's copy of texture_binding.h.
#ifndef TEXTURE_TIDY_CHECKER_SOURCE_BINDINGCOPY_H
#define TEXTURE_TIDY_CHECKER_SOURCE_BINDINGCOPY_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace ttidy::source {

/// Whether \p Text is such a copy, under whatever name.
bool isBindingHeader(llvm::StringRef Text);

/// What is parsed in place of that copy.
std::string standInForBindingHeader(llvm::StringRef Text);

} // namespace ttidy::source

#endif
