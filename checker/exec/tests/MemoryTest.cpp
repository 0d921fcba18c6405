#include "checker/exec/Memory.h"
#include <gtest/gtest.h>

namespace ttidy::analysis {
namespace {

class MemoryTest : public testing::Test {
protected:
  Target at(int64_t Offset, Condition When = nullptr) {
    return {When ? When : A.always(), Struct, A.constant(Offset)};
  }
  Term read(int64_t Offset, int64_t Size, Condition When = nullptr) {
    return Store.read(at(Offset, When), Size).first;
  }
  Term buffer() {
    return Store.addressOf(Store.create(ObjectKind::Device, A.always()));
  }
  Algebra A;
  Memory Store{A};
  Object *Struct = Store.create(ObjectKind::Local, A.always());
  Condition Flag = A.isNonZero(A.symbol(Input));
};

TEST_F(MemoryTest, AFieldLeavesTheRestOfAClearedStruct) {
  EXPECT_TRUE(read(0, 4)->has(Uninitialized));
  Store.write(at(0), 64, A.constant(0));
  Store.write(at(8), 4, A.constant(3));
  EXPECT_TRUE(read(8, 4)->is(3));
  EXPECT_TRUE(read(12, 4)->is(0));
  EXPECT_TRUE(read(4, 8)->is(3LL << 32));
}

TEST_F(MemoryTest, EachPathKeepsItsPointer) {
  Term First = buffer();
  Term Second = buffer();
  Store.write(at(0), 8, First);
  Store.write(at(0, Flag), 8, Second);
  EXPECT_EQ(read(0, 8, Flag), Second);
  EXPECT_EQ(read(0, 8, A.negate(Flag)), First);
  EXPECT_EQ(Store.targets(read(0, 8), A.always()).size(), 2U);
}

TEST_F(MemoryTest, AnIndexedStoreForgetsNumbersAndSparesPointers) {
  Term Pointer = buffer();
  Store.write(at(4), 4, A.constant(1));
  Store.write(at(64), 8, Pointer);
  Store.write({A.always(), Struct, A.multiply(A.symbol(Input), 4)}, 4,
              A.constant(2));
  EXPECT_TRUE(read(4, 4)->has(Lost));
  EXPECT_EQ(read(64, 8), Pointer);
}

TEST_F(MemoryTest, TwoUnknownPointersAreTwoObjects) {
  Term One = A.symbol(Input);
  auto Pointee = [&](Term P) { return Store.targets(P, A.always())[0].In; };
  EXPECT_EQ(Pointee(One), Pointee(A.add(One, 16)));
  EXPECT_NE(Pointee(One), Pointee(A.symbol(Input)));
}

TEST_F(MemoryTest, AJournalHasTheOldValuesOfOldObjects) {
  Store.write(at(0), 4, A.constant(1));
  Store.openJournal();
  Store.write(at(0), 4, A.constant(2));
  Store.write(at(0), 4, A.constant(3));
  Store.write(
      {A.always(), Store.create(ObjectKind::Local, A.always()), A.constant(0)},
      4, A.constant(4));
  Memory::Journal Changed = Store.closeJournal();
  ASSERT_EQ(Changed.size(), 1U);
  EXPECT_TRUE(Changed.front().second->is(1));
}

} // namespace
} // namespace ttidy::analysis
