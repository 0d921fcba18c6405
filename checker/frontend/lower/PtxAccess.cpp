#include "checker/frontend/lower/PtxAccess.h"
#include "checker/frontend/lower/Builder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include <optional>

using llvm::StringRef;

namespace ttidy::frontend {

static constexpr StringRef Blanks = " \t\r\n";
static constexpr StringRef BlanksAndBraces = " \t\r\n{}";

static uint32_t operandNumber(StringRef Text) {
  uint32_t Number = 0;
  Text = Text.trim(BlanksAndBraces);
  return Text.consume_front("%") && !Text.getAsInteger(10, Number)
             ? Number
             : ir::NoIndex;
}

/// Reads a qualifier such as `f32` or `f16x2`.
static std::optional<ir::Type> elementType(StringRef Qualifier) {
  ir::TypeKind Kind = ir::TypeKind::Unsigned;
  if (Qualifier.consume_front("f") || Qualifier.consume_front("bf"))
    Kind = ir::TypeKind::Float;
  else if (Qualifier.consume_front("s"))
    Kind = ir::TypeKind::Signed;
  else if (!Qualifier.consume_front("u") && !Qualifier.consume_front("b"))
    return std::nullopt;
  unsigned Count = Qualifier.consume_back("x2") ? 2 : 1;
  uint8_t Bits = 0;
  if (Qualifier.getAsInteger(10, Bits) || Bits < 8)
    return std::nullopt;
  return scalarType(Kind, Count * Bits / 8);
}

static std::optional<PtxAccess> parseStatement(StringRef Text) {
  using Kind = PtxAccess::Kind;
  PtxAccess Access;
  auto [Mnemonic, Operands] =
      llvm::getToken(Text.ltrim(BlanksAndBraces), Blanks);
  while (Mnemonic.starts_with("@") || Mnemonic.ends_with(":")) {
    Access.IsPredicated |= Mnemonic.starts_with("@");
    std::tie(Mnemonic, Operands) = llvm::getToken(Operands, Blanks);
  }
  auto [Operation, Qualifiers] = Mnemonic.split('.');
  auto What = llvm::StringSwitch<std::optional<Kind>>(Operation)
                  .Cases({"ld", "ldu"}, Kind::Load)
                  .Case("st", Kind::Store)
                  .Cases({"atom", "red"}, Kind::Update)
                  .Default(std::nullopt);
  if (!What)
    return std::nullopt;
  Access.What = *What;
  uint8_t Count = 1;
  for (StringRef Qualifier : llvm::split(Qualifiers, '.')) {
    if (llvm::is_contained({"shared", "local", "param", "const"},
                           Qualifier.split("::").first))
      return std::nullopt;
    if (Qualifier == "nc")
      Access.What = Kind::ReadOnlyLoad;
    else if (llvm::is_contained({"v2", "v4", "v8"}, Qualifier))
      Count = Qualifier[1] - '0';
    else if (auto Element = elementType(Qualifier))
      Access.Element = *Element;
  }

  auto [Before, Rest] = Operands.split('[');
  auto [Place, After] = Rest.split(']');
  auto [Base, Offset] = Place.split('+');
  Access.Address = operandNumber(Base);
  if (Access.Address == ir::NoIndex || Access.Element.Size == 0)
    return std::nullopt;
  // An offset that is itself an operand is left out.
  if (Offset.trim().getAsInteger(0, Access.Offset))
    Access.Offset = 0;
  StringRef Values = *What == Kind::Store ? After.split(',').second : Before;
  for (StringRef Value : llvm::split(Values, ','))
    Access.Values.push_back(operandNumber(Value));
  Access.Values.resize(Count, ir::NoIndex);
  return Access;
}

std::vector<PtxAccess> findPtxAccesses(StringRef Text) {
  std::vector<PtxAccess> Accesses;
  for (StringRef Statement : llvm::split(Text, ';'))
    if (auto Access = parseStatement(Statement))
      Accesses.push_back(std::move(*Access));
  return Accesses;
}

} // namespace ttidy::frontend
