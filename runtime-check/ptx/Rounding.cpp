#include "runtime-check/ptx/Rounding.h"
#include "runtime-check/ptx/Unsupported.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <array>
#include <set>
#include <sstream>
#include <utility>

namespace ttidy::sanitizer::ptx {

/// These change neither what is computed nor what a load may see.
static bool isHarmless(std::string_view Option) {
  static constexpr std::string_view Starts[] = {"v",
                                                "w",
                                                "W",
                                                "maxrreg",
                                                "generate-line",
                                                "lineinfo",
                                                "compile-only",
                                                "dont-merge",
                                                "return-at",
                                                "suppress-",
                                                "disable-w",
                                                "uumn",
                                                "split-compile"};
  return Option == "c" || std::ranges::any_of(Starts, [&](std::string_view S) {
           return Option.starts_with(S);
         });
}

Assembly assemblyOf(const Module &M, std::string_view Options) {
  std::string Spaced(Options);
  std::ranges::replace(Spaced, '=', ' ');
  std::istringstream Words(Spaced);
  Assembly A;
  bool Debugs = M.IsForDebugging;
  const auto Next = [&] {
    std::string Word;
    Words >> Word;
    return Word;
  };
  for (std::string Word; Words >> Word;) {
    const size_t Dashes = std::min(Word.find_first_not_of('-'), Word.size());
    const std::string Name = Word.substr(Dashes);
    if (!Dashes || isHarmless(Name))
      continue;
    if (Name == "g" || Name == "device-debug")
      Debugs = true;
    else if (Name == "fmad")
      A.Fuses = Next() != "false";
    else if (Name == "O" || Name == "opt-level")
      A.Level = leadingNumber(Next());
    else if (Name.size() == 2 && Name[0] == 'O')
      A.Level = leadingNumber(Name.substr(1));
    else
      throw Unsupported(concat("it was assembled with ", Word));
  }
  if (Debugs && !A.Level)
    A.Level = 0;
  A.Fuses &= A.Level != 0U;
  return A;
}

/// Such as "f32"; empty if S is no floating-point instruction.
static std::string_view floatTypeOf(const Statement &S) {
  for (const std::string_view Type :
       {"f32", "f64", "f16", "f16x2", "bf16", "bf16x2", "f32x2"})
    if (S.IsInstruction && S.has(Type))
      return Type;
  return {};
}

static bool isUnrounded(const Statement &S) {
  return S.Operands.size() == 3 && !floatTypeOf(S).empty() && !S.has("rn") &&
         !S.has("rz") && !S.has("rm") && !S.has("rp");
}

static bool isLooseSum(const Statement &S) {
  return (S.mnemonic() == "add" || S.mnemonic() == "sub") && isUnrounded(S);
}

/// An approximate quotient is a product with a reciprocal.
static bool isLooseProduct(const Statement &S) {
  return (S.mnemonic() == "mul" || S.mnemonic() == "div") && isUnrounded(S);
}

void forbidFusing(Statement &S) {
  if (isLooseSum(S) || (isLooseProduct(S) && S.mnemonic() == "mul"))
    S.Opcode.insert(S.mnemonic().size(), ".rn");
}

bool mayFuse(const Function &F) {
  return std::ranges::any_of(F.Body, isLooseSum) &&
         std::ranges::any_of(F.Body, isLooseProduct);
}

namespace {

/// The assembler fuses a product if all its uses are sums in its basic block.
/// Of two products in one sum, it takes the first.
class Predictor {
public:
  explicit Predictor(const Function &F) {
    for (const Statement &S : F.Body)
      if (S.endsBlock())
        endBlock();
      else if (S.IsInstruction)
        follow(S);
    endBlock();
  }

  Fusions run() {
    for (const auto &[S, Operands] : Sums)
      for (size_t Side = 0; Side < 2; ++Side)
        if (Operands[Side] && isFusable(*Operands[Side])) {
          fuse(*S, Side, *Operands[Side]);
          break;
        }
    return std::move(Result);
  }

private:
  struct Product {
    const Statement *Made;
    bool HasOtherUse = false;
    std::vector<std::string_view> LeftIn; ///< Registers, at its block's end.
  };
  struct Value {
    size_t Product;
    bool IsNegated = false;
  };

  std::optional<Value> valueOf(std::string_view Name) {
    const auto Found = Held.find(Name);
    if (Found != Held.end())
      return Found->second;
    if (!Assigned.contains(Name))
      CrossBlocks.insert(Name);
    return std::nullopt;
  }

