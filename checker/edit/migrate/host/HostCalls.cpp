#include "checker/edit/migrate/host/HostCalls.h"
#include "checker/source/CudaWords.h"
#include "checker/source/Nearness.h"
#include "llvm/ADT/DenseSet.h"

namespace ttidy::migrate {
namespace {

struct Method {
  StringRef Function, Name;
  size_t Operand;    ///< The argument that is the reference.
  size_t Format = 0; ///< The argument that is a pointer in the C form, if any.
};

constexpr Method Methods[] = {
    {"cudaBindTexture", "bind", 1, 3},
    {"cudaBindTexture2D", "bind2D", 1, 3},
    {"cudaBindTextureToArray", "bindArray", 0, 2},
    {"cudaBindTextureToMipmappedArray", "bindMipmap", 0, 2},
    {"cudaBindSurfaceToArray", "bindArray", 0, 2},
    {"cudaUnbindTexture", "unbind", 0},
    {"cudaGetTextureAlignmentOffset", "alignmentOffset", 1},
    {"cudaGetTextureReference", "lookUp", 1},
    {"cudaGetSurfaceReference", "lookUp", 1}};

constexpr StringRef Fields[] = {"normalized",
                                "filterMode",
                                "addressMode",
                                "channelDesc",
                                "sRGB",
                                "maxAnisotropy",
                                "mipmapFilterMode",
                                "mipmapLevelBias",
                                "minMipmapLevelClamp",
                                "maxMipmapLevelClamp",
                                "disableTrilinearOptimization"};

enum class Form : uint8_t { Object, Pointer, Unknown };

/// The tokens of one argument, as they are written.
using Written = ArrayRef<Token>;

/// Whether a `.` or a `*` applies to all of it.
bool isPostfix(Written Argument) {
  int Depth = 0;
  for (const Token &Each : Argument) {
    if (Depth == 0 && !isName(Each.Text) &&
        !llvm::is_contained({"::", ".", "->", "##", "(", "[", "<"}, Each.Text))
      return false;
    const bool WasInside = Depth > 0;
    Depth += llvm::is_contained({"(", "[", "<"}, Each.Text) -
             llvm::is_contained({")", "]", ">"}, Each.Text);
    // A cast.
    if (WasInside && Depth == 0 && Each.Text == ")" &&
        &Each != &Argument.back() &&
        (isName((&Each)[1].Text) || (&Each)[1].Text == "("))
      return false;
  }
  return true;
}

std::string receiverFor(Written Argument, Form Kind) {
  if (Argument.size() > 1 && Argument[0].Text == "&" &&
      isPostfix(Argument.drop_front()))
    return receiverFor(Argument.drop_front(), Form::Object);
  std::string Text;
  for (const Token &Each : Argument) {
    if (!Text.empty() && (&Each)[-1].end() != Each.Offset)
      Text += ' ';
    Text += Each.Text.ends_with("Reference") ? bindingTypeFor(Each.Text)
                                             : Each.Text;
  }
  return (isPostfix(Argument) ? Text : "(" + Text + ")") +
         (Kind == Form::Pointer ? "->" : ".");
}

class HostRewriter {
public:
  HostRewriter(References &Known, const Project &Code)
      : Known(Known), Code(Code) {}

