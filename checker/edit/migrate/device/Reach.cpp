#include "checker/edit/migrate/device/Reach.h"
#include "checker/edit/migrate/references/Launches.h"
#include "llvm/ADT/PointerIntPair.h"
#include "llvm/ADT/SetVector.h"

namespace ttidy::migrate {

/// Thrust's algorithms that call a functor.
constexpr llvm::StringLiteral Algorithms =
    " adjacent_difference all_of any_of"
    " copy copy_if copy_n"
    " count_if exclusive_scan find_if"
    " for_each for_each_n generate"
    " generate_n inclusive_scan inner_product"
    " max_element min_element none_of"
    " partition reduce reduce_by_key"
    " remove_copy_if remove_if replace_if"
    " sort sort_by_key stable_partition"
    " stable_sort stable_sort_by_key tabulate"
    " transform transform_exclusive_scan transform_if"
    " transform_inclusive_scan transform_reduce unique ";

/// The position in the list at \p Open, of either kind, of what holds \p At.
static size_t positionIn(const Word &Open, const Word &At) {
  size_t Position = 0;
  for (const Word *Each = &Open + 1; Each < &At; Each = Each->skip())
    if (const Word *Close = closerOfAngle(*Each); Close && !Each->opens())
      Each = Close;
    else
      Position += Each->is(",") ? 1 : 0;
  return Position;
}

/// The names in `template <class T, int N = 1>`; empty where one has none.
static std::vector<StringRef> parametersOf(const Item &Template) {
  std::vector<StringRef> Names;
  const Word *Head = Template.TemplateHead;
  const Word *Close = Head ? closerOfAngle(*Head) : nullptr;
  for (const Word *Each = Head; Close && Each < Close; ++Each)
    if (const size_t Position = positionIn(*Head, *Each);
        Position >= Names.size() && isName(Each->Text) &&
        (Each->After->isOneOf({",", "="}) || Each->After == Close)) {
      Names.resize(Position);
      Names.push_back(Each->Text);
    }
  return Names;
}

static bool isImplicitlyCalled(const Item &Member) {
  return !Member.isFunction() || Member.Name->is(Member.className()) ||
         Member.Name->isOneOf({"operator", "begin", "end"});
}

namespace {

/// A word carries if it names a function that may fetch, or a type or a value
/// that brings one along.
class LaunchFinder {
public:
  LaunchFinder(const Reference &Of, Families &Functions, const Project &Code)
      : Of(Of), Functions(Functions), Code(Code) {}

  Reach find() {
    for (const Word *Use : Of.DeviceUses)
      Carriers.insert({Use, Always});
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (size_t Next = 0; Next < Carriers.size(); ++Next)
      follow(*Carriers[Next].getPointer(), Carriers[Next].getInt());
    for (const Word *Open : Code.words("<<<"))
      if (Open->opens() && Open->In && sideOf(*Open) == Side::Host &&
          mayReach(nameBefore(*Open), *Open))
        Launches.insert(Open);
    for (StringRef Name : {"cudaLaunchKernel", "cudaLaunchCooperativeKernel",
                           "cudaLaunchKernelEx", "cudaLaunchKernelExC",
                           "cudaLaunch", "cuLaunchKernel"})
      for (const Word *Each : Code.words(Name))
        if (Each->In && Each->In->Body && afterName(*Each).opens())
          addCall(*Each);
    if (!KernelAddresses.empty() && !HasIndirectLaunch)
      Result.Lost = Refusal(*KernelAddresses[0],
                            "its kernel's address is taken, and no launch "
                            "through it is in the sources");
    Result.Launches = Launches.takeVector();
    return std::move(Result);
  }

private:
  /// What depends on a template's parameter carries in some instances only, so
  /// the template's other users don't.
  enum When : uint8_t { Always, InInstance };

  void follow(const Word &At, When Carries) {
    const Item *In = At.In;
    if (!In)
      return;
    if (sideOf(At) == Side::Host || In->Runs == Side::Host)
      followArguments(At);
    if (In->isFunction() && In->Runs == Side::Host &&
        (In->Body || &At < In->Name)) {
      followVariables(At, Carries);
      if (Carries == Always && isReturned(At))
        reach(*In);
    } else if (Carries == Always &&
               !(In->isFunction() && In->Runs == Side::Host)) {
      reach(*In);
    }
  }

  static bool isReturned(const Word &At) {
    const Item &In = *At.In;
    return &At < In.Name || In.specifier("auto") ||
           (&At < In.Body && &At > In.ParameterLists.back()->Partner &&
            At.Before->is("->"));
  }

