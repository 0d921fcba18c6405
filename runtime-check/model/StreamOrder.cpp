#include "runtime-check/model/StreamOrder.h"
#include <algorithm>

namespace ttidy::sanitizer {

void StreamOrder::join(Clock &Into, const Clock &From) const {
  for (const auto &[Stream, Tick] : From)
    if (Tick > AllFinished)
      Into[Stream] = std::max(Into[Stream], Tick);
}

void StreamOrder::create(StreamId Stream, bool Blocking) {
  Streams[Stream] = {{}, Blocking};
  Several = true;
}

Moment StreamOrder::enqueue(StreamId Stream) {
  Several |= Stream != LegacyStream;
  Queue &Own = Streams[Stream];
  if (Stream != LegacyStream) {
    if (Own.Blocking)
      join(Own.Seen, Streams[LegacyStream].Seen);
  } else {
    for (const auto &[Id, Other] : Streams)
      if (Other.Blocking && Id != Stream)
        join(Own.Seen, Other.Seen);
  }
  return {Stream, Own.Seen[Stream] = ++Now};
}

void StreamOrder::record(uint64_t Event, StreamId Stream) {
  enqueue(Stream);
  Events[Event] = Streams[Stream].Seen;
}

void StreamOrder::recordAll(uint64_t Event) {
  Clock All;
  for (const auto &[Id, Q] : Streams)
    join(All, Q.Seen);
  Events[Event] = std::move(All);
}

void StreamOrder::streamWaits(StreamId Stream, uint64_t Event) {
  if (const auto Recorded = Events.find(Event); Recorded != Events.end())
    join(Streams[Stream].Seen, Recorded->second);
}

void StreamOrder::hostWaitsForEvent(uint64_t Event) {
  if (const auto Recorded = Events.find(Event); Recorded != Events.end())
    join(Host, Recorded->second);
}

void StreamOrder::hostWaitsForStream(StreamId Stream) {
  enqueue(Stream);
  join(Host, Streams[Stream].Seen);
}

void StreamOrder::hostWaitsForAll() {
  AllFinished = Now;
  Host.clear();
}

bool StreamOrder::isFinished(Moment Earlier) const {
  const auto Seen = Host.find(Earlier.Stream);
  return Earlier.Tick <= AllFinished ||
         (Seen != Host.end() && Earlier.Tick <= Seen->second);
}

bool StreamOrder::precedes(Moment Earlier, StreamId Stream) const {
  const auto Own = Streams.find(Stream);
  // The order of a destroyed stream is no longer known.
  if (isFinished(Earlier) || Own == Streams.end() ||
      !Streams.contains(Earlier.Stream))
    return true;
  const auto Seen = Own->second.Seen.find(Earlier.Stream);
  return Seen != Own->second.Seen.end() && Earlier.Tick <= Seen->second;
}

} // namespace ttidy::sanitizer
