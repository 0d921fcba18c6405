// The control block: what the host tells the hooks about one launch, and what
// they tell it back. Compiled for both sides. Results start as zero bytes.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_DEVICE_LAYOUT_H
#define TEXTURE_TIDY_RUNTIME_CHECK_DEVICE_LAYOUT_H

#include <cstdint>

#ifdef __CUDACC__
#define TTIDY_BOTH __host__ __device__ __forceinline__
#else
#define TTIDY_BOTH inline
#endif

namespace ttidy::sanitizer {

enum class Operation : uint8_t {
  Fetch,
  Gather,
  SurfaceRead,
  SurfaceWrite,
  Store, ///< Atomics too.
  ReadOnlyLoad,
};

enum class Geometry : uint8_t {
  Elements, ///< tex1Dfetch.
  Line,
  Plane,
  Volume,
  LayeredLine,
  LayeredPlane,
  Cube,
  LayeredCube,
};

/// How many coordinates a fetch has, besides the layer.
TTIDY_BOTH unsigned axesOf(Geometry Shape) {
  if (Shape == Geometry::Volume || Shape >= Geometry::Cube)
    return 3;
  return Shape == Geometry::Plane || Shape == Geometry::LayeredPlane ? 2 : 1;
}

TTIDY_BOTH bool isLayered(Geometry Shape) {
  return Shape == Geometry::LayeredLine || Shape == Geometry::LayeredPlane ||
         Shape == Geometry::LayeredCube;
}

enum class AddressMode : uint8_t { Wrap, Clamp, Mirror, Border };

/// One instrumented instruction.
struct SiteCode {
  Operation Op = Operation::Fetch;
  Geometry Shape = Geometry::Elements;
  uint8_t Bytes = 0; ///< Of one access; 0 for a fetch, which reads texels.
  bool Traps = false;
  bool CountsTexels = false; ///< A formatted surface access, whose x does.
  bool HasGradient = false;  ///< So its level of a mipmap is unknown.
  bool IsWide =
      false; ///< A matrix or bulk store, whose start tells too little.

  bool hasFloatCoordinates() const {
    return !Bytes && Shape != Geometry::Elements;
  }
};

constexpr uint32_t NoRegion = ~0U;
/// Marks the key of a reference, whose other bits are its index in the kernel.
constexpr uint64_t ReferenceKey = 1ULL << 62;
/// The key of the view on one level of a mipmapped texture.
TTIDY_BOTH uint64_t levelKey(uint64_t Key, uint32_t Level) {
  return Key | static_cast<uint64_t>(Level + 1) << 48;
}
/// Marks the target of a handle with no view, whose other bits are the handle.
constexpr uint32_t UnknownHandle = 1U << 31;
/// Stands for ReferenceKey in such a target.
constexpr uint32_t UnknownReference = 1U << 30;

/// Three bounds part a site's sizes into four bands, and the device records
/// which bands it met. A size is the index of tex1Dfetch, a surface's x (all
/// ones if it is misaligned), or the bits of a fetch's largest absolute
/// coordinate.
struct Bands {
  uint32_t Bounds[3] = {0, ~0U, ~0U};

