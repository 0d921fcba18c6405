#include "checker/source/Outline.h"

namespace ttidy::source {

/// These take parentheses in a declaration, and are not what it declares.
static bool isAttribute(const Word &Name) {
  return Name.isOneOf({"__launch_bounds__", "__attribute__", "__align__",
                       "__declspec", "__maxnreg__", "__cluster_dims__",
                       "alignas", "decltype", "noexcept", "throw", "requires",
                       "sizeof", "static_assert", "_Pragma", "asm"});
}

namespace {

class Outliner {
public:
  Outliner(std::vector<Word> &Words, std::deque<Item> &Items)
      : Words(Words), Items(Items) {}

  /// \p Context gives the owner, the namespaces and the linkage.
  void readScope(const Word *At, const Word *End, const Item &Context) {
    while (At < End)
      if (At->isOneOf({";", "}"}))
        ++At;
      else if (At->isOneOf({"public", "protected", "private"}))
        At += 2;
      else
        At = advanceTo(readItem(At, End, Context));
  }

private:
  /// Where `#if` splits braces, a scope may outlast the one around it. To read
  /// the rest again at each level would take exponential time.
  const Word *advanceTo(const Word *Next) {
    return Furthest = std::max(Furthest, Next);
  }

  /// Returns the word after the namespace or `extern "C"` block that \p At
  /// begins, or null if it begins none.
  const Word *readBlock(const Word *At, Item Context) {
    const Word *Brace = At + 1;
    if (At->is("namespace")) {
      Context.IsInternal |= Brace->is("{");
      for (; isName(Brace->Text) || Brace->is("::"); ++Brace)
        if (!Brace->is("::"))
          Context.Namespaces.push_back(Brace->Text);
    } else if (At->is("extern") && Brace->Text.starts_with("\"")) {
      ++Brace;
    } else {
      return nullptr;
    }
    if (!Brace->is("{") || !Brace->opens())
      return nullptr;
    readScope(Brace + 1, Brace->Partner, Context);
    return Brace->skip();
  }

  static void noteParameters(Item &New, const Word &Open,
                             const Word *Operator) {
    const Word *Name = Operator ? Operator : nameBefore(Open);
    if (Open.After->isOneOf({"*", "&"}) && !Operator) {
      // A pointer to a function.
      if (isName(Open.Partner->Before->Text))
        New.Name = Open.Partner->Before;
      return;
    }
    if (!Name || isAttribute(*Name))
      return;
    if (!New.Name || New.Name->Text != Name->Text)
      New.ParameterLists.clear();
    New.Name = Name;
    New.ParameterLists.push_back(&Open);
  }

  const Word *readItem(const Word *First, const Word *End,
                       const Item &Context) {
    Item New = Context;
    New.First = First;
    const Word *Key = nullptr;
    const Word *Operator = nullptr;
    const Word *At = First;
    bool IsPastName = false;
    bool InInitializers = false;
    for (; At < End && !At->is(";"); At = At->skip()) {
      if (const Word *After = readBlock(At, Context))
        return After;
      if (const Word *Close = Operator ? nullptr : closerOfAngle(*At);
          Close && !IsPastName) {
        if (At->Before->is("template") && !New.TemplateHead)
          New.TemplateHead = At;
        At = Close;
      } else if (At->is("{")) {
        const bool IsValue =
            InInitializers ? nameBefore(*At) != nullptr : IsPastName && !Key;
        if (New.ParameterLists.empty() ? Key != nullptr : !IsValue)
          New.Body = At;
        if (New.Body && !New.ParameterLists.empty())
          break;
        IsPastName = true;
        Key = nullptr;
      } else if (IsPastName) {
        continue;
      } else if (At->is("operator")) {
        Operator = At;
      } else if (At->is("(") && At->opens()) {
        noteParameters(New, *At, Operator);
      } else if (At->isOneOf({"=", ":"}) && At->Before != Operator) {
        IsPastName = true;
        InInitializers = At->is(":") && !New.ParameterLists.empty();
        Key = At->is(":") ? Key : nullptr;
      } else if (At->isOneOf({"struct", "class", "union"})) {
        Key = At->Before->is("enum") ? nullptr : At;
      } else if (isName(At->Text) && New.ParameterLists.empty() &&
                 !At->is("final") && !isAttribute(*At)) {
        New.Name = At;
      }
    }
    New.Last = At >= End ? End - 1 : At->opens() ? At->Partner : At;
    return add(std::move(New)).Last + 1;
  }

