#include "checker/config/Configuration.h"
#include "checker/base/Display.h"
#include "checker/check/Check.h"
#include "checker/config/YAMLDocument.h"
#include "checker/report/filters/RuleFilter.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/YAMLParser.h"
#include "llvm/Support/YAMLTraits.h"

using namespace llvm;

LLVM_YAML_IS_STRING_MAP(std::string)

namespace ttidy::config {

static constexpr unsigned Version = 1;

static void appendGlobs(std::string &List, StringRef More) {
  if (!List.empty() && !More.empty())
    List += ',';
  List += More;
}

void Configuration::append(const Configuration &Later) {
  if (!Later.Name.empty()) {
    Name = Later.Name;
    Folder = Later.Folder;
  }
  appendGlobs(Checks, Later.Checks);
  appendGlobs(WarningsAsErrors, Later.WarningsAsErrors);
  if (Later.HeaderFilterRegex)
    HeaderFilterRegex = Later.HeaderFilterRegex;
  if (Later.ExcludeHeaderFilterRegex)
    ExcludeHeaderFilterRegex = Later.ExcludeHeaderFilterRegex;
  append_range(Exclude, Later.Exclude);
  append_range(ExtraArgsBefore, Later.ExtraArgsBefore);
  append_range(ExtraArgs, Later.ExtraArgs);
  for (const auto &[Key, Value] : Later.CheckOptions)
    CheckOptions[Key] = Value;
}

bool Configuration::excludes(StringRef Path) const {
  return any_of(Exclude, [&](const auto &Each) { return Each.matches(Path); });
}

bool Configuration::showsHeader(StringRef Path) const {
  auto Matches = [&](StringRef Pattern) {
    return !Pattern.empty() && Regex(Pattern).match(Path);
  };
  return Matches(HeaderFilterRegex.value_or(".*")) &&
         !Matches(ExcludeHeaderFilterRegex.value_or(""));
}

Error verifyRegex(StringRef Pattern) {
  std::string Reason;
  if (Pattern.empty() || Regex(Pattern).isValid(Reason))
    return Error::success();
  return createStringError("'" + Pattern +
                           "' is not a regular expression: " + Reason);
}

namespace {

struct Reader {
  const YAMLDocument &Document;
  ArrayRef<StringRef> RuleNames;
  Configuration Result;

  Error locate(size_t Offset, Error Reason) const {
    return Reason ? Document.error(Offset, toString(std::move(Reason)))
                  : Error::success();
  }

  Error unknown(StringRef Kind, StringRef Name, size_t Offset,
                ArrayRef<StringRef> Known) const {
    StringRef Nearest = nearestName(Name, Known);
    return Document.error(Offset,
                          "unknown " + Kind + " '" + Name + "'; " +
                              (Nearest.empty()
                                   ? "use " + join(Known, ", ")
                                   : "did you mean '" + Nearest.str() + "'?"));
  }

  /// Visits a lone string, or each one of a list.
  Error forEachString(const YAMLNode &Value,
                      function_ref<Error(const YAMLNode &)> Visit) const {
    for (const YAMLNode &Item : Value.Is == YAMLNode::List
                                    ? ArrayRef(Value.Children)
                                    : ArrayRef(Value)) {
      if (Item.Is == YAMLNode::List || Item.Is == YAMLNode::Map)
        return Document.error(Item.Offset,
                              "'" + Value.Key +
                                  "' takes a string or a list of them");
      if (Error E = Item.Text.empty() ? Error::success() : Visit(Item))
        return E;
    }
    return Error::success();
  }

  Error readVersion(const YAMLNode &Value) const {
    unsigned Stated = 0;
    if (!to_integer(Value.Text, Stated, 10) || Stated == 0)
      return Document.error(Value.Offset, "'Version' takes a number from 1");
    if (Stated > Version)
      return Document.error(Value.Offset,
                            "this is version " + Twine(Stated) +
                                ", and this texture-tidy reads up to " +
                                Twine(Version) + "; upgrade texture-tidy");
    return Error::success();
  }

  Error readFlag(const YAMLNode &Value, bool &Into) const {
    std::optional<bool> Flag = yaml::parseBool(Value.Text);
    if (!Flag)
      return Document.error(Value.Offset,
                            "'" + Value.Key + "' takes true or false");
    Into = *Flag;
    return Error::success();
  }

