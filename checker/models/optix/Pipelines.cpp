// OptiX. A launch runs the ray generation program as a kernel, and each trace
// may run any hit or miss program of the shader table. A record's header is
// taken to hold the addresses of its group's programs.
#include "checker/exec/Halves.h"
#include "checker/models/cuda/Cuda.h"
#include "checker/models/std/Texts.h"

namespace ttidy::analysis::models {
namespace {

using llvm::StringRef;

/// `OptixProgramGroupDesc`: a kind, and then a module and a name for each
/// program.
struct GroupDesc {
  static constexpr Field Kind{0, IntType}, FirstName{16, PointerType};
  static constexpr int64_t Size = 56, Hits = 0x2424, Callables = 0x2425;
};
constexpr int64_t ProgramsInAGroup = 3, HeaderSize = 32;

/// Where `OptixShaderBindingTable` has its lists of records. Each is an
/// address, a stride and a count.
constexpr int64_t MissRecords = 16, HitRecords = 32, CallableRecords = 48;
constexpr int PayloadRegisters = 32;
constexpr ir::Type PayloadType{ir::TypeKind::Unsigned, ir::TypeKind::Unsigned,
                               4, 4};
constexpr Field Stride{8, IntType}, Count{12, IntType};

struct Record {
  Condition When = nullptr;
  FunctionRef Program;
  Value Data;
  int64_t Index = -1; ///< In its list, if that is known.
};
using Records = llvm::SmallVector<Record>;

/// Of the launch that is running.
struct Pipeline : LibraryState {
  explicit Pipeline(Machine &) {}
  Records Traced, Called;
  Value Data;                       ///< Of the running program's record.
  llvm::SmallVector<Value> Payload; ///< The addresses of its registers.
  bool IsRunning = false;
  int Traces = 0; ///< That are in progress.
};

FunctionRef programNamed(Call &C, StringRef Name) {
  for (FunctionRef Each : C.Caller.program().functionsFrom(Name))
    if (Each->Name == Name)
      return Each;
  return {};
}

void describeGroup(Call &C, Value Described, Value Group) {
  Machine &State = C.State;
  Term Kind = field(C, Described, GroupDesc::Kind).Sym;
  const int64_t Programs = Kind->is(GroupDesc::Hits)        ? ProgramsInAGroup
                           : Kind->is(GroupDesc::Callables) ? 2
                                                            : 1;
  for (int64_t Slot = 0; Slot < ProgramsInAGroup; ++Slot) {
    setField(C, Group, OutPointer[Slot], State.Terms.constant(0));
    const Value Name = field(C, Described, GroupDesc::FirstName[2 * Slot]);
    if (Slot >= Programs || Name.Sym->is(0))
      continue;
    forEachText(C, Name, [&](StringRef Text) {
      FunctionRef Named = Text.empty() ? FunctionRef() : programNamed(C, Text);
      setField(C, Group, OutPointer[Slot],
               Named ? C.Caller.addressOf(Named).Sym
                     : State.unknown(PointerType, Foreign).Sym);
    });
  }
}

void createGroups(Call &C) {
  Machine &State = C.State;
  const std::optional<int64_t> Groups = C[2].Sym->asConstant();
  if (!Groups || *Groups > limit::PointerTargets) {
    succeedUnseen(C);
    return;
  }
  for (int64_t Index = 0; Index < *Groups; ++Index) {
    const Value Group{State.Store.addressOf(
        State.Store.create(ObjectKind::Heap, State.Path))};
    describeGroup(C, State.offset(C[1], Index * GroupDesc::Size), Group);
    setField(C, C[6], OutPointer[Index], Group.Sym);
  }
}

void packHeader(Call &C) {
  for (int64_t Slot = 0; Slot < ProgramsInAGroup; ++Slot)
    setField(C, C[1], OutPointer[Slot], field(C, C[0], OutPointer[Slot]).Sym);
}

/// Adds the programs of the record \p At. Says whether all are known.
bool readRecord(Call &C, Value At, int64_t Index, Records &Into) {
  Machine &State = C.State;
  for (int64_t Slot = 0; Slot < ProgramsInAGroup; ++Slot)
    for (const Target &Each : State.targets(field(C, At, OutPointer[Slot]))) {
      if (Each.In && Each.In->Kind != ObjectKind::Function)
        return false;
      if (Each.In)
        Into.push_back({Each.When, Each.In->Function,
                        State.offset(At, HeaderSize), Index});
    }
  return true;
}

void addAllNamed(Call &C, llvm::ArrayRef<StringRef> Prefixes, Records &Into) {
  auto Blame = C.State.blame(UnknownReason::DeviceData);
  for (StringRef Prefix : Prefixes)
    for (FunctionRef Each : C.Caller.program().functionsFrom(Prefix))
      Into.push_back(
          {C.State.Path, Each, C.State.unknown(PointerType, Foreign)});
}

/// A record whose group is not known is for the only programs of its kinds.
bool readForOnlyPrograms(Call &C, Value At, llvm::ArrayRef<StringRef> Prefixes,
                         Records &Into) {
  for (StringRef Prefix : Prefixes) {
    const auto Named = C.Caller.program().functionsFrom(Prefix);
    if (Named.size() > 1)
      return false;
    for (FunctionRef Only : Named)
      Into.push_back({C.State.Path, Only, C.State.offset(At, HeaderSize)});
  }
  return true;
}

/// If the list can't be read, it may hold any program with one of \p Prefixes.
void readList(Call &C, int64_t Offset, llvm::ArrayRef<StringRef> Prefixes,
              Records &Into) {
  const Value List = C.State.offset(C[4], Offset);
  const Value First = field(C, List, OutPointer);
  const std::optional<int64_t> Step = field(C, List, Stride).Sym->asConstant();
  const std::optional<int64_t> All = field(C, List, Count).Sym->asConstant();
  Records Read;
  bool IsKnown = Step && All && *All <= limit::PointerTargets;
  for (int64_t Index = 0; IsKnown && Index < *All; ++Index)
    if (const Value At = C.State.offset(First, Index * *Step);
        !readRecord(C, At, Index, Read))
      IsKnown = readForOnlyPrograms(C, At, Prefixes, Read);
  if (IsKnown)
    llvm::append_range(Into, Read);
  else
    addAllNamed(C, Prefixes, Into);
}

/// The launch parameters go to the `__constant__` variable of their size.
void passParameters(Call &C, FunctionRef Program) {
  for (auto [Unit, Global] : C.Caller.program().effectsOf(Program).Named)
    if (Term Size =
            C.State.Terms.constant(static_cast<int64_t>(Global->Ty.Size));
        Global->Space == ir::Storage::Constant &&
        (Size == C[3].Sym || !Global->IsDefined))
      C.State.copy({C.State.Store.addressOf(C.Caller.objectOf({Unit, Global}))},
                   C[2], Size, /*IsSilent=*/true);
}

void launch(Call &C) {
  Machine &State = C.State;
  auto &Now = C.state<Pipeline>();
  Term One = State.Terms.constant(1);
  const LaunchShape Shape{
      {C[5].Sym, C[6].Sym, C[7].Sym}, {One, One, One}, State.streamOf(C[1])};
  Records First;
  if (!readRecord(C, field(C, C[4], OutPointer), 0, First) || First.empty()) {
    First.clear();
    if (!readForOnlyPrograms(C, field(C, C[4], OutPointer), {"__raygen__"},
                             First) ||
        First.empty()) {
      C.Caller.launch(State.unknown(PointerType, Foreign), Shape, C[2]);
      return;
    }
  }
  Now.Traced.clear();
  Now.Called.clear();
  readList(C, MissRecords, {"__miss__"}, Now.Traced);
  readList(C, HitRecords, {"__intersection__", "__anyhit__", "__closesthit__"},
           Now.Traced);
  readList(C, CallableRecords,
           {"__direct_callable__", "__continuation_callable__"}, Now.Called);
  llvm::DenseSet<const ir::Function *> Supplied;
  for (const Record &Each : llvm::concat<Record>(First, Now.Traced, Now.Called))
    if (Supplied.insert(Each.Program.Item).second)
      passParameters(C, Each.Program);
  llvm::SaveAndRestore Running(Now.IsRunning, true);
  for (const Record &Each : First) {
    llvm::SaveAndRestore Path(State.Path, Each.When);
    llvm::SaveAndRestore Data(Now.Data, Each.Data);
    C.Caller.launch(C.Caller.addressOf(Each.Program), Shape, {});
  }
}

/// Runs the program of \p Chosen, in the threads that data send there.
void run(Call &C, const Record &Chosen, Condition Threads,
         llvm::ArrayRef<Value> Values = {}) {
  Algebra &Terms = C.State.Terms;
  llvm::SaveAndRestore Path(
      C.State.Path, Terms.both(Terms.both(C.State.Path, Chosen.When), Threads));
  llvm::SaveAndRestore Data(C.state<Pipeline>().Data, Chosen.Data);
  if (!C.State.Path->isFalse())
    C.Caller.call(C.Caller.addressOf(Chosen.Program), Values,
                  Chosen.Program->Result);
}

Condition someThreads(Call &C) {
  return C.State.Terms.isNonZero(C.State.unknown(IntType, Input).Sym);
}

// A nested trace has a payload of its own, and stands for the deeper ones.
Value trace(Call &C) {
  Machine &State = C.State;
  auto &Now = C.state<Pipeline>();
  llvm::SmallVector<Value> Payload;
  for (auto [Passed, Argument] : llvm::zip(C.Values, C.Arguments))
    if (Argument.Ty.Kind == ir::TypeKind::Pointer && !Argument.PointsToConst)
      Payload.push_back(Passed);
  if (Now.IsRunning && Now.Traces < 2) {
    llvm::SaveAndRestore Depth(Now.Traces, Now.Traces + 1);
    llvm::SaveAndRestore Registers(Now.Payload, Payload);
    for (const Record &Each : Now.Traced)
      run(C, Each, someThreads(C));
  }
  // The programs run any number of times, so no number is what they left.
  for (Value Register : Payload) {
    Term Pointer = pointerBehind(State.load(Register, PayloadType).Sym);
    if (!Pointer)
      State.setUnknown(Register, PayloadType.Size, Input);
    else
      for (const Target &Each : State.targets({Pointer}))
        if (Each.In && Each.In->Kind == ObjectKind::Local)
          State.Store.havoc(Each, ToTheEnd, /*KeepPointers=*/Now.IsRunning,
                            Input);
  }
  return {};
}

/// Null where no trace is in progress. A program that asks for a register that
/// the ray lacks is one for other rays.
Value payloadRegister(Call &C) {
  const auto &Now = C.state<Pipeline>();
  size_t Number = 0;
  if (Now.Traces == 0 ||
      StringRef(C.Callee.Name).split('_').second.getAsInteger(10, Number))
    return {};
  if (Number < Now.Payload.size())
    return Now.Payload[Number];
  C.State.Path = C.State.Terms.never();
  return {};
}

Value getPayload(Call &C) {
  const Value Register = payloadRegister(C);
  return Register.Sym ? C.State.load(Register, PayloadType)
                      : C.State.unknown(PayloadType, Input);
}

void setPayload(Call &C) {
  if (const Value Register = payloadRegister(C); Register.Sym)
    C.State.store(Register, PayloadType, C[0]);
}

Value callProgram(Call &C) {
  auto &Now = C.state<Pipeline>();
  if (!Now.IsRunning || C.Values.empty())
    return succeedUnseen(C);
  llvm::SmallVector<Value> Values(C.Values.drop_front());
  if (C.ResultAddress.Sym)
    Values.insert(Values.begin(), C.ResultAddress);
  for (const Record &Each : Now.Called)
    if (Each.Program->Parameters.size() == Values.size() &&
        Each.Program->Result.Size == C.ResultType.Size &&
        (Each.Index < 0 || !C[0].Sym->isConstant() || C[0].Sym->is(Each.Index)))
      run(C, Each, someThreads(C), Values);
  return withUnknownResult(Input).Run(C);
}

Value recordData(Call &C) {
  const Value Data = C.state<Pipeline>().Data;
  return Data.Sym ? Data : C.State.unknown(PointerType, Input);
}

/// Each launch index is a block of one thread.
Model launchAxes(std::array<Term, 6> Launch::*Axes) {
  return {[Axes](Call &C) {
            for (int64_t Axis = 0;
                 Axis < 3 && C.State.Running && C.ResultAddress.Sym; ++Axis)
              setField(C, C.ResultAddress, layout::dim3::Axes[Axis],
                       (C.State.Running->*Axes)[3 + Axis]);
            return Value();
          },
          Role::Computes};
}

} // namespace

void addOptix(ModelTable &Table) {
  // The SDK's headers define them, and are often among the user's own.
  auto Add = [&](StringRef Names, Model Entry) {
    Entry.Applies = Model::OverAllCode;
    addAll(Table, Names, Entry);
  };
  Add("optixProgramGroupCreate", succeeding(Role::UsesDevice, createGroups));
  Add("optixSbtRecordPackHeader", succeeding(Role::UsesDevice, packHeader));
  Add("optixLaunch", succeeding(Role::Launches, launch));
  Add("optixTrace optixTraverse optixInvoke", {trace, Role::ReadsCached});
  Add("optixDirectCall optixContinuationCall",
      {callProgram, Role::ReadsCached});
  for (int Number = 0; Number < PayloadRegisters; ++Number) {
    Add("optixGetPayload_" + std::to_string(Number), {getPayload});
    Add("optixSetPayload_" + std::to_string(Number),
        succeeding(Role::Computes, setPayload));
  }
  Add("optixGetSbtDataPointer", {recordData, Role::Computes});
  Add("optixGetLaunchIndex", launchAxes(&Launch::Indices));
  Add("optixGetLaunchDimensions", launchAxes(&Launch::Extents));
}

} // namespace ttidy::analysis::models
