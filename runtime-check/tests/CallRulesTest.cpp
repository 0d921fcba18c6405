// Faults in host calls, and the lifetimes that those give.
#include "runtime-check/tests/Model.h"

namespace ttidy::sanitizer::test {

TEST_F(SanitizerModel, JudgesBinds) {
  create(2, {.Address = 0x999999, .Bytes = 8, .Texel = Float}, false, true);
  create(3, {.Address = B + 512, .Bytes = Bytes, .Texel = Float});
  create(4, {.Address = B + 4, .Bytes = 8, .Texel = Float}, false);
  create(5,
         {.Kind = Layout::Pitched,
          .Address = B,
          .Width = 5,
          .Height = 2,
          .Pitch = 20,
          .Texel = Float},
         false);
  launch(0, B); // The null handle has been explained.
  EXPECT_EQ(take(), (Names{"texture-host-memory", "texture-extent",
                           "texture-alignment", "texture-alignment"}));
}

TEST_F(SanitizerModel, FollowsLifetimes) {
  State.Memories.free(A);
  State.Memories.allocate(0, A,
                          Bytes); // The same address is not the same memory.
  launch(1, B);
  State.Textures.destroyObject(0, 1);
  launch(1, B);
  launch(9, B);
  EXPECT_EQ(take(), Names(3, "texture-lifetime"));
}

TEST_F(SanitizerModel, FollowsMappings) {
  State.Memories.setMapped({A + 512, A + Bytes}, false);
  launch(1, B);
  EXPECT_EQ(take(), Names{});
  State.Memories.setMapped({A, A + 512}, false);
  launch(1, B);
  EXPECT_EQ(take(), Names{"texture-lifetime"});
  State.Memories.setMapped({A, A + Bytes}, true);
  launch(1, B);
  EXPECT_EQ(take(), Names{});
}

TEST_F(SanitizerModel, KnowsThePartsOfAPool) {
  State.Memories.allocatePart(C, 512, true);
  EXPECT_EQ(State.Memories.memoryAt(C)->Bytes, Bytes);
  State.Memories.allocatePart(C, 512, false);
  create(2, {.Address = C, .Bytes = 1024, .Texel = Float});
  create(3, {.Address = C, .Bytes = 512, .Texel = Float});
  State.Memories.freePart(C);
  State.Memories.allocatePart(C, 512, false);
  launch(3, B);
  EXPECT_EQ(take(), (Names{"texture-extent", "texture-lifetime"}));
}

TEST_F(SanitizerModel, ExplainsRefusedArrays) {
  const auto Refuse = [&](const ArrayShape &Shape) {
    State.Textures.refuseArray(judgeArray(Shape, {}));
    return take();
  };
  EXPECT_EQ(Refuse({{8192, 4, 32768}, Float}), Names{});
  EXPECT_EQ(Refuse({{32768, 4, 2048}, Float, true}), Names{});
  EXPECT_EQ(Refuse({{8, 8, 0}, {0, 3}}), Names{});
  EXPECT_EQ(Refuse({{8193, 4, 16385}, Float}), Names{"texture-extent"});
  EXPECT_EQ(Refuse({{4, 4, 2049}, Float, true}), Names{"texture-extent"});
  EXPECT_EQ(Refuse({{32769, 4, 4}, Float, true}), Names{"texture-extent"});
  EXPECT_EQ(Refuse({{8, 8, 0}, {4, 3}}), Names{"texture-descriptor"});
  useReference();
  launch(0, B); // Its bind failed for want of the array.
  EXPECT_EQ(take(), Names{});
}

TEST_F(SanitizerModel, ExplainsRefusedObjects) {
  create(2, {.Address = B, .Bytes = Bytes, .Texel = {4, 3}}, false);
  State.Memories.createArray(0, 7, {{32, 32, 0}, Float});
  create(2, {.Kind = Layout::Array, .Address = 7, .Texel = {4, 2}}, false);
  EXPECT_EQ(take(), Names(2, "texture-descriptor"));
  create(2, {Layout::Pitched, B, 0, 0, 4, 1, 4 << 20, Float}, false);
  EXPECT_EQ(take(), Names{"texture-extent"});
}

TEST_F(SanitizerModel, ExplainsRefusedCopies) {
  State.Memories.createArray(0, 7, {{16, 8, 4}, Float});
  const Corner Array{.Array = 7};
  const Corner Rows{.Address = B, .Pitch = 64, .Rows = 8};
  State.refuseCopy(Array, Rows, {64, 8, 4});
  State.refuseCopy(Array, {.Address = B}, {64});
  State.refuseCopy(Rows, Rows, {256, 8, 4});
  EXPECT_EQ(take(), Names{});
  State.refuseCopy(Array, Rows, {256, 8, 4});
  ASSERT_EQ(Found.size(), 1U);
  EXPECT_EQ(Found[0].Warning.Text, "a copy of 256 bytes doesn't fit in the "
                                   "array's 64 bytes a row, so the call fails");
  State.refuseCopy(Rows, {.Array = 7, .Z = 1}, {64, 8, 4});
  State.refuseCopy(Array, {.Address = B, .Pitch = 16, .Rows = 8}, {64, 8, 4});
  State.refuseCopy(Array, {.Address = B, .Pitch = 64, .Rows = 4}, {64, 8, 4});
  EXPECT_EQ(take(), Names(4, "texture-extent"));
}

TEST_F(SanitizerModel, BlamesAnArraysHandleOnlyForACrash) {
  State.Memories.createArray(0, 7, {{32, 32, 0}, Float});
  Code->Sites.erase(Code->Sites.begin());
  launch(0, 7);
  State.Order.hostWaitsForAll();
  launch(7, B);
  State.meetIllegalAddress(0);
  launch(0, 7);
  State.meetIllegalAddress(1);
  EXPECT_EQ(take(), Names{});
  State.meetIllegalAddress(0);
  EXPECT_EQ(take(), Names{"texture-array-as-pointer"});
  create(2, {.Address = 7, .Bytes = 8, .Texel = Float}, false, true);
  EXPECT_EQ(take(), Names{"texture-array-as-pointer"});
}

} // namespace ttidy::sanitizer::test
