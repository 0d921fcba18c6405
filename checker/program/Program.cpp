#include "checker/program/Program.h"
#include "llvm/ADT/SCCIterator.h"

template <> struct llvm::GraphTraits<ttidy::analysis::CallNode *> {
  using NodeRef = ttidy::analysis::CallNode *;
  using ChildIteratorType = NodeRef *;
  static NodeRef getEntryNode(NodeRef Start) { return Start; }
  // NOLINTBEGIN(readability-identifier-naming)
  static NodeRef *child_begin(NodeRef Of) { return Of->Open.begin(); }
  static NodeRef *child_end(NodeRef Of) { return Of->Open.end(); }
  // NOLINTEND(readability-identifier-naming)
};

namespace ttidy::analysis {
namespace {

/// Whether \p Step may store anything but a real outside of its function, or
/// leave that otherwise than by returning.
bool doesMoreThanReals(const Linker &Links, FunctionRef In,
                       const ir::Instruction &Step) {
  switch (Step.Code) {
  case ir::Opcode::Store:
    return Step.Ty.Kind != ir::TypeKind::Float &&
           Step.Operands[0].Kind != ir::OperandKind::Local;
  case ir::Opcode::Copy:
  case ir::Opcode::Zero:
    return Step.Operands[0].Kind != ir::OperandKind::Local;
  case ir::Opcode::Call: {
    const FunctionRef Callee = Links.function(*In.Unit, Step.Operands[0].Index);
    return !Callee->HasBody && (!Callee->IsSystem || Callee->IsStandIn ||
                                Callee->Result.Kind != ir::TypeKind::Float);
  }
  default:
    return Step.Code == ir::Opcode::Stop || Step.Code == ir::Opcode::Unknown;
  }
}

bool storesPointer(const ir::Instruction &Step) {
  const bool Stores = Step.Code == ir::Opcode::Store
                          ? Step.Ty.Kind == ir::TypeKind::Pointer
                          : Step.Code == ir::Opcode::Copy &&
                                Step.Ty.Size >= sizeof(void *) &&
                                ir::mayHoldPointer(Step.Ty);
  return Stores && Step.Operands[0].Kind != ir::OperandKind::Local;
}

/// Says whether the node's effects grew.
bool absorbCallees(CallNode &Into) {
  bool Grew = false;
  for (const CallNode *Callee : Into.Callees)
    Grew |= Into.Does.absorb(Callee->Does);
  // Tables of functions, virtual ones too, lead on to more code.
  for (const CallNode *Table : Into.Tables) {
    Effects Reached;
    Reached.Flags =
        (Table->Does.Flags & Effects::UsesDevice) |
        (Table->Does.has(Effects::UsesTextures) ? Effects::LeadsToTextures : 0);
    Grew |= Into.Does.absorb(Reached);
  }
  return Grew;
}

void close(llvm::ArrayRef<CallNode *> Component) {
  for (bool Grew = true; Grew;) {
    Grew = false;
    for (CallNode *Each : Component)
      Grew |= absorbCallees(*Each) && Component.size() > 1;
  }
  for (CallNode *Each : Component)
    Each->IsFinished = true;
}

} // namespace

CallNode &Program::nodeOf(FunctionRef Function) const {
  CallNode *&Known = ByFunction[Function.Item];
  if (!Known)
    Known = &Nodes.emplace_back(CallNode{Function});
  return *Known;
}

void Program::addOperand(CallNode &Into, ir::Operand Operand,
                         bool IsChanged) const {
  const ir::Module &Unit = *Into.Function.Unit;
  if (Operand.Kind == ir::OperandKind::Function)
    Into.Callees.push_back(&nodeOf(function(Unit, Operand.Index)));
  if (Operand.Kind != ir::OperandKind::Global)
    return;
  GlobalRef Global = global(Unit, Operand.Index);
  if (Global->Initializer != ir::NoIndex)
    Into.Tables.push_back(&nodeOf(function(*Global.Unit, Global->Initializer)));
  if (Global->IsConst || Global->IsSystem)
    return;
  Into.Does.Named.insert({Global.Unit, Global.Item});
  if (IsChanged)
    Into.Does.Changed.insert({Global.Unit, Global.Item});
  if (isReference(*Global.Item))
    Into.Does.Flags |= Effects::UsesDevice;
}

void Program::read(CallNode &Into, uint32_t Begin, uint32_t End) const {
  const std::vector<ir::Instruction> &Body = Into.Function->Body;
  Effects &Does = Into.Does;
  for (uint32_t At = Begin; At < std::min<size_t>(End, Body.size()); ++At) {
    const ir::Instruction &Step = Body[At];
    bool IsCall = Step.Code == ir::Opcode::Call;
    for (ir::Operand Operand : Step.Operands)
      addOperand(Into, Operand,
                 Step.Code != ir::Opcode::Load &&
                     Step.Code != ir::Opcode::Member);
    for (const ir::Argument &Argument : Step.Arguments)
      addOperand(Into, Argument.Value, !Argument.PointsToConst);
    if (Step.Code == ir::Opcode::Launch)
      Does.Flags |= Effects::UsesDevice | Effects::Launches;
    else if (IsCall && Step.Operands[0].Kind != ir::OperandKind::Function)
      Does.Flags |= Effects::CallsIndirectly;
    else if (Step.Code == ir::Opcode::Loop)
      Does.Flags |= Effects::Loops;
    else if (Step.Code == ir::Opcode::Branch)
      Does.Flags |= Effects::Branches;
    else if (storesPointer(Step))
      Does.Flags |= Effects::StoresPointers;
    else if (doesMoreThanReals(*this, Into.Function, Step))
      Does.Flags |= Effects::DoesMoreThanReals;
  }
}

// Reads all that Start leads to, and then closes each cycle after its callees.
void Program::finish(CallNode &Start) const {
  llvm::SetVector<CallNode *> Unread;
  Unread.insert(&Start);
  for (size_t Next = 0; Next < Unread.size(); ++Next) {
    CallNode &Each = *Unread[Next];
    FunctionRef Function = Each.Function;
    if (std::optional<Role> Modelled = Roles(*Function.Item)) {
      Each.Does = analysis::effectsOf(*Modelled);
      continue;
    }
    if (Function->IsKernel)
      Each.Does.Flags |= Effects::UsesDevice | Effects::Launches;
    if (Function->HasBody && (Function->IsKernel || Function->IsDeviceOnly) &&
        llvm::any_of(Function->Parameters,
                     [](const ir::Parameter &P) { return P.IsRestrict; }))
      Each.Does.Flags |= Effects::Restricts;
    if (Function->DeviceVersion != ir::NoIndex)
      Each.Callees.push_back(
          &nodeOf(function(*Function.Unit, Function->DeviceVersion)));
    read(Each, 0, ir::NoIndex);
    for (CallNode *Used : llvm::concat<CallNode *const>(
             std::as_const(Each.Callees), std::as_const(Each.Tables)))
      if (!Used->IsFinished) {
        Each.Open.push_back(Used);
        Unread.insert(Used);
      }
  }
  for (auto Component = llvm::scc_begin(&Start); !Component.isAtEnd();
       ++Component)
    close(*Component);
}

const Effects &Program::effectsOf(FunctionRef Function) const {
  CallNode &Node = nodeOf(Function);
  if (!Node.IsFinished)
    finish(Node);
  return Node.Does;
}

const Effects &Program::effectsOf(FunctionRef Function, uint32_t Begin,
                                  uint32_t End) const {
  auto [Known, IsNew] =
      Ranges.try_emplace({Function->Body.data() + Begin, End});
  if (IsNew) {
    effectsOf(Function);
    CallNode Range{Function};
    read(Range, Begin, End);
    absorbCallees(Range);
    Known->second = std::move(Range.Does);
  }
  return Known->second;
}

const Footprint &Program::footprintOf(FunctionRef Function) const {
  auto [Whole, IsNew] = Footprints.try_emplace(Function.Item);
  if (!IsNew)
    return Whole->second;
  effectsOf(Function);
  llvm::SetVector<const CallNode *> Reached;
  Reached.insert(&nodeOf(Function));
  for (size_t Next = 0; Next < Reached.size(); ++Next) {
    const CallNode &Each = *Reached[Next];
    auto [Own, IsUnread] = OwnFootprints.try_emplace(Each.Function.Item);
    if (IsUnread)
      Own->second = ownFootprint(*this, Each.Function);
    Whole->second.absorb(Own->second);
    Reached.insert_range(Each.Callees);
  }
  return Whole->second;
}

llvm::SmallVector<FunctionRef>
Program::usedBy(FunctionRef Function, uint32_t Begin, uint32_t End) const {
  CallNode Range{Function};
  read(Range, Begin, End);
  llvm::SmallVector<FunctionRef> Used;
  for (const CallNode *Callee : Range.Callees)
    Used.push_back(Callee->Function);
  for (const CallNode *Table : Range.Tables)
    Used.push_back(Table->Function);
  return Used;
}

bool Program::isExposed(GlobalRef Global, FunctionRef Entry) const {
  if (Global->IsConst || Global->IsSystem)
    return false;
  if (Global->Link != ir::Linkage::Internal)
    return true;
  return llvm::any_of(Global.Unit->Functions, [&](const ir::Function &Each) {
    return Each.HasBody && !Each.IsSystem && !Each.IsKernel &&
           !Each.IsDeviceOnly && Each.Link != ir::Linkage::Internal &&
           &Each != Entry.Item && !isMain(Each) && !index().isCalled(Each) &&
           effectsOf({Global.Unit, &Each})
               .Named.contains({Global.Unit, Global.Item});
  });
}

} // namespace ttidy::analysis
