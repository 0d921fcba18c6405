// texture-allocation-target: an allocation is not given a pointer's address.
#include "rules/Rules.h"

namespace ttidy::analysis::rules {
namespace {

/// Whether memory of this type is for numbers. Bytes and 64-bit integers can
/// stand for a pointer, as a `CUdeviceptr` does.
bool holdsNumbers(ir::Type Ty) {
  if (Ty.ElementKind == ir::TypeKind::Float)
    return true;
  return (Ty.ElementKind == ir::TypeKind::Signed ||
          Ty.ElementKind == ir::TypeKind::Unsigned) &&
         (Ty.ElementSize == 2 || Ty.ElementSize == 4);
}

bool isHostArray(const Object *In) {
  if (!In || !In->isPageableHostMemory())
    return false;
  ir::Type Ty = In->Variable ? In->Variable->Ty
                             : (In->Global ? In->Global->Ty : ir::Type());
  return Ty.Kind == ir::TypeKind::Aggregate && holdsNumbers(Ty);
}

} // namespace

void checkAllocationTarget(Inspection &Run) {
  for (const AllocationTarget &Out : Run.Events.AllocationTargets) {
    // The type of an undeclared name is a guess.
    if (Out.In && Out.In->isForeignVariable())
      continue;
    // An unset pointer counts only if we have seen all that could have set it.
    bool IsUnset = Out.IsUnset && Out.IsOnAllPaths &&
                   Run.isFullySeen({nullptr}, {0, Out.Time, Out.When}).isYes();
    bool IsOnDevice =
        Out.In && Out.In->Kind == ObjectKind::Device && Out.IsOnAllPaths;
    if (!holdsNumbers(Out.Pointee) && !isHostArray(Out.In) && !IsUnset &&
        !IsOnDevice)
      continue;
    if (!Run.confirms(Run.isFeasible(Out.When)))
      continue;
    std::string Name =
        Out.Spelling.empty() ? "its argument" : "'" + Out.Spelling + "'";
    if (isHostArray(Out.In)) {
      Run.report(*Out.Where, Out.Function +
                                 " stores the new address in the first bytes "
                                 "of the host array " +
                                 describe(*Out.In) +
                                 ", which stays on the host")
          .allocation(Out.In)
          .context(Out)
          .advise("declare a pointer, pass its address, and copy the array to "
                  "the memory that it gets");
      continue;
    }
    Run.report(*Out.Where, Out.Function + " is given the value of " + Name +
                               " and not a pointer's address, so no pointer "
                               "gets the new memory")
        .allocation(Out.In)
        .context(Out)
        .hint(FixHint::Kind::TakeAddress,
              {Out.IsVariable ? Out.Where : nullptr})
        .advise("pass the address of the pointer, with '&'");
  }
}

} // namespace ttidy::analysis::rules