  void carry(StringRef Name, const Word *First, const Word *Last,
             When Carries) {
    for (const Word *Each = First; Each <= Last && !Name.empty(); ++Each)
      if (Each->is(Name))
        Carriers.insert({Each, Carries});
  }

  /// Those that a declaration gives the type at \p At, or deduces from it.
  void followVariables(const Word &At, When Carries) {
    const Item &In = *At.In;
    const Word *Declarator = &afterName(At);
    for (const Word *Angle : anglesAround(At))
      Declarator = closerOfAngle(*Angle)->After;
    while (Declarator->isOneOf({"*", "&", "&&", "const", "..."}))
      Declarator = Declarator->After;
    if (isName(Declarator->Text))
      carry(Declarator->Text, Declarator + 1, In.Last, Carries);
    // A lambda's statements lie in those of the function.
    for (const Word *Inner = &At; In.Body && Inner && Inner > In.Body;) {
      const auto [First, Last] = statementAround(*Inner);
      const bool IsDeduced =
          std::any_of(First, Inner,
                      [](const Word &Each) {
                        return Each.isOneOf(
                            {"auto", "decltype", "using", "typedef"});
                      }) ||
          isClassTemplate(*First);
      for (const Word *Each = First; Each < Last; Each = Each->skip())
        if (isName(Each->Text) &&
            (declares(*Each) || Each->Before->is("using")) &&
            (IsDeduced || (Each > Declarator && Each->Before->is(",") &&
                           isName(Declarator->Text))))
          carry(Each->Text, Last, In.Last, Carries);
      Inner = First->Opener;
    }
  }

  /// Without its arguments, which are then deduced.
  bool isClassTemplate(const Word &Name) const {
    return !Name.After->is("<") &&
           llvm::any_of(Code.itemsNamed(Name.Text, Item::Class, Name),
                        std::mem_fn(&Item::isTemplate));
  }

  /// The lists of template arguments that hold \p At, from the inside.
  static std::vector<const Word *> anglesAround(const Word &At) {
    std::vector<const Word *> Angles;
    for (const Word *Each = At.Before; !Each->isOneOf({"", ";", "{", "}"});
         Each = Each->Before)
      if (const Word *Close = closerOfAngle(*Each); Close && Close > &At)
        Angles.push_back(Each);
    return Angles;
  }

  std::vector<const Item *> templatesNamed(const Word &Name) const {
    std::vector<const Item *> Found;
    for (const Item *Each : Code.itemsNamed(Name.Text))
      if (Each->isTemplate() && Code.areRelated(*Each->Name, Name))
        llvm::append_range(Found, Each->isFunction() ? Code.familyOf(*Each)
                                                     : std::vector{Each});
    return Found;
  }

  void followArguments(const Word &At) {
    for (const Word *Angle : anglesAround(At))
      for (const Item *Each : templatesNamed(*Angle->Before))
        if (const std::vector<StringRef> Names = parametersOf(*Each);
            !Names.empty())
          instantiate(
              *Each, Names[std::min(positionIn(*Angle, At), Names.size() - 1)]);
    if (At.In->TemplateHead &&
        llvm::is_contained(anglesAround(At), At.In->TemplateHead))
      for (StringRef Name : parametersOf(*At.In))
        instantiate(*At.In, Name);
    // Only a whole value brings its type along.
    bool IsAccountedFor = At.After->isOneOf({".", "->"}) || At.Before->is("&");
    for (const Word *Open = At.Opener;
         Open && Open > At.In->First && Open != At.In->Body;
         Open = Open->Opener) {
      const bool IsLaunch = Open->Before->is(">>>") && Open->Before->Partner;
      const Word *Callee =
          nameBefore(IsLaunch ? *Open->Before->Partner : *Open);
      if (!Callee || !Open->isOneOf({"(", "{"}) || Callee == At.In->Name)
        continue;
      if (const Word *Angle = openerOfAngle(*Callee->Before);
          !IsLaunch && declares(*Callee) && !Callee->Before->is(","))
        Callee = Angle ? Angle->Before : Callee->Before;
      for (const Item *Each : templatesNamed(*Callee))
        deduce(*Each, positionIn(*Open, At));
      if (isAlgorithm(*Callee))
        Launches.insert(Callee);
      else if (!IsLaunch && mayLaunchUnseen(*Callee, IsAccountedFor))
        Result.Lost = Refusal(
            *Callee, "code that fetches it is handed to '" + Callee->Text +
                         "', whose launch is not in the sources");
      IsAccountedFor |= IsLaunch || isAlgorithm(*Callee) ||
                        !Code.itemsNamed(Callee->Text).empty();
    }
  }

