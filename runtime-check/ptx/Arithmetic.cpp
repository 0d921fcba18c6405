#include "runtime-check/ptx/Arithmetic.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <optional>
#include <ranges>

namespace ttidy::sanitizer {
namespace {

enum class Kind : uint8_t { Other, Sum, Product, Fused };

struct Opcodes {
  unsigned Sum, Product, Fused;
  uint32_t One; ///< As an immediate operand.
};
/// Floats, doubles, and halves and bfloats on either of their two units.
constexpr Opcodes Types[] = {{0x21, 0x20, 0x23, 0x3f800000},
                             {0x29, 0x28, 0x2b, 0x3ff00000},
                             {0x30, 0x32, 0x31, 0x3c003c00},
                             {0x30, 0x32, 0x35, 0x3c003c00}};
constexpr uint32_t BfloatOnes = 0x3f803f80;
constexpr unsigned ZeroRegister = 0xff;
/// Of the kinds of operands, these have a register as the addend.
constexpr unsigned RegisterFactor = 1, ImmediateFactor = 4, ConstantFactor = 5,
                   UniformFactor = 6;

std::optional<unsigned> addendOf(Instruction I) {
  for (const unsigned Form :
       {RegisterFactor, ImmediateFactor, ConstantFactor, UniformFactor})
    if (I.bits(9, 3) == Form)
      return I.bits(64, 8);
  return std::nullopt;
}

/// The fused instruction also serves as a plain sum, a product and a move.
Kind kindOf(Instruction I) {
  for (const Opcodes &T : Types) {
    if (I.operation() == T.Sum)
      return Kind::Sum;
    if (I.operation() == T.Product)
      return Kind::Product;
    if (I.operation() != T.Fused)
      continue;
    if (I.bits(24, 8) == ZeroRegister)
      return Kind::Other;
    if (I.bits(9, 3) == ImmediateFactor &&
        (I.bits(32, 32) == T.One ||
         (T.Sum == Types[2].Sum && I.bits(32, 32) == BfloatOnes)))
      return Kind::Sum;
    return addendOf(I) == ZeroRegister ? Kind::Product : Kind::Fused;
  }
  return Kind::Other;
}

/// Runs the programs of a .debug_line section, of DWARF 2 to 4.
class LineReader {
public:
  /// The line of the instructions from each offset on, by section.
  using Lines = std::map<size_t, std::map<uint64_t, unsigned>>;

  LineReader(const Cubin &File, size_t Own) {
    Table = File.contents(Own);
    for (const Cubin::Relocation &R : File.relocations())
      if (R.Section == Own)
        Starts[R.Offset] = {R.Named.st_shndx, R.Named.st_value + R.Addend};
  }

  Lines run() {
    while (At < Table.size())
      readUnit();
    return std::move(Found);
  }

private:
  uint64_t fixed(unsigned Bytes) {
    uint64_t Value = 0;
    if (At > Table.size() || Bytes > Table.size() - At)
      damagedCubin();
    At += Table.copy(reinterpret_cast<char *>(&Value), Bytes, At);
    return Value;
  }

  uint64_t variable(bool IsSigned = false) {
    uint64_t Value = 0;
    for (unsigned Shift = 0; Shift < 57; Shift += 7) {
      const uint64_t Byte = fixed(1);
      Value |= (Byte & 0x7f) << Shift;
      if (Byte < 0x80)
        return IsSigned && Byte & 0x40 ? Value | ~0ULL << (Shift + 7) : Value;
    }
    damagedCubin();
  }

  void readUnit() {
    const uint64_t Length = fixed(4);
    const uint64_t End = At + Length;
    const uint64_t Version = fixed(2);
    const uint64_t HeaderLength = fixed(4);
    const uint64_t Program = At + HeaderLength;
    Step = fixed(1);
    fixed(Version < 4 ? 1 : 2);
    LineBase = static_cast<int8_t>(fixed(1)); // NOLINT(*-signed-char-misuse)
    LineRange = fixed(1);
    OperandCounts.resize(fixed(1));
    if (Version > 4 || !LineRange || OperandCounts.empty())
      damagedCubin();
    std::generate(OperandCounts.begin() + 1, OperandCounts.end(),
                  [&] { return fixed(1); });
    for (At = Program; At < End;)
      execute(fixed(1));
  }

