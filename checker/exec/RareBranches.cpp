#include "checker/exec/RareBranches.h"
#include "checker/exec/Executor.h"
#include "llvm/Support/MathExtras.h"
#include <cmath>

namespace ttidy::analysis {
namespace {

using ir::Operator;

/// What the first iterations of a loop can show.
constexpr int64_t LongestVisiblePeriod = 3;

bool holds(Operator Op, double Difference) {
  if (Op == Operator::Equal || Op == Operator::NotEqual)
    return (Difference == 0) == (Op == Operator::Equal);
  if (Op == Operator::Less || Op == Operator::GreaterEqual)
    return (Difference < 0) == (Op == Operator::Less);
  return (Difference > 0) == (Op == Operator::Greater);
}

bool isCounter(Term Number) {
  return Number && Number->isConstant() && llvm::isInt<32>(Number->Constant);
}

/// A counter, or a real such as a simulation's time.
std::optional<double> asClock(Term Number) {
  return Number && (Number->IsReal || isCounter(Number)) ? asNumber(Number)
                                                         : std::nullopt;
}

/// What an arm of a branch may do.
struct ArmEffects {
  bool UsesDevice = false;
  bool MovesPointers = false;
};

ArmEffects effectsOf(const Program &Code, FunctionRef Function,
                     const ir::Instruction &Branch, bool IsTaken) {
  auto [Begin, End] = otherArm(*Function.Item, Branch, IsTaken);
  const Effects &Does = Code.effectsOf(Function, Begin, End);
  return {
      Does.has(Effects::UsesDevice),
      Does.has(Effects::StoresPointers) ||
          llvm::any_of(llvm::ArrayRef(Function->Body).slice(Begin, End - Begin),
                       [](const ir::Instruction &Step) {
                         return Step.Code == ir::Opcode::Store &&
                                Step.Ty.Kind == ir::TypeKind::Pointer;
                       })};
}

} // namespace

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

void RareBranches::note(const Site &Branch, bool IsTaken, Value Tested) {
  const Provenance *Compared = comparisonBehind(Tested);
  // A negation turns when its operand does.
  while (Compared && Compared->Right.Sym->is(0) &&
         comparisonBehind(Compared->Left))
    Compared = comparisonBehind(Compared->Left);
  Value Left = Compared ? Compared->Left : Tested;
  Numbers Now{};
  const std::optional<double> Own = asClock(Left.Sym);
  const std::optional<double> Other =
      Compared ? asClock(Compared->Right.Sym) : 0;
  if (Own && Other) {
    Now = {Compared ? Compared->At->Op : Operator::NotEqual, *Own, 0, *Other};
    const Provenance *From = Left.From;
    Operator Op = From && !From->isLoad() ? From->At->Op : Operator::None;
    if ((Op == Operator::Rem || Op == Operator::And) &&
        isCounter(From->Left.Sym) && isCounter(From->Right.Sym)) {
      Now.Left = static_cast<double>(From->Left.Sym->Constant);
      Now.Modulus = From->Right.Sym->Constant + (Op == Operator::And ? 1 : 0);
      if (Op == Operator::And &&
          !llvm::has_single_bit(static_cast<uint64_t>(Now.Modulus)))
        Now = {};
    }
  }
  History &Seen =
      Branches
          .try_emplace(Branch.At,
                       History{Branch.Function, IsTaken, false, -1, {}, {}})
          .first->second;
  Seen.HasTurned |= Seen.IsTaken != IsTaken;
  if (Seen.LastIteration == Iteration)
    return;
  Seen.Previous = Seen.LastIteration == Iteration - 1 ? Seen.Latest : Numbers();
  Seen.Latest = Now;
  Seen.LastIteration = Iteration;
}

std::optional<int64_t> RareBranches::iterationsToTurn(const History &Branch) {
  const Numbers &Then = Branch.Previous;
  const Numbers &Now = Branch.Latest;
  double Gap = Now.Left - Now.Right;
  double Step = Gap - (Then.Left - Then.Right);
  if (Now.Op == Operator::None || Now.Op != Then.Op || Step == 0 ||
      Now.Modulus != Then.Modulus || Now.Modulus < 0 ||
      (Now.Modulus != 0 && Now.Right != Then.Right))
    return std::nullopt;
  auto HoldsAfter = [&](int64_t More) {
    double Left = Now.Left + (static_cast<double>(More) * Step);
    if (Now.Modulus)
      Left = std::fmod(Left, static_cast<double>(Now.Modulus));
    return holds(Now.Op, Left - Now.Right);
  };
  int64_t First = Now.Modulus ? 1
                              : static_cast<int64_t>(std::clamp<double>(
                                    -Gap / Step, 1, UINT32_MAX));
  int64_t Last =
      Now.Modulus ? std::min(Now.Modulus, limit::TriedValues) : First + 1;
  for (int64_t More = First; More <= Last; ++More)
    if (HoldsAfter(More) != HoldsAfter(0))
      return More;
  return std::nullopt;
}

std::optional<int64_t> RareBranches::nextIteration(const Program &Code) const {
  std::optional<int64_t> Soonest;
  for (const auto &[At, Seen] : Branches) {
    if (Seen.HasTurned || Seen.LastIteration != Iteration)
      continue;
    std::optional<int64_t> More = iterationsToTurn(Seen);
    if (!More || (Soonest && *Soonest <= Iteration + *More))
      continue;
    if (ArmEffects Does = effectsOf(Code, Seen.Function, *At, Seen.IsTaken);
        Does.UsesDevice || Does.MovesPointers)
      Soonest = Iteration + *More;
  }
  return Soonest;
}

bool RareBranches::movesPointersSeldom(const Program &Code) const {
  return llvm::any_of(Branches, [&](const auto &Entry) {
    const auto &[At, Seen] = Entry;
    return Seen.HasTurned && Seen.Latest.Modulus > LongestVisiblePeriod &&
           (effectsOf(Code, Seen.Function, *At, true).MovesPointers ||
            effectsOf(Code, Seen.Function, *At, false).MovesPointers);
  });
}

} // namespace ttidy::analysis
