#include "rules/Inspection.h"
#include "llvm/ADT/MapVector.h"

namespace ttidy::rules {
namespace {

/// Unrolled and inlined code repeats itself; this many pairs tell enough.
constexpr unsigned MostPairsPerLaunch = 256;
/// A launch in a loop is judged on this many of its trips and callers.
constexpr unsigned MostVisitsPerLaunch = 24;

template <typename T>
llvm::ArrayRef<T> find(const llvm::DenseMap<const Object *, std::vector<T>> &In,
                       const Object *Key) {
  auto Found = In.find(Key);
  return Found == In.end() ? llvm::ArrayRef<T>()
                           : llvm::ArrayRef<T>(Found->second);
}

} // namespace

Inspection::Inspection(Algebra &Terms, const Trace &Events, Options Settings)
    : Terms(Terms), Events(Events), Settings(Settings) {
  auto AddWrite = [&](const Object *To, const Touch &Write) {
    Writes[To].push_back(Write);
    if (!To || (To->Kind == ObjectKind::Unknown &&
                To->Address->has(Lost | Foreign | Uninitialized | Data)))
      StrayWrites.push_back(Write);
  };
  for (const Transfer &Each : Events.Transfers) {
    Touch Entry{&Each, Each.When, nullptr, nullptr, &Each};
    if (Each.To)
      AddWrite(Each.To, Entry);
    if (Each.From)
      Reads[Each.From].push_back(Entry);
  }
  for (const Launch &In : Events.Launches)
    for (const Access &Each : In.Accesses) {
      Touch Entry{&In, onHost(Each.When), &In, &Each};
      if (Each.isWrite())
        AddWrite(Each.Memory, Entry);
      if (Each.Memory && (!Each.isWrite() || Each.Kind == AccessKind::Atomic))
        Reads[Each.Memory].push_back(Entry);
    }
  for (auto *Index : {&Writes, &Reads})
    for (auto &Entry : *Index)
      llvm::sort(Entry.second, [](const Touch &A, const Touch &B) {
        return std::pair(A.At->Time, A.ByAccess) <
               std::pair(B.At->Time, B.ByAccess);
      });
  for (const Release &Each : Events.Releases)
    Releases[Each.What].push_back(&Each);
}

bool Inspection::isEvident(Condition Fault, Condition Base,
                           unsigned Distrusted) {
  Fault = Terms.both(Fault, Base);
  Condition Avoidable =
      Terms.forSome(Terms.without(Base, onHost(Fault)), Distrusted);
  return Terms.isFeasible(Terms.without(Fault, Avoidable)) &&
         !Terms.isExhausted();
}

Condition Inspection::hasThreads(const Launch &In) {
  Condition Any = Terms.always();
  for (Term Extent : In.Extents)
    if (!Extent->has(Lost | Foreign | HasSelect))
      Any = Terms.both(Any, Terms.isIn(Extent, Interval::atLeast(1)));
  return Any;
}

llvm::ArrayRef<Touch> Inspection::writesTo(const Object *Memory) const {
  return find(Writes, Memory);
}

llvm::ArrayRef<Touch> Inspection::readsOf(const Object *Memory) const {
  return find(Reads, Memory);
}

llvm::ArrayRef<const Release *>
Inspection::releasesOf(const Object *Ended) const {
  return find(Releases, Ended);
}

const Touch *Inspection::lastWrite(const Object *Memory, unsigned Time,
                                   Condition When) {
  for (const Touch &Write : llvm::reverse(writesTo(Memory)))
    if (Write.At->Time < Time && Terms.intersects(Write.When, When))
      return &Write;
  return nullptr;
}

Condition Inspection::liveAt(const Binding &Bound, unsigned Time) {
  Condition Live = Bound.Time < Time ? Bound.When : Terms.never();
  for (const Release *End : releasesOf(Bound.Handle))
    if (End->Time < Time)
      Live = Terms.without(Live, End->When);
  return Live;
}

bool Inspection::hasGap(unsigned After, unsigned Before, Condition When) {
  return llvm::any_of(Events.Gaps, [&](const Event &Gap) {
    return Gap.Time > After && Gap.Time < Before &&
           Terms.intersects(Gap.When, When);
  });
}

bool Inspection::hasStrayWrite(unsigned After, unsigned Before,
                               Condition When) {
  return llvm::any_of(StrayWrites, [&](const Touch &Write) {
    return Write.At->Time > After && Write.At->Time < Before &&
           Terms.intersects(Write.When, When);
  });
}

void Inspection::forEachUse(
    llvm::function_ref<void(const Launch &, const Access &)> Visit) {
  for (const Launch &In : Events.Launches)
    for (const Access &Use : In.Accesses)
      if (Use.Texture && Use.Memory)
        Visit(In, Use);
}

llvm::SmallVector<Conflict> Inspection::conflicts(
    const Launch &In,
    llvm::function_ref<bool(const Access &, const Access &)> IsRead) {
  llvm::MapVector<const Object *, llvm::SmallVector<const Access *>> Written;
  for (const Access &Each : In.Accesses)
    if (Each.isWrite() && Each.Memory)
      Written[Each.Memory].push_back(&Each);
  llvm::MapVector<const Object *, Conflict> Worst;
  unsigned Pairs = 0;
  for (const Access &Read : In.Accesses) {
    auto *Found = Read.isWrite() ? Written.end() : Written.find(Read.Memory);
    if (Found == Written.end())
      continue;
    Conflict &Known = Worst[Read.Memory];
    for (const Access *Write : Found->second) {
      if (Known.Verdict == Overlap::OtherThread || !IsRead(*Write, Read))
        continue;
      Condition When = Terms.both(onHost(Write->When), onHost(Read.When));
      if (!isEvident(Terms.both(When, Read.When), In.When) ||
          ++Pairs > MostPairsPerLaunch)
        continue;
      if (Overlap Verdict = overlapOf(Terms, When, In, *Write, In, Read);
          Verdict > Known.Verdict)
        Known = {&In, Write, &Read, Verdict};
    }
  }
  llvm::SmallVector<Conflict> All;
  for (const auto &Entry : Worst)
    if (Entry.second.Verdict != Overlap::Disjoint)
      All.push_back(Entry.second);
  return All;
}

llvm::ArrayRef<Conflict> Inspection::textureConflicts() {
  if (TextureConflicts)
    return *TextureConflicts;
  TextureConflicts.emplace();
  llvm::DenseMap<std::pair<const void *, const void *>, unsigned> Visits;
  for (const Launch &In : Events.Launches) {
    const Site *Caller = In.Where->inUserCode()->Caller;
    unsigned &Count =
        Visits[{In.Where->inUserCode()->At, Caller ? Caller->At : nullptr}];
    bool WasWeighed = false;
    llvm::append_range(*TextureConflicts,
                       conflicts(In, [&](const Access &, const Access &Read) {
                         WasWeighed |= Read.isCachedRead();
                         return Read.isCachedRead() &&
                                Count < MostVisitsPerLaunch;
                       }));
    Count += WasWeighed ? 1 : 0;
  }
  return *TextureConflicts;
}

Story &Inspection::report(const Site &Where, const llvm::Twine &Message) {
  return Stories.emplace_back(CurrentRule, Where, Message);
}

} // namespace ttidy::rules
