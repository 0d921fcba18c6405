// The functions that index and size expressions are written with.
#include "checker/models/Vocabulary.h"
#include <bit>
#include <cmath>

namespace ttidy::analysis::models {
namespace {

using Formula = Term (*)(Algebra &, Term, Term);

Term floorOf(Algebra &Terms, Term A, Term) {
  return Terms.apply(AtomKind::Floor, A);
}

Term ceilingOf(Algebra &Terms, Term A, Term) {
  return Terms.multiply(floorOf(Terms, Terms.multiply(A, -1), nullptr), -1);
}

Term nearest(Algebra &Terms, Term A, Term) {
  return floorOf(Terms, Terms.add(A, Terms.number(0.5)), nullptr);
}

Term magnitude(Algebra &Terms, Term A, Term) {
  return Terms.apply(AtomKind::Maximum, A, Terms.multiply(A, -1));
}

Term power(Algebra &Terms, Term A, Term B) {
  if (auto X = asNumber(A), Y = asNumber(B); X && Y)
    return Terms.number(std::pow(*X, *Y));
  return B->is(2) ? Terms.multiply(A, A) : nullptr;
}

/// A function of a 32-bit word, where that is a constant.
template <int (*Count)(uint32_t)> Term ofBits(Algebra &Terms, Term A, Term) {
  return A->isConstant()
             ? Terms.constant(Count(static_cast<uint32_t>(A->Constant)))
             : nullptr;
}

int firstSetBit(uint32_t Word) { return Word ? std::countr_zero(Word) + 1 : 0; }

template <AtomKind Kind> Term applying(Algebra &Terms, Term A, Term B) {
  return Terms.apply(Kind, A, B);
}

constexpr std::pair<llvm::StringLiteral, Formula> Formulas[] = {
    {"min umin llmin ullmin fmin fminf", applying<AtomKind::Minimum>},
    {"max umax llmax ullmax fmax fmaxf", applying<AtomKind::Maximum>},
    {"__mul24 __umul24 __fmul_rn __fmul_rz", applying<AtomKind::Product>},
    {"__fadd_rn __fadd_rz", applying<AtomKind::Sum>},
    {"__fdividef fdividef __fdiv_rn", applying<AtomKind::Ratio>},
    {"sqrt sqrtf", applying<AtomKind::SquareRoot>},
    {"floor floorf trunc truncf __float2int_rd __float2int_rz __float2uint_rd "
     "__float2uint_rz",
     floorOf},
    {"ceil ceilf __float2int_ru __float2uint_ru", ceilingOf},
    {"round roundf rint rintf lround lroundf lrint lrintf __float2int_rn "
     "__float2uint_rn",
     nearest},
    {"abs labs llabs fabs fabsf", magnitude},
    {"pow powf", power},
    {"__ffs ffs", ofBits<firstSetBit>},
    {"__clz clz", ofBits<std::countl_zero<uint32_t>>},
    {"__popc popcount", ofBits<std::popcount<uint32_t>>},
    {"log2 log2f",
     [](Algebra &Terms, Term A, Term) {
       std::optional<double> Number = asNumber(A);
       return Number > 0 ? Terms.number(std::log2(*Number)) : nullptr;
     }},
    {"__int2float_rn __int2float_rz __uint2float_rn __uint2float_rz",
     [](Algebra &, Term A, Term) { return A; }},
};

} // namespace

/// Stores a result through each pointer that it is given.
static Value computeInto(Call &C) {
  for (auto [Passed, Argument] : llvm::zip(C.Values, C.Arguments))
    if (Argument.Ty.Kind == ir::TypeKind::Pointer)
      C.State.store(Passed, Argument.Pointee,
                    C.State.unknownFrom(C[0], Argument.Pointee));
  return C.State.unknownFrom(C[0], C.ResultType);
}

void addMath(ModelTable &Table) {
  addAll(Table,
         "sincos sincosf __sincosf sincospi sincospif modf modff frexp frexpf "
         "remquo remquof",
         {computeInto, Role::Computes, Model::OverSystemCode});
  for (auto [Names, Compute] : Formulas)
    addAll(Table, Names,
           {[Compute = Compute](Call &C) {
              bool AreNumbers = !C.ResultAddress.Sym &&
                                llvm::none_of(C.Values, [](Value Each) {
                                  return isPointerLike(Each.Sym);
                                });
              if (Term Result = AreNumbers
                                    ? Compute(C.State.Terms, C[0].Sym, C[1].Sym)
                                    : nullptr)
                return Value{Result};
              if (C.ResultAddress.Sym)
                C.State.setUnknown(C.ResultAddress,
                                   static_cast<int64_t>(C.ResultType.Size),
                                   Foreign);
              return C.State.unknownFrom(C.Values, C.ResultType);
            },
            Role::Computes, Model::OverSystemCode});
}

} // namespace ttidy::analysis::models
