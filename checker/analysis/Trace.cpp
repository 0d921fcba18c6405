#include "checker/analysis/Trace.h"

namespace ttidy::analysis {

bool Event::followsSkippedTrips() const {
  for (const LoopTrip *Each = Trip; Each; Each = Each->Outer)
    if (Each->Number == 0)
      return true;
  return false;
}

bool Event::dependsOnTripCount() const {
  for (const LoopTrip *Each = Trip; Each; Each = Each->Outer)
    if (Each->MayNotRun)
      return true;
  return false;
}

Term Binding::span(Algebra &Terms) const {
  if (Shape == Layout::Linear)
    return Size;
  if (Shape == Layout::Array || !Format)
    return nullptr;
  return Terms.add(Terms.multiply(Pitch, Terms.add(Height, -1)),
                   Terms.multiply(Width, Format->texelSize()));
}

/// What the user calls the place that a store writes. A declaration's has no
/// spelling.
static llvm::StringRef targetName(const Site &Store) {
  ir::Operand Address = Store.At->Operands[0];
  if (Address.Kind == ir::OperandKind::Local)
    if (const ir::Local &Variable = Store.Function->Locals[Address.Index];
        Variable.Ty.Kind != ir::TypeKind::Aggregate)
      return Variable.Name;
  return Store.text(Store.At->Spelling);
}

void renameReturned(Value Stored, const Site &Store) {
  llvm::StringRef Name = targetName(Store);
  const Atom *Address = Stored.Sym->asAtom(AtomKind::Address);
  const Origin *From = Stored.From;
  if (Name.empty() || !Address || !From || !From->isLoad() ||
      !From->Holder->Variable || !From->Holder->Expired->isTrue())
    return;
  const Object &Made = *Address->Target;
  if (Made.Allocated && Made.Allocated->Name == From->spelling())
    Made.Allocated->Name = Name;
  else if (Made.Bound && Made.Bound->Name == From->spelling())
    Made.Bound->Name = Name;
}

} // namespace ttidy::analysis
