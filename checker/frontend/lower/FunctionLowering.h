// Lowers one function's body. Each group of members below has its own file.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_FUNCTIONLOWERING_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_FUNCTIONLOWERING_H

#include "checker/frontend/lower/Builder.h"
#include "checker/frontend/lower/ModuleLowering.h"

namespace ttidy::frontend {

/// Whether the expression's own meaning was lost to a compile error.
bool isBroken(const clang::Expr *E);

bool containsStatement(const clang::Stmt *Root,
                       llvm::function_ref<bool(const clang::Stmt *)> Matches);

/// The expression that E merely wraps, or null.
const clang::Expr *unwrap(const clang::Expr *E);

/// None for an operator that is neither arithmetic nor a comparison.
ir::Operator lowerOperator(clang::BinaryOperatorKind Kind);

/// Where the name of a called function starts.
clang::SourceLocation calleeLocation(const clang::Expr *Callee);

class FunctionLowering {
public:
  FunctionLowering(ModuleLowering &Unit, uint32_t Index);

  // One of these writes the body, and finish() hands it to the module.
  void writeFunction(const clang::FunctionDecl *D, ObjectRole AsRole);
  void writeInitializer(ir::Operand Global, const clang::VarDecl *D,
                        const clang::Expr *Init);
  void writeLambdaInvoker(const clang::CXXMethodDecl *Invoker);
  void writeVirtualTable(ir::Operand Table, llvm::ArrayRef<ir::Operand> Slots);
  void writeThunk(const clang::CXXMethodDecl *Method,
                  const clang::ThunkInfo &Info);
  void writeDispatcher(const clang::CXXMethodDecl *Method);
  void finish();

private:
  using Operand = ir::Operand;
  using Expr = clang::Expr;
  using Stmt = clang::Stmt;
  using QualType = clang::QualType;
  using Arguments = std::vector<ir::Argument>;
  using Expressions = llvm::ArrayRef<const Expr *>;

  /// Sets the location of new instructions while it lives, and counts nesting.
  class At {
  public:
    At(FunctionLowering &Owner, clang::SourceLocation Loc);
    At(const At &) = delete;
    At &operator=(const At &) = delete;
    ~At();
    /// True if nothing reaches this code or it is nested too deeply to lower.
    bool skips() const;

  private:
    FunctionLowering &Owner;
    ir::Location Saved;
  };

  /// What happens when control leaves a scope.
  struct Cleanup {
    Operand Address;
    QualType Destroyed; ///< Null to expire a local.
    ObjectRole Role = ObjectRole::Complete;
    /// Set while a temporary that only some paths build is alive.
    std::optional<Operand> Flag;
  };

  /// Runs the cleanups that are pushed while it lives.
  class Scope {
  public:
    explicit Scope(FunctionLowering &Owner, const Stmt *S = nullptr);
    Scope(const Scope &) = delete;
    Scope &operator=(const Scope &) = delete;
    ~Scope();

  private:
    FunctionLowering &Owner;
  };
  struct OpenScope {
    const Stmt *S;
    size_t CleanupDepth;
  };

  struct JumpTarget {
    Label To;
    size_t CleanupDepth;
  };

  /// Where an initialiser builds its object.
  struct Slot {
    Operand Address;
    QualType Ty;
    bool IsZeroed = false;
  };

  struct Assignment {
    Operand Address;
    Operand Value;
  };

  ir::Type type(QualType T) { return Types.lower(T); }
  ir::Type type(const Expr *E) { return Types.lower(E->getType()); }

  // FunctionLowering.cpp: entry, exit and scopes.
  void declareParameters(const clang::FunctionDecl *D);
  void bindCaptures(const clang::CXXRecordDecl *Closure);
  Arguments ownArguments(const clang::FunctionDecl *D);
  Operand forward(Operand Callee, const clang::FunctionDecl *D, Operand Object);
  void leave(Operand Result);
  void emitCleanups(size_t Depth, std::optional<Operand> Spared = {});
  void jump(JumpTarget Target);
  void when(Operand Condition, ir::Type Ty, llvm::function_ref<void()> Then);
  uint32_t spell(const Expr *E);

