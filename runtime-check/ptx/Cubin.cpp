#include "runtime-check/ptx/Cubin.h"
#include "runtime-check/ptx/Unsupported.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <cstring>

namespace ttidy::sanitizer {

void damagedCubin() {
  throw Unsupported("its machine code is damaged or of an unknown format");
}

static std::string_view slice(std::string_view From, uint64_t At,
                              uint64_t Bytes) {
  if (At > From.size() || Bytes > From.size() - At)
    damagedCubin();
  return From.substr(At, Bytes);
}

static std::string_view stringAt(std::string_view Table, uint64_t At) {
  const std::string_view Rest = slice(Table, At, Table.size() - At);
  return Rest.substr(0, Rest.find('\0'));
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

static Family familyOf(const Elf64_Ehdr &H) {
  static constexpr Family Families[] = {
      {75, 89, 0x160}, {90, 90, 0x210}, {100, 121, 0x380}};
  const unsigned Architecture =
      (H.e_ident[EI_ABIVERSION] >= 8 ? H.e_flags >> 8 : H.e_flags) & 0xff;
  for (const Family &F : Families)
    if (Architecture >= F.First && Architecture <= F.Last)
      return F;
  throw Unsupported(concat("its machine code, of sm_", Architecture,
                           ", is unknown to this version"));
}

Cubin::Cubin(std::string_view Bytes) : Bytes(Bytes) {
  const Elf64_Ehdr H =
      itemsOf<Elf64_Ehdr>(slice(Bytes, 0, sizeof(Elf64_Ehdr)))[0];
  if (H.e_ident[EI_CLASS] != ELFCLASS64 || H.e_machine != EM_CUDA)
    damagedCubin();
  Encoding = familyOf(H);
  Sections = itemsOf<Elf64_Shdr>(
      slice(Bytes, H.e_shoff, H.e_shnum * sizeof(Elf64_Shdr)));
  SectionNames = contents(H.e_shstrndx);
  const size_t Table =
      std::ranges::find(Sections, SHT_SYMTAB, &Elf64_Shdr::sh_type) -
      Sections.begin();
  Symbols = itemsOf<Elf64_Sym>(contents(Table));
  SymbolNames = contents(Sections[Table].sh_link);
}

std::string_view Cubin::contents(size_t Section) const {
  if (Section >= Sections.size())
    damagedCubin();
  return slice(Bytes, Sections[Section].sh_offset, Sections[Section].sh_size);
}

std::vector<Instruction> Cubin::code(size_t Section) const {
  return itemsOf<Instruction>(contents(Section));
}

std::string_view Cubin::nameOf(const Elf64_Sym &Symbol) const {
  return stringAt(SymbolNames, Symbol.st_name);
}

size_t Cubin::findSection(std::string_view Name) const {
  return std::ranges::find(Sections, Name,
                           [&](const Elf64_Shdr &S) {
                             return stringAt(SectionNames, S.sh_name);
                           }) -
         Sections.begin();
}

std::vector<Cubin::Relocation> Cubin::relocations() const {
  std::vector<Relocation> All;
  for (size_t I = 0; I < Sections.size(); ++I) {
    const Elf64_Shdr &S = Sections[I];
    if ((S.sh_type != SHT_REL && S.sh_type != SHT_RELA) ||
        S.sh_info >= Sections.size())
      continue;
    const size_t Size = S.sh_type == SHT_REL ? 2 : 3;
    const auto Words = itemsOf<uint64_t>(contents(I));
    for (size_t At = 0; At + Size <= Words.size(); At += Size) {
      if (ELF64_R_SYM(Words[At + 1]) >= Symbols.size())
        damagedCubin();
      All.push_back({S.sh_info, Words[At], Symbols[ELF64_R_SYM(Words[At + 1])],
                     Size == 3 ? Words[At + 2] : 0});
    }
  }
  return All;
}

} // namespace ttidy::sanitizer
