#include "runtime-check/ptx/Dependence.h"
#include <algorithm>
#include <charconv>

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
      "abs",      "add",   "and",   "bfe",   "bfi", "brev", "clz",
      "copysign", "cos",   "cvt",   "cvta",  "div", "ex2",  "fma",
      "lg2",      "lop3",  "mad",   "mad24", "max", "min",  "mov",
      "mul",      "mul24", "neg",   "not",   "or",  "popc", "prmt",
      "rcp",      "rem",   "rsqrt", "selp",  "set", "setp", "shf",
      "shl",      "shr",   "sin",   "sqrt",  "sub", "xor"};
  return std::ranges::count(Pure, S.mnemonic());
}

namespace {

/// Walks back from some operands through all that is assigned to them.
class Slice {
public:
  Slice(const Module &M, const Function &F, const Kernel &K)
      : M(M), Arguments(M, F, K.Parameters) {
    for (const Statement &S : F.Body)
      if (S.writesRegister() ||
          (S.mnemonic() == "activemask" && !S.Operands.empty()))
        for (const std::string_view Name : namesIn(S.Operands[0]))
          Assignments[Name].push_back(&S);
    for (const Parameter &Each : K.Parameters)
      Seen.insert(Each.Name);
  }

  void add(std::string_view Operand) {
    for (const std::string_view Name : namesIn(Operand))
      if (Seen.insert(Name).second)
        Open.push_back(Name);
  }

  void addJump(const Statement &S) {
    Found.Instructions.insert(&S);
    add(S.Guard);
  }

  std::optional<Steering> close() {
    while (!Open.empty()) {
      const std::string_view Name = Open.back();
      Open.pop_back();
      const auto Made = Assignments.find(Name);
      if (Made == Assignments.end()
              ? !M.Variables.contains(Name)
              : !std::ranges::all_of(Made->second, [&](const Statement *S) {
                  return follow(*S);
                }))
        return std::nullopt;
    }
    return std::move(Found);
  }

private:
  bool follow(const Statement &S) {
    Found.Instructions.insert(&S);
    add(S.Guard);
    for (size_t I = 1; I < S.Operands.size(); ++I)
      add(S.Operands[I]);
    if (S.mnemonic() == "ld" && S.has("param")) {
      const std::optional<uint32_t> At =
          Arguments.argumentOffset(S.Operands[1]);
      for (uint32_t Byte = 0; At && Byte < accessBytes(S); ++Byte)
        Found.Bytes.insert(*At + Byte);
      return At.has_value();
    }
    const bool IsConstant = S.mnemonic() == "ld" && S.has("const");
    Found.ReadsConstants |= IsConstant;
    return IsConstant || isPure(S);
  }

  const Module &M;
  const Flow Arguments;
  std::unordered_map<std::string_view, std::vector<const Statement *>>
      Assignments;
  std::unordered_set<std::string_view> Seen = {"%tid", "%ntid", "%ctaid",
                                               "%nctaid", "%laneid"};
  std::vector<std::string_view> Open;
  Steering Found;
};

} // namespace

std::optional<Steering> steeringOf(const Module &M, const Function &F,
                                   const Kernel &K) {
  Slice Deciding(M, F, K);
  for (const Statement &S : F.Body) {
    if (!S.IsInstruction || !S.endsBlock())
      continue;
    if (S.mnemonic() == "call" || S.mnemonic() == "brx")
      return std::nullopt;
    Deciding.addJump(S);
  }
  for (const Site &S : K.Sites) {
    if (S.Code.IsWide)
      return std::nullopt;
    const Statement &Access = *S.Instruction;
    Deciding.add(Access.Guard);
    Deciding.add(*Access.address());
    // A fetch's level, gradients and offsets.
    for (size_t I = 2; S.usesHandle() && I < Access.Operands.size(); ++I)
      Deciding.add(Access.Operands[I]);
  }
  return Deciding.close();
}

} // namespace ttidy::sanitizer::ptx
