#include "checker/ir/Verifier.h"
#include <gmock/gmock.h>

using testing::HasSubstr;

namespace ttidy::ir {
namespace {

constexpr Type Int{TypeKind::Signed, TypeKind::Signed, 4, 4};
const Instruction Assign{.Code = Opcode::Unknown, .Ty = Int, .Result = 0};
const Instruction Use{.Code = Opcode::Return,
                      .Operands = {{OperandKind::Register, 0}}};

Instruction branch(uint32_t Then, uint32_t Else) {
  return {.Code = Opcode::Branch,
          .Target = Then,
          .ElseTarget = Else,
          .Operands = {Operand()}};
}

Instruction loop(uint32_t End) { return {.Code = Opcode::Loop, .Target = End}; }

std::string problem(std::vector<Instruction> Body) {
  Module M;
  M.Functions.push_back({.Name = "f",
                         .HasBody = true,
                         .RegisterCount = 1,
                         .Body = std::move(Body)});
  return llvm::toString(verify(M));
}

TEST(Verifier, AcceptsARegisterFromEveryPath) {
  EXPECT_EQ(problem({loop(4), Assign, branch(3, 4), {}, Use}), "");
}

TEST(Verifier, RejectsARegisterFromOnePath) {
  EXPECT_THAT(problem({branch(1, 2), Assign, Use}),
              HasSubstr("f at 2: a register"));
}

TEST(Verifier, RejectsASecondAssignment) {
  EXPECT_THAT(problem({Assign, Assign}), HasSubstr("not a new register"));
}

TEST(Verifier, RejectsIrregularFlow) {
  EXPECT_THAT(problem({{}, branch(0, 2)}), HasSubstr("forward"));
  EXPECT_THAT(problem({branch(1, 2), loop(3), {}}), HasSubstr("enters a loop"));
  EXPECT_THAT(problem({loop(3), loop(4), {}, {}}), HasSubstr("does not end"));
}

TEST(Verifier, RejectsBadOperands) {
  EXPECT_THAT(problem({{.Code = Opcode::Store}}), HasSubstr("wrong operands"));
  EXPECT_THAT(problem({{.Code = Opcode::Call,
                        .Operands = {{OperandKind::Function, 1}}}}),
              HasSubstr("no such function"));
}

} // namespace
} // namespace ttidy::ir
