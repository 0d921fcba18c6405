#include "checker/models/Effects.h"
#include "checker/models/Models.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace ttidy::models {

ModelTable builtinModels() {
  ModelTable Table;
  for (auto Add :
       {addAllocations, addCopies, addDeviceFunctions, addDriverTextures,
        addExecution, addGraphs, addLibrary, addMath, addRuntimeTextures})
    Add(Table);
  return Table;
}

void addAll(ModelTable &Table, llvm::StringRef Names, const Model &Entry) {
  for (llvm::StringRef Name : llvm::split(Names, ' '))
    Table.add(Name, Entry);
}

Value field(Call &C, Value Struct, int64_t Offset, ir::Type Ty) {
  return C.State.load(C.State.offset(Struct, Offset), Ty);
}

void setField(Call &C, Value Struct, int64_t Offset, Term To, ir::Type Ty) {
  C.State.store(C.State.offset(Struct, Offset), Ty, {To});
}

void forEachConstant(Call &C, Term Tag,
                     llvm::function_ref<void(int64_t)> Apply) {
  for (auto [When, Each] : C.State.Terms.cases(Tag, C.State.Path, 8)) {
    llvm::SaveAndRestore Path(C.State.Path, When);
    Apply(Each->asConstant().value_or(-1));
  }
}

llvm::StringRef literal(Call &C, Value Pointer) {
  Object *Text = C.State.onlyTarget(Pointer);
  if (!Text || !Text->Global)
    return {};
  return llvm::StringRef(Text->Global->Text).rtrim('\0');
}

Value symbol(Call &C, Value AddressOrName) {
  llvm::StringRef Name = literal(C, AddressOrName);
  if (Name.empty())
    return AddressOrName;
  if (GlobalRef Named = C.Engine.program().globalNamed(Name))
    return {C.State.Store.addressOf(C.Engine.objectOf(Named))};
  return C.State.unknown(PointerType, Foreign);
}

const ir::Argument *writtenArgument(Call &C, size_t Position) {
  const Site &User = *C.State.site()->inUserCode();
  const ir::Instruction &Written = *User.At;
  if (Written.Code != ir::Opcode::Call ||
      Written.Operands[0].Kind != ir::OperandKind::Function ||
      Position >= Written.Arguments.size())
    return nullptr;
  llvm::StringRef Called =
      User.Function.Unit->Functions[Written.Operands[0].Index].Name;
  return &Written == C.State.Here.At || Called.starts_with("cuda")
             ? &Written.Arguments[Position]
             : nullptr;
}

std::string writtenName(Call &C, size_t Position) {
  // A helper that fills in its caller's variable has a name of its own for it.
  if (const Object *Out = C.State.onlyTarget(C[Position]);
      Out && Out->Variable && !Out->Variable->Name.empty() &&
      Out->Variable->Ty.Kind != ir::TypeKind::Aggregate &&
      !Out->Function->IsSystem)
    return Out->Variable->Name;
  const ir::Argument *Written = writtenArgument(C, Position);
  if (!Written)
    return "";
  llvm::StringRef Text = C.State.site()->inUserCode()->text(Written->Spelling);
  Text.consume_front("&");
  Text.consume_back(".get()");
  if (Text.starts_with("(") && Text.find(')') == Text.size() - 1)
    Text = Text.drop_front().drop_back();
  return Text.trim().str();
}

std::optional<ChannelFormat> channelFormat(Call &C, Value Descriptor) {
  std::array<int64_t, 5> Fields{};
  for (auto [Position, Each] : llvm::enumerate(Fields)) {
    Term Read =
        field(C, Descriptor, 4 * static_cast<int64_t>(Position), IntType).Sym;
    if (!Read->isConstant())
      return std::nullopt;
    Each = Read->Constant;
  }
  int64_t Bits = Fields[0];
  if ((Bits != 8 && Bits != 16 && Bits != 32) || Fields[4] < 0 || Fields[4] > 2)
    return std::nullopt;
  return ChannelFormat{static_cast<ChannelKind>(Fields[4]), Bits,
                       std::count(Fields.begin(), Fields.begin() + 4, Bits)};
}

std::optional<ChannelFormat> driverFormat(Term Format, Term Channels) {
  using enum ChannelKind;
  static constexpr std::tuple<int64_t, ChannelKind, int64_t> Formats[] = {
      {0x01, Unsigned, 8}, {0x02, Unsigned, 16}, {0x03, Unsigned, 32},
      {0x08, Signed, 8},   {0x09, Signed, 16},   {0x0a, Signed, 32},
      {0x10, Float, 16},   {0x20, Float, 32}};
  for (auto [Code, Kind, Bits] : Formats)
    if (Format->is(Code) &&
        (Channels->is(1) || Channels->is(2) || Channels->is(4)))
      return ChannelFormat{Kind, Bits, Channels->Constant};
  return std::nullopt;
}

void setChannelFormat(Call &C, Value Descriptor, ChannelFormat Format) {
  Algebra &Terms = C.State.Terms;
  for (int64_t Channel = 0; Channel < 4; ++Channel)
    setField(C, Descriptor, 4 * Channel,
             Terms.constant(Channel < Format.Channels ? Format.Bits : 0),
             IntType);
  setField(C, Descriptor, 16, Terms.constant(static_cast<int64_t>(Format.Kind)),
           IntType);
}

Allocation &allocate(Call &C, ObjectKind Kind, Term Size) {
  Machine &State = C.State;
  Allocation &Made = State.emit(State.Events.Allocations);
  Made.Memory = State.Store.create(Kind, State.Path);
  Made.Memory->Allocated = &Made;
  Made.Memory->IsOnDevice = State.Running != nullptr;
  Made.Size = Size;
  State.Store.addressOf(Made.Memory)->asAtom()->MultipleOf =
      Kind == ObjectKind::Heap ? 16 : 512;
  return Made;
}

/// Whether a pointer was only passed along. The address of an element of an
/// empty container is null too, but was computed.
static bool isPlainCopy(Value Pointer) {
  const Origin *Step = Pointer.From;
  for (int Left = 64; Step && Step->isLoad() && Left > 0; --Left)
    Step = Step->previous();
  return !Step;
}

Allocation &allocateInto(Call &C, size_t Position, ObjectKind Kind, Term Size) {
  Machine &State = C.State;
  const ir::Argument *Written = writtenArgument(C, Position);
  for (const Target &Out : State.targets(C[Position])) {
    AllocationTarget &Passed =
        State.emit(State.Events.AllocationTargets, Out.When);
    Passed.IsOnAllPaths = Out.When == State.Path;
    Passed.In = Out.In;
    Passed.IsUnset = Out.Offset->is(0) && isPlainCopy(C[Position]) &&
                     (!Out.In || (Out.In->Kind == ObjectKind::Unknown &&
                                  Out.In->Address->has(Uninitialized)));
    Passed.Function = C.Callee.Name;
    if (Written) {
      Passed.Pointee = Written->Pointee;
      Passed.Spelling = State.site()->inUserCode()->text(Written->Spelling);
    }
  }
  Allocation &Made = allocate(C, Kind, Size);
  Made.Name = writtenName(C, Position);
  State.store(C[Position], PointerType, {State.Store.addressOf(Made.Memory)});
  return Made;
}

void order(Machine &State, Ordering::Kind What, Term Stream, Term Marker) {
  if (State.Running)
    return;
  Ordering &Step = State.emit(State.Events.Orderings);
  Step.What = What;
  Step.Stream = Stream;
  Step.Marker = Marker;
}

} // namespace ttidy::models
