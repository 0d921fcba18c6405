// Saves what can be saved of code that did not compile or has no lowering.
#include "checker/frontend/lower/FunctionLowering.h"
#include "checker/frontend/lower/StandIns.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace ttidy::frontend {

using ir::Operand;

bool isBroken(const Expr *E) {
  if (E->getType().isNull() ||
      isa<RecoveryExpr, ParenListExpr, OverloadExpr>(E))
    return true;
  // A list that Clang could not match with its object has no type.
  if (isa<InitListExpr>(E) && E->getType()->isVoidType())
    return E->containsErrors() || cast<InitListExpr>(E)->getNumInits() != 0;
  return E->isTypeDependent();
}

Operand FunctionLowering::unknown(StringRef What, ir::Type Ty,
                                  Arguments Reached) {
  return B.emit(
      {.Code = ir::Opcode::Unknown,
       .Ty = Ty,
       .Spelling = IsUserCode ? Unit.Source.intern(What) : ir::NoIndex,
       .Arguments = std::move(Reached)});
}

Operand FunctionLowering::unknown(const Stmt *S, ir::Type Ty,
                                  Arguments Reached) {
  const auto *E = dyn_cast<Expr>(S);
  uint32_t Text = E ? spell(E) : ir::NoIndex;
  return unknown(Text == ir::NoIndex ? S->getStmtClassName()
                                     : std::string(Unit.M.Strings[Text]),
                 Ty, std::move(Reached));
}

Operand FunctionLowering::unsupported(const Expr *E, ir::Type Ty,
                                      Arguments Reached) {
  for (const Stmt *Child : E->children()) {
    const auto *Part = dyn_cast_or_null<Expr>(Child);
    if (!Part || isa<OverloadExpr>(Part))
      continue;
    // The object of a member function that could not be called.
    if (const auto *Member = dyn_cast<MemberExpr>(Part);
        Member && isa<CXXMethodDecl>(Member->getMemberDecl()))
      Part = Member->getBase();
    if (isBroken(Part) || Part->getType()->isPlaceholderType() ||
        Part->getType()->isVoidType())
      discard(Part);
    else if (Part->isGLValue())
      Reached.push_back(
          argument(Part, Context.getLValueReferenceType(Part->getType())));
    else
      Reached.push_back(argument(Part, QualType()));
  }
  return unknown(E, Ty, std::move(Reached));
}

/// Whether each argument that compiled is a class or a pointer where its
/// parameter is.
static bool takesSameShapes(const FunctionDecl *Function,
                            ArrayRef<const Expr *> Written) {
  for (auto [Parameter, E] : llvm::zip(Function->parameters(), Written)) {
    QualType T = Parameter->getType();
    if (!isBroken(E) && (T->isRecordType() != E->getType()->isRecordType() ||
                         (T->isPointerType() && E->isGLValue() &&
                          !E->getType()->isPointerType())))
      return false;
  }
  return true;
}

/// The one function that Callee can mean with so many arguments, or null.
static const FunctionDecl *onlyCandidate(const Expr *Callee,
                                         ArrayRef<const Expr *> Written) {
  SmallVector<const NamedDecl *> Named;
  if (const auto *Overloads = dyn_cast<UnresolvedLookupExpr>(Callee))
    llvm::append_range(Named, Overloads->decls());
  else if (const auto *Name = dyn_cast<DeclRefExpr>(Callee))
    Named.push_back(Name->getDecl());
  else if (const auto *Member = dyn_cast<MemberExpr>(Callee))
    Named.push_back(Member->getMemberDecl());
  llvm::SmallSetVector<const FunctionDecl *, 4> Fitting;
  for (const NamedDecl *D : Named)
    if (const FunctionDecl *Function = D->getUnderlyingDecl()->getAsFunction();
        Function && Written.size() >= Function->getMinRequiredArguments() &&
        (Written.size() <= Function->getNumParams() || Function->isVariadic()))
      Fitting.insert(Function->getCanonicalDecl());
  // The templates beside a C function such as cudaMalloc only cast pointers.
  if (llvm::any_of(Fitting, [&](const FunctionDecl *Function) {
        return Function->isExternC() && takesSameShapes(Function, Written);
      }))
    Fitting.remove_if(std::mem_fn(&FunctionDecl::isTemplated));
  return Fitting.size() == 1 && !Fitting[0]->isTemplated() ? Fitting[0]
                                                           : nullptr;
}

