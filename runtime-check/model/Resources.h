// What the program has made, in terms that need no CUDA header.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_RESOURCES_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_RESOURCES_H

#include "checker/base/CudaLimits.h"
#include "runtime-check/device/Layout.h"
#include "runtime-check/ptx/Kernel.h"
#include "runtime-check/report/Finding.h"
#include <array>
#include <map>
#include <memory>
#include <optional>

namespace ttidy::sanitizer {

using StreamId = uint64_t;
using ContextId = uint64_t;

/// The host thread that makes a call, and the device that is current on it.
struct Caller {
  uint64_t Thread = 0;
  int Device = 0;
};

/// The bounds of the bytes that something used, and how many it used.
struct Extent {
  uint64_t Low = 0, High = 0, Bytes = 0;
  /// How far inside Low and High the true ends may lie.
  uint64_t Slack = 0;

  bool isDense() const { return Bytes >= High - Low; }
  bool meets(const Extent &Other) const {
    return Low < Other.High && Other.Low < High;
  }
  bool holds(const Extent &Other) const {
    return Low <= Other.Low && Other.High <= High;
  }
  /// Grows to hold Other. One without bytes holds nothing.
  void include(const Extent &Other) {
    Low = Low < High ? std::min(Low, Other.Low) : Other.Low;
    High = std::max(High, Other.High);
    Bytes += Other.Bytes;
    Slack = std::max(Slack, Other.Slack);
  }
};

/// A place in the order of one stream.
struct Moment {
  StreamId Stream = 0;
  uint64_t Tick = 0;

  bool operator==(const Moment &) const = default;
};

/// How one launch is counted. A later race can still make it an unchecked one.
struct Account {
  std::shared_ptr<const Kernel> Code;
  SiteId Site = 0;
  Coverage Counted = Coverage::Awaited;
};

enum class AccessKind : uint8_t { Fetch, Write, Free };

struct Access;
using AccessPtr = std::shared_ptr<Access>;

/// Work on some memory that the host may not have waited for yet.
struct Access {
  AccessKind Does = AccessKind::Fetch;
  Extent Bounds; ///< What it is taken to stay in.
  bool IsMeasured = false;
  bool IsOfWholeBinding = false; ///< A fetch that no hook can measure.
  bool IsPrecaution = false;     ///< Not known to happen, nor pointed to.
  bool HasOtherWriter = false;   ///< So a change may not be its own.
  /// Launches that it may run beside, though they come before it in order.
  std::vector<Moment> Overlaps;
  bool MayWaitForThem = false; ///< Whether it does can't be told.
  /// The same for accesses that are known to use the same bytes; 0 for none.
  uint64_t Pattern = 0;
  Moment When;
  StackId Stack = 0;
  std::shared_ptr<Account> By;   ///< Null unless it is a launch.
  std::vector<AccessPtr> Rivals; ///< Earlier ones that nothing orders.

  // Known once the device has answered.
  bool Happened = false;
  std::optional<Extent> Bytes;
  uint64_t ChunkBytes = 0; ///< If a watch gave Bytes, how coarse they are.
};

struct Format {
  unsigned ComponentBytes = 0; ///< 0 for compressed and planar formats.
  unsigned Components = 1;
  bool IsFloat = false;

