// NVIDIA doesn't document the encodings. They were read off compiled kernels,
// and MachineCodeTest.cpp holds them for each architecture that nvcc knows.
#include "runtime-check/ptx/MachineCode.h"
#include "runtime-check/ptx/Unsupported.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <cstring>
#include <elf.h>
#include <optional>
#include <span>
#include <utility>

namespace ttidy::sanitizer {
namespace {

struct Family {
  unsigned First, Last; ///< Architectures.
  uint32_t ArgumentsAt; ///< In constant bank 0.
};
constexpr Family Families[] = {
    {75, 89, 0x160}, {90, 90, 0x210}, {100, 121, 0x380}};

struct Instruction {
  uint64_t Low, High;

  unsigned bits(unsigned First, unsigned Count) const {
    return (First < 64 ? Low >> First : High >> (First - 64)) &
           ((1U << Count) - 1);
  }
  /// The three bits above it say what kind the operands are.
  unsigned operation() const { return bits(0, 9); }
  unsigned opcode() const { return bits(0, 12); }
  /// 0 if it always runs.
  unsigned predicate() const { return bits(12, 4) ^ 7; }
  unsigned destination() const { return bits(16, 8); }
};

constexpr unsigned Branch = 0x147, Exit = 0x14d;
constexpr unsigned IndirectCalls[] = {0x343, 0x344};
constexpr unsigned UniformConstantLoad = 0xab9, IndexedUniformLoad = 0x7ac;
constexpr unsigned HandleInConstant = 0xb, HandleInUniform = 0xf;
constexpr unsigned TextureSymbol = 10, SurfaceSymbol = 12;

} // namespace

[[noreturn]] static void damaged() {
  throw Unsupported("its machine code is damaged or of an unknown format");
}

static std::string_view slice(std::string_view From, uint64_t At,
                              uint64_t Bytes) {
  if (At > From.size() || Bytes > From.size() - At)
    damaged();
  return From.substr(At, Bytes);
}

template <typename Item> static std::vector<Item> itemsOf(std::string_view In) {
  std::vector<Item> Items(In.size() / sizeof(Item));
  In.copy(reinterpret_cast<char *>(Items.data()), Items.size() * sizeof(Item));
  return Items;
}

size_t elfSize(const char *Image) {
  Elf64_Ehdr H;
  std::memcpy(&H, Image, sizeof H);
  if (H.e_ident[EI_CLASS] != ELFCLASS64)
    return sizeof H;
  const size_t Table = H.e_shnum * sizeof(Elf64_Shdr);
  size_t End = std::max(H.e_shoff + Table, sizeof H);
  // Sections of other types may have a size and no bytes.
  for (const Elf64_Shdr &S : itemsOf<Elf64_Shdr>({Image + H.e_shoff, Table}))
    if (S.sh_type >= SHT_PROGBITS && S.sh_type <= SHT_RELA)
      End = std::max<size_t>(End, S.sh_offset + S.sh_size);
  return End;
}

static std::optional<Operation> operationOf(Instruction I) {
  const unsigned Code = I.operation();
  if (Code == 0x163 || Code == 0x164)
    return Operation::Gather;
  for (const unsigned Fetch : {0x160, 0x161, 0x166, 0x167, 0x16c, 0x16d})
    if (Code == Fetch)
      return Operation::Fetch;
  if (Code >= 0x197 && Code <= 0x19a)
    return Operation::SurfaceRead;
  if (Code >= 0x19b && Code <= 0x1a0)
    return Operation::SurfaceWrite;
  return std::nullopt;
}

/// One-dimensional fetches are compiled as two-dimensional ones.
static Geometry geometryOf(Instruction I) {
  using enum Geometry;
  static constexpr Geometry Shapes[] = {Line,   Plane,       Volume,
                                        Cube,   LayeredLine, LayeredPlane,
                                        Volume, LayeredCube};
  const Geometry Shape = Shapes[I.bits(61, 3)];
  const bool Loads = I.operation() == 0x166 || I.operation() == 0x167;
  return Loads && Shape == Line ? Elements : Shape;
}

/// Notes that the handle may be this word of a constant bank.
static void addConstant(Site &S, const Family &F, unsigned Bank, uint32_t At) {
  constexpr uint32_t MostArgumentBytes = 4096;
  if (Bank == 0 && At - F.ArgumentsAt < MostArgumentBytes) {
    S.From.Words.insert(At - F.ArgumentsAt);
  } else {
    S.From.Unknown = true;
    S.HandleIsStored = Bank != 0;
  }
}

/// Errs towards yes, which only makes a handle unknown.
static bool maySetUniformRegister(Instruction I) {
  return I.operation() == 0x1c2 || I.operation() == 0x1c3 ||
         (I.operation() >= 0x80 && I.operation() <= 0xff);
}

/// Looks back for the loads that filled a uniform register.
static void traceUniform(Site &S, const Family &F, unsigned Register,
                         std::span<const Instruction> Before) {
  for (size_t At = Before.size(); At-- > 0;) {
    const Instruction I = Before[At];
    const unsigned Part = Register - I.destination();
    const bool IsIndexed = I.opcode() == IndexedUniformLoad;
    if (!IsIndexed && I.opcode() != UniformConstantLoad) {
      if (Part == 0 && maySetUniformRegister(I))
        break;
      continue;
    }
    constexpr unsigned WordSize = 4;
    constexpr unsigned NoRegister = 0xff;
    if (Part >= 1U << (std::max(I.bits(73, 3), WordSize) - WordSize))
      continue;
    if (IsIndexed && I.bits(24, 8) != NoRegister)
      break;
    addConstant(S, F, I.bits(54, 5),
                (IsIndexed ? I.bits(37, 17) : I.bits(38, 16)) + 4 * Part);
    if (!I.predicate())
      return;
  }
  // A load under the fetch's own condition needs none before it.
  S.From.Unknown |= S.From.Words.empty() || S.Block % 16 == 0;
}

static void scan(MachineCode::Function &Into, const Family &F,
                 std::span<const Instruction> Code) {
  uint32_t Jumps = 0;
  for (size_t At = 0; At < Code.size(); ++At) {
    const Instruction I = Code[At];
    Jumps +=
        I.operation() == Branch || (I.operation() == Exit && !I.predicate());
    Into.CallsIndirectly |= std::ranges::count(IndirectCalls, I.opcode()) != 0;
    const std::optional<Operation> Op = operationOf(I);
    if (!Op)
      continue;
    Site S{{*Op, geometryOf(I)}};
    S.Block = Jumps * 16 + I.predicate();
    if (I.bits(8, 4) == HandleInUniform)
      traceUniform(S, F, I.bits(40, F.First < 100 ? 6 : 8), Code.first(At));
    else if (I.bits(8, 4) == HandleInConstant)
      addConstant(S, F, I.bits(54, 5), 4 * I.bits(40, 14));
    else
      S.From.Unknown = true;
    Into.Sites.push_back(std::move(S));
  }
}

static Family familyOf(const Elf64_Ehdr &H) {
  const unsigned Architecture =
      (H.e_ident[EI_ABIVERSION] >= 8 ? H.e_flags >> 8 : H.e_flags) & 0xff;
  for (const Family &F : Families)
    if (Architecture >= F.First && Architecture <= F.Last)
      return F;
  throw Unsupported(concat("it has no PTX, and the machine code of sm_",
                           Architecture, " is unknown to this version"));
}

static Elf64_Ehdr headerOf(std::string_view Cubin) {
  const Elf64_Ehdr H =
      itemsOf<Elf64_Ehdr>(slice(Cubin, 0, sizeof(Elf64_Ehdr)))[0];
  if (H.e_ident[EI_CLASS] != ELFCLASS64 || H.e_machine != EM_CUDA)
    damaged();
  return H;
}

static std::vector<Elf64_Shdr> sectionsOf(std::string_view Cubin) {
  const Elf64_Ehdr H = headerOf(Cubin);
  return itemsOf<Elf64_Shdr>(
      slice(Cubin, H.e_shoff, H.e_shnum * sizeof(Elf64_Shdr)));
}

std::map<unsigned, size_t> arithmeticOf(std::string_view Cubin) {
  // Of floats, doubles and halves. A fused product of halves also serves to set
  // a register, as the scheduler likes; its products and sums tell enough.
  static constexpr unsigned Counted[] = {0x20, 0x21, 0x23, 0x28,
                                         0x29, 0x2b, 0x30, 0x32};
  std::map<unsigned, size_t> Counts;
  for (const Elf64_Shdr &S : sectionsOf(Cubin))
    if (S.sh_type == SHT_PROGBITS && S.sh_flags & SHF_EXECINSTR)
      for (const Instruction I :
           itemsOf<Instruction>(slice(Cubin, S.sh_offset, S.sh_size)))
        if (std::ranges::count(Counted, I.operation()))
          ++Counts[I.operation()];
  return Counts;
}

MachineCode::MachineCode(std::string_view Cubin) {
  const Family F = familyOf(headerOf(Cubin));
  const std::vector<Elf64_Shdr> Sections = sectionsOf(Cubin);
  const auto Contents = [&](size_t Index) {
    if (Index >= Sections.size())
      damaged();
    return slice(Cubin, Sections[Index].sh_offset, Sections[Index].sh_size);
  };
  const size_t Table =
      std::ranges::find(Sections, SHT_SYMTAB, &Elf64_Shdr::sh_type) -
      Sections.begin();
  const auto Symbols = itemsOf<Elf64_Sym>(Contents(Table));
  const std::string_view Names = Contents(Sections[Table].sh_link);
  const auto IsCode = [](const Elf64_Sym &S) {
    return ELF64_ST_TYPE(S.st_info) == STT_FUNC && S.st_shndx != SHN_UNDEF;
  };
  const auto NameOf = [&](const Elf64_Sym &S) {
    const std::string_view Rest =
        slice(Names, S.st_name, Names.size() - S.st_name);
    return std::string(Rest.substr(0, Rest.find('\0')));
  };

  for (const Elf64_Sym &S : Symbols) {
    if (ELF64_ST_TYPE(S.st_info) == SurfaceSymbol)
      Surfaces.insert(NameOf(S));
    if (!IsCode(S))
      continue;
    const auto [At, IsNew] = Functions.try_emplace(S.st_shndx);
    if (IsNew)
      scan(At->second, F, itemsOf<Instruction>(Contents(S.st_shndx)));
    if (constexpr unsigned EntryPoint = 0x10; S.st_other & EntryPoint) {
      At->second.IsKernel = true;
      Kernels.emplace(NameOf(S), S.st_shndx);
    }
  }
  for (size_t I = 0; I < Sections.size(); ++I) {
    const Elf64_Shdr &S = Sections[I];
    if ((S.sh_type != SHT_REL && S.sh_type != SHT_RELA) ||
        S.sh_info >= Sections.size())
      continue;
    // It changes either code, or the constants that belong to a kernel's code.
    const bool InCode = Functions.contains(S.sh_info);
    const auto User =
        Functions.find(InCode ? S.sh_info : Sections[S.sh_info].sh_info);
    if (User == Functions.end())
      continue;
    const auto Words = itemsOf<uint64_t>(Contents(I));
    for (size_t At = 1; At < Words.size(); At += S.sh_type == SHT_REL ? 2 : 3) {
      if (ELF64_R_SYM(Words[At]) >= Symbols.size())
        damaged();
      const Elf64_Sym &Named = Symbols[ELF64_R_SYM(Words[At])];
      const unsigned Type = ELF64_ST_TYPE(Named.st_info);
      if (IsCode(Named))
        User->second.Names.insert(Named.st_shndx);
      else if (!InCode && (Type == TextureSymbol || Type == SurfaceSymbol))
        User->second.References[Words[At - 1] - F.ArgumentsAt] = NameOf(Named);
    }
  }
}

/// Tells the words that hold references from those of the arguments.
static void nameReferences(Origins &From, const MachineCode::Function &Entry) {
  for (const uint32_t Word : std::exchange(From.Words, {}))
    if (const auto Named = Entry.References.find(Word);
        Named != Entry.References.end())
      From.Symbols.insert(Named->second);
    else if (Word % 8 == 0)
      From.Words.insert(Word);
    else
      From.Unknown = true;
}

Kernel MachineCode::describe(const std::string &Symbol) const {
  const auto Entry = Kernels.find(Symbol);
  if (Entry == Kernels.end())
    throw Unsupported("its module's machine code doesn't define it");
  Kernel K;
  K.Symbol = Symbol;
  K.Name = readableName(Symbol);
  K.FromMachineCode = true;
  K.Surfaces = Surfaces;
  for (const auto &[Word, Name] : Functions.at(Entry->second).References)
    K.References.push_back(Name);
  std::vector<size_t> Reached = {Entry->second};
  std::set<size_t> Seen = {Entry->second};
  const auto Reach = [&](size_t Section) {
    if (Seen.insert(Section).second)
      Reached.push_back(Section);
  };
  bool Guesses = false;
  for (size_t I = 0; I < Reached.size(); ++I) {
    const Function &F = Functions.at(Reached[I]);
    K.LaunchesKernels |= I > 0 && F.IsKernel;
    if (F.CallsIndirectly && !std::exchange(Guesses, true))
      for (const auto &[Section, Other] : Functions)
        if (!Other.IsKernel)
          Reach(Section);
    std::ranges::for_each(F.Names, Reach);
    for (Site S : F.Sites) {
      if (I > 0)
        S.From = {.Unknown = true};
      nameReferences(S.From, F);
      S.MayBeUnreached = Guesses && S.From.Unknown;
      K.Sites.push_back(std::move(S));
    }
  }
  return K;
}

} // namespace ttidy::sanitizer
