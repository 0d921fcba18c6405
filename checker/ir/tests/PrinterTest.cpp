#include "checker/ir/Printer.h"
#include "llvm/Support/raw_ostream.h"
#include <gtest/gtest.h>

namespace ttidy::ir {
namespace {

TEST(Printer, PrintsAModule) {
  constexpr Type Int{TypeKind::Signed, TypeKind::Signed, 4, 4};
  constexpr Type Pair{TypeKind::Aggregate, TypeKind::Float, 4, 8};
  constexpr Operand Loaded{OperandKind::Register, 0};
  Module M{.Path = "/src/a.cu", .Files = {{"/src/a.cu"}}, .Strings = {"a\nb"}};
  M.Obstacles.push_back({Obstacle::Kind::MissingHeader, {0, 1, 10}, "gl.h"});
  M.Globals.push_back({.Name = "g", .Ty = Pair, .Space = Storage::Device});
  M.Functions.push_back(
      {.Symbol = "_Z1ki",
       .Name = "k",
       .Loc = {0, 2, 6},
       .Parameters = {{Int}},
       .HasBody = true,
       .IsKernel = true,
       .Locals = {{"n", Int}},
       .Body = {
           {.Code = Opcode::Loop, .Target = 4},
           {.Code = Opcode::Load,
            .Ty = Int,
            .Result = 0,
            .Loc = {0, 3, 1},
            .Operands = {{OperandKind::Global, 0, 4}}},
           {.Code = Opcode::Branch,
            .IsLoopTest = true,
            .Target = 3,
            .ElseTarget = 4,
            .Operands = {Loaded}},
           {.Code = Opcode::Unknown,
            .Spelling = 0,
            .Arguments = {{.Value = {OperandKind::Local, 0}, .Ty = Int}}}}});
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  print(M, OS);
  EXPECT_EQ(Text, R"(module "/src/a.cu"
obstacle missing-header "gl.h"  ; a.cu:1:10
global @g {8 of f32} device external undefined

define void @k(i32) external kernel as _Z1ki  ; a.cu:2:6
  local $n.0 i32
    0: loop before 4
    1: %0 = load i32 @g+4  ; a.cu:3:1
    2: branch %0 to 3 else leave to 4
    3: unknown (i32 $n.0) "a\nb"
)");
}

} // namespace
} // namespace ttidy::ir
