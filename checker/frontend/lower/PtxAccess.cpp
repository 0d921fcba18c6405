#include "checker/frontend/lower/PtxAccess.h"
#include "checker/frontend/lower/Builder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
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

struct Shape {
  StringRef Qualifier;
  StringRef Name; ///< As in CUDA C's functions.
  unsigned Axes;
  bool IsLayered = false;
};

constexpr Shape Shapes[] = {
    {"1d", "1D", 1},
    {"2d", "2D", 2},
    {"3d", "3D", 3},
    {"a1d", "1DLayered", 1, true},
    {"a2d", "2DLayered", 2, true},
    {"cube", "Cubemap", 3},
    {"acube", "CubemapLayered", 3, true},
};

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

  unsigned vectorLength() const {
    return has("v8") ? 8 : has("v4") ? 4 : has("v2") ? 2 : 1;
  }

  /// The last type that is named.
  ir::Type element() const {
    for (StringRef Qualifier : llvm::reverse(Words))
      if (auto Element = elementType(Qualifier))
        return *Element;
    return {};
  }

  StringRef Operands;
  llvm::SmallVector<StringRef> Words; ///< Of the mnemonic.
  bool IsPredicated = false;
};

/// Empty if CUDA C has none, as for `sust.p`, whose x counts samples.
std::string functionFor(const Statement &Next, const Shape &Form) {
  if (Next.is({"suld", "sust"}) && Next.has("b"))
    return ("surf" + Form.Name + (Next.is({"suld"}) ? "read" : "write")).str();
  if (Next.is({"tld4"}) && Form.Name == "2D")
    return "tex2Dgather";
  if (!Next.is({"tex"}))
    return "";
  if (Next.Words.back() == "s32")
    return Form.Name == "1D" ? "tex1Dfetch" : "";
  const char *Variant = Next.has("level")  ? "Lod"
                        : Next.has("grad") ? "Grad"
                                           : "";
  return ("tex" + Form.Name + Variant).str();
}

/// Of a text in which each has a comma before it. A vector counts once.
unsigned countOperands(StringRef Text) {
  unsigned Count = 0;
  bool IsInVector = false;
  for (char Next : Text) {
    IsInVector = Next == '{' || (IsInVector && Next != '}');
    Count += Next == ',' && !IsInVector;
  }
  return Count;
}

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
    Access.Element = Next.element();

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
    Access.Values.resize(Next.vectorLength(), ir::NoIndex);
    Effects.Accesses.push_back(std::move(Access));
    return true;
  }

  bool readFetch(const Statement &Next) {
    const Shape *Form = llvm::find_if(
        Shapes, [&](const Shape &Each) { return Next.has(Each.Qualifier); });
    if (Form == std::end(Shapes))
      return false;
    PtxFetch Fetch{.Function = functionFor(Next, *Form),
                   .IsPredicated = Next.IsPredicated,
                   .IsWrite = Next.is({"sust"})};
    auto [Place, After] = Next.Operands.split('[').second.split(']');
    auto [Handle, Coordinates] = Place.split(',');
    Fetch.Handle = operand(Handle);
    if (Fetch.Function.empty() || Fetch.Handle == ir::NoIndex)
      return false;
    // An operand beyond these is an offset, or a depth to compare with.
    const unsigned Expected =
        Next.has("grad") ? 2 : Next.has("level") || Fetch.IsWrite;
    if (countOperands(After) != Expected)
      return false;
    if (Next.is({"suld", "sust"}))
      Fetch.Bytes = Next.vectorLength() * Next.element().Size;
    for (StringRef Coordinate : llvm::split(Coordinates, ','))
      Fetch.Coordinates.push_back(operand(Coordinate));
    Fetch.Coordinates.resize(Form->Axes + Form->IsLayered, ir::NoIndex);
    // PTX names the layer first, and CUDA C last.
    if (Form->IsLayered)
      std::ranges::rotate(Fetch.Coordinates, Fetch.Coordinates.begin() + 1);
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
