#include "runtime-check/ptx/Dependence.h"
#include <algorithm>
#include <charconv>
#include <unordered_set>

namespace ttidy::sanitizer::ptx {

/// 0 if it is no number.
static int64_t numberIn(const std::string &Operand) {
  int64_t Value = 0;
  std::from_chars(Operand.data(), Operand.data() + Operand.size(), Value);
  return Value;
}

std::unordered_map<std::string_view, Terms> termsOf(const Function &F,
                                                    const Flow &Arguments) {
  std::unordered_map<std::string_view, Terms> Registers;
  for (const Statement &S : F.Body) {
    if (!S.writesRegister())
      continue;
    const std::string_view Op = S.mnemonic();
    if (Op == "ld" && S.has("param")) {
      const std::optional<uint32_t> At =
          Arguments.argumentOffset(S.Operands[1]);
      const std::vector<std::string_view> Names = namesIn(S.Operands[0]);
      for (uint32_t I = 0; At && I < Names.size(); ++I) {
        const uint32_t Bytes = accessBytes(S) / Names.size();
        Registers[Names[I]] = {{*At + I * Bytes, {Bytes, 1}}};
      }
      continue;
    }
    Terms Sum;
    const auto Add = [&](size_t Operand, uint64_t Factor) {
      if (Operand < S.Operands.size())
        for (const auto &[At, T] : Registers[S.Operands[Operand]])
          Sum.try_emplace(At, Term{T.Bytes, T.Factor * Factor});
    };
    const int64_t Constant =
        S.Operands.size() > 2 ? numberIn(S.Operands[2]) : 0;
    if (Op == "mov" || Op == "cvt" || Op == "cvta" || Op == "add" ||
        Op == "sub") {
      Add(1, 1);
      Add(2, Op == "sub" ? ~0ULL : 1);
    } else if (Op == "shl" && Constant) {
      Add(1, 1ULL << (Constant & 63));
    } else if ((Op == "mul" || Op == "mad") && !S.has("hi")) {
      if (Constant)
        Add(1, Constant);
      Add(3, 1);
    }
    // A later assignment is usually a loop's step.
    if (Terms &Known = Registers[S.Operands[0]]; Known.empty())
      Known = std::move(Sum);
  }
  return Registers;
}

static bool isPure(const Statement &S) {
  static constexpr std::string_view Pure[] = {
      "abs",  "add", "and", "bfe",  "bfi",  "brev",  "clz",   "cvt",
      "cvta", "div", "fma", "lop3", "mad",  "mad24", "max",   "min",
      "mov",  "mul", "neg", "not",  "or",   "rem",   "mul24", "selp",
      "shf",  "shl", "shr", "sub",  "popc", "prmt",  "xor",   "setp"};
  return std::ranges::count(Pure, S.mnemonic()) ||
         (S.mnemonic() == "ld" && S.has("param"));
}

bool isRepeatable(const Module &M, const Function &F, const Kernel &K) {
  // Starts with every register that is assigned, and drops those that vary.
  std::unordered_set<std::string_view> Steady = {"%tid", "%ntid", "%ctaid",
                                                 "%nctaid", "%laneid"};
  for (const Parameter &P : K.Parameters)
    Steady.insert(P.Name);
  for (const Statement &S : F.Body)
    if (S.writesRegister())
      for (const std::string_view Name : namesIn(S.Operands[0]))
        Steady.insert(Name);
  const auto IsSteady = [&](std::string_view Text) {
    return std::ranges::all_of(namesIn(Text), [&](std::string_view Name) {
      return Steady.contains(Name) || M.Variables.contains(Name);
    });
  };
  for (size_t Before = 0; Before != Steady.size();) {
    Before = Steady.size();
    for (const Statement &S : F.Body)
      if (S.writesRegister() &&
          !(isPure(S) && IsSteady(S.Guard) &&
            std::all_of(S.Operands.begin() + 1, S.Operands.end(), IsSteady)))
        for (const std::string_view Name : namesIn(S.Operands[0]))
          Steady.erase(Name);
  }

  const auto Varies = [&](const Statement &S) {
    return S.IsInstruction && S.endsBlock() &&
           (S.mnemonic() == "call" || S.mnemonic() == "brx" ||
            !IsSteady(S.Guard));
  };
  return std::ranges::none_of(F.Body, Varies) &&
         std::ranges::all_of(K.Sites, [&](const Site &S) {
           return !S.Code.IsWide && IsSteady(S.Instruction->Guard) &&
                  IsSteady(*S.Instruction->address());
         });
}

} // namespace ttidy::sanitizer::ptx
