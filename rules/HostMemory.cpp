// texture-host-memory: a texture on pageable host memory.
#include "rules/Rules.h"

namespace ttidy::rules {
namespace {

bool mayBePinned(Inspection &Run, const Binding &Bound) {
  return llvm::any_of(Run.Events.Pinnings, [&](const Mention &Each) {
    return (Each.What == Bound.Memory ||
            (Each.What && Each.What->Kind == ObjectKind::Unknown)) &&
           Run.Terms.intersects(Each.When, Bound.When);
  });
}

bool isPointerVariable(const Binding &Bound) {
  const Object &Memory = *Bound.Memory;
  if (Memory.Variable)
    return Memory.Variable->Ty.Kind == ir::TypeKind::Pointer;
  return Memory.Global && Memory.Global->Ty.Kind == ir::TypeKind::Pointer;
}

} // namespace

void checkHostMemory(Inspection &Run) {
  for (const Binding &Bound : Run.Events.Bindings) {
    if (!Bound.Memory || !Bound.Memory->isPageableHostMemory() ||
        mayBePinned(Run, Bound) ||
        !Run.isEvident(Bound.When, Bound.Reached, Lost | Foreign))
      continue;
    if (isPointerVariable(Bound)) {
      Run.report(*Bound.Where, describe(Bound) +
                                   " is bound to the pointer variable " +
                                   describe(*Bound.Memory) +
                                   " itself, which lies in host memory")
          .bindingOfPointer(Bound)
          .mend("pass the pointer's value, without '&'");
      continue;
    }
    Run.report(*Bound.Where,
               describe(Bound) + " is bound to " + describeMemory(Bound) +
                   ", which is pageable host memory that the GPU cannot read")
        .bindingOfPointer(Bound)
        .mend("copy the data to memory from cudaMalloc and bind that, or use "
              "pinned or managed memory");
  }
}

} // namespace ttidy::rules
