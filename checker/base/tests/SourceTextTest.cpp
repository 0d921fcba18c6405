#include "checker/base/SourceText.h"
#include "tests/support/ScratchFolder.h"
#include "gtest/gtest.h"
#include <filesystem>

using namespace llvm;
using namespace std::string_literals;

namespace ttidy {
namespace {

std::string show(Expected<std::unique_ptr<MemoryBuffer>> Text) {
  return Text ? (*Text)->getBuffer().str()
              : "error: " + toString(Text.takeError());
}

std::string decode(StringRef Bytes) {
  return show(decodeSourceText(MemoryBuffer::getMemBufferCopy(Bytes)));
}

TEST(SourceText, DropsAByteOrderMark) {
  EXPECT_EQ(decode("\xEF\xBB\xBFint a;"), "int a;");
}

TEST(SourceText, MeasuresTheTextAsItWasSaved) {
  EXPECT_EQ(savedSize("é", "é;"), 2U);
  EXPECT_EQ(savedSize("é", "\xEF\xBB\xBFé;"), 5U);
  EXPECT_EQ(savedSize("xé", "\0x\0\xE9\0;"s), 4U);
  EXPECT_EQ(savedSize("x🙂", "\xFF\xFEx\0\x3D\xD8\x42\xDE;\0"s), 8U);
}

TEST(SourceText, ConvertsUTF16OfEitherOrderWithOrWithoutAMark) {
  EXPECT_EQ(decode("\xFF\xFEx\0\xE9\0\r\0\n\0"s), "xé\r\n");
  EXPECT_EQ(decode("\xFE\xFF\0x\0\xE9\0\r\0\n"s), "xé\r\n");
  EXPECT_EQ(decode("x\0\xE9\0\r\0\n\0"s), "xé\r\n");
  EXPECT_EQ(decode("\0x\0\xE9\0\r\0\n"s), "xé\r\n");
}

TEST(SourceText, GoesOnAfterABrokenSurrogate) {
  EXPECT_TRUE(decode("\xFF\xFEx\0\0\xD8y\0z\0"s).ends_with("yz"));
}

TEST(SourceText, LeavesOtherTextAlone) {
  for (const std::string &Text : {""s, "// caf\xE9 \xD6\xD0\n"s, "int a;\x1A"s,
                                  "int a;\n"s + std::string(500, '\0')})
    EXPECT_EQ(decode(Text), Text);
}

TEST(SourceText, RefusesBinaryContent) {
  for (const std::string &Bytes :
       {std::string(100, '\0'), "\177ELF\2\1\1\0\0\0\0\0\3\0>\0\1"s})
    EXPECT_EQ(decode(Bytes), "error: a binary file, not source text");
}

TEST(SourceText, RefusesAnOversizedFile) {
  test::ScratchFolder Folder;
  Folder.write("huge.cu", "");
  std::filesystem::resize_file(Folder.path("huge.cu"), MaxSourceBytes + 1);
  EXPECT_EQ(show(readSourceText(Folder.path("huge.cu"))),
            "error: larger than the limit of 64 MiB");
}

TEST(SourceText, LinesEndAsClangCountsThem) {
  EXPECT_EQ(splitLines("a\r\nb\rc\n\rd"),
            (std::vector<StringRef>{"a", "b", "c", "", "d"}));
}

} // namespace
} // namespace ttidy
