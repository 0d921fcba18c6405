#include "checker/config/YAMLDocument.h"
#include "checker/base/Display.h"
#include "checker/base/SourceText.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

using namespace llvm;

namespace ttidy::config {

static constexpr size_t MaxBytes = size_t{1} << 20;
static constexpr unsigned MaxDepth = 32;
static constexpr StringLiteral QuoteStars =
    "a value that starts with '*' must stand in quotes";

const YAMLNode *YAMLNode::find(StringRef ChildKey) const {
  for (const YAMLNode &Child : Children)
    if (Child.Key == ChildKey)
      return &Child;
  return nullptr;
}

Error YAMLDocument::error(size_t Offset, const Twine &Message) const {
  StringRef Before = StringRef(Text).take_front(Offset);
  size_t Column = Before.size() - (Before.rfind('\n') + 1) + 1;
  return createStringError(Name + ":" + Twine(Before.count('\n') + 1) + ":" +
                           Twine(Column) + ": " + Message);
}

namespace {

struct TreeBuilder {
  StringRef Text;
  std::optional<std::pair<size_t, std::string>> Problem;

  size_t offsetOf(SMLoc Where) const {
    return Where.isValid() ? Where.getPointer() - Text.data() : 0;
  }

  bool fail(size_t Offset, const Twine &Message) {
    if (!Problem)
      Problem.emplace(Offset, Message.str());
    return false;
  }

  void diagnose(const SMDiagnostic &Syntax) {
    StringRef Message = Syntax.getMessage();
    size_t Offset = offsetOf(Syntax.getLoc());
    if (Message.contains("alias") && Syntax.getLineContents().contains('*'))
      fail(Offset, QuoteStars);
    else if (size_t Tab = Text.take_front(Offset).rfind("\n\t");
             Tab != StringRef::npos)
      fail(Tab + 1, "YAML is indented with spaces, not with tabs");
    else
      fail(Offset, "not valid YAML: " + Message.take_front().lower() +
                       Message.drop_front());
  }

  bool buildMap(yaml::MappingNode &From, YAMLNode &Into, unsigned Depth) {
    StringSet<> Keys;
    for (yaml::KeyValueNode &Pair : From) {
      YAMLNode Key;
      if (!build(Pair.getKey(), Key, Depth))
        return false;
      if (Key.Is != YAMLNode::Scalar)
        return fail(Key.Offset, "a key must be a name");
      if (!Keys.insert(Key.Text).second)
        return fail(Key.Offset, "'" + Key.Text + "' is given twice");
      YAMLNode &Child = Into.Children.emplace_back();
      Child.Key = Key.Text;
      Child.KeyOffset = Key.Offset;
      if (!build(Pair.getValue(), Child, Depth))
        return false;
      if (Child.Is == YAMLNode::Null)
        Child.Offset = Key.Offset;
    }
    return !Problem;
  }

  bool build(yaml::Node *From, YAMLNode &Into, unsigned Depth) {
    if (!From || Problem)
      return fail(0, "not valid YAML");
    Into.Offset = offsetOf(From->getSourceRange().Start);
    if (++Depth > MaxDepth)
      return fail(Into.Offset, "nested too deeply");
    if (auto *Alias = dyn_cast<yaml::AliasNode>(From))
      return fail(Alias->getName().data() - Text.data() - 1, QuoteStars);
    // An empty node stands at the token that follows it.
    if (isa<yaml::NullNode>(From))
      Into.Offset = Text.take_front(Into.Offset).rtrim().size();
    if (!From->getRawTag().empty())
      return fail(Into.Offset,
                  "a value that starts with '!' must stand in quotes");
    if (auto *Plain = dyn_cast<yaml::ScalarNode>(From)) {
      SmallString<64> Storage;
      Into.Text = Plain->getValue(Storage);
      StringRef Raw = Plain->getRawValue().rtrim();
      Into.Is = Raw == "null" || Raw == "~" ? YAMLNode::Null : YAMLNode::Scalar;
    } else if (auto *Block = dyn_cast<yaml::BlockScalarNode>(From)) {
      Into.Is = YAMLNode::Scalar;
      Into.Text = Block->getValue().trim();
    } else if (auto *List = dyn_cast<yaml::SequenceNode>(From)) {
      Into.Is = YAMLNode::List;
      for (yaml::Node &Item : *List) {
        if (!build(&Item, Into.Children.emplace_back(), Depth))
          return false;
        if (isa<yaml::NullNode>(Item))
          return fail(Into.Children.back().Offset,
                      "this item is empty; one that starts with '!', '&' or "
                      "'#' must stand in quotes");
      }
    } else if (auto *Map = dyn_cast<yaml::MappingNode>(From)) {
      Into.Is = YAMLNode::Map;
      return buildMap(*Map, Into, Depth);
    }
    if (Into.Is == YAMLNode::Null)
      Into.Text.clear();
    return !Problem;
  }
};

} // namespace

Expected<YAMLDocument> YAMLDocument::parse(StringRef Text, StringRef Name) {
  if (Text.size() > MaxBytes)
    return createStringError(Name + ": larger than the limit of 1 MiB");
  // LLVM's scanner stops at a comment in a legacy encoding, and at the end
  // mark of DOS.
  YAMLDocument Result{Name.str(),
                      validUTF8(join(splitLines(Text.rtrim('\x1A')), "\n"))};
  Result.Text += '\n';
  TreeBuilder Builder{Result.Text};
  SourceMgr Sources;
  Sources.setDiagHandler(
      [](const SMDiagnostic &Syntax, void *Context) {
        static_cast<TreeBuilder *>(Context)->diagnose(Syntax);
      },
      &Builder);
  yaml::Stream Stream(Result.Text, Sources, /*ShowColors=*/false);
  for (yaml::Document &Each : Stream) {
    YAMLNode Root;
    if (!Builder.build(Each.getRoot(), Root, 0))
      break;
    if (Root.Is == YAMLNode::Null)
      continue;
    if (Result.Root.Is != YAMLNode::Null) {
      Builder.fail(Root.Offset, "this lies outside the first YAML document; "
                                "is it indented like the rest?");
      break;
    }
    Result.Root = std::move(Root);
  }
  if (Builder.Problem)
    return Result.error(Builder.Problem->first, Builder.Problem->second);
  return Result;
}

} // namespace ttidy::config
