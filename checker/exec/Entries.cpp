// The start and the end of a run: arguments, globals, and what is left over.
#include "checker/exec/HostInterpreter.h"
#include "checker/program/References.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace ttidy::analysis {
namespace {

/// The sampler fields come first in a `textureReference`.
constexpr int64_t SamplerFieldsSize = 20;

/// The globals of \p Unit whose initializers use the device or change another.
llvm::SmallVector<GlobalRef> globalsWithEffects(const Program &Code,
                                                const ir::Module &Unit) {
  llvm::SmallVector<GlobalRef> Found;
  for (auto [Number, Own] : llvm::enumerate(Unit.Globals)) {
    if (Own.Initializer == ir::NoIndex || Own.IsSystem || isReference(Own) ||
        Code.index().fillsConstant(Unit.Functions[Own.Initializer]))
      continue;
    FunctionRef Initializer = Code.function(Unit, Own.Initializer);
    if (llvm::none_of(Initializer->Body, [](const ir::Instruction &Step) {
          return Step.Code == ir::Opcode::Call;
        }))
      continue;
    GlobalRef Global = Code.global(Unit, static_cast<uint32_t>(Number));
    const Effects &Does = Code.effectsOf(Initializer);
    if (Global.Unit == &Unit && (Does.has(Effects::UsesDevice) ||
                                 llvm::any_of(Does.Changed, [&](auto Each) {
                                   return Each.second != Global.Item;
                                 })))
      Found.push_back(Global);
  }
  return Found;
}

} // namespace

// Another unit's globals are constructed when the first of them is touched.
void HostInterpreter::constructGlobals(const ir::Module &Unit) {
  if (State.Events.IsWholeProgram && Constructed.insert(&Unit).second)
    for (GlobalRef Each : globalsWithEffects(Code, Unit))
      objectOf(Each);
}

Object *HostInterpreter::objectOf(GlobalRef Global) {
  if (Object *Known = Shared.Statics.lookup(Global.Item))
    return Known;
  if (Global->IsDefined && !Global->IsSystem && !Global->IsConst)
    constructGlobals(*Global.Unit);
  if (Object *Known = Shared.Statics.lookup(Global.Item))
    return Known;
  Object *Variable = State.Store.create(Global->Space == ir::Storage::Shared
                                            ? ObjectKind::Shared
                                            : ObjectKind::Global,
                                        Terms.always());
  Shared.Statics[Global.Item] = Variable;
  Variable->Global = Global;
  if (isReference(*Global.Item))
    Variable->Bindings = State.Store.create(ObjectKind::Hidden, Terms.always());
  Variable->StartsUnbound = Variable->Bindings &&
                            !State.Events.IsWholeProgram && !Entry->IsKernel &&
                            isNeverLeftBound(Code, Global, Entry);
  if (Global->IsDefined && Variable->Kind == ObjectKind::Global)
    initialize(Variable);
  if (Code.isExposed(Global, Entry))
    State.Store.markEscaped(Variable, 1);
  // It is older than any loop, though we come to it only now.
  Variable->Held->Id = 0;
  if (Variable->Bindings)
    Variable->Bindings->Held->Id = 0;
  return Variable;
}

