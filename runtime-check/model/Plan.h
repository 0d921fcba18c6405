// Decides, from a launch's arguments and its kernel's code, what the device has
// to watch. Planning changes nothing, so a launch can be planned again.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_PLAN_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_PLAN_H

#include "runtime-check/device/Job.h"
#include "runtime-check/model/Tracker.h"

namespace ttidy::sanitizer {

enum class Method : uint8_t {
  Original,  ///< Nothing that it can do would be a finding.
  Compared,  ///< The original, with its watches hashed before and after.
  LightCopy, ///< The arguments tell every site's target.
  FullCopy,
};

/// It holds all that the verdict needs, since the program will have moved on.
struct Plan {
  Method How = Method::Original;

  /// For the device, each with its subject at the same index.
  std::vector<View> Views;
  std::vector<TexturePtr> Textures;
  std::vector<Segment> Segments;
  std::vector<MemoryPtr> SegmentMemory;
  std::vector<Region> Regions;
  std::vector<MemoryPtr> RegionMemory;
  std::vector<Watch> Watches;
  std::vector<AccessPtr> WatchedWrites;

  /// For a light copy, one for each of the kernel's.
  struct Channel {
    std::optional<uint32_t> Target; ///< A view or a segment.
    Guard Told;
  };
  std::vector<Channel> Channels;
  bool HasGauges = false; ///< It is a ranged copy.

  /// Where each store and read-only load is expected to stay, by site. Empty if
  /// the arguments don't tell, or if staying there would prove nothing.
  std::vector<Extent> Expected;
  /// Names the launch in KernelHistory::Clean, if a full copy's verdict belongs
  /// there.
  std::string Signature;
  /// Names it in KernelHistory::Distances, if it would need a shadow.
  std::string Identity;
  bool MeasuresDistance = false;
  bool IsTakenToBeApart = false; ///< So it has none, and the verdict checks.

  /// A site that may use a texture, where no hook will tell whether it does.
  struct Suspect {
    TexturePtr Used;
    const Site *At;
    bool IsSure;                 ///< The site can have no other texture.
    bool IsUsable;               ///< Live, and on memory that is there.
    std::optional<size_t> Watch; ///< That of its bytes.
  };
  std::vector<Suspect> Suspects;

  std::vector<std::pair<MemoryPtr, AccessPtr>> Accesses; ///< Possible ones.
  std::vector<MemoryPtr> Read;
  bool ReadsAnything = false;
  bool MayLoadItsStores = false;          ///< Through the read-only cache.
  std::map<uint32_t, MemoryPtr> Pointers; ///< By word of the arguments.
  std::map<uint64_t, TexturePtr>
      Unusable; ///< Dead, foreign or of the wrong kind, by key.
  std::vector<TexturePtr> OnTargets; ///< Live ones on what it may write.
  std::map<uint32_t, ShortCopy> ShortCopies; ///< By view.
  MemoryPtr AddressedArray; ///< Its handle may be used as an address.
  std::string Shortfall;    ///< What won't be checked, if anything.

  /// What the device recorded in the latest launches of a plan that is reused,
  /// and how many in a row were judged on that with nothing to say.
  std::vector<Usage> LastUsages;
  unsigned QuietVerdicts = 0;

  bool runsCopy() const { return How >= Method::LightCopy; }
  /// Keeps the other checks when there is no memory for the cells.
  void dropRegions();
  AccessPtr &add(const MemoryPtr &M, AccessKind Does, Extent Bounds);
};

/// For a kernel that can be rewritten. Without room for a shadow, it trusts the
/// arguments wherever a light copy can verify them.
Plan planLaunch(Tracker &State, const Launch &L, bool HasShadow = true);

/// For a kernel that must run as it is.
Plan planComparison(Tracker &State, const Launch &L);

/// For a dependent launch, marks what it may do before it waits.
void markOverlaps(const Tracker &State, const Launch &L, Plan &P);

/// For a launch that can't have helper kernels after all.
void dropWatches(Plan &P, const std::string &Why);

/// Whether to record which bytes the launch uses of M, even where that is slow.
bool shouldMeasure(Tracker &State, const Launch &L, const Memory &M,
                   AccessKind Does);

/// Adds the write that a kernel may do through Pointer, with a watch if a race
/// could turn on it.
void addPossibleWrite(Tracker &State, const Launch &L, const MemoryPtr &M,
                      uint64_t Pointer, Plan &P);

/// The bytes of W from one of its chunks to another, and how many of them there
/// are in Count chunks.
Extent extentOfChunks(const Watch &W, uint32_t First, uint32_t Last,
                      uint32_t Count);

inline uint64_t cellCount(const Region &R) {
  return ((R.End - R.Begin - 1) >> R.Shift) + 1;
}

} // namespace ttidy::sanitizer

#endif