  HelperSites rewrite() {
    for (const Method &Each : Methods)
      for (const Word *Name : Code.words(Each.Function))
        if (Name->In && Name->In->Name != Name && !isMemberAccess(*Name) &&
            Code.itemsNamed(Each.Function, Item::Other, *Name).empty())
          rewriteCall(*Name, Each);
    for (const Word *Text : Code.strings())
      refuseLookUp(*Text);
    for (Reference &Each : Known.All)
      for (const Word *Use : Each.HostUses)
        if (!Operands.contains(Use))
          Each.refuse(checkUse(*Use, Each));
    // A fault in a parameter's type explains those in the calls that use it.
    HelperSites All = retypeHelpers(Known, Rewritten, Code);
    llvm::append_range(All, Sites);
    return All;
  }

private:
  /// By the declarator of the variable, member or function \p Name.
  Form formOfDeclared(const Word &Name) const {
    const Word *Declared =
        isMemberAccess(Name) ? nullptr : localDeclarationOf(Name.Text, Name);
    auto FormOf = [&](const Word &Declarator) {
      Form Result = Form::Unknown;
      const Word *Type = startOfName(Declarator).Before;
      for (; Type->isOneOf({"*", "&", "const"}); Type = Type->Before)
        if (Type->is("*") || (Type->is("&") && Result == Form::Unknown))
          Result = Type->is("*") ? Form::Pointer : Form::Object;
      if (Type->is("auto") && Declarator.After->After->is("&"))
        return Form::Pointer;
      const Word *Angle = openerOfAngle(*Type);
      const bool Fits = Known.namesType(Angle ? *Angle->Before : *Type) ||
                        Type->is("auto") ||
                        (Declarator.In->isTemplate() && !Type->is("void"));
      return Fits ? Result : Form::Unknown;
    };
    if (Declared)
      return FormOf(*Declared);
    for (const Word *Each : Code.words(Name.Text))
      if (Each->In && Code.areRelated(*Each, Name) &&
          Each->Opener == Each->In->First->Opener &&
          FormOf(*Each) != Form::Unknown)
        return FormOf(*Each);
    return Form::Unknown;
  }

  /// Of the expression from \p First to \p Last.
  Form formOf(const Word *First, const Word *Last) const {
    while (First->is("(") && First->Partner == Last)
      ++First, --Last;
    if (First->is("&"))
      return Form::Pointer;
    if (First->is("*") || Known.namedBy(*Last))
      return Form::Object;
    if (const Word *Cast =
            First->is("(") ? First->Partner : closerOfAngle(*First->After);
        Cast && Cast->Before->is("*"))
      return Form::Pointer;
    while (Last->Partner && !Last->opens())
      Last = Last->Partner->Before;
    return isName(Last->Text) ? formOfDeclared(*Last) : Form::Unknown;
  }

  Obstacle editCall(const Word &Name, const Method &Called,
                    ArrayRef<const Word *> Marks, Change &Result) const {
    const Token &Start = *startOfName(Name).Origin;
    if (Name.IsPasted)
      return Refusal(Name, "a macro pastes the name of this call");
    if (!Start.leadsTo(*Marks.front()->Origin) || !areWrittenInOrder(Marks) ||
        Marks.front()->IsSplit)
      return Refusal(Name, "a macro or an #if divides this call");
    auto Argument = [&](size_t Position) {
      return Written(Marks[Position]->Origin + 1, Marks[Position + 1]->Origin);
    };
    const size_t At = Called.Operand;
    const Written Operand = Argument(At);
    const Form Kind = formOf(Marks[At] + 1, Marks[At + 1] - 1);
    if (Kind == Form::Unknown || Operand.empty() ||
        llvm::any_of(Operand, std::mem_fn(&Token::What)))
      return Refusal(Name, "the reference that this call is given can't be "
                           "traced");
    Result.Edits.push_back(replace(Start, *(Marks.front()->Origin - 1),
                                   receiverFor(Operand, Kind) + Called.Name));
    Edit Removal = replace(Operand.front(), Operand.back(), "");
    if (const Token &Next = *Marks[At + 1]->Origin; Next.Text == ",") {
      // What follows the comma moves up, unless a comment or a directive is in
      // the way.
      const Token &Following = (&Next)[1];
      const bool IsClear =
          !Following.What && Next.File->Text.slice(Next.end(), Following.Offset)
                                 .trim(" \t\r\n\\")
                                 .empty();
      Removal.Length =
          (IsClear ? Following.Offset : Next.end()) - Removal.Offset;
    } else if (At > 0) {
      Removal = replace(*Marks[At]->Origin, Operand.back(), "");
    } else {
      Removal = replace(*Marks[0]->Origin, Next, "()");
    }
    Result.Edits.push_back(std::move(Removal));
    if (Kind != Form::Pointer || !Called.Format ||
        Called.Format + 1 >= Marks.size())
      return std::nullopt;
    const Written Format = Argument(Called.Format);
    if (Format.empty() || Format[0].What ||
        llvm::is_contained({"0", "NULL", "nullptr"}, Format[0].Text))
      return Refusal(Name, "this call has no channel format");
    if (Format[0].Text == "&" && isPostfix(Format.drop_front())) {
      Result.Edits.push_back(replace(Format[0], Format[0], ""));
    } else if (isPostfix(Format)) {
      Result.Edits.push_back(insertBefore(Format[0], "*"));
    } else {
      Result.Edits.push_back(insertBefore(Format[0], "*("));
      Result.Edits.push_back(insertAfter(Format.back(), ")"));
    }
    return std::nullopt;
  }

