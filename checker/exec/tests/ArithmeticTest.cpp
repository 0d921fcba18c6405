// Arithmetic against what the compiler of this test makes of the same numbers.
#include "checker/exec/Arithmetic.h"
#include <gtest/gtest.h>
#include <random>

namespace ttidy::analysis {
namespace {

using enum ir::Operator;
using Wide = __int128;

constexpr int Rounds = 1500;

template <typename T> constexpr ir::Type typeOf() {
  auto Kind =
      std::is_signed_v<T> ? ir::TypeKind::Signed : ir::TypeKind::Unsigned;
  return {Kind, Kind, sizeof(T), sizeof(T)};
}

template <typename T> std::string nameOf() {
  return (std::is_signed_v<T> ? "i" : "u") + std::to_string(8 * sizeof(T));
}

std::string spell(ir::Operator Op) {
  constexpr const char *Signs[] = {
      "",  "+", "-",  "*",  "/", "%",  "<<", ">>", "&",
      "|", "^", "==", "!=", "<", "<=", ">",  ">="};
  return std::string(" ") + Signs[static_cast<size_t>(Op)] + " ";
}

/// Nothing where C++ leaves it undefined.
template <typename T> std::optional<T> inCxx(ir::Operator Op, T A, T B) {
  T Result = 0;
  auto Unless = [&](bool Overflows) {
    return Overflows && std::is_signed_v<T> ? std::nullopt
                                            : std::optional(Result);
  };
  if ((Op == Div || Op == Rem) &&
      (B == 0 || (A == std::numeric_limits<T>::min() && Wide{B} == -1)))
    return std::nullopt;
  switch (Op) {
  case Add:
    return Unless(__builtin_add_overflow(A, B, &Result));
  case Sub:
    return Unless(__builtin_sub_overflow(A, B, &Result));
  case Mul:
    return Unless(__builtin_mul_overflow(A, B, &Result));
  case Shl:
    return Unless(__builtin_mul_overflow(A, T{1} << B, &Result));
  case Shr:
    return A >> B;
  case Div:
    return A / B;
  case Rem:
    return A % B;
  case And:
    return A & B;
  case Or:
    return A | B;
  case Xor:
    return A ^ B;
  case Equal:
    return A == B;
  case NotEqual:
    return A != B;
  case Less:
    return A < B;
  case LessEqual:
    return A <= B;
  case Greater:
    return A > B;
  default:
    return A >= B;
  }
}

/// A term, with the value that it has in this round.
template <typename T> struct Number {
  Term Sym = nullptr;
  T Is = 0;
  std::string Text;
};

class ArithmeticTest : public testing::Test {
protected:
  int64_t between(int64_t Low, int64_t High) {
    return Low + static_cast<int64_t>(Random() %
                                      static_cast<uint64_t>(High - Low + 1));
  }

  template <typename T> Number<T> constant(int64_t Low, int64_t High) {
    auto Is = static_cast<T>(between(Low, High));
    return {A.constant(static_cast<int64_t>(Is)), Is, std::to_string(Is)};
  }

  template <typename T> Number<T> symbol(Interval Range) {
    // Its ends are where a wrong bound shows.
    int64_t Is = std::clamp(between(Range.Low - 20, Range.High + 20), Range.Low,
                            Range.High);
    bool IsIndex = between(0, 1);
    Term Sym = A.symbol(IsIndex ? Varies : Input, Range);
    Values[Sym->asAtom()] = Is;
    return {Sym, static_cast<T>(Is),
            (IsIndex ? "index[" : "input[") + std::to_string(Range.Low) + ".." +
                std::to_string(Range.High) + "]=" + std::to_string(Is)};
  }

  /// Near zero, or near the end of a type of up to 32 bits.
  template <typename T> Number<T> symbol() {
    constexpr int64_t Centres[] = {0,     0,         0,         0,
                                   128,   -128,      256,       32768,
                                   65536, INT32_MAX, INT32_MIN, UINT32_MAX};
    Interval Fits{static_cast<int64_t>(
                      std::max<Wide>(std::numeric_limits<T>::min(), -Infinity)),
                  static_cast<int64_t>(
                      std::min<Wide>(std::numeric_limits<T>::max(), Infinity))};
    while (true) {
      int64_t Low =
          Centres[between(0, std::ssize(Centres) - 1)] + between(-150, 50);
      Interval Range = Fits.meet({Low, Low + between(1, 200)});
      if (Range.Low < Range.High)
        return symbol<T>(Range);
    }
  }

