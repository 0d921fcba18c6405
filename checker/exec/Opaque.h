// Objects whose type is missing. What they hold is unknown, but it is the same
// unknown until something may change it: the numbers in one change with any
// call, and its pointers only if it is assigned or swapped.
#ifndef TEXTURE_TIDY_CHECKER_EXEC_OPAQUE_H
#define TEXTURE_TIDY_CHECKER_EXEC_OPAQUE_H

#include "checker/exec/Model.h"

namespace ttidy::analysis {

class OpaqueObjects : public LibraryState {
public:
  explicit OpaqueObjects(Machine &State) : State(State) {}

  /// Where the object, or the member, at \p Address keeps its value.
  Value placeOf(Value Address);
  /// A call of code that we don't have, to which some are given. \p Perform
  /// does the call's effects on the arguments that it is handed.
  Value call(const ir::Function &Callee, llvm::ArrayRef<Value> Values,
             llvm::ArrayRef<ir::Argument> Arguments,
             llvm::function_ref<Value(llvm::ArrayRef<ir::Argument>)> Perform);

private:
  /// An object's address and its bytes. An accessor's result has no address,
  /// as all its copies are one value.
  using Identity = std::pair<Term, Term>;
  struct Known {
    /// By the member, and the bytes that were last put in its stead.
    llvm::MapVector<std::pair<int64_t, Term>, Value> Places;
    int64_t Calls = 0; ///< That may have changed it.
  };
  struct Located {
    Identity Whole;
    Target Start;
    int64_t Member = 0;
  };

  std::optional<Located> locate(Value Address);
  /// Nothing if the call may give another result each time.
  std::optional<std::vector<Term>>
  questionOf(const ir::Function &Callee, llvm::StringRef Name,
             llvm::ArrayRef<Value> Values,
             llvm::ArrayRef<ir::Argument> Arguments);
  void forgetNumbers(const Located &At);

  Machine &State;
  std::map<Identity, Known> Objects;
  llvm::DenseSet<Term> Answered;
  std::map<std::vector<Term>, Value> Answers;
};

/// The values that a call is given, with those behind references to constants.
/// Nothing if one of them is more than a scalar.
std::optional<std::vector<Term>>
scalarsOf(Machine &State, llvm::ArrayRef<Value> Values,
          llvm::ArrayRef<ir::Argument> Arguments);

} // namespace ttidy::analysis

#endif
