#include "rules/StreamOrder.h"

namespace ttidy::rules {
namespace {

bool isKnown(Term Handle) {
  return Handle->is(LegacyStream) || Handle->is(PerThreadStream) ||
         Handle->asAtom(AtomKind::Address);
}

bool isBlocking(Term Stream) {
  return Stream->isConstant() || !Stream->asAtom()->Target->IsNonBlocking;
}

/// The streams and events that are known to come after some work.
class Followers {
public:
  explicit Followers(Term First) : Streams{First} {}

  bool includesStream(Term Stream) const {
    return llvm::any_of(Streams, [&](Term Each) {
      return Each == Stream || (Each->is(LegacyStream) && isBlocking(Stream)) ||
             (Stream->is(LegacyStream) && isBlocking(Each));
    });
  }

  /// Returns whether the host has now waited for the work.
  bool apply(Ordering::Kind What, Term Stream, Term Marker) {
    switch (What) {
    case Ordering::HostWaitsForAll:
      return true;
    case Ordering::HostWaitsForStream:
      return includesStream(Stream);
    case Ordering::HostWaitsForEvent:
      return llvm::is_contained(Markers, Marker);
    case Ordering::StreamRecordsEvent:
      if (includesStream(Stream))
        Markers.push_back(Marker);
      enqueue(Stream);
      return false;
    case Ordering::StreamWaitsForEvent:
      if (llvm::is_contained(Markers, Marker))
        Streams.push_back(Stream);
      return false;
    }
    return true;
  }

  void enqueue(Term Stream) {
    if (includesStream(Stream) && !llvm::is_contained(Streams, Stream))
      Streams.push_back(Stream);
  }

private:
  llvm::SmallVector<Term> Streams;
  llvm::SmallVector<Term> Markers;
};

/// The events of one kind strictly between two times.
template <typename T>
auto between(const std::deque<T> &Log, unsigned After, unsigned Before) {
  auto First =
      llvm::partition_point(Log, [&](auto &E) { return E.Time <= After; });
  return llvm::make_range(
      First, std::partition_point(First, Log.end(),
                                  [&](auto &E) { return E.Time < Before; }));
}

} // namespace

bool isSurelyUnordered(Inspection &Run, Queued Earlier, Queued Later,
                       Condition When) {
  Algebra &Terms = Run.Terms;
  auto Resolve = [&](Term Handle) {
    return Handle ? Terms.under(Handle, When) : nullptr;
  };
  Term First = Resolve(Earlier.Stream);
  Term Last = Resolve(Later.Stream);
  if (!First || !isKnown(First) || (Last && !isKnown(Last)) || First == Last)
    return false;
  for (const Gap &Each : between(Run.Events.Gaps, Earlier.Time, Later.Time))
    if (!Each.OnlyComputes && Terms.intersects(Each.When, When))
      return false;
  for (const Mention &Each :
       between(Run.Events.Escapes, Earlier.Time, Later.Time))
    if (Each.What->Kind == ObjectKind::Handle)
      return false;

  std::map<unsigned, std::pair<const Ordering *, Term>> Steps;
  auto Collect = [&](const auto &Log, auto AsOrdering) {
    for (const auto &Each : between(Log, Earlier.Time, Later.Time))
      if (Terms.intersects(Each.When, When))
        Steps[Each.Time] = {AsOrdering(Each), Resolve(Each.Stream)};
  };
  auto NoOrdering = [](const Event &) -> const Ordering * { return nullptr; };
  Collect(Run.Events.Orderings, [](const Ordering &Each) { return &Each; });
  Collect(Run.Events.Launches, NoOrdering);
  Collect(Run.Events.Transfers, NoOrdering);

  Followers After(First);
  for (auto [Step, Stream] : llvm::make_second_range(Steps)) {
    Term Marker = Step ? Resolve(Step->Marker) : nullptr;
    if ((Stream && !isKnown(Stream)) || (Marker && !isKnown(Marker)) ||
        (Step && After.apply(Step->What, Stream, Marker)))
      return false;
    if (!Step && Stream)
      After.enqueue(Stream);
  }
  return !Last || !After.includesStream(Last);
}

} // namespace ttidy::rules
