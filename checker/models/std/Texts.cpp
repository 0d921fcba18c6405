#include "checker/models/std/Texts.h"
#include "llvm/Support/xxhash.h"

namespace ttidy::analysis::models {

static bool isLiteral(const Object *In) {
  return In && In->Global && !In->Global->Text.empty();
}

static Trait traitOf(Term Source) {
  if (Source->has(Lost))
    return Lost;
  return Source->has(Foreign) ? Foreign : Input;
}

Term Texts::numberOf(llvm::StringRef Text) {
  // Small enough for the arithmetic, and too irregular for a loop to extend.
  constexpr unsigned UnusedBits = 18;
  Term Number = Terms.constant(
      static_cast<int64_t>(llvm::xxh3_64bits(Text) >> UnusedBits));
  if (!Known.contains(Number))
    Known[Number] = State.keepText(Text);
  return Number;
}

std::optional<llvm::StringRef> Texts::textOf(Term Number) const {
  auto Found = Known.find(Number);
  return Found == Known.end() ? std::nullopt : std::optional(Found->second);
}

Term Texts::unknownText(Trait As) { return State.unknown(TextType, As).Sym; }

Term Texts::byCases(Term Split, Condition Among,
                    llvm::function_ref<Term(Condition, Term)> Each) {
  Term Result = nullptr;
  for (auto [When, Case] : Terms.cases(Split, Among, limit::Cases)) {
    Term Here = Each(When, Case);
    Result =
        Result ? Terms.select(Terms.given(When, Among), Here, Result) : Here;
  }
  return Result ? Result : unknownText(Lost);
}

/// A literal's bytes are an unknown to the memory, also where they were copied.
std::optional<char> Texts::characterOf(Term Byte) {
  if (Byte->isConstant())
    return static_cast<char>(Byte->Constant);
  const Atom *Part = Byte->asAtom(AtomKind::Content);
  if (!Part || !Part->Right->isConstant())
    return std::nullopt;
  for (auto &All = State.Store.objects(); ObjectsSeen < All.size();
       ++ObjectsSeen)
    if (Object *Each = &All[ObjectsSeen]; isLiteral(Each))
      Literals[State.Store.background(Each)] = Each;
  const Object *Literal = Literals.lookup(Part->Left);
  if (!Literal)
    return std::nullopt;
  const std::string &Text = Literal->Global->Text;
  const auto Index = static_cast<size_t>(Part->Right->Constant);
  return Index < Text.size() ? Text[Index] : '\0';
}

Term Texts::unknownAt(const Target &At, Term FirstByte) {
  Label &Last = Labels[{At.In, At.Offset}];
  if (!Last.Text || Last.Version != At.In->Held->Version)
    Last = {At.In->Held->Version, unknownText(traitOf(FirstByte))};
  return Last.Text;
}

/// Reads on after the \p Prefix that the string is known to start with.
Term Texts::read(const Target &At, std::string Prefix) {
  while (true) {
    Term Byte =
        State.Store
            .read({At.When, At.In, Terms.add(At.Offset, std::ssize(Prefix))}, 1)
            .first;
    if (Byte->asAtom(AtomKind::Select))
      return byCases(Byte, At.When, [&](Condition When, Term Case) {
        const std::optional<char> Next = characterOf(Case);
        if (!Next)
          return unknownAt(At, Case);
        return *Next ? read({When, At.In, At.Offset}, Prefix + *Next)
                     : numberOf(Prefix);
      });
    const std::optional<char> Next = characterOf(Byte);
    if (!Next || std::ssize(Prefix) > limit::TextLength)
      return unknownAt(At, Byte);
    if (!*Next)
      return numberOf(Prefix);
    Prefix += *Next;
  }
}

Term Texts::read(Value Pointer) {
  Term Result = nullptr;
  for (const Target &At : State.targets(Pointer)) {
    if (!holdsBytes(At.In))
      continue;
    Term Here = isLiteral(At.In) && At.Offset->isConstant()
                    ? numberOf(llvm::StringRef(At.In->Global->Text)
                                   .substr(At.Offset->Constant)
                                   .split('\0')
                                   .first)
                    : read(At, "");
    Result = Result
                 ? Terms.select(Terms.given(At.When, State.Path), Here, Result)
                 : Here;
  }
  return Result ? Result : unknownText(Lost);
}

void Texts::label(const Target &At, Term Text) {
  Labels[{At.In, At.Offset}] = {At.In->Held->Version, Text};
}

void Texts::write(Value Buffer, Term Text, int64_t Capacity) {
  for (auto [When, Case] : Terms.cases(Text, State.Path, limit::Cases)) {
    llvm::SaveAndRestore Path(State.Path, When);
    std::optional<llvm::StringRef> Characters = textOf(Case);
    if (!Characters || std::ssize(*Characters) > limit::TextLength) {
      State.fill(Buffer, Terms.constant(1), Terms.constant(Capacity));
      continue;
    }
    const std::string Bytes = Characters->take_front(Capacity - 1).str() + '\0';
    for (const Target &At : State.targets(Buffer))
      for (auto [Index, Byte] : llvm::enumerate(Bytes))
        State.store(
            {At.When, At.In, Terms.add(At.Offset, static_cast<int64_t>(Index))},
            1, {Terms.constant(Byte)});
  }
  for (const Target &At : State.targets(Buffer))
    if (holdsBytes(At.In))
      label(At, Text);
}

void Texts::forgetForeignStrings() {
  for (auto &[Place, Last] : Labels)
    if (Place.first->isUnknown(Foreign))
      Last.Text = nullptr;
}

Term Texts::apply(llvm::StringRef Function, llvm::ArrayRef<Term> Operands,
                  ir::Type Result, Computation Compute) {
  std::vector<Term> Chosen(Operands);
  int64_t Splits = 0;
  auto Choose = [&](auto &Self, size_t Next, Condition Among) -> Term {
    if (Next < Chosen.size() && Splits < limit::Cases)
      return byCases(Operands[Next], Among, [&](Condition When, Term Case) {
        Splits += When != Among;
        std::copy(Operands.begin() + Next, Operands.end(),
                  Chosen.begin() + Next);
        Chosen[Next] = Case;
        return Self(Self, Next + 1, When);
      });
    if (Term Computed = Compute ? Compute(Chosen) : nullptr)
      return Computed;
    Term &Earlier = Results[{Function.str(), Chosen}];
    if (!Earlier) {
      Trait As = Input;
      for (Term Each : Chosen)
        As = std::max(As, traitOf(Each));
      Earlier = State.unknown(Result, As).Sym;
    }
    return Earlier;
  };
  return Choose(Choose, 0, State.Path);
}

void forEachText(Call &C, Value Pointer,
                 llvm::function_ref<void(llvm::StringRef)> Apply) {
  auto &All = C.state<Texts>();
  for (auto [When, Text] : C.State.Terms.cases(All.read(Pointer), C.State.Path,
                                               limit::PointerTargets)) {
    llvm::SaveAndRestore Path(C.State.Path, When);
    Apply(All.textOf(Text).value_or(""));
  }
}

} // namespace ttidy::analysis::models