  Error readGlobs(const YAMLNode &Value, std::string &Into,
                  decltype(&RuleFilter::verify) Verify) const {
    return forEachString(Value, [&](const YAMLNode &Item) -> Error {
      SmallVector<StringRef> Globs;
      SplitString(Item.Text, Globs, ",\n");
      for (StringRef Glob : Globs) {
        Glob = Glob.trim();
        if (Error Reason = (RuleFilter(Glob).*Verify)(RuleNames)) {
          size_t At = Document.Text.find(Glob, Item.Offset);
          return locate(At == std::string::npos ? Item.Offset : At,
                        std::move(Reason));
        }
        appendGlobs(Into, Glob);
      }
      return Error::success();
    });
  }

  Error readRegex(const YAMLNode &Value,
                  std::optional<std::string> &Into) const {
    if (Value.Is == YAMLNode::List || Value.Is == YAMLNode::Map)
      return Document.error(Value.Offset,
                            "'" + Value.Key + "' takes a string, in quotes");
    if (Value.Is == YAMLNode::Scalar)
      Into = Value.Text;
    return locate(Value.Offset, verifyRegex(Value.Text));
  }

  Error readWords(const YAMLNode &Value, std::vector<std::string> &Into) const {
    return forEachString(Value, [&](const YAMLNode &Item) {
      Into.push_back(Item.Text);
      return Error::success();
    });
  }

  Error readExclude(const YAMLNode &Value) {
    return forEachString(Value, [&](const YAMLNode &Item) -> Error {
      for (StringRef Line : split(Item.Text, '\n')) {
        if (Line.trim().empty())
          continue;
        if (Error Reason = PathPattern::create(Line.trim(), Result.Folder)
                               .moveInto(Result.Exclude.emplace_back()))
          return locate(Item.Offset, std::move(Reason));
      }
      return Error::success();
    });
  }

  Error readOption(StringRef Key, size_t KeyOffset, const YAMLNode &Value) {
    auto Known = map_to_vector(allOptions(), [](auto &O) { return O.Key; });
    if (!is_contained(Known, Key))
      return unknown("option", Key, KeyOffset, Known);
    SmallVector<StringRef> Items;
    if (Error E = forEachString(Value, [&](const YAMLNode &Item) {
          Items.push_back(Item.Text);
          return locate(Item.Offset, validateOption(Key, Item.Text));
        }))
      return E;
    std::string Text = join(Items, "; ");
    if (!Result.CheckOptions.emplace(Key, Text).second)
      return Document.error(KeyOffset, "'" + Key + "' is given twice");
    return locate(Value.Offset, validateOption(Key, Text));
  }

  Error readOptions(const YAMLNode &Value) {
    if (Value.Is == YAMLNode::Scalar)
      return Document.error(Value.Offset,
                            "'CheckOptions' takes lines of 'option: value'");
    for (const YAMLNode &Item : Value.Children)
      if (Error E = Value.Is == YAMLNode::Map
                        ? readOption(Item.Key, Item.KeyOffset, Item)
                        : readPair(Item))
        return E;
    return Error::success();
  }

  Error readPair(const YAMLNode &Pair) {
    const YAMLNode *Key = Pair.find("key");
    const YAMLNode *Value = Pair.find("value");
    if (!Key || !Value || Pair.Children.size() != 2)
      return Document.error(Pair.Offset, "an item of 'CheckOptions' needs "
                                         "just a 'key' and a 'value'");
    return readOption(Key->Text, Key->Offset, *Value);
  }

