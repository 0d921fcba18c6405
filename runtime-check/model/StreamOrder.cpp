#include "runtime-check/model/StreamOrder.h"
#include <algorithm>
#include <utility>

namespace ttidy::sanitizer {

void StreamOrder::join(Clock &Into, const Clock &From) const {
  for (const auto &[Stream, Tick] : From)
    if (!isFinished({Stream, Tick}))
      Into[Stream] = std::max(Into[Stream], Tick);
}

void StreamOrder::create(StreamId Stream, bool Blocking) {
  Streams[Stream] = {{}, Blocking};
  Several = true;
}

void StreamOrder::destroy(StreamId Stream) {
  Streams[Stream].IsDestroyed = true;
  dropFinishedStreams();
}

void StreamOrder::dropFinishedStreams() {
  std::erase_if(Streams, [&](auto &Entry) {
    const auto &[Id, Q] = Entry;
    const bool IsGone = Q.IsDestroyed && isFinished({Id, Q.Last});
    if (IsGone)
      Host.erase(Id);
    return IsGone;
  });
}

StreamOrder::Queue &StreamOrder::followDefaults(StreamId Stream) {
  Queue &Own = Streams[Stream];
  std::erase_if(Own.Seen, [&](const auto &Entry) {
    return isFinished({Entry.first, Entry.second});
  });
  if (Stream != LegacyStream) {
    if (Own.Blocking)
      join(Own.Seen, Streams[LegacyStream].Seen);
  } else {
    for (const auto &[Id, Other] : Streams)
      if (Other.Blocking && Id != Stream)
        join(Own.Seen, Other.Seen);
  }
  return Own;
}

Moment StreamOrder::enqueue(StreamId Stream) {
  Several |= Stream != LegacyStream;
  if (std::exchange(LastStream, Stream) != Stream)
    Switched = Now + 1;
  Queue &Own = followDefaults(Stream);
  Own.Triggers.clear();
  return {Stream, Own.Seen[Stream] = Own.Last = ++Now};
}

void StreamOrder::record(uint64_t Event, StreamId Stream) {
  enqueue(Stream);
  recordSoFar(Event, Stream);
}

void StreamOrder::recordSoFar(uint64_t Event, StreamId Stream) {
  Events[Event] = followDefaults(Stream).Seen;
  TriggerEvents.erase(Event);
}

void StreamOrder::recordTrigger(uint64_t Event, StreamId Stream) {
  Events[Event] = Streams[Stream].Seen;
  TriggerEvents[Event] = {Stream, Streams[Stream].Last};
}

void StreamOrder::forgetEvent(uint64_t Event) {
  Events.erase(Event);
  TriggerEvents.erase(Event);
}

std::vector<Moment> StreamOrder::overlapsOf(StreamId Stream, bool IsDependent) {
  const Queue &Own = Streams[Stream];
  std::vector<Moment> Launches = Own.Triggers;
  if (IsDependent)
    Launches.push_back({Stream, Own.Last});
  Several |= IsDependent;
  return Launches;
}

void StreamOrder::recordAll(uint64_t Event) {
  Clock All;
  for (const auto &[Id, Q] : Streams)
    join(All, Q.Seen);
  Events[Event] = std::move(All);
}

void StreamOrder::streamWaits(StreamId Stream, uint64_t Event) {
  if (const auto Trigger = TriggerEvents.find(Event);
      Trigger != TriggerEvents.end() && !precedes(Trigger->second, Stream))
    Streams[Stream].Triggers.push_back(Trigger->second);
  if (const auto Recorded = Events.find(Event); Recorded != Events.end())
    join(Streams[Stream].Seen, Recorded->second);
}

void StreamOrder::hostWaitsForEvent(uint64_t Event) {
  if (const auto Recorded = Events.find(Event); Recorded != Events.end())
    join(Host, Recorded->second);
  ++HostWaits;
}

void StreamOrder::hostWaitsForStream(StreamId Stream) {
  enqueue(Stream);
  join(Host, Streams[Stream].Seen);
  ++HostWaits;
}

void StreamOrder::hostWaitsForAll() {
  AllFinished = Now;
  Host.clear();
  ++HostWaits;
}

bool StreamOrder::isFinished(Moment Earlier) const {
  if (Earlier.Tick <= AllFinished)
    return true;
  // A stream is forgotten only when its work is finished.
  const auto Seen = Host.find(Earlier.Stream);
  return Seen == Host.end() ? !Streams.contains(Earlier.Stream)
                            : Earlier.Tick <= Seen->second;
}

bool StreamOrder::precedes(Moment Earlier, StreamId Stream) const {
  if (Earlier.Stream == Stream || isFinished(Earlier))
    return true;
  const auto Own = Streams.find(Stream);
  if (Own == Streams.end())
    return false;
  const auto Seen = Own->second.Seen.find(Earlier.Stream);
  return Seen != Own->second.Seen.end() && Earlier.Tick <= Seen->second;
}

} // namespace ttidy::sanitizer