// Globals are set up when first touched, as of the program's start. Without a
// `main` we know only the parts that nothing ever changes.
void HostInterpreter::initialize(Object *Variable) {
  GlobalRef Global = Variable->Global;
  bool IsFresh = State.Events.IsWholeProgram || Global->IsConst ||
                 (Shared.StartsFresh && Global->Space == ir::Storage::Host &&
                  !Global->IsSystem && Shared.StartsFresh(Global));
  Mutations Changes;
  if (!IsFresh) {
    // A host in another language sets any of them by its name.
    if (Entry->IsKernel)
      return;
    Changes = program().index().mutationsOf(Global);
    // A counter of objects or of calls is not negative.
    if (Global->Ty.Kind == ir::TypeKind::Signed && !Changes.IsAssigned &&
        !Changes.Stored.empty()) {
      const Term Count =
          State.Store
              .read({Terms.always(), Variable, Terms.constant(0)},
                    static_cast<int64_t>(Global->Ty.Size))
              .first;
      Count->asAtom()->Range = Interval::atLeast(0);
      return;
    }
    if (!isReference(*Global.Item) &&
        (Changes.Escapes || Global->Link != ir::Linkage::Internal ||
         Global->Space != ir::Storage::Host))
      return;
  }
  if (!Global->Text.empty())
    return;
  llvm::SaveAndRestore Path(State.Path, Terms.always());
  llvm::SaveAndRestore NoLoops(Loops, {});
  // It happens once, so it must not be cut short along with a helper.
  Budget::Allowance Own(Shared.Work, Budget::Textures, Limit::EntrySteps,
                        Limit::EntryWork);
  llvm::SaveAndRestore<Launch *> OnHost(State.Running, nullptr);
  llvm::SaveAndRestore<const LoopIteration *> NoIteration(State.Iteration,
                                                          nullptr);
  auto At = [&](Object *In, int64_t Offset) {
    return Target{Terms.always(), In, Terms.constant(Offset)};
  };
  State.Store.write(At(Variable, 0), static_cast<int64_t>(Global->Ty.Size),
                    Terms.constant(0));
  if (Variable->Bindings &&
      (State.Events.IsWholeProgram || Variable->StartsUnbound))
    State.Store.write(At(Variable->Bindings, 0),
                      static_cast<int64_t>(Global->Ty.Size), Terms.constant(0));
  if (Global->Initializer != ir::NoIndex) {
    size_t Touches = State.Events.Transfers.size();
    enter(program().function(*Global.Unit, Global->Initializer), {});
    if (Variable->isDeviceVisible())
      State.Events.Transfers.resize(Touches);
  }
  if (Changes.Escapes)
    Changes.Stored.emplace_back(0, SamplerFieldsSize);
  for (auto [Offset, Size] : Changes.Stored)
    State.Store.write(At(Variable, Offset), Size,
                      Terms.content(State.Store.background(Variable),
                                    Terms.constant(Offset), Size));
}

llvm::SmallVector<Value> unknownArguments(Machine &State,
                                          FunctionRef Function) {
  llvm::SmallVector<Value> Values;
  for (const ir::Parameter &Parameter : Function->Parameters)
    Values.push_back(State.unknown(Parameter.Ty.Kind == ir::TypeKind::Aggregate
                                       ? PointerType
                                       : Parameter.Ty,
                                   Input));
  if (isMain(*Function.Item) && !Values.empty())
    Values[0].Sym->asAtom()->Range = Interval::atLeast(1);
  return Values;
}

void HostInterpreter::findReachable(Value Result) {
  llvm::SmallVector<Object *> Open;
  auto Reach = [&](Object *Held) {
    if (Held && State.Events.Reachable.insert(Held).second)
      Open.push_back(Held);
  };
  for (Object &Each : State.Store.objects())
    if (Each.Kind == ObjectKind::Global || Each.Kind == ObjectKind::Unknown ||
        Each.Kind == ObjectKind::Hidden)
      Reach(&Each);
  if (Result.Sym)
    for (const Target &At : State.targets(Result))
      Reach(At.In);
  // Every alternative of a pointer counts, as their conditions cost much more.
  llvm::SetVector<Term> Pointers;
  for (size_t Done = 0; !Open.empty();) {
    Object *Next = Open.pop_back_val();
    if (Next->Bound)
      Reach(Next->Bound->Memory);
    for (const Cell &Each : Next->Held->Cells)
      Pointers.insert(Each.Content);
    for (; Done < Pointers.size(); ++Done) {
      const Atom *Base = pointerBase(Pointers[Done]);
      if (Base && Base->Kind == AtomKind::Select)
        Pointers.insert_range(std::array{Base->Left, Base->Right});
      else if (Base)
        for (const Target &At : State.Store.targets(Base->Self, Terms.always()))
          Reach(At.In);
    }
  }
}

void HostInterpreter::launchAlone(FunctionRef Kernel) {
  UnseenLaunch = {
      .Code = ir::Opcode::Launch, .Loc = Kernel->Loc, .Operands = {{}}};
  llvm::SaveAndRestore Where(State.Here, Site{Kernel, &UnseenLaunch});
  LaunchShape Shape{.Stream = State.defaultStream(LegacyStream)};
  for (Term &Axis : llvm::concat<Term>(Shape.Grid, Shape.Block))
    Axis = Terms.symbol(Input, Interval::atLeast(1));
  runKernel(Kernel, Shape, unknownArguments(State, Kernel));
}

