// texture-array-as-pointer: an array's handle is used as a pointer to memory.
#include "rules/Rules.h"

namespace ttidy::analysis::rules {
namespace {

class Finder {
public:
  explicit Finder(Inspection &Run) : Run(Run) {
    for (const Binding &Bound : Run.Events.Bindings)
      if (Bound.Shape == Layout::Array)
        note(Bound.Memory);
    for (const Transfer &Copy : Run.Events.Transfers)
      if (Copy.Destination.Position[1] && !Copy.Destination.Pitch &&
          !Copy.When->has(Input))
        note(Copy.To);
  }

  /// \p Use says what takes \p Memory for a pointer.
  Diagnostic *check(const Event &Call, const Object *Memory, Condition When,
                    const std::string &Use) {
    if (!Memory ||
        (Memory->Kind != ObjectKind::Array &&
         !CallersArrays.contains(Memory)) ||
        !Run.confirms(Run.isEvident(
            When, Run.Terms.forSome(When, Varies | Input), Lost | Foreign)))
      return nullptr;
    return &Run.report(
                   *Call.Where,
                   Use + " " + describe(*Memory) +
                       ", which is the handle of a CUDA array and no address")
                .allocation(Memory)
                .context(Call);
  }

private:
  /// A caller's handle is known for an array by its other uses.
  void note(const Object *Memory) {
    if (Memory && Memory->isUnknown(Input) &&
        !Memory->isUnknown(Lost | Foreign | Uninitialized))
      CallersArrays.insert(Memory);
  }

  Inspection &Run;
  llvm::DenseSet<const Object *> CallersArrays;
};

} // namespace

void checkArrayAsPointer(Inspection &Run) {
  Finder Arrays(Run);
  for (const ObjectEvent &Use : Run.Events.PointerUses) {
    const Event *Made = Use.What->Allocated;
    const ir::Function *Callee = Use.Where->inUserCode()->callee();
    std::string Name = Callee ? Callee->Name : "this call";
    Run.visit(Made ? *Made : Use, [&] {
      if (Diagnostic *Found =
              Arrays.check(Use, Use.What, Use.When, Name + " is given"))
        Found->advise(llvm::StringRef(Name).contains("Free")
                          ? "free an array with cudaFreeArray"
                          : "copy with cudaMemcpy2DToArray, "
                            "cudaMemcpy2DFromArray or cudaMemcpy3D");
    });
  }
  Run.forEachBinding([&](const Binding &Bound) {
    if (Bound.Shape != Layout::Array)
      if (Diagnostic *Found =
              Arrays.check(Bound, Bound.Memory, Bound.When,
                           describe(Bound) + " takes its memory from"))
        Found->advise(Bound.Reference
                          ? "bind it with cudaBindTextureToArray"
                          : "describe it with cudaResourceTypeArray");
  });
  Run.forEachLaunch([&](const Launch &In) {
    for (const Access &Each : In.Accesses)
      if (!Each.usesTexture() && Each.Kind != AccessKind::Escape)
        if (Diagnostic *Found = Arrays.check(In, Each.Memory, Each.When,
                                             describe(In) + " dereferences"))
          Found->access(Each, "it is dereferenced here")
              .advise(
                  "read it through a texture, or write it through a surface");
  });
}

} // namespace ttidy::analysis::rules