std::optional<Operand>
FunctionLowering::recoverCall(const Expr *Callee, Expressions Written,
                              const CallExpr *Configuration, ir::Type Ty) {
  Callee = Callee->IgnoreParenImpCasts();
  const FunctionDecl *Function = onlyCandidate(Callee, Written);
  if (!Function)
    return std::nullopt;
  const auto *Method = dyn_cast<CXXMethodDecl>(Function);
  const auto *Member = dyn_cast<MemberExpr>(Callee);
  bool HasObject = Method && Method->isImplicitObjectMemberFunction();
  if (HasObject && !Member)
    return std::nullopt;
  Function = Function->getMostRecentDecl();
  SmallVector<const Expr *> All(Written);
  for (size_t I = All.size(); I < Function->getNumParams(); ++I) {
    const ParmVarDecl *Parameter = Function->getParamDecl(I);
    if (!Parameter->hasInit() || Parameter->hasUninstantiatedDefaultArg())
      return std::nullopt;
    All.push_back(Parameter->getDefaultArg());
  }

  At Here(*this, calleeLocation(Callee));
  Operand Result;
  if (HasObject) {
    Result = methodCall(Method, Member->getBase(), Member->hasQualifier(), All,
                        std::nullopt);
  } else if (Function->hasAttr<CUDAGlobalAttr>()) {
    launch(Unit.function(Function), Configuration, Function->getType(), All);
  } else {
    Arguments Passed;
    addArguments(Passed, Function->getType(), All);
    Result = emitCall(Unit.function(Function), Function->getType(),
                      std::move(Passed));
  }
  if (Function->isNoReturn())
    B.emit({.Code = ir::Opcode::Stop});
  QualType Returned = Function->getReturnType();
  return Returned->isReferenceType() ? Operand()
                                     : B.convert(Result, type(Returned), Ty);
}

/// Such as `min` and `round`, between whose overloads a stand-in can't choose.
static bool namesArithmetic(const Expr *Callee, const SourceManager &Sources) {
  auto IsNumber = [](QualType T) {
    return T->isBuiltinType() && T->isArithmeticType();
  };
  auto IsOnNumbers = [&](const NamedDecl *D) {
    const FunctionDecl *Function = D->getUnderlyingDecl()->getAsFunction();
    return Function && IsNumber(Function->getReturnType()) &&
           !Function->param_empty() &&
           llvm::all_of(Function->parameters(), [&](const ParmVarDecl *Each) {
             return IsNumber(Each->getType());
           });
  };
  const auto *Overloads = dyn_cast<OverloadExpr>(Callee->IgnoreParens());
  return Overloads && llvm::any_of(Overloads->decls(), IsOnNumbers) &&
         llvm::all_of(Overloads->decls(), [&](const NamedDecl *D) {
           return Sources.isInSystemHeader(
               D->getUnderlyingDecl()->getLocation());
         });
}

/// Whether code that has a body, or a call that has a model, may be meant.
static bool isWorthFollowing(const NamedDecl *D) {
  const FunctionDecl *Function = D->getUnderlyingDecl()->getAsFunction();
  return Function && !mayDoAnything(Function) &&
         !Function->getEnclosingNamespaceContext()->isStdNamespace();
}

/// Whether an Unknown with E's operands would say too little of E.
bool FunctionLowering::mayHideEffects(const Expr *E) const {
  const bool IsOnDevice = Current && (Current->hasAttr<CUDAGlobalAttr>() ||
                                      Current->hasAttr<CUDADeviceAttr>());
  return llvm::any_of(E->children(), [&](const Stmt *Child) {
    const auto *Part = dyn_cast_or_null<Expr>(Child);
    if (!Part)
      return false;
    Part = Part->IgnoreParenImpCasts();
    if (const auto *Overloads = dyn_cast<OverloadExpr>(Part))
      return !isa<CXXOperatorCallExpr>(E) &&
             llvm::any_of(Overloads->decls(), isWorthFollowing);
    if (const auto *Member = dyn_cast<MemberExpr>(Part);
        Member && isWorthFollowing(Member->getMemberDecl()))
      return true;
    const auto *Name = dyn_cast<DeclRefExpr>(Part);
    if (Name && isWorthFollowing(Name->getDecl()))
      return true;
    // A kernel's store must be seen as one.
    return IsOnDevice && !isBroken(Part) &&
           (Part->getType()->isPointerType() || (Part->isGLValue() && !Name));
  });
}