  // Statements.cpp
  void statement(const Stmt *S);
  void plainStatement(const Stmt *S);
  void scopedStatement(const Stmt *S);
  void sequence(llvm::ArrayRef<Stmt *> Statements);
  void ifStatement(const clang::IfStmt *S);
  void loop(const Stmt *Variable, const Expr *Condition,
            llvm::function_ref<void()> Body, const Expr *Step);
  void doStatement(const clang::DoStmt *S);
  void switchStatement(const clang::SwitchStmt *S);
  void returnStatement(const clang::ReturnStmt *S);
  void gotoStatement(const clang::GotoStmt *S);
  Label labelOf(const Stmt *S);
  void declaration(const clang::Decl *D);
  void localVariable(const clang::VarDecl *D);
  void staticVariable(const clang::VarDecl *D);

  // Exceptions.cpp
  void tryStatement(const clang::CXXTryStmt *S);
  bool leavesHandler(const Stmt *S) const;

  // Places.cpp: expressions that denote memory.
  Operand address(const Expr *E);
  Operand addressOfCast(const clang::CastExpr *E);
  Operand addressOfOperator(const clang::BinaryOperator *E);
  Operand addressOfDecl(const clang::ValueDecl *D);
  Operand addressOfMember(const clang::MemberExpr *E);
  Operand addressOfField(Operand Object, const clang::ValueDecl *Field);
  Operand addressOfTemporary(const clang::MaterializeTemporaryExpr *E);
  Operand materialize(const Expr *E, std::vector<Cleanup> &Owner);
  Operand load(const Expr *Place);
  Operand loadFrom(Operand Address, const Expr *Place);
  void storeTo(Operand Address, Operand Value, const Expr *Place);
  Assignment assign(const clang::BinaryOperator *E);
  Assignment increment(const clang::UnaryOperator *E);
  Operand sizeOf(QualType T);
  void evaluateArrayBounds(QualType T);
  Operand advance(Operand Address, QualType Element, ir::Operator Direction,
                  Operand Count, ir::Type CountTy);

  // Values.cpp: expressions that yield scalars.
  Operand value(const Expr *E);
  Operand valueAs(const Expr *E, ir::Type Ty);
  /// The address of a glvalue or an aggregate, else the value.
  Operand evaluate(const Expr *E);
  void discard(const Expr *E);
  std::optional<Operand> constant(const Expr *E);
  bool isMadeUp(const Expr *E) const;
  Operand castValue(const clang::CastExpr *E);
  Operand unaryValue(const clang::UnaryOperator *E);
  Operand binaryValue(const clang::BinaryOperator *E);
  Operand pointerArithmetic(const clang::BinaryOperator *E);
  Operand pseudoObject(const clang::PseudoObjectExpr *E);
  Operand opaqueValue(const clang::OpaqueValueExpr *E);
  void branch(const Expr *Condition, Label Then, Label Else);
  void choose(const Expr *Condition, llvm::function_ref<void(bool)> Arm);
  void conditional(const clang::AbstractConditionalOperator *E,
                   llvm::function_ref<void(const Expr *)> Arm);
  Operand select(const clang::AbstractConditionalOperator *E, ir::Type Ty,
                 Operand (FunctionLowering::*Lower)(const Expr *));
  void statementExpression(const clang::StmtExpr *E,
                           llvm::function_ref<void(const Expr *)> Last);

  // Initializers.cpp: expressions that build objects.
  void initialize(Slot Into, const Expr *E);
  void initializeAggregate(Slot Into, const Expr *E);
  void initializeFromList(Slot Into, const Expr *List, Expressions Parts,
                          const Expr *Filler, const clang::FieldDecl *Active);
  void initializeElements(Operand First, QualType Element, Operand Count,
                          Expressions Parts, const Expr *Filler);
  void initializeField(Operand Object, const clang::ValueDecl *Field,
                       const Expr *E, bool IsZeroed);
  void initializeClosure(Operand Closure, const clang::LambdaExpr *E);
  void copy(Operand To, Operand From, QualType T);
  void zero(Slot Into);
  void repeat(Operand Count, llvm::function_ref<void(Operand)> Body);
  void forEachElement(Operand First, QualType Element, Operand Count,
                      llvm::function_ref<void(Operand)> Body);

  // Objects.cpp: construction, destruction, new and delete.
  void construct(Slot Into, const clang::CXXConstructExpr *E);
  void constructInherited(Operand Object,
                          const clang::CXXInheritedCtorInitExpr *E);
  void runMemberInitializers(const clang::CXXConstructorDecl *D);
  void pushMemberDestructors(const clang::CXXRecordDecl *Class);
  const clang::CXXDestructorDecl *destructorOf(QualType T);
  void destroy(Operand Object, QualType T,
               ObjectRole AsRole = ObjectRole::Complete);
  Operand newExpression(const clang::CXXNewExpr *E);
  void initializeNewArray(Operand First, QualType Element, Operand Count,
                          const Expr *Init);
  void deleteExpression(const clang::CXXDeleteExpr *E);