  template <typename T>
  std::optional<Number<T>> apply(ir::Operator Op, const Number<T> &X,
                                 const Number<T> &Y) {
    std::optional<T> Is = inCxx(Op, X.Is, Y.Is);
    if (!Is)
      return std::nullopt;
    return Number<T>{Op < Equal
                         ? Cxx.binary(Op, typeOf<T>(), X.Sym, Y.Sym)
                         : A.truth(Cxx.compare(Op, typeOf<T>(), X.Sym, Y.Sym)),
                     *Is, "(" + X.Text + spell(Op) + Y.Text + ")"};
  }

  template <typename To, typename From>
  Number<To> convert(const Number<From> &X) {
    return {Cxx.convert(X.Sym, typeOf<From>(), typeOf<To>()),
            static_cast<To>(X.Is),
            nameOf<To>() + "(" + nameOf<From>() + " " + X.Text + ")"};
  }

  /// What programs compute with: `n`, `7`, `i - 512`, `(unsigned)n`, `(char)i`.
  template <typename T> Number<T> operand() {
    int64_t Form = between(0, 5);
    if (Form == 0)
      return constant<T>(-300, 300);
    if (Form == 1)
      return symbol<T>();
    if constexpr (sizeof(T) >= sizeof(int))
      if (Form > 2) {
        Number<T> X = symbol<T>();
        return apply(Form == 3 ? Add : Sub, X, constant<T>(1, 300)).value_or(X);
      }
    return convert<T>(symbol<int>());
  }

  /// Exact, unlike the Evaluator's doubles.
  Wide valueOf(Term Sum) {
    Wide Total = Sum->Constant;
    for (const Monomial &Part : Sum->Monomials) {
      Wide Product = Part.Coefficient;
      for (const Atom *Factor : Part.Factors)
        Product *= valueOf(Factor);
      Total += Product;
    }
    return Total;
  }

  bool holds(Condition Test) {
    while (Test->Variable) {
      Wide Tested = valueOf(Test->Variable);
      Test = llvm::find_if(Test->Edges, [&](const Decision::Edge &Edge) {
               return Edge.High == Infinity || Tested <= Edge.High;
             })->Next;
    }
    return Test->Holds;
  }

  Wide valueOf(const Atom *Part) {
    if (Part->Kind == AtomKind::Symbol) {
      IsDefined &= Values.contains(Part);
      return Values.lookup(Part);
    }
    if (Part->Kind == AtomKind::Select)
      return valueOf(holds(Part->When) ? Part->Left : Part->Right);
    Wide X = valueOf(Part->Left);
    Wide Y = Part->Right ? valueOf(Part->Right) : 0;
    switch (Part->Kind) {
    case AtomKind::Sum:
      return X + Y;
    case AtomKind::Product:
      return X * Y;
    case AtomKind::BitAnd:
      return X & Y;
    case AtomKind::BitOr:
      return X | Y;
    case AtomKind::BitXor:
      return X ^ Y;
    case AtomKind::Maximum:
      return std::max(X, Y);
    case AtomKind::PowerOfTwo:
      return Wide{1} << X;
    case AtomKind::Quotient:
    case AtomKind::Remainder:
      if (Y != 0) {
        Wide Rest = ((X % Y) + Y) % Y;
        return Part->Kind == AtomKind::Remainder ? Rest : (X - Rest) / Y;
      }
      [[fallthrough]];
    default:
      IsDefined = false;
      return 0;
    }
  }

  /// A result of 32 or 64 unsigned bits need be right only modulo its width.
  template <typename T>
  void expectRight(const Number<T> &Result, const std::string &What) {
    IsDefined = true;
    Wide Got = valueOf(Result.Sym);
    Interval Range = A.bounds(Result.Sym);
    bool IsInBounds = (Range.Low == -Infinity || Range.Low <= Got) &&
                      (Range.High == Infinity || Got <= Range.High);
    bool IsModular = std::is_unsigned_v<T> && sizeof(T) >= sizeof(int);
    if (IsDefined && IsInBounds &&
        (IsModular ? static_cast<T>(Got) == Result.Is : Got == Result.Is))
      return;
    if (Failures[What]++ == 0)
      ADD_FAILURE() << What << ": " << Result.Text << " is " << +Result.Is
                    << ", but the term is "
                    << (IsDefined ? std::to_string(static_cast<int64_t>(Got))
                                  : "unknown")
                    << (IsInBounds ? "" : ", outside its bounds");
  }

