// What a check produces, apart from how it is printed.
#ifndef TEXTURE_TIDY_CHECKER_BASE_FINDING_H
#define TEXTURE_TIDY_CHECKER_BASE_FINDING_H

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

namespace ttidy {

struct Place {
  std::string File; ///< Absolute.
  uint32_t Line = 0;
  uint32_t Column = 0; ///< In bytes, from 1.
  auto operator<=>(const Place &) const = default;
};

struct Note {
  Place Where;
  std::string Message;
  auto operator<=>(const Note &) const = default;
};

/// What a rule knows of the edit that mends its finding. Each kind says what
/// stands at the places.
struct FixHint {
  enum class Kind : uint8_t {
    None,
    TakeAddress,   ///< An allocation, which was given a pointer's value.
    AwaitLaunch,   ///< A launch, and the destroy that must wait for it.
    DestroyHandle, ///< The creation of an object.
    /// A bind or a copy, the launch that needs it again, and perhaps what moved
    /// the pointer.
    Repeat,
    /// The call that makes an object, the launch that needs it anew, and what
    /// moved the pointer; then, if the new buffer has an object, its call.
    Recreate,
    MoveRelease,  ///< An unbind, destroy or free, and the launch after it.
    OrderStreams, ///< Two calls on different streams.
    /// These are at a call whose size should count bytes. Text is a texel's
    /// type.
    ScaleSize,
    ScalePitch,
    ScaleWidth,
    CorrectUnit, ///< Likewise, if the size has the `sizeof` of another type.
    /// Assignments, or calls, whose value or name becomes Text.
    Assign,
    Rename,
    SetAxis,      ///< The assignment of an address mode; Text is another axis.
    AddOffset,    ///< A bind, its launch, that kernel, and its fetches.
    LoadPlainly,  ///< A cached read; then, of a fetch, the store of that
                  ///< element.
    DropRestrict, ///< A parameter.
  };

  Kind What = Kind::None;
  std::vector<Place> Places;
  std::string Text;

  auto operator<=>(const FixHint &) const = default;
};

struct Finding {
  Place Where;
  std::string Rule;
  std::string Message;
  std::string Function;    ///< The one that Where lies in, if any.
  std::vector<Note> Notes; ///< How the fault comes about, in order.
  std::string Advice;      ///< How to fix it: "bind it before this launch".
  /// Findings that share one of these keys have one cause. Of those that pass
  /// the user's filters, the first stands for all.
  std::vector<std::string> Causes;
  /// Further lines that lead to the fault, which no note shows.
  std::vector<Place> Related;
  unsigned Time = 0; ///< When it happens in its run. The earliest is the first.
  FixHint Hint;
  /// It works on today's hardware. Else it gives wrong data or a failed call.
  bool IsFragile = false;
  auto operator<=>(const Finding &) const = default;
};

/// Why a launch was not checked. Equal reasons of two launches are one cause.
struct Reason {
  Place Where;
  std::string Message;
  std::string Advice;
  /// The main file of the unit, if this stems from code that didn't parse
  /// there. The unit's missing header or error is then the cause.
  std::string BrokenUnit;
  /// Names the kind of reason, and stays when the message is reworded.
  std::string Code;
  auto operator<=>(const Reason &) const = default;
};

/// A buffer or an array.
struct MemoryUse {
  std::string Name; ///< Empty if it has none.
  std::string Kind; ///< As the manual lists them, such as `device`.
  Place Origin;     ///< Its allocation or declaration, if that is known.
  auto operator<=>(const MemoryUse &) const = default;
};

/// A texture or surface on one memory, as a launch uses it.
struct TextureUse {
  std::string Name;
  Place Made; ///< Its bind or creation, if that is known.
  MemoryUse Memory;
  bool IsSurface = false;
  bool IsWritten = false; ///< The launch writes that memory.
  /// What last wrote the memory, and what moved its pointer after the bind.
  std::vector<Place> Fills, Moves;
  auto operator<=>(const TextureUse &) const = default;
};

/// From best to worst.
enum class Verdict : uint8_t { Clean, Unchecked, Finding };

/// A launch in the source that may use a texture, a surface or the read-only
/// cache, over all the contexts in which it was met. A kernel that has no
/// launch among the sources stands at its definition.
struct LaunchVerdict {
  Place Where;
  std::string Kernel;
  std::string Function; ///< The one that Where lies in.
  Verdict Outcome = Verdict::Clean;
  /// Never empty if it is unchecked. A launch with a finding may have some too.
  std::vector<Reason> Reasons;
  /// Its accesses, binds, settings and allocations, in the contexts where no
  /// finding asks to change them. Sorted.
  std::vector<Place> ReliesOn;
  /// What it needs of callers that are not among the sources. Sorted.
  std::vector<Note> Assumes;
  std::vector<TextureUse> Textures; ///< Sorted.
  std::vector<MemoryUse> Writes;    ///< Sorted.
  auto operator<=>(const LaunchVerdict &) const = default;
};

/// How much the analysis saw. Counts are of places in the source.
struct Coverage {
  unsigned Launches = 0;
  unsigned Fetches = 0;
  /// Each fetch that was not traced to its memory, with the reason.
  std::vector<Note> UntracedFetches;
  /// Each place where the analysis gave up, such as at a step limit.
  std::vector<Note> Limits;
  std::vector<LaunchVerdict> Verdicts; ///< Sorted.
  /// The kernels that fetch and that nothing launches; the message is the name.
  std::vector<Note> DeadKernels;
};

} // namespace ttidy

#endif