  unsigned texelBytes() const { return ComponentBytes * Components; }
};

struct ArrayShape {
  std::array<uint64_t, 3> Size{}; ///< 0 for an axis that it doesn't have.
  Format Texel;
  bool Layered = false, Cubemap = false;
};

struct Memory;
using MemoryPtr = std::shared_ptr<Memory>;

/// An array's contents as a copy of linear memory.
struct Snapshot {
  MemoryPtr Source;
  Extent Bytes;
  StackId Copied = 0;
  bool OfKernelOutput = false;
  uint64_t TimingPoints = 0; ///< Those before the copy.
  /// Set while the source holds newer data that nothing has read.
  std::optional<StackId> Outdated;
  /// The kernel and arguments of the launch that outdated it, and its place.
  std::string Producer;
  uint64_t ProducerTick = 0;
  unsigned Repeats = 0; ///< Of that launch, with nothing between.
  /// A fetch of the old data. A read of the new data withdraws it.
  std::optional<Finding> Pending;
};

/// A copy to every row of an array, of as many bytes as a row has texels.
struct ShortCopy {
  Extent Bytes;
  StackId Copied = 0;
};

/// An allocation or an array.
struct Memory {
  uint64_t Base = 0, Bytes = 0; ///< An array counts from 0.
  ContextId Context = 0;
  std::optional<ArrayShape> Array;
  uint64_t Id = 0;     ///< Never used twice.
  uint64_t Mipmap = 0; ///< The Id of the mipmapped array that it is a level of.
  /// False if we only asked the driver about it, and don't know its true end.
  bool SawAllocation = true;
  bool KernelMayHaveWritten = false;
  StackId Allocated = 0;
  std::optional<StackId> Freed;
  std::optional<Snapshot> Copy;   ///< Changes in the backlog's order.
  bool MayBeFilled = false;       ///< An array, by a copy or a surface.
  std::optional<ShortCopy> Short; ///< While that is all that filled it.
  /// Of an array and of its source, the same at once.
  std::weak_ptr<Memory> FilledFrom;
  std::map<uint64_t, Extent> CopiedOut; ///< By the array's Id.
  std::vector<AccessPtr> Unfinished;
  uint64_t PrunedAt = 0; ///< In waits of the host.
  Extent EverBound;
  std::map<uint32_t, MemoryPtr> Levels; ///< Those that the program asked for.
  uint32_t LevelCount = 0;
  /// Only the device writes it, and reading it moves nothing.
  bool IsDeviceOnly = false;
  bool IsStreamOrdered = false; ///< So cudaFree waits for nothing.
  bool IsKeptForGraph = false;  ///< A part of a pool that outlives its free.

  struct Hole {
    uint64_t End;
    StackId Made;
  };
  std::map<uint64_t, Hole> Holes; ///< What is not mapped, by its start.

  uint64_t end() const { return Base + Bytes; }
  const char *noun() const { return Array ? "array" : "buffer"; }
  Extent whole() const { return {Base, end(), Bytes}; }
  void unmap(const Extent &Part, StackId At);
  void map(const Extent &Part);
  /// Copy is null for a write that can't be sized.
  void noteFill(const Access *Copy);
  std::vector<Extent> mappedParts(const Extent &Of) const;
};

enum class Layout : uint8_t { Linear, Pitched, Array, Mipmapped };

struct Resource {
  Layout Kind = Layout::Linear;
  uint64_t Address = 0; ///< Or the array's handle.
  uint64_t Bytes = 0;   ///< Linear.
  uint64_t Offset = 0;  ///< Linear: how far before Address the fetches start.
  uint64_t Width = 0, Height = 0, Pitch = 0;
  Format Texel;

  // From a resource view.
  bool Compressed = false;
  uint32_t FirstLevel = 0, FirstLayer = 0, Layers = 0; ///< No layers for all.

  bool isArray() const { return Kind >= Layout::Array; }
  /// From Address to the end of the last texel.
  uint64_t span() const {
    return Kind == Layout::Linear ? Bytes
           : Height ? (Height - 1) * Pitch + Width * Texel.texelBytes()
                    : 0;
  }
};

struct Sampler {
  std::array<AddressMode, 3> Modes = {AddressMode::Clamp, AddressMode::Clamp,
                                      AddressMode::Clamp};
  bool Normalized = false, Filtered = false;
  bool ReadsNormalized = true; ///< The driver's default; moot for floats.
  bool ChoseReadMode = false;
  bool HasInvalidMode = false; ///< A filter or address mode is no enumerator.
  bool BlendsLevels = false;
  bool HasPlainLevels = false; ///< A fetch's level is the one that it asks for.
  std::array<float, 2> LevelRange{};
};

enum class Standing : uint8_t { NeverBound, Live, Unbound, Destroyed };

/// What launches did with one binding. It changes in the backlog's order.
struct BindingHistory {
  struct Use {
    Moment When;
    StackId Stack;
    std::string Kernel;
  };
  std::optional<Use> Last;
  bool BinderFetched = false;
  /// Another thread fetched it in place of its own binding.
  std::optional<Finding> Usurped;

