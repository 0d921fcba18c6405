#include "checker/query/OpenQueries.h"
#include "checker/query/History.h"

namespace ttidy::analysis {
namespace {

bool isTexture(const Object *Of) { return Of && (Of->Bound || Of->Bindings); }

/// Why a pointer or a handle is not known. Nothing if it is a caller's, or a
/// fresh one from a library.
std::optional<UnknownReason> whyUnknown(Term Value, const Trace &Events) {
  if (Term Root = rootOf(Value); Root->has(AnyUnknown))
    Value = Root;
  if (const UnknownReason *Why = blameOf(Value, Lost); Why || Value->has(Lost))
    return Why ? *Why : UnknownReason();
  if (Value->has(Foreign)) {
    const UnknownReason *Why = blameOf(Value, Foreign);
    if (Why && Why->Why == UnknownReason::LibraryResource)
      return std::nullopt;
    return Why ? *Why : UnknownReason();
  }
  if (Value->has(Uninitialized))
    return UnknownReason();
  if (Value->has(Input) && Events.IsWholeProgram)
    return UnknownReason{UnknownReason::DeviceData};
  return std::nullopt;
}

class Finder {
public:
  Finder(Queries &Run, const Launch &In) : Run(Run), In(In) {}

  llvm::SmallVector<OpenQuery> find() {
    for (const UnknownReason &Why : In.Doubts)
      Found.push_back({"what it does", Why});
    for (const Gap &Each : Run.Events.Gaps)
      if (Each.MayHideTextureCode && Each.Time < In.Time &&
          Run.Terms.intersects(Each.When, In.When))
        Found.push_back({"what its textures are bound to", Each.Why});
    for (const Access &Each : In.Accesses) {
      if (Each.usesTexture() || Each.isWrite())
        checkHolders(Each.Through, In.Time, Each.When);
      if (Each.Texture)
        checkHolders(Each.Texture->Pointer, Each.Texture->Time, Each.When);
      if (Each.usesTexture())
        checkTexture(Each);
      else if (Each.Kind == AccessKind::Escape && isTexture(Each.Memory))
        add("what it fetches", *Each.Unseen, Each.When);
      if (isCached(Each) && KnownReads.insert({Each.Memory, Each.When}).second)
        Reads.push_back(&Each);
    }
    for (const Access &Each : In.Accesses)
      if (!Each.isRead() && Each.Memory && !isTexture(Each.Memory))
        checkWrite(Each);
    return Found;
  }

private:
  bool isCached(const Access &Each) const {
    return Each.isCachedRead() || Each.Kind == AccessKind::ReadOnlyLoad ||
           (In.HasRestrict && Each.Kind == AccessKind::Load &&
            isRestricted(Each));
  }

  void add(llvm::StringRef Subject, UnknownReason Why, Condition When) {
    if (!Run.isFeasible(When).isNo())
      Found.push_back({Subject, Why});
  }

  /// A table of handles or pointers has an unknown one past its end.
  bool isPastATable(const Access &Use, Term Unknown) const {
    return !Unknown->has(Lost | Foreign) &&
           llvm::any_of(In.Accesses, [&](const Access &Other) {
             return Other.Where == Use.Where && Other.Memory &&
                    Other.Memory->Kind != ObjectKind::Unknown;
           });
  }

  /// A store through a lost pointer may have changed a variable that
  /// \p Pointer was read from before \p Time.
  void checkHolders(Value Pointer, unsigned Time, Condition When) {
    if (Run.Events.LostStores.empty())
      return;
    for (const Provenance *Step = Pointer.From; Step;
         Step = Step->towardsBase()) {
      if (!Step->isLoad())
        continue;
      unsigned Since = Step->Source ? Step->Source->Time : 0;
      if (Step->Holder->IsAddressLost)
        for (const ObjectEvent &Store : Run.Events.LostStores)
          if (Store.Time > Since && Store.Time < Time &&
              Store.What != Step->Holder &&
              Run.Terms.intersects(Store.When, When)) {
            add("what it is given", {UnknownReason::Imprecision, Store.Where},
                When);
            return;
          }
      Time = std::min(Time, Since);
    }
  }

