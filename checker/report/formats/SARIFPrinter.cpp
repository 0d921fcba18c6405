#include "checker/base/Display.h"
#include "checker/report/Changes.h"
#include "checker/report/formats/Formats.h"
#include "checker/report/formats/LineHash.h"
#include "rules/Registry.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using json::Array;
using json::Object;

namespace ttidy {

static constexpr StringLiteral RootId = "SRCROOT";

static std::string percentEncode(StringRef Path) {
  std::string Result;
  for (char C : Path) {
    if (isAlnum(C) || StringRef("/-._~").contains(C))
      Result += C;
    else
      Result += "%" + toHex(StringRef(&C, 1));
  }
  return Result;
}

/// Viewers take `{0}` for a placeholder and `[text](target)` for a link.
static std::string inert(StringRef Text) {
  std::string Result;
  for (char C : printable(Text)) {
    if (C == '{' || C == '}')
      Result += C;
    else if (C == '(' && Result.ends_with(']'))
      Result += ' ';
    Result += C;
  }
  return Result;
}

static Object message(StringRef Text) { return Object{{"text", inert(Text)}}; }

/// The paragraph of a page that defines the fault, with the list that it may
/// lead to. Before it stand the title and, for some, how to turn the rule on.
static std::string definitionIn(StringRef Page) {
  SmallVector<StringRef> Paragraphs;
  Page.split(Paragraphs, "\n\n");
  std::string Text;
  for (StringRef Paragraph : drop_begin(Paragraphs)) {
    if (Paragraph.starts_with("Off by default"))
      continue;
    for (StringRef Line : split(Paragraph.trim(), '\n')) {
      if (Line.consume_front("- ") && !Text.ends_with(':'))
        Text += ';';
      Text += (Text.empty() ? "" : " ") + Line.trim().str();
    }
    if (!Text.ends_with(':'))
      break;
  }
  return Text.ends_with('.') ? Text : Text + '.';
}

namespace {

struct SARIFBuilder {
  const FormatContext &Context;
  mutable StringMap<std::vector<std::string>> LineHashes;

  Object fingerprints(const ReportedFinding &F) const {
    Object Result{{"textureTidy/v1", F.Fingerprint}};
    StringRef Text = Context.Sources.text(F.Where.File);
    auto [Entry, IsNew] = LineHashes.try_emplace(F.Where.File);
    if (IsNew && !Text.empty())
      Entry->second = hashLines(Text);
    if (F.Where.Line && F.Where.Line <= Entry->second.size())
      Result["primaryLocationLineHash"] = Entry->second[F.Where.Line - 1];
    return Result;
  }

  Object artifact(StringRef File) const {
    StringRef Path = relativeTo(Context.Root, File);
    if (Path.starts_with("/"))
      return Object{{"uri", "file://" + percentEncode(Path)}};
    return Object{{"uri", percentEncode(Path)}, {"uriBaseId", RootId}};
  }

  Object region(const Place &Where) const {
    Object Result{{"startLine", Where.Line}};
    ArrayRef<StringRef> Lines = Context.Sources.lines(Where.File);
    if (Where.Column && Where.Line <= Lines.size())
      Result["startColumn"] =
          1 + utf16Length(Lines[Where.Line - 1].take_front(Where.Column - 1));
    return Result;
  }

  Object location(const Place &Where) const {
    if (Where.File.empty())
      return {};
    Object Physical{{"artifactLocation", artifact(Where.File)}};
    if (Where.Line)
      Physical["region"] = region(Where);
    return Object{{"physicalLocation", std::move(Physical)}};
  }

  Object location(const Note &N) const {
    Object Result = location(N.Where);
    Result["message"] = message(N.Message);
    return Result;
  }

  void addNotes(const Finding &F, Object &Result) const {
    Array Related;
    Array Steps;
    for (const Note &N : F.Notes) {
      Object Linked = location(N);
      Linked["id"] = Related.size() + 1;
      Related.push_back(std::move(Linked));
      Steps.push_back(Object{{"location", location(N)}});
    }
    if (Steps.empty())
      return;
    Steps.push_back(Object{{"location", location(Note{F.Where, F.Message})}});
    Object Thread{{"locations", std::move(Steps)}};
    Result["relatedLocations"] = std::move(Related);
    Result["codeFlows"] =
        Array{Object{{"threadFlows", Array{std::move(Thread)}}}};
  }

  Object region(const Edit &Change) const {
    StringRef Text = Context.Sources.text(Change.File);
    Object Result;
    for (auto [Prefix, Offset] : {std::pair("start", Change.Offset),
                                  {"end", Change.Offset + Change.Length}}) {
      const auto [Line, Column] = utf16PositionAt(Text, Offset);
      Result[Prefix + std::string("Line")] = Line + 1;
      Result[Prefix + std::string("Column")] = Column + 1;
    }
    return Result;
  }

