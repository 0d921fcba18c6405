// The process and its threads.
#include "checker/models/Vocabulary.h"

namespace ttidy::analysis::models {
namespace {

struct Threads : LibraryState {
  explicit Threads(Machine &) {}
  unsigned Started = 0;
};

Value stop(Call &C) {
  C.State.Path = C.State.Terms.never();
  return {};
}

// A thread runs to its end where it is started. What its starter does meanwhile
// then comes too late in the trace, which the thread on each event tells.
void startThread(Call &C) {
  Machine &State = C.State;
  if (!C[0].Sym->is(0))
    State.setUnknown(C[0], SizeType.Size, Foreign);
  llvm::SaveAndRestore Own(State.Thread, ++C.state<Threads>().Started);
  llvm::SaveAndRestore Path(State.Path);
  C.Caller.call(C[2], C[3]);
}

} // namespace

void addProcess(ModelTable &Table) {
  // The last few leave by a long jump, which their declarations don't say.
  addAll(Table,
         "exit _exit abort __trap __assert_fail mexErrMsgTxt mexErrMsgIdAndTxt",
         {stop});
  Table.add("rand", withUnknownResult(Input));
  Table.add("pthread_create", succeeding(Role::UsesDevice, startThread));
}

} // namespace ttidy::analysis::models
