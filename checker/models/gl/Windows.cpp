// GLUT and GLFW, whose event loops call the program back.
#include "checker/models/Vocabulary.h"

namespace ttidy::analysis::models {
namespace {

/// The second frame sees what the first left.
constexpr int Frames = 2;

using Callbacks = llvm::SmallSetVector<Object *, 4>;

struct EventLoop : LibraryState {
  explicit EventLoop(Machine &State) : Left(State.Terms.never()) {}
  Callbacks OnFrame, OnInput, OnReshape;
  Condition Left; ///< The paths on which a callback has ended the loop.
  Value UserPointer;
};

/// Those that leave the device alone only change numbers. Unless \p IsCertain,
/// each of the others may run or not.
void deliver(Call &C, const Callbacks &Events, bool IsCertain) {
  Machine &State = C.State;
  Algebra &Terms = State.Terms;
  for (Object *Callback : Events) {
    if (!C.Caller.program()
             .effectsOf(Callback->Function)
             .has(Effects::UsesDevice))
      continue;
    Condition Runs =
        IsCertain ? Terms.always()
                  : Terms.equal(Terms.symbol(Input, {0, 1}), Terms.constant(1));
    Condition Idle = Terms.without(State.Path, Runs);
    State.Path = Terms.both(State.Path, Runs);
    if (!State.Path->isFalse())
      C.Caller.call({Callback->Address},
                    unknownArguments(State, Callback->Function));
    State.Path = Terms.without(Terms.either(State.Path, Idle),
                               C.state<EventLoop>().Left);
  }
}

void changeNumbers(Call &C, const EventLoop &Loop) {
  for (Object *Callback :
       llvm::concat<Object *const>(Loop.OnInput, Loop.OnReshape))
    C.Caller.havocGlobals(Callback->Function, Reach::WritesNumbers, Input);
}

Value runEventLoop(Call &C) {
  const EventLoop Loop = C.state<EventLoop>();
  for (int Frame = 0; Frame < Frames; ++Frame) {
    changeNumbers(C, Loop);
    // A window is given its size before it is first drawn.
    deliver(C, Loop.OnReshape, /*IsCertain=*/Frame == 0);
    if (Frame > 0)
      deliver(C, Loop.OnInput, /*IsCertain=*/false);
    for (Object *Callback : Loop.OnFrame) {
      C.State.Path =
          C.State.Terms.without(C.State.Path, C.state<EventLoop>().Left);
      C.Caller.call({Callback->Address},
                    unknownArguments(C.State, Callback->Function));
    }
  }
  // The loop goes on, so nothing can be said never to happen after this.
  C.State.emitTotalGap(UnknownReason::Caller);
  return {};
}

void pollEvents(Call &C) {
  const EventLoop Loop = C.state<EventLoop>();
  changeNumbers(C, Loop);
  deliver(C, Loop.OnInput, /*IsCertain=*/false);
}

void leaveEventLoop(Call &C) {
  Condition &Left = C.state<EventLoop>().Left;
  Left = C.State.Terms.either(Left, C.State.Path);
}

Value userPointer(Call &C) {
  Value Known = C.state<EventLoop>().UserPointer;
  return Known.Sym ? Known : C.State.unknown(PointerType, Input);
}

Model registering(Callbacks EventLoop::*List, size_t Position) {
  return succeeding(Role::UsesDevice, [=](Call &C) {
    for (const Target &Each : C.State.targets(C[Position]))
      if (Each.In && Each.In->Kind == ObjectKind::Function)
        (C.state<EventLoop>().*List).insert(Each.In);
  });
}

} // namespace

void addWindows(ModelTable &Table) {
  addAll(Table, "glutDisplayFunc glutIdleFunc",
         registering(&EventLoop::OnFrame, 0));
  Table.add("glutTimerFunc", registering(&EventLoop::OnFrame, 1));
  Table.add("glutReshapeFunc", registering(&EventLoop::OnReshape, 0));
  addAll(Table,
         "glutKeyboardFunc glutKeyboardUpFunc glutSpecialFunc "
         "glutSpecialUpFunc glutMouseFunc glutMouseWheelFunc glutMotionFunc "
         "glutPassiveMotionFunc glutCreateMenu",
         registering(&EventLoop::OnInput, 0));
  Table.add("glutMainLoop", {runEventLoop, Role::UsesDevice});
  addAll(Table, "glutLeaveMainLoop glutDestroyWindow glfwSetWindowShouldClose",
         succeeding(Role::Computes, leaveEventLoop));

  addAll(Table,
         "glfwSetFramebufferSizeCallback glfwSetWindowSizeCallback "
         "glfwSetKeyCallback glfwSetCharCallback glfwSetMouseButtonCallback "
         "glfwSetCursorPosCallback glfwSetScrollCallback glfwSetDropCallback",
         registering(&EventLoop::OnInput, 1));
  addAll(Table, "glfwPollEvents glfwWaitEvents glfwWaitEventsTimeout",
         succeeding(Role::UsesDevice, pollEvents));
  Table.add("glfwSetWindowUserPointer", succeeding(Role::Computes, [](Call &C) {
              C.state<EventLoop>().UserPointer = C[1];
            }));
  Table.add("glfwGetWindowUserPointer", {userPointer});
}

} // namespace ttidy::analysis::models
