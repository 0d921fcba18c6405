#include "checker/edit/migrate/references/References.h"
#include "checker/source/CudaWords.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/Path.h"

namespace ttidy::migrate {

const Declaration &Reference::primary() const {
  auto Plain = llvm::find_if(Declarations, [](const Declaration &Each) {
    return !Each.Name->Before->is("::");
  });
  return Plain == Declarations.end() ? Declarations.front() : *Plain;
}

bool Reference::hasCopies(const Project &Code) const {
  llvm::BitVector Readers;
  for (const Declaration &Each : Declarations)
    Readers |= Code.Files.readersOf(Each.Name->file());
  return !IsMember && Readers.count() > 1 &&
         llvm::all_of(Declarations, std::mem_fn(&Declaration::IsDefinition));
}

static void append(Conjunction &To, const Branch *Under) {
  for (Literal &Each : conditionOf(Under))
    if (!llvm::is_contained(To, Each))
      To.push_back(std::move(Each));
}

Conjunction knownAt(const Word &At, const Project &Code) {
  Conjunction Known;
  for (const Branch *Each : Code.Files.includedUnder(*At.Origin->File))
    append(Known, Each);
  append(Known, At.Origin->Under);
  return Known;
}

std::vector<Conjunction> Reference::conditions(const Project &Code) const {
  std::vector<Conjunction> All;
  for (const Declaration &Each : Declarations) {
    All.push_back(knownAt(*Each.Type, Code));
    append(All.back(), Each.Name->Site->Under);
  }
  return All;
}

static bool isTemplateName(const Word &Name, const Project &Code) {
  const Word *Close = closerOfAngle(*Name.After);
  const Word &Start = startOfName(Name);
  return Close && (&Start == &Name || Start.After == &Name) &&
         !isMemberAccess(Name) && !Code.isHidden(Name.Text, Name) &&
         !Code.isClass(Name.Text, Name) &&
         std::none_of(&Name, Close, [](const Word &Each) {
           return Each.isOneOf({"&&", "||"});
         });
}

bool References::namesAlias(const Word &Name) const {
  return namesType(Name) &&
         !Name.isOneOf(
             {"texture", "surface", "textureReference", "surfaceReference"});
}

/// The names in `Type a, Class<T>::b(1);`. None if it declares anything else.
static std::vector<const Word *> declaratorsAfter(const Word &Type) {
  const Item &In = *Type.In;
  std::vector<const Word *> Names;
  if (Type.Opener != In.First->Opener || In.Body || In.What == Item::Alias ||
      (In.Owner && !In.specifier("static")))
    return Names;
  for (const Word *At = &afterName(Type); At < In.Last;) {
    At = At->is("const") ? At->After : At;
    while (isName(At->Text) && afterName(*At).is("::"))
      At = afterName(*At).After;
    if (!isName(At->Text) ||
        !At->After->isOneOf({";", ",", "(", "=", "{", "["}))
      return {};
    Names.push_back(At);
    for (At = At->After; At < In.Last && !At->is(",");) {
      const Word *Close = closerOfAngle(*At);
      At = Close ? Close + 1 : At->skip();
    }
    ++At;
  }
  return Names;
}

static bool declaresGlobalWithUnknown(const Word &Type, const Project &Code) {
  return Type.In && !Type.In->Owner && !declaratorsAfter(Type).empty() &&
         llvm::none_of(Code.itemsNamed(Type.Text), [&](const Item *Each) {
           return Code.areRelated(*Each->Name, Type);
         });
}

void References::addType(const Word &Type, const Word *Template) {
  auto [Known, IsNew] = Types.try_emplace(&Type, Template);
  if (!IsNew) {
    // Branches of `#if` give an alias several meanings.
    Known->second = Known->second == Template ? Template : nullptr;
    return;
  }
  const Item *In = Type.In;
  const std::vector<const Word *> Names =
      In && !Type.isOneOf({"textureReference", "surfaceReference"})
          ? declaratorsAfter(Type)
          : std::vector<const Word *>();
  for (const Word *Name : Names)
    Found[Name->Text].push_back({Name, &Type, Template,
                                 In->Owner ? In->specifier("inline") != nullptr
                                           : !In->specifier("extern")});
  if (Names.empty())
    OtherTypeUses.push_back(&Type);
  if (In && In->What == Item::Alias && In->Name &&
      (&afterName(Type) == In->Name || &afterName(Type) == In->Last) &&
      In->Name != &Type)
    for (const Word *Use : Code.words(In->Name->Text)) {
      if (isMemberAccess(*Use) ||
          (Use->In && Use->In->What == Item::Alias && Use->In->Name == Use))
        continue;
      if (!Code.areRelated(*Use, Type)) {
        if (!declaresGlobalWithUnknown(*Use, Code))
          continue;
        Unincluded[Use] = In->Name;
      }
      addType(*Use, In->TemplateHead ? nullptr : Template);
    }
}

void References::findTypes() {
  for (StringRef Name : {"texture", "surface"})
    for (const Word *Each : Code.words(Name))
      if (isTemplateName(*Each, Code))
        addType(*Each, Each);
  for (StringRef Name : {"textureReference", "surfaceReference"})
    for (const Word *Each : Code.words(Name))
      if (!Code.isClass(Name, *Each))
        addType(*Each, nullptr);
}

static StringRef scopeOf(const Declaration &Of) {
  if (const Word *Qualifier =
          Of.Name->Before->is("::") ? nameBefore(*Of.Name->Before) : nullptr)
    return Qualifier->Text;
  if (Of.item().Owner)
    return Of.item().className();
  return Of.item().Namespaces.empty() ? "" : Of.item().Namespaces.back();
}

void References::joinDeclarations() {
  auto Position = [](const Declaration *Each) {
    return std::pair(StringRef(Each->Name->file().Path), Each->Name);
  };
  std::vector<const Declaration *> Ordered;
  for (std::vector<Declaration> &Namesakes : llvm::make_second_range(Found)) {
    std::ranges::sort(Namesakes, {},
                      [&](auto &Each) { return Position(&Each); });
    llvm::append_range(Ordered, llvm::make_pointer_range(Namesakes));
  }
  std::ranges::sort(Ordered, {}, Position);
  llvm::DenseSet<const Word *> Taken;
  for (const Declaration &First : llvm::make_pointee_range(Ordered)) {
    if (Taken.contains(First.Name))
      continue;
    std::vector<const Declaration *> Namesakes;
    std::vector<Linkable> Links;
    for (const Declaration &Each : Found.at(First.Name->Text))
      if (scopeOf(Each) == scopeOf(First)) {
        Namesakes.push_back(&Each);
        Links.push_back({Each.Name, Each.IsDefinition, Each.item().IsInternal});
      }
    Reference &New = All.emplace_back();
    New.Name = First.Name->Text;
    ByName[New.Name].push_back(&New);
    New.Scope = scopeOf(First);
    New.IsSurface = First.Template && First.Template->is("surface");
    New.IsMember = Code.isClass(New.Scope, *First.Name);
    for (size_t Position : linkedWith(
             llvm::find(Namesakes, &First) - Namesakes.begin(), Links, Code)) {
      Declaration &Each = New.Declarations.emplace_back(*Namesakes[Position]);
      Each.Template = Types.lookup(Each.Type);
      Taken.insert(Each.Name);
      if (const Word *Alias = Unincluded.lookup(Each.Type))
        New.refuse(Refusal(*Each.Type,
                           "its type is in '" +
                               llvm::sys::path::filename(Alias->file().Path) +
                               "', which this file doesn't include; give the "
                               "build's flags"));
    }
  }
}

/// Whether some build compiles both a declaration of \p Of and \p Use after it.
static bool isVisible(const Reference &Of, const Word &Use,
                      const Project &Code) {
  const Conjunction Known = conditionOf(Use.Site->Under);
  return llvm::any_of(Of.Declarations, [&](const Declaration &Each) {
    return (Of.IsMember
                ? Code.areRelated(*Each.Name, Use)
                : Code.Files.precedes(*Each.Name->Site, *Use.Site) ||
                      (Each.Name->Site == Use.Site && Each.Name < &Use)) &&
           llvm::none_of(conditionOf(Each.Name->Site->Under), [&](Literal One) {
             One.Holds = !One.Holds;
             return llvm::is_contained(Known, One);
           });
  });
}

/// How well \p Use names \p Of; 0 if it doesn't.
static size_t fit(const Reference &Of, const Word &Use, const Project &Code) {
  if (Use.Before->is("::")) {
    const Word &Start = startOfName(Use);
    const StringRef Qualifier =
        &Start == Use.Before ? "" : nameBefore(*Use.Before)->Text;
    if (Qualifier == Of.Scope)
      return 2;
    // An alias of the class, or a parameter of a template.
    return Of.IsMember && !Qualifier.empty() && !Code.isClass(Qualifier, Use);
  }
  if (Of.IsMember)
    return Use.In->className() == Of.Scope && !localDeclarationOf(Of.Name, Use)
               ? SIZE_MAX
               : 0;
  if (Code.isHidden(Of.Name, Use))
    return 0;
  const std::vector<StringRef> &Around = Use.In->Namespaces;
  if (auto Own = llvm::find(Around, Of.Scope); Own != Around.end())
    return 3 + (Own - Around.begin());
  return Of.Scope.empty() ? 2 : 1;
}

std::vector<Reference *>
References::resolve(const Word &Use, ArrayRef<Reference *> Namesakes) const {
  if (!Use.In || Use.In->Name == &Use || declares(Use) || isMemberAccess(Use) ||
      Use.After->isOneOf({"::", "(", "<"}) ||
      llvm::is_contained(
          llvm::map_range(Found.at(Use.Text), std::mem_fn(&Declaration::Name)),
          &Use))
    return {};
  std::vector<Reference *> Best;
  size_t BestFit = 1;
  for (Reference *Each : Namesakes)
    if (size_t Fit = isVisible(*Each, Use, Code) ? fit(*Each, Use, Code) : 0;
        Fit >= BestFit) {
      if (std::exchange(BestFit, Fit) < Fit)
        Best.clear();
      Best.push_back(Each);
    }
  return Best;
}

/// A member's default value runs wherever its constructor does.
static bool isOnDevice(const Word &Use) {
  const Word *Callee = Use.Opener ? nameBefore(*Use.Opener) : nullptr;
  return sideOf(Use) != Side::Host || (Use.In->Owner && !Use.In->Body &&
                                       Callee && isTextureAccess(Callee->Text));
}

/// Units may each declare their own before they include one helper. No unit
/// sees two of those, so they migrate as one with several declarations.
void References::joinTwins(std::vector<Reference *> &Namesakes) {
  for (const Word *Use : Code.words(Namesakes[0]->Name)) {
    if (Namesakes.size() == 1)
      return;
    const std::vector<Reference *> Meant = resolve(*Use, Namesakes);
    for (Reference *Twin : ArrayRef(Meant).drop_front(Meant.empty() ? 0 : 1)) {
      Reference &First = *Meant[0];
      if (Twin->IsMember || Twin->Scope != First.Scope ||
          Twin->IsSurface != First.IsSurface)
        continue;
      llvm::append_range(First.Declarations, Twin->Declarations);
      First.refuse(Twin->Refused);
      std::erase(Namesakes, Twin);
      All.remove_if([&](const Reference &Each) { return &Each == Twin; });
    }
  }
}

References::References(const Project &Code) : Code(Code) {
  findTypes();
  joinDeclarations();
  for (auto &[Name, Namesakes] : ByName) {
    joinTwins(Namesakes);
    for (const Word *Use : Code.words(Name)) {
      const std::vector<Reference *> Meant = resolve(*Use, Namesakes);
      if (Meant.size() > 1)
        for (Reference *Each : Meant)
          Each->refuse(
              Refusal(*Use, "this name may mean one of several references"));
      if (Meant.empty())
        continue;
      ByUse[Use] = Meant[0];
      (isOnDevice(*Use) ? Meant[0]->DeviceUses : Meant[0]->HostUses)
          .push_back(Use);
      Meant[0]->refuse(damageOf(Use->file(), Code));
    }
  }
}

} // namespace ttidy::migrate
