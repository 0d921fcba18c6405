// The interface between the interpreter, which knows no library, and the table
// of models, which turns calls into effects and events.
#ifndef TEXTURE_TIDY_CHECKER_ANALYSIS_MODEL_H
#define TEXTURE_TIDY_CHECKER_ANALYSIS_MODEL_H

#include "checker/analysis/Machine.h"
#include <functional>

namespace ttidy::analysis {

class Interpreter;

struct Call {
  Interpreter &Engine;
  Machine &State;
  const ir::Function &Callee;
  llvm::ArrayRef<Value> Values; ///< Without the result address.
  llvm::ArrayRef<ir::Argument> Arguments;
  Value ResultAddress; ///< Set if the function returns a class.
  ir::Type ResultType;

  /// An argument; 0 if the call has too few.
  Value operator[](size_t Position) const {
    return Position < Values.size() ? Values[Position]
                                    : Value{State.Terms.constant(0)};
  }
};

/// Why a call matters, for deciding which code to run.
enum class Role : uint8_t {
  Computes,
  UsesDevice,
  Allocates,
  Binds,
  ReadsCached, ///< `__ldg`, or writes a surface.
  Fetches,
};

struct Model {
  /// A null result stands for 0, which is also CUDA's "success".
  std::function<Value(Call &)> Run;
  Role Kind = Role::Computes;
  /// Used even if a system header, or for a user's option any file, has a body.
  enum Precedence : uint8_t { IfUndefined, OverSystemCode, OverAllCode };
  Precedence Applies = IfUndefined;
};

class ModelTable {
public:
  void add(llvm::StringRef Name, Model Entry) {
    ByName[Name] = std::move(Entry);
  }
  /// For the functions of a library that have no entry of their own.
  void addFamily(llvm::StringRef Prefix, Model Entry) {
    Families.emplace_back(Prefix.str(), std::move(Entry));
  }
  const Model *find(const ir::Function &Callee) const;

private:
  llvm::StringMap<Model> ByName;
  std::vector<std::pair<std::string, Model>> Families;
};

} // namespace ttidy::analysis

#endif