  bool isAlgorithm(const Word &Name) const {
    const Word &Start = startOfName(Name);
    if (!afterName(Name).is("(") || isMemberAccess(Name) ||
        sideOf(Name) != Side::Host)
      return false;
    if (Start.is("thrust"))
      return !Name.Text.starts_with("make_") &&
             !Name.Text.ends_with("_iterator") &&
             !Name.Text.ends_with("_vector");
    return &Start == &Name &&
           Algorithms.contains((" " + Name.Text + " ").str()) &&
           Code.itemsNamed(Name.Text, Item::Function, Name).empty();
  }

  bool mayLaunchUnseen(const Word &Callee, bool IsAccountedFor) const {
    const Word &Start = startOfName(Callee);
    if (sideOf(Callee) != Side::Host || !Callee.In->isFunction() ||
        Start.is("std") || Callee.Text.starts_with("cuda") ||
        Callee.Text.starts_with("make_") ||
        Callee.Text.ends_with("_iterator") ||
        Callee.Text.ends_with("Iterator") ||
        Callee.isOneOf({"if", "for", "while", "switch", "return", "sizeof",
                        "decltype", "typeid", "alignof", "static_assert",
                        "static_cast", "const_cast", "reinterpret_cast",
                        "dynamic_cast", "auto", "else", "do", "try"}) ||
        !Code.itemsNamed(Callee.Text).empty() ||
        localDeclarationOf(Callee.Text, Callee) ||
        llvm::is_contained(parametersOf(*Callee.In), Callee.Text))
      return false;
    if (isMemberAccess(Callee))
      return !IsAccountedFor && Callee.isOneOf({"assign", "insert"});
    return !IsAccountedFor || &Start != &Callee;
  }

  void deduce(const Item &Template, size_t Position) {
    const std::vector<StringRef> Names = parametersOf(Template);
    if (!Template.isFunction()) {
      for (StringRef Name : Names)
        instantiate(Template, Name);
      return;
    }
    const std::vector<const Word *> Marks =
        delimitersOf(*Template.ParameterLists[0], /*AreParameters=*/true);
    Position = std::min(Position, Marks.size() - 2);
    for (const Word *Each = Marks[Position]; Each < Marks[Position + 1]; ++Each)
      if (llvm::is_contained(Names, Each->Text))
        instantiate(Template, Each->Text);
  }

  void instantiate(const Item &Template, StringRef Parameter) {
    if (Template.Runs == Side::Kernel)
      reach(Template);
    else if (Template.What == Item::Class)
      carryInMethods(Template);
    if (Template.Runs == Side::Host && Template.Name)
      carry(Parameter, Template.Name, Template.Last, InInstance);
  }

  /// The object, its members and its template's parameters.
  void carryInMethods(const Item &Class) {
    if (!Class.Name || !Opened.insert(&Class).second)
      return;
    llvm::SetVector<const Item *> Methods;
    std::vector<StringRef> Names{"this"};
    for (const Word *Each = Class.First; Each < Class.Last; ++Each)
      if (Each->In->Name == Each && Each->In->isFunction())
        Methods.insert_range(Code.familyOf(*Each->In));
      else if (Each->In->Name == Each && Class.isTemplate())
        Names.push_back(Each->Text);
    for (const Item *Method : Methods)
      if (Method->Body && Method->Runs == Side::Host &&
          Method->className() == Class.Name->Text)
        for (StringRef Name : llvm::concat<StringRef>(
                 Names, Method->Owner ? std::vector<StringRef>()
                                      : parametersOf(*Method)))
          carry(Name, Method->Body, Method->Last, InInstance);
  }

