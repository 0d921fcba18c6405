// Functions and globals across modules.
#ifndef TEXTURE_TIDY_CHECKER_IR_REF_H
#define TEXTURE_TIDY_CHECKER_IR_REF_H

#include "checker/base/Finding.h"
#include "checker/ir/IR.h"

namespace ttidy::ir {

/// A function or global, with the module that its indices refer to.
template <typename T> struct Ref {
  const Module *Unit = nullptr;
  const T *Item = nullptr;
  const T *operator->() const { return Item; }
  explicit operator bool() const { return Item != nullptr; }
};

inline bool isMain(const Function &Of) {
  return Of.HasBody && Of.Name == "main";
}

inline bool isReference(const Global &Of) {
  return Of.Space == Storage::TextureReference ||
         Of.Space == Storage::SurfaceReference;
}

inline Place placeOf(const Module &Unit, Location Loc) {
  if (Loc.File >= Unit.Files.size())
    return {Unit.Path, 1, 1};
  return {Unit.Files[Loc.File].Path, Loc.Line, Loc.Column};
}

/// The function that \p Step calls or launches by name, as \p Unit declares it.
inline const Function *calleeOf(const Module &Unit, const Instruction &Step) {
  return (Step.Code == Opcode::Call || Step.Code == Opcode::Launch) &&
                 Step.Operands[0].Kind == OperandKind::Function
             ? &Unit.Functions[Step.Operands[0].Index]
             : nullptr;
}

} // namespace ttidy::ir

namespace ttidy::analysis {
using FunctionRef = ir::Ref<ir::Function>;
using GlobalRef = ir::Ref<ir::Global>;
} // namespace ttidy::analysis

#endif
