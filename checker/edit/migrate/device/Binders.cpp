#include "checker/edit/migrate/device/Binders.h"
#include "checker/edit/migrate/host/HostCalls.h"
#include "checker/edit/migrate/references/Launches.h"
#include "llvm/ADT/SetVector.h"

namespace ttidy::migrate {

namespace {

/// The host code that may change a binding, as far as names tell.
class Binders {
public:
  Binders(const Reference &Of, const Project &Code) : Code(Code) {
    Places.insert_range(Of.HostUses);
    if (Of.Escapes)
      for (StringRef Name : functionsOnReferences())
        Places.insert_range(Code.words(Name));
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (size_t Next = 0; Next < Places.size(); ++Next)
      follow(*Places[Next]);
  }

  bool hasOneOf(ArrayRef<Word> Words) const {
    return llvm::any_of(
        Words, [&](const Word &Each) { return Places.contains(&Each); });
  }

  bool mayAssign(const Word &Name) const {
    return llvm::any_of(Code.words(Name.Text), [&](const Word *Each) {
      return Each->In != Name.In && Functions.contains(Each->In) &&
             isAssigned(*Each) && !localDeclarationOf(Each->Text, *Each);
    });
  }

  static bool isAssigned(const Word &Name) {
    const Word *After = Name.After;
    while (After->isOneOf({".", "->"}))
      After = After->After->After;
    return Name.Before->isOneOf({"&", "++", "--"}) ||
           After->isOneOf({"++", "--"}) ||
           (After->Text.ends_with("=") &&
            !After->isOneOf({"==", "!=", "<=", ">="}));
  }

private:
  void addCalls(StringRef Name, llvm::function_ref<bool(const Word &)> Sees) {
    for (const Word *Each : Code.words(Name))
      if (Each->In && Each->In->Name != Each && sideOf(*Each) == Side::Host &&
          afterName(*Each).isOneOf({"(", "{", "["}) && Sees(*Each))
        Places.insert(Each);
  }

  void follow(const Word &Place) {
    const Item *In = Place.In;
    if (!In || !In->isFunction())
      return;
    for (const Word *Open = Place.Opener; Open; Open = Open->Opener)
      if (const Word *Head = lambdaOf(*Open); Head && Head->Before->is("="))
        addCalls(Head->Before->Before->Text,
                 [&](const Word &Call) { return Call.In == In; });
    if (!Functions.insert(In).second)
      return;
    const std::vector<const Item *> &Family = Code.familyOf(*In);
    auto Sees = [&](const Word &Call) {
      return llvm::any_of(Family, [&](const Item *Each) {
        return Code.areRelated(*Each->Name, Call);
      });
    };
    if (In->Name->is(In->className())) {
      // A constructor or a destructor runs wherever an object is made.
      for (const Word *Class : Code.words(In->className()))
        if (Class->In && Class->In->Body && Class > Class->In->Body &&
            !afterName(*Class).isOneOf({"&", "*", "::"}) && Sees(*Class))
          Places.insert(Class);
      return;
    }
    if (!In->Name->is("operator")) {
      addCalls(In->Name->Text, Sees);
      return;
    }
    // An operator runs wherever an object of its class is used.
    for (const Word *Class : Code.words(In->className())) {
      const Word *Variable = &afterName(*Class);
      while (Variable->isOneOf({"&", "*", "const"}))
        Variable = Variable->After;
      addCalls(isName(Variable->Text) ? Variable->Text : Class->Text, Sees);
    }
  }

  const Project &Code;
  llvm::SetVector<const Word *> Places;
  llvm::DenseSet<const Item *> Functions;
};

} // namespace

static bool takesMutableReference(const Word &Callee, const Project &Code) {
  for (const Item *Each : Code.itemsNamed(Callee.Text, Item::Function, Callee))
    for (const Word *Open : Each->ParameterLists) {
      bool IsConstant = false;
      for (const Word *At = Open; At < Open->Partner; ++At) {
        IsConstant = !At->is(",") && (IsConstant || At->is("const"));
        if (At->is("&") && !IsConstant)
          return true;
      }
    }
  return false;
}

/// The settings come before the arguments, and would now follow this one.
static bool mayChangeSettings(ArrayRef<Word> Argument, const Word &Launch,
                              const Binders &Binding, const Project &Code) {
  return std::any_of(&startOf(Launch), Launch.Partner, [&](const Word &Name) {
    if (!isName(Name.Text) || isMemberAccess(Name))
      return false;
    return Binding.mayAssign(Name) ||
           llvm::any_of(Argument, [&](const Word &Each) {
             const Word *Callee = calleeGiven(Each);
             return Each.is(Name.Text) &&
                    (Binders::isAssigned(Each) ||
                     (Callee && takesMutableReference(*Callee, Code)));
           });
  });
}

static bool canMove(ArrayRef<Word> Argument, const Word &Launch) {
  const Word &Before = Argument.begin()[-1];
  const Word &Close = *listsOf(Launch).back()->Partner;
  return areWrittenInOrder({&startOf(Launch), &Before, Argument.end()}) &&
         Before.Origin->isBeside(*Close.Origin) && !Argument.front().is("{") &&
         std::none_of(Before.Origin + 1, Argument.end()->Origin + 1,
                      std::mem_fn(&Token::FollowsDirective)) &&
         llvm::none_of(Argument, [](const Word &Each) {
           return lambdaOf(Each) || Each.is("...");
         });
}

void findEarlyArguments(Reference &Of, ArrayRef<const Word *> Launches,
                        const Project &Code) {
  std::optional<Binders> Binding;
  for (const Word *Launch : Launches)
    for (const Word *Open : listsOf(*Launch)) {
      // The settings precede the arguments, but not a send among them.
      if (!Open->opens() || (Open == Launch && Of.Sendings.empty()))
        continue;
      const std::vector<const Word *> Marks = delimitersOf(*Open);
      for (auto [Before, After] : llvm::zip(Marks, llvm::drop_begin(Marks))) {
        const ArrayRef<Word> Argument(Before + 1, After);
        if (llvm::none_of(Argument, std::mem_fn(&Word::opens)))
          continue;
        if (!Binding)
          Binding.emplace(Of, Code);
        if (!Binding->hasOneOf(Argument))
          continue;
        if (!canMove(Argument, *Launch) ||
            (Launch->is("<<<") && Open != Launch &&
             (Binding->hasOneOf({Launch, Launch->Partner}) ||
              mayChangeSettings(Argument, *Launch, *Binding, Code))))
          Of.refuse(Refusal(Argument.front(),
                            "this argument of a launch may bind it, and can't "
                            "be evaluated first"));
        Of.EarlyArguments.push_back(
            {Launch, Before->Origin + 1, After->Origin - 1});
      }
    }
}

} // namespace ttidy::migrate
