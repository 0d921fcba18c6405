#include "checker/edit/migrate/device/ConstantMemory.h"
#include "checker/edit/migrate/device/Binders.h"
#include "checker/edit/migrate/device/Fetches.h"
#include "checker/edit/migrate/device/Passing.h"
#include "checker/edit/migrate/device/Reach.h"
#include "checker/edit/migrate/references/Declarations.h"
#include "checker/edit/migrate/references/Launches.h"
#include "llvm/ADT/StringExtras.h"

namespace ttidy::migrate {
namespace {

class Mover {
public:
  Mover(Reference &Of, const Project &Code)
      : Of(Of), Code(Code), Home(Of.primary().item()),
        Name((Of.Name + "Object").str()) {
    if (Of.IsMember &&
        llvm::count_if(Code.words(Of.Name), [](const Word *Each) {
          return Each->In && Each->In->Owner && Each->In->Name == Each;
        }) > 1)
      Name = (Of.Scope + "_" + Name).str();
    // Such code needs relocatable device code already.
    if (!Home.isTemplate())
      IsShared =
          !llvm::all_of(Of.Declarations,
                        std::mem_fn(&Declaration::IsDefinition)) &&
          llvm::any_of(Of.DeviceUses, [&](const Word *Use) {
            return llvm::any_of(Of.Declarations, [&](const Declaration &Each) {
              return Each.IsDefinition &&
                     !Code.isAlwaysReadWith(Use->file(), &Each.Name->file());
            });
          });
  }

  void move(const PlainFetches &Plain, Families &Functions) {
    for (const Word *Taken : Code.words(Name))
      if (Code.areRelated(*Taken, *Of.primary().Name))
        Of.refuse(Refusal(*Taken, "its handle needs the name '" + Name + "'"));
    const Reach Found = findLaunches(Of, Functions, Code);
    const bool IsListed = Home.isTemplate() ||
                          !llvm::all_of(Found.Launches, [&](const Word *Each) {
                            return canName(*Each, Found);
                          });
    IsPlain = Plain && !IsListed;
    if (IsPlain)
      llvm::append_range(Of.Changes, *Plain);
    if (Home.isTemplate())
      Of.refuse(declareTemplate());
    else if (IsShared)
      declareShared(IsListed);
    else
      for (const Declaration &Each : Of.Declarations)
        if (Of.IsMember ? Each.item().Owner != nullptr : Each.IsDefinition)
          Of.refuse(declare(Each, "static ", IsListed));
    for (const Declaration &Each : Of.Declarations)
      if (IsListed && Each.IsDefinition)
        Of.refuse(list(Each));
    for (const Word *Use : Of.DeviceUses)
      Of.refuse(redirect(*Use));
    checkKernels(Of, Found.Kernels, Functions, Code);
    Of.refuse(Found.Lost);
    for (const Word *Launch : Found.Launches) {
      Of.refuse(checkSending(*Launch, Code));
      Of.Sendings.push_back(
          {Launch, Home.isTemplate() || !canName(*Launch, Found)
                       ? "sendTextureBindings("
                       : qualifierFor(Of, Of.Name, *Launch, Code) +
                             Of.Name.str() + ".send(&" +
                             qualifierFor(Of, Name, *Launch, Code) + Name});
    }
    findEarlyArguments(Of, Found.Launches, Code);
  }

private:
  static Change lineBefore(const Item &Next, const llvm::Twine &Line) {
    const Token &First = *Next.First->Site;
    return {&First,
            {{First.File->Path, startWithComments(First), 0,
              (First.File->indentationAt(First.Offset) + Line + "\n").str()}},
            /*NeedsHeader=*/true,
            /*IsOwn=*/true};
  }

  /// The constant is declared before the class, where its members are unknown.
  Obstacle checkMemberType(const std::string &Type) const {
    const Word *Template = Of.primary().Template;
    const bool UsesMembers =
        Template &&
        std::any_of(Template, closerOfAngle(*Template->After),
                    [&](const Word &Each) {
                      return llvm::any_of(
                          Code.words(Each.Text), [&](const Word *Other) {
                            return Other->In && Other->In->Name == Other &&
                                   Other->In->Owner &&
                                   &Other->In->outermost() == &Home.outermost();
                          });
                    });
    if (Type.empty() || UsesMembers)
      return Refusal(*Of.primary().Name,
                     "its type can't be named outside of its class");
    return std::nullopt;
  }