  void checkTexture(const Access &Use) {
    const Object *Memory = Use.Memory;
    if (Use.Texture &&
        (!Memory || Memory->Kind != ObjectKind::Unknown || Memory->isUnset()))
      return;
    Term Unknown = Use.Texture ? Memory->Address : Use.Through.Sym;
    if (isUnsetHandle(Unknown) || isPastATable(Use, Unknown))
      return;
    std::optional<UnknownReason> Why = whyUnknown(Unknown, Run.Events);
    if (!Why && !Use.Texture && rootOf(Unknown)->has(Foreign))
      Why = *blameOf(Unknown);
    // The address of memory is no handle, so a value has gone astray.
    if (const Atom *Base = Use.Texture ? nullptr : pointerBase(Unknown);
        !Why && Base && Base->Kind == AtomKind::Address &&
        Base->Target->Allocated)
      Why = UnknownReason{UnknownReason::Imprecision, Use.Where};
    if (Why)
      add(Use.Texture ? "the memory behind its texture" : "its texture", *Why,
          Use.When);
  }

  std::optional<UnknownReason> mayMeet(const Access &Write,
                                       const Access &Read) {
    const Object &Written = *Write.Memory;
    if (Read.Memory == &Written)
      return Write.Unseen ? std::optional(*Write.Unseen) : std::nullopt;
    if (Written.Kind == ObjectKind::Unknown &&
        isPastATable(Write, Written.Address))
      return std::nullopt;
    bool IsOnArray = Read.Texture && Read.Texture->Shape == Layout::Array;
    if (IsOnArray != Write.usesTexture() &&
        (Read.Texture || !Read.usesTexture()))
      return std::nullopt;
    // The memory of a caller's texture is a caller's buffer like any other.
    const Object Callers;
    const Object &Fetched = Read.Memory ? *Read.Memory : Callers;
    std::optional<UnknownReason> Why = mayAlias(Written, Fetched, Run.Events);
    if (!Why && Read.Memory && !Read.Texture)
      Why = mayAlias(Fetched, Written, Run.Events);
    // `__restrict__` is a promise, which only a value that we lost puts in
    // doubt.
    if (Why && Read.Kind == AccessKind::Load && !Written.isUnknown(Lost) &&
        !Fetched.isUnknown(Lost))
      return std::nullopt;
    return Why;
  }

  void checkWrite(const Access &Write) {
    if (!KnownWrites.insert({Write.Memory, Write.When, Write.Unseen}).second)
      return;
    for (const Access *Read : Reads)
      if (std::optional<UnknownReason> Why = mayMeet(Write, *Read))
        add("whether it writes what it fetches", *Why,
            Run.Terms.both(Write.When, Run.onHost(Read->When)));
  }

  Queries &Run;
  const Launch &In;
  llvm::SmallVector<const Access *> Reads;
  llvm::DenseSet<std::pair<const Object *, Condition>> KnownReads;
  llvm::DenseSet<std::tuple<const Object *, Condition, const UnknownReason *>>
      KnownWrites;
  llvm::SmallVector<OpenQuery> Found;
};

} // namespace

std::optional<UnknownReason>
mayAlias(const Object &Pointee, const Object &Other, const Trace &Events) {
  if (Pointee.Kind != ObjectKind::Unknown || Pointee.isUnset())
    return std::nullopt;
  std::optional<UnknownReason> Why = whyUnknown(Pointee.Address, Events);
  if (!Why && Pointee.Address->has(Data) && Other.IsPublished)
    return UnknownReason{UnknownReason::DeviceData};
  if (!Why || Other.Kind == ObjectKind::Unknown)
    return Why;
  // Code that we don't have can only hand back what it was able to reach.
  if (Why->Why == UnknownReason::MissingCode ||
      Why->Why == UnknownReason::Library)
    return Other.EscapedAt ? Why : std::nullopt;
  if (Why->Why == UnknownReason::DeviceData)
    return Other.IsPublished ? Why : std::nullopt;
  return Why;
}

bool mayReadCached(const Launch &In, const Trace &Events) {
  if (!In.Kernel || !In.Kernel->HasBody)
    return Events.Bindings.empty()
               ? !Events.IsWholeProgram &&
                     In.Where->inUserCode()->Function.Unit->HasTextureCode
               : Events.Bindings.front().Time < In.Time;
  return llvm::any_of(In.Accesses, [](const Access &Each) {
    return Each.usesTexture() || Each.Kind == AccessKind::ReadOnlyLoad ||
           (Each.Kind == AccessKind::Escape && isTexture(Each.Memory));
  });
}

llvm::SmallVector<OpenQuery> openQueriesOf(Queries &Run, const Launch &In) {
  return Finder(Run, In).find();
}

} // namespace ttidy::analysis
