// What the parse holds, by file, name and line, to be compared with the text.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_PARSEDCODE_H
#define TEXTURE_TIDY_CHECKER_CHECK_PARSEDCODE_H

#include "checker/check/Claims.h"
#include "checker/ledger/Ledger.h"

namespace ttidy::analysis {

/// Whether it lacks a header or had an error, even one that was repaired.
bool isReadInPart(const ir::Module &Unit);
/// Without its scopes.
llvm::StringRef ownName(llvm::StringRef Qualified);

class ParsedCode {
public:
  explicit ParsedCode(const Programs &All);

  /// Whether the parse has \p Written, or has left it out for a good reason.
  bool claims(const ledger::Entry &Written) const;
  /// One that has \p File; one that was read in part, if there is any.
  const ir::Module &unitOf(llvm::StringRef File) const {
    return *Files.at(File).Unit;
  }
  /// The obstacle that says that \p Written was not compiled, if there is one.
  const ir::Obstacle *obstacleTo(const ledger::Entry &Written) const;

  /// The functions that lead to a fetch, by their own names.
  llvm::StringMap<llvm::SmallVector<FunctionRef, 1>> Fetching;

private:
  using Lines = llvm::DenseSet<std::pair<llvm::StringRef, uint32_t>>;
  struct File {
    const ir::Module *Unit = nullptr;
    bool IsReadInPart = false;
    Lines Definitions, Uses;
    Lines Launches, Code; ///< These have no names.
    llvm::SmallVector<const ir::Obstacle *, 0> Obstacles;
  };

  void add(const Program &Code, const ir::Module &Unit);
  void addStep(const Program &Code, const ir::Module &Unit,
               const ir::Instruction &Step, File &In) const;
  bool isKnown(const ir::Function &Used) const;

  llvm::StringMap<File> Files;
};

} // namespace ttidy::analysis

#endif
