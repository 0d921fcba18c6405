// Kernels and device functions by name. Calls are not resolved to one overload,
// so all of a name get the same new parameters.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_DEVICE_FAMILIES_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_DEVICE_FAMILIES_H

#include "checker/edit/migrate/references/Refusal.h"

namespace ttidy::migrate {

struct Call {
  const Word *Name = nullptr;
  const Word *Open = nullptr; ///< Of the arguments.
};

struct Family {
  bool IsKernel = false;
  std::vector<const Item *> Declarations;
  std::vector<Call> Calls;
  std::vector<const Word *> AddressUses;
  /// Where a new parameter goes, if not last: before the default arguments.
  std::optional<size_t> Position;
  /// Whether every declaration and call can be given a parameter.
  bool CanChange = true;
  bool IsCalledAcrossUnits = false; ///< From one that lacks its definition.
};

class Families {
public:
  explicit Families(const Project &Code) : Code(Code) {}

  const Family &of(const Item &Function);
  /// Set if code that is not in the sources seems to launch \p Kernel.
  Obstacle findOutsideLaunch(const Family &Kernel) const;

private:
  void findUses(Family &Of, bool HasOtherNamesakes) const;
  bool canChangeLists(Family &Of) const;

  const Project &Code;
  std::deque<Family> All;
  llvm::DenseMap<const Item *, const Family *> ByDeclaration;
};

} // namespace ttidy::migrate

#endif
