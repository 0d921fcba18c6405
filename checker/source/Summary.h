// What a file may have to do with textures and with other files, told from its
// tokens. Where these leave a doubt, the answer is yes.
#ifndef TEXTURE_TIDY_CHECKER_SOURCE_SUMMARY_H
#define TEXTURE_TIDY_CHECKER_SOURCE_SUMMARY_H

#include "llvm/ADT/StringRef.h"
#include <vector>

namespace ttidy::source {

struct Summary {
  /// It names a texture, a surface, a read-only load or a CUDA array.
  bool HasTextures = false;
  bool HasRestrict = false;
  bool HasDeviceCode = false;
  bool HasMain = false; ///< Under no `#if`, so that it surely is a program.
  // Sorted hashes of names, without their qualifiers.
  std::vector<uint64_t> Uses; ///< Called or declared.
  std::vector<uint64_t> Declares;
  std::vector<uint64_t> Defines;
  std::vector<uint64_t> Exports; ///< Defined, and of use to other files.
};

/// \p Text ends in a null.
Summary summaryOf(llvm::StringRef Text);

} // namespace ttidy::source

#endif