  void reach(const Item &Each) {
    if (!Each.Name || !Reached.insert(&Each).second)
      return;
    if (Each.isFunction() && Each.Runs != Side::Host &&
        !Each.Name->is("operator") &&
        (Each.Runs == Side::Kernel || !Code.isMember(Each))) {
      reachCalls(Functions.of(Each));
      return;
    }
    if (Each.What == Item::Class)
      carryInMethods(Each);
    for (const Item *Class :
         Code.itemsNamed(Each.className(), Item::Class, *Each.First))
      // A library calls the members of what derives from its classes.
      if ((isImplicitlyCalled(Each) && Each.What != Item::Alias) ||
          Class->specifier(":"))
        reach(*Class);
    if (Each.Name->is("operator")) {
      IsInAnyKernel |= !Code.isMember(Each) || Each.specifier("virtual") ||
                       Each.specifier("override");
      return;
    }
    for (const Word *Use : Code.words(Each.Name->Text))
      if (Use->In && Use->In->Name != Use && !afterName(*Use).is("::") &&
          Code.areRelated(*Use, *Each.Name) &&
          (!Each.isFunction() ||
           (Each.Runs == Side::Host) == (sideOf(*Use) == Side::Host)))
        Carriers.insert({Use, Always});
  }

  void reachCalls(const Family &Own) {
    Result.CrossesUnits |= Own.IsCalledAcrossUnits;
    IsInAnyKernel |= !Own.IsKernel && !Own.AddressUses.empty();
    if (Own.IsKernel && !llvm::is_contained(Result.Kernels, &Own)) {
      Result.Kernels.push_back(&Own);
      llvm::append_range(KernelAddresses, Own.AddressUses);
    }
    for (const Call &Site : Own.Calls)
      if (sideOf(*Site.Name) != Side::Host)
        Carriers.insert({Site.Name, Always});
  }

  bool isInUnitOfReference(const Word &At) const {
    return llvm::any_of(Of.Declarations, [&](const Declaration &Each) {
      return Code.areRelated(*Each.Name, At);
    });
  }

  std::vector<const Item *> kernelsNamed(const Word *Name) const {
    std::vector<const Item *> Named;
    if (Name && !isMemberAccess(*Name) && !Code.isHidden(Name->Text, *Name))
      Named = Code.itemsNamed(Name->Text, Item::Function, *Name);
    std::erase_if(Named, [](auto *Each) { return Each->Runs != Side::Kernel; });
    return Named;
  }

  /// \p Kernel is the name that the launch is given, if there is one.
  bool mayReach(const Word *Kernel, const Word &Launch) {
    const std::vector<const Item *> Named = kernelsNamed(Kernel);
    if (IsInAnyKernel && isInUnitOfReference(Launch)) {
      HasIndirectLaunch |= Named.empty();
      return true;
    }
    if (!Named.empty())
      return llvm::any_of(Named, [&](const Item *Each) {
        return llvm::is_contained(Result.Kernels, &Functions.of(*Each));
      });
    const bool MayHoldAddress =
        llvm::any_of(KernelAddresses, [&](const Word *Address) {
          return llvm::any_of(Launch.In->isFunction()
                                  ? Code.familyOf(*Launch.In)
                                  : std::vector{Launch.In},
                              [&](const Item *Each) {
                                return Code.areRelated(*Address, *Each->First);
                              });
        });
    HasIndirectLaunch |= MayHoldAddress;
    Result.CrossesUnits |= MayHoldAddress;
    // A kernel that isn't in the sources may be given a functor.
    return MayHoldAddress ||
           std::any_of(&startOf(Launch), listsOf(Launch).back()->Partner,
                       [&](const Word &Each) {
                         return Carriers.contains({&Each, Always}) ||
                                Carriers.contains({&Each, InInstance});
                       });
  }

  void addCall(const Word &Name) {
    const Word &Open = afterName(Name);
    const Word *Kernel =
        std::find_if(&Open, Open.Partner, [&](const Word &Each) {
          return !kernelsNamed(&Each).empty();
        });
    if (!mayReach(Kernel == Open.Partner ? nullptr : Kernel, Name))
      return;
    HasIndirectLaunch = true;
    if (isLaunchFunction(Name))
      Launches.insert(&Name);
    else
      Result.Lost = Refusal(Name, "its handle would have to be sent before '" +
                                      Name.Text + "'");
  }

  const Reference &Of;
  Families &Functions;
  const Project &Code;
  llvm::SetVector<llvm::PointerIntPair<const Word *, 1, When>> Carriers;
  llvm::DenseSet<const Item *> Reached, Opened;
  llvm::SetVector<const Word *, std::vector<const Word *>> Launches;
  std::vector<const Word *> KernelAddresses;
  /// What fetches it is called through a pointer, or without being named.
  bool IsInAnyKernel = false;
  bool HasIndirectLaunch = false;
  Reach Result;
};

} // namespace

Reach findLaunches(const Reference &Of, Families &Functions,
                   const Project &Code) {
  return LaunchFinder(Of, Functions, Code).find();
}

} // namespace ttidy::migrate