  const Item &add(Item Read) {
    Item &New = Items.emplace_back(std::move(Read));
    if (New.ParameterLists.empty() && New.Body)
      New.What = Item::Class;
    else if (New.specifier("typedef") || New.specifier("using"))
      New.What = Item::Alias;
    else if (!New.ParameterLists.empty())
      New.What = Item::Function;
    // `typedef struct { ... } Name;`
    if (New.What == Item::Class && New.specifier("typedef") &&
        (!New.Name || New.Name->is("typedef")))
      New.Name = New.Last->Before;
    New.IsInternal |= !New.Owner && New.specifier("static");
    if (New.isFunction() && New.specifier("__global__"))
      New.Runs = Side::Kernel;
    else if (New.isFunction() && New.specifier("__device__"))
      New.Runs = New.specifier("__host__") ? Side::Both : Side::Device;
    for (const Word *Each = New.First; Each <= New.Last; ++Each)
      Words[Each - Words.data()].In = &New;
    if (New.What == Item::Class && New.Body->opens())
      readScope(New.Body + 1, New.Body->Partner,
                {.Owner = &New,
                 .Namespaces = New.Namespaces,
                 .IsInternal = New.IsInternal});
    return New;
  }

  std::vector<Word> &Words;
  std::deque<Item> &Items;
  const Word *Furthest = Words.data();
};

} // namespace

void outline(std::vector<Word> &Words, std::deque<Item> &Items,
             ArrayRef<StringRef> Namespaces) {
  Outliner(Words, Items)
      .readScope(&Words[1], &Words.back() - 1, {.Namespaces = Namespaces});
}

const Word *namespaceOf(const Word &Brace) {
  const Word *Each = Brace.Before;
  while (!Each->is("namespace") && (isName(Each->Text) || Each->is("::")))
    Each = Each->Before;
  return Brace.is("{") && Each->is("namespace") ? Each : nullptr;
}

const Word *Item::specifier(StringRef Spelling) const {
  for (const Word *Each = First; Each <= Last; Each = Each->skip())
    if (Each->is(Spelling))
      return Each;
  return nullptr;
}

StringRef Item::className() const {
  if (Owner)
    return Owner->Name ? Owner->Name->Text : "(unnamed)";
  const Word *Before = !Name                   ? nullptr
                       : Name->Before->is("~") ? Name->Before->Before
                                               : Name->Before;
  const Word *Scope =
      Before && Before->is("::") ? nameBefore(*Before) : nullptr;
  return Scope ? Scope->Text : "";
}

const Word *lambdaOf(const Word &Brace) {
  if (!Brace.is("{"))
    return nullptr;
  for (const Word *Each = Brace.Before;
       !Each->isOneOf({"", ";", "{", "}", "=", ","}) && !Each->opens();
       Each = (Each->Partner ? Each->Partner : Each)->Before)
    if (Each->is("]") && Each->Partner)
      return Each->Partner;
  return nullptr;
}

Side sideOf(const Word &At) {
  const Side Own = At.In ? At.In->Runs : Side::Host;
  for (const Word *Open = At.Opener; Open && Own == Side::Host;
       Open = Open->Opener)
    for (const Word *Head = lambdaOf(*Open); Head && Head < Open; ++Head)
      if (Head->is("__device__"))
        return Side::Device;
  return Own;
}

/// The last word that sees what \p Name declares.
static const Word *endOfScope(const Word &Name) {
  if (!Name.Opener || !Name.Opener->opens())
    return &Name;
  if (Name.Opener->is("{"))
    return Name.Opener->Partner;
  // A parameter, or the variable of a loop or a condition.
  const Word *Each = Name.Opener->skip();
  while (Each < Name.In->Last && !Each->isOneOf({"{", ";"}))
    Each = Each->skip();
  return Name.Opener->Opener == Name.In->First->Opener ? Name.In->Last
                                                       : Each->skip() - 1;
}

const Word *localDeclarationOf(StringRef Name, const Word &At) {
  if (!At.In || !At.In->isFunction())
    return nullptr;
  for (const Word *Each = &At; Each > At.In->Name; --Each)
    if (Each->is(Name) && declares(*Each) && endOfScope(*Each) >= &At)
      return Each;
  return nullptr;
}

} // namespace ttidy::source
