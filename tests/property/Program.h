// A small CUDA program as a list of steps, apart from how it is spelled.
#ifndef TEXTURE_TIDY_TESTS_PROPERTY_PROGRAM_H
#define TEXTURE_TIDY_TESTS_PROPERTY_PROGRAM_H

#include <array>
#include <optional>
#include <vector>

namespace ttidy::test {

inline constexpr unsigned PointerCount = 3;
inline constexpr unsigned TextureCount = 2;

enum class Action {
  Allocate,
  Fill,
  Free,
  Swap,
  Bind,   ///< Or create an object.
  Unbind, ///< Or destroy one.
  Launch,
  Toggle,
  Branch,
  Loop,
};

/// Each thread of every kernel stores to its own element of the output.
enum class Kernel {
  NoFetch,
  OwnElement, ///< Fetches its own element first.
  Neighbour,  ///< Fetches another thread's.
  Reread,     ///< Fetches its own element after the store.
  Chosen,     ///< As Neighbour, from the texture that the condition picks.
};

enum class Condition {
  Flag,    ///< Starts false; Toggle changes it.
  Mode,    ///< From the command line, so either value, but one for a whole run.
  OddTrip, ///< Of the enclosing loop.
};

struct Step {
  unsigned Id = 0;
  Action Does = Action::Toggle;
  unsigned Pointer = 0; ///< For a launch, its output.
  /// The partner of a swap, or a launch's argument that the kernel never uses.
  std::optional<unsigned> Other;
  unsigned Texture = 0; ///< Chosen fetches the other one if Test fails.
  Kernel Runs = Kernel::NoFetch;
  Condition Test = Condition::Flag;
  unsigned Trips = 0;
  bool UsesLibrary = false; ///< `std::swap`, or `cudaMemcpy` for a fill.
  std::vector<Step> Body;
  std::vector<Step> Otherwise;
};

struct Program {
  std::array<bool, TextureCount> IsObject{};
  bool HasGlobals = false; ///< Else its variables are local to `main`.
  std::vector<Step> Steps;
};

} // namespace ttidy::test

#endif