  TTIDY_BOTH unsigned of(uint32_t Size) const {
    return static_cast<unsigned>(Size >= Bounds[0]) +
           static_cast<unsigned>(Size >= Bounds[1]) +
           static_cast<unsigned>(Size >= Bounds[2]);
  }
};
constexpr unsigned BandCount = 4;

/// A texture or surface that the launch may use.
struct View {
  uint64_t Key = 0;
  uint64_t Base = 0; ///< Arrays count their bytes from 0, row after row.
  uint64_t Pitch = 0;
  uint32_t Size[3] = {1, 1, 1}; ///< In texels; layers count in the last.
  Bands Sizes;
  uint32_t Region = NoRegion;
  uint8_t TexelBytes = 1;
  AddressMode Modes[3] = {};
  bool Linear = false, Normalized = false, Filtered = false;
  bool Measured = false;  ///< Record the range of bytes that is used.
  bool Doomed = false;    ///< Using it may kill the launch.
  bool HasLevels = false; ///< Some of them have views of their own.
  bool Marked = false;    ///< Record the marks of every fetch.
  bool BlendsLevels = false;
  float LevelRange[2] = {};
};
static_assert(sizeof(View) == 72, "it serves as a key, so it has no padding");

/// Addresses that the rules treat alike.
struct Segment {
  uint64_t Begin = 0, End = 0;
  uint32_t Region = NoRegion;
  bool Measured = false;
};

/// A thread at a site: thread * number of sites + site.
using Actor = uint64_t;
constexpr Actor NoActor = ~0ULL;

enum class Hazard : uint8_t { WriteRead, InPlace, ReadOnlyLoad };
constexpr unsigned HazardKinds = 3;

/// How many cells had a hazard, and one of them.
struct Incident {
  uint64_t Count = 0, Address = 0;
  Actor Reader = 0, Writer = 0;
};

/// Bytes that the launch may both fetch and write, with a cell for each texel.
struct Region {
  uint64_t Begin = 0, End = 0;
  uint64_t Cells = 0; ///< Their device address.
  uint32_t Shift = 0; ///< A cell covers 2^Shift bytes.
  Incident Incidents[HazardKinds];
};

// What a fetch's coordinates show.
constexpr uint32_t PastFirstLayer = 1;
constexpr uint32_t Blends = 2;
/// It is not where a program would put a texel if it forgot the half.
constexpr uint32_t OffCorners = 4;

/// What one site did to one view or segment.
struct Usage {
  uint64_t Key = 0;
  /// Only if measured. The lowest address is inverted, so that zero means none.
  uint64_t NotLow = 0, High = 0, Bytes = 0;
  uint32_t BandsMet = 0; ///< A bit for each.
  uint32_t Marks = 0;

#ifndef __CUDACC__
  bool operator==(const Usage &) const = default;
#endif
  TTIDY_BOTH static uint64_t key(uint32_t Site, uint32_t Target) {
    return (static_cast<uint64_t>(Site) + 1) << 32 | Target;
  }
  bool met(unsigned Band) const { return BandsMet >> Band & 1; }
  uint32_t site() const { return (Key >> 32) - 1; }
  uint32_t target() const { return static_cast<uint32_t>(Key); }
};

/// The values for which a site has nothing new to record. Rewritten code tests
/// this inline, and calls a hook only for the others. For an address, Low and
/// High are a start and a length. For a handle, Low is its key, and the halves
/// of High are the start and length of a range of sizes.
struct alignas(16) Quiet {
  uint64_t Low, High;
};

/// What a light copy is told of its launch.
struct TallyHeader {
  uint64_t Tallies;
  uint64_t LastWords; ///< As in Control.
};

/// What it is told of a channel. For a handle, the 32-bit bounds of its bands,
/// and its view. For an address, the start and the length of the addresses that
/// it is expected to use, which are band 0; all others are band 1.
struct Guard {
  uint64_t Words[2];
};

/// A light copy of a kernel calls no hook. Each thread keeps the bands that it
/// met, four bits for each channel, and at its end adds them to its
/// multiprocessor's tally.
constexpr unsigned ChannelsPerWord = 32 / BandCount, WordsPerTally = 8;
constexpr unsigned TallyCount = 64;
/// The first channel is no site's; every thread sets it, to show that the copy
/// ran.
constexpr unsigned MostChannels = ChannelsPerWord * WordsPerTally - 1;
struct BandTally {
  uint32_t Words[WordsPerTally];
};

/// In a ranged copy some of these follow each tally: the box around the
/// coordinates of one handle, with the layer last, or the range of one
/// pointer's stores, in elements from the start of its guard. Floats are mapped
/// to integers of the same order.
struct Gauge {
  uint32_t NotLeast[3], Most[3];
  uint64_t Count;
};
constexpr unsigned MostGauges = 31;

TTIDY_BOTH uint32_t tallyBytes(uint32_t Gauges) {
  return sizeof(BandTally) + Gauges * sizeof(Gauge);
}

/// Followed by one Quiet for each site; the pointers lead to the rest.
struct alignas(16) Control {
  uint64_t Sites, Views, Segments, Regions, Usages;
  uint64_t LastWords; ///< A Usage in host memory, which outlives a crash.
  uint64_t Ran;       ///< Set by the first thread, to show that the copy ran.
  uint32_t SiteCount, ViewCount, SegmentCount, RegionCount;
  uint32_t UsageMask, ActorBits;
  uint32_t HasUsageForAll; ///< For each site and target, so none are hashed.
};

} // namespace ttidy::sanitizer

#endif