  void rewriteCall(const Word &Name, const Method &Called) {
    const Word &Open = afterName(Name);
    const std::vector<const Word *> Marks = Open.is("(") && Open.opens()
                                                ? delimitersOf(Open)
                                                : std::vector<const Word *>();
    if (Marks.size() < Called.Operand + 2)
      return;
    Part Site;
    std::vector<Reference *> Named;
    const ArrayRef<Word> Operand(Marks[Called.Operand] + 1,
                                 Marks[Called.Operand + 1]);
    for (const Word &Each : Operand)
      if (Reference *Found = Known.namedBy(Each)) {
        Named.push_back(Found);
        Operands.insert(&Each);
      }
    if (Operand.size() == 1 && Operand[0].Text.starts_with("\""))
      return;
    Change Result{Name.Origin, {}, /*NeedsHeader=*/Named.empty()};
    Site.refuse(editCall(Name, Called, Marks, Result));
    if (StringRef(Name.file().Path).ends_with(".c"))
      Site.refuse(Refusal(Name, "this file is C, and a binding needs C++"));
    Rewritten.push_back(Result);
    Site.Changes = {std::move(Result)};
    for (Reference *Each : Named) {
      Each->refuse(Site.Refused);
      Each->Changes.push_back(Site.Changes[0]);
      Each->IsBound |= Called.Name != "unbind";
      Each->Escapes |= Called.Name == "lookUp";
    }
    if (Named.empty())
      Sites.emplace_back(&Name, std::move(Site));
    // A name that is only known at run time may be that of any reference.
    if (Named.empty() && Called.Name == "lookUp")
      for (Reference &Each : Known.All)
        Each.Escapes |= Code.areRelated(*Each.primary().Name, Name);
  }

  /// The runtime has taken no name since CUDA 5. Such a call under an `#if` is
  /// left as it is, if another branch binds the reference itself.
  static bool isForOldToolkits(const Word &Text, const Reference &Named) {
    return llvm::any_of(Named.HostUses, [&](const Word *Use) {
      const Conjunction Own = conditionOf(Use->Site->Under);
      return Named.IsBound &&
             llvm::any_of(conditionOf(Text.Site->Under), [&](Literal One) {
               One.Holds = !One.Holds;
               return llvm::is_contained(Own, One);
             });
    });
  }

