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

/// All that decides whether some sites are reached, and with what addresses and
/// coordinates.
struct Steering {
  std::unordered_set<const Statement *> Instructions; ///< Jumps too.
  std::set<uint32_t> Bytes;                           ///< Of the arguments.
  bool ReadsMore = false; ///< Constants, or arguments at unknown offsets.
};

/// Walks back from operands through all that is assigned to them.
class Slicer {
public:
  Slicer(const Module &M, const Function &F, const Kernel &K)
      : M(M), K(K), Arguments(M, F, K.Parameters) {
    for (const Statement &S : F.Body) {
      if (S.IsInstruction && S.endsBlock())
        Jumps.push_back(&S);
      if (S.writesRegister() ||
          (S.mnemonic() == "activemask" && !S.Operands.empty()))
        for (const std::string_view Name : namesIn(S.Operands[0]))
          Assignments[Name].push_back(&S);
    }
  }

  /// Nothing if more takes part than arguments, constants and the launch's
  /// shape.
  std::optional<Steering> steeringOf(std::span<const Site> Sites) {
    Found = {{Jumps.begin(), Jumps.end()}};
    Open.clear();
    Seen = {"%tid", "%ntid", "%ctaid", "%nctaid", "%laneid"};
    for (const Parameter &Each : K.Parameters)
      Seen.insert(Each.Name);
    for (const Statement *S : Jumps) {
      if (S->mnemonic() == "call" || S->mnemonic() == "brx")
        return std::nullopt;
      add(S->Guard);
    }
    for (const Site &S : Sites) {
      if (S.Code.IsWide)
        return std::nullopt;
      const Statement &Access = *S.Instruction;
      add(Access.Guard);
      add(*Access.address());
      // A fetch's level, gradients and offsets.
      for (size_t I = 2; S.usesHandle() && I < Access.Operands.size(); ++I)
        add(Access.Operands[I]);
    }
    return close();
  }

private:
  void add(std::string_view Operand) {
    for (const std::string_view Name : namesIn(Operand))
      if (Seen.insert(Name).second)
        Open.push_back(Name);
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
      Found.ReadsMore |= !At;
      return true;
    }
    const bool IsConstant = S.mnemonic() == "ld" && S.has("const");
    Found.ReadsMore |= IsConstant;
    return IsConstant || isPure(S);
  }

  const Module &M;
  const Kernel &K;
  const Flow Arguments;
  std::vector<const Statement *> Jumps;
  std::unordered_map<std::string_view, std::vector<const Statement *>>
      Assignments;
  std::unordered_set<std::string_view> Seen;
  std::vector<std::string_view> Open;
  Steering Found;
};

} // namespace

/// Scouts cost launches of their own, which pays only if a copy would take long
/// to assemble.
static bool suitsScouts(const Function &F, const Kernel &K) {
  constexpr size_t ManyStatements = 2000;
  // A plain launch may give such a kernel another grid.
  const bool HasClusters =
      F.Header.find("cluster", F.Header.rfind(')')) != std::string::npos;
  return !HasClusters && !K.Channels.empty() && F.Body.size() >= ManyStatements;
}

/// Several scouts are assembled side by side, but each repeats what their sites
/// have in common.
static std::vector<Scout> divide(Slicer &Slices, const Kernel &K,
                                 Steering Whole) {
  constexpr size_t MostScouts = 8;
  constexpr size_t MostGrowth = 3;
  constexpr size_t InstructionsEach = 400;
  const size_t Sites = K.Sites.size();
  const size_t Size = Whole.Instructions.size();
  for (size_t Count = std::min({Size / InstructionsEach, Sites, MostScouts});
       Count > 1; Count /= 2) {
    std::vector<Scout> Scouts(Count);
    size_t Total = 0;
    for (size_t I = 0; I < Count; ++I) {
      Scout &New = Scouts[I] = {I * Sites / Count, (I + 1) * Sites / Count};
      if (auto Part = Slices.steeringOf(std::span(K.Sites).subspan(
              New.FirstSite, New.EndSite - New.FirstSite)))
        New.Instructions = std::move(Part->Instructions);
      Total += New.Instructions.size();
    }
    if (Total <= MostGrowth * Size)
      return Scouts;
  }
  return {{0, Sites, std::move(Whole.Instructions)}};
}

void describeSteering(const Module &M, const Function &F, Kernel &K) {
  Slicer Slices(M, F, K);
  std::optional<Steering> Whole = Slices.steeringOf(K.Sites);
  if (!Whole)
    return;
  if (!Whole->ReadsMore)
    K.DecidingBytes = Whole->Bytes;
  if (suitsScouts(F, K))
    K.Scouts = divide(Slices, K, std::move(*Whole));
}

} // namespace ttidy::sanitizer::ptx
