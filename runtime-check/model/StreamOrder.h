// Which work is ordered before which, kept as vector clocks.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_STREAMORDER_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_STREAMORDER_H

#include "runtime-check/model/Resources.h"
#include <utility>

namespace ttidy::sanitizer {

constexpr StreamId LegacyStream = 0;

class StreamOrder {
public:
  using Clock = std::map<StreamId, uint64_t>;

  /// A stream that was never announced is taken to be a blocking one.
  void create(StreamId Stream, bool Blocking);
  /// Its work goes on. No later stream may have the same id.
  void destroy(StreamId Stream);

  Moment enqueue(StreamId Stream);
  void record(uint64_t Event, StreamId Stream);
  /// The same for an event that takes no place of its own in the stream.
  void recordSoFar(uint64_t Event, StreamId Stream);
  /// For one that the stream's latest launch may trigger before it is done.
  void recordTrigger(uint64_t Event, StreamId Stream);
  /// The launches that the next one on Stream may start beside. IsDependent
  /// says that it asks to overlap the one before it.
  std::vector<Moment> overlapsOf(StreamId Stream, bool IsDependent);
  void forgetEvent(uint64_t Event);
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
  /// The stream's latest work is an upload that is about to arrive.
  void stageUpload(StreamId Stream) { Staged = Streams[Stream].Seen; }
  /// The host has done something that takes longer than that.
  void outlastUpload() { join(Host, std::exchange(Staged, {})); }

  bool isFinished(Moment Earlier) const;
  /// Whether Earlier is ordered before the latest work on Stream.
  bool precedes(Moment Earlier, StreamId Stream) const;
  /// False while all work has been on the legacy stream, one after another.
  bool mayOverlap() const { return Several; }
  void expectOverlap() { Several = true; }
  /// Whether only Stream has had work since this tick.
  bool isAloneSince(uint64_t Tick, StreamId Stream) const {
    return Stream == LastStream && Switched <= Tick;
  }
  uint64_t now() const { return Now; }
  uint64_t hostWaits() const { return HostWaits; }

private:
  struct Queue {
    Clock Seen;
    bool Blocking = true, IsDestroyed = false;
    uint64_t Last = 0;            ///< The tick of its latest work.
    std::vector<Moment> Triggers; ///< Awaited since its last work.
  };

  void join(Clock &Into, const Clock &From) const;
  /// Orders it with the legacy stream, or the legacy stream with the others.
  Queue &followDefaults(StreamId Stream);
  void dropFinishedStreams();

  std::map<StreamId, Queue> Streams;
  std::map<uint64_t, Clock> Events;
  std::map<uint64_t, Moment> TriggerEvents;
  Clock Host, Staged;
  uint64_t Now = 0, AllFinished = 0; ///< Ticks count across streams.
  uint64_t HostWaits = 0, Switched = 0;
  StreamId LastStream = LegacyStream;
  bool Several = false;
};

} // namespace ttidy::sanitizer

#endif
