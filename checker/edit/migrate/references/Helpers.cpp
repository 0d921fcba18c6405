#include "checker/edit/migrate/references/Helpers.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/StringSwitch.h"

namespace ttidy::migrate {

StringRef bindingTypeFor(StringRef Type) {
  return llvm::StringSwitch<StringRef>(Type)
      .Case("texture", "TextureBinding")
      .Case("surface", "SurfaceBinding")
      .Case("textureReference", "TextureBindingBase")
      .Case("surfaceReference", "SurfaceBindingBase")
      .Default(Type);
}

bool HelperGroup::isRelatedTo(const Reference &Other,
                              const Project &Code) const {
  return llvm::any_of(Places, [&](const Word *Place) {
    return llvm::any_of(Other.Declarations, [&](const Declaration &Each) {
      return Code.areRelated(*Place, *Each.Name);
    });
  });
}

static bool isForwardDeclaration(const Word &Type) {
  return Type.Before->is("struct") && Type.After->is(";");
}

static bool isParameterType(const Word &Type) {
  return Type.In && Type.In->isFunction() &&
         llvm::is_contained(Type.In->ParameterLists, Type.Opener);
}

static Obstacle checkHostType(const Word &Type, const Project &Code) {
  const Word *After = &afterName(Type);
  After = After->is("const") ? After->After : After;
  if (!After->isOneOf({"*", "&"}) && !isForwardDeclaration(Type) &&
      !(Type.In && Type.In->What == Item::Alias))
    return Refusal(Type, "host code copies a reference or derives from its "
                         "type, which a binding doesn't allow");
  if (isParameterType(Type) &&
      llvm::none_of(Code.familyOf(*Type.In),
                    [](const Item *Each) { return Each->Body; }) &&
      !Type.In->specifier("virtual"))
    return Refusal(Type, "'" + Type.In->Name->Text +
                             "' takes a reference, and is not in the sources");
  return std::nullopt;
}

static Part retype(const Word &Type, const References &Known,
                   const Project &Code) {
  const Token &At = *Type.Origin;
  const bool IsAlias = Known.namesAlias(Type);
  const bool IsBase = !IsAlias && Type.Text.ends_with("Reference");
  Part Site;
  if (sideOf(Type) == Side::Host) {
    Site.refuse(checkHostType(Type, Code));
    const bool IsDeclaredHere =
        IsBase && llvm::any_of(Code.words(Type.Text), [&](const Word *Each) {
          return isForwardDeclaration(*Each) && &Each->file() == At.File;
        });
    if (!IsAlias)
      Site.Changes = {
          {&At, {replace(At, At, bindingTypeFor(Type.Text))}, !IsDeclaredHere}};
  } else if (IsBase || sideOf(Type) == Side::Kernel) {
    Site.refuse(Refusal(Type, "device code has no such type after migration"));
  } else if (IsAlias) {
    const Token &Last = *afterName(Type).Before->Origin;
    Site.Changes = {{&At, {insertAfter(Last, "::Handle")}}};
    if (Type.After->is("<"))
      Site.Changes[0].Edits.push_back(insertBefore(At, "typename "));
  } else {
    Site.Changes = {
        {&At,
         {replace(At, At,
                  Type.is("texture") ? "TypedTexture" : "TypedSurface")},
         /*NeedsHeader=*/true}};
  }
  if (Type.IsPasted)
    Site.refuse(Refusal(Type, "a macro pastes the name of its type"));
  return Site;
}

HelperSites retypeHelpers(const References &Known, ArrayRef<Change> Rewritten,
                          const Project &Code) {
  HelperSites Sites;
  for (const Word *Type : Known.OtherTypeUses) {
    auto Covers = [&, &At = *Type->Origin](const Edit &Each) {
      return Each.File == At.File->Path && Each.Offset <= At.Offset &&
             At.Offset < Each.Offset + Each.Length;
    };
    if (llvm::none_of(Rewritten, [&](const Change &Each) {
          return llvm::any_of(Each.Edits, Covers);
        }))
      Sites.emplace_back(Type, retype(*Type, Known, Code));
  }
  return Sites;
}

std::deque<HelperGroup> groupHelpers(HelperSites Sites, const Project &Code) {
  llvm::IntEqClasses Classes(Sites.size());
  for (auto [Index, Site] : llvm::enumerate(llvm::make_first_range(Sites))) {
    const std::vector<const Item *> Family = isParameterType(*Site)
                                                 ? Code.familyOf(*Site->In)
                                                 : std::vector<const Item *>();
    for (size_t Other = 0; Other < Sites.size(); ++Other)
      if (const Word &There = *Sites[Other].first;
          Code.areRelated(*Site, There) || llvm::is_contained(Family, There.In))
        Classes.join(Index, Other);
  }
  Classes.compress();
  std::deque<HelperGroup> Groups(Classes.getNumClasses());
  for (auto [Index, Site] : llvm::enumerate(Sites)) {
    HelperGroup &Group = Groups[Classes[Index]];
    if (Group.Places.empty() ||
        &Group.Places.back()->file() != &Site.first->file())
      Group.Places.push_back(Site.first);
    Group.refuse(Site.second.Refused);
    llvm::append_range(Group.Changes, Site.second.Changes);
  }
  return Groups;
}

} // namespace ttidy::migrate
