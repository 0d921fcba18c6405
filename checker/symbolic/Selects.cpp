// Values that depend on the path taken.
#include "checker/symbolic/Algebra.h"
#include "llvm/ADT/STLExtras.h"
#include <map>

namespace ttidy::analysis {
namespace {

int64_t alternativesIn(Term Value) {
  const Atom *Select = Value->asAtom(AtomKind::Select);
  return Select ? Select->Payload : 1;
}

const Atom *firstSelect(Term Value,
                        llvm::function_ref<bool(const Atom *)> Split) {
  if (!Value->has(HasSelect))
    return nullptr;
  for (const Monomial &Part : Value->Monomials)
    for (const Atom *Factor : Part.Factors)
      if (Factor->Kind == AtomKind::Select && (!Split || Split(Factor)))
        return Factor;
  return nullptr;
}

} // namespace

Term Algebra::select(Condition When, Term Then, Term Else) {
  if (When->isTrue() || Then == Else)
    return Then;
  if (When->isFalse())
    return Else;
  if (const Atom *Inner = Else->asAtom(AtomKind::Select)) {
    if (Inner->Left == Then)
      return select(either(When, Inner->When), Then, Inner->Right);
    if (Inner->Right == Then)
      return select(without(Inner->When, When), Inner->Left, Then);
  }
  // Flags have one form, so that negating one twice gives it back.
  if (Then->isConstant() && Else->isConstant() &&
      Then->Constant < Else->Constant)
    return select(negate(When), Else, Then);
  Atom Choice;
  Choice.Kind = AtomKind::Select;
  Choice.When = When;
  Choice.Left = Then;
  Choice.Right = Else;
  Choice.Payload =
      std::min<int64_t>(alternativesIn(Then) + alternativesIn(Else), 1 << 20);
  Choice.Traits = HasSelect | (When->isComplex() ? Foreign : NoTrait);
  Choice.absorb(*When);
  Choice.absorb(*Then);
  Choice.absorb(*Else);
  Choice.IsReal = Then->IsReal || Else->IsReal;
  Choice.IsPointer = pointerBase(Then) || pointerBase(Else);
  Choice.Range = bounds(Then).hull(bounds(Else));
  Choice.IsOpaque = !Choice.has(Varies) && Choice.Parts > limit::ComputedParts;
  if (Choice.IsOpaque)
    Choice.Parts = 1;
  return makeOnce(Choice);
}

Term Algebra::under(Term Value, Condition Path, int &Fuel) {
  // What was stored on paths that have been left forms long chains.
  while (const Atom *Select = Value->asAtom(AtomKind::Select)) {
    Condition When = given(Select->When, Path);
    if (When->Variable)
      break;
    Value = When->isTrue() ? Select->Left : Select->Right;
  }
  if (Fuel <= 0 || !firstSelect(Value, nullptr))
    return Value;
  return rebuild(Value, [&](const Atom *Factor) {
    if (Factor->Kind != AtomKind::Select || Fuel-- <= 0)
      return Factor->Self;
    Condition When = given(Factor->When, Path);
    if (!When->Variable)
      return under(Factor->Self, Path, Fuel);
    if (When->isComplex() && !Factor->IsPointer)
      return Factor->Self;
    auto Narrow = [&](Term Arm, Condition Taken) {
      if (!Arm->has(HasSelect))
        return Arm;
      // Adding an old test to a long path would build all of it anew. A
      // kernel's tests are younger than all of the host's.
      return Path->Tests > limit::LongPath && !Taken->has(Varies)
                 ? under(under(Arm, Path, Fuel), Taken, Fuel)
                 : under(Arm, both(Path, Taken), Fuel);
    };
    Term Then = Narrow(Factor->Left, When);
    return select(When, Then, Narrow(Factor->Right, negate(When)));
  });
}

Term Algebra::under(Term Value, Condition Path) {
  if (!firstSelect(Value, nullptr))
    return Value;
  const Operation Asked{{}, Operation::Under, Path, Value};
  if (const auto *Known = recall<Polynomial>(Asked))
    return Known;
  int Fuel = limit::SimplifiedSelects;
  Term Result = under(Value, Path, Fuel);
  return isExhausted() ? Value : remember(Asked, Result);
}

llvm::SmallVector<Case, 2>
Algebra::cases(Term Value, Condition Path, int64_t Most,
               llvm::function_ref<bool(const Atom *)> Split) {
  if (!firstSelect(Value, Split))
    return {{Path, Value}};
  // The youngest comes first, so that the ways to one value have joined by the
  // time that it is split.
  using Rank = std::pair<uint32_t, uint32_t>;
  std::map<Rank, Case, std::greater<>> Open;
  llvm::SmallVector<Case, 2> Done;
  auto Add = [&](Condition When, Term Each) {
    const Atom *Select = firstSelect(Each, Split);
    Case *Known =
        Select ? &Open[{Select->Id, Each->Id}]
               : llvm::find_if(Done, [&](auto &C) { return C.Value == Each; });
    if (Known == Done.end())
      Known = &Done.emplace_back();
    *Known = {Known->When ? either(Known->When, When) : When, Each};
  };
  Add(Path, Value);
  for (int64_t Splits = Most; !Open.empty() && Splits > 0 &&
                              std::ssize(Done) + std::ssize(Open) < Most;
       --Splits) {
    Case Next = Open.extract(Open.begin()).mapped();
    const Atom *Select = firstSelect(Next.Value, Split);
    for (auto [When, Arm] : {std::pair(Select->When, Select->Left),
                             std::pair(negate(Select->When), Select->Right)}) {
      Term Chosen = Arm;
      if (Condition Narrowed = both(Next.When, When); !Narrowed->isFalse())
        Add(Narrowed, rebuild(Next.Value, [&](const Atom *Factor) {
              return Factor == Select ? Chosen : Factor->Self;
            }));
    }
  }
  llvm::append_range(Done, llvm::make_second_range(Open));
  return Done;
}

} // namespace ttidy::analysis
