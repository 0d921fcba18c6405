#include "tests/property/Threads.h"
#include <algorithm>

namespace ttidy::test {

Footprint runThreads(const Kernel &K, const Arguments &Given) {
  auto ForEachThread = [&](const Access &A, int Offset, const auto &Visit) {
    for (int Thread = 0; Thread < ThreadCount; ++Thread)
      if (A.Guard.at(Thread, Given.Shift, Given.First))
        Visit(Thread,
              Offset + A.Base + A.Index.at(Thread, Given.Shift, Given.First));
  };

  constexpr int Several = -1;
  struct Writer {
    int Thread;
    const Access *FirstStore;
  };
  std::array<Writer, BufferSize> Writers{};
  Footprint Result;
  for (const Access &A : K.Accesses)
    if (A.IsStore)
      ForEachThread(A, Given.OutputOffset, [&](int Thread, int Element) {
        Result.Stored.set(Element);
        Writer &W = Writers[Element];
        if (!W.FirstStore)
          W = {Thread, &A};
        else if (W.Thread != Thread)
          W.Thread = Several;
      });

  for (const Access &A : K.Accesses)
    if (!A.IsStore)
      ForEachThread(
          A, Given.TextureOffsets[A.Texture], [&](int Thread, int Element) {
            Result.Fetched[A.Texture].set(Element);
            const Writer &W = Writers[Element];
            if (!W.FirstStore)
              return;
            bool IsOwnAndLater = W.Thread == Thread && W.FirstStore > &A;
            Overlap &Worst = Result.Meets[A.Texture];
            Worst = std::max(Worst, IsOwnAndLater ? Overlap::InPlace
                                                  : Overlap::WriteRead);
          });
  return Result;
}

} // namespace ttidy::test
