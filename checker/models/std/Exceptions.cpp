// The marks that lowering leaves for `throw` and `catch`. A path that throws
// ends there, and is taken up again at its handler.
#include "checker/models/Vocabulary.h"
#include "llvm/ADT/MapVector.h"

namespace ttidy::analysis::models {
namespace {

struct Exceptions : LibraryState {
  explicit Exceptions(Machine &) {}

  struct Thrown {
    Term Type = nullptr;
    Condition Uncaught = nullptr;
  };
  /// One for the type of each exception, and one for each of its bases.
  std::vector<Thrown> All;
  /// The paths that last came to each handler with no `throw` that we saw.
  llvm::MapVector<const ir::Instruction *, Condition> Supposed;
};

Value beginTry(Call &C) {
  return {C.State.Terms.constant(std::ssize(C.state<Exceptions>().All))};
}

void throwAs(Call &C) {
  C.state<Exceptions>().All.push_back({C[0].Sym, C.State.Path});
}

/// Takes what `beginTry` gave, and a type; 0 stands for any.
void beginHandler(Call &C) {
  Algebra &Terms = C.State.Terms;
  auto &State = C.state<Exceptions>();
  State.Supposed[C.State.Here.At] = C.State.Path;
  auto Since = llvm::drop_begin(
      State.All, C[0].Sym->asConstant().value_or(std::ssize(State.All)));
  Condition Caught = Terms.never();
  for (auto [Type, Uncaught] : Since)
    if (C[1].Sym->is(0) || C[1].Sym == Type)
      Caught = Terms.either(Caught, Uncaught);
  for (Exceptions::Thrown &Each : Since)
    Each.Uncaught = Terms.without(Each.Uncaught, Caught);
  C.State.Path = Terms.either(C.State.Path, Caught);
}

Value isSupposed(Call &C) {
  Algebra &Terms = C.State.Terms;
  Condition Real = C.State.Path;
  for (auto [Handler, Paths] : C.state<Exceptions>().Supposed)
    Real = Terms.without(Real, Paths);
  return {Terms.select(Terms.given(Real, C.State.Path), Terms.constant(0),
                       Terms.constant(1))};
}

} // namespace

void addExceptions(ModelTable &Table) {
  Table.add("__tt_try", {beginTry});
  Table.add("__tt_throw", succeeding(Role::Computes, throwAs));
  Table.add("__tt_catch", succeeding(Role::Computes, beginHandler));
  Table.add("__tt_is_supposed", {isSupposed});
}

} // namespace ttidy::analysis::models
