#include "checker/query/StreamOrder.h"
#include "llvm/ADT/SmallSet.h"
#include <set>

namespace ttidy::analysis {
namespace {

bool isKnown(Term Handle) {
  return Handle->isConstant() ? Handle->Constant > 0
                              : Handle->asAtom(AtomKind::Address) != nullptr;
}

bool isLegacy(Term Stream) {
  return Stream->isConstant() &&
         Stream->Constant % DefaultStreamsOfADevice == LegacyStream;
}

bool isBlocking(Term Stream) {
  return Stream->isConstant() || !Stream->asAtom()->Target->IsNonBlocking;
}

bool isSignal(Term Marker) {
  return !Marker->isConstant() && Marker->asAtom()->Target->IsSignal;
}

int64_t deviceOf(Term Stream) {
  return Stream->isConstant() ? Stream->Constant / DefaultStreamsOfADevice
                              : Stream->asAtom()->Target->Device;
}

/// What a caller's stream is judged as. It is none that this run has created,
/// but may be any other of the caller's. One that the library keeps may always
/// be null; a parameter is there to be something else.
Term standInFor(Algebra &Terms, Term Stream) {
  const Atom *Given = Stream->asAtom();
  if (!Given || Given->Traits != Input)
    return Stream;
  return Terms.constant(
      (UnknownDevice * DefaultStreamsOfADevice) +
      (Given->Kind == AtomKind::Symbol ? PerThreadStream : LegacyStream));
}

/// A set of devices, in which one that is not known may be any.
class DeviceSet {
public:
  void add(Term Stream) { Numbers.insert(deviceOf(Stream)); }
  bool empty() const { return Numbers.empty(); }
  bool mayHave(Term Stream) const {
    int64_t Number = deviceOf(Stream);
    return Number == UnknownDevice
               ? !Numbers.empty()
               : Numbers.contains(Number) || Numbers.contains(UnknownDevice);
  }

private:
  llvm::SmallSet<int64_t, 2> Numbers;
};

/// The streams and events that are known to come after some work.
class Followers {
public:
  /// \p First is null if the stream of that work is not known.
  explicit Followers(Term First) : IsFirstKnown(First != nullptr) {
    if (First)
      add(First);
  }

  bool includesStream(Term Stream) const {
    return Streams.contains(Stream) ||
           (isBlocking(Stream) && Legacy.mayHave(Stream)) ||
           (isLegacy(Stream) && Blocking.mayHave(Stream)) ||
           (Stream->isConstant() && Default.mayHave(Stream));
  }

  /// Returns whether the host has now waited for the work.
  bool apply(Ordering::Kind What, Term Stream, Term Marker, bool IsSure) {
    switch (What) {
    case Ordering::HostWaitsForAll:
      return !Stream || !IsFirstKnown || Any.mayHave(Stream);
    case Ordering::HostWaitsForStream:
      return includesStream(Stream);
    case Ordering::HostWaitsForEvent:
      return Markers.contains(Marker);
    case Ordering::StreamRecordsEvent:
      if (includesStream(Stream))
        addMarker(Marker);
      else if (IsSure && !isSignal(Marker)) // A new record replaces the old.
        Markers.erase(Marker);
      [[fallthrough]];
    case Ordering::StreamRuns:
      enqueue(Stream);
      return false;
    case Ordering::StreamWaitsForEvent:
      if (Markers.contains(Marker))
        add(Stream);
      return false;
    }
    return true;
  }

  void enqueue(Term Stream) {
    if (includesStream(Stream))
      add(Stream);
  }

  bool includesHandle(Term Handle) const {
    return Streams.contains(Handle) || Markers.contains(Handle);
  }
  /// Whether it includes created streams that were never added.
  bool includesUnnamed() const { return !Legacy.empty(); }
  /// The handles that were added since this was last asked.
  llvm::SmallVector<Term> takeNew() { return std::exchange(New, {}); }

private:
  void addMarker(Term Marker) {
    Markers.insert(Marker);
    New.push_back(Marker);
  }

