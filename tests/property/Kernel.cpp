#include "tests/property/Kernel.h"
#include <algorithm>

namespace ttidy::test {

#define FORMULA(Expression)                                                    \
  {#Expression,                                                                \
   []([[maybe_unused]] int I, [[maybe_unused]] int A, [[maybe_unused]] int B,  \
      [[maybe_unused]] int S,                                                  \
      [[maybe_unused]] bool F) { return static_cast<int>(Expression); }}

const Formula OwnElement = FORMULA(I);
const Formula NextElement = FORMULA((I + A) % 256);
const Formula ShiftedElement = FORMULA(I + S);
const Formula Always = FORMULA(true);
const Formula IfFirst = FORMULA(F);
const Formula UnlessFirst = FORMULA(!F);

// NOLINTBEGIN(modernize-avoid-c-style-cast): as CUDA programs spell them.
std::span<const Formula> integerIndices() {
  static constexpr Formula Indices[] = {FORMULA(255 - I),
                                        FORMULA(2 * I + A % 2),
                                        FORMULA((I - A) % B),
                                        FORMULA((A - I) % 64),
                                        FORMULA((I - A) / 4),
                                        FORMULA((I - A) >> 2),
                                        FORMULA((I - A) & 63),
                                        FORMULA((int)((unsigned)(I - A) % B)),
                                        FORMULA((int)((unsigned)(I - A) >> 24)),
                                        FORMULA((unsigned char)(I + A)),
                                        FORMULA((unsigned char)(I - A)),
                                        FORMULA((signed char)(I + A)),
                                        FORMULA((short)(I * 256 + A) / 256)};
  return Indices;
}

std::span<const Formula> integerGuards() {
  static constexpr Formula Guards[] = {
      FORMULA(I < A),
      FORMULA(I == A),
      FORMULA((unsigned)(I - A) < (unsigned)B),
      FORMULA((unsigned)(I - A) >= (unsigned)B),
      FORMULA((unsigned long long)(I - A) < (unsigned)B),
      FORMULA((unsigned)I + 4294967168u < (unsigned)B),
      FORMULA((unsigned)I * 33554432u < 2147483648u),
      FORMULA((I - A) % B < 0),
      FORMULA((I - A) % 4 == -1),
      FORMULA((signed char)(I + A) < 0),
      FORMULA((unsigned char)(I + A) < B)};
  return Guards;
}
// NOLINTEND(modernize-avoid-c-style-cast)

bool Kernel::fetches(unsigned Texture) const {
  return std::ranges::any_of(Accesses, [&](const Access &A) {
    return !A.IsStore && A.Texture == Texture;
  });
}

bool Kernel::uses(const Formula &Form) const {
  return std::ranges::any_of(Accesses, [&](const Access &A) {
    return A.Index.Form == &Form || A.Guard.Form == &Form;
  });
}

bool Kernel::hasOpaqueCall() const {
  return std::ranges::any_of(Accesses, &Access::IsOpaque);
}

} // namespace ttidy::test
