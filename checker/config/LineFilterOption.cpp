#include "checker/config/LineFilterOption.h"
#include "checker/config/YAMLDocument.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace ttidy::config {

static bool readRange(const YAMLNode &Pair, LineRange &Into) {
  return Pair.Is == YAMLNode::List && Pair.Children.size() == 2 &&
         to_integer(Pair.Children[0].Text, Into.First, 10) &&
         to_integer(Pair.Children[1].Text, Into.Last, 10) && Into.First > 0 &&
         Into.First <= Into.Last;
}

Expected<std::vector<FileLines>> parseLineFilter(StringRef Text) {
  static constexpr StringLiteral Form =
      R"(expected the form [{"name": "a.cu", "lines": [[1, 3]]}])";
  Expected<YAMLDocument> Document = YAMLDocument::parse(Text, "--line-filter");
  if (!Document)
    return Document.takeError();
  const YAMLNode &Root = Document->Root;
  if (Root.Is != YAMLNode::List && Root.Is != YAMLNode::Null)
    return Document->error(Root.Offset, Form);
  std::vector<FileLines> Filter;
  for (const YAMLNode &Entry : Root.Children) {
    const YAMLNode *Name = Entry.find("name");
    const YAMLNode *Lines = Entry.find("lines");
    if (!Name || Name->Text.empty() ||
        Entry.Children.size() != (Lines ? 2U : 1U) ||
        (Lines && Lines->Is != YAMLNode::List))
      return Document->error(Entry.Offset, Form);
    FileLines &File = Filter.emplace_back();
    File.Name = sys::path::remove_leading_dotslash(Name->Text);
    if (!Lines || Lines->Children.empty()) {
      File.Lines.emplace_back();
      continue;
    }
    for (const YAMLNode &Pair : Lines->Children)
      if (!readRange(Pair, File.Lines.emplace_back()))
        return Document->error(
            Pair.Offset, "expected a range [first, last] of lines from 1");
  }
  return Filter;
}

} // namespace ttidy::config
