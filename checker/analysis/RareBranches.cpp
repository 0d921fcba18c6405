#include "checker/analysis/RareBranches.h"
#include "llvm/Support/MathExtras.h"

namespace ttidy::analysis {
namespace {

using ir::Operator;

constexpr int64_t LongestVisiblePeriod = 3;
constexpr int64_t LongestPeriod = 100'000;

bool holds(Operator Op, int64_t Difference) {
  if (Op == Operator::Equal || Op == Operator::NotEqual)
    return (Difference == 0) == (Op == Operator::Equal);
  if (Op == Operator::Less || Op == Operator::GreaterEqual)
    return (Difference < 0) == (Op == Operator::Less);
  return (Difference > 0) == (Op == Operator::Greater);
}

bool isCounter(Term Number) {
  return Number && Number->isConstant() && llvm::isInt<32>(Number->Constant);
}

/// The instructions that only the other way through \p Branch leads to.
std::pair<uint32_t, uint32_t> otherArm(const ir::Function &Function,
                                       const ir::Instruction &Branch,
                                       bool IsTaken) {
  auto [First, Second] = std::minmax(Branch.Target, Branch.ElseTarget);
  if (First == Second || IsTaken != (First == Branch.Target))
    return {First, Second};
  const ir::Instruction &Leave = Function.Body[Second - 1];
  if (Leave.Code == ir::Opcode::Return)
    return {Second, static_cast<uint32_t>(Function.Body.size())};
  return {Second, Leave.Code == ir::Opcode::Jump ? Leave.Target : Second};
}

/// What an arm of a branch may do.
struct Effects {
  bool UsesDevice = false;
  bool MovesPointers = false;
};

Effects effectsOf(Summaries &Code, FunctionRef Function,
                  const ir::Instruction &Branch, bool IsTaken) {
  auto [Begin, End] = otherArm(*Function.Item, Branch, IsTaken);
  Effects Found;
  for (const ir::Instruction &Step :
       llvm::ArrayRef(Function->Body).slice(Begin, End - Begin)) {
    Found.UsesDevice |= Step.Code == ir::Opcode::Launch;
    Found.MovesPointers |=
        Step.Code == ir::Opcode::Store && Step.Ty.Kind == ir::TypeKind::Pointer;
  }
  for (FunctionRef Callee : Code.program().calleesOf(Function, Begin, End)) {
    Found.UsesDevice |= Code.of(Callee).UsesDevice;
    Found.MovesPointers |= Code.of(Callee).StoresPointers;
  }
  return Found;
}

} // namespace

void RareBranches::note(const Site &Branch, bool IsTaken,
                        const Comparison &Decisive) {
  Numbers Now;
  if (isCounter(Decisive.Left.Sym) && isCounter(Decisive.Right.Sym)) {
    Now = {Decisive.Op, Decisive.Left.Sym->Constant, 0,
           Decisive.Right.Sym->Constant};
    const Origin *From = Decisive.Left.From;
    Operator Op = From && !From->isLoad() ? From->At->Op : Operator::None;
    if ((Op == Operator::Rem || Op == Operator::And) &&
        isCounter(From->Left.Sym) && isCounter(From->Right.Sym)) {
      Now.Left = From->Left.Sym->Constant;
      Now.Modulus = From->Right.Sym->Constant + (Op == Operator::And ? 1 : 0);
      if (Op == Operator::And &&
          !llvm::has_single_bit(static_cast<uint64_t>(Now.Modulus)))
        Now = {};
    }
  }
  History &Seen =
      Branches.try_emplace(Branch.At, History{Branch.Function, IsTaken})
          .first->second;
  Seen.HasTurned |= Seen.IsTaken != IsTaken;
  if (Seen.LastTrip == Trip)
    return;
  Seen.Previous = Seen.LastTrip == Trip - 1 ? Seen.Latest : Numbers();
  Seen.Latest = Now;
  Seen.LastTrip = Trip;
}

std::optional<int64_t> RareBranches::tripsToTurn(const History &Branch) {
  const Numbers &Then = Branch.Previous;
  const Numbers &Now = Branch.Latest;
  int64_t Gap = Now.Left - Now.Right;
  int64_t Step = Gap - (Then.Left - Then.Right);
  if (Now.Op == Operator::None || Now.Op != Then.Op || Step == 0 ||
      Now.Modulus != Then.Modulus || Now.Modulus < 0 ||
      (Now.Modulus != 0 && Now.Right != Then.Right))
    return std::nullopt;
  auto HoldsAfter = [&](int64_t More) {
    int64_t Left = Now.Left + (More * Step);
    return holds(Now.Op, (Now.Modulus ? Left % Now.Modulus : Left) - Now.Right);
  };
  int64_t First = Now.Modulus ? 1 : std::max<int64_t>(-Gap / Step, 1);
  int64_t Last = Now.Modulus ? std::min(Now.Modulus, LongestPeriod) : First + 1;
  for (int64_t More = First; More <= Last; ++More)
    if (HoldsAfter(More) != HoldsAfter(0))
      return More;
  return std::nullopt;
}

std::optional<int64_t> RareBranches::nextTrip(Summaries &Code) const {
  std::optional<int64_t> Soonest;
  for (const auto &[At, Seen] : Branches) {
    if (Seen.HasTurned || Seen.LastTrip != Trip)
      continue;
    std::optional<int64_t> More = tripsToTurn(Seen);
    if (!More || (Soonest && *Soonest <= Trip + *More))
      continue;
    if (Effects Does = effectsOf(Code, Seen.Function, *At, Seen.IsTaken);
        Does.UsesDevice || Does.MovesPointers)
      Soonest = Trip + *More;
  }
  return Soonest;
}

bool RareBranches::movesPointersSeldom(Summaries &Code) const {
  return llvm::any_of(Branches, [&](const auto &Entry) {
    const auto &[At, Seen] = Entry;
    return Seen.HasTurned && Seen.Latest.Modulus > LongestVisiblePeriod &&
           (effectsOf(Code, Seen.Function, *At, true).MovesPointers ||
            effectsOf(Code, Seen.Function, *At, false).MovesPointers);
  });
}

} // namespace ttidy::analysis
