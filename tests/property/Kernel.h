// A kernel as a list of fetches and stores.
#ifndef TEXTURE_TIDY_TESTS_PROPERTY_KERNEL_H
#define TEXTURE_TIDY_TESTS_PROPERTY_KERNEL_H

#include <span>
#include <string_view>
#include <vector>

namespace ttidy::test {

inline constexpr unsigned TextureCount = 2;
inline constexpr int ThreadCount = 256;
/// In floats: what a texture covers, and a kernel may reach from its output.
inline constexpr int WindowSize = 4096;
inline constexpr int BufferSize = 2 * WindowSize;
inline constexpr int MaxShift = 512;
/// An index formula's value is in [-ThreadCount, IndexEnd).
inline constexpr int IndexEnd = ThreadCount + MaxShift;

/// An expression over the thread I, constants A and B in [1, ThreadCount), and
/// the launch's arguments S (`shift`) and F (`first`). Evaluate is the same
/// text, compiled, so its arithmetic is C++'s own.
struct Formula {
  std::string_view Text;
  int (*Evaluate)(int I, int A, int B, int S, bool F);
};

extern const Formula OwnElement, NextElement, ShiftedElement;
extern const Formula Always, IfFirst, UnlessFirst;
/// With negative operands, unsigned wrap-around and narrowing.
std::span<const Formula> integerIndices();
std::span<const Formula> integerGuards();

struct Term {
  const Formula *Form = nullptr;
  int A = 1;
  int B = 1;

  int at(int Thread, int Shift, bool First) const {
    return Form->Evaluate(Thread, A, B, Shift, First);
  }
};

struct Access {
  bool IsStore = false; ///< To the launch's output.
  unsigned Texture = 0;
  Term Index{&OwnElement};
  Term Guard{&Always};
  int Base = 0; ///< Added to the index.
  /// A function without a body does the store, or passes on the fetch's index.
  bool IsOpaque = false;
};

struct Kernel {
  std::vector<Access> Accesses;

  bool fetches(unsigned Texture) const;
  bool uses(const Formula &Form) const;
  bool takesFirst() const { return uses(IfFirst) || uses(UnlessFirst); }
  bool hasOpaqueCall() const;
};

} // namespace ttidy::test

#endif