Operand FunctionLowering::recover(const Expr *E, ir::Type Ty) {
  if (E->getType().isNull()) {
    HasErrors = true;
    return unknown(E->getStmtClassName(), Ty);
  }
  Recovered.push_back(E->getSourceRange());
  if (const auto *Full = dyn_cast<FullExpr>(E))
    E = Full->getSubExpr();
  E = E->IgnoreParens();
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(E);
  const auto *Binary = dyn_cast<BinaryOperator>(E);
  Expressions Parts;
  if (const auto *Call = dyn_cast<CallExpr>(E)) {
    Parts = {Call->getArgs(), Call->getNumArgs()};
    const auto *Launch = dyn_cast<CUDAKernelCallExpr>(Call);
    if (!Operator)
      if (auto Result = recoverCall(Call->getCallee(), Parts,
                                    Launch ? Launch->getConfig() : nullptr, Ty))
        return *Result;
  } else if (const auto *Recovery = dyn_cast<RecoveryExpr>(E)) {
    Parts = Recovery->subExpressions();
    if (!Parts.empty() && Parts.front()->getEndLoc() != E->getEndLoc())
      if (auto Result =
              recoverCall(Parts.front(), Parts.drop_front(), nullptr, Ty))
        return *Result;
  }

  if ((Binary && Binary->isAssignmentOp()) ||
      (Operator && Operator->isAssignmentOp())) {
    const Expr *Place = Binary ? Binary->getLHS() : Parts[0];
    value(Binary ? Binary->getRHS() : Parts[1]);
    Operand Address = address(Place);
    if (isBroken(Place) || Types.isAggregate(Place->getType()))
      return unknown(E, Ty, {objectArgument(Address, Place->getType())});
    storeTo(Address, {}, Place);
    return {};
  }
  // These only read their operands, so nothing needs to be forgotten.
  const auto *Unary = dyn_cast<UnaryOperator>(E);
  if (Binary || isa<ArraySubscriptExpr, AbstractConditionalOperator>(E) ||
      (Unary && !Unary->isIncrementDecrementOp()) ||
      (Operator && Operator->isInfixBinaryOp()) ||
      (isa<RecoveryExpr>(E) && !Parts.empty() &&
       namesArithmetic(Parts.front(), Context.getSourceManager()))) {
    for (const Stmt *Child : E->children())
      if (const auto *Part = dyn_cast_or_null<Expr>(Child);
          Part && !isa<OverloadExpr>(Part))
        value(Part);
    return {};
  }
  HasErrors |= isa<CUDAKernelCallExpr>(E) || mayHideEffects(E);
  return unsupported(E, Ty);
}

/// Stands in for a class argument whose copy or conversion Clang left out. No
/// constructor ran, so no destructor may.
Operand FunctionLowering::recoverByValue(const Expr *E, QualType Parameter) {
  Operand Address = B.temporary(type(Parameter));
  if (isBroken(E) ||
      ASTContext::hasSameUnqualifiedType(E->getType(), Parameter)) {
    initialize({Address, Parameter}, E);
  } else {
    discard(E);
    unknown(E, {}, {objectArgument(Address, Parameter)});
  }
  return Address;
}

Operand FunctionLowering::recoverAddress(const Expr *E) {
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E->IgnoreParens());
      Subscript && !isBroken(Subscript->getLHS()) &&
      (Subscript->getLHS()->getType()->isArrayType() ||
       Subscript->getLHS()->getType()->isPointerType())) {
    Operand First = valueAs(Subscript->getLHS(), Pointer);
    value(Subscript->getRHS());
    return B.offset(First, Operand());
  }
  recover(E, {});
  return {};
}

} // namespace ttidy::frontend
