#include "checker/models/cuda/Cuda.h"

namespace ttidy::analysis::models {

void addCuda(ModelTable &Table, const CudaLimits &Hardware) {
  for (auto Add : {addAllocations, addBindingHeader, addCopies,
                   addDeviceFunctions, addExecution, addGetters, addGraphs,
                   addLibraries, addMappings, addOtherCalls})
    Add(Table);
  addDriverTextures(Table, Hardware);
  addRuntimeTextures(Table, Hardware);
  // The driver's header renames its functions by version and stream mode.
  for (llvm::StringRef Suffix : {"_ptsz", "_ptds", "_v2", "_v3", "_v4"})
    Table.ignoreSuffix(Suffix);
}

std::array<Term, 3> axesAt(Call &C, Value Struct, Field First, int64_t Offset) {
  Value Start = C.State.offset(Struct, Offset);
  return {field(C, Start, First[0]).Sym, field(C, Start, First[1]).Sym,
          field(C, Start, First[2]).Sym};
}

Value symbol(Call &C, Value AddressOrName) {
  llvm::StringRef Name = literal(C, AddressOrName);
  if (Name.empty())
    return AddressOrName;
  if (GlobalRef Named = C.Caller.program().globalNamed(Name))
    return {C.State.Store.addressOf(C.Caller.objectOf(Named))};
  return C.State.unknown(PointerType, Foreign);
}

const ir::Argument *writtenArgument(Call &C, size_t Position) {
  const Site &User = *C.State.site()->inUserCode();
  const ir::Instruction &Written = *User.At;
  const ir::Function *Called = User.callee();
  if (!Called || Position >= Written.Arguments.size())
    return nullptr;
  // The overloads are in no class or namespace, and keep the order of the
  // arguments.
  return &Written == C.State.Here.At ||
                 (Called->Class.empty() &&
                  !llvm::StringRef(Called->Name).contains(':'))
             ? &Written.Arguments[Position]
             : nullptr;
}

llvm::StringRef writtenName(Call &C, size_t Position) {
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
  return Text.trim();
}

std::optional<ChannelFormat> channelFormat(Call &C, Value Descriptor) {
  std::array<int64_t, 5> Fields{};
  for (auto [Position, Each] : llvm::enumerate(Fields)) {
    Term Read =
        field(
            C, Descriptor,
            layout::cudaChannelFormatDesc::Bits[static_cast<int64_t>(Position)])
            .Sym;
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

constexpr std::tuple<int64_t, ChannelKind, int64_t> DriverFormats[] = {
    {0x01, ChannelKind::Unsigned, 8},  {0x02, ChannelKind::Unsigned, 16},
    {0x03, ChannelKind::Unsigned, 32}, {0x08, ChannelKind::Signed, 8},
    {0x09, ChannelKind::Signed, 16},   {0x0a, ChannelKind::Signed, 32},
    {0x10, ChannelKind::Float, 16},    {0x20, ChannelKind::Float, 32}};

void setDriverFormat(Call &C, Value Start, ChannelFormat Format) {
  Algebra &Terms = C.State.Terms;
  for (auto [Code, Kind, Bits] : DriverFormats)
    if (Kind == Format.Kind && Bits == Format.Bits)
      setField(C, Start, layout::DriverFormat::Format, Terms.constant(Code));
  setField(C, Start, layout::DriverFormat::Channels,
           Terms.constant(Format.Channels));
}

std::optional<ChannelFormat> driverFormat(Term Format, Term Channels) {
  for (auto [Code, Kind, Bits] : DriverFormats)
    if (Format->is(Code) &&
        (Channels->is(1) || Channels->is(2) || Channels->is(4)))
      return ChannelFormat{Kind, Bits, Channels->Constant};
  return std::nullopt;
}

std::optional<ChannelFormat> driverFormat(Call &C, Value Struct,
                                          int64_t Offset) {
  Value Start = C.State.offset(Struct, Offset);
  return driverFormat(field(C, Start, layout::DriverFormat::Format).Sym,
                      field(C, Start, layout::DriverFormat::Channels).Sym);
}

Description &describeFormat(Call &C, Value Descriptor, const Event *Made) {
  Description &Given = C.State.emit(C.State.Events.Descriptions);
  Given.Made = Made;
  Given.Holder = C.State.onlyTarget(Descriptor);
  for (auto [Position, Each] : llvm::enumerate(Given.Format))
    Each =
        field(
            C, Descriptor,
            layout::cudaChannelFormatDesc::Bits[static_cast<int64_t>(Position)])
            .Sym;
  return Given;
}

Description &describeDriverFormat(Call &C, Value Struct, int64_t Offset,
                                  const Event *Made) {
  Algebra &Terms = C.State.Terms;
  Value Start = C.State.offset(Struct, Offset);
  Term Format = field(C, Start, layout::DriverFormat::Format).Sym;
  Term Channels = field(C, Start, layout::DriverFormat::Channels).Sym;
  Description &Given = C.State.emit(C.State.Events.Descriptions);
  Given.Made = Made;
  Given.Holder = C.State.onlyTarget(Struct);
  Given.Fields = {{"Format", Format}, {"NumChannels", Channels}};
  if (std::optional<ChannelFormat> One =
          driverFormat(Format, Terms.constant(1))) {
    for (int64_t Channel = 0; Channel < 4; ++Channel)
      Given.Format[Channel] =
          Terms.select(Terms.less(Terms.constant(Channel), Channels),
                       Terms.constant(One->Bits), Terms.constant(0));
    Given.Format[4] = Terms.constant(static_cast<int64_t>(One->Kind));
  }
  return Given;
}

void setChannelFormat(Call &C, Value Descriptor, ChannelFormat Format) {
  Algebra &Terms = C.State.Terms;
  for (int64_t Channel = 0; Channel < 4; ++Channel)
    setField(C, Descriptor, layout::cudaChannelFormatDesc::Bits[Channel],
             Terms.constant(Channel < Format.Channels ? Format.Bits : 0));
  setField(C, Descriptor, layout::cudaChannelFormatDesc::Kind,
           Terms.constant(static_cast<int64_t>(Format.Kind)));
}

/// Whether a pointer was only passed along. The address of an element of an
/// empty container is null too, but was computed.
static bool isPlainCopy(Value Pointer) {
  const Provenance *Step = Pointer.From;
  while (Step && Step->isLoad())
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
    const Provenance *Read = C[Position].From;
    // CUDA's own overloads pass it on through their parameters.
    while (Read && Read->isLoad() && Read->Holder->Variable &&
           Read->Holder->Function->IsSystem)
      Read = Read->previous();
    Passed.IsVariable = Read && Read->isLoad() && !Read->Holder->Parameter;
    Passed.Function = C.Callee.Name;
    if (Written) {
      Passed.Pointee = Written->Pointee;
      Passed.Spelling = State.site()->inUserCode()->text(Written->Spelling);
    }
  }
  Allocation &Made = allocate(C, Kind, Size);
  Made.Memory->Name = writtenName(C, Position);
  C.state<Devices>().add(Made.Memory);
  State.store(C[Position], PointerType, {State.Store.addressOf(Made.Memory)});
  return Made;
}

Value succeedUnseen(Call &C) {
  Value Result = C.Caller.callUnknown(C.Values, C.Arguments, C.ResultType);
  if (C.ResultAddress.Sym)
    C.State.setUnknown(C.ResultAddress, static_cast<int64_t>(C.ResultType.Size),
                       Foreign);
  bool IsStatus = C.ResultType.Size == 4 &&
                  C.ResultType.Kind != ir::TypeKind::Float && !C.State.Running;
  return IsStatus ? Value() : Result;
}

void order(Machine &State, Ordering::Kind What, Term Stream, Term Marker) {
  if (State.Running)
    return;
  Ordering &Step = State.emit(State.Events.Orderings);
  Step.What = What;
  Step.Stream = Stream;
  Step.Marker = Marker;
}

} // namespace ttidy::analysis::models