  /// A binding that is given its constant must come after that.
  Obstacle declare(const Declaration &Beside, StringRef Linkage,
                   bool IsListed) {
    const Item &In = Beside.item();
    const bool GoesBefore = In.Owner || (IsListed && Beside.IsDefinition);
    const std::string Type = handleTypeAt(
        GoesBefore && !Of.IsMember ? *In.First : *In.Last, Of, IsPlain, Code);
    const std::string Qualifier =
        Beside.Name->Before->is("::")
            ? qualifierFor(Of, Name, *Beside.Name, Code)
            : "";
    const std::string Line =
        (Linkage + "__constant__ " + Type + " " + Qualifier + Name + ";").str();
    if (In.Owner) {
      Of.Changes.push_back(lineBefore(In.outermost(), Line));
      return checkMemberType(Type);
    }
    if (In.Last->Origin->Definition || Type.empty())
      return Refusal(*Beside.Name,
                     "it needs a handle in constant memory, and a "
                     "macro declares it");
    if (GoesBefore)
      Of.Changes.push_back(lineBefore(In, Line));
    else
      Of.Changes.push_back(
          {In.Last->Origin,
           {addLineAfter(*In.Last->Origin, *In.First->Site, Line)},
           /*NeedsHeader=*/!IsPlain,
           /*IsOwn=*/true});
    return std::nullopt;
  }

  void declareShared(bool IsListed) {
    for (const Declaration &Each : Of.Declarations)
      Of.refuse(declare(Each, Each.IsDefinition ? "" : "extern ", IsListed));
  }

  /// The names in `template <class T, int N>`; none if one is missing or a
  /// pack.
  static std::vector<StringRef> parametersOf(const Word &Head) {
    std::vector<StringRef> Names;
    for (const Word *Each = &Head; Each <= closerOfAngle(Head); ++Each)
      if (Each->isOneOf({"=", "...", "template"}))
        return {};
      else if (Each->is(",") || Each == closerOfAngle(Head))
        Names.push_back(Each->Before->Text);
    return Names;
  }

  /// `<T>` for the class that \p Member is named through; empty if unknown.
  std::string instanceOf(const Word &Member) const {
    if (!Member.Before->is("::")) {
      const Item &In = Member.In->outermost();
      if (In.What == Item::Class || !In.Name || !In.Name->Before->is("::"))
        return "<" + llvm::join(parametersOf(*Home.Owner->TemplateHead), ", ") +
               ">";
      return instanceOf(*In.Name);
    }
    const Word &Close = *Member.Before->Before;
    const Word *Open = openerOfAngle(Close);
    return Open && Open->Origin->isBeside(*Close.Origin)
               ? textOf(*Open->Origin, *Close.Origin).str()
               : "";
  }

  /// Each instance gets a constant.
  Obstacle declareTemplate() {
    const Word &Declared = *Of.primary().Name;
    const Word *Head = Home.Owner ? Home.Owner->TemplateHead : nullptr;
    if (!Head || Home.Owner->Owner || Head->Origin->Definition ||
        !Home.Owner->Name || Home.Owner->Name->After->is("<") ||
        parametersOf(*Head).empty() || parametersOf(*Head)[0] == "<")
      return Refusal(Declared, "its class is a template of a kind that no "
                               "constant can mirror");
    // The instances are shared between units, and constants are not.
    const std::vector<const SourceFile *> Mains =
        Code.Files.mainFilesOf(Declared.file());
    if (Mains.size() > 1 && !llvm::all_of(Mains, [&](const SourceFile *Each) {
          return llvm::any_of(Code.words("main"), [&](const Word *Main) {
            return &Main->file() == Each;
          });
        }))
      return Refusal(Declared,
                     "it is a member of a template that several units "
                     "of one program share");
    const std::string Type = handleTypeAt(Declared, Of, IsPlain, Code);
    Of.Changes.push_back(lineBefore(
        *Home.Owner, "template " +
                         textOf(*Head->Origin, *closerOfAngle(*Head)->Origin) +
                         " __constant__ " + Type + " " + Name + ";"));
    return checkMemberType(Type);
  }

