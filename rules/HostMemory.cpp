// texture-host-memory: a texture on pageable host memory.
#include "rules/Rules.h"

namespace ttidy::analysis::rules {
namespace {

bool mayBePinned(Inspection &Run, const Binding &Bound) {
  return llvm::any_of(Run.Events.Pinnings, [&](const ObjectEvent &Each) {
    return (Each.What == Bound.Memory ||
            (Each.What && Each.What->Kind == ObjectKind::Unknown)) &&
           Run.Terms.intersects(Each.When, Bound.When);
  });
}

bool isCallers(const Binding &Bound) {
  return Bound.Memory && Bound.Shape != Layout::Array &&
         Bound.Memory->isUnknown(Input) &&
         !Bound.Memory->isUnknown(Lost | Foreign);
}

/// A whole buffer may be pinned or managed. A member in the middle of a struct
/// would be misaligned even then.
void checkUsedByHost(Inspection &Run, const Binding &Bound) {
  bool IsMember = Bound.Offset->isConstant() &&
                  Bound.Offset->Constant % Run.Hardware.BaseAlignment != 0;
  Ruling IsPageable =
      IsMember ? Ruling(true)
               : UnknownReason{UnknownReason::KindOfMemory, Bound.Where};
  if (!mayBePinned(Run, Bound) && Run.confirms(IsPageable.andAlso([&] {
        return Run.isEvident(Bound.When, Bound.Reached);
      })))
    Run.report(*Bound.Where, describe(Bound) + " is bound to a part of " +
                                 describeMemory(Bound) +
                                 ", which host code reads directly")
        .bindingOfPointer(Bound)
        .advise("copy the data to memory from cudaMalloc and bind that");
}

/// A copy that says of an unknown pointer that it leads to the host.
const Transfer *copyFromOrToHost(Inspection &Run, const Binding &Bound) {
  if (!Bound.Memory || Bound.Shape == Layout::Array ||
      !Bound.Memory->isUnknown(Input | Foreign) ||
      Bound.Memory->isUnknown(Lost))
    return nullptr;
  for (auto Touches : {Run.readsOf(Bound.Memory), Run.writesTo(Bound.Memory)})
    for (const Touch &Each : Touches)
      if (Each.ByTransfer && Each.ByTransfer->HostSide == Bound.Memory &&
          Run.Terms.intersects(Each.When, Bound.When))
        return Each.ByTransfer;
  return nullptr;
}

bool isPointerVariable(const Binding &Bound) {
  const Object &Memory = *Bound.Memory;
  if (Memory.Variable)
    return Memory.Variable->Ty.Kind == ir::TypeKind::Pointer;
  return Memory.Global && Memory.Global->Ty.Kind == ir::TypeKind::Pointer;
}

} // namespace

void checkHostMemory(Inspection &Run) {
  // One call makes a binding for each place that its pointer can lead to.
  llvm::DenseMap<const Site *, Condition> OnHostMemory;
  for (const Binding &Bound : Run.Events.Bindings)
    if (Bound.Memory && Bound.Memory->isPageableHostMemory()) {
      Condition &Any = OnHostMemory[Bound.Where];
      Any = Any ? Run.Terms.either(Any, Bound.When) : Bound.When;
    }
  Run.forEachBinding([&](const Binding &Bound) {
    const Transfer *Copy = copyFromOrToHost(Run, Bound);
    if (!Copy && isCallers(Bound) && Bound.Memory->IsUsedByHost) {
      checkUsedByHost(Run, Bound);
      return;
    }
    if (!Bound.Memory || (!Copy && !Bound.Memory->isPageableHostMemory()) ||
        mayBePinned(Run, Bound))
      return;
    Condition Faulty = Copy ? Run.Terms.both(Bound.When, Copy->When)
                            : OnHostMemory.lookup(Bound.Where);
    if (!Run.confirms(Run.isFeasible(Bound.When).andAlso([&] {
          return Run.isEvident(Faulty, Bound.Reached, Lost | Foreign);
        })))
      return;
    if (Copy) {
      Run.report(*Bound.Where, describe(Bound) + " is bound to " +
                                   describeMemory(Bound) +
                                   ", which is host memory")
          .bindingOfPointer(Bound)
          .note(Copy->Where, "this copy takes it for its host side")
          .advise("bind the copy on the device");
      return;
    }
    if (isPointerVariable(Bound)) {
      Run.report(*Bound.Where, describe(Bound) +
                                   " is bound to the pointer variable " +
                                   describe(*Bound.Memory) +
                                   " itself, which lies in host memory")
          .bindingOfPointer(Bound)
          .advise("pass the pointer's value, without '&'");
      return;
    }
    Run.report(*Bound.Where,
               describe(Bound) + " is bound to " + describeMemory(Bound) +
                   ", which is pageable host memory that the GPU cannot read")
        .bindingOfPointer(Bound)
        .advise("copy the data to memory from cudaMalloc and bind that, or use "
                "pinned or managed memory");
  });
}

} // namespace ttidy::analysis::rules
