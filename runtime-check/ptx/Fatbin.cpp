#include "runtime-check/ptx/Fatbin.h"
#include "runtime-check/ptx/Unsupported.h"
#include <cstdint>
#include <cstring>
#include <lz4.h>
#include <optional>
#include <zstd.h>

namespace ttidy::sanitizer {
namespace {

constexpr std::string_view FatbinMagic = "\x50\xed\x55\xba";
constexpr std::string_view ElfMagic = "\177ELF";
constexpr uint16_t PtxKind = 1;
constexpr uint64_t Lz4Flag = 0x2000, ZstdFlag = 0x8000;
constexpr uint64_t LargestPtx = 1 << 30;
/// Far above what PTX reaches; keeps a damaged size from taking the memory.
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
  std::string_view Payload;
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
  if (H.PlainBytes > LargestPtx || Packed.size() > LargestPtx ||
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
    return {};
  if (!StartsWith(FatbinMagic))
    return Bytes;
  FileHeader H;
  std::memcpy(&H, Bytes, sizeof H);
  return {Bytes, H.HeaderBytes + H.Bytes};
}

std::string extractPtx(std::string_view Image, unsigned Architecture) {
  if (!Image.empty() && !Image.starts_with(FatbinMagic) &&
      !Image.starts_with(ElfMagic))
    return std::string(Image);

  std::optional<Entry> Best;
  if (Image.starts_with(FatbinMagic)) {
    const auto File = peek<FileHeader>(Image);
    take(Image, File.HeaderBytes);
    for (std::string_view Rest = take(Image, File.Bytes); !Rest.empty();) {
      const auto H = peek<EntryHeader>(Rest);
      take(Rest, H.HeaderBytes);
      const Entry E{H, take(Rest, H.Bytes)};
      if (H.Kind == PtxKind && H.Architecture <= Architecture &&
          (!Best || H.Architecture > Best->Header.Architecture))
        Best = E;
    }
  }
  if (!Best)
    throw Unsupported("it has no PTX for this GPU; build it with -arch=sm_XX, "
                      "or add code=compute_XX to -gencode");
  std::string Text = decompress(*Best);
  Text.resize(std::strlen(Text.c_str()));
  return Text;
}

} // namespace ttidy::sanitizer
