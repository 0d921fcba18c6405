#include "tests/property/KernelGenerator.h"
#include "tests/property/Threads.h"

namespace ttidy::test {

static std::vector<Kernel> simpleKernels() {
  const Access Store{true};
  std::vector<Kernel> Kernels;
  for (unsigned Texture = 0; Texture < TextureCount; ++Texture) {
    const Access Own{false, Texture};
    const Access Next{false, Texture, {&NextElement}};
    const Access Chosen{false, Texture, {&NextElement}, {&IfFirst}};
    const Access Otherwise{false, 1 - Texture, {&NextElement}, {&UnlessFirst}};
    Kernels.insert(Kernels.end(), {{{Store}}, {{Store, Own, Store}}});
    for (unsigned Copy = 0; Copy < 2; ++Copy)
      Kernels.insert(
          Kernels.end(),
          {{{Own, Store}}, {{Next, Store}}, {{Chosen, Otherwise, Store}}});
  }
  return Kernels;
}

static Term randomTerm(Dice &Roll, const Formula &Form) {
  // Round numbers make ranges touch, which shows an error of one.
  auto Constant = [&]() -> int {
    return Roll.oneIn(3) ? 1 + Roll.below(ThreadCount - 1)
                         : 64 * (1 + Roll.below(3)) + Roll.oneIn(4);
  };
  return {&Form, Constant(), Constant()};
}

static Access randomAccess(Dice &Roll, bool IsStore, bool IsLarge) {
  Access A{IsStore, Roll.below(TextureCount)};
  unsigned PlainOdds = IsLarge ? 4 : 1;
  if (Roll.below(PlainOdds + 1) == 0)
    A.Index = randomTerm(Roll, Roll.pick(integerIndices()));
  else if (!IsLarge && Roll.oneIn(3))
    A.Index = {&ShiftedElement};
  if (Roll.below(PlainOdds + 2) < 2)
    A.Guard = randomTerm(Roll, Roll.pick(integerGuards()));
  constexpr int Stride = 64;
  int Room = IsLarge ? WindowSize - IndexEnd - ThreadCount : 6 * Stride;
  A.Base = ThreadCount + Stride * Roll.below(Room / Stride);
  return A;
}

/// Accesses are drawn from a crowded range and kept if they meet nothing, so
/// that many miss each other only by their guards.
static Kernel randomKernel(Dice &Roll, bool IsLarge) {
  Kernel K;
  Elements Stored;
  Elements Fetched;
  auto Add = [&](bool IsStore, bool IsHazardous) {
    constexpr unsigned MaxTries = 100;
    for (unsigned Tries = 0; Tries < MaxTries; ++Tries) {
      Access A = randomAccess(Roll, IsStore, IsLarge);
      Footprint Alone = runThreads({{A}}, {});
      const Elements &Touched =
          IsStore ? Alone.Stored : Alone.Fetched[A.Texture];
      if ((Touched & (IsStore ? Fetched : Stored)).any() != IsHazardous)
        continue;
      (IsStore ? Stored : Fetched) |= Touched;
      // A cap on accesses would lose the last ones.
      size_t Size = K.Accesses.size();
      size_t Place = Roll.oneIn(2) ? Size : Roll.below(Size + 1);
      K.Accesses.insert(K.Accesses.begin() + Place, A);
      return;
    }
  };
  for (unsigned Pairs = IsLarge ? 20 + Roll.below(10) : 1 + Roll.below(2);
       Pairs; --Pairs)
    for (bool IsStore : {true, false})
      Add(IsStore, /*IsHazardous=*/false);
  if (Roll.oneIn(2))
    Add(/*IsStore=*/Roll.oneIn(2), /*IsHazardous=*/true);
  return K;
}

std::vector<Kernel> generateKernels(Dice &Roll, KernelStyle Style,
                                    bool HasOpaqueCalls) {
  bool IsLarge = Style == KernelStyle::Large;
  std::vector<Kernel> Kernels;
  if (Style == KernelStyle::Simple)
    Kernels = simpleKernels();
  else
    while (Kernels.size() < (IsLarge ? 2 : 6))
      Kernels.push_back(randomKernel(Roll, IsLarge));
  for (Kernel &K : Kernels)
    if (HasOpaqueCalls && Roll.oneIn(4))
      K.Accesses[Roll.below(K.Accesses.size())].IsOpaque = true;
  return Kernels;
}

} // namespace ttidy::test
