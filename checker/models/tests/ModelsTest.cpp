#include "checker/models/Models.h"
#include "checker/models/cuda/Devices.h"
#include <gtest/gtest.h>

namespace ttidy::analysis::models {
namespace {

class DevicesTest : public testing::Test {
protected:
  void choose(Term Number, size_t Call, Condition When) {
    State.Here.At = &Calls[Call];
    State.Path = When;
    Gpus.choose(Number);
  }
  /// Null unless all those paths have one device.
  Term deviceOn(Condition When) {
    auto All = Gpus.current(When);
    return All.size() == 1 ? All[0].Value : nullptr;
  }
  Machine State;
  Algebra &A = State.Terms;
  Devices Gpus{State};
  std::array<ir::Instruction, 2> Calls;
};

TEST_F(DevicesTest, EachPathHasItsOwnDevice) {
  Condition Flag = A.isNonZero(A.symbol(Input));
  choose(A.constant(0), 0, A.always());
  choose(A.constant(1), 1, Flag);
  EXPECT_EQ(deviceOn(Flag), A.constant(1));
  EXPECT_EQ(deviceOn(A.negate(Flag)), A.constant(0));
  EXPECT_EQ(Gpus.current(A.always()).size(), 2U);
}

TEST_F(DevicesTest, EachHostThreadStartsOnTheFirstDevice) {
  choose(A.constant(0), 0, A.always());
  choose(A.constant(1), 1, A.always());
  State.Thread = 1;
  EXPECT_EQ(deviceOn(A.always()), A.constant(0));
  State.Thread = 0;
  EXPECT_EQ(deviceOn(A.always()), A.constant(1));
}

TEST_F(DevicesTest, UnknownNumbersAreOneDeviceUnlessOneCallGivesBoth) {
  choose(A.symbol(Input), 0, A.always());
  choose(A.symbol(Input), 1, A.always());
  EXPECT_EQ(deviceOn(A.always()), A.constant(0));
  choose(A.symbol(Input), 1, A.always());
  ASSERT_TRUE(deviceOn(A.always()));
  EXPECT_NE(deviceOn(A.always()), A.constant(0));
}

class ModelTableTest : public testing::Test {
protected:
  std::optional<Role> roleOf(const ir::Function &Callee) const {
    return Table.roles()(Callee);
  }
  ModelTable Table = builtinModels();
};

TEST_F(ModelTableTest, SeesThroughTheDriversSuffixes) {
  EXPECT_EQ(roleOf({.Name = "cuMemAlloc_v2"}), Role::Allocates);
  const Model *Copy = Table.find({.Name = "cuMemcpyHtoD"});
  ASSERT_TRUE(Copy);
  EXPECT_EQ(Table.find({.Name = "cuMemcpyHtoD_v2_ptds"}), Copy);
}

TEST_F(ModelTableTest, AFamilyCoversOnlyALibrarysFunctions) {
  EXPECT_EQ(roleOf({.Name = "cuNewThing", .IsSystem = true}), Role::UsesDevice);
  EXPECT_EQ(roleOf({.Name = "cuNewThing"}), std::nullopt);
}

TEST_F(ModelTableTest, AUsersOwnBodyComesBeforeABuiltInModel) {
  EXPECT_EQ(roleOf({.Name = "tex2D", .HasBody = true, .IsSystem = true}),
            Role::Fetches);
  EXPECT_EQ(roleOf({.Name = "tex2D", .HasBody = true}), std::nullopt);
}

} // namespace
} // namespace ttidy::analysis::models
