#include "checker/program/References.h"
#include "llvm/ADT/Sequence.h"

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

  bool leavesBound(FunctionRef Binder) const {
    return llvm::any_of(
        llvm::seq<uint32_t>(Binder->Body.size()), [&](uint32_t At) {
          return mayBind(Binder->Body[At]) && !isUndone(Binder, At);
        });
  }

  bool bindsAndUndoes(FunctionRef Binder) const {
    return llvm::any_of(Binder->Body,
                        [&](auto &Step) { return mayBind(Step); }) &&
           !leavesBound(Binder);
  }

  bool isGivenReference(const ir::Instruction &Step) const {
    return llvm::any_of(Step.Arguments,
                        [&](auto &Each) { return isReference(Each.Value); });
  }

private:
  bool isReference(ir::Operand Operand) const {
    return Operand.Kind == ir::OperandKind::Global &&
           &Unit.Globals[Operand.Index] == Reference.Item;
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

bool isUsersHostCode(const ir::Function &Each) {
  return !Each.IsSystem && !Each.IsKernel && !Each.IsDeviceOnly;
}

/// Whether nothing can call \p Function: a `static` one, or a template that the
/// unit doesn't instantiate.
bool isUnused(FunctionRef Function) {
  const ir::Module &Unit = *Function.Unit;
  auto Names = [&](ir::Operand Each) {
    return Each.Kind == ir::OperandKind::Function &&
           &Unit.Functions[Each.Index] == Function.Item;
  };
  auto Uses = [&](const ir::Instruction &Step) {
    return llvm::any_of(Step.Operands, Names) ||
           llvm::any_of(Step.Arguments,
                        [&](auto &Each) { return Names(Each.Value); });
  };
  return Function->Link == ir::Linkage::Internal &&
         llvm::none_of(Unit.Globals,
                       [&](const ir::Global &Each) {
                         return Each.Initializer != ir::NoIndex &&
                                &Unit.Functions[Each.Initializer] ==
                                    Function.Item;
                       }) &&
         llvm::none_of(Unit.Functions, [&](const ir::Function &Each) {
           return llvm::any_of(Each.Body, Uses);
         });
}

/// Whether \p Binder opens a stage other than \p Entry: all that it binds is
/// unbound together, and the entry binds and unbinds some of that for itself.
/// One that allocates sets the library up for good.
bool bindsForAnotherStage(const Program &Code, FunctionRef Binder,
                          FunctionRef Entry) {
  const Effects &Opens = Code.effectsOf(Binder);
  if (Entry.Unit != Binder.Unit || Opens.has(Effects::Allocates))
    return false;
  llvm::SmallVector<GlobalRef> Bound;
  for (auto [Unit, Global] : Opens.Named)
    if (isReference(*Global) && Unit == Binder.Unit &&
        Binders(Code, {Unit, Global}).leavesBound(Binder))
      Bound.push_back({Unit, Global});
  auto Closes = [&](const ir::Function &Each) {
    if (!isUsersHostCode(Each))
      return false;
    const Effects &Does = Code.effectsOf({Binder.Unit, &Each});
    return Does.has(Effects::Unbinds) &&
           !Does.has(Effects::Binds | Effects::Launches) &&
           llvm::all_of(Bound, [&](GlobalRef One) {
             return Does.Named.contains({One.Unit, One.Item});
           });
  };
  return llvm::any_of(Bound,
                      [&](GlobalRef Each) {
                        return Binders(Code, Each).bindsAndUndoes(Entry);
                      }) &&
         llvm::any_of(Binder.Unit->Functions, Closes);
}

} // namespace

const ReferenceUsers &Program::referenceUsersIn(const ir::Module &Unit) const {
  auto [Known, IsNew] = UsersByUnit.try_emplace(&Unit);
  ReferenceUsers &Users = Known->second;
  if (!IsNew)
    return Users;
  for (const ir::Function &Each :
       llvm::make_filter_range(Unit.Functions, isUsersHostCode)) {
    auto Note = [&](ir::Operand Used) {
      if (Used.Kind == ir::OperandKind::Global &&
          isReference(Unit.Globals[Used.Index]))
        if (auto &Naming = Users.Naming[&Unit.Globals[Used.Index]];
            Naming.empty() || Naming.back() != &Each)
          Naming.push_back(&Each);
    };
    for (const ir::Instruction &Step : Each.Body) {
      llvm::for_each(Step.Operands, Note);
      for (const ir::Argument &Passed : Step.Arguments)
        Note(Passed.Value);
    }
    if (Each.HasErrors)
      Users.Broken.push_back(&Each);
    if (const Effects &Does = effectsOf({&Unit, &Each});
        Does.has(Effects::Binds) &&
        llvm::any_of(Does.Named, [](const auto &Global) {
          return isReference(*Global.second);
        }))
      Users.Binding.push_back(&Each);
  }
  return Users;
}

bool isNeverLeftBound(const Program &Code, GlobalRef Reference,
                      FunctionRef Entry) {
  const ir::Module &Unit = *Reference.Unit;
  // Any unit may look it up by name.
  if (!Reference->IsDefined || Code.index().isNamedElsewhere(*Reference.Item))
    return false;
  const Binders Search(Code, Reference);
  const ReferenceUsers &Users = Code.referenceUsersIn(Unit);
  auto IsOtherCode = [&](const ir::Function *Each) {
    return Reference->Initializer == ir::NoIndex ||
           Each != &Unit.Functions[Reference->Initializer];
  };
  auto Suspects = Users.Naming.lookup(Reference.Item);
  llvm::append_range(Suspects, Users.Broken);
  bool IsHandled = false;
  for (const ir::Function *Suspect :
       llvm::make_filter_range(Suspects, IsOtherCode)) {
    const ir::Function &Each = *Suspect;
    const FunctionRef Function{&Unit, &Each};
    const bool IsBinder = Search.leavesBound(Function);
    // An entry that no other unit can call stands for one that includes this.
    if ((Each.HasErrors || IsBinder) &&
        (Entry->Link == ir::Linkage::Internal || !isUnused(Function)) &&
        (Each.HasErrors || !bindsForAnotherStage(Code, Function, Entry)))
      return false;
    IsHandled |= llvm::any_of(Each.Body, [&](const ir::Instruction &Step) {
      return Search.isGivenReference(Step);
    });
  }
  // If no active code binds or unbinds it, the build may lack a macro.
  if (!IsHandled && llvm::any_of(Unit.Obstacles, [](const ir::Obstacle &Each) {
        return Each.What == ir::Obstacle::Kind::InactiveCode;
      }))
    return false;
  // A file that binds nothing may be a part of one that does.
  return llvm::any_of(Users.Binding, IsOtherCode) || IsHandled ||
         (Reference->Link == ir::Linkage::Internal &&
          Entry->Link == ir::Linkage::External && Unit.Path.ends_with(".cu"));
}

} // namespace ttidy::analysis
