#include "checker/analysis/Summaries.h"
#include "llvm/Support/SaveAndRestore.h"

namespace ttidy::analysis {
namespace {

constexpr uint64_t HeaviestWeight = 1ULL << 32;
constexpr uint64_t TripsOfALoop = 3;
constexpr unsigned DeepestCallChain = 400;
constexpr size_t MostGlobals = 512;

void absorb(Summary &Into, const Summary &Callee) {
  if (&Into == &Callee)
    return;
  Into.UsesDevice |= Callee.UsesDevice;
  Into.UsesTextures |= Callee.UsesTextures;
  Into.Allocates |= Callee.Allocates;
  Into.Binds |= Callee.Binds;
  Into.Launches |= Callee.Launches;
  Into.CallsIndirectly |= Callee.CallsIndirectly;
  Into.StoresPointers |= Callee.StoresPointers;
  if (Into.Changed.size() < MostGlobals)
    Into.Changed.insert_range(Callee.Changed);
  if (Into.Named.size() < MostGlobals)
    Into.Named.insert_range(Callee.Named);
}

} // namespace

const Model *Summaries::modelOf(const ir::Function &Function) {
  auto [Entry, IsNew] = KnownModels.try_emplace(&Function);
  if (IsNew)
    Entry->second = Models.find(Function);
  return Entry->second;
}

void Summaries::addOperand(Summary &Into, const ir::Module &Unit,
                           ir::Operand Operand, bool IsChanged) {
  if (Operand.Kind == ir::OperandKind::Function) {
    absorb(Into, of(Code.function(Unit, Operand.Index)));
    return;
  }
  if (Operand.Kind != ir::OperandKind::Global)
    return;
  GlobalRef Global = Code.global(Unit, Operand.Index);
  // Tables of functions, virtual ones too, lead on to more code.
  if (Global->Initializer != ir::NoIndex) {
    const Summary &Initial =
        of(Code.function(*Global.Unit, Global->Initializer));
    Into.UsesTextures |= Initial.UsesTextures;
    Into.UsesDevice |= Initial.UsesDevice;
  }
  if (Global->IsConst || Global->IsSystem)
    return;
  Into.Named.insert({Global.Unit, Global.Item});
  if (IsChanged)
    Into.Changed.insert({Global.Unit, Global.Item});
  Into.UsesDevice |= isReference(*Global.Item);
}

void Summaries::addInstruction(Summary &Into, const ir::Module &Unit,
                               const ir::Instruction &Step, uint64_t Repeats) {
  for (ir::Operand Operand : Step.Operands)
    addOperand(Into, Unit, Operand, Step.Code != ir::Opcode::Load);
  for (const ir::Argument &Argument : Step.Arguments)
    addOperand(Into, Unit, Argument.Value, !Argument.PointsToConst);
  uint64_t Cost = 1;
  if (Step.Code == ir::Opcode::Launch) {
    Into.UsesDevice = Into.Launches = true;
  } else if (Step.Code == ir::Opcode::Call) {
    if (Step.Operands[0].Kind == ir::OperandKind::Function)
      Cost += of(Code.function(Unit, Step.Operands[0].Index)).Weight;
    else
      Into.CallsIndirectly = true;
  } else if (Step.Code == ir::Opcode::Store &&
             Step.Ty.Kind == ir::TypeKind::Pointer) {
    Into.StoresPointers |= Step.Operands[0].Kind != ir::OperandKind::Local;
  }
  Into.Weight = std::min(Into.Weight + (Cost * Repeats), HeaviestWeight);
}

const Summary &Summaries::of(FunctionRef Function) {
  if (auto Found = Known.find(Function.Item); Found != Known.end())
    return *Found->second;
  // A recursive call sees the summary as far as it has got.
  Summary &Result = *(Known[Function.Item] = std::make_unique<Summary>());
  if (const Model *Modelled = modelOf(*Function.Item)) {
    Result.UsesDevice = Modelled->Kind >= Role::UsesDevice;
    Result.Allocates = Modelled->Kind == Role::Allocates;
    Result.Binds = Modelled->Kind == Role::Binds;
    Result.UsesTextures = Modelled->Kind >= Role::Binds;
    return Result;
  }
  llvm::SaveAndRestore Deeper(Depth, Depth + 1);
  if (Depth > DeepestCallChain) {
    Result.UsesDevice = Result.UsesTextures = true;
    return Result;
  }
  Result.Launches = Result.UsesDevice = Function->IsKernel;
  if (Function->IsKernel || Function->IsDeviceOnly)
    Result.UsesTextures = llvm::any_of(
        Function->Parameters, [](const auto &P) { return P.IsRestrict; });
  if (Function->DeviceVersion != ir::NoIndex)
    Result.UsesTextures |=
        of(Code.function(*Function.Unit, Function->DeviceVersion)).UsesTextures;
  llvm::SmallVector<uint32_t> LoopEnds;
  for (auto [Position, Step] : llvm::enumerate(Function->Body)) {
    while (!LoopEnds.empty() && LoopEnds.back() <= Position)
      LoopEnds.pop_back();
    uint64_t Repeats = 1;
    for (size_t Level = 0; Level < std::min<size_t>(LoopEnds.size(), 8);
         ++Level)
      Repeats *= TripsOfALoop;
    addInstruction(Result, *Function.Unit, Step, Repeats);
    if (Step.Code == ir::Opcode::Loop)
      LoopEnds.push_back(Step.Target);
  }
  return Result;
}

} // namespace ttidy::analysis
