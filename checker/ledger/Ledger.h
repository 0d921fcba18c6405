// What the text holds, whatever the parser made of it: kernels, launches,
// fetches and read-only loads, in every branch of `#if`.
#ifndef TEXTURE_TIDY_CHECKER_LEDGER_LEDGER_H
#define TEXTURE_TIDY_CHECKER_LEDGER_LEDGER_H

#include "checker/base/Finding.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringSet.h"

namespace ttidy::ledger {

/// A name in the text.
struct Mark {
  std::string Name;
  Place Where;
  /// Those of its statement, or of the head of its definition.
  uint32_t FirstLine = 0, LastLine = 0;
};

struct Entry : Mark {
  enum Kind : uint8_t {
    Kernel, ///< A definition.
    Launch, ///< It has the kernel's name, if that is written.
    Fetch,  ///< Or a surface access, or a read-only load.
    Use,    ///< Of a name that was asked for.
  };
  Kind What = Kernel;
  Mark Function; ///< The one that it stands in, if any.
  bool IsInTemplate = false;
  bool IsCalled = false;
  bool IsMember = false;
  std::string Class; ///< The one that it is written with, if that declares it.
  /// The lines of the directives that decide whether it is compiled.
  std::vector<uint32_t> Conditions;
  std::vector<Mark> Kernels; ///< Those that lead to a fetch.
};

struct Unit {
  std::string MainFile;
  std::vector<std::string> Files; ///< The user's.
};

/// The entries that \p IsClaimed denies, less the kernels and launches whose
/// text leads to no fetch. It is asked before `Kernels` is filled.
std::vector<Entry>
listUnclaimed(llvm::ArrayRef<Unit> Units, const llvm::StringSet<> &Names,
              llvm::function_ref<bool(const Entry &)> IsClaimed);

} // namespace ttidy::ledger

#endif
