#include "checker/frontend/DevicePass.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"

namespace ttidy::frontend {

uint32_t internFile(ir::Module &Module, const ir::File &File) {
  for (auto [Index, Known] : llvm::enumerate(Module.Files))
    if (Known.Path == File.Path)
      return Index;
  Module.Files.push_back(File);
  return Module.Files.size() - 1;
}

static bool sameBody(const ir::Function &A, const ir::Function &B) {
  auto Effect = [](const ir::Instruction &I) {
    return std::tie(I.Code, I.Op, I.Ty, I.Target, I.ElseTarget, I.Loc,
                    I.Operands);
  };
  auto SameValue = [](const ir::Argument &X, const ir::Argument &Y) {
    return X.Value == Y.Value;
  };
  return llvm::equal(A.Body, B.Body,
                     [&](const ir::Instruction &X, const ir::Instruction &Y) {
                       return Effect(X) == Effect(Y) &&
                              llvm::equal(X.Arguments, Y.Arguments, SameValue);
                     });
}

/// String literals are told apart by their text.
static std::string keyOf(const ir::Global &Global) {
  return Global.Symbol + '"' + Global.Text;
}

namespace {

/// Copies what device code reaches, turning Device's indices into Host's.
class Merger {
public:
  Merger(ir::Module &Host, const ir::Module &Device)
      : Host(Host), Device(Device) {
    for (auto [Index, Function] : llvm::enumerate(Host.Functions))
      HostFunctions[Function.Symbol] = Index;
    for (auto [Index, Global] : llvm::enumerate(Host.Globals))
      HostGlobals[keyOf(Global)] = Index;
  }

  void run() {
    for (auto [Index, Function] : llvm::enumerate(Device.Functions))
      if (Function.IsKernel || Function.IsDeviceOnly)
        function(Index);
    while (!Pending.empty())
      merge(Pending.pop_back_val());
  }

private:
  uint32_t function(uint32_t Index) {
    auto [Mapped, IsNew] = Functions.try_emplace(Index);
    if (!IsNew)
      return Mapped->second;
    Pending.push_back(Index);
    auto [Entry, IsAbsent] = HostFunctions.try_emplace(
        Device.Functions[Index].Symbol, Host.Functions.size());
    if (IsAbsent)
      Host.Functions.emplace_back();
    return Mapped->second = Entry->second;
  }

  uint32_t global(uint32_t Index) {
    auto [Entry, IsAbsent] = HostGlobals.try_emplace(
        keyOf(Device.Globals[Index]), Host.Globals.size());
    if (IsAbsent) {
      ir::Global &Copy = Host.Globals.emplace_back(Device.Globals[Index]);
      translate(Copy.Loc);
      if (Copy.Initializer != ir::NoIndex)
        Copy.Initializer = function(Copy.Initializer);
    }
    return Entry->second;
  }

  void translate(ir::Location &Loc) {
    if (Loc.File == ir::NoIndex)
      return;
    auto [Mapped, IsNew] = Files.try_emplace(Loc.File);
    if (IsNew)
      Mapped->second = internFile(Host, Device.Files[Loc.File]);
    Loc.File = Mapped->second;
  }

  void translate(ir::Operand &Value) {
    if (Value.Kind == ir::OperandKind::Function)
      Value.Index = function(Value.Index);
    else if (Value.Kind == ir::OperandKind::Global)
      Value.Index = global(Value.Index);
  }

  void translateSpelling(uint32_t &Index) {
    if (Index == ir::NoIndex)
      return;
    auto [Mapped, IsNew] = Strings.try_emplace(Index, Host.Strings.size());
    if (IsNew)
      Host.Strings.push_back(Device.Strings[Index]);
    Index = Mapped->second;
  }

  void translateMember(uint32_t &Index) {
    if (Index == ir::NoIndex)
      return;
    auto [Mapped, IsNew] = Members.try_emplace(Index, Host.Members.size());
    if (IsNew)
      Host.Members.push_back(Device.Members[Index]);
    Index = Mapped->second;
  }

  ir::Function translated(ir::Function Copy) {
    translate(Copy.Loc);
    for (ir::Local &Local : Copy.Locals)
      translate(Local.Loc);
    for (ir::Instruction &Step : Copy.Body) {
      translate(Step.Loc);
      translateSpelling(Step.Spelling);
      translateMember(Step.Member);
      for (ir::Operand &Value : Step.Operands)
        translate(Value);
      for (ir::Argument &Argument : Step.Arguments) {
        translate(Argument.Value);
        translateSpelling(Argument.Spelling);
      }
    }
    return Copy;
  }

  void merge(uint32_t Index) {
    ir::Function Copy = translated(Device.Functions[Index]);
    ir::Function &Existing = Host.Functions[Functions.at(Index)];
    if (Existing.HasBody && (!Copy.HasBody || sameBody(Existing, Copy)))
      return;
    if (Existing.Symbol.empty() || Copy.IsKernel || Copy.IsDeviceOnly) {
      Existing = std::move(Copy);
    } else if (Copy.HasBody) {
      Existing.DeviceVersion = Host.Functions.size();
      Copy.Symbol += ".device";
      Copy.IsDeviceOnly = true;
      Host.Functions.push_back(std::move(Copy));
    }
  }

  ir::Module &Host;
  const ir::Module &Device;
  llvm::StringMap<uint32_t> HostFunctions;
  llvm::StringMap<uint32_t> HostGlobals;
  llvm::DenseMap<uint32_t, uint32_t> Functions;
  llvm::DenseMap<uint32_t, uint32_t> Files;
  llvm::DenseMap<uint32_t, uint32_t> Strings;
  llvm::DenseMap<uint32_t, uint32_t> Members;
  llvm::SmallVector<uint32_t> Pending;
};

} // namespace

void mergeDevicePass(ir::Module &Host, const ir::Module &Device) {
  Merger(Host, Device).run();
}

} // namespace ttidy::frontend
