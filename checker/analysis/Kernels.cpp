// Launches. A kernel is evaluated once for a symbolic thread, with its real
// arguments, and each of its loops once for a symbolic trip.
#include "checker/analysis/Drift.h"
#include "checker/analysis/Interpreter.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/SaveAndRestore.h"

namespace ttidy::analysis {
namespace {

constexpr std::array IndexNames = {"threadIdx.x", "threadIdx.y", "threadIdx.z",
                                   "blockIdx.x",  "blockIdx.y",  "blockIdx.z"};

Target targetOf(Algebra &Terms, Memory::Slot Slot, Condition When) {
  return {When, std::get<0>(Slot), Terms.constant(std::get<1>(Slot))};
}

/// What a kernel writes is data, unless it sets up a pointer for later kernels.
void applyWrite(Machine &State, const Access &Write) {
  Target At{State.Path, Write.Memory, Write.Offset};
  bool IsExact = Write.Offset->isConstant();
  State.Store.forget(At, Write.Size, /*KeepPointers=*/!IsExact, Foreign);
  if (IsExact && Write.Stored && isPointerLike(Write.Stored) &&
      !Write.Stored->has(Varies) && !Write.When->has(Data)) {
    At.When = State.Terms.forSome(Write.When, Varies);
    State.Store.write(At, Write.Size, Write.Stored);
  }
}

} // namespace

Term Interpreter::streamOf(Value Stream) {
  const ir::Module &Unit = *State.site()->inUserCode()->Function.Unit;
  Term Default = Terms.constant(Unit.PerThreadDefaultStream ? PerThreadStream
                                                            : LegacyStream);
  return Stream.Sym->is(0) ? Default : Stream.Sym;
}

Term Interpreter::builtinVariable(const ir::Global &Variable, int64_t Offset) {
  if (!Variable.IsSystem || Offset < 0 || Offset > 8)
    return nullptr;
  auto Axis = static_cast<size_t>(Offset / 4);
  const Launch &Running = *State.Running;
  return llvm::StringSwitch<Term>(Variable.Name)
      .Case("threadIdx", Running.Indices[Axis])
      .Case("blockIdx", Running.Indices[3 + Axis])
      .Case("blockDim", Running.Extents[Axis])
      .Case("gridDim", Running.Extents[3 + Axis])
      .Case("warpSize", Terms.constant(32))
      .Default(nullptr);
}

void Interpreter::executeLaunch(Frame &Current, const ir::Instruction &Step) {
  Value Grid = evaluate(Current, Step.Operands[1], PointerType);
  Value Block = evaluate(Current, Step.Operands[2], PointerType);
  LaunchShape Shape;
  for (int64_t Axis = 0; Axis < 3; ++Axis) {
    Shape.Grid[Axis] = State.load(State.offset(Grid, 4 * Axis), IntType).Sym;
    Shape.Block[Axis] = State.load(State.offset(Block, 4 * Axis), IntType).Sym;
  }
  Shape.Stream = streamOf(evaluate(Current, Step.Operands[4], PointerType));
  launch(evaluate(Current, Step.Operands[0], PointerType), Shape,
         evaluateArguments(Current, Step));
}

void Interpreter::launch(Value Kernel, const LaunchShape &Shape,
                         llvm::ArrayRef<Value> Values) {
  if (State.Running) {
    State.noteLimit("a launch from a kernel was not followed");
    return;
  }
  for (const Target &Each : State.targets(Kernel)) {
    llvm::SaveAndRestore Path(State.Path, Each.When);
    if (Each.In && Each.In->Kind == ObjectKind::Function &&
        Each.In->Function->HasBody) {
      enqueueKernel(Each.In->Function, Shape, Values);
      continue;
    }
    if (EvaluatesKernels && Each.In)
      State.noteLimit("the kernel of this launch is not among the sources");
    State.emit(State.Events.Gaps);
    for (Value Passed : Values)
      if (Object *Only = State.onlyTarget(Passed))
        State.handOver(Passed, ToTheEnd,
                       Only->Kind == ObjectKind::Local ? Reach::Reads
                                                       : Reach::WritesAll);
  }
}

void Interpreter::enqueueKernel(FunctionRef Kernel, const LaunchShape &Shape,
                                llvm::ArrayRef<Value> Values) {
  // A kernel with references is judged here, with the bindings of this moment.
  if (!Recorded.isCapturing(Shape.Stream) ||
      llvm::any_of(Code.of(Kernel).Named, [](const auto &Global) {
        return isReference(*Global.second);
      })) {
    runKernel(Kernel, Shape, Values);
    return;
  }
  std::vector<Value> Kept = Values;
  for (auto [Parameter, Passed] : llvm::zip(Kernel->Parameters, Kept))
    if (Parameter.Ty.Kind == ir::TypeKind::Aggregate)
      Passed = State.snapshot(Passed, static_cast<int64_t>(Parameter.Ty.Size));
  Recorded.enqueue(Shape.Stream, [this, Kernel, Shape, Kept](Term Stream) {
    runKernel(Kernel, {Shape.Grid, Shape.Block, Stream}, Kept);
  });
}

void Interpreter::runKernel(FunctionRef Kernel, const LaunchShape &Shape,
                            llvm::ArrayRef<Value> Values) {
  Launch &Running = State.emit(State.Events.Launches);
  Running.Kernel = Kernel;
  Running.Stream = Shape.Stream;
  if (!EvaluatesKernels)
    return;
  for (size_t Axis = 0; Axis < 6; ++Axis) {
    Term Extent = Axis < 3 ? Shape.Block[Axis] : Shape.Grid[Axis - 3];
    int64_t Most = Terms.bounds(Extent).High;
    if (Most <= 0)
      return;
    Running.Extents[Axis] = Extent;
    Running.Indices[Axis] =
        Most == 1
            ? Terms.constant(0)
            : Terms.symbol(Varies, {0, Most == Infinity ? Most : Most - 1});
    if (const Atom *Index = Running.Indices[Axis]->asAtom())
      Index->Name = IndexNames[Axis];
  }
  for (auto [Parameter, Passed] : llvm::zip(Kernel->Parameters, Values)) {
    if (Parameter.Ty.Kind != ir::TypeKind::Aggregate) {
      Running.Arguments.push_back(Passed.Sym);
      continue;
    }
    for (const Target &At : State.targets(Passed))
      if (At.In)
        for (const Cell &Member : At.In->Cells)
          Running.Arguments.push_back(Terms.under(Member.Content, At.When));
  }
  {
    llvm::SaveAndRestore OnDevice(State.Running, &Running);
    llvm::SaveAndRestore Path(State.Path);
    LaunchDeadline = Steps + Allowed.StepsPerLaunch;
    enter(Kernel, Values);
  }
  if (Steps > LaunchDeadline && State.Events.IsComplete) {
    State.noteLimit("kernel '" + Kernel->Name +
                    "' was analysed only in part, up to its limit of steps");
    State.emit(State.Events.Gaps);
  }
  findDrifts(State, Running);
  for (const Access &Each : Running.Accesses)
    if (Each.isWrite() && !Each.usesTexture())
      applyWrite(State, Each);
}

// A trial trip, with the loop's variables made unknown, shows how each of them
// steps. The real one then runs with each said in terms of the trip's number.
void Interpreter::runKernelLoop(Frame &Current, uint32_t Head) {
  const std::vector<ir::Instruction> &Body = Current.Function->Body;
  uint32_t End = Body[Head].Target;
  Condition Entered = State.Path;
  Memory &Store = State.Store;
  auto Read = [&](Memory::Slot Slot, Condition When) {
    return Store.read(targetOf(Terms, Slot, When), std::get<2>(Slot)).first;
  };
  auto Write = [&](Memory::Slot Slot, Term Content, Condition When) {
    Target At = targetOf(Terms, Slot, When);
    Store.write(At, std::get<2>(Slot), Content,
                Store.read(At, std::get<2>(Slot)).second);
  };

  uint32_t Watermark = Terms.watermark();
  Store.openJournal();
  llvm::DenseMap<Memory::Slot, Term> Trials;
  for (const ir::Instruction &Step :
       llvm::ArrayRef(Body).slice(Head + 1, End - Head - 1)) {
    if (Step.Code != ir::Opcode::Store ||
        Step.Operands[0].Kind != ir::OperandKind::Local)
      continue;
    Object *Local = Current.Locals[Step.Operands[0].Index];
    Memory::Slot Slot{Local, Step.Operands[0].Immediate, Step.Ty.Size};
    if (!Local || Trials.contains(Slot))
      continue;
    Term Trial = Terms.add(reinterpret(Terms, Read(Slot, Entered), Step.Ty),
                           Terms.symbol(Lost | Varies | Data, {},
                                        Step.Ty.Kind == ir::TypeKind::Float));
    Write(Slot, Trials[Slot] = Trial, Entered);
  }
  LoopTest Test;
  llvm::SaveAndRestore InnermostTest(Current.Test, &Test);
  {
    size_t Logged = State.Running->Accesses.size();
    llvm::SaveAndRestore Waiting(Current.Waiting);
    llvm::SaveAndRestore Returned(Current.Returned);
    llvm::SaveAndRestore Result(Current.Result);
    run(Current, Head + 1, End);
    State.Running->Accesses.resize(Logged);
  }
  Condition Repeats = State.Path;
  Memory::Journal Changed = Store.closeJournal();

  KernelLoop &Loop =
      *State.keep(KernelLoop{Terms.symbol(Varies, Interval::atLeast(0)),
                             Terms.always(), Terms.always(), State.Loop});
  // What a slot holds on the trip that \p Counter numbers.
  llvm::SmallVector<std::tuple<Memory::Slot, Term, Term, bool>> Steppings;
  for (const auto &[Slot, Before] : Changed) {
    Term Start = Terms.under(Before, Entered);
    Term After = Repeats->isFalse() ? nullptr : Read(Slot, Repeats);
    Term Trial = Trials.lookup(Slot);
    Term Step = After ? Terms.subtract(After, Trial ? Trial : Start)
                      : Terms.constant(0);
    bool IsRegular = Step->is(0) || (Trial && Step->NewestSymbol <= Watermark &&
                                     !isPointerLike(Step));
    bool KeepsBase = isPointerLike(Start) && After &&
                     pointerBase(After) == pointerBase(Start);
    Steppings.emplace_back(Slot, Start, IsRegular ? Step : nullptr, KeepsBase);
  }
  auto Anything = [&](Memory::Slot Slot, Term Start, bool KeepsBase) {
    Term Unknown = Terms.symbol(Lost | Varies | Data);
    return KeepsBase
               ? Terms.add(Start, Unknown)
               : Terms.content(Unknown, Terms.constant(0), std::get<2>(Slot));
  };
  for (auto [Slot, Start, Step, KeepsBase] : Steppings) {
    Write(Slot, Changed[Slot], Terms.always());
    Write(Slot,
          Step ? Terms.add(Start, Terms.multiply(Step, Loop.Counter))
               : Anything(Slot, Start, KeepsBase),
          Entered);
  }

  Test = {};
  Condition AlreadyPast =
      Current.Waiting.contains(End) ? Current.Waiting[End] : Terms.never();
  State.Path = Entered;
  {
    llvm::SaveAndRestore<const KernelLoop *> Innermost(State.Loop, &Loop);
    run(Current, Head + 1, End);
  }
  Loop.Repeats = State.Path;
  if (Test.Passes)
    Loop.Continues = Test.Passes;
  if (Repeats->isFalse()) {
    State.Path = Terms.never();
    return;
  }
  for (auto [Slot, Start, Step, KeepsBase] : Steppings)
    if (!Step || !Step->is(0))
      Write(Slot, Anything(Slot, Start, KeepsBase), Entered);
  Current.Waiting.erase(End);
  State.Path = Terms.either(Entered, AlreadyPast);
}

} // namespace ttidy::analysis
