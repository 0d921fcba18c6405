// A CUDA program as a list of steps, apart from how it is spelled.
#ifndef TEXTURE_TIDY_TESTS_PROPERTY_PROGRAM_H
#define TEXTURE_TIDY_TESTS_PROPERTY_PROGRAM_H

#include "tests/property/Kernel.h"
#include <array>
#include <optional>
#include <vector>

namespace ttidy::test {

inline constexpr unsigned PointerCount = 3;
inline constexpr unsigned MaxWrappers = 3;
inline constexpr int ShiftPerIteration = 4;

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

enum class Condition {
  Flag, ///< Starts false; Toggle changes it.
  Mode, ///< From the command line, so either value, but one for a whole run.
  OddIteration, ///< Of the enclosing loop.
  OneIteration, ///< The one that Step::Iterations numbers.
};

/// What a call of a function without a body really does.
enum class Opaque { No, Performs, DoesNothing };

enum class ShiftSource { Constant, Iteration, OpaqueCall };

struct Step {
  unsigned Id = 0;
  Action Does = Action::Toggle;
  unsigned Pointer = 0; ///< For a launch, its output.
  /// The partner of a swap, or a launch's argument that the kernel never uses.
  std::optional<unsigned> Other;
  unsigned Texture = 0;
  int Offset = 0;        ///< Floats added to Pointer in a fill, bind or launch.
  unsigned Runs = 0;     ///< An index into Program::Kernels.
  unsigned Wrappers = 0; ///< How many calls away the launch is.
  ShiftSource ShiftFrom = ShiftSource::Constant;
  int Shift = 0;
  Condition Test = Condition::Flag; ///< For a launch, its argument `first`.
  unsigned Iterations = 0;
  bool UsesLibrary = false; ///< `std::swap`, or `cudaMemcpy` for a fill.
  Opaque Hidden = Opaque::No;
  std::vector<Step> Body;
  std::vector<Step> Otherwise;

  /// Numbers the launch in the source. Steps share a wrapper, and so its
  /// launch.
  unsigned site() const {
    constexpr unsigned FirstShared = 1000;
    return Wrappers ? FirstShared + 2 * Runs + Other.has_value() : Id;
  }
};

struct Program {
  std::array<bool, TextureCount> IsObject{};
  bool HasGlobals = false; ///< Else its variables are local to `main`.
  std::vector<Kernel> Kernels;
  std::vector<Step> Steps;
};

/// Whether one of the steps, at any depth, matches.
template <typename Predicate>
bool anyStep(const std::vector<Step> &Steps, const Predicate &Matches) {
  for (const Step &S : Steps)
    if (Matches(S) || anyStep(S.Body, Matches) || anyStep(S.Otherwise, Matches))
      return true;
  return false;
}

} // namespace ttidy::test

#endif
