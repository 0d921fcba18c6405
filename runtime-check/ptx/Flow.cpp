#include "runtime-check/ptx/Flow.h"
#include "runtime-check/report/Text.h"
#include <algorithm>

namespace ttidy::sanitizer {

bool Origins::add(const Origins &Other) {
  const auto Weight = [&] {
    return Words.size() + Symbols.size() + Private + Unknown;
  };
  const size_t Before = Weight();
  Words.insert(Other.Words.begin(), Other.Words.end());
  Symbols.insert(Other.Symbols.begin(), Other.Symbols.end());
  Private |= Other.Private;
  Unknown |= Other.Unknown;
  return Weight() != Before;
}

namespace ptx {

unsigned accessBytes(const Statement &S) {
  static constexpr std::pair<std::string_view, unsigned> Types[] = {
      {"b8", 1},  {"u8", 1},  {"s8", 1},   {"b16", 2}, {"u16", 2},
      {"s16", 2}, {"f16", 2}, {"bf16", 2}, {"b64", 8}, {"u64", 8},
      {"s64", 8}, {"f64", 8}, {"b128", 16}};
  unsigned Bytes = 4;
  for (const auto &[Type, Size] : Types)
    if (S.has(Type))
      Bytes = Size;
  return Bytes * (S.has("v2") ? 2 : S.has("v4") ? 4 : S.has("v8") ? 8 : 1);
}

static bool isWide(const Statement &S) {
  return S.has("u64") || S.has("b64") || S.has("s64") || S.has("wide");
}

Flow::Flow(const Module &M, const Function &F,
           std::span<const Parameter> Parameters)
    : M(M), Parameters(Parameters) {
  for (const Statement &S : F.Body) {
    if (S.Opcode.starts_with(".local") || S.Opcode.starts_with(".shared"))
      for (const std::string_view Name : namesIn(S.Opcode))
        Registers[Name].Private = true;
    if (!S.writesRegister())
      continue;
    const Parameter *P =
        S.mnemonic() == "mov" ? parameter(S.Operands[1]) : nullptr;
    if (const auto [At, New] = ParameterAddresses.emplace(S.Operands[0], P);
        !New)
      At->second = nullptr;
    // What a parameter's address leads to can't be told in general.
    for (const std::string_view Name : namesIn(S.Operands[1]))
      if (const Parameter *Named = parameter(Name);
          Named && S.mnemonic() != "ld")
        for (uint32_t Byte = 0; Byte < Named->Bytes; Byte += 8)
          UsedWords.insert(Named->Offset + Byte);
  }
  for (bool Changed = true; Changed;) {
    Changed = false;
    for (const Statement &S : F.Body)
      Changed |= S.writesRegister() && evaluate(S);
  }
}

const Parameter *Flow::parameter(std::string_view Name) const {
  const auto Found = std::ranges::find(Parameters, Name, &Parameter::Name);
  return Found == Parameters.end() ? nullptr : &*Found;
}

std::optional<uint32_t> Flow::argumentOffset(std::string_view Address) const {
  Address = unwrapped(Address);
  const size_t Plus = Address.find('+');
  const std::string_view Base = trimmed(Address.substr(0, Plus));
  const Parameter *P = parameter(Base);
  if (const auto Held = ParameterAddresses.find(Base);
      !P && Held != ParameterAddresses.end())
    P = Held->second;
  if (!P)
    return std::nullopt;
  return P->Offset + (Plus == std::string_view::npos
                          ? 0
                          : leadingNumber(Address.substr(Plus + 1)));
}

Origins Flow::known(std::string_view Operand) const {
  Origins All;
  for (const std::string_view Name : namesIn(Operand)) {
    if (const auto R = Registers.find(Name); R != Registers.end())
      All.add(R->second);
    else if (const auto V = M.Variables.find(Name); V == M.Variables.end())
      continue;
    else if (V->second.Where == Space::Other)
      All.Private = true;
    else
      All.Symbols.emplace(Name);
  }
  return All;
}

Origins Flow::originsOf(std::string_view Operand) const {
  Origins All = known(Operand);
  All.Unknown |= All.Words.empty() && All.Symbols.empty() && !All.Private;
  return All;
}

bool Flow::loadArgument(const Statement &S) {
  const std::optional<uint32_t> Offset = argumentOffset(S.Operands[1]);
  for (uint32_t Byte = 0; Offset && Byte < accessBytes(S); ++Byte)
    UsedWords.insert((*Offset + Byte) & ~7U);
  if (!isWide(S))
    return false;
  bool Changed = false;
  uint32_t Word = Offset.value_or(0);
  for (const std::string_view Name : namesIn(S.Operands[0])) {
    Changed |= Registers[Name].add(Offset ? Origins{.Words = {Word}}
                                          : Origins{.Unknown = true});
    Word += 8;
  }
  return Changed;
}

bool Flow::evaluate(const Statement &S) {
  const std::string_view Op = S.mnemonic();
  if (Op == "ld" && S.has("param"))
    return loadArgument(S);
  if (!isWide(S))
    return false;

  // These make an index, which adds no origin to the pointer that it joins.
  static constexpr std::string_view Scaling[] = {"mul", "shl", "shr", "cvt",
                                                 "div", "rem", "neg", "setp"};
  static constexpr std::string_view Carrying[] = {"mov",  "cvta", "add", "sub",
                                                  "and",  "or",   "xor", "not",
                                                  "selp", "min",  "max"};
  Origins Result;
  if (Op == "cvta" && (S.has("local") || S.has("shared")))
    Result.Private = true;
  else if (Op == "mad")
    Result = known(S.Operands.back());
  else if (std::ranges::count(Carrying, Op) && !S.Operands[1].starts_with('{'))
    for (size_t I = 1; I < S.Operands.size(); ++I)
      Result.add(known(S.Operands[I]));
  else if (!std::ranges::count(Scaling, Op))
    Result.Unknown = true;

  bool Changed = false;
  for (const std::string_view Name : namesIn(S.Operands[0]))
    Changed |= Registers[Name].add(Result);
  return Changed;
}

} // namespace ptx
} // namespace ttidy::sanitizer