  /// A string names the nearest reference, which may be in another program's
  /// file, since the driver loads those.
  void refuseLookUp(const Word &Text) {
    const Word *Callee = Text.Opener ? nameBefore(*Text.Opener) : nullptr;
    const bool IsAssembly = Callee && Callee->isOneOf({"asm", "volatile"});
    if (!Callee ||
        (!IsAssembly &&
         !Callee->isOneOf({"cuModuleGetTexRef", "cuModuleGetSurfRef"}) &&
         llvm::none_of(Methods, [&](const Method &Each) {
           return Callee->is(Each.Function);
         })))
      return;
    std::multimap<size_t, Reference *, std::greater<>> ByDistance;
    for (Reference &Each : Known.All)
      if (const Word &Name = *Each.primary().Name;
          IsAssembly ? Text.Text.contains(("[" + Each.Name + ",").str())
                     : Text.Text.trim('"').rsplit(':').second == Each.Name ||
                           Text.Text.trim('"') == Each.Name)
        ByDistance.emplace(Code.areRelated(Name, Text)
                               ? SIZE_MAX
                               : nearness(Name.file().Path, Text.file().Path),
                           &Each);
    for (auto [Score, Each] : ByDistance)
      if (Score == ByDistance.begin()->first &&
          (!Callee->Text.starts_with("cuda") || !isForOldToolkits(Text, *Each)))
        Each->refuse(Refusal(Text, "it is looked up by its name in a string"));
  }

  bool takesBindings(const Item &Function) const {
    return Function.isTemplate() ||
           llvm::any_of(Function.ParameterLists, [&](const Word *Open) {
             return std::any_of(Open, Open->Partner, [&](const Word &Each) {
               return Known.namesType(Each) ||
                      Each.Text.starts_with("TextureBinding");
             });
           });
  }

  Obstacle checkUse(const Word &Use, Reference &Used) const {
    const Word *After = Use.After;
    while (After->is(")") && After->Partner && !nameBefore(*After->Partner))
      After = After->After;
    if (After->is(".")) {
      if (llvm::is_contained(Fields, After->After->Text))
        return std::nullopt;
      return Refusal(Use,
                     "a binding has no field '" + After->After->Text + "'");
    }
    Used.Escapes = Used.IsBound = true;
    const Word &Before = *startOfName(Use).Before;
    if (const Word *Callee = calleeGiven(Use)) {
      if (isTextureAccess(Callee->Text))
        return Refusal(Use, "it is fetched in a function that isn't seen to be "
                            "device code");
      // A constructor is called by its class's name, or through a variable.
      const StringRef Name =
          declares(*Callee) ? Callee->Before->Text : Callee->Text;
      const std::vector<const Item *> Candidates =
          Code.itemsNamed(Name, Item::Function, Use);
      if (llvm::any_of(Candidates, [&](const Item *Each) {
            return Each->Runs != Side::Kernel && takesBindings(*Each);
          }))
        return std::nullopt;
      return Refusal(Use, "it is passed to '" + Name +
                              "', where it can't be followed");
    }
    const bool IsCast = Before.is("&") && Before.Before->is(")") &&
                        !Known.namesType(*Before.Before->Before->Before);
    if (Before.isOneOf({"&", "=", "return", "?", ":"}) && !IsCast &&
        After->isOneOf({";", ",", ")", "}", ":"}))
      return std::nullopt;
    return Refusal(Use, "it is used in a way that a binding doesn't allow");
  }

  References &Known;
  const Project &Code;
  llvm::DenseSet<const Word *> Operands;
  std::vector<Change> Rewritten;
  HelperSites Sites;
};

} // namespace

std::vector<StringRef> functionsOnReferences() {
  auto Names = llvm::map_range(
      Methods, [](const Method &Each) { return Each.Function; });
  return {Names.begin(), Names.end()};
}

const Word *calleeGiven(const Word &Use) {
  const Word *Open = Use.Opener;
  while (Open && Open->is("(") && !nameBefore(*Open) &&
         !Open->Before->is(">>>"))
    Open = Open->Opener;
  if (!Open || !Open->is("("))
    return nullptr;
  return nameBefore(Open->Before->is(">>>") && Open->Before->Partner
                        ? *Open->Before->Partner
                        : *Open);
}

HelperSites rewriteHostCode(References &Known, const Project &Code) {
  return HostRewriter(Known, Code).rewrite();
}

} // namespace ttidy::migrate
