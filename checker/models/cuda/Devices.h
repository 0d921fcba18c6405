// Which GPU is current. Each has its own binding for every texture reference.
#ifndef TEXTURE_TIDY_CHECKER_MODELS_CUDA_DEVICES_H
#define TEXTURE_TIDY_CHECKER_MODELS_CUDA_DEVICES_H

#include "checker/exec/Model.h"

namespace ttidy::analysis::models {

class Devices : public LibraryState {
public:
  explicit Devices(Machine &State);

  /// Two unknown numbers are taken for one device, unless one call gives both,
  /// as in a loop over the devices.
  void choose(Term Number);
  /// The current device on the paths \p When: 0 for the first, and another
  /// small number for each other.
  llvm::SmallVector<Case, 2> current(Condition When);
  bool mayBeSeveral() const {
    return llvm::any_of(Known, [](auto &Each) { return Each.second != 0; });
  }

  /// Memory or a texture that a reset of the device ends.
  void add(Object *Resource) { Resources.push_back(Resource); }
  void afterCopy(Object *Copy) override {
    if (llvm::is_contained(Resources, Copy->Held->Prototype))
      add(Copy);
  }
  llvm::ArrayRef<Object *> resources() const { return Resources; }

private:
  Target slot(Condition When);

  Machine &State;
  /// Each host thread's current device, which depends on the path.
  Object *Selection;
  llvm::DenseMap<Term, int64_t> Known;
  Term Last = nullptr;
  const ir::Instruction *LastBy = nullptr;
  size_t GapsThen = 0;
  int64_t Latest = 0;
  std::vector<Object *> Resources;
};

} // namespace ttidy::analysis::models

#endif
