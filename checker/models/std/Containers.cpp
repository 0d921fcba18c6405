// What the bundled containers, buffer types and stand-ins ask of the analysis,
// and the little that is known of the library's own where those aren't used.
#include "checker/exec/Opaque.h"
#include "checker/models/Vocabulary.h"
#include "checker/models/std/Texts.h"

namespace ttidy::analysis::models {
namespace {

/// More elements than a 32-bit counter reaches, and bytes enough for them.
constexpr int64_t EndlessCount = int64_t{1} << 34;
constexpr int64_t EndlessSize = int64_t{1} << 46;

constexpr Field VectorBegin{0, PointerType};
constexpr Field VectorEnd{8, PointerType};
constexpr Field VectorLimit{16, PointerType};

struct Entries : LibraryState {
  explicit Entries(Machine &) {}
  llvm::DenseMap<std::pair<Term, Term>, Value> ByRowAndKey;
};

Interval boundsHere(Call &C, Term Number) {
  Algebra &Terms = C.State.Terms;
  Interval All{Infinity, -Infinity};
  for (auto [When, Case] : Terms.cases(Number, C.State.Path, limit::Cases)) {
    const Interval Each = Terms.bounds(Case, When);
    All = {std::min(All.Low, Each.Low), std::max(All.High, Each.High)};
  }
  return All;
}

Value truth(Call &C, bool Holds) {
  return {C.State.Terms.constant(Holds ? 1 : 0)};
}

Value isConstant(Call &C) {
  const Interval Range = boundsHere(C, C[0].Sym);
  return truth(C, Range.Low == Range.High);
}

/// A test on the way here may have left the number one value.
Value pinned(Call &C) {
  const Interval Range = boundsHere(C, C[0].Sym);
  return Range.isPoint() ? Value{C.State.Terms.constant(Range.Low)} : C[0];
}

Value isShort(Call &C) {
  static_assert(limit::SearchedElements <= 16, "the headers unroll no more");
  const Interval Range = boundsHere(C, C[0].Sym);
  return truth(C, !C[0].Sym->has(Lost) && Range.Low >= 0 &&
                      Range.High <= limit::SearchedElements);
}

Value holdsSurely(Call &C) { return truth(C, boundsHere(C, C[0].Sym).Low > 0); }

/// An unknown pointer is not.
Value isSeenNull(Call &C) {
  Algebra &Terms = C.State.Terms;
  Condition Null = Terms.never();
  for (const Target &Each : C.State.targets(C[0]))
    if (!Each.isValid())
      Null = Terms.either(Null, Each.When);
  return {Terms.select(Terms.given(Null, C.State.Path), Terms.constant(1),
                       Terms.constant(0))};
}

void loseCount(Call &C) {
  for (const Target &Each : C.State.targets(C[0]))
    if (Each.In && Each.In->Kind == ObjectKind::Heap)
      Each.In->Held->WasPassedOut = true;
}

/// Whether every change of a reference count has been seen. It never is again
/// once one has been missed. A kernel's copies don't count.
Value isCounted(Call &C) {
  if (C.State.Running)
    return truth(C, false);
  const Object *Only = C.State.onlyTarget(C[0]);
  if (Only && Only->Kind == ObjectKind::Heap)
    return truth(C, !Only->Held->WasPassedOut);
  loseCount(C);
  return truth(C, false);
}

Value newRow(Call &C) {
  Memory &Store = C.State.Store;
  return {C.State.Terms.add(
      Store.addressOf(Store.create(ObjectKind::Heap, C.State.Path)),
      EndlessCount)};
}

/// A caller's container holds the caller's values; ours holds what we lost.
Value entryFor(Call &C) {
  Value &Known = C.state<Entries>().ByRowAndKey[{C[0].Sym, C[1].Sym}];
  if (!Known.Sym) {
    const Object *Row = C.State.onlyTarget(C[0]);
    Trait As = Lost;
    if (Row && Row->Kind == ObjectKind::Unknown && !Row->isUnknown(Lost))
      As = Row->isUnknown(Foreign) ? Foreign : Input;
    const UnknownReason *Earlier = blameOf(C[0].Sym);
    auto Blame = Earlier ? C.State.blame(Earlier->Why, Earlier->Reached)
                         : C.State.blame(UnknownReason::HitLimit,
                                         Limit::SearchedElements);
    Known = C.State.unknown(PointerType, As);
  }
  return Known;
}

/// A vector that never has to move fills in a loop as an array does.
void reserve(Call &C) {
  Machine &State = C.State;
  Term Begin = field(C, C[0], VectorBegin).Sym;
  if (!Begin->is(0))
    return;
  Begin = allocate(C, ObjectKind::Heap, nullptr).Memory->Address;
  setField(C, C[0], VectorBegin, Begin);
  setField(C, C[0], VectorEnd, Begin);
  setField(C, C[0], VectorLimit, State.Terms.add(Begin, EndlessSize));
}

Value lookUpInMap(Call &C) {
  Machine &State = C.State;
  const ir::Type KeyType =
      C.Arguments.size() == 2 ? C.Arguments[1].Pointee : ir::Type();
  const bool IsClass = KeyType.Kind == ir::TypeKind::Aggregate;
  if (KeyType.Size == 0 ||
      (IsClass && !llvm::StringRef(C.Callee.Symbol)
                       .contains("mapINSt7__cxx1112basic_string")))
    return C.Caller.callUnknown(C.Values, C.Arguments, C.ResultType);
  // A string's text is in its first bytes.
  Value Key = State.load(C[1], IsClass ? TextType : KeyType);
  return State.memoize(C[0], "element", {Key.Sym},
                       [&] { return State.unknown(PointerType, Foreign); });
}

} // namespace

void addContainers(ModelTable &Table) {
  Table.add("__tt_is_constant", {isConstant});
  Table.add("__tt_is_short", {isShort});
  Table.add("__tt_lost_number", {[](Call &C) {
              auto Blame = C.State.blame(UnknownReason::Imprecision);
              return C.State.unknown(C.ResultType, Lost);
            }});
  Table.add("__tt_framework::__pinned", {pinned});
  Table.add("__tt_framework::__surely", {holdsSurely});
  Table.add("__tt_framework::__is_seen_null", {isSeenNull});
  Table.add("__tt_framework::__is_counted", {isCounted});
  Table.add("__tt_framework::__lose_count",
            succeeding(Role::Computes, loseCount));
  Table.add("__tt_new_row", {newRow});
  Table.add("__tt_unknown::__place",
            {[](Call &C) { return C.state<OpaqueObjects>().placeOf(C[0]); }});
  Table.add("__tt_entry", {entryFor});
  Table.add("std::vector::reserve", succeeding(Role::Computes, reserve));
  Table.add("std::vector::_M_check_len", {[](Call &C) {
              return Value{C.State.Terms.constant(EndlessCount)};
            }});
  addAll(Table,
         "std::map::operator[] std::map::at std::unordered_map::operator[] "
         "std::unordered_map::at",
         {lookUpInMap});
}

} // namespace ttidy::analysis::models