  void add(Term Stream) {
    if (Streams.insert(Stream).second)
      New.push_back(Stream);
    Any.add(Stream);
    if (isBlocking(Stream))
      Blocking.add(Stream);
    if (Stream->isConstant())
      Default.add(Stream);
    if (isLegacy(Stream))
      Legacy.add(Stream);
  }

  llvm::SmallDenseSet<Term> Streams, Markers;
  llvm::SmallVector<Term> New;
  /// The devices that have such a stream among Streams.
  DeviceSet Any, Blocking, Default, Legacy;
  bool IsFirstKnown;
};

/// The events strictly between two times.
template <typename Log, typename TimeOf>
auto between(const Log &All, unsigned After, unsigned Before, TimeOf Time) {
  auto First =
      llvm::partition_point(All, [&](auto &E) { return Time(E) <= After; });
  return llvm::make_range(
      First, std::partition_point(First, All.end(),
                                  [&](auto &E) { return Time(E) < Before; }));
}

} // namespace

StreamOrder::StreamOrder(Queries &Run) : Run(Run) {
  Term First = nullptr;
  auto AddWork = [&](const auto &Each) {
    if (!Each.Stream)
      return;
    Steps.push_back({&Each, Each.Stream});
    // Copies that the host waits for use the default stream.
    HasSeveralStreams |= (First && First != Each.Stream) ||
                         (isKnown(Each.Stream) && !isBlocking(Each.Stream));
    First = Each.Stream;
    HasSeveralDevices |=
        isKnown(Each.Stream) && deviceOf(Each.Stream) % UnknownDevice != 0;
  };
  llvm::for_each(Run.Events.Launches, AddWork);
  llvm::for_each(Run.Events.Transfers, AddWork);
  for (const Ordering &Each : Run.Events.Orderings) {
    Steps.push_back({&Each, Each.Stream, &Each});
    if (Each.What == Ordering::HostWaitsForAll)
      DeviceWaits.push_back(&Each);
  }
  llvm::sort(Steps, [](auto &A, auto &B) { return A.At->Time < B.At->Time; });
  for (auto [Position, Each] : llvm::enumerate(Steps)) {
    const Term Marker = Each.Orders ? Each.Orders->Marker : nullptr;
    auto IsCreated = [](Term Handle) {
      return !Handle || Handle->asAtom(AtomKind::Address);
    };
    const bool WaitsForAll =
        Each.Orders && Each.Orders->What == Ordering::HostWaitsForAll;
    if (WaitsForAll || !IsCreated(Each.Stream) || !IsCreated(Marker))
      StepsByHandle[nullptr].push_back(Position);
    for (Term Handle : {Each.Stream, Marker})
      if (Handle)
        StepsByHandle[Handle].push_back(Position);
  }
}

size_t StreamOrder::firstStepAfter(unsigned Time) const {
  return llvm::partition_point(
             Steps, [&](const Step &Each) { return Each.At->Time <= Time; }) -
         Steps.begin();
}

size_t StreamOrder::nextStep(Term Handle, size_t Position) const {
  auto Found = StepsByHandle.find(Handle);
  if (Found == StepsByHandle.end())
    return Steps.size();
  auto Next = llvm::lower_bound(Found->second, Position);
  return Next == Found->second.end() ? Steps.size() : *Next;
}

Span StreamOrder::betweenWaits(const Launch &In) {
  auto Next = llvm::partition_point(
      DeviceWaits, [&](const Ordering *Wait) { return Wait->Time < In.Time; });
  auto IsSure = [&](const Ordering *Wait) {
    return (!Wait->Stream || !HasSeveralDevices) &&
           Run.Terms.without(In.When, Wait->When)->isFalse();
  };
  auto After =
      std::find_if(std::reverse_iterator(Next), DeviceWaits.rend(), IsSure);
  auto Before = std::find_if(Next, DeviceWaits.end(), IsSure);
  return {After == DeviceWaits.rend() ? 0 : (*After)->Time,
          Before == DeviceWaits.end() ? ~0U : (*Before)->Time, In.When};
}

bool StreamOrder::followsDirectly(const Launch &Earlier, const Launch &Later,
                                  Condition When) {
  auto TimeOf = [](const Step &Each) { return Each.At->Time; };
  return Earlier.Stream == Later.Stream &&
         llvm::none_of(between(Steps, Earlier.Time, Later.Time, TimeOf),
                       [&](const Step &Each) {
                         return (Each.Orders || Each.Stream == Later.Stream) &&
                                Run.Terms.intersects(Each.At->When, When);
                       });
}

Ruling StreamOrder::isUnordered(Queued Earlier, Queued Later, Condition When) {
  Algebra &Terms = Run.Terms;
  Ruling Unordered = true;
  // Says whether the handle is known.
  auto Resolve = [&](Term &Handle, bool IsStream = true) {
    Handle = Handle ? Terms.under(Handle, When) : nullptr;
    if (Handle && IsStream && !Run.Events.IsWholeProgram &&
        !Terms.bounds(Handle, When).isPoint())
      Handle = standInFor(Terms, Handle);
    if (!Handle || isKnown(Handle))
      return true;
    Unordered = Unordered.andAlso([&] {
      return rootOf(Handle)->has(Lost | Foreign) ? Run.unknownAs(Handle)
                                                 : Ruling(false);
    });
    return false;
  };
  if (!Earlier.Stream || Earlier.Stream == Later.Stream)
    return false;
  bool IsFirstKnown = Resolve(Earlier.Stream);
  Term Last = Resolve(Later.Stream) ? Later.Stream : nullptr;
  Followers After(IsFirstKnown ? Earlier.Stream : nullptr);
  auto IsOrdered = [&] {
    return Unordered.isNo() || (Last && After.includesStream(Last));
  };
  // Steps on other streams can't order anything, and there may be very many.
  std::set<size_t> Due;
  auto Follow = [&](size_t Position, llvm::ArrayRef<Term> Handles) {
    Due.insert(After.includesUnnamed() ? Position
                                       : nextStep(nullptr, Position));
    llvm::SmallVector<Term> All = After.takeNew();
    llvm::append_range(All, Handles);
    for (Term Handle : All)
      if (Handle && After.includesHandle(Handle))
        Due.insert(nextStep(Handle, Position));
  };
  const size_t End = firstStepAfter(Later.Time - 1);
  auto Advance = [&] {
    const size_t Done = Due.extract(Due.begin()).value();
    Follow(Done + 1,
           {Steps[Done].Stream,
            Steps[Done].Orders ? Steps[Done].Orders->Marker : nullptr});
  };
  for (Follow(firstStepAfter(Earlier.Time), {}); *Due.begin() < End;
       Advance()) {
    Step Each = Steps[*Due.begin()];
    if (IsOrdered())
      return false;
    Term Marker = Each.Orders ? Each.Orders->Marker : nullptr;
    if (!Terms.intersects(Each.At->When, When) || !Resolve(Each.Stream) ||
        !Resolve(Marker, /*IsStream=*/false))
      continue;
    if (!Each.Orders)
      After.enqueue(Each.Stream);
    else if (After.apply(Each.Orders->What, Each.Stream, Marker,
                         Terms.implies(When, Each.At->When)))
      return false;
  }
  if (IsOrdered())
    return false;
  auto TimeOf = [](const Event &Of) { return Of.Time; };
  // Code that is handed a stream is there to put work or waits on it.
  for (const ObjectEvent &Each :
       between(Run.Events.Escapes, Earlier.Time, Later.Time, TimeOf))
    if (Each.What->Kind == ObjectKind::Handle)
      return UnknownReason{UnknownReason::Library, Each.Where};
  for (const Gap &Each :
       between(Run.Events.Gaps, Earlier.Time, Later.Time, TimeOf))
    if (!Each.OnlyComputes && Terms.intersects(Each.When, When))
      return Each.Why.Why == UnknownReason::Caller ? Ruling(false) : Each.Why;
  return Unordered;
}

} // namespace ttidy::analysis
