// What one run of the interpreter saw: the events of all paths in program
// order, each with the condition under which it happens. It is not changed
// once the run has ended.
#ifndef TEXTURE_TIDY_CHECKER_TRACE_TRACE_H
#define TEXTURE_TIDY_CHECKER_TRACE_TRACE_H

#include "checker/symbolic/Algebra.h"
#include "checker/trace/Object.h"
#include "checker/trace/Provenance.h"
#include <array>
#include <deque>

namespace ttidy::analysis {

/// One iteration of a host loop.
struct LoopIteration {
  const Site *Loop = nullptr;
  unsigned Number = 0; ///< From 1; 0 for one reached by skipping.
  const LoopIteration *Outer = nullptr;
  bool MayNotRun = false; ///< Its test depends on something unknown.
  bool MayBind = true;    ///< This loop, or one around it.
};

struct Event {
  unsigned Time = 0;
  Condition When = nullptr;
  const Site *Where = nullptr;
  const LoopIteration *Iteration = nullptr;
  unsigned Thread = 0;   ///< The host thread; 0 for the entry point's.
  Term Device = nullptr; ///< The number of that thread's current device.

  /// The iteration that it is in whose predecessors are missing from the trace.
  const LoopIteration *skip() const;
  bool followsSkippedIterations() const { return skip() != nullptr; }
  /// Whether a path misses it merely because a loop ran fewer iterations.
  bool dependsOnIterationCount() const;
  /// Whether a call of HIP made it, so that the GPU may not be NVIDIA's.
  bool isOfHip() const;
};

/// The values of `cudaChannelFormatKind`.
enum class ChannelKind : uint8_t { Signed, Unsigned, Float };

struct ChannelFormat {
  ChannelKind Kind = ChannelKind::Float;
  int64_t Bits = 0; ///< Of each channel.
  int64_t Channels = 0;
  int64_t texelSize() const { return Bits / 8 * Channels; }
};

/// The values of `cudaArrayLayered` and `cudaArrayCubemap`, in both APIs.
enum ArrayFlag : uint8_t { Layered = 1, Cubemap = 4 };

struct Allocation : Event {
  Object *Memory = nullptr;
  Term Size = nullptr;    ///< In bytes; null for an array.
  Term RowSize = nullptr; ///< The width asked for, if pitched.
  Term Pitch = nullptr;
  std::array<Term, 3> Extent{}; ///< Of an array, in texels.
  Term Flags = nullptr;         ///< Of an array.
  Term TexelSize = nullptr;     ///< Also if a branch chooses the format.
  std::optional<ChannelFormat> Format;
  bool IsFromPool = false; ///< So no free of it waits for the device.
};

/// The out-parameter of a call that allocates.
struct AllocationTarget : Event {
  bool IsOnAllPaths = false; ///< Of those that make the call.
  Object *In = nullptr;      ///< Null if the pointer is.
  /// The value of a pointer variable that is null or was never set.
  bool IsUnset = false;
  bool IsVariable =
      false;        ///< It was read from a variable other than a parameter.
  ir::Type Pointee; ///< As the caller wrote it, before casts.
  std::string Spelling;
  std::string Function;
};

/// The descriptors that a call which makes an array or a texture was given.
struct Description : Event {
  const Event *Made = nullptr; ///< The allocation or the binding, if any.
  /// The bits of x, y, z and w, and the kind. Null if it takes no format.
  std::array<Term, 5> Format{};
  /// The other fields that the call reads, by name.
  llvm::SmallVector<std::pair<llvm::StringRef, Term>, 0> Fields;
  const Object *Holder = nullptr; ///< Of the format, or else of the fields.
};

/// The values of `cudaTextureAddressMode`.
enum AddressMode : uint8_t { Wrap, Clamp, Mirror, Border };

struct Setting {
  Term Is = nullptr;                ///< Null if not known.
  const Site *AssignedAt = nullptr; ///< Null if it was left at its default.
  Condition WhenAssigned = nullptr; ///< With AssignedAt.
};

struct Sampler {
  Setting NormalizedCoordinates;
  Setting LinearFilter;
  Setting NormalizedRead;
  std::array<Setting, 3> AddressModes;
  /// The driver API reads small integers as floats by default and leaves wide
  /// ones alone, where the runtime would refuse.
  bool PromotesByDefault = false;
};

enum class Layout : uint8_t { Linear, Pitched, Array };

/// What a texture or surface is a view of.
struct Resource {
  Layout Shape = Layout::Linear;
  Value Pointer;
  Term Size = nullptr; ///< Of linear memory; null if the call left it out.
  Term Width = nullptr;
  Term Height = nullptr;
  Term Pitch = nullptr;
  std::optional<ChannelFormat> Format;
  Term FirstLayer = nullptr; ///< Null unless it has a resource view.
};

/// The objects whose methods are running, the innermost first.
using Owners = llvm::SmallVector<Term, 2>;

struct Binding : Event, Resource {
  /// The paths that make the call with a valid pointer; When has those that
  /// pass it this Memory.
  Condition Reached = nullptr;
  Object *Handle = nullptr;
  Object *Reference = nullptr; ///< Null for an object.
  bool IsSurface = false;
  Object *Memory = nullptr; ///< Null if the pointer is.
  Term Offset = nullptr;    ///< Of the pointer in Memory.
  Term Shift = nullptr;     ///< How far before it texel 0 lies.
  const Assignment *ReturnedShift = nullptr;
  bool IsShiftQueried = false;
  Owners BoundBy;   ///< Of a reference.
  Sampler Sampling; ///< Of an object. A reference's is read at each launch.