  void follow(const Statement &S) {
    std::optional<Value> Made;
    const bool Carries = (S.mnemonic() == "mov" || S.mnemonic() == "neg") &&
                         S.Operands.size() == 2 && S.Guard.empty() &&
                         !S.Operands[0].starts_with('{') &&
                         !S.Operands[1].starts_with('{');
    if (isLooseSum(S)) {
      const std::optional<Value> A = valueOf(S.Operands[1]);
      const std::optional<Value> B = valueOf(S.Operands[2]);
      if (A && B && A->Product == B->Product)
        Products[A->Product].HasOtherUse = true;
      Sums.push_back({&S, {A, B}});
    } else if (Carries) {
      Made = valueOf(S.Operands[1]);
      if (Made)
        Made->IsNegated ^= S.mnemonic() == "neg";
    } else {
      for (size_t I = S.writesRegister() ? 1 : 0; I < S.Operands.size(); ++I)
        for (const std::string_view Name : namesIn(S.Operands[I]))
          if (const std::optional<Value> Used = valueOf(Name))
            Products[Used->Product].HasOtherUse = true;
    }
    if (!S.writesRegister())
      return;
    if (isLooseProduct(S) && S.Guard.empty() && !S.has("sat") &&
        (S.mnemonic() == "mul" || (S.has("approx") && S.has("ftz")))) {
      Made = {Products.size()};
      Products.push_back({&S});
    }
    for (const std::string_view Name : namesIn(S.Operands[0])) {
      Assigned.insert(Name);
      Held.erase(Name);
      if (Made)
        Held[Name] = *Made;
    }
  }

  void endBlock() {
    for (const auto &[Name, V] : std::exchange(Held, {}))
      Products[V.Product].LeftIn.push_back(Name);
    Assigned.clear();
  }

  bool isFusable(Value V) const {
    const Product &P = Products[V.Product];
    return !P.HasOtherUse &&
           std::ranges::none_of(P.LeftIn, [&](std::string_view Name) {
             return CrossBlocks.contains(Name);
           });
  }

  /// The factors are kept, since their registers may change before the sum.
  void keepFactors(size_t Number, std::string_view Bits) {
    Statement Made = *Products[Number].Made;
    std::string &Text = Result.Replacements[Products[Number].Made];
    if (!Text.empty())
      return;
    Result.Declarations +=
        concat(".reg ", Bits, " %ttidy_factor", Number, "_<4>;\n");
    Text = concat(
        "mov", Bits, " %ttidy_factor", Number, "_0, ", Made.Operands[1], ";\n",
        Made.mnemonic() == "div" ? "rcp.approx.ftz.f32" : concat("mov", Bits),
        " %ttidy_factor", Number, "_1, ", Made.Operands[2], ";\n");
    forbidFusing(Made);
    Text += Made.text();
  }

  void fuse(const Statement &Sum, size_t Side, Value V) {
    const std::string_view Type = floatTypeOf(Sum);
    const std::string_view Bits = Type == "f64" || Type == "f32x2" ? ".b64"
                                  : Type.ends_with("16")           ? ".b16"
                                                                   : ".b32";
    const Statement &Made = *Products[V.Product].Made;
    if (Type != floatTypeOf(Made) || Sum.has("ftz") != Made.has("ftz"))
      return;
    keepFactors(V.Product, Bits);
    const std::string Kept = concat("%ttidy_factor", V.Product, "_");
    Statement Fused{
        Sum.Guard,
        concat("fma.rn", Sum.Opcode.substr(3)),
        {Sum.Operands[0], Kept + "0", Kept + "1", Sum.Operands[2 - Side]},
        true};
    std::string &Text = Result.Replacements[&Sum];
    const auto Negate = [&](std::string &Operand, const std::string &Into) {
      Text += concat("neg.", Type, " ", Into, ", ", Operand, ";\n");
      Operand = Into;
    };
    const bool Subtracts = Sum.mnemonic() == "sub";
    if (V.IsNegated != (Subtracts && Side == 1))
      Negate(Fused.Operands[1], Kept + "2");
    if (Subtracts && Side == 0)
      Negate(Fused.Operands[3], Kept + "3");
    Text += Fused.text();
  }

  std::vector<Product> Products;
  std::vector<std::pair<const Statement *, std::array<std::optional<Value>, 2>>>
      Sums;
  std::map<std::string_view, Value> Held; ///< By register, in this block.
  std::set<std::string_view> Assigned;    ///< In this block.
  std::set<std::string_view> CrossBlocks; ///< Read where another assigned them.
  Fusions Result;
};

} // namespace

Fusions predictFusions(const Function &F) { return Predictor(F).run(); }

} // namespace ttidy::sanitizer::ptx
