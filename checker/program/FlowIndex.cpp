#include "checker/program/FlowIndex.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringSet.h"

namespace ttidy::analysis {

static Place placeOf(FunctionRef Function) {
  return ir::placeOf(*Function.Unit, Function->Loc);
}

static bool isUsersHostCode(const ir::Function &Function) {
  return Function.HasBody && !Function.IsSystem && !Function.IsKernel &&
         !Function.IsDeviceOnly;
}

/// Looks through the library's templates, such as `make_shared`.
static std::vector<FunctionRef> usersCalleesOf(const Program &Code,
                                               FunctionRef Caller) {
  std::vector<FunctionRef> Found;
  llvm::SmallPtrSet<const ir::Function *, 16> Seen;
  llvm::SmallVector<FunctionRef> Open{Caller};
  while (!Open.empty())
    for (FunctionRef Callee : Code.calleesOf(Open.pop_back_val())) {
      if (!Callee->HasBody || !Seen.insert(Callee.Item).second)
        continue;
      if (!Callee->IsSystem)
        Found.push_back(Callee);
      else if (Code.effectsOf(Callee).has(Effects::UsesDevice))
        Open.push_back(Callee);
    }
  return Found;
}

ModuleFlow readFlow(const Program &Code, const ir::Module &Unit) {
  ModuleFlow Flow;
  auto NoteAddress = [&](ir::Operand Each) {
    if (Each.Kind == ir::OperandKind::Function)
      Flow.AddressesTaken.push_back(Code.function(Unit, Each.Index));
  };
  for (const ir::Function &Each : Unit.Functions) {
    if (!isUsersHostCode(Each))
      continue;
    const FunctionRef Function{&Unit, &Each};
    Flow.Functions.push_back({Function, ownFootprint(Code, Function),
                              usersCalleesOf(Code, Function)});
    for (const ir::Instruction &Step : Each.Body) {
      if (!calleeOf(Unit, Step))
        llvm::for_each(Step.Operands, NoteAddress);
      for (const ir::Argument &Passed : Step.Arguments)
        NoteAddress(Passed.Value);
    }
  }
  for (const ir::Global &Each : Unit.Globals)
    if (Each.Initializer != ir::NoIndex)
      Flow.Initializers.push_back({&Unit, &Unit.Functions[Each.Initializer]});
  for (auto [Number, Each] : llvm::enumerate(Unit.Globals))
    if (Each.Link == ir::Linkage::External && !Each.IsSystem && !Each.IsConst &&
        ir::mayHoldPointer(Each.Ty))
      Flow.Shared.push_back(
          idOf(Code.global(Unit, static_cast<uint32_t>(Number))));
  return Flow;
}

FunctionRef FlowNode::copyIn(const ir::Module &Unit) const {
  const auto *Own = llvm::find_if(
      Copies, [&](FunctionRef Each) { return Each.Unit == &Unit; });
  return Own == Copies.end() ? function() : *Own;
}

void FlowIndex::add(FlowNode &Node, const ModuleFlow::Entry &Read) {
  const FunctionRef Function = Read.Function;
  Node.Copies.push_back(Function);
  ByFunction[Function.Item] = &Node;
  auto AddTo = [&](Table &Lists, ir::NameId Id) {
    std::vector<const FlowNode *> &List = Lists[Id];
    if (Node.Copies.size() == 1 ? List.empty() || List.back() != &Node
                                : !llvm::is_contained(List, &Node))
      List.push_back(&Node);
  };
  for (ir::NameId Id : Read.Own.Named)
    AddTo(Namers, Id);
  for (ir::NameId Id : Read.Own.Written)
    AddTo(Writers, Id);
  for (ir::NameId Id : Read.Own.Repointed)
    AddTo(Repointers, Id);
  if (Node.Copies.size() > 1)
    return;
  for (const ir::Parameter &Each : Function->Parameters)
    if (!Each.Class.empty())
      AddTo(Handlers, Each.Class.front());
  if (!Function->ResultClass.empty())
    AddTo(Handlers, Function->ResultClass.front());
}

FlowIndex::FlowIndex(llvm::ArrayRef<ModuleFlow> Modules) {
  std::map<std::pair<Place, llvm::StringRef>, FlowNode *> ByIdentity;
  for (const ModuleFlow &Unit : Modules)
    for (const ModuleFlow::Entry &Each : Unit.Functions) {
      FlowNode *&Node =
          ByIdentity[{placeOf(Each.Function), Each.Function->Symbol}];
      if (!Node)
        Node = &Nodes.emplace_back();
      add(*Node, Each);
    }

  for (const ModuleFlow &Unit : Modules) {
    for (const ModuleFlow::Entry &Each : Unit.Functions)
      for (FunctionRef Callee : Each.Callees)
        if (FlowNode *Node = ByFunction.lookup(Callee.Item);
            Node && Node != nodeOf(Each.Function))
          Node->Callers.insert(nodeOf(Each.Function));
    for (FunctionRef Each : Unit.AddressesTaken)
      if (FlowNode *Node = ByFunction.lookup(Each.Item))
        Node->IsAddressTaken = true;
    for (FunctionRef Each : Unit.Initializers)
      if (FlowNode *Node = ByFunction.lookup(Each.Item))
        Node->IsInitializer = true;
  }
  markExported(Modules);
}

void FlowIndex::markExported(llvm::ArrayRef<ModuleFlow> Modules) {
  llvm::StringSet<> OfPrograms;
  NameSet ProgramState;
  for (const ModuleFlow &Unit : Modules)
    for (const ModuleFlow::Entry &Each : Unit.Functions)
      if (isMain(*Each.Function.Item)) {
        OfPrograms.insert(placeOf(Each.Function).File);
        ProgramState.insert_range(Unit.Shared);
      }
  for (const ModuleFlow &Unit : Modules)
    if (!Unit.Functions.empty() &&
        llvm::any_of(Unit.Shared,
                     [&](ir::NameId Id) { return ProgramState.contains(Id); }))
      OfPrograms.insert(Unit.Functions.front().Function.Unit->Path);
  for (FlowNode &Node : Nodes) {
    const FunctionRef Function = Node.function();
    Node.IsExported = Function->Link != ir::Linkage::Internal &&
                      !Function->IsPrivate &&
                      !OfPrograms.contains(placeOf(Function).File);
  }
}

template <typename Table>
static llvm::ArrayRef<const FlowNode *> listIn(const Table &Lists,
                                               ir::NameId Id) {
  auto Found = Lists.find(Id);
  return Found == Lists.end() ? llvm::ArrayRef<const FlowNode *>()
                              : llvm::ArrayRef(Found->second);
}

llvm::ArrayRef<const FlowNode *> FlowIndex::namersOf(ir::NameId Id) const {
  return listIn(Namers, Id);
}

llvm::ArrayRef<const FlowNode *> FlowIndex::writersOf(ir::NameId Id) const {
  return listIn(Writers, Id);
}

llvm::ArrayRef<const FlowNode *> FlowIndex::repointersOf(ir::NameId Id) const {
  return listIn(Repointers, Id);
}

llvm::ArrayRef<const FlowNode *> FlowIndex::handlersOf(ir::NameId Class) const {
  return listIn(Handlers, Class);
}

FlowNodes FlowIndex::withCallers(const FlowNode &Callee) {
  FlowNodes Found;
  Found.insert(&Callee);
  for (size_t Next = 0; Next < Found.size(); ++Next)
    Found.insert_range(Found[Next]->Callers);
  return Found;
}

} // namespace ttidy::analysis