  Object fix(const ReportedFinding &F) const {
    Array Changes;
    for (const auto &[File, Edits] :
         selectFixes(F, /*TakesSuggested=*/true).Edits) {
      Array Replacements;
      for (const Edit &Each : Edits)
        Replacements.push_back(Object{
            {"deletedRegion", region(Each)},
            {"insertedContent",
             Object{{"text",
                     validUTF8(withOwnLineEnds(Each, Context.Sources))}}}});
      Changes.push_back(Object{{"artifactLocation", artifact(File)},
                               {"replacements", std::move(Replacements)}});
    }
    return Object{{"description", message(F.Repair.Title)},
                  {"artifactChanges", std::move(Changes)}};
  }

  /// Columns count characters, which are unknown in another encoding.
  bool canPlace(const Edit &Change) const {
    const StringRef Text = Context.Sources.text(Change.File);
    const size_t Line = Text.take_front(Change.Offset).find_last_of("\r\n") + 1;
    return json::isUTF8(Text.slice(Line, Change.Offset + Change.Length)) &&
           json::isUTF8(Change.Text);
  }

  Object result(const ReportedFinding &F) const {
    Object Where = location(F.Where);
    if (!F.Function.empty())
      Where["logicalLocations"] = Array{Object{
          {"fullyQualifiedName", validUTF8(F.Function)}, {"kind", "function"}}};
    // Many viewers show only this text, so it holds the advice too.
    std::string Text = inert(F.Message);
    if (!F.Advice.empty())
      Text += "\n" + inert(adviceOf(F));
    auto Rule = find_if(Context.Rules,
                        [&](const auto &Each) { return Each.Name == F.Rule; });
    Object Result{{"ruleId", F.Rule},
                  {"ruleIndex", Rule - Context.Rules.begin()},
                  {"level", levelOf(F, "note")},
                  {"message", Object{{"text", std::move(Text)}}},
                  {"locations", Array{std::move(Where)}},
                  {"partialFingerprints", fingerprints(F)}};
    addNotes(F, Result);
    if (!F.Repair.Edits.empty() &&
        all_of(F.Repair.Edits,
               [&](const Edit &Each) { return canPlace(Each); }))
      Result["fixes"] = Array{fix(F)};
    return Result;
  }

  Object driver() const {
    Array Rules;
    for (const RuleDescription &Rule : Context.Rules) {
      Rules.push_back(Object{
          {"id", Rule.Name},
          {"shortDescription", message(Rule.Summary)},
          {"fullDescription", message(definitionIn(Rule.Page))},
          {"help", Object{{"text", Rule.Page}, {"markdown", Rule.Page}}},
          {"defaultConfiguration",
           Object{{"enabled", Rule.OnByDefault},
                  {"level", isUsuallyFragile(Rule.Name) ? "note" : "warning"}}},
          {"properties", Object{{"tags", Array{"correctness", "cuda"}}}}});
    }
    return Object{{"name", "texture-tidy"},
                  {"semanticVersion", Context.ToolVersion},
                  {"rules", std::move(Rules)}};
  }

  Object invocation(const Report &Outcome) const {
    Array Notifications;
    auto Notify = [&](StringRef Level, const Place &Where, StringRef Text) {
      Notifications.push_back(Object{{"level", Level},
                                     {"message", message(Text)},
                                     {"locations", Array{location(Where)}}});
    };
    for (const Failure &Input : Outcome.Failures)
      Notify("error", {Input.Path}, "not analysed: " + Input.Reason);
    for (const Note &N : Outcome.Seen.Limits)
      Notify("warning", N.Where, "the analysis gave up: " + N.Message);
    for (const Note &N : Outcome.Seen.UntracedFetches)
      Notify("note", N.Where, "this fetch was not checked: " + N.Message);
    return Object{{"executionSuccessful", Outcome.Failures.empty()},
                  {"toolExecutionNotifications", std::move(Notifications)}};
  }

  Object run(const Report &Outcome) const {
    Array Results;
    for (const ReportedFinding &F : Outcome.Findings)
      Results.push_back(result(F));
    Object Root{
        {"uri", "file://" + percentEncode(Context.Root.rtrim('/')) + "/"}};
    return Object{{"tool", Object{{"driver", driver()}}},
                  {"invocations", Array{invocation(Outcome)}},
                  {"originalUriBaseIds", Object{{RootId, std::move(Root)}}},
                  {"columnKind", "utf16CodeUnits"},
                  {"results", std::move(Results)}};
  }
};

} // namespace

void printSARIF(const Report &Outcome, const FormatContext &Context,
                raw_ostream &OS) {
  json::OStream(OS, /*IndentSize=*/2)
      .value(
          Object{{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/"
                             "errata01/os/schemas/sarif-schema-2.1.0.json"},
                 {"version", "2.1.0"},
                 {"runs", Array{SARIFBuilder{Context}.run(Outcome)}}});
  OS << '\n';
}

} // namespace ttidy