  void executeExtended() {
    enum : uint8_t { EndSequence = 1, SetAddress };
    const uint64_t Length = variable();
    const uint64_t End = At + Length;
    const uint64_t Code = fixed(1);
    if (Code == EndSequence)
      Line = 1;
    if (Code == SetAddress) {
      if (!Starts.contains(At))
        damagedCubin();
      std::tie(Section, Address) = Starts[At];
      Address += fixed(8);
    }
    At = End;
  }

  void execute(unsigned Code) {
    enum : uint8_t {
      Extended = 0,
      Copy = 1,
      AdvanceAddress = 2,
      AdvanceLine = 3,
      AddConstant = 8,
      AddFixed = 9
    };
    const unsigned FirstSpecial = OperandCounts.size();
    if (Code >= FirstSpecial) {
      Address += (Code - FirstSpecial) / LineRange * Step;
      Line += LineBase + (Code - FirstSpecial) % LineRange;
    }
    if (Code >= FirstSpecial || Code == Copy)
      Found[Section][Address] = Line;
    else if (Code == Extended)
      executeExtended();
    else if (Code == AdvanceAddress)
      Address += variable() * Step;
    else if (Code == AdvanceLine)
      Line += variable(true);
    else if (Code == AddConstant)
      Address += (255 - FirstSpecial) / LineRange * Step;
    else if (Code == AddFixed)
      Address += fixed(2);
    else
      for (unsigned I = 0; I < OperandCounts[Code]; ++I)
        variable();
  }

  std::string_view Table;
  uint64_t At = 0;
  std::map<uint64_t, std::pair<size_t, uint64_t>> Starts;
  std::vector<uint8_t> OperandCounts;
  uint64_t Step = 1, Address = 0;
  int LineBase = 0;
  unsigned LineRange = 1, Line = 1;
  size_t Section = 0;
  Lines Found;
};

} // namespace

bool isFused(Instruction I) { return kindOf(I) == Kind::Fused; }

static Arithmetic arithmeticIn(const Cubin &File,
                               const LineReader::Lines &Code) {
  Arithmetic All;
  for (const auto &[Section, Lines] : Code) {
    std::map<unsigned, unsigned> Products; // Their lines, by register.
    uint64_t Offset = 0;
    for (const Instruction I : File.code(Section)) {
      const auto Next = Lines.upper_bound(Offset);
      const unsigned Line = Next == Lines.begin() ? 0 : std::prev(Next)->second;
      Offset += sizeof I;
      const Kind Is = kindOf(I);
      if (Is == Kind::Other)
        continue;
      Emitted &E = All[Line];
      ++(Is == Kind::Sum ? E.Sums : Is == Kind::Product ? E.Products : E.Fused);
      if (const auto Added = Products.find(addendOf(I).value_or(ZeroRegister));
          Is == Kind::Fused && Added != Products.end())
        E.Addends.insert(Added->second);
      Products[I.destination()] = Line;
    }
  }
  return All;
}

Arithmetic arithmeticOf(std::string_view Bytes) {
  const Cubin File(Bytes);
  return arithmeticIn(File,
                      LineReader(File, File.findSection(".debug_line")).run());
}

PtxArithmetic ptxArithmeticOf(std::string_view Bytes, std::string_view Kernel) {
  const Cubin File(Bytes);
  const size_t Text = File.findSection(".nv_debug_ptx_txt");
  const size_t Table = File.findSection(".nv_debug_line_sass");
  const size_t Own = File.findSection(concat(".text.", Kernel));
  if (std::max({Text, Table, Own}) == File.Sections.size())
    return {};
  LineReader::Lines Code = LineReader(File, Table).run();
  if (!Code.contains(Own))
    return {};
  PtxArithmetic Found{{}, arithmeticIn(File, {{Own, std::move(Code[Own])}})};
  for (const auto Line : std::views::split(File.contents(Text), '\0'))
    Found.Text.emplace_back(Line.begin(), Line.end());
  return Found;
}

} // namespace ttidy::sanitizer
