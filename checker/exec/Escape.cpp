// What code that we don't follow does to the memory that it is handed.
#include "checker/exec/Machine.h"

namespace ttidy::analysis {

void Machine::forEachPointee(const Target &Range, int64_t Size,
                             llvm::function_ref<void(const Target &)> Visit) {
  llvm::SmallVector<Term> Pointers;
  for (const Cell &Each : Range.In->Held->Cells)
    if (isPointerLike(Each.Content) &&
        (Each.Index != Terms.withoutConstant(Range.Offset) ||
         (Each.Offset >= Range.Offset->Constant &&
          Each.Offset - Size < Range.Offset->Constant)))
      Pointers.push_back(Each.Content);
  for (Term Pointer : Pointers)
    for (const Target &Next : Store.targets(Pointer, Range.When))
      if (Next.In)
        Visit(Next);
}

void Machine::escape(const Target &At, int64_t Size, Reach How,
                     llvm::SmallPtrSetImpl<Object *> &Seen) {
  Object *In = At.In;
  if (!In || In->Kind == ObjectKind::Function || !Seen.insert(In).second ||
      (In->Kind == ObjectKind::Global && In->Global->IsConst))
    return;
  In->Held->WasPassedOut = true;
  bool IsTexture = In->Bound || In->Bindings;
  if (Running && (IsTexture || isShared(In))) {
    if (IsTexture || How != Reach::Reads)
      emitAccess(AccessKind::Escape, At, 0, {}).Unseen = currentBlame();
    return;
  }
  // Kernels and the device's libraries keep no pointer, and one member exposes
  // no other.
  bool MayKeep = Blamed.Why != Doubt::LibraryResource &&
                 (Blamed.Why != Doubt::HitLimit ||
                  Blamed.Reached != Limit::RepeatedKernelSteps);
  if (MayKeep && !In->EscapedAt &&
      (!holdsBytes(In) || In->isDeviceVisible() || Size == ToTheEnd ||
       In->Held->Cells.size() <= 1))
    In->EscapedAt = ++Clock;
  if (In->Kind == ObjectKind::Binding || In->Kind == ObjectKind::Handle ||
      In->Kind == ObjectKind::Array) {
    ObjectEvent &Passed = emit(Events.Escapes, At.When);
    Passed.What = In;
    Passed.Unseen = currentBlame();
  }
  if (In->Bound && In->Bound->IsSurface)
    escape({At.When, In->Bound->Memory, In->Bound->Offset}, ToTheEnd,
           Reach::WritesAll, Seen);
  if (In->Bindings && How != Reach::WritesNumbers)
    Store.havoc({At.When, In->Bindings, Terms.constant(0)}, ToTheEnd, false);
  if (In->isDeviceVisible() && !Running && How != Reach::WritesNumbers) {
    Transfer &Touch = emit(Events.Transfers, At.When);
    Touch.How = Transfer::UnknownCode;
    Touch.From = In;
    Touch.Unseen = currentBlame();
    Touch.To = How == Reach::Reads ? nullptr : In;
  }
  if (!holdsBytes(In))
    return;
  forEachPointee(At, Size, [&](const Target &Next) {
    bool IsBuffer =
        Next.In->isDeviceVisible() && Next.In->Kind != ObjectKind::Unknown;
    escape(Next, ToTheEnd,
           How == Reach::Reads && IsBuffer ? Reach::WritesData : How, Seen);
  });
  if (How != Reach::Reads)
    Store.havoc(At, Size, How != Reach::WritesAll,
                In->Held->Cells.empty() || Size <= 8 ? Foreign : Lost);
}

void Machine::escape(Value Pointer, int64_t Size, Reach How) {
  for (const Target &At : targets(Pointer)) {
    llvm::SmallPtrSet<Object *, 8> Seen;
    escape(At, Size, How, Seen);
  }
}

} // namespace ttidy::analysis
