#include "checker/trace/Object.h"

namespace ttidy::analysis {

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
