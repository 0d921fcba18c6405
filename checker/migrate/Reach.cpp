#include "checker/migrate/Reach.h"
#include "llvm/ADT/SetVector.h"

namespace ttidy::migrate {

constexpr StringRef LaunchFunctions[] = {"cudaLaunchKernel",
                                         "cudaLaunchCooperativeKernel"};

/// Thrust's algorithms that call a functor.
constexpr StringRef Algorithms[] = {"adjacent_difference",
                                    "all_of",
                                    "any_of",
                                    "copy",
                                    "copy_if",
                                    "copy_n",
                                    "count_if",
                                    "exclusive_scan",
                                    "find_if",
                                    "for_each",
                                    "for_each_n",
                                    "generate",
                                    "generate_n",
                                    "inclusive_scan",
                                    "inner_product",
                                    "max_element",
                                    "min_element",
                                    "none_of",
                                    "partition",
                                    "reduce",
                                    "reduce_by_key",
                                    "remove_copy_if",
                                    "remove_if",
                                    "replace_if",
                                    "sort",
                                    "sort_by_key",
                                    "stable_partition",
                                    "stable_sort",
                                    "stable_sort_by_key",
                                    "tabulate",
                                    "transform",
                                    "transform_exclusive_scan",
                                    "transform_if",
                                    "transform_inclusive_scan",
                                    "transform_reduce",
                                    "unique"};

bool isLaunchFunction(const Word &Name) {
  return llvm::is_contained(LaunchFunctions, Name.Text);
}

namespace {

class LaunchFinder {
public:
  LaunchFinder(const Reference &Of, Families &Functions, const Project &Code)
      : Of(Of), Functions(Functions), Code(Code) {}

  Reach find() {
    for (const Word *Use : Of.DeviceUses)
      reach(*Use);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (size_t Next = 0; Next < Reached.size(); ++Next)
      followUses(*Reached[Next]);
    for (const Word *Open : Code.words("<<<"))
      if (Open->opens() && Open->In && sideOf(*Open) == Side::Host &&
          mayReach(nameBefore(*Open), *Open))
        Result.Launches.push_back(Open);
    for (StringRef Name : LaunchFunctions)
      for (const Word *Each : Code.words(Name))
        if (Each->In && afterName(*Each).is("(") && mayReach(nullptr, *Each))
          Result.Launches.push_back(Each);
    if (IsInType)
      findAlgorithms();
    findLostLaunch();
    return std::move(Result);
  }

private:
  /// The code at \p Use may lead to a fetch.
  void reach(const Word &Use) {
    const Item *In = Use.In;
    if (!In)
      return;
    if (In->isFunction() && In->Runs == Side::Host) {
      IsInType |= sideOf(Use) == Side::Device;
      HostCode.insert(In);
      // It may return a functor, or belong to one.
      if (!In->Owner && !isReturnType(Use))
        return;
    }
    Reached.insert(In);
    for (const Item *Class :
         Code.itemsNamed(In->className(), Item::Class, *In->First))
      Reached.insert(Class);
  }

  static bool isReturnType(const Word &Use) { return &Use < Use.In->Name; }

  void followUses(const Item &Each) {
    if (!Each.Name || Each.Name->is("operator"))
      return;
    IsInType |= Each.What == Item::Class;
    if (Each.isFunction() && Each.Runs != Side::Host && !Code.isMember(Each)) {
      const Family &Own = Functions.of(Each);
      if (Own.IsKernel && !llvm::is_contained(Result.Kernels, &Own))
        Result.Kernels.push_back(&Own);
      IsInPointer |= !Own.IsKernel && !Own.AddressUses.empty();
      if (Own.IsKernel)
        llvm::append_range(KernelAddresses, Own.AddressUses);
      for (const Call &Site : Own.Calls)
        if (sideOf(*Site.Name) != Side::Host)
          reach(*Site.Name);
      return;
    }
    for (const Word *Use : Code.words(Each.Name->Text))
      if (Code.areRelated(*Use, *Each.Name) && Use->In && Use->In->Name != Use)
        reach(*Use);
  }

