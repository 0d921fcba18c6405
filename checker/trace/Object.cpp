#include "checker/trace/Object.h"

namespace ttidy::analysis {

llvm::SmallVector<const ir::Member *, 2> Object::membersAt(Term Offset) const {
  auto IsSamePart = [](const Monomial &A, const Monomial &B) {
    return A.Coefficient == B.Coefficient && A.Factors == B.Factors;
  };
  llvm::SmallVector<const ir::Member *, 2> Around;
  for (auto [Start, Member] : Members) {
    const int64_t Distance = Offset->Constant - Start->Constant;
    // An index stays inside its field.
    if ((Start->isConstant() ||
         llvm::equal(Start->Monomials, Offset->Monomials, IsSamePart)) &&
        Distance >= 0 && std::cmp_less(Distance, Member->Ty.Size))
      Around.push_back(Member);
  }
  return Around;
}

bool Object::isDeviceVisible() const {
  if (Kind == ObjectKind::Global)
    return Global->Space == ir::Storage::Device ||
           Global->Space == ir::Storage::Managed;
  return Kind == ObjectKind::Pinned || Kind == ObjectKind::Managed ||
         Kind == ObjectKind::Device || Kind == ObjectKind::Array ||
         Kind == ObjectKind::Unknown;
}

bool Object::isPageableHostMemory() const {
  if (Kind == ObjectKind::Global)
    return Global->Space == ir::Storage::Host && !isForeignVariable();
  return Kind == ObjectKind::Heap || (Kind == ObjectKind::Local && !IsOnDevice);
}

// At an unknown index it may be an element that we lost track of.
bool Object::isUnset() const {
  if (!isUnknown(Uninitialized) || Address->has(Input | Foreign | Lost))
    return false;
  const Atom *Bytes = Address->asAtom(AtomKind::Content);
  return Bytes && Bytes->Right->isConstant();
}

} // namespace ttidy::analysis
