#include "checker/frontend/lower/PtxAccess.h"
#include "checker/frontend/lower/Builder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSwitch.h"
#include <optional>

using llvm::StringRef;

namespace ttidy::frontend {

static constexpr StringRef Blanks = " \t\r\n";
static constexpr StringRef BlanksAndBraces = " \t\r\n{}";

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

namespace {

struct Statement {
  explicit Statement(StringRef Text) {
    StringRef Mnemonic;
    std::tie(Mnemonic, Operands) =
        llvm::getToken(Text.ltrim(BlanksAndBraces), Blanks);
    while (Mnemonic.starts_with("@") || Mnemonic.ends_with(":")) {
      IsPredicated |= Mnemonic.starts_with("@");
      std::tie(Mnemonic, Operands) = llvm::getToken(Operands, Blanks);
    }
    llvm::SplitString(Mnemonic, Words, ".:");
  }

  bool is(std::initializer_list<StringRef> Operations) const {
    return !Words.empty() && llvm::is_contained(Operations, Words.front());
  }
  bool has(StringRef Word) const { return llvm::is_contained(Words, Word); }

  /// The first state space that is named is the one that is written.
  bool mayBeGlobal() const {
    const auto *Space = llvm::find_if(Words, [](StringRef Word) {
      return llvm::is_contained({"global", "shared", "local", "param", "const"},
                                Word);
    });
    return Space == Words.end() || *Space == "global";
  }

  bool stores() const {
    return mayBeGlobal() &&
           (is({"st", "atom", "red"}) || (is({"wmma"}) && has("store")) ||
            (is({"multimem"}) && (has("st") || has("red"))) ||
            (is({"cp"}) && has("global") && !has("prefetch")));
  }

  bool fetches() const {
    return is({"tex", "tld4", "suld", "sust", "sured"}) ||
           (is({"ld"}) && has("nc"));
  }

  StringRef Operands;
  llvm::SmallVector<StringRef> Words; ///< Of the mnemonic.
  bool IsPredicated = false;
};

class Reader {
public:
  explicit Reader(uint32_t OperandCount) : OperandCount(OperandCount) {}

  void read(const Statement &Next) {
    if (!readAccess(Next) && !readFetch(Next)) {
      Effects.HasUnreadStore |= Next.stores();
      Effects.HasUnreadFetch |= Next.fetches();
    }
    followRegisters(Next);
  }

  PtxEffects Effects;

private:
  /// The operand whose value the text stands for, or NoIndex.
  uint32_t operand(StringRef Text) const {
    Text = Text.trim(BlanksAndBraces);
    if (auto Known = Registers.find(Text); Known != Registers.end())
      return Known->second;
    return number(Text);
  }

  uint32_t number(StringRef Text) const {
    uint32_t Number = 0;
    Text = Text.trim(BlanksAndBraces);
    return Text.consume_front("%") && !Text.getAsInteger(10, Number) &&
                   Number < OperandCount
               ? Number
               : ir::NoIndex;
  }

  /// An address often passes through a register of the statement's own.
  void followRegisters(const Statement &Next) {
    auto [To, From] = Next.Operands.split(',');
    const uint32_t Copied = Next.is({"mov", "cvta"}) && !Next.IsPredicated
                                ? operand(From)
                                : ir::NoIndex;
    Registers[To.trim(BlanksAndBraces)] = Copied;
  }

  bool readAccess(const Statement &Next) {
    using Kind = PtxAccess::Kind;
    if (!Next.is({"ld", "ldu", "st", "atom", "red"}) || !Next.mayBeGlobal())
      return false;
    PtxAccess Access{.IsPredicated = Next.IsPredicated};
    if (Next.stores())
      Access.What = Next.is({"st"}) ? Kind::Store : Kind::Update;
    else if (Next.has("nc"))
      Access.What = Kind::ReadOnlyLoad;
    uint8_t Count = 1;
    for (StringRef Qualifier : Next.Words) {
      if (llvm::is_contained({"v2", "v4", "v8"}, Qualifier))
        Count = Qualifier[1] - '0';
      else if (auto Element = elementType(Qualifier))
        Access.Element = *Element;
    }

    auto [Before, Rest] = Next.Operands.split('[');
    auto [Place, After] = Rest.split(']');
    auto [Base, Offset] = Place.split('+');
    Access.Address = operand(Base);
    Access.OffsetOperand = operand(Offset);
    if (Access.Address == ir::NoIndex || Access.Element.Size == 0 ||
        (!Offset.empty() && Access.OffsetOperand == ir::NoIndex &&
         Offset.trim().getAsInteger(0, Access.Offset)))
      return false;
    const bool IsStore = Access.What == Kind::Store;
    for (StringRef Value :
         llvm::split(IsStore ? After.split(',').second : Before, ','))
      Access.Values.push_back(IsStore ? operand(Value) : number(Value));
    Access.Values.resize(Count, ir::NoIndex);
    Effects.Accesses.push_back(std::move(Access));
    return true;
  }

  bool readFetch(const Statement &Next) {
    if (!Next.is({"tex"}) || Next.Words.size() < 3)
      return false;
    const StringRef Shape = Next.Words[1];
    const bool IsByIndex = Next.Words.back() == "s32";
    PtxFetch Fetch{.IsPredicated = Next.IsPredicated};
    Fetch.Function = llvm::StringSwitch<StringRef>(Shape)
                         .Case("1d", IsByIndex ? "tex1Dfetch" : "tex1D")
                         .Case("2d", IsByIndex ? "" : "tex2D")
                         .Case("3d", IsByIndex ? "" : "tex3D")
                         .Default("");
    auto [Place, After] = Next.Operands.split('[').second.split(']');
    auto [Handle, Coordinates] = Place.split(',');
    Fetch.Handle = operand(Handle);
    // What follows the brackets is an offset, or a depth to compare with.
    if (Fetch.Function.empty() || Fetch.Handle == ir::NoIndex ||
        After.contains(','))
      return false;
    for (StringRef Coordinate : llvm::split(Coordinates, ','))
      Fetch.Coordinates.push_back(operand(Coordinate));
    Fetch.Coordinates.resize(Shape.front() - '0', ir::NoIndex);
    Effects.Fetches.push_back(std::move(Fetch));
    return true;
  }

  uint32_t OperandCount;
  /// What was last put into each register: an operand, or NoIndex.
  llvm::StringMap<uint32_t> Registers;
};

} // namespace

PtxEffects readPtx(StringRef Text, uint32_t OperandCount) {
  // A comment would hide the instruction after it.
  std::string Code;
  for (StringRef Line : llvm::split(Text, '\n'))
    Code += (Line.split("//").first + " ").str();
  Reader Ptx(OperandCount);
  for (StringRef Each : llvm::split(Code, ';'))
    Ptx.read(Statement(Each));
  return std::move(Ptx.Effects);
}

} // namespace ttidy::frontend
