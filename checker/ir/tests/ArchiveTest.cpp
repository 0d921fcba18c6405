#include "checker/base/Archive.h"
#include "checker/ir/IR.h"
#include "gtest/gtest.h"

namespace ttidy::ir {
namespace {

Module sample() {
  Instruction Step{.Code = Opcode::Store, .Loc = {0, 300, 70'000}};
  Step.Operands = {{OperandKind::Integer, NoIndex, INT64_MIN},
                   {OperandKind::Integer, 127, -1}};
  Module M{.Path = "/a.cu", .Strings = {"", std::string("\0\xff", 2)}};
  M.Functions.push_back({.Name = "f", .HasBody = true, .Body = {Step}});
  M.Obstacles.push_back({Obstacle::Kind::InactiveCode, {}, "#if A"});
  return M;
}

TEST(Archive, ReadsBackWhatWasWritten) {
  Module Written = sample();
  std::optional<Module> Read = decode<Module>(encode(Written));
  ASSERT_TRUE(Read);
  EXPECT_EQ(Read->Strings, Written.Strings);
  const Instruction &Step = Read->Functions.at(0).Body.at(0);
  EXPECT_EQ(Step.Operands, Written.Functions[0].Body[0].Operands);
  EXPECT_EQ(Step.Loc, Written.Functions[0].Body[0].Loc);
  EXPECT_EQ(Step.Result, NoIndex);
  EXPECT_EQ(Read->Obstacles.at(0).Detail, "#if A");
  EXPECT_EQ(encode(*Read), encode(Written));
}

TEST(Archive, RejectsTooFewOrTooManyBytes) {
  std::string Bytes = encode(sample());
  for (size_t Size = 0; Size < Bytes.size(); ++Size)
    EXPECT_FALSE(decode<Module>(Bytes.substr(0, Size))) << Size;
  EXPECT_FALSE(decode<Module>(Bytes + '\0'));
}

TEST(Archive, AllocatesNothingForAnImpossibleCount) {
  EXPECT_FALSE(decode<std::vector<Function>>(encode(uint64_t{1} << 60)));
}

TEST(Archive, KeepsNeighboursApart) {
  EXPECT_NE(encode("ab", "c"), encode("a", "bc"));
}

} // namespace
} // namespace ttidy::ir