  Error read();
};

struct Field {
  StringRef Key;
  Error (*Read)(Reader &, const YAMLNode &);
};

constexpr Field Fields[] = {
    {"Version", [](Reader &R, const YAMLNode &N) { return R.readVersion(N); }},
    {"InheritParentConfig",
     [](Reader &R, const YAMLNode &N) {
       return R.readFlag(N, R.Result.InheritsParent);
     }},
    {"Checks",
     [](Reader &R, const YAMLNode &N) {
       return R.readGlobs(N, R.Result.Checks, &RuleFilter::verify);
     }},
    {"WarningsAsErrors",
     [](Reader &R, const YAMLNode &N) {
       return R.readGlobs(N, R.Result.WarningsAsErrors,
                          &RuleFilter::verifyAsErrors);
     }},
    {"HeaderFilterRegex",
     [](Reader &R, const YAMLNode &N) {
       return R.readRegex(N, R.Result.HeaderFilterRegex);
     }},
    {"ExcludeHeaderFilterRegex",
     [](Reader &R, const YAMLNode &N) {
       return R.readRegex(N, R.Result.ExcludeHeaderFilterRegex);
     }},
    {"Exclude", [](Reader &R, const YAMLNode &N) { return R.readExclude(N); }},
    {"CheckOptions",
     [](Reader &R, const YAMLNode &N) { return R.readOptions(N); }},
    {"ExtraArgs",
     [](Reader &R, const YAMLNode &N) {
       return R.readWords(N, R.Result.ExtraArgs);
     }},
    {"ExtraArgsBefore",
     [](Reader &R, const YAMLNode &N) {
       return R.readWords(N, R.Result.ExtraArgsBefore);
     }},
};

/// Keys of clang-tidy's that have nothing to act on here.
constexpr StringRef IdleKeys[] = {"CustomChecks",
                                  "FormatStyle",
                                  "HeaderFileExtensions",
                                  "ImplementationFileExtensions",
                                  "RemovedArgs",
                                  "SystemHeaders",
                                  "UseColor",
                                  "User"};

Error Reader::read() {
  const YAMLNode &Root = Document.Root;
  if (Root.Is != YAMLNode::Map && Root.Is != YAMLNode::Null)
    return Document.error(Root.Offset,
                          "expected 'Key: value', such as \"Checks: '*'\"");
  // First, since a later version may have keys that are unknown here.
  if (const YAMLNode *Stated = Root.find("Version"))
    if (Error E = readVersion(*Stated))
      return E;
  for (const YAMLNode &Value : Root.Children) {
    if (is_contained(IdleKeys, Value.Key))
      continue;
    const Field *Known =
        find_if(Fields, [&](const Field &F) { return F.Key == Value.Key; });
    if (Known == std::end(Fields))
      return unknown("key", Value.Key, Value.KeyOffset,
                     map_to_vector(Fields, [](auto &F) { return F.Key; }));
    if (Error E = Known->Read(*this, Value))
      return E;
  }
  return Error::success();
}

} // namespace

Expected<Configuration> parseConfiguration(StringRef Text, StringRef Name,
                                           StringRef Folder,
                                           ArrayRef<StringRef> RuleNames) {
  // Text that is pasted from a web page brings no-break spaces.
  std::string Plain = join(split(Text, "\xC2\xA0"), " ");
  Expected<YAMLDocument> Document = YAMLDocument::parse(Plain, Name);
  if (!Document)
    return Document.takeError();
  Reader File{*Document, RuleNames, {Name.str(), Folder.str()}};
  if (Error E = File.read())
    return E;
  return std::move(File.Result);
}

void printConfiguration(const Configuration &Settings, raw_ostream &OS) {
  yaml::Output Out(OS);
  auto Put = [&](const char *Key, auto Value) { Out.mapRequired(Key, Value); };
  auto Patterns = map_to_vector(Settings.Exclude, [&](const PathPattern &Each) {
    return Each.spelledIn(Settings.Folder);
  });
  std::map<std::string, std::string> Options(Settings.CheckOptions.begin(),
                                             Settings.CheckOptions.end());
  for (const OptionInfo &Option : allOptions())
    Options.emplace(Option.Key, Option.Default);

  Out.beginDocuments();
  Out.beginMapping();
  Put("Version", Version);
  Put("Checks", Settings.Checks);
  Put("WarningsAsErrors", Settings.WarningsAsErrors);
  Put("HeaderFilterRegex", Settings.HeaderFilterRegex.value_or(".*"));
  Put("ExcludeHeaderFilterRegex",
      Settings.ExcludeHeaderFilterRegex.value_or(""));
  Put("Exclude", Patterns);
  if (!Settings.ExtraArgsBefore.empty())
    Put("ExtraArgsBefore", Settings.ExtraArgsBefore);
  if (!Settings.ExtraArgs.empty())
    Put("ExtraArgs", Settings.ExtraArgs);
  Put("CheckOptions", Options);
  Out.endMapping();
  Out.endDocuments();
}

} // namespace ttidy::config
