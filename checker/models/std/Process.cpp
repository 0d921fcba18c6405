// The process, its threads and their locks.
#include "checker/models/Vocabulary.h"

namespace ttidy::analysis::models {
namespace {

struct Threads : LibraryState {
  explicit Threads(Machine &) {}
  unsigned Started = 0;
  Term Member = nullptr;
};

Value stop(Call &C) {
  C.State.Path = C.State.Terms.never();
  return {};
}

ThreadEvent &log(Call &C, ThreadEvent::Kind What) {
  ThreadEvent &Made = C.State.emit(C.State.Events.ThreadEvents);
  Made.What = What;
  return Made;
}

Model logging(ThreadEvent::Kind What) {
  return {[What](Call &C) {
            log(C, What).Mutex = C[0].Sym;
            return Value();
          },
          Role::Computes, Model::OverSystemCode};
}

void startTeam(Call &C) {
  log(C, ThreadEvent::StartsTeam).Member = C.state<Threads>().Member =
      C.State.Terms.symbol(Input, Interval::atLeast(0));
}

Value memberOfTeam(Call &C) {
  Term Member = C.state<Threads>().Member;
  return Member ? Value{Member} : C.State.unknown(IntType, Input);
}

/// To us a thread has ended already, so `if (joinable) join` joins by asking.
Value askIfJoinable(Call &C) {
  if (!llvm::StringRef(C.State.Here.Function->Name)
           .starts_with("std::thread::"))
    log(C, ThreadEvent::Joins);
  return {};
}

// A thread runs to its end where it is started. What its starter does meanwhile
// then comes too late in the trace, which the thread on each event tells.
void startThread(Call &C) {
  Machine &State = C.State;
  if (!C[0].Sym->is(0))
    State.setUnknown(C[0], SizeType.Size, Foreign);
  unsigned Number = ++C.state<Threads>().Started;
  log(C, ThreadEvent::Starts).Started = Number;
  llvm::SaveAndRestore Own(State.Thread, Number);
  llvm::SaveAndRestore Device(State.Device, State.Terms.constant(0));
  llvm::SaveAndRestore Choice(State.HasChosenDevice, false);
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
  Table.add("__tt_begin_team", succeeding(Role::Computes, startTeam));
  Table.add("__tt_end_team", logging(ThreadEvent::EndsTeam));
  Table.add("__tt_begin_critical", logging(ThreadEvent::Locks));
  Table.add("__tt_end_critical", logging(ThreadEvent::Unlocks));
  Table.add("omp_get_thread_num", {memberOfTeam});
  addAll(Table, "pthread_join std::thread::join", logging(ThreadEvent::Joins));
  Table.add("std::thread::joinable",
            {askIfJoinable, Role::Computes, Model::OverSystemCode});
  for (std::string Class :
       {"mutex", "recursive_mutex", "timed_mutex", "shared_mutex"}) {
    Table.add("std::" + Class + "::lock", logging(ThreadEvent::Locks));
    Table.add("std::" + Class + "::unlock", logging(ThreadEvent::Unlocks));
  }
  addAll(Table,
         "pthread_mutex_lock pthread_mutex_trylock pthread_spin_lock "
         "pthread_rwlock_wrlock omp_set_lock",
         logging(ThreadEvent::Locks));
  addAll(Table,
         "pthread_mutex_unlock pthread_spin_unlock pthread_rwlock_unlock "
         "omp_unset_lock",
         logging(ThreadEvent::Unlocks));
  // The overload with a predicate has a body, which calls this one.
  Table.add(
      "std::condition_variable::wait",
      succeeding(Role::Computes, [](Call &C) { log(C, ThreadEvent::Waits); }));
  addAll(Table,
         "pthread_cond_wait pthread_cond_timedwait pthread_barrier_wait "
         "sem_wait std::atomic_flag::test_and_set",
         logging(ThreadEvent::Waits));
}

} // namespace ttidy::analysis::models
