// Calls that need no Call instruction, and atomic operations.
#include "checker/frontend/lower/FunctionLowering.h"
#include "checker/frontend/lower/StandIns.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace ttidy::frontend {

using ir::Operand;
using ir::Operator;

namespace {
enum class Meaning : uint8_t { Ordinary, Identity, False, True };
} // namespace

static Meaning meaningOf(const FunctionDecl *D) {
  if (!D->getIdentifier())
    return Meaning::Ordinary;
  if (D->isInStdNamespace() && D->getNumParams() == 1)
    return llvm::StringSwitch<Meaning>(D->getName())
        .Cases({"move", "forward", "move_if_noexcept", "as_const", "addressof",
                "__addressof", "launder"},
               Meaning::Identity)
        .Default(Meaning::Ordinary);
  return llvm::StringSwitch<Meaning>(D->getName())
      .Cases({"__builtin_expect", "__builtin_expect_with_probability",
              "__builtin_unpredictable", "__builtin_launder",
              "__builtin_addressof", "__builtin_assume_aligned"},
             Meaning::Identity)
      .Cases({"__builtin_is_constant_evaluated", "__builtin_constant_p",
              "__builtin_assume"},
             Meaning::False)
      // Spares every reference count of libstdc++ a second, equal path.
      .Case("__is_single_threaded", Meaning::True)
      .Default(Meaning::Ordinary);
}

std::optional<Operand>
FunctionLowering::builtinCall(const CallExpr *E, const FunctionDecl *Callee) {
  switch (meaningOf(Callee)) {
  case Meaning::Identity:
    if (E->getNumArgs() == 0)
      return std::nullopt;
    return evaluate(E->getArg(0));
  case Meaning::False:
    return integer(0);
  case Meaning::True:
    return integer(1);
  case Meaning::Ordinary:
    break;
  }
  if (E->isPRValue() && (Callee->isConstexpr() || Callee->getBuiltinID() != 0))
    return constant(E);
  return std::nullopt;
}

/// A fetch or a channel format whose type we chose says nothing of the texel.
/// Even the class's own type may not be one that this method is meant for.
std::optional<Operand> FunctionLowering::madeUpTexelCall(const CallExpr *E,
                                                         Operand Result) {
  const auto *Name =
      dyn_cast<DeclRefExpr>(E->getCallee()->IgnoreParenImpCasts());
  if (!Name || Name->getNumTemplateArgs() != 1 ||
      !Name->getDecl()->getIdentifier() ||
      Unit.Source.isUserCode(Name->getDecl()->getLocation()))
    return std::nullopt;
  const TemplateArgument &Texel = Name->getTemplateArgs()->getArgument();
  if (Texel.getKind() != TemplateArgument::Type ||
      !isTemplateArgument(Texel.getAsType()))
    return std::nullopt;
  const StringRef Function = Name->getDecl()->getName();
  if (Function == "cudaCreateChannelDesc")
    return unknown(E, {}, {objectArgument(Result, E->getType())});
  if (!Function.starts_with("tex") || E->getType()->isVoidType() ||
      Types.isAggregate(E->getType()))
    return std::nullopt;
  Arguments Passed = {{.Value = B.temporary(SizeType), .Ty = Pointer}};
  addArguments(Passed, Name->getType(), {E->getArgs(), E->getNumArgs()});
  callSystem(Function, {}, std::move(Passed));
  return Operand();
}

Operand FunctionLowering::atomic(const AtomicExpr *E) {
  StringRef Name = E->getOpAsString().split("atomic_").second;
  // GCC's forms without `_n` pass their values by address.
  bool IsIndirect =
      !Name.consume_back("_n") && E->getOpAsString().starts_with("__atomic_");
  ir::Type Ty = type(E->getPtr()->getType()->getPointeeType());
  Operator Op = llvm::StringSwitch<Operator>(Name)
                    .Cases({"fetch_add", "add_fetch"}, Operator::Add)
                    .Cases({"fetch_sub", "sub_fetch"}, Operator::Sub)
                    .Cases({"fetch_and", "and_fetch"}, Operator::And)
                    .Cases({"fetch_or", "or_fetch"}, Operator::Or)
                    .Cases({"fetch_xor", "xor_fetch"}, Operator::Xor)
                    .Default(Operator::None);
  bool IsStore = Name == "store" || Name == "init";
  if (Ty.Kind == ir::TypeKind::Aggregate ||
      (Op == Operator::None && !IsStore && !E->isCmpXChg() && Name != "load" &&
       Name != "exchange"))
    return unsupported(E, type(E));

  Operand Address = value(E->getPtr());
  auto Read = [&](const Expr *Source) {
    return IsIndirect ? B.load(value(Source), Ty) : value(Source);
  };
  if (IsStore) {
    B.store(Address, Read(E->getVal1()), Ty);
    return {};
  }
  Operand Old = B.load(Address, Ty);
  if (Op != Operator::None) {
    Operand New = B.binary(Op, Old, value(E->getVal1()), Ty);
    B.store(Address, New, Ty);
    return Name.starts_with("fetch_") ? Old : New;
  }
  if (E->isCmpXChg()) {
    Operand Expected = value(E->getVal1());
    Operand Desired = Read(E->getVal2());
    Operand Matches = B.compare(Operator::Equal, Old, B.load(Expected, Ty), Ty);
    B.store(Expected, Old, Ty);
    when(Matches, BoolType, [&] { B.store(Address, Desired, Ty); });
    return Matches;
  }
  if (Name == "exchange")
    B.store(Address, Read(E->getVal1()), Ty);
  if (IsIndirect)
    B.store(value(Name == "load" ? E->getVal1() : E->getVal2()), Old, Ty);
  return Old;
}

} // namespace ttidy::frontend
