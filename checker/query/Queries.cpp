#include "checker/query/Queries.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include <map>

namespace ttidy::analysis {
namespace {

template <typename T>
llvm::ArrayRef<T> find(const llvm::DenseMap<const Object *, std::vector<T>> &In,
                       const Object *Key) {
  auto Found = In.find(Key);
  return Found == In.end() ? llvm::ArrayRef<T>()
                           : llvm::ArrayRef<T>(Found->second);
}

} // namespace

Queries::Queries(Algebra &Terms, const Trace &Events)
    : Terms(Terms), Events(Events) {
  auto AddWrite = [&](const Object *To, const Touch &Write) {
    Writes[To].push_back(Write);
    if (!To || To->isUnknown(Lost | Foreign | Uninitialized | Data))
      StrayWrites.emplace_back(To, Write);
  };
  std::map<std::vector<const void *>, std::vector<const Object *> *> BySite;
  auto AddKin = [&](const Event &Made, const Object *Fresh) {
    if (!Made.Iteration)
      return;
    std::vector<const void *> Calls;
    for (const Site *Each = Made.Where; Each; Each = Each->Caller)
      Calls.push_back(Each->At);
    auto *&Same = BySite[Calls];
    if (!Same)
      Same = &Kinds.emplace_back();
    Same->push_back(Fresh);
    Kin[Fresh] = {Same, Made.followsSkippedIterations()};
  };
  for (const Allocation &Each : Events.Allocations)
    if (Each.Memory->isDeviceVisible())
      AddKin(Each, Each.Memory);
  for (const Binding &Each : Events.Bindings)
    if (!Each.Reference)
      AddKin(Each, Each.Handle);
  for (const Transfer &Each : Events.Transfers) {
    Touch Entry{&Each, Each.When, nullptr, nullptr, &Each};
    if (Each.To)
      AddWrite(Each.To, Entry);
    if (Each.To && Each.Unseen &&
        Each.Unseen->Why == UnknownReason::MissingCode)
      HandedOut[Each.To].emplace_back(&Each, *Each.Unseen);
    if (Each.From)
      Reads[Each.From].push_back(Entry);
  }
  for (const Launch &In : Events.Launches)
    for (const Access &Each : In.Accesses) {
      Touch Entry{&In, onHost(Each.When), &In, &Each};
      if (Each.usesTexture() && !In.followsSkippedIterations()) {
        SeenInFull.insert(keyOf(In, Each, Each.Memory));
        if (const auto *Same = Kin.lookup(Each.Memory).first)
          SeenInFull.insert(keyOf(In, Each, Same));
      }
      if (Each.isWrite())
        AddWrite(Each.Memory, Entry);
      if (Each.Memory && (Each.isRead() || Each.Kind == AccessKind::Atomic))
        Reads[Each.Memory].push_back(Entry);
    }
  for (auto *Index : {&Writes, &Reads})
    for (auto &Entry : *Index)
      llvm::sort(Entry.second, [](const Touch &A, const Touch &B) {
        return std::pair(A.At->Time, A.ByAccess) <
               std::pair(B.At->Time, B.ByAccess);
      });
  for (const ObjectEvent &Each : Events.Escapes)
    if (Each.What->Bound && Each.Unseen->Why == UnknownReason::MissingCode)
      HandedOut[Each.What].emplace_back(&Each, *Each.Unseen);
  for (const Release &Each : Events.Releases)
    Releases[Each.What].push_back(&Each);
}

Queries::UseKey Queries::keyOf(const Launch &In, const Access &Use,
                               const void *Memory) {
  return {In.Where->inUserCode()->At, Use.Where->inUserCode()->At, Memory,
          In.Moved.empty() ? 0 : 1};
}

llvm::ArrayRef<const Object *> Queries::kinOf(const Object *Made) const {
  auto [Same, FollowsSkip] = Kin.lookup(Made);
  return FollowsSkip ? llvm::ArrayRef(*Same) : llvm::ArrayRef<const Object *>();
}

llvm::ArrayRef<Touch> Queries::writesTo(const Object *Memory) const {
  return find(Writes, Memory);
}

llvm::ArrayRef<Touch> Queries::readsOf(const Object *Memory) const {
  return find(Reads, Memory);
}

llvm::ArrayRef<const Release *> Queries::releasesOf(const Object *Ended) const {
  return find(Releases, Ended);
}

const Touch *Queries::lastWrite(const Object *Memory, unsigned Time,
                                Condition When) {
  for (const Touch &Write : llvm::reverse(writesTo(Memory)))
    if (Write.At->Time < Time && Terms.intersects(Write.When, When))
      return &Write;
  return nullptr;
}

Condition Queries::liveAt(const Binding &Bound, unsigned Time) {
  Condition Live = Bound.Time < Time ? Bound.When : Terms.never();
  for (const Release *End : releasesOf(Bound.Handle))
    if (End->Time < Time)
      Live = Terms.without(Live, End->When);
  return Live;
}

/// The unknowns that \p When tests for just one value, each with that value.
static llvm::SmallVector<std::pair<Term, int64_t>> pinnedBy(Condition When) {
  llvm::SmallVector<std::pair<Term, int64_t>> Pinned;
  llvm::SmallSetVector<Condition, 8> Nodes;
  Nodes.insert(When);
  for (size_t Next = 0; Next < Nodes.size(); ++Next) {
    const Decision &Node = *Nodes[Next];
    int64_t Below = -Infinity;
    for (const auto &[High, Branch] : Node.Edges) {
      if (High == std::exchange(Below, High) + 1 && !Node.Variable->has(Varies))
        Pinned.emplace_back(Node.Variable, High);
      Nodes.insert(Branch);
    }
  }
  return Pinned;
}

/// The runs in which no product of unknowns has just the one value that \p When
/// asks of it. Nor has a sum with one of its factors, which is all that is left
/// of the product on a path where the others are known.
static Condition withoutCoincidences(Algebra &Terms, Condition When) {
  const auto Pinned = pinnedBy(When);
  llvm::SmallPtrSet<const Atom *, 8> Sizes;
  for (Term Tested : llvm::make_first_range(Pinned))
    for (const Monomial &Part : Tested->Monomials)
      if (Part.Factors.size() > 1)
        Sizes.insert_range(Part.Factors);
  Condition Usual = Terms.always();
  for (auto [Tested, Value] : Pinned)
    if (llvm::any_of(Tested->Monomials, [&](const Monomial &Part) {
          return !Part.Factors.empty() && Sizes.contains(Part.Factors.front());
        }))
      Usual = Terms.without(Usual, Terms.equal(Tested, Terms.constant(Value)));
  return Usual;
}

// Either one may be reached by a lost value, but then the other must follow.
Ruling Queries::happenTogether(const Access &Write, const Access &Read) {
  Condition Both = Terms.both(onHost(Write.When), Read.When);
  return isEvident(Both, Read)
      .orElse([&] {
        return isEvident(Terms.both(onHost(Read.When), Write.When), Write);
      })
      .andAlso([&] {
        // Two rows of a table, at indices that sizes we don't know make equal.
        const Condition Usual = withoutCoincidences(
            Terms, Terms.given(onHost(Both), onHost(Read.Reached)));
        return Usual->isTrue() || Terms.intersects(Usual, Both)
                   ? Ruling(true)
                   : UnknownReason{UnknownReason::UnprovenOverlap, Write.Where};
      });
}

llvm::SmallVector<Conflict, 0> Queries::conflicts(
    const Launch &In,
    llvm::function_ref<bool(const Access &, const Access &)> IsRead) {
  llvm::DenseMap<const Object *, llvm::SmallVector<const Access *>> Written;
  for (const Access &Each : In.Accesses)
    if (Each.isWrite() && Each.Memory)
      Written[Each.Memory].push_back(&Each);
  llvm::MapVector<const Object *, std::pair<Conflict, Conflict>> Worst;
  for (const Access &Read : In.Accesses) {
    auto Found = Read.isRead() ? Written.find(Read.Memory) : Written.end();
    if (Found == Written.end())
      continue;
    auto &[Shown, Open] = Worst[Read.Memory];
    for (const Access *Write : Found->second) {
      if (Shown.How == Overlap::OtherThread || !IsRead(*Write, Read))
        continue;
      Ruling Happens = happenTogether(*Write, Read);
      if (Happens.isNo())
        continue;
      Condition When = Terms.both(onHost(Write->When), onHost(Read.When));
      Overlap How = Meetings.of(When, In, *Write, In, Read);
      if (How == Overlap::Unproven) {
        How = Overlap::Undecided;
        Happens = UnknownReason{UnknownReason::UnprovenOverlap, Write->Where};
      }
      if (Conflict &Known = Happens.isYes() ? Shown : Open; How > Known.How)
        Known = {Write, &Read, How, Happens};
    }
  }
  llvm::SmallVector<Conflict, 0> All;
  for (const auto &[Shown, Open] : llvm::make_second_range(Worst)) {
    if (Shown.How != Overlap::Disjoint)
      All.push_back(Shown);
    if (Open.How > Shown.How)
      All.push_back(Open);
  }
  return All;
}

llvm::ArrayRef<Conflict> Queries::textureConflicts(const Launch &In) {
  auto [Known, IsNew] = TextureConflicts.try_emplace(&In);
  if (IsNew)
    Known->second = conflicts(In, [](const Access &, const Access &Read) {
      return Read.isCachedRead();
    });
  return Known->second;
}

} // namespace ttidy::analysis
