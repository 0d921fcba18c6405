#include "runtime-check/ptx/Rounding.h"
#include "runtime-check/ptx/Unsupported.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <sstream>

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

static bool mayBeFused(const Statement &S) {
  const auto HasAny = [&](std::initializer_list<std::string_view> Modifiers) {
    return std::ranges::any_of(Modifiers,
                               [&](std::string_view M) { return S.has(M); });
  };
  const std::string_view Op = S.mnemonic();
  return S.IsInstruction && (Op == "mul" || Op == "add" || Op == "sub") &&
         HasAny({"f32", "f64", "f16", "f16x2", "bf16", "bf16x2", "f32x2"}) &&
         !HasAny({"rn", "rz", "rm", "rp"});
}

void forbidFusing(Statement &S) {
  if (mayBeFused(S))
    S.Opcode.insert(S.mnemonic().size(), ".rn");
}

std::vector<bool> unsplittablePlaces(const Function &F) {
  std::vector<bool> Joined(F.Body.size());
  // For each register that holds a product, the places that aren't yet marked.
  std::map<std::string_view, size_t> Products;
  for (size_t At = 0; At < F.Body.size(); ++At) {
    const Statement &S = F.Body[At];
    if (S.endsBlock()) {
      Products.clear();
      continue;
    }
    if (!S.IsInstruction || S.Operands.size() < 2)
      continue;
    // The assembler sees through these.
    const std::string_view Op = S.mnemonic();
    const bool Carries = Op == "mov" || Op == "neg";
    bool IsProduct = Op == "mul" && mayBeFused(S);
    if (Carries || mayBeFused(S))
      for (size_t I = 1; I < S.Operands.size(); ++I)
        for (const std::string_view Name : namesIn(S.Operands[I]))
          if (const auto Made = Products.find(Name); Made != Products.end()) {
            for (; Made->second <= At; ++Made->second)
              Joined[Made->second] = true;
            IsProduct |= Carries;
          }
    if (IsProduct)
      for (const std::string_view Name : namesIn(S.Operands[0]))
        Products[Name] = At + 1;
  }
  return Joined;
}

} // namespace ttidy::sanitizer::ptx
