#include "checker/edit/migrate/device/Passing.h"
#include "checker/edit/migrate/device/Binders.h"
#include "checker/edit/migrate/device/Fetches.h"
#include "checker/edit/migrate/references/Declarations.h"
#include "checker/source/CudaWords.h"
#include "llvm/ADT/SetVector.h"

namespace ttidy::migrate {

void checkKernels(Reference &Of, ArrayRef<const Family *> Reached,
                  const Families &Functions, const Project &Code) {
  const Family *Unlaunched = nullptr;
  bool IsLaunched = false;
  for (const Family *Each : Reached)
    if (Each->IsKernel) {
      Of.refuse(Functions.findOutsideLaunch(*Each));
      IsLaunched |= !Each->Calls.empty() || !Each->AddressUses.empty();
      Unlaunched = Each;
    }
  const bool IsShared =
      !Of.IsMember &&
      !llvm::all_of(Of.Declarations, std::mem_fn(&Declaration::IsDefinition));
  if (Unlaunched && !Of.IsBound &&
      (!IsLaunched || IsShared ||
       Code.Files.lacksHeader(Of.primary().Name->file())))
    Of.refuse(Refusal(*Of.DeviceUses[0], "it is fetched here, and only code "
                                         "outside the sources can bind it"));
}

/// Whether a parameter of its function is in scope at \p Use.
static bool seesParameters(const Word &Use) {
  if (!Use.In->isFunction() || Use.In->Runs == Side::Host || !Use.In->Body ||
      Use.In->Body > &Use)
    return false;
  for (const Word *Open = Use.Opener; Open != Use.In->Body && Open;
       Open = Open->Opener)
    if (const Word *Lambda = lambdaOf(*Open);
        Lambda && !(Lambda->After->isOneOf({"=", "&"}) &&
                    Lambda->After->After->isOneOf({"]", ","})))
      return false;
  return true;
}

/// A guard must be true at \p At just when it was at the declarations.
static Obstacle checkGuard(const Reference &Of, const std::string &Guard,
                           const Word &At, const Project &Code) {
  if (Guard.empty())
    return std::nullopt;
  bool Differs = StringRef(Guard).contains("__CUDA_ARCH__");
  for (StringRef Name : tokensOf(Guard))
    for (const Macro *Definition : Code.Macros.definitionsOf(Name))
      for (const Declaration &Each : Of.Declarations)
        for (const Branch *Under = Each.Name->Site->Under; Under;
             Under = Under->Outer)
          Differs |= StringRef(Under->Test).contains(Name) &&
                     Code.Files.precedes(Definition->Name,
                                         {"", Under->File, Under->Start - 1}) !=
                         Code.Files.precedes(Definition->Name, *At.Origin);
  if (Differs || (At.Origin->Definition && isEmptyList(At)))
    return Refusal(At, "it is declared under '" + directiveFor(Guard) +
                           "', which can't be repeated here");
  return std::nullopt;
}

/// A macro can't hold an `#if`, so another macro before it does.
static Change moveGuardOut(Addition &Item, StringRef Name) {
  const Token &Open = *Item.Open->Origin;
  const std::string Macro = Name.upper() + (Item.IsParameter    ? "_PARAMETER"
                                            : Item.Text == Name ? "_ARGUMENT"
                                                                : "_OBJECT");
  const std::string Lines = directiveFor(std::exchange(Item.Guard, "")) +
                            "\n#define " + Macro + " , " +
                            std::exchange(Item.Text, Macro) +
                            "\n#else\n#define " + Macro + "\n#endif\n";
  Item.HasComma = true;
  return {&Open,
          {{Open.File->Path,
            startWithComments({"", Open.File, Open.Definition - 1}), 0, Lines}},
          /*NeedsHeader=*/false,
          /*IsOwn=*/true};
}

/// Namespaces may each have one of a name, and a kernel may need them all.
static std::string parameterNameOf(const Reference &Of, const References &Known,
                                   const Project &Code) {
  const bool HasNamesake =
      llvm::any_of(Known.named(Of.Name), [&](const Reference *Other) {
        return Other != &Of &&
               Code.areRelated(*Other->primary().Name, *Of.primary().Name);
      });
  return (HasNamesake && !Of.Scope.empty() ? Of.Scope + "_" + Of.Name : Of.Name)
      .str();
}

static bool findPassage(const Reference &Of, StringRef Parameter,
                        const References &Known, const Project &Code,
                        Families &Functions,
                        llvm::SetVector<const Family *> &Passage) {
  auto Reach = [&](const Word &Use) {
    if (!seesParameters(Use))
      return false;
    Passage.insert(&Functions.of(*Use.In));
    return true;
  };
  if (Of.IsMember ||
      !llvm::all_of(llvm::make_pointee_range(Of.DeviceUses), Reach))
    return false;
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (size_t Next = 0; Next < Passage.size(); ++Next) {
    const Family &Each = *Passage[Next];
    if (!Each.CanChange || (Of.hasCopies(Code) && Each.IsCalledAcrossUnits))
      return false;
    for (const Item *Function : Each.Declarations)
      if (std::any_of(Function->First, Function->Last, [&](const Word &Name) {
            const Reference *Meant = Known.namedBy(Name);
            return Name.is(Parameter) &&
                   (declares(Name) ||
                    (Meant && Meant != &Of && !Name.Before->is("::")));
          }))
        return false;
    for (const Call &Site : Each.Calls)
      if ((!Each.IsKernel || sideOf(*Site.Name) != Side::Host) &&
          !Reach(*Site.Name))
        return false;
  }
  return true;
}

bool passAsParameter(Reference &Of, const PlainFetches &Plain,
                     const References &Known, Families &Functions,
                     const Project &Code) {
  const std::string Parameter = parameterNameOf(Of, Known, Code);
  const bool IsPlain = Plain.has_value();
  llvm::SetVector<const Family *> Passage;
  if (!findPassage(Of, Parameter, Known, Code, Functions, Passage))
    return false;
  for (const Word *Use : Of.DeviceUses) {
    if (!Use->Before->is("::") && Use->is(Parameter))
      continue;
    const Token &First = *startOfName(*Use).Origin;
    if (Use->IsPasted || Use->Origin->Definition || First.Definition ||
        !First.isBeside(*Use->Origin) ||
        Code.expansionsOf(*Use) !=
            llvm::count_if(Of.DeviceUses, [&](const Word *Each) {
              return Each->Origin == Use->Origin;
            }))
      return false;
    Of.Changes.push_back({&First, {replace(First, *Use->Origin, Parameter)}});
  }
  if (Plain)
    llvm::append_range(Of.Changes, *Plain);
  checkKernels(Of, Passage.getArrayRef(), Functions, Code);

  const std::vector<Conjunction> Conditions = Of.conditions(Code);
  auto Add = [&](Addition New) {
    New.Guard = guardFor(Conditions, knownAt(*New.Open, Code));
    Of.refuse(checkGuard(Of, New.Guard, *New.Open, Code));
    if (!New.Guard.empty() && New.Open->Origin->Definition) {
      if (New.Position == 0U)
        Of.refuse(Refusal(*New.Open,
                          "its handle would come first in this macro, "
                          "and only in some builds"));
      Of.Changes.push_back(moveGuardOut(New, Parameter));
    }
    for (const Addition &Old : Of.Additions)
      if (Old.Open->Origin == New.Open->Origin) {
        if (Old.Text != New.Text)
          Of.refuse(Refusal(*New.Open, "the uses of this macro would need "
                                       "different arguments"));
        return;
      }
    Of.Additions.push_back(std::move(New));
  };
  std::vector<const Word *> Launches;
  for (const Family *Each : Passage) {
    for (const Item *Function : Each->Declarations)
      for (const Word *Open : Function->ParameterLists) {
        const std::string Type = handleTypeAt(*Open, Of, IsPlain, Code);
        if (Type.empty())
          Of.refuse(
              Refusal(*Open, "its type can't be named in this signature"));
        Add({Open, Each->Position, /*IsParameter=*/true,
             /*NeedsHeader=*/!IsPlain && !isDeclaredBefore(Of, *Open, Code),
             (llvm::Twine(Type) + " " + Parameter).str()});
      }
    for (const Call &Site : Each->Calls) {
      Addition Argument{Site.Open, Each->Position};
      Argument.Text = Parameter;
      if (sideOf(*Site.Name) == Side::Host) {
        Of.refuse(declareFor(*Site.Name, Of, Known, Code));
        Argument.Text = qualifierFor(Of, Of.Name, *Site.Name, Code) +
                        Of.Name.str() + ".object()";
        Launches.push_back(&afterName(*Site.Name));
      }
      Add(std::move(Argument));
    }
  }
  findEarlyArguments(Of, Launches, Code);
  return !Of.Refused;
}

} // namespace ttidy::migrate
