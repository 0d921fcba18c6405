// Builds a module by hand, for tests that should not need Clang.
#ifndef TEXTURE_TIDY_CHECKER_IR_TESTS_BUILDER_H
#define TEXTURE_TIDY_CHECKER_IR_TESTS_BUILDER_H

#include "checker/ir/Ref.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace ttidy::ir {

/// Each instruction gets a line of its own, and goes to the latest definition.
class Builder {
public:
  static constexpr Type Int{TypeKind::Signed, TypeKind::Signed, 4, 4};
  static constexpr Type Pointer{TypeKind::Pointer, TypeKind::Pointer, 8, 8};
  using Block = llvm::function_ref<void()>;

  Module Unit{.Path = "/p/a.cu", .Files = {{"/p/a.cu"}}};

  static Operand integer(int64_t Value) {
    return {OperandKind::Integer, 0, Value};
  }
  static Argument pointer(Operand Value) { return {Value, Pointer}; }
  static Argument number(Operand Value) { return {Value, Int}; }

  /// Declares it, if it is new.
  Operand function(const std::string &Name) {
    for (uint32_t Index = 0; Index < Unit.Functions.size(); ++Index)
      if (Unit.Functions[Index].Name == Name)
        return {OperandKind::Function, Index};
    Unit.Functions.push_back({.Symbol = Name, .Name = Name, .Loc = nextLine()});
    return {OperandKind::Function, lastOf(Unit.Functions)};
  }
  /// Valid until the next declaration.
  Ref<Function> ref(const std::string &Name) {
    uint32_t Index = function(Name).Index;
    return {&Unit, &Unit.Functions[Index]};
  }
  Function &define(const std::string &Name,
                   const std::vector<Type> &Parameters = {}) {
    Current = function(Name).Index;
    current().HasBody = true;
    for (Type Ty : Parameters) {
      current().Parameters.push_back({Ty});
      local(Ty);
    }
    return current();
  }
  Operand global(const std::string &Name, Type Ty,
                 Storage Space = Storage::Host) {
    Unit.Globals.push_back(
        {Name, Name, Linkage::Internal, nextLine(), Ty, Space, true});
    return {OperandKind::Global, lastOf(Unit.Globals)};
  }
  Operand local(Type Ty) {
    current().Locals.push_back({"", Ty});
    return {OperandKind::Local, lastOf(current().Locals)};
  }

  Operand parameter(uint32_t Position) {
    return load({OperandKind::Local, Position},
                current().Parameters[Position].Ty);
  }
  Operand threadIndex() {
    Operand Variable = global("threadIdx", Dim3, Storage::Device);
    Unit.Globals.back().IsSystem = true;
    return load(Variable);
  }
  Operand load(Operand Address, Type Ty = Int) {
    return compute({.Code = Opcode::Load, .Ty = Ty, .Operands = {Address}});
  }
  void store(Operand Address, Operand Value, Type Ty = Int) {
    emit({.Code = Opcode::Store, .Ty = Ty, .Operands = {Address, Value}});
  }
  Operand apply(Operator Op, Operand A, Operand B, Type Ty = Int) {
    return compute(
        {.Code = Op < Operator::Equal ? Opcode::Binary : Opcode::Compare,
         .Op = Op,
         .Ty = Ty,
         .Operands = {A, B}});
  }
  /// The address of an `int` in an array.
  Operand element(Operand Array, Operand Index) {
    return apply(Operator::Add, Array, apply(Operator::Mul, Index, integer(4)),
                 Pointer);
  }
  Operand call(const std::string &Name, std::vector<Argument> Arguments = {},
               Type Result = Int) {
    return compute({.Code = Opcode::Call,
                    .Ty = Result,
                    .Operands = {function(Name)},
                    .Arguments = std::move(Arguments)});
  }
  /// Starts one block. Returns the line of the launch.
  uint32_t launch(const std::string &Kernel, int64_t Threads,
                  std::vector<Argument> Arguments) {
    emit({.Code = Opcode::Launch,
          .Operands = {function(Kernel), dim3(1), dim3(Threads), integer(0),
                       integer(0)},
          .Arguments = std::move(Arguments)});
    return Line;
  }

  void branch(Operand Test, Block Then, Block Else) {
    uint32_t Fork =
        emit({.Code = Opcode::Branch, .Target = end() + 1, .Operands = {Test}});
    Then();
    uint32_t Jump = emit({.Code = Opcode::Jump});
    current().Body[Fork].ElseTarget = end();
    Else();
    current().Body[Jump].Target = end();
  }
  /// `for (int i = 0; i < Count; ++i) Body(i);`
  void repeat(Operand Count, llvm::function_ref<void(Operand)> Body) {
    Operand Counter = local(Int);
    store(Counter, integer(0));
    uint32_t Head = emit({.Code = Opcode::Loop});
    Operand Passes = apply(Operator::Less, load(Counter), Count);
    uint32_t Test = emit({.Code = Opcode::Branch,
                          .IsLoopTest = true,
                          .Target = end() + 1,
                          .Operands = {Passes}});
    Body(load(Counter));
    store(Counter, apply(Operator::Add, load(Counter), integer(1)));
    current().Body[Head].Target = current().Body[Test].ElseTarget = end();
  }

private:
  static constexpr Type Dim3{TypeKind::Aggregate, TypeKind::Unsigned, 4, 12};

  template <typename T> static uint32_t lastOf(const std::vector<T> &All) {
    return static_cast<uint32_t>(All.size() - 1);
  }
  Function &current() { return Unit.Functions[Current]; }
  uint32_t end() { return static_cast<uint32_t>(current().Body.size()); }
  Location nextLine() { return {0, ++Line, 1}; }
  uint32_t emit(Instruction Step) {
    Step.Loc = nextLine();
    current().Body.push_back(std::move(Step));
    return lastOf(current().Body);
  }
  Operand compute(Instruction Step) {
    Operand Result{OperandKind::Register, current().RegisterCount++};
    Step.Result = Result.Index;
    emit(std::move(Step));
    return Result;
  }
  Operand dim3(int64_t X) {
    Operand Extents = local(Dim3);
    for (int64_t Offset : {0, 4, 8})
      store({OperandKind::Local, Extents.Index, Offset},
            integer(Offset == 0 ? X : 1));
    return Extents;
  }

  uint32_t Current = 0;
  uint32_t Line = 0;
};

} // namespace ttidy::ir

#endif
