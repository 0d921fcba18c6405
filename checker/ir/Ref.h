// Functions and globals across modules.
#ifndef TEXTURE_TIDY_CHECKER_IR_REF_H
#define TEXTURE_TIDY_CHECKER_IR_REF_H

#include "checker/base/Finding.h"
#include "checker/ir/IR.h"
#include <algorithm>
#include <optional>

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

/// Whether a value of that type can be or contain a pointer or a handle.
inline bool mayHoldPointer(Type Ty) {
  return Ty.ElementKind == TypeKind::Void ||
         (Ty.ElementSize == sizeof(uint64_t) &&
          Ty.ElementKind != TypeKind::Float);
}

/// The first parameter that takes an object of the class \p Owner.
inline std::optional<size_t> ownerParameter(const Function &Of,
                                            const Lineage &Owner) {
  for (size_t At = 0; At < Of.Parameters.size(); ++At)
    if (const Lineage &Class = Of.Parameters[At].Class;
        !Class.empty() && std::ranges::count(Owner, Class.front()) > 0)
      return At;
  return std::nullopt;
}

/// Whether it constructs or returns such an object, and is given no other.
inline bool makesOwner(const Function &Of, const Lineage &Owner) {
  const auto Taken =
      std::ranges::count(Of.Parameters, Owner, &Parameter::Class);
  if (Owner.empty() || Taken > 1)
    return false;
  if (Taken == 0)
    return Of.ResultClass == Owner;
  return Of.Parameters[0].Class == Owner &&
         (Of.IsConstructor || Of.Result.Kind == TypeKind::Aggregate);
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
