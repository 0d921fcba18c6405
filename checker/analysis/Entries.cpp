// The start and the end of a run: arguments, globals, and what is left over.
#include "checker/analysis/Interpreter.h"
#include "llvm/Support/SaveAndRestore.h"

namespace ttidy::analysis {
namespace {

/// The sampler fields come first in a `textureReference`.
constexpr int64_t SamplerFieldsSize = 20;

} // namespace

Object *Interpreter::objectOf(GlobalRef Global) {
  if (Object *Known = Statics.lookup(Global.Item))
    return Known;
  Object *Variable = State.Store.create(Global->Space == ir::Storage::Shared
                                            ? ObjectKind::Shared
                                            : ObjectKind::Global,
                                        Terms.always());
  Statics[Global.Item] = Variable;
  Variable->Global = Global;
  if (isReference(*Global.Item))
    Variable->Bindings = State.Store.create(ObjectKind::Hidden, Terms.always());
  if (Global->IsDefined && Variable->Kind == ObjectKind::Global)
    initialize(Variable);
  // It is older than any loop, though we come to it only now.
  Variable->Id = 0;
  if (Variable->Bindings)
    Variable->Bindings->Id = 0;
  return Variable;
}

// Globals are set up when first touched, as of the program's start. Without a
// `main` we know only the parts that nothing ever changes.
void Interpreter::initialize(Object *Variable) {
  GlobalRef Global = Variable->Global;
  bool IsFresh = State.Events.IsWholeProgram || Global->IsConst;
  Mutations Changes;
  if (!IsFresh) {
    Changes = program().index().mutationsOf(Global);
    if (!isReference(*Global.Item) &&
        (Changes.Escapes || Global->Link != ir::Linkage::Internal ||
         Global->Space != ir::Storage::Host))
      return;
  }
  if (!Global->Text.empty())
    return;
  llvm::SaveAndRestore Path(State.Path, Terms.always());
  llvm::SaveAndRestore<Launch *> OnHost(State.Running, nullptr);
  llvm::SaveAndRestore<const LoopTrip *> NoTrip(State.Trip, nullptr);
  auto At = [&](Object *In, int64_t Offset) {
    return Target{Terms.always(), In, Terms.constant(Offset)};
  };
  State.Store.write(At(Variable, 0), static_cast<int64_t>(Global->Ty.Size),
                    Terms.constant(0));
  if (Variable->Bindings && State.Events.IsWholeProgram)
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
    State.Store.forget(At(Variable, Offset), Size, false, Input);
}

llvm::SmallVector<Value> Interpreter::unknownArguments(FunctionRef Function) {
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

void Interpreter::findReachable(Value Result) {
  llvm::SmallVector<Object *> Open;
  auto Reach = [&](const Target &At) {
    if (At.In && State.Events.Reachable.insert(At.In).second)
      Open.push_back(At.In);
  };
  for (const Object &Each : State.Store.objects())
    if (Each.Kind == ObjectKind::Global || Each.Kind == ObjectKind::Unknown ||
        Each.Kind == ObjectKind::Hidden)
      Reach({nullptr, const_cast<Object *>(&Each)});
  if (Result.Sym)
    llvm::for_each(State.targets(Result), Reach);
  while (!Open.empty()) {
    Object *Next = Open.pop_back_val();
    if (Next->Bound)
      Reach({nullptr, Next->Bound->Memory});
    State.forEachPointee({Terms.always(), Next, Terms.constant(0)}, ToTheEnd,
                         Reach);
  }
}

void Interpreter::runEntries(llvm::ArrayRef<FunctionRef> Entries) {
  State.Events.IsWholeProgram = isMain(*Entries.front().Item);
  EvaluatesKernels = llvm::any_of(
      Entries, [&](FunctionRef Entry) { return Code.of(Entry).UsesTextures; });
  Value This = State.unknown(PointerType, Input);
  Value Result;
  for (FunctionRef Entry : Entries) {
    llvm::SmallVector<Value> Values = unknownArguments(Entry);
    size_t ThisAt = Entry->Result.Kind == ir::TypeKind::Aggregate ? 1 : 0;
    if (!Entry->Class.empty() && Entry->Class == Entries.back()->Class &&
        ThisAt < Values.size())
      Values[ThisAt] = This;
    Result = enter(Entry, Values);
    // The caller may do anything between two calls.
    if (Entries.size() > 1 && !Entry->Body.empty()) {
      llvm::SaveAndRestore Where(State.Here, Site{Entry, &Entry->Body.back()});
      State.emit(State.Events.Gaps);
    }
  }
  if (!Entries.back()->Body.empty()) {
    llvm::SaveAndRestore Where(
        State.Here, Site{Entries.back(), &Entries.back()->Body.back()});
    Recorded.launchUnused();
  }
  State.Events.Entry = Entries.back()->Name;
  State.Events.Steps = Steps;
  if (!State.Events.Bindings.empty()) {
    State.Path = Terms.always();
    findReachable(Result);
  }
}

} // namespace ttidy::analysis