  /// Gives the binding its constant, so that sendTextureBindings finds both.
  Obstacle list(const Declaration &Each) {
    const Word &Next = *Each.Name->After;
    const std::string Address =
        "&" + qualifierFor(Of, Name, *Each.Name, Code) + Name +
        (Home.isTemplate() && !Of.Refused ? instanceOf(*Each.Name) : "");
    // The old spelling of "not normalized".
    if (Next.is("=") && Next.After->is("0") && Next.After->After->is(";") &&
        !Next.Origin->Definition && !Each.item().Owner) {
      Edit Replaced = replace(*Each.Name->Origin, *Next.After->Origin,
                              Of.Name + "(" + Address + ")");
      Of.Changes.push_back({Next.Origin, {std::move(Replaced)}});
      return std::nullopt;
    }
    if (Each.item().Owner || Next.Origin->Definition ||
        !Next.isOneOf({";", ",", "(", "{"}))
      return Refusal(*Each.Name, "this definition can't be given its constant");
    Of.Changes.push_back(
        {Next.Origin,
         {Next.isOneOf({";", ","})
              ? insertBefore(*Next.Origin, "(" + Address + ")")
              : insertAfter(*Next.Origin,
                            Address + (isEmptyList(Next) ? "" : ", "))}});
    return std::nullopt;
  }

  bool seesConstant(const Word &At) const {
    std::vector<const SourceFile *> Earlier;
    for (const Declaration &Each : Of.Declarations)
      if (Of.IsMember ? Each.item().Owner != nullptr
                      : Each.IsDefinition || IsShared)
        if (Code.Files.precedes(*Each.item().outermost().First->Site, *At.Site))
          Earlier.push_back(&Each.Name->file());
    return Code.isAlwaysReadWith(At.file(), Earlier);
  }

  /// In every build and every use of its macro, and as the kernel knows it.
  bool canName(const Word &Launch, const Reach &Found) const {
    llvm::SmallVector<const SourceFile *> Fetching;
    for (const Word *Use : Of.DeviceUses)
      Fetching.push_back(&Use->file());
    return (!Of.hasCopies(Code) ||
            (!Found.CrossesUnits &&
             Code.isAlwaysReadWith(Launch.file(), Fetching))) &&
           guardFor(Of.conditions(Code), knownAt(Launch, Code)).empty() &&
           llvm::all_of(Code.words(Launch.Text), [&](const Word *Each) {
             return Each->Origin != Launch.Origin || seesConstant(*Each);
           });
  }

  /// Makes \p Use mean the constant: by its new name, or else through a local.
  Obstacle redirect(const Word &Use) {
    const std::string Instance =
        Home.isTemplate() && !Of.Refused ? instanceOf(Use) : "";
    const std::string Constant =
        qualifierFor(Of, Name, Use, Code) + Name + Instance;
    const Token &First = *startOfName(Use).Origin;
    const bool IsOnlyForDevice =
        llvm::count_if(Of.DeviceUses, [&](const Word *Each) {
          return Each->Origin == Use.Origin;
        }) == Code.expansionsOf(Use);
    if (Home.isTemplate() && Instance.empty())
      return Refusal(Use, "the instance of its class can't be told here");
    if (!Use.IsPasted && IsOnlyForDevice &&
        (&First == Use.Origin || First.leadsTo(*Use.Origin))) {
      Of.Changes.push_back(
          {Use.Origin, {replace(First, *Use.Origin, Constant)}});
      return std::nullopt;
    }
    const Word *Body = Use.In->Body;
    if (!Body || Body->Origin->Definition || Use.Before->is("::") ||
        Use.In->Runs == Side::Host ||
        Body->Site->Under != Use.In->First->Site->Under ||
        !guardFor(Of.conditions(Code), knownAt(*Body, Code)).empty())
      return Refusal(Use, "it needs a handle in constant memory, and a macro "
                          "makes its name");
    Of.Changes.push_back(
        {Body->Origin,
         {addLineAfter(*Body->Origin, *Body->After->Site,
                       "auto &" + Of.Name + " = " + Constant + ";")},
         /*NeedsHeader=*/false,
         /*IsOwn=*/true});
    return std::nullopt;
  }

  Reference &Of;
  const Project &Code;
  const Item &Home;
  bool IsPlain = false;
  /// Units share the reference, and so must share the constant.
  bool IsShared = false;
  std::string Name; ///< Of the constant.
};

} // namespace

void passInConstantMemory(Reference &Of, const PlainFetches &Plain,
                          Families &Functions, const Project &Code) {
  Mover(Of, Code).move(Plain, Functions);
}

} // namespace ttidy::migrate