static std::pair<size_t, size_t> countEndsAndBeginnings(const Trace &Events) {
  return {Events.Releases.size(), Events.Allocations.size() +
                                      Events.Bindings.size() +
                                      Events.Launches.size()};
}

static bool hasStoredPointer(const Object *In, unsigned Since) {
  return In && llvm::any_of(In->Held->Cells, [&](const Cell &Each) {
           return Each.Last && Each.Last->Time > Since &&
                  isPointerLike(Each.Last->Stored);
         });
}

void HostInterpreter::runEntries(llvm::ArrayRef<FunctionRef> Entries,
                                 const ir::Lineage &Owner, Trait OfNumbers) {
  State.Events.IsWholeProgram = isMain(*Entries.front().Item);
  if (State.Events.IsWholeProgram)
    State.Device = Terms.constant(0);
  Entry = Entries.back();
  llvm::SmallVector<FunctionRef> All(Entries);
  if (State.Events.IsWholeProgram)
    for (GlobalRef Each : globalsWithEffects(Code, *Entry.Unit))
      All.push_back(Code.function(*Each.Unit, Each->Initializer));
  auto Any = [&](unsigned Mask) {
    return llvm::any_of(
        All, [&](FunctionRef Each) { return Code.effectsOf(Each).has(Mask); });
  };
  UsesTextures = Any(Effects::UsesTextures);
  Fetches = Any(Effects::UsesTextures & ~Effects::Restricts);
  constructGlobals(*Entry.Unit);
  Value This = State.unknown(PointerType, Input);
  Value Result;
  auto HandBack = [&](FunctionRef Called, const ir::Instruction &At) {
    if (!Shared.BetweenCalls)
      return;
    llvm::SaveAndRestore Where(State.Here, Site{Called, &At});
    State.emitTotalGap(UnknownReason::Caller);
    Shared.BetweenCalls();
  };
  if (!Entry->Body.empty())
    HandBack(Entry, Entry->Body.front());
  for (const FunctionRef &Each : Entries) {
    if (Each->Body.empty())
      continue;
    if (Each->IsKernel) {
      launchAlone(Each);
      continue;
    }
    llvm::SmallVector<Value> Values = unknownArguments(State, Each);
    for (auto [Given, Parameter] : llvm::zip(Values, Each->Parameters))
      if (OfNumbers != Input && Parameter.Ty.Kind != ir::TypeKind::Aggregate &&
          !ir::mayHoldPointer(Parameter.Ty))
        Given = State.unknown(Parameter.Ty, OfNumbers);
    if (std::optional<size_t> At = ownerParameter(*Each.Item, Owner))
      Values[*At] = This;
    State.Events.Arguments.assign(
        llvm::map_to_vector(Values, [](Value Given) { return Given.Sym; }));
    const auto [Ended, Made] = countEndsAndBeginnings(State.Events);
    const unsigned Called = State.stamp().Time;
    Result = enter(Each, Values);
    // It turns out to tear down, so a caller would begin anew.
    if (const auto [Ends, Beginnings] = countEndsAndBeginnings(State.Events);
        Each.Item != Entry.Item && Ends > Ended && Beginnings == Made &&
        !hasStoredPointer(State.onlyTarget(This), Called))
      break;
    if (&Each == Entries.begin() && makesOwner(*Each.Item, Owner) &&
        Result.Sym && !Each->ResultClass.empty()) {
      State.Path = State.validPaths(Result.Sym, State.Path);
      This = {Terms.under(Result.Sym, State.Path)};
    } else if (Result.Sym) {
      State.Events.Results.push_back(Result.Sym);
    }
    HandBack(Each, Each->Body.back());
  }
  if (!Entry->Body.empty()) {
    llvm::SaveAndRestore Where(State.Here, Site{Entry, &Entry->Body.back()});
    // NOLINTNEXTLINE(modernize-loop-convert): a callback may add a library.
    for (size_t Next = 0; Next < Shared.Libraries.size(); ++Next)
      Shared.Libraries[Next]->atExit();
  }
  State.Events.Entry = Entry->Name;
  State.Events.Steps = Shared.Work.steps();
  State.Events.IsComplete = !Shared.Work.entryLimit();
  if (!State.Events.Bindings.empty() && State.Events.IsComplete) {
    State.Path = Terms.always();
    findReachable(Result);
  }
}

} // namespace ttidy::analysis
