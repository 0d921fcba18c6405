#include "checker/models/Vocabulary.h"
#include "checker/base/CudaLimits.h"
#include "checker/models/Models.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace ttidy::analysis::models {

ModelTable builtinModels(const CudaLimits &Hardware) {
  ModelTable Table;
  addCuda(Table, Hardware);
  for (auto Add :
       {addContainers, addExceptions, addWindows, addHeap, addInputAndOutput,
        addMath, addOptix, addProcess, addStrings})
    Add(Table);
  return Table;
}

void addAll(ModelTable &Table, llvm::StringRef Names, const Model &Entry) {
  for (llvm::StringRef Name : llvm::split(Names, ' '))
    Table.add(Name, Entry);
}

Value field(Call &C, Value Struct, Field Member) {
  return C.State.load(C.State.offset(Struct, Member.Offset), Member.Ty);
}

void setField(Call &C, Value Struct, Field Member, Term To) {
  C.State.store(C.State.offset(Struct, Member.Offset), Member.Ty, {To});
}

void forEachConstant(Call &C, Term Tag,
                     llvm::function_ref<void(int64_t)> Apply) {
  for (auto [When, Each] :
       C.State.Terms.cases(Tag, C.State.Path, limit::Cases)) {
    llvm::SaveAndRestore Path(C.State.Path, When);
    Apply(Each->asConstant().value_or(-1));
  }
}

llvm::StringRef literal(Call &C, Value Pointer) {
  Object *Text = C.State.onlyTarget(Pointer);
  if (!Text || !Text->Global)
    return {};
  return llvm::StringRef(Text->Global->Text).rtrim('\0');
}

Allocation &allocate(Call &C, ObjectKind Kind, Term Size) {
  Machine &State = C.State;
  Allocation &Made = State.emit(State.Events.Allocations);
  Made.Memory = State.Store.create(Kind, State.Path);
  Made.Memory->Allocated = &Made;
  Made.Memory->IsOnDevice = State.Running != nullptr;
  Made.Size = Size;
  State.Store.addressOf(Made.Memory)->asAtom()->MultipleOf =
      Kind == ObjectKind::Heap ? int64_t{alignof(std::max_align_t)}
                               : CudaLimits().BaseAlignment;
  return Made;
}

Model withUnknownResult(Trait As) {
  return {[As](Call &C) {
    if (C.ResultAddress.Sym)
      C.State.setUnknown(C.ResultAddress,
                         static_cast<int64_t>(C.ResultType.Size), As);
    return C.State.unknown(C.ResultType, As);
  }};
}

} // namespace ttidy::analysis::models
