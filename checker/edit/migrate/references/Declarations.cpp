#include "checker/edit/migrate/references/Declarations.h"
#include "checker/edit/migrate/references/Helpers.h"
#include "checker/source/Nearness.h"
#include "llvm/ADT/StringExtras.h"

namespace ttidy::migrate {

static StringRef templateArgumentsOf(const Declaration &Of) {
  if (!Of.Template)
    return "";
  const Word &Open = *Of.Template->After;
  const Token &Last = *closerOfAngle(Open)->Origin;
  const StringRef Text = Open.Origin->isBeside(Last) && !Last.Definition
                             ? textOf(*Open.Origin, Last)
                             : "";
  return Text.find_first_of("#/") == StringRef::npos ? Text : "";
}

StringRef templateArgumentsOf(const Reference &Of) {
  auto Squeezed = [](const Declaration &Each) {
    std::string Text = templateArgumentsOf(Each).str();
    std::erase_if(Text, llvm::isSpace);
    return Text;
  };
  // A member's definition may name the template's parameters differently.
  return Of.IsMember ||
                 llvm::all_equal(llvm::map_range(Of.Declarations, Squeezed))
             ? templateArgumentsOf(Of.primary())
             : "";
}

/// Whether \p Name becomes a type or a constant, as in `class T` or `int N`.
static bool introduces(const Word &Name) {
  if (Name.Before->isOneOf({"class", "typename", "using", "struct"}))
    return !Name.After->is("::");
  return declares(Name) || (Name.After->is(">") && Name.Before->is("int")) ||
         (Name.In && Name.In->Name == &Name);
}

static bool meansTheSameAt(const Word &Name, const Word &At,
                           const Project &Code) {
  if (llvm::is_contained({"signed", "unsigned", "char", "short", "int", "long",
                          "float", "const", "enum"},
                         Name.Text))
    return true;
  return llvm::all_of(Code.words(Name.Text), [&](const Word *Each) {
    if (!Each->In || !introduces(*Each))
      return true;
    const Item &In = *Each->In;
    const bool IsOuter = In.Name == Each && !In.Owner;
    if (IsOuter && Code.areRelated(*Each, Name) &&
        !Code.Files.precedes(*Each->Site, *At.Site) &&
        Code.Files.precedes(*Each->Site, *Name.Site))
      return false;
    if (IsOuter)
      return !Code.areRelated(*Each, At) ||
             llvm::all_of(std::array{&Name, &At}, [&](const Word *Place) {
               return ArrayRef(Place->In->Namespaces)
                          .take_front(In.Namespaces.size()) ==
                      ArrayRef(In.Namespaces);
             });
    // A member may be inherited, and others reach no further than their item.
    return In.Owner && In.Name == Each
               ? At.In->className().empty() || !Code.areRelated(*Each, At)
               : &In.outermost() != &At.In->outermost();
  });
}

bool canSpellTypeAt(const Reference &Of, const Word &At, const Project &Code) {
  if (templateArgumentsOf(Of).empty())
    return false;
  const Word &Open = *Of.primary().Template->After;
  const Word &Close = *closerOfAngle(Open);
  auto IsSteady = [&](const Token &Name) {
    return llvm::all_of(
        Code.Macros.definitionsOf(Name.Text), [&](const Macro *Each) {
          return Code.Files.precedes(Each->Name, Name) ==
                     Code.Files.precedes(Each->Name, *At.Site) &&
                 (Each->Undefined == UINT32_MAX ||
                  !Code.Files.shareUnit(*Each->Name.File, *Name.File));
        });
  };
  return std::all_of(Open.Origin, Close.Origin, IsSteady) &&
         std::all_of(&Open, &Close, [&](const Word &Each) {
           return !isName(Each.Text) || meansTheSameAt(Each, At, Code);
         });
}

std::string qualifierFor(const Reference &Of, StringRef Name, const Word &From,
                         const Project &Code) {
  const Item &Home = Of.primary().item();
  const ArrayRef<StringRef> Around = From.In->Namespaces;
  const bool IsInside =
      Around.take_front(Home.Namespaces.size()) == ArrayRef(Home.Namespaces);
  const bool HasNearerNamesake =
      llvm::any_of(Code.words(Of.Name), [&](const Word *Each) {
        const Item *In = Each->In;
        return In && Each->Opener == In->First->Opener && !In->Owner &&
               In->Namespaces.size() > Home.Namespaces.size() &&
               Around.take_front(In->Namespaces.size()) ==
                   ArrayRef(In->Namespaces) &&
               Code.areRelated(*Each, From);
      });
  const bool IsHidden =
      !Of.IsMember && (HasNearerNamesake || Code.isHidden(Name, From));
  std::string Qualifier = IsHidden ? "::" : "";
  if (!IsInside || IsHidden)
    for (StringRef Each : Home.Namespaces)
      Qualifier += (Each + "::").str();
  std::string Classes;
  for (const Item *Each = Home.Owner; Each && Name == Of.Name;
       Each = Each->Owner)
    Classes.insert(0, (Each->Name ? Each->Name->Text : "").str() + "::");
  return Qualifier + Classes;
}

bool isDeclaredBefore(const Reference &Of, const Word &At,
                      const Project &Code) {
  std::vector<const SourceFile *> Earlier;
  for (const Declaration &Each : Of.Declarations)
    if (Code.Files.precedes(*Each.Name->Site, *At.Site) ||
        (Each.Name->Site == At.Site && Each.Name < &At))
      Earlier.push_back(&Each.Name->file());
  return Code.isAlwaysReadWith(At.file(), Earlier);
}

Obstacle declareFor(const Word &Launch, Reference &Of, const References &Known,
                    const Project &Code) {
  if (isDeclaredBefore(Of, Launch, Code))
    return std::nullopt;
  const Declaration &Home = Of.primary();
  const SourceFile &File = Home.Name->file();
  const bool HasRival =
      llvm::any_of(Known.named(Of.Name), [&](const Reference *Other) {
        const StringRef Path = Other->primary().Name->file().Path;
        return Other != &Of && Other->NeedsLinkage &&
               Path.starts_with(folderOf(File.Path));
      });
  const bool IsNameTaken =
      llvm::any_of(Code.itemsNamed(Of.Name), [&](const Item *Each) {
        return !Each->Owner && Code.areRelated(*Each->Name, Launch) &&
               llvm::none_of(Of.Declarations, [&](const Declaration &Own) {
                 return Own.Name->In == Each;
               });
      });
  const Word &Start = *Launch.In->outermost().First;
  if (Of.hasCopies(Code) || HasRival || IsNameTaken || Home.item().IsInternal ||
      !Of.Scope.empty() || !Launch.In->Namespaces.empty() ||
      !canSpellTypeAt(Of, Start, Code))
    return Refusal(Launch, "its kernel is launched where it can't be declared");
  // One declaration serves the file, so it goes before the first launch.
  const Token &First = *Start.Site;
  const Change *Earlier = nullptr;
  for (const Change &Each : Of.Changes)
    if (Each.Anchor->File == First.File &&
        Each.Anchor->Offset <= First.Offset && !Each.Anchor->Under &&
        !Each.Edits.empty() &&
        StringRef(Each.Edits[0].Text).contains("extern "))
      Earlier = &Each;
  Of.NeedsLinkage = true;
  std::string Lines = ("extern " + bindingTypeFor(Home.Template->Text) +
                       templateArgumentsOf(Of) + " " + Of.Name + ";\n")
                          .str();
  if (const std::string Guard =
          guardFor(Of.conditions(Code), knownAt(Start, Code));
      !Guard.empty())
    Lines = directiveFor(Guard) + "\n" + Lines + "#endif\n";
  if (!Earlier)
    Of.Changes.push_back(
        {&First,
         {{First.File->Path, startWithComments(First), 0, Lines + "\n"}},
         /*NeedsHeader=*/true,
         /*IsOwn=*/true});
  return std::nullopt;
}

/// nvcc gave each unit a reference of its own, unless one said `extern`.
static bool needsStatic(const Reference &Of) {
  return !Of.IsMember && !Of.NeedsLinkage &&
         llvm::all_of(Of.Declarations, std::mem_fn(&Declaration::IsDefinition));
}

static Change addStatic(const Declaration &Of) {
  const Word *First = &startOfName(*Of.Type);
  while (First->Before->isOneOf({"const", "struct", "typename"}))
    First = First->Before;
  // A macro that gives only the type may serve parameters too.
  const Word &Declarator = afterName(*Of.Type);
  const bool IsTypeMacro =
      First->Origin->Definition && !Declarator.Origin->Definition &&
      !llvm::is_contained({"(", ","}, Declarator.Origin[-1].Text);
  const Token &At = IsTypeMacro ? *First->Site : *First->Origin;
  return {&At, {insertBefore(At, "static ")}, false, /*IsOwn=*/true};
}

void rewriteDeclarations(Reference &Of, const References &Known,
                         const Project &Code) {
  for (const Declaration &Each : Of.Declarations) {
    const Item &In = Each.item();
    Of.refuse(damageOf(Each.Name->file(), Code));
    if (Each.Name->After->is("["))
      Of.refuse(Refusal(*Each.Name, "it is an array of references"));
    if (Each.Name->After->is("=") && !In.isTemplate())
      Of.refuse(Refusal(*Each.Name, "it is initialised with a copy, which a "
                                    "binding doesn't allow"));
    if (In.specifier("__device__") || In.specifier("__constant__"))
      Of.refuse(Refusal(*Each.Name, "it is declared in device memory"));
    if (Each.Type->IsPasted)
      Of.refuse(Refusal(*Each.Type, "a macro pastes the name of its type"));
    const Token &Type = *Each.Type->Origin;
    Change Retyped{&Type};
    if (Known.namesAlias(*Each.Type))
      Of.Escapes = true;
    else
      Retyped = {&Type, {replace(Type, Type, bindingTypeFor(Type.Text))}, true};
    if (needsStatic(Of) && !In.IsInternal) {
      // Those that are declared together must agree on this.
      Change Static = addStatic(Each);
      if (Static.Anchor->isBeside(Type))
        Retyped.Edits.insert(Retyped.Edits.begin(), Static.Edits[0]);
      else
        Of.Changes.push_back(std::move(Static));
    }
    Of.Changes.push_back(std::move(Retyped));
  }
  if (llvm::none_of(Of.Declarations, std::mem_fn(&Declaration::IsDefinition)))
    Of.refuse(
        Refusal(*Of.primary().Name, "its definition is not in the sources"));
}

} // namespace ttidy::migrate
