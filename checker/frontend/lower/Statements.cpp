// Control flow and declarations.
#include "checker/frontend/lower/FunctionLowering.h"
#include "checker/frontend/lower/OpenMP.h"
#include "checker/frontend/lower/References.h"
#include <set>

using namespace clang;

namespace ttidy::frontend {

using ir::Opcode;
using ir::Operand;
using ir::Operator;
using llvm::SaveAndRestore;

bool containsStatement(const Stmt *Root,
                       llvm::function_ref<bool(const Stmt *)> Matches) {
  SmallVector<const Stmt *, 32> Work{Root};
  while (!Work.empty()) {
    const Stmt *S = Work.pop_back_val();
    if (!S)
      continue;
    if (Matches(S))
      return true;
    llvm::append_range(Work, S->children());
  }
  return false;
}

static bool isJumpTarget(const Stmt *S) {
  return isa<LabelStmt, SwitchCase>(S);
}

/// How many statements the loop spans that gotos to the first one's label
/// make; 0 if there are none.
static size_t gotoLoopLength(ArrayRef<Stmt *> Statements) {
  size_t Length = 0;
  // A loop that starts inside this one must also end inside it.
  for (size_t First = 0; First < std::max<size_t>(Length, 1); ++First) {
    const auto *Top = dyn_cast<LabelStmt>(Statements[First]);
    auto LeadsToTop = [Top](const Stmt *S) {
      const auto *Goto = dyn_cast<GotoStmt>(S);
      return Goto && Goto->getLabel() == Top->getDecl();
    };
    for (size_t End = Statements.size(); Top && End > std::max(Length, First);
         --End)
      if (containsStatement(Statements[End - 1], LeadsToTop))
        Length = End;
  }
  return Length;
}

void FunctionLowering::sequence(ArrayRef<Stmt *> Statements) {
  while (!Statements.empty()) {
    const Stmt *First = Statements.front();
    size_t Length = LoopLabels.contains(First) ? 0 : gotoLoopLength(Statements);
    if (Length == 0) {
      statement(Statements.consume_front());
      continue;
    }
    At Here(*this, First->getBeginLoc());
    B.bind(labelOf(First));
    Label Exit = B.beginLoop();
    Label Again = B.label();
    LoopLabels.insert({First, {Again, Cleanups.size()}});
    sequence(Statements.take_front(Length));
    LoopLabels.erase(First);
    B.jump(Exit);
    B.bind(Again);
    B.endLoop();
    Statements = Statements.drop_front(Length);
  }
}

Label FunctionLowering::labelOf(const Stmt *S) {
  auto [It, IsNew] = Labels.try_emplace(S);
  if (IsNew)
    It->second = B.label();
  return It->second;
}

void FunctionLowering::scopedStatement(const Stmt *S) {
  Scope Inner(*this, S);
  statement(S);
}

/// The threads of an OpenMP region run as one, between two marks.
void FunctionLowering::statement(const Stmt *S) {
  const Region Kind =
      S && B.isReachable()
          ? regionAt(Context.getSourceManager(), S->getBeginLoc())
          : Region::None;
  auto Mark = [&](StringRef OfTeam, StringRef OfLock) {
    if (Kind == Region::None || !B.isReachable())
      return;
    At Here(*this, S->getBeginLoc());
    callSystem(Kind == Region::Parallel ? OfTeam : OfLock, {}, {});
  };
  Mark("__tt_begin_team", "__tt_begin_critical");
  plainStatement(S);
  Mark("__tt_end_team", "__tt_end_critical");
}

void FunctionLowering::plainStatement(const Stmt *S) {
  // Generated code stacks thousands of cases on one statement.
  while (S && isJumpTarget(S)) {
    if (!LoopLabels.contains(S))
      B.bind(labelOf(S));
    const auto *Case = dyn_cast<SwitchCase>(S);
    S = Case ? Case->getSubStmt() : cast<LabelStmt>(S)->getSubStmt();
  }
  if (!S || (!B.isReachable() && !isa<DeclStmt>(S) &&
             !containsStatement(S, isJumpTarget)))
    return;
  if (const auto *E = dyn_cast<Expr>(S)) {
    Scope FullExpression(*this);
    discard(E);
    return;
  }
  At Here(*this, S->getBeginLoc());
  if (B.isReachable() && Here.skips())
    return;
  if (leavesHandler(S)) {
    const auto *Return = dyn_cast<ReturnStmt>(S);
    if (!Return) {
      B.emit({.Code = Opcode::Stop});
      return;
    }
    when(callSystem("__tt_is_supposed", BoolType, {}), BoolType, [&] {
      statement(Return->getRetValue());
      B.emit({.Code = Opcode::Stop});
    });
  }
  switch (S->getStmtClass()) {
  case Stmt::NullStmtClass:
    break;
  case Stmt::CompoundStmtClass: {
    const auto *Block = cast<CompoundStmt>(S);
    Scope Inner(*this, S);
    sequence({Block->body_begin(), Block->body_end()});
    break;
  }
  case Stmt::DeclStmtClass:
    for (const Decl *D : cast<DeclStmt>(S)->decls())
      declaration(D);
    break;
  case Stmt::AttributedStmtClass:
    statement(cast<AttributedStmt>(S)->getSubStmt());
    break;
  case Stmt::CXXTryStmtClass:
    tryStatement(cast<CXXTryStmt>(S));
    break;
  case Stmt::IfStmtClass:
    ifStatement(cast<IfStmt>(S));
    break;
  case Stmt::WhileStmtClass: {
    const auto *While = cast<WhileStmt>(S);
    Scope Inner(*this, S);
    loop(
        While->getConditionVariableDeclStmt(), While->getCond(),
        [&] { statement(While->getBody()); }, nullptr);
    break;
  }
  case Stmt::ForStmtClass: {
    const auto *For = cast<ForStmt>(S);
    Scope Inner(*this, S);
    statement(For->getInit());
    loop(
        For->getConditionVariableDeclStmt(), For->getCond(),
        [&] { statement(For->getBody()); }, For->getInc());
    break;
  }
  case Stmt::CXXForRangeStmtClass: {
    const auto *For = cast<CXXForRangeStmt>(S);
    Scope Inner(*this, S);
    statement(For->getInit());
    statement(For->getRangeStmt());
    statement(For->getBeginStmt());
    statement(For->getEndStmt());
    // A range that did not compile has no condition; it stands in for one.
    loop(
        nullptr, For->getCond() ? For->getCond() : For->getRangeInit(),
        [&] {
          statement(For->getLoopVarStmt());
          statement(For->getBody());
        },
        For->getInc());
    break;
  }
  case Stmt::DoStmtClass:
    doStatement(cast<DoStmt>(S));
    break;
  case Stmt::SwitchStmtClass:
    switchStatement(cast<SwitchStmt>(S));
    break;
  case Stmt::BreakStmtClass:
    if (Break)
      jump(*Break);
    break;
  case Stmt::ContinueStmtClass:
    if (Continue)
      jump(*Continue);
    break;
  case Stmt::ReturnStmtClass:
    returnStatement(cast<ReturnStmt>(S));
    break;
  case Stmt::GotoStmtClass:
    gotoStatement(cast<GotoStmt>(S));
    break;
  case Stmt::IndirectGotoStmtClass:
    unknown("a computed goto", {});
    B.emit({.Code = Opcode::Stop});
    break;
  case Stmt::GCCAsmStmtClass:
    assembly(cast<GCCAsmStmt>(S));
    break;
  case Stmt::CapturedStmtClass:
    statement(cast<CapturedStmt>(S)->getCapturedStmt());
    break;
  default:
    unknown(S, {});
  }
}

void FunctionLowering::ifStatement(const IfStmt *S) {
  if (S->isConsteval()) {
    scopedStatement(S->isNegatedConsteval() ? S->getThen() : S->getElse());
    return;
  }
  Scope Inner(*this, S);
  statement(S->getInit());
  statement(S->getConditionVariableDeclStmt());
  Label Then = B.label();
  Label Else = B.label();
  Label End = B.label();
  branch(S->getCond(), Then, Else);
  B.bind(Then);
  scopedStatement(S->getThen());
  if (S->getElse())
    B.jump(End);
  B.bind(Else);
  scopedStatement(S->getElse());
  B.bind(End);
}

/// The condition's variable is left to the caller's scope on the way out.
void FunctionLowering::loop(const Stmt *Variable, const Expr *Condition,
                            llvm::function_ref<void()> Body, const Expr *Step) {
  size_t Outside = Cleanups.size();
  Label Exit = B.beginLoop();
  statement(Variable);
  if (Condition) {
    Label Enter = B.label();
    branch(Condition, Enter, Exit);
    B.bind(Enter);
  }
  Label Next = B.label();
  {
    SaveAndRestore OuterBreak(Break, {{Exit, Cleanups.size()}});
    SaveAndRestore OuterContinue(Continue, {{Next, Cleanups.size()}});
    Scope Trip(*this);
    Body();
  }
  B.bind(Next);
  statement(Step);
  emitCleanups(Outside);
  B.endLoop();
}

void FunctionLowering::doStatement(const DoStmt *S) {
  bool Repeats = constant(S->getCond()) != integer(0);
  Label Exit = Repeats ? B.beginLoop(/*TestsLast=*/true) : B.label();
  Label Next = Repeats ? B.label() : Exit;
  {
    SaveAndRestore OuterBreak(Break, {{Exit, Cleanups.size()}});
    SaveAndRestore OuterContinue(Continue, {{Next, Cleanups.size()}});
    scopedStatement(S->getBody());
  }
  B.bind(Next);
  if (!Repeats)
    return;
  Label Again = B.label();
  branch(S->getCond(), Again, Exit);
  B.bind(Again);
  B.endLoop();
}

/// The first value and the count of the enumeration that \p S tests, if it has
/// no gap, and \p S has a case for each value and no default.
static std::optional<std::pair<int64_t, int64_t>>
exhaustedValues(const SwitchStmt *S) {
  const Expr *Tested = S->getCond()->IgnoreParenImpCasts();
  const EnumDecl *Enum = Tested->getType()->getAsEnumDecl();
  if (!Enum || isa<ExplicitCastExpr>(Tested) || !S->isAllEnumCasesCovered())
    return std::nullopt;
  for (const SwitchCase *Case = S->getSwitchCaseList(); Case;
       Case = Case->getNextSwitchCase())
    if (isa<DefaultStmt>(Case))
      return std::nullopt;
  std::set<int64_t> Values;
  for (const EnumConstantDecl *Each : Enum->enumerators()) {
    const llvm::APSInt Number = Each->getInitVal().extend(256);
    if (!Number.isSignedIntN(32))
      return std::nullopt;
    Values.insert(Number.getSExtValue());
  }
  if (Values.empty() ||
      *Values.rbegin() - *Values.begin() >= std::ssize(Values))
    return std::nullopt;
  return std::pair(*Values.begin(), std::ssize(Values));
}

void FunctionLowering::switchStatement(const SwitchStmt *S) {
  Scope Inner(*this, S);
  statement(S->getInit());
  statement(S->getConditionVariableDeclStmt());
  Operand Value = value(S->getCond());
  ir::Type Ty = type(S->getCond());
  auto Test = [&](Operator Op, const Expr *Bound) {
    return B.compare(Op, Value, constant(Bound).value_or(Operand()), Ty);
  };
  if (const auto Known = exhaustedValues(S))
    B.emit(
        {.Code = Opcode::Binary,
         .Op = Operator::Sub,
         .Ty = Ty,
         .Operands = {Value, integer(Known->first), integer(Known->second)}});

  SmallVector<const SwitchCase *> Cases;
  for (const SwitchCase *Case = S->getSwitchCaseList(); Case;
       Case = Case->getNextSwitchCase())
    Cases.push_back(Case);
  Label Exit = B.label();
  Label Default = Exit;
  for (const SwitchCase *Entry : llvm::reverse(Cases)) {
    Label Target = Labels[Entry] = B.label();
    const auto *Case = dyn_cast<CaseStmt>(Entry);
    if (!Case) {
      Default = Target;
      continue;
    }
    At Here(*this, Case->getBeginLoc());
    Label Next = B.label();
    if (const Expr *High = Case->getRHS()) {
      Label AboveLow = B.label();
      B.branch(Test(Operator::GreaterEqual, Case->getLHS()), BoolType, AboveLow,
               Next);
      B.bind(AboveLow);
      B.branch(Test(Operator::LessEqual, High), BoolType, Target, Next);
    } else {
      B.branch(Test(Operator::Equal, Case->getLHS()), BoolType, Target, Next);
    }
    B.bind(Next);
  }
  B.jump(Default);
  SaveAndRestore OuterBreak(Break, {{Exit, Cleanups.size()}});
  scopedStatement(S->getBody());
  B.bind(Exit);
}

void FunctionLowering::returnStatement(const ReturnStmt *S) {
  const Expr *E = S->getRetValue();
  QualType T = Current ? Current->getReturnType() : Context.VoidTy;
  const VarDecl *Named = S->getNRVOCandidate();
  Operand Result;
  if (E) {
    Scope FullExpression(*this);
    if (T->isReferenceType())
      Result = address(E);
    else if (isAlias(T, Current))
      B.store(ResultAddress, address(E), Pointer);
    else if (!Types.isAggregate(T))
      Result = valueAs(E, type(T));
    else if (!Named || Variables.lookup(Named).Address != ResultAddress)
      initialize({ResultAddress, T}, E);
  }
  bool ReturnsInPlace =
      Named && Variables.lookup(Named).Address == ResultAddress;
  emitCleanups(0, ReturnsInPlace ? std::optional(ResultAddress) : std::nullopt);
  leave(Result);
}

void FunctionLowering::gotoStatement(const GotoStmt *S) {
  const Stmt *Target = S->getLabel()->getStmt();
  if (auto It = LoopLabels.find(Target); It != LoopLabels.end()) {
    jump(It->second);
    return;
  }
  size_t CleanupDepth = Cleanups.size();
  for (const OpenScope &Open : llvm::reverse(Scopes)) {
    if (containsStatement(Open.S,
                          [&](const Stmt *Inner) { return Inner == Target; }))
      break;
    if (Open.S)
      CleanupDepth = Open.CleanupDepth;
  }
  jump({labelOf(Target), CleanupDepth});
}

void FunctionLowering::declaration(const Decl *D) {
  HasErrors |= D->isInvalidDecl();
  if (const auto *Alias = dyn_cast<TypedefNameDecl>(D))
    evaluateArrayBounds(Alias->getUnderlyingType());
  else if (isa<RecordDecl>(D))
    Unit.addRoots(D);
  const auto *Variable = dyn_cast<VarDecl>(D);
  if (!Variable)
    return;
  At Here(*this, Variable->getLocation());
  if (Variable->hasLocalStorage())
    localVariable(Variable);
  else if (Variable->isStaticLocal())
    staticVariable(Variable);
  if (const auto *Bindings = dyn_cast<DecompositionDecl>(Variable))
    for (const BindingDecl *Binding : Bindings->flat_bindings())
      if (Binding->getBinding())
        if (const VarDecl *Holder = Binding->getHoldingVar())
          declaration(Holder);
}

void FunctionLowering::localVariable(const VarDecl *D) {
  QualType T = D->getType();
  evaluateArrayBounds(T);
  if (isAlias(T, Current))
    T = Context.getLValueReferenceType(T);
  // A class that owns a buffer often relies on its copy being elided.
  bool IsResult = D->isNRVOVariable() && Types.isAggregate(T) &&
                  ResultAddress.Kind != ir::OperandKind::Unknown &&
                  !T.isTriviallyCopyableType(Context);
  Operand Address = ResultAddress;
  if (!IsResult) {
    std::string Name = D->isImplicit() ? "" : D->getName().str();
    if (isa<DecompositionDecl>(D))
      llvm::raw_string_ostream(Name) << *D;
    Address = B.addLocal(Name, type(T), B.Loc);
    B.emit({.Code = Opcode::Declare, .Operands = {Address}});
    if (!Name.empty())
      Cleanups.push_back({Address});
  }
  Variables[D] = {Address, T->isReferenceType()};

  SaveAndRestore OuterArm(InConditionalArm, false);
  SaveAndRestore OuterExtended(ExtendedCleanups, {});
  if (const Expr *Init = D->getInit()) {
    // A failed conversion is blamed on the variable's name.
    if (Init->containsErrors())
      Recovered.emplace_back(D->getLocation());
    Scope FullExpression(*this);
    initialize({Address, T}, Init);
  } else if (D->isInvalidDecl()) {
    B.store(Address, {}, type(T));
  }
  llvm::append_range(Cleanups, ExtendedCleanups);
  if (destructorOf(T))
    Cleanups.push_back({Address, T});
}

void FunctionLowering::staticVariable(const VarDecl *D) {
  std::optional<Operand> Guard = Unit.guard(D);
  if (!Guard)
    return;
  when(B.compare(Operator::Equal, B.load(*Guard, BoolType), integer(0),
                 BoolType),
       BoolType, [&] {
         Scope FullExpression(*this);
         initialize({Unit.global(D), D->getType()}, D->getInit());
         B.store(*Guard, integer(1), BoolType);
       });
}

} // namespace ttidy::frontend
