// GLUT, whose event loop calls the program back.
#include "checker/models/Vocabulary.h"

namespace ttidy::analysis::models {
namespace {

/// The second frame sees what the first left.
constexpr int Frames = 2;

using Callbacks = llvm::SmallSetVector<Object *, 4>;

struct EventLoop : LibraryState {
  explicit EventLoop(Machine &) {}
  Callbacks OnFrame, OnInput;
};

Value runEventLoop(Call &C) {
  const EventLoop Loop = C.state<EventLoop>();
  for (int Frame = 0; Frame < Frames; ++Frame) {
    for (Object *Callback : Loop.OnInput)
      C.Caller.havocGlobals(Callback->Function, Reach::WritesNumbers, Input);
    for (Object *Callback : Loop.OnFrame)
      C.Caller.call({Callback->Address},
                    unknownArguments(C.State, Callback->Function));
  }
  // The loop goes on, so nothing can be said never to happen after this.
  C.State.emitTotalGap(Doubt::Caller);
  return {};
}

Model registering(Callbacks EventLoop::*List, size_t Position) {
  return succeeding(Role::UsesDevice, [=](Call &C) {
    for (const Target &Each : C.State.targets(C[Position]))
      if (Each.In && Each.In->Kind == ObjectKind::Function)
        (C.state<EventLoop>().*List).insert(Each.In);
  });
}

} // namespace

void addGlut(ModelTable &Table) {
  addAll(Table, "glutDisplayFunc glutIdleFunc",
         registering(&EventLoop::OnFrame, 0));
  Table.add("glutTimerFunc", registering(&EventLoop::OnFrame, 1));
  addAll(Table,
         "glutKeyboardFunc glutSpecialFunc glutMouseFunc glutMotionFunc "
         "glutReshapeFunc glutCreateMenu",
         registering(&EventLoop::OnInput, 0));
  Table.add("glutMainLoop", {runEventLoop, Role::UsesDevice});
}

} // namespace ttidy::analysis::models
