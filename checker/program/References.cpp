#include "checker/program/References.h"

namespace ttidy::analysis {
namespace {

class Binders {
public:
  Binders(const Program &Code, GlobalRef Reference)
      : Code(Code), Reference(Reference), Unit(*Reference.Unit) {}

  /// Whether \p Step may bind the reference, or hand it to code that does.
  bool mayBind(const ir::Instruction &Step) const {
    bool IsAccess =
        Step.Code == ir::Opcode::Load || Step.Code == ir::Opcode::Store;
    if (llvm::any_of(llvm::drop_begin(Step.Operands, IsAccess ? 1 : 0),
                     [&](ir::Operand Each) { return isReference(Each); }))
      return true;
    if (!isGivenReference(Step))
      return false;
    FunctionRef Callee = calleeAt(Step);
    return !Callee || !(Callee->HasBody || Code.roleOf(*Callee.Item)) ||
           Callee->Result.Kind == ir::TypeKind::Pointer ||
           Code.effectsOf(Callee).has(Effects::Binds | Effects::StoresPointers |
                                      Effects::CallsIndirectly) ||
           (Callee->IsSystem && Step.Arguments.size() > 1);
  }

  /// Whether all paths lead from the bind at \p Start to an unbind, and no
  /// other host code can use the reference on the way.
  bool isUndone(FunctionRef Binder, uint32_t Start) const {
    const ir::Instruction &Bind = Binder->Body[Start];
    FunctionRef Called = calleeAt(Bind);
    if (!Called || !Code.effectsOf(Called).has(Effects::Binds))
      return false;
    uint32_t Furthest = Start;
    for (uint32_t At = Start + 1; At < Binder->Body.size(); ++At) {
      const ir::Instruction &Step = Binder->Body[At];
      if (undoes(Step, Bind) && Furthest <= At) {
        const Effects &Between = Code.effectsOf(Binder, Start + 1, At);
        return Between.has(Effects::Launches) &&
               !Between.has(Effects::CallsIndirectly);
      }
      FunctionRef Callee = calleeAt(Step);
      if (Step.Code == ir::Opcode::Return || (Callee && uses(Callee)))
        return false;
      for (uint32_t Target : {Step.Target, Step.ElseTarget})
        if (Target != ir::NoIndex)
          Furthest = std::max(Furthest, Target);
    }
    return false;
  }

private:
  bool isReference(ir::Operand Operand) const {
    return Operand.Kind == ir::OperandKind::Global &&
           &Unit.Globals[Operand.Index] == Reference.Item;
  }

  bool isGivenReference(const ir::Instruction &Step) const {
    return llvm::any_of(Step.Arguments,
                        [&](auto &Each) { return isReference(Each.Value); });
  }

  bool uses(FunctionRef Function) const {
    return Code.effectsOf(Function).Named.contains({&Unit, Reference.Item});
  }

  FunctionRef calleeAt(const ir::Instruction &Step) const {
    return Step.Code == ir::Opcode::Call && calleeOf(Unit, Step)
               ? Code.function(Unit, Step.Operands[0].Index)
               : FunctionRef();
  }

  /// CUDA's own call, or the destructor of the object that \p Bind has made.
  bool undoes(const ir::Instruction &Step, const ir::Instruction &Bind) const {
    FunctionRef Callee = calleeAt(Step);
    if (!Callee || !Code.effectsOf(Callee).has(Effects::Unbinds) ||
        Step.Arguments.size() != 1)
      return false;
    ir::Operand Given = Step.Arguments[0].Value;
    if (!Callee->IsDestructor)
      return Callee->IsSystem && isReference(Given) && Given.Immediate == 0 &&
             llvm::none_of(Bind.Arguments, [&](const ir::Argument &Each) {
               return isReference(Each.Value) && Each.Value != Given;
             });
    return calleeAt(Bind)->IsConstructor &&
           Given.Kind == ir::OperandKind::Local &&
           Given == Bind.Arguments[0].Value;
  }

  const Program &Code;
  GlobalRef Reference;
  const ir::Module &Unit;
};

} // namespace

bool isNeverLeftBound(const Program &Code, GlobalRef Reference) {
  const ir::Module &Unit = *Reference.Unit;
  // Code that was not read may bind it, and any unit may look it up by name.
  if (!Reference->IsDefined || Code.index().isNamedElsewhere(*Reference.Item) ||
      llvm::any_of(Unit.Obstacles, [](const ir::Obstacle &Each) {
        return Each.What == ir::Obstacle::Kind::InactiveCode;
      }))
    return false;
  const Binders Search(Code, Reference);
  bool BindsAny = false;
  for (const ir::Function &Each : Unit.Functions) {
    if (Each.IsSystem || Each.IsKernel || Each.IsDeviceOnly ||
        (Reference->Initializer != ir::NoIndex &&
         &Each == &Unit.Functions[Reference->Initializer]))
      continue;
    if (Each.HasErrors)
      return false;
    for (uint32_t At = 0; At < Each.Body.size(); ++At)
      if (Search.mayBind(Each.Body[At]) && !Search.isUndone({&Unit, &Each}, At))
        return false;
    const Effects &Does = Code.effectsOf({&Unit, &Each});
    BindsAny |= Does.has(Effects::Binds) &&
                llvm::any_of(Does.Named, [](const auto &Global) {
                  return isReference(*Global.second);
                });
  }
  return BindsAny;
}

} // namespace ttidy::analysis