  /// No term can be 2^63 or more, so what would show that may be given up.
  template <typename T>
  bool mayBeLost(ir::Operator Op, const Number<T> &X, const Number<T> &Y) {
    return std::is_same_v<T, uint64_t> &&
           (Op == Div || Op == Rem || Op == Shr) &&
           A.bounds(X.Sym).hull(A.bounds(Y.Sym)).Low < 0;
  }

  template <typename T> void tryOperator(ir::Operator Op) {
    int Tried = 0;
    for (int Round = 0; Round < Rounds; ++Round) {
      Number<T> X = operand<T>();
      Number<T> Y = Op != Shl && Op != Shr ? operand<T>()
                    : between(0, 1)        ? constant<T>(0, 12)
                                           : symbol<T>({0, 12});
      // Equal operands would be too rare.
      if (Op >= Equal && between(0, 3) == 0)
        Y = constant<T>(static_cast<int64_t>(X.Is), static_cast<int64_t>(X.Is));
      if (std::optional<Number<T>> Result = apply(Op, X, Y)) {
        if (Result->Sym->has(Lost) && mayBeLost(Op, X, Y))
          continue;
        ++Tried;
        expectRight(*Result, nameOf<T>() + spell(Op));
      }
    }
    EXPECT_GT(Tried, Rounds / 3);
  }

  /// Narrower operands are promoted before they get here.
  void tryOperators(std::initializer_list<ir::Operator> All) {
    for (ir::Operator Op : All) {
      tryOperator<int32_t>(Op);
      tryOperator<uint32_t>(Op);
      tryOperator<int64_t>(Op);
      tryOperator<uint64_t>(Op);
    }
  }

  template <typename To, typename From>
  void tryConversion(const Number<From> &X) {
    // An index that has wrapped is taken to be guarded before it is widened.
    if (std::is_same_v<From, uint32_t> && sizeof(To) == 8 &&
        X.Sym->has(Varies) && valueOf(X.Sym) != X.Is)
      return;
    expectRight(convert<To>(X), nameOf<From>() + " to " + nameOf<To>());
  }
  template <typename From, typename... To> void tryConversionsFrom() {
    for (int Round = 0; Round < Rounds / 5; ++Round) {
      Number<From> X = operand<From>();
      (tryConversion<To>(X), ...);
    }
  }
  template <typename... T> void tryConversions() {
    (tryConversionsFrom<T, T...>(), ...);
  }

  Algebra A;
  Arithmetic Cxx{A, A.always()};
  std::mt19937_64 Random{1}; // NOLINT(bugprone-random-generator-seed)
  llvm::DenseMap<const Atom *, int64_t> Values;
  bool IsDefined = true;
  /// Only the first of each kind is shown.
  std::map<std::string, int> Failures;
};

TEST_F(ArithmeticTest, SumsAndProductsWrapAround) {
  tryOperators({Add, Sub, Mul});
}

TEST_F(ArithmeticTest, DivisionRoundsTowardsZero) { tryOperators({Div, Rem}); }

TEST_F(ArithmeticTest, ShiftsAndMasksSeeTwosComplement) {
  tryOperators({Shl, Shr, And, Or, Xor});
}

TEST_F(ArithmeticTest, ComparisonsSeeWrappedValues) {
  tryOperators({Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual});
}

TEST_F(ArithmeticTest, ConversionsNarrowAndExtend) {
  tryConversions<int8_t, uint8_t, int16_t, uint16_t, int32_t, uint32_t, int64_t,
                 uint64_t>();
}

TEST_F(ArithmeticTest, ConstantsWrapAsTheirTypeDoes) {
  constexpr ir::Type Word = typeOf<uint32_t>();
  auto C = [&](int64_t Value) { return A.constant(Value); };
  Term W = A.symbol(Input, Interval::atLeast(0));
  EXPECT_EQ(Cxx.binary(Sub, Word, C(0), C(1)), C(0xffffffff));
  EXPECT_EQ(Cxx.binary(Add, Word, W, C(0xffffffff)), A.add(W, -1));
  EXPECT_EQ(Cxx.binary(Div, IntType, C(-7), C(2)), C(-3));
  EXPECT_TRUE(Cxx.binary(Div, IntType, C(1), C(0))->has(Lost));
}

TEST_F(ArithmeticTest, AnUnknownWithoutBoundsIsASize) {
  Term Size = unknownOf(A, IntType, Input);
  EXPECT_EQ(Cxx.binary(Div, IntType, Size, A.constant(4)),
            A.apply(AtomKind::Quotient, Size, A.constant(4)));
  EXPECT_EQ(Cxx.convert(Size, SizeType, IntType), Size);
}

} // namespace
} // namespace ttidy::analysis