  bool isInUnitOfReference(const Word &At) const {
    return llvm::any_of(Of.Declarations, [&](const Declaration &Each) {
      return Code.areRelated(*Each.Name, At);
    });
  }

  /// \p Kernel is the name before the launch's brackets, if there is one.
  bool mayReach(const Word *Kernel, const Word &Launch) {
    std::vector<const Item *> Named;
    if (Kernel && !isMemberAccess(*Kernel) &&
        !Code.isHidden(Kernel->Text, *Kernel))
      Named = Code.itemsNamed(Kernel->Text, Item::Function, Launch);
    std::erase_if(Named, [](auto *Each) { return Each->Runs != Side::Kernel; });
    if (IsInPointer && isInUnitOfReference(Launch))
      return true;
    if (Named.empty()) {
      const bool MayHoldAddress =
          llvm::any_of(KernelAddresses, [&](const Word *Address) {
            return llvm::any_of(
                Launch.In->isFunction() ? Code.familyOf(*Launch.In)
                                        : std::vector{Launch.In},
                [&](const Item *Each) {
                  return Code.areRelated(*Address, *Each->First);
                });
          });
      HasIndirectLaunch |= MayHoldAddress;
      return MayHoldAddress || (IsInType && isInUnitOfReference(Launch));
    }
    return llvm::any_of(Named, [&](const Item *Each) {
      return llvm::is_contained(Result.Kernels, &Functions.of(*Each)) ||
             (IsInType && Each->isTemplate() && isInUnitOfReference(Launch));
    });
  }

  void findAlgorithms() {
    for (StringRef Name : Algorithms)
      for (const Word *Each : Code.words(Name)) {
        const Word &Start = startOfName(*Each);
        const bool IsThrust =
            Start.is("thrust") ||
            (&Start == Each && !isMemberAccess(*Each) &&
             Code.itemsNamed(Name, Item::Function, *Each).empty() &&
             llvm::any_of(Code.words("thrust"), [&](const Word *Space) {
               return Space->Before->is("namespace") &&
                      Code.areRelated(*Space, *Each);
             }));
        if (IsThrust && Each->In && afterName(*Each).is("(") &&
            afterName(*Each).opens() && sideOf(*Each) == Side::Host &&
            (HostCode.contains(Each->In) ||
             (Each->In->isTemplate() && isInUnitOfReference(*Each))))
          Result.Launches.push_back(Each);
      }
  }

  void findLostLaunch() {
    if (!KernelAddresses.empty() && !HasIndirectLaunch)
      Result.Lost = Refusal(*KernelAddresses[0],
                            "its kernel's address is taken, and no launch "
                            "through it is in the sources");
    else if (!HostCode.empty() && Result.Launches.empty())
      Result.Lost = Refusal(*HostCode[0]->Name,
                            "this function hands code that fetches it to a "
                            "launch that is not in the sources");
    // An iterator takes a functor to calls that don't name it.
    for (const Item *Host : HostCode)
      for (const Word *Each = Host->First; Each < Host->Last; ++Each)
        if (Each->is("cub") || Each->Text.ends_with("transform_iterator"))
          Result.Lost = Refusal(*Each, "code that fetches it may be run by a "
                                       "launch that is not in the sources");
    for (StringRef Name : {"cudaLaunchKernelEx", "cudaLaunchKernelExC",
                           "cudaLaunch", "cuLaunchKernel"})
      for (const Word *Each : Code.words(Name))
        if (Each->In && Each->In->Body && isInUnitOfReference(*Each))
          Result.Lost = Refusal(
              *Each, "its handle would have to be sent before '" + Name + "'");
  }

  const Reference &Of;
  Families &Functions;
  const Project &Code;
  llvm::SetVector<const Item *> Reached, HostCode;
  std::vector<const Word *> KernelAddresses;
  /// A class or a lambda fetches it, so any template may.
  bool IsInType = false;
  /// A device function whose address is taken fetches it, so any kernel may.
  bool IsInPointer = false;
  bool HasIndirectLaunch = false;
  Reach Result;
};

} // namespace

Reach findLaunches(const Reference &Of, Families &Functions,
                   const Project &Code) {
  return LaunchFinder(Of, Functions, Code).find();
}

} // namespace ttidy::migrate
