// NVIDIA doesn't document the encodings. They were read off compiled kernels,
// and MachineCodeTest.cpp holds them for each architecture that nvcc knows.
#include "runtime-check/ptx/MachineCode.h"
#include "runtime-check/ptx/Arithmetic.h"
#include "runtime-check/ptx/Unsupported.h"
#include <algorithm>
#include <optional>
#include <span>
#include <utility>

namespace ttidy::sanitizer {
namespace {

constexpr unsigned Branch = 0x147, Exit = 0x14d;
constexpr unsigned IndirectCalls[] = {0x343, 0x344};
constexpr unsigned UniformConstantLoad = 0xab9, IndexedUniformLoad = 0x7ac;
constexpr unsigned HandleInConstant = 0xb, HandleInUniform = 0xf;
constexpr unsigned TextureSymbol = 10, SurfaceSymbol = 12;

} // namespace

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
    Into.FusedSums += isFused(I);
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

MachineCode::MachineCode(std::string_view Bytes) {
  const Cubin File(Bytes);
  const auto IsCode = [](const Elf64_Sym &S) {
    return ELF64_ST_TYPE(S.st_info) == STT_FUNC && S.st_shndx != SHN_UNDEF;
  };
  for (const Elf64_Sym &S : File.Symbols) {
    if (ELF64_ST_TYPE(S.st_info) == SurfaceSymbol)
      Surfaces.emplace(File.nameOf(S));
    if (!IsCode(S))
      continue;
    const auto [At, IsNew] = Functions.try_emplace(S.st_shndx);
    if (IsNew)
      scan(At->second, File.Encoding, File.code(S.st_shndx));
    if (constexpr unsigned EntryPoint = 0x10; S.st_other & EntryPoint) {
      At->second.IsKernel = true;
      Kernels.emplace(File.nameOf(S), S.st_shndx);
    }
  }
  for (const Cubin::Relocation &R : File.relocations()) {
    // It changes either code, or the constants that belong to a kernel's code.
    const bool InCode = Functions.contains(R.Section);
    const auto User =
        Functions.find(InCode ? R.Section : File.Sections[R.Section].sh_info);
    if (User == Functions.end())
      continue;
    const unsigned Type = ELF64_ST_TYPE(R.Named.st_info);
    if (IsCode(R.Named))
      User->second.Names.insert(R.Named.st_shndx);
    else if (!InCode && (Type == TextureSymbol || Type == SurfaceSymbol))
      User->second.References[R.Offset - File.Encoding.ArgumentsAt] =
          File.nameOf(R.Named);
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
    K.FusedSums += F.FusedSums;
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
