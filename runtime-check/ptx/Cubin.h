// A cubin as an ELF file, and the instructions in it. Throws Unsupported.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_CUBIN_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_CUBIN_H

#include <cstdint>
#include <elf.h>
#include <string_view>
#include <vector>

namespace ttidy::sanitizer {

/// The size of the ELF file that starts at Image, which is trusted.
size_t elfSize(const char *Image);

[[noreturn]] void damagedCubin();

/// Architectures whose encodings are known to be alike.
struct Family {
  unsigned First, Last;
  uint32_t ArgumentsAt; ///< In constant bank 0.
};

struct Instruction {
  uint64_t Low, High;

  unsigned bits(unsigned First, unsigned Count) const {
    return (First < 64 ? Low >> First : High >> (First - 64)) &
           ((1ULL << Count) - 1);
  }
  /// The three bits above it say what kind the operands are.
  unsigned operation() const { return bits(0, 9); }
  unsigned opcode() const { return bits(0, 12); }
  /// 0 if it always runs.
  unsigned predicate() const { return bits(12, 4) ^ 7; }
  unsigned destination() const { return bits(16, 8); }
};

/// Points into the bytes that it is given.
class Cubin {
public:
  explicit Cubin(std::string_view Bytes);

  struct Relocation {
    size_t Section; ///< The one that it changes.
    uint64_t Offset;
    const Elf64_Sym &Named;
    uint64_t Addend;
  };

  std::string_view contents(size_t Section) const;
  std::vector<Instruction> code(size_t Section) const;
  std::string_view nameOf(const Elf64_Sym &Symbol) const;
  /// Past the last section if there is none.
  size_t findSection(std::string_view Name) const;
  std::vector<Relocation> relocations() const;

  Family Encoding;
  std::vector<Elf64_Shdr> Sections;
  std::vector<Elf64_Sym> Symbols;

private:
  std::string_view Bytes, SectionNames, SymbolNames;
};

} // namespace ttidy::sanitizer

#endif
