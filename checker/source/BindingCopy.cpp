#include "checker/source/BindingCopy.h"

namespace ttidy::source {

using llvm::StringRef;

bool isBindingHeader(StringRef Text) {
  return Text.contains("namespace texture_binding") &&
         Text.contains("TextureBindingBase") &&
         Text.contains("define TEXTURE_BINDING_H");
}

std::string standInForBindingHeader(StringRef Text) {
  const bool HasOneRecord = Text.contains("current().sent");
  return std::string(
             "#undef __TT_BINDING_EDITION\n#define __TT_BINDING_EDITION ") +
         (HasOneRecord ? "1" : "2") +
         "\n#include \"/texture-tidy-builtin/parts/binding.h\"\n";
}

} // namespace ttidy::source
