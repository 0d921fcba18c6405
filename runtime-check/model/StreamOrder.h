// Which work is ordered before which, kept as vector clocks.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_STREAMORDER_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_STREAMORDER_H

#include "runtime-check/model/Resources.h"

namespace ttidy::sanitizer {

constexpr StreamId LegacyStream = 0;

class StreamOrder {
public:
  using Clock = std::map<StreamId, uint64_t>;

  /// A stream that was never announced is taken to be a blocking one.
  void create(StreamId Stream, bool Blocking);
  void destroy(StreamId Stream) { Streams.erase(Stream); }

  Moment enqueue(StreamId Stream);
  void record(uint64_t Event, StreamId Stream);
  void forgetEvent(uint64_t Event) { Events.erase(Event); }
  void streamWaits(StreamId Stream, uint64_t Event);
  /// The work that later work on Stream comes after.
  Clock clockOf(StreamId Stream) { return Streams[Stream].Seen; }
  void streamWaits(StreamId Stream, const Clock &For) {
    join(Streams[Stream].Seen, For);
  }
  /// For an event that stands for a whole context.
  void recordAll(uint64_t Event);
  void hostWaitsForEvent(uint64_t Event);
  void hostWaitsForStream(StreamId Stream);
  void hostWaitsForAll();

  bool isFinished(Moment Earlier) const;
  /// Whether Earlier is ordered before the latest work on Stream.
  bool precedes(Moment Earlier, StreamId Stream) const;
  bool sawSeveralStreams() const { return Several; }

private:
  struct Queue {
    Clock Seen;
    bool Blocking = true;
  };

  void join(Clock &Into, const Clock &From) const;

  std::map<StreamId, Queue> Streams;
  std::map<uint64_t, Clock> Events;
  Clock Host;
  /// Ticks count across streams, so a reused handle can't pass for its past.
  uint64_t Now = 0, AllFinished = 0;
  bool Several = false;
};

} // namespace ttidy::sanitizer

#endif