  /// The buffers written by the launches that fetched it, by kernel and word of
  /// the arguments.
  struct Output {
    std::weak_ptr<Memory> Buffer;
    StackId Launched;
    bool IsRepeated = false; ///< The launch before that wrote it too.
  };
  std::map<std::pair<const Kernel *, uint32_t>, Output> Outputs;
};

/// A texture or surface, reference or object. One that a plan holds never
/// changes: the tracker changes a copy.
struct Texture {
  std::string Name; ///< Of a reference.
  bool IsReference = false, IsSurface = false;
  ContextId Context = 0;
  Standing State = Standing::NeverBound;
  /// Its bind was reported, so what follows from that is not.
  bool Explained = false;
  Resource Bound;
  Sampler Sampling;
  MemoryPtr Storage; ///< Null if it is not CUDA's memory.
  StackId BoundAt = 0, EndedAt = 0, SampledAt = 0;
  bool IsLevel = false;      ///< Stands for one level of a mipmapped texture.
  bool EndedByReset = false; ///< And not by the program's own call.
  std::shared_ptr<BindingHistory> History = std::make_shared<BindingHistory>();

  Caller BoundBy;

  struct Displaced {
    uint64_t Address;
    StackId BoundAt;
    std::shared_ptr<const BindingHistory> History;
  };
  /// Of a reference: each thread's latest binding that another bind replaced.
  std::map<uint64_t, Displaced> Replaced;

  bool isWholeMipmap() const {
    return Bound.Kind == Layout::Mipmapped && !IsLevel;
  }
  /// Needs Storage, and stays inside it.
  Extent bytes() const;
  /// The call since which none of its bytes is mapped, if so.
  std::optional<StackId> unmapped() const;
  bool isLive() const { return State == Standing::Live; }
  bool returnsFloat() const {
    return Bound.Texel.IsFloat ||
           (Sampling.ReadsNormalized && Bound.Texel.ComponentBytes <= 2);
  }
  /// "texture 'image'", "a surface object".
  std::string title() const {
    const std::string Noun = IsSurface ? "surface" : "texture";
    return Name.empty() ? "a " + Noun + (IsReference ? " reference" : " object")
                        : Noun + " '" + Name + "'";
  }
};
using TexturePtr = std::shared_ptr<const Texture>;
using SymbolTable = std::map<std::string, uint64_t>;

struct Launch {
  std::shared_ptr<const Kernel> Code;
  std::string Arguments; ///< Their bytes, laid out as Kernel::Parameters says.
  std::array<uint32_t, 3> Grid{1, 1, 1}, Block{1, 1, 1};
  StreamId Stream = 0;
  ContextId Context = 0;
  StackId Stack = 0;
  /// The address of each variable, and the handle of each reference.
  std::shared_ptr<const SymbolTable> Symbols;
  StackId GraphStack = 0; ///< Where its graph is launched, if it is a node.
  /// Why no checked copy runs, and how to get one.
  std::shared_ptr<const std::string> WhyOriginal;
  Caller By;
  SiteId Site = 0;
  std::vector<Moment> Overlaps; ///< The launches that it is a dependent of.

  template <typename Number> Number argument(uint32_t Offset) const {
    Number Value = 0;
    if (Offset + sizeof Value <= Arguments.size())
      Arguments.copy(reinterpret_cast<char *>(&Value), sizeof Value, Offset);
    return Value;
  }
  uint64_t word(uint32_t Offset) const { return argument<uint64_t>(Offset); }
};

/// The value in a map of pointers, or null.
template <typename Map, typename Key>
Map::mapped_type lookUp(const Map &In, const Key &K) {
  const auto Found = In.find(K);
  return Found == In.end() ? nullptr : Found->second;
}

} // namespace ttidy::sanitizer

#endif
