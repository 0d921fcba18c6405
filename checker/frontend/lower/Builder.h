// Appends instructions to one function, folding constants and dropping code
// that nothing reaches.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_BUILDER_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_BUILDER_H

#include "checker/ir/IR.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace ttidy::frontend {

constexpr ir::Type scalarType(ir::TypeKind Kind, uint8_t Size) {
  return {Kind, Kind, Size, Size};
}
inline constexpr ir::Type BoolType = scalarType(ir::TypeKind::Bool, 1);
inline constexpr ir::Type OffsetType = scalarType(ir::TypeKind::Signed, 8);
inline constexpr ir::Type SizeType = scalarType(ir::TypeKind::Unsigned, 8);

constexpr ir::Operand integer(int64_t Value) {
  return {ir::OperandKind::Integer, 0, Value};
}
ir::Operand real(double Value);
/// A small whole number in any scalar type.
ir::Operand number(int Value, ir::Type Ty);

enum class Label : uint32_t {};

class Builder {
public:
  explicit Builder(ir::Type Pointer) : Pointer(Pointer) {}

  /// Given to each new instruction.
  ir::Location Loc;

  ir::Operand addLocal(std::string Name, ir::Type Ty, ir::Location Where);
  /// A new unnamed local, declared here.
  ir::Operand temporary(ir::Type Ty);
  /// A boolean local that is false when the function starts.
  ir::Operand flag();

  /// Returns the result, for an instruction that yields a scalar.
  ir::Operand emit(ir::Instruction I);
  ir::Operand load(ir::Operand Address, ir::Type Ty,
                   uint32_t Spelling = ir::NoIndex);
  void store(ir::Operand Address, ir::Operand Value, ir::Type Ty,
             uint32_t Spelling = ir::NoIndex);
  ir::Operand binary(ir::Operator Op, ir::Operand A, ir::Operand B,
                     ir::Type Ty);
  ir::Operand compare(ir::Operator Op, ir::Operand A, ir::Operand B,
                      ir::Type Ty);
  ir::Operand convert(ir::Operand Value, ir::Type From, ir::Type To);
  ir::Operand offset(ir::Operand Address, ir::Operand Bytes);
  ir::Operand offset(ir::Operand Address, int64_t Bytes);

  Label label();
  void bind(Label L);
  void jump(Label L);
  void branch(ir::Operand Condition, ir::Type Ty, Label Then, Label Else);
  /// Returns the label after the loop, which endLoop binds. Only the loop's
  /// tests may branch to it.
  Label beginLoop(bool TestsLast = false);
  void endLoop();
  bool isReachable() const { return Reachable; }

  /// Moves the code into F. A jump that the IR can't express, backward or into
  /// a loop, leads to an Unknown with the given spelling.
  void finish(ir::Function &F, llvm::function_ref<uint32_t()> Spelling);

private:
  struct LabelState {
    uint32_t Position = ir::NoIndex;
    uint32_t InnermostLoop = ir::NoIndex; ///< The position of its Loop.
    bool IsUsed = false;
  };
  struct OpenLoop {
    uint32_t Position; ///< NoIndex if nothing reaches the loop.
    Label Exit;
  };
  uint32_t use(Label L);

  ir::Type Pointer;
  std::vector<ir::Local> Locals;
  std::vector<ir::Instruction> Prologue;
  std::vector<ir::Instruction> Body;
  std::vector<LabelState> Labels;
  std::vector<OpenLoop> Loops;
  uint32_t RegisterCount = 0;
  uint32_t LastLanding = ir::NoIndex;
  bool Reachable = true;
};

} // namespace ttidy::frontend

#endif