  /// How many bytes it spans from its pointer on, if that is known.
  Term span(Algebra &Terms) const;
};

/// The end of an allocation or a binding.
struct Release : Event {
  enum Cause : uint8_t {
    Freed,
    Destroyed,
    Unbound,
    Replaced,
    Reset,
    Unregistered,
    Unmapped,
    Closed
  };
  Object *What = nullptr;
  Cause Why = Freed;
  Term Stream = nullptr; ///< Of a stream-ordered free.
};

/// The source or the destination of a 2D or 3D copy.
struct CopySide {
  /// Where the copy starts in an array: bytes, rows and slices.
  std::array<Term, 3> Position{};
  Term Pitch = nullptr; ///< Of memory other than an array.
};

/// A change to memory that is not a kernel's, or a read of it by the host.
struct Transfer : Event {
  enum Means : uint8_t {
    Copy,
    Fill,
    HostAccess,
    UnknownCode,
    /// A library computes To from From. It writes Size bytes or more.
    Computation,
  };
  Means How = Copy;
  Object *To = nullptr;
  Object *From = nullptr;
  Term Offset = nullptr; ///< In To.
  Term Size = nullptr;   ///< Null if not known.
  /// The bytes of a row, the rows and the slices. A run of bytes in an array
  /// has only the first.
  std::array<Term, 3> Extent{};
  CopySide Destination, Source;
  const UnknownReason *Unseen = nullptr; ///< What the unknown code is.
  Object *HostSide =
      nullptr;           ///< To or From, if the call says it is the host's.
  Term Stream = nullptr; ///< Null if it is complete when the call returns.
  /// A plain upload from pageable memory, which returns before it has arrived.
  bool IsStaged = false;

