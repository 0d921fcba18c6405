#include "checker/edit/migrate/device/Families.h"
#include "checker/edit/migrate/host/HostCalls.h"
#include "checker/source/CudaWords.h"

namespace ttidy::migrate {

/// These take a kernel of any type, and don't launch it.
static bool onlyDescribesKernel(const Word &Use) {
  const Word *Callee = calleeGiven(Use);
  return Callee && (Callee->Text.starts_with("cudaFunc") ||
                    Callee->Text.starts_with("cudaOccupancy"));
}

void Families::findUses(Family &Of, bool HasOtherNamesakes) const {
  const Word &Name = *Of.Declarations[0]->Name;
  for (const Word *Use : Code.words(Name.Text)) {
    if (!Use->In || Use->In->Name == Use || isMemberAccess(*Use) ||
        llvm::none_of(Of.Declarations, [&](const Item *Each) {
          return Code.areRelated(*Each->Name, *Use);
        }))
      continue;
    const Word *Next = &afterName(*Use);
    if (Next->is("<<<") && Next->opens()) {
      if (Of.IsKernel && !localDeclarationOf(Name.Text, *Use))
        Of.Calls.push_back({Use, Next->Partner->After});
    } else if (Next->is("(") && Use->Before->is("void")) {
      Of.CanChange = false; // A prototype inside a function.
    } else if (!Next->is("(") &&
               (declares(*Use) || (!Use->Before->is("::") &&
                                   localDeclarationOf(Name.Text, *Use)))) {
      continue;
    } else if (Next->is("(")) {
      if (!Of.IsKernel && (sideOf(*Use) != Side::Host || !HasOtherNamesakes))
        Of.Calls.push_back({Use, Next});
    } else if (!onlyDescribesKernel(*Use) && !Next->is("::") &&
               (Use->Before->is("::") || !Code.isHidden(Name.Text, *Use))) {
      Of.AddressUses.push_back(Use);
    }
  }
}

static bool hasBranches(const Word &Open) {
  return std::any_of(Open.Origin, Open.Partner->Origin,
                     std::mem_fn(&Token::What));
}

/// Whether it has an item in every build, or in none.
static bool isSurelyEmptyOrNot(const Word &Open) {
  const Token *First = Open.Origin + 1;
  const Token *Close = Open.Partner->Origin;
  if (isEmptyList(Open))
    return First == Close || (First->Text == "void" && First + 1 == Close);
  return std::any_of(First, Close, [&](const Token &Each) {
    return !Each.What && Each.Under == Open.Origin->Under;
  });
}

static size_t countOf(const Word &Open, bool AreParameters) {
  return isEmptyList(Open) ? 0 : delimitersOf(Open, AreParameters).size() - 1;
}

bool Families::canChangeLists(Family &Of) const {
  std::vector<std::pair<const Word *, bool>> Lists;
  for (const Item *Each : Of.Declarations)
    for (const Word *Open : Each->ParameterLists)
      Lists.emplace_back(Open, true);
  const size_t Declared = Lists.size();
  for (const Call &Each : Of.Calls)
    Lists.emplace_back(Each.Open, false);

  llvm::DenseMap<const Token *, unsigned> Expansions;
  for (auto [Open, AreParameters] : Lists) {
    if (!Open->is("(") || !Open->opens() || Open->IsSplit ||
        !areWrittenInOrder({Open, Open->Partner}) || !isSurelyEmptyOrNot(*Open))
      return false;
    ++Expansions[Open->Origin];
  }
  // A list in a macro must be this family's in every expansion.
  if (llvm::any_of(llvm::make_first_range(Lists), [&](const Word *Open) {
        return Expansions.lookup(Open->Origin) != Code.expansionsOf(*Open);
      }))
    return false;

  size_t Fewest = SIZE_MAX;
  size_t Most = 0;
  bool HasOptional = false;
  bool IsCounted = true;
  for (const Word *Open :
       llvm::make_first_range(ArrayRef(Lists).take_front(Declared))) {
    const std::vector<const Word *> Marks = delimitersOf(*Open, true);
    size_t Required = countOf(*Open, true);
    Most = std::max(Most, Required);
    for (const Word *Each = Open->Partner; Each > Open; --Each)
      if (Each->Opener == Open && Each->isOneOf({"=", "..."})) {
        Required = llvm::lower_bound(Marks, Each) - Marks.begin() - 1;
        Most = Each->is("...") ? SIZE_MAX : Most;
        HasOptional = true;
      }
    Fewest = std::min(Fewest, Required);
    IsCounted &= !hasBranches(*Open);
  }
  if (HasOptional)
    Of.Position = Fewest;
  for (auto [Open, AreParameters] : Lists) {
    const std::vector<const Word *> Marks = delimitersOf(*Open, AreParameters);
    const bool IsWrittenOut = !hasBranches(*Open) && areWrittenInOrder(Marks) &&
                              llvm::all_of(Marks, [&](const Word *Mark) {
                                return Mark == Open || Mark->Before == Mark - 1;
                              });
    // Any other count means an overload that is not in the sources.
    const size_t Count = countOf(*Open, AreParameters);
    if ((HasOptional && !IsWrittenOut) ||
        (IsCounted && IsWrittenOut && !Of.IsKernel &&
         (Count < Fewest || Count > Most)))
      return false;
  }
  return true;
}

const Family &Families::of(const Item &Function) {
  if (const Family *Known = ByDeclaration.lookup(&Function))
    return *Known;
  Family &New = All.emplace_back();
  New.IsKernel = Function.Runs == Side::Kernel;
  bool HasOtherNamesakes = false;
  for (const Item *Each : Code.familyOf(Function)) {
    if ((Each->Runs == Side::Kernel) != New.IsKernel ||
        (Each->Runs == Side::Host && Each != &Function)) {
      HasOtherNamesakes = true;
      // A prototype may lack the attribute that its definition has.
      New.CanChange &= Each->Runs != Side::Host || Each->Body ||
                       llvm::any_of(Code.familyOf(Function), [](auto *Other) {
                         return Other->Runs == Side::Host && Other->Body;
                       });
      continue;
    }
    New.Declarations.push_back(Each);
    ByDeclaration[Each] = &New;
    New.CanChange &= !Code.isMember(*Each) && !Each->Name->is("operator") &&
                     Each->Runs != Side::Both && Each->Runs != Side::Host &&
                     !isTextureAccess(Each->Name->Text) &&
                     !damageOf(Each->Name->file(), Code);
  }
  findUses(New, HasOtherNamesakes);
  std::vector<const SourceFile *> Homes;
  for (const Item *Each : New.Declarations)
    if (Each->Body)
      Homes.push_back(&Each->Name->file());
  New.IsCalledAcrossUnits = llvm::any_of(New.Calls, [&](const Call &Each) {
    return !Code.isAlwaysReadWith(Each.Name->file(), Homes);
  });
  New.CanChange =
      New.CanChange && New.AddressUses.empty() && canChangeLists(New);
  return New;
}

Obstacle Families::findOutsideLaunch(const Family &Kernel) const {
  const Word &Name = *Kernel.Declarations[0]->Name;
  const bool IsLaunched = !Kernel.Calls.empty() || !Kernel.AddressUses.empty();
  for (const Word *Text : Code.strings())
    if (const Word *Callee =
            Text->Text.trim('"') == Name.Text ? calleeGiven(*Text) : nullptr;
        Callee && Callee->isOneOf({"cuModuleGetFunction", "cudaLaunch"}) &&
        (!IsLaunched || Code.areRelated(*Text, Name)))
      return Refusal(*Text, "its kernel '" + Name.Text +
                                "' is looked up by its name in a string");
  for (const Item *Each : Kernel.Declarations)
    if (!IsLaunched && (Each->specifier("extern") || !Each->Body))
      return Refusal(*Each->Name, "its kernel '" + Name.Text +
                                      "' is for code outside the sources to "
                                      "launch");
  return std::nullopt;
}

} // namespace ttidy::migrate
