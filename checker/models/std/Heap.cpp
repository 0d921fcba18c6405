// Host memory: allocating, freeing, copying and filling it.
#include "checker/models/Vocabulary.h"

namespace ttidy::analysis::models {
namespace {

Value allocateOnHeap(Call &C, Term Size) {
  return {allocate(C, ObjectKind::Heap, Size).Memory->Address};
}

Value allocateZeroed(Call &C) {
  Term Size = C.State.Terms.multiply(C[0].Sym, C[1].Sym);
  Value Block = allocateOnHeap(C, Size);
  C.State.fill(Block, C.State.Terms.constant(0), Size);
  return Block;
}

Value reallocate(Call &C) {
  Value Block = allocateOnHeap(C, C[1].Sym);
  C.State.copy(Block, C[0], C[1].Sym);
  return Block;
}

Value operatorNew(Call &C) {
  bool IsPlacement = C.Arguments.size() == 2 && isPointerLike(C[1].Sym) &&
                     !C.Arguments[1].PointsToConst;
  return IsPlacement ? C[1] : allocateOnHeap(C, C[0].Sym);
}

Value deallocate(Call &C) {
  for (const Target &Each : C.State.targets(C[0]))
    if (Each.In && Each.In->Kind == ObjectKind::Heap)
      Each.In->Held->Expired =
          C.State.Terms.either(Each.In->Held->Expired, Each.When);
  return {};
}

Value copyBytes(Call &C) {
  C.State.copy(C[0], C[1], C[2].Sym);
  return C[0];
}

Value setBytes(Call &C) {
  C.State.fill(C[0], C[1].Sym, C[2].Sym);
  return C[0];
}

} // namespace

void addHeap(ModelTable &Table) {
  addAll(Table, "malloc valloc alloca _aligned_malloc _mm_malloc",
         {[](Call &C) { return allocateOnHeap(C, C[0].Sym); }});
  addAll(Table, "aligned_alloc memalign mmap mmap64",
         {[](Call &C) { return allocateOnHeap(C, C[1].Sym); }});
  Table.add("posix_memalign", succeeding(Role::Computes, [](Call &C) {
              C.State.store(C[0], PointerType, allocateOnHeap(C, C[2].Sym));
            }));
  Table.add("calloc", {allocateZeroed});
  Table.add("realloc", {reallocate});
  for (const char *Name : {"operator new", "operator new[]"})
    Table.add(Name, {operatorNew});
  for (const char *Name : {"free", "operator delete", "operator delete[]"})
    Table.add(Name, {deallocate});
  addAll(Table, "memcpy memmove",
         {copyBytes, Role::Computes, Model::OverSystemCode});
  Table.add("memset", {setBytes, Role::Computes, Model::OverSystemCode});
  Table.add("bzero", succeeding(Role::Computes, [](Call &C) {
              C.State.fill(C[0], C.State.Terms.constant(0), C[1].Sym);
            }));
}

} // namespace ttidy::analysis::models
