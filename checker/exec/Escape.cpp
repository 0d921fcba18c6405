// What code that we don't follow does to the memory that it is handed.
#include "checker/exec/Machine.h"

namespace ttidy::analysis {

/// The cells of a range that lie in fields, if \p IsSpared accepts those. A
/// field that holds the whole range was named by whoever handed that over.
static llvm::SmallVector<Cell>
cellsInFields(Algebra &Terms, const Target &Range, int64_t Size,
              llvm::function_ref<bool(llvm::ArrayRef<ir::NameId>)> IsSpared) {
  llvm::SmallVector<Cell> Found;
  const auto Handed = Range.In->membersAt(Range.Offset);
  for (const Cell &Each : Range.In->Held->Cells) {
    if (!Each.Index->isConstant())
      continue;
    llvm::SmallVector<ir::NameId, 2> Fields;
    for (const ir::Member *Field :
         Range.In->membersAt(Terms.constant(Each.Offset)))
      if (!llvm::is_contained(Handed, Field) ||
          (Size != ToTheEnd && std::cmp_less(Field->Ty.Size, Size)))
        Fields.push_back(Field->Id);
    if (!Fields.empty() && IsSpared(Fields))
      Found.push_back(Each);
  }
  return Found;
}

void Machine::forEachPointee(const Target &Range, int64_t Size,
                             llvm::function_ref<void(const Target &)> Visit,
                             llvm::ArrayRef<Cell> Except) {
  llvm::SmallVector<Term> Pointers;
  if (Size == ToTheEnd || Store.spansRows(Range, Size))
    Pointers = Store.pointersInLayers(Range.In);
  else if (Range.In->Held->IsTable)
    for (const Cell &Each :
         Store.pieces(Range.In, Range.Offset, Size, Range.When))
      if (isPointerLike(Each.Content))
        Pointers.push_back(Each.Content);
  for (const Cell &Each : Range.In->Held->Cells)
    if (isPointerLike(Each.Content) &&
        llvm::none_of(Except,
                      [&](const Cell &Spared) {
                        return Spared.Offset == Each.Offset &&
                               Spared.Index == Each.Index;
                      }) &&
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
  bool MayKeep = Blamed.Why != UnknownReason::LibraryResource &&
                 (Blamed.Why != UnknownReason::HitLimit ||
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
  // Code of ours reaches only the fields that it names.
  llvm::SmallVector<Cell> Unnamed;
  llvm::SmallVector<Cell> Unwritten;
  if (Skipped) {
    auto IsIn = [](const NameSet &Set) {
      return [&Set](ir::NameId Id) { return Set.contains(Id); };
    };
    Unnamed = cellsInFields(Terms, At, Size, [&](auto Fields) {
      return !IsIn(Skipped->Named)(Fields.front());
    });
    Unwritten = cellsInFields(Terms, At, Size, [&](auto Fields) {
      return llvm::none_of(Fields, IsIn(Skipped->Written));
    });
  }
  forEachPointee(
      At, Size,
      [&](const Target &Next) {
        bool IsBuffer =
            Next.In->isDeviceVisible() && Next.In->Kind != ObjectKind::Unknown;
        escape(Next, ToTheEnd,
               How == Reach::Reads && IsBuffer ? Reach::WritesData : How, Seen);
      },
      Unnamed);
  if (How == Reach::Reads)
    return;
  Store.havoc(At, Size, How != Reach::WritesAll,
              In->Held->Cells.empty() || Size <= 8 ? Foreign : Lost);
  for (const Cell &Each : Unwritten)
    Store.write({In->Held->Birth, In, Terms.constant(Each.Offset)}, Each.Size,
                Each.Content, Each.Last);
}

void Machine::escape(Value Pointer, int64_t Size, Reach How) {
  for (const Target &At : targets(Pointer)) {
    llvm::SmallPtrSet<Object *, 8> Seen;
    escape(At, Size, How, Seen);
  }
}

} // namespace ttidy::analysis
