#include "runtime-check/ptx/Fatbin.h"
#include "runtime-check/ptx/Cubin.h"
#include "runtime-check/ptx/Unsupported.h"
#include <algorithm>
#include <cstdint>
#include <cstring>
#include <lz4.h>
#include <tuple>
#include <vector>
#include <zstd.h>

namespace ttidy::sanitizer {
namespace {

constexpr std::string_view FatbinMagic = "\x50\xed\x55\xba";
constexpr std::string_view ElfMagic = "\177ELF";
constexpr uint16_t PtxKind = 1, CubinKind = 2;
constexpr uint64_t Lz4Flag = 0x2000, ZstdFlag = 0x8000;
/// For sm_90a, which runs on 9.0 alone, and sm_100f, which runs on 10.x.
constexpr uint64_t ExactFlag = 0x100000, FamilyFlag = 0x200000;
constexpr uint64_t LargestEntry = 1 << 30;
/// Far above what code reaches; keeps a damaged size from taking the memory.
constexpr uint64_t BestCompression = 1000;

struct FileHeader {
  uint32_t Magic;
  uint16_t Version, HeaderBytes;
  uint64_t Bytes;
};

struct EntryHeader {
  uint16_t Kind, Version;
  uint32_t HeaderBytes;
  uint64_t Bytes;
  uint32_t CompressedBytes, OptionsOffset, PtxVersion, Architecture;
  uint32_t NameOffset, NameBytes;
  uint64_t Flags, Reserved, PlainBytes;
};

struct Entry {
  EntryHeader Header;
  std::string_view WholeHeader, Payload;

  uint64_t specificity() const {
    return Header.Flags & (ExactFlag | FamilyFlag);
  }
  bool runsOn(unsigned Device) const {
    if (Header.Flags & ExactFlag)
      return Header.Architecture == Device;
    return Header.Architecture <= Device &&
           (Header.Architecture / 10 == Device / 10 ||
            (Header.Kind == PtxKind && !specificity()));
  }
};

} // namespace

[[noreturn]] static void damaged() {
  throw Unsupported("its fat binary is damaged or of an unknown format");
}

static std::string_view take(std::string_view &From, uint64_t Bytes) {
  if (Bytes > From.size())
    damaged();
  const std::string_view Taken = From.substr(0, Bytes);
  From.remove_prefix(Bytes);
  return Taken;
}

template <typename Header> static Header peek(std::string_view From) {
  Header H;
  take(From, sizeof H).copy(reinterpret_cast<char *>(&H), sizeof H);
  if (H.HeaderBytes < sizeof H)
    damaged();
  return H;
}

static std::string decompress(Entry E) {
  const EntryHeader &H = E.Header;
  if (!(H.Flags & (Lz4Flag | ZstdFlag)))
    return std::string(E.Payload);
  const std::string_view Packed = take(E.Payload, H.CompressedBytes);
  if (H.PlainBytes > LargestEntry || Packed.size() > LargestEntry ||
      H.PlainBytes > Packed.size() * BestCompression)
    damaged();
  std::string Text(H.PlainBytes, '\0');
  // Both return something huge on failure.
  const size_t Bytes =
      H.Flags & ZstdFlag
          ? ZSTD_decompress(Text.data(), Text.size(), Packed.data(),
                            Packed.size())
          : static_cast<size_t>(LZ4_decompress_safe(
                Packed.data(), Text.data(), static_cast<int>(Packed.size()),
                static_cast<int>(Text.size())));
  if (Bytes > Text.size())
    damaged();
  return Text;
}

std::string_view imageBytes(const void *Image) {
  const auto *Bytes = static_cast<const char *>(Image);
  const auto StartsWith = [&](std::string_view Magic) {
    return std::string_view(Bytes, strnlen(Bytes, Magic.size())) == Magic;
  };
  if (StartsWith(ElfMagic))
    return {Bytes, elfSize(Bytes)};
  if (!StartsWith(FatbinMagic))
    return Bytes;
  FileHeader H;
  std::memcpy(&H, Bytes, sizeof H);
  return {Bytes, H.HeaderBytes + H.Bytes};
}

static std::vector<Entry> entriesFor(std::string_view Image, unsigned Device) {
  std::vector<Entry> Entries;
  if (!Image.starts_with(FatbinMagic))
    return Entries;
  const auto File = peek<FileHeader>(Image);
  take(Image, File.HeaderBytes);
  for (std::string_view Rest = take(Image, File.Bytes); !Rest.empty();) {
    const auto H = peek<EntryHeader>(Rest);
    const Entry E{H, take(Rest, H.HeaderBytes), take(Rest, H.Bytes)};
    if (E.runsOn(Device))
      Entries.push_back(E);
  }
  return Entries;
}

static const Entry *bestCubin(const std::vector<Entry> &Entries) {
  const auto Rank = [](const Entry &E) {
    return std::tuple(E.Header.Architecture, E.Header.Flags & ExactFlag,
                      E.Header.Flags & FamilyFlag);
  };
  const Entry *Best = nullptr;
  for (const Entry &E : Entries)
    if (E.Header.Kind == CubinKind && (!Best || Rank(E) > Rank(*Best)))
      Best = &E;
  return Best;
}

static std::string optionsOf(const Entry &E) {
  if (!E.Header.OptionsOffset)
    return "";
  uint32_t Place[2]; // An offset and a size.
  std::string_view Rest = E.WholeHeader;
  take(Rest, E.Header.OptionsOffset);
  take(Rest, sizeof Place).copy(reinterpret_cast<char *>(Place), sizeof Place);
  Rest = E.WholeHeader;
  take(Rest, Place[0]);
  Rest = take(Rest, Place[1]);
  return std::string(Rest.substr(0, Rest.find('\0')));
}

std::optional<PtxText> extractPtx(std::string_view Image, unsigned Device,
                                  unsigned Virtual) {
  if (!Image.empty() && !Image.starts_with(FatbinMagic) &&
      !Image.starts_with(ElfMagic))
    return PtxText{std::string(Image)};
  const std::vector<Entry> Entries = entriesFor(Image, Device);
  const Entry *Cubin = bestCubin(Entries);
  const auto IsSource = [&](const Entry &E) {
    return E.Header.Kind == PtxKind && E.Header.Architecture == Virtual &&
           (!Cubin || E.specificity() == Cubin->specificity());
  };
  if (std::ranges::count_if(Entries, IsSource) != 1)
    return std::nullopt;
  const Entry &Source = *std::ranges::find_if(Entries, IsSource);
  std::string Text = decompress(Source);
  Text.resize(std::strlen(Text.c_str()));
  return PtxText{std::move(Text), optionsOf(Source)};
}

std::string extractCubin(std::string_view Image, unsigned Device) {
  if (Image.starts_with(ElfMagic))
    return std::string(Image);
  const std::vector<Entry> Entries = entriesFor(Image, Device);
  const Entry *Cubin = bestCubin(Entries);
  return Cubin ? decompress(*Cubin) : "";
}

} // namespace ttidy::sanitizer