  /// Whether it writes an array from its first texel on.
  bool startsArray() const;
};

/// Host memory was registered, or a handle was passed to code we don't have.
struct ObjectEvent : Event {
  Object *What = nullptr;
  const UnknownReason *Unseen = nullptr; ///< That code.
};

/// The values of `cudaStreamLegacy` and `cudaStreamPerThread`.
enum DefaultStream : uint8_t { LegacyStream = 1, PerThreadStream = 2 };

/// A stream is the address of its handle, or a constant for a default stream:
/// its kind, plus this step for each device before its own.
inline constexpr int64_t DefaultStreamsOfADevice = 4;

struct Ordering : Event {
  enum Kind : uint8_t {
    /// For the device of Stream, or for all devices if that is null.
    HostWaitsForAll,
    HostWaitsForStream,
    HostWaitsForEvent,
    StreamRecordsEvent,
    StreamWaitsForEvent,
    StreamRuns, ///< Work that touches no memory that we follow.
  };
  Kind What = HostWaitsForAll;
  Term Stream = nullptr;
  Term Marker = nullptr;
};

/// What host threads do about each other.
struct ThreadEvent : Event {
  enum Kind : uint8_t {
    Starts, ///< The thread Started, which runs to its end at once.
    Joins,  ///< Any of the threads that it started.
    Locks,
    Unlocks,
    Waits, ///< On a condition, a barrier or a semaphore.
    /// An OpenMP region. Its threads are one in the trace.
    StartsTeam,
    EndsTeam,
  };
  Kind What = Starts;
  unsigned Started = 0;
  Term Mutex = nullptr;
  Term Member = nullptr; ///< What `omp_get_thread_num` gives in a team.
};

/// A loop of a kernel. Its body is evaluated once, for any iteration.
struct KernelLoop {
  Term Counter = nullptr;
  Condition Continues = nullptr; ///< Its test.
  Condition Repeats = nullptr;   ///< The paths that go on to another iteration.
  const KernelLoop *Outer = nullptr;
};

enum class AccessKind : uint8_t {
  Load,
  ReadOnlyLoad,
  Fetch,
  SurfaceRead,
  Store,
  Atomic,
  SurfaceWrite,
  /// Code that we don't have was handed the pointer, and may write through it.
  Escape,
};

/// The form of a texture or surface function.
struct Geometry {
  unsigned Dimensions = 1;
  bool IsLinearFetch = false; ///< `tex1Dfetch`.
  bool IsLayered = false;
  bool IsCubemap = false;
  bool IsGather = false;
};

/// What any one thread of a launch does to one place in memory.
struct Access {
  AccessKind Kind = AccessKind::Load;
  Condition When = nullptr;
  const Site *Where = nullptr;
  unsigned Order = 0; ///< Within a thread and an iteration.
  const KernelLoop *Loop = nullptr;
  Object *Memory = nullptr; ///< Null if a texture could not be followed.
  /// In bytes. An array's rows and layers are laid far apart.
  Term Offset = nullptr;
  int64_t Size = 0;
  Value Through;         ///< The pointer or handle.
  Term Stored = nullptr; ///< By a plain store.
  /// The paths that make it with a valid pointer or handle, wherever that
  /// leads.
  Condition Reached = nullptr;
  const UnknownReason *Unseen = nullptr; ///< Of an escape.
  Term Loaded = nullptr;                 ///< By a plain load.
  bool Overwrites = false; ///< An atomic that ignores the old value.

  // Of textures and surfaces only.
  const Binding *Texture = nullptr;
  Object *Reference = nullptr;
  llvm::StringRef Function;
  Geometry Form;
  ir::Type Texel;
  std::array<Term, 3> Coordinates{}; ///< As passed; a layer comes last.
  std::array<Term, 3> Texels{};      ///< The same, counted in whole texels.
  const Sampler *Sampling = nullptr;
  /// The first thread's texel, if its index needs a table that the host filled.
  Term FirstTexel = nullptr;

