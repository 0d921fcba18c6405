#include "checker/check/LaunchSites.h"

namespace ttidy::analysis {

/// The name of the kernel that \p Step launches, if that may read cached.
static std::optional<std::string> kernelOf(const Program &Code, FunctionRef In,
                                           const ir::Instruction &Step) {
  auto Named = [&](ir::Operand Operand) {
    return Operand.Kind == ir::OperandKind::Function
               ? Code.function(*In.Unit, Operand.Index)
               : FunctionRef();
  };
  if (Step.Code != ir::Opcode::Launch && Step.Code != ir::Opcode::Call)
    return std::nullopt;
  FunctionRef Kernel = Named(Step.Operands[0]);
  if (Step.Code == ir::Opcode::Call) {
    FunctionRef Callee = std::exchange(Kernel, {});
    if (!Callee || !Callee->IsSystem ||
        !Code.effectsOf(Callee).has(Effects::Launches))
      return std::nullopt;
    for (const ir::Argument &Passed : Step.Arguments)
      if (FunctionRef Each = Named(Passed.Value); Each && Each->IsKernel)
        Kernel = Each;
    if (!Kernel && Code.roleOf(*Callee.Item) != Role::Launches)
      return std::nullopt;
  }
  if (Kernel && Kernel->HasBody
          ? Code.effectsOf(Kernel).has(Effects::ReadsCached)
          : Code.effectsOf(In).has(Effects::UsesTextures))
    return Kernel ? Kernel->Name : "";
  return std::nullopt;
}

std::vector<LaunchVerdict> launchesIn(const Program &Code, FunctionRef Function,
                                      uint32_t Begin, uint32_t End) {
  std::vector<LaunchVerdict> Found;
  if (Function->IsSystem)
    return Found;
  for (const ir::Instruction &Step :
       llvm::ArrayRef(Function->Body).take_front(End).drop_front(Begin))
    if (std::optional<std::string> Kernel = kernelOf(Code, Function, Step))
      Found.push_back(
          {placeOf(*Function.Unit, Step.Loc), *Kernel, Function->Name});
  return Found;
}

std::vector<LaunchVerdict>
LaunchSearch::launchesUnder(const SkippedCode &NotRun) {
  std::vector<LaunchVerdict> Found;
  llvm::SmallVector<SkippedCode> Open{NotRun};
  while (!Open.empty()) {
    auto [Function, Begin, End, Why] = Open.pop_back_val();
    llvm::append_range(Found, launchesIn(Code, Function, Begin, End));
    for (FunctionRef Used : Code.usedBy(Function, Begin, End))
      if (Code.effectsOf(Used).has(Effects::UsesDevice) &&
          !Code.roleOf(*Used.Item) && Seen.insert(Used.Item).second)
        Open.push_back({Used});
  }
  return Found;
}

} // namespace ttidy::analysis