  // VirtualTables.cpp
  Operand loadSlot(Operand Object, int64_t Offset, ir::Type Ty);
  Operand virtualCallee(const clang::CXXMethodDecl *Method, Operand Object);
  void storeVirtualPointers(const clang::CXXRecordDecl *Class);
  Operand castInHierarchy(const clang::CastExpr *E, Operand Address);

  // Calls.cpp. Result is where a class is returned.
  Operand call(const clang::CallExpr *E, std::optional<Operand> Result = {});
  Operand methodCall(const clang::CXXMethodDecl *Method, const Expr *Object,
                     bool IsQualified, Expressions Written,
                     std::optional<Operand> Result);
  Operand emitCall(Operand Callee, QualType Signature, Arguments Passed,
                   std::optional<Operand> Result = {});
  Operand callSystem(llvm::StringRef Name, ir::Type Result, Arguments Passed);
  void launch(Operand Kernel, const clang::CallExpr *Configuration,
              QualType Signature, Expressions Given);
  Operand launchDimensions(const Expr *E);
  void addArguments(Arguments &Passed, QualType Signature, Expressions Written);
  void addStandInArguments(Arguments &Passed, QualType Signature,
                           Expressions Written);
  void lend(ir::Argument &Passed, const Expr *E);
  ir::Argument argument(const Expr *E, QualType Parameter);
  ir::Argument objectArgument(Operand Address, QualType T);
  ir::Argument thisArgument(const Expr *Object, bool IsConst);

  // Builtins.cpp
  std::optional<Operand> builtinCall(const clang::CallExpr *E,
                                     const clang::FunctionDecl *Callee);
  std::optional<Operand> madeUpTexelCall(const clang::CallExpr *E,
                                         Operand Result);
  Operand atomic(const clang::AtomicExpr *E);

  // InlineAssembly.cpp
  void assembly(const clang::GCCAsmStmt *S);

  // Recovery.cpp: code that did not compile or that has no lowering.
  Operand unknown(const Stmt *S, ir::Type Ty, Arguments Reached = {});
  Operand unknown(llvm::StringRef What, ir::Type Ty, Arguments Reached = {});
  Operand unsupported(const Expr *E, ir::Type Ty, Arguments Reached = {});
  Operand recover(const Expr *E, ir::Type Ty);
  std::optional<Operand> recoverCall(const Expr *Callee, Expressions Written,
                                     const clang::CallExpr *Configuration,
                                     ir::Type Ty);
  bool mayHideEffects(const Expr *E) const;
  Operand recoverByValue(const Expr *E, QualType Parameter);
  Operand recoverAddress(const Expr *E);

  ModuleLowering &Unit;
  clang::ASTContext &Context;
  TypeLayout &Types;
  const ir::Type Pointer;
  const uint32_t Index;
  const bool IsUserCode;
  Builder B;

  const clang::FunctionDecl *Current = nullptr;
  ObjectRole Role = ObjectRole::Complete;
  Operand This;
  Operand ResultAddress;
  Operand ArrayIndex; ///< Of the innermost ArrayInitLoopExpr.
  unsigned Depth = 0;
  bool InConditionalArm = false;
  bool HasErrors = false;
  bool IsTrial = false;
  bool HasMadeUpArguments = false;
  /// Code with errors, of which all that matters has been lowered.
  std::vector<clang::SourceRange> Recovered;
  const clang::CXXCatchStmt *OpenHandler = nullptr;

  struct Variable {
    Operand Address;
    bool IsReference;
  };
  llvm::DenseMap<const clang::ValueDecl *, Variable> Variables;
  llvm::DenseMap<const clang::OpaqueValueExpr *, Operand> OpaqueValues;
  /// The locals that hold the bounds of variable-length arrays.
  llvm::DenseMap<const Expr *, Operand> ArrayBounds;

  std::vector<Cleanup> Cleanups;
  /// Of temporaries that live as long as the variable being initialised.
  std::vector<Cleanup> ExtendedCleanups;
  std::vector<OpenScope> Scopes;
  std::optional<JumpTarget> Break;
  std::optional<JumpTarget> Continue;
  llvm::DenseMap<const Stmt *, Label> Labels;
  /// Labels at the top of a loop that a backward goto makes.
  llvm::DenseMap<const Stmt *, JumpTarget> LoopLabels;
};

} // namespace ttidy::frontend

#endif
