#include "checker/base/SourceText.h"
#include "checker/base/Overlay.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FileSystem.h"
#include <optional>
#include <string>

using namespace llvm;

namespace ttidy {

/// How much of a file's start decides what kind of file it is.
static constexpr size_t SampleBytes = 4096;

static constexpr StringLiteral UTF8Mark = "\xEF\xBB\xBF";

static Error tooLarge() {
  return createStringError("larger than the limit of " +
                           Twine(MaxSourceBytes >> 20) + " MiB");
}

/// Without a mark, UTF-16 shows in the zero half of each ASCII character.
static std::optional<endianness> detectUTF16(StringRef Bytes) {
  if (Bytes.starts_with("\xFF\xFE"))
    return endianness::little;
  if (Bytes.starts_with("\xFE\xFF"))
    return endianness::big;
  size_t Units = std::min(Bytes.size(), SampleBytes) / 2;
  size_t Little = 0;
  size_t Big = 0;
  for (size_t I = 0; I < Units; ++I) {
    char First = Bytes[2 * I];
    char Second = Bytes[2 * I + 1];
    Little += First != 0 && Second == 0;
    Big += First == 0 && Second != 0;
  }
  if (std::max(Little, Big) * 5 <= Units)
    return std::nullopt;
  return Little > Big ? endianness::little : endianness::big;
}

static std::string convertUTF16(StringRef Bytes, endianness Order) {
  std::vector<UTF16> Units(Bytes.size() / 2);
  for (size_t I = 0; I < Units.size(); ++I)
    Units[I] = support::endian::read16(Bytes.data() + 2 * I, Order);
  std::string Text(Units.size() * 3, '\0');
  const UTF16 *From = Units.data();
  auto *Begin = reinterpret_cast<UTF8 *>(Text.data());
  UTF8 *To = Begin;
  // Leniently, so that one broken pair in a comment doesn't lose the file.
  ConvertUTF16toUTF8(&From, From + Units.size(), &To, Begin + Text.size(),
                     lenientConversion);
  Text.resize(To - Begin);
  return Text;
}

/// Compilers put up with a stray control character or trailing padding, so
/// only a dense run of them makes a file binary.
static bool looksBinary(StringRef Text) {
  StringRef Sample = Text.rtrim('\0').take_front(SampleBytes);
  if (Sample.empty())
    return !Text.empty();
  size_t Controls = count_if(Sample, [](unsigned char C) {
    return C < ' ' && !isSpace(static_cast<char>(C));
  });
  return Controls > 2 && Controls * 20 > Sample.size();
}

Expected<std::unique_ptr<MemoryBuffer>>
decodeSourceText(std::unique_ptr<MemoryBuffer> Raw) {
  StringRef Text = Raw->getBuffer();
  if (Text.size() > MaxSourceBytes)
    return tooLarge();
  std::string Converted;
  if (std::optional<endianness> Order = detectUTF16(Text)) {
    Converted = convertUTF16(Text, *Order);
    Text = Converted;
  }
  Text.consume_front(UTF8Mark);
  if (looksBinary(Text))
    return createStringError("a binary file, not source text");
  if (Text.data() == Raw->getBufferStart())
    return Raw;
  return MemoryBuffer::getMemBufferCopy(Text, Raw->getBufferIdentifier());
}

Expected<std::unique_ptr<MemoryBuffer>> readSourceBytes(StringRef Path) {
  if (const std::string *Text = overlaidText(Path))
    return MemoryBuffer::getMemBufferCopy(*Text, Path);
  sys::fs::file_status Status;
  if (std::error_code Failure = sys::fs::status(Path, Status))
    return errorCodeToError(Failure);
  if (!sys::fs::is_regular_file(Status))
    return createStringError("not a regular file");
  if (Status.getSize() > MaxSourceBytes)
    return tooLarge();
  // Not mapped, so that the bytes stay as they were read.
  return errorOrToExpected(MemoryBuffer::getFile(
      Path, /*IsText=*/false, /*RequiresNullTerminator=*/true,
      /*IsVolatile=*/true));
}

Expected<std::unique_ptr<MemoryBuffer>> readSourceText(StringRef Path) {
  Expected<std::unique_ptr<MemoryBuffer>> Raw = readSourceBytes(Path);
  if (!Raw)
    return Raw.takeError();
  return decodeSourceText(std::move(*Raw));
}

uint64_t savedSize(StringRef Start, StringRef Saved) {
  if (!detectUTF16(Saved))
    return Start.size() + (Saved.starts_with(UTF8Mark) ? UTF8Mark.size() : 0);
  uint64_t Units =
      Saved.starts_with("\xFF\xFE") || Saved.starts_with("\xFE\xFF");
  // A character has one lead byte, and from 0xF0 on it takes two units.
  for (unsigned char Byte : Start.bytes())
    Units += int{(Byte & 0xC0) != 0x80} + int{Byte >= 0xF0};
  return 2 * Units;
}

std::string encodeLike(StringRef Text, StringRef Saved) {
  std::optional<endianness> Order = detectUTF16(Saved);
  SmallVector<UTF16> Units;
  if (!Order || !convertUTF8ToUTF16String(Text, Units))
    return Text.str();
  std::string Bytes(2 * Units.size(), '\0');
  for (auto [Position, Unit] : enumerate(Units))
    support::endian::write16(&Bytes[2 * Position], Unit, *Order);
  return Bytes;
}

std::vector<StringRef> splitLines(StringRef Text) {
  std::vector<StringRef> Lines;
  while (!Text.empty()) {
    Lines.push_back(Text.take_front(Text.find_first_of("\r\n")));
    Text = Text.drop_front(Lines.back().size());
    Text.consume_front("\r");
    Text.consume_front("\n");
  }
  return Lines;
}

} // namespace ttidy