  bool isWrite() const {
    return Kind >= AccessKind::Store && Kind != AccessKind::Escape;
  }
  bool isRead() const { return Kind < AccessKind::Store; }
  bool isCachedRead() const {
    return Kind == AccessKind::Fetch || Kind == AccessKind::SurfaceRead;
  }
  bool usesTexture() const {
    return isCachedRead() || Kind == AccessKind::SurfaceWrite;
  }
};

/// What named a texture's memory names other memory by the time of a launch.
struct MovedPointer {
  enum Kind : uint8_t {
    BoundExpression, ///< The expression that was bound.
    BesideHandle,    ///< A pointer kept in one object with the handle.
    HandleSource,    ///< The place that the handle was copied from.
  };
  Kind What = BoundExpression;
  const Binding *Texture = nullptr;
  Target Now;
  const Assignment *MovedBy = nullptr;
  std::string Spelling;
  /// The runs in which Now has a texture that the program can still use.
  Condition HasOwnTexture = nullptr;
  /// The runs in which the program still has a pointer to the old buffer.
  Condition KeepsOld = nullptr;
  /// The variable is that of a later call or iteration than the bind's.
  bool IsOfLaterPass = false;
};

struct Launch : Event {
  FunctionRef Kernel; ///< Null if it is not known.
  Term Stream = nullptr;
  /// threadIdx.x, y, z and blockIdx.x, y, z, and how many there are of each.
  std::array<Term, 6> Indices{};
  std::array<Term, 6> Extents{};
  llvm::SmallVector<Term> Arguments; ///< The scalars, also those in structs.
  std::vector<Access> Accesses;
  std::vector<MovedPointer> Moved;
  Owners LaunchedBy; ///< If it fetches through a reference.
  bool HasRestrict = false;
  /// The runs in which it may start before the kernel ahead of it on its stream
  /// has ended; null for none.
  Condition StartsEarly = nullptr;
  /// The order of its first wait for that kernel, among its accesses.
  unsigned WaitsAt = ~0U;
  bool LetsNextStart = false; ///< Before its own threads have ended.
  /// Why its accesses are not all there.
  llvm::SmallVector<UnknownReason, 0> Doubts;
};

/// Code ran that we don't have, or not all of: nothing can be said to be absent
/// across it, of the objects that had escaped by then.
struct Gap : Event {
  UnknownReason Why;
  bool ReachesAll = false; ///< Escaped or not.
  /// Statements were lost among calls that use textures.
  bool MayHideTextureCode = false;
  /// It was handed numbers and gave numbers back, so it won't wait on a stream.
  bool OnlyComputes = false;
};

/// Instructions that a run did not execute.
struct SkippedCode {
  FunctionRef Function;
  uint32_t Begin = 0;
  uint32_t End = ir::NoIndex;
  UnknownReason Why;
};

/// Of just that instruction.
SkippedCode omissionOf(const Site &Step, UnknownReason Why = {});

struct Trace {
  llvm::StringRef Entry;
  /// What the entry was called with, and what the calls before it returned.
  llvm::SmallVector<Term> Arguments, Results;
  int64_t Steps = 0;
  /// Whether it starts at `main`, and so has seen all that came before.
  bool IsWholeProgram = false;
  /// Whether it was followed to its end.
  bool IsComplete = true;
  std::deque<Allocation> Allocations;
  std::deque<AllocationTarget> AllocationTargets;
  std::deque<Description> Descriptions;
  std::deque<Binding> Bindings;
  /// Those that the contracts of classes give to unknown handles.
  std::deque<Binding> Promised;
  std::deque<Release> Releases;
  std::deque<Transfer> Transfers;
  std::deque<ObjectEvent> Pinnings;
  std::deque<ObjectEvent> Escapes;
  /// The host stored a pointer or a handle through a pointer that we had lost.
  std::deque<ObjectEvent> LostStores;
  /// What is, or may be, an array was given to a call that takes a pointer.
  std::deque<ObjectEvent> PointerUses;
  std::deque<Ordering> Orderings;
  std::deque<ThreadEvent> ThreadEvents;
  std::deque<Launch> Launches;
  std::deque<Gap> Gaps;
  /// The handles and arrays that can still be reached at the end.
  llvm::DenseSet<const Object *> Reachable;
  /// Code that would have run, but for a limit.
  std::vector<SkippedCode> Abandoned;
  /// Code that all paths went around.
  std::vector<SkippedCode> Bypassed;
  /// Branches that no path took, unless code that we don't have steers them.
  std::vector<SkippedCode> Doubtful;
  /// The places where a limit was reached.
  std::vector<UnknownReason> Limits;
};

} // namespace ttidy::analysis

#endif
