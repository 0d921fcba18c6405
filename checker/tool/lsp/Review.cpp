#include "checker/tool/lsp/Review.h"
#include "checker/driver/Analyse.h"
#include "checker/driver/Inputs.h"
#include "checker/driver/Selection.h"
#include "checker/report/Changes.h"
#include "checker/report/Display.h"
#include "checker/report/Repeats.h"
#include "checker/tool/Fixing.h"
#include "checker/tool/Scope.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/LSP/Protocol.h"

namespace ttidy::tool::lsp {

using namespace llvm;

using json::Array;
using json::Object;
namespace protocol = llvm::lsp;

namespace {

struct Translator {
  SourceCache &Sources;
  const Documents &Open;

  static json::Value uriOf(StringRef File) {
    auto Uri = expectedToOptional(protocol::URIForFile::fromFile(File));
    return Uri ? Uri->uri().str() : "";
  }

  /// The word at \p Where, or else its character.
  protocol::Range rangeAt(const Place &Where) const {
    ArrayRef<StringRef> Lines = Sources.lines(Where.File);
    if (Where.Line == 0 || Where.Line > Lines.size())
      return {};
    const StringRef Line = Lines[Where.Line - 1];
    const StringRef Before = Line.take_front(std::max(Where.Column, 1U) - 1);
    const size_t Length =
        Line.substr(Before.size())
            .take_while([](char C) { return isAlnum(C) || C == '_'; })
            .size();
    const auto Number = static_cast<int>(Where.Line - 1);
    const auto First = static_cast<int>(utf16Length(Before));
    return {{Number, First},
            {Number, First + std::max(static_cast<int>(Length), 1)}};
  }

  protocol::Position positionAt(StringRef File, size_t Offset) const {
    const auto [Line, Column] = utf16PositionAt(Sources.text(File), Offset);
    return {static_cast<int>(Line), static_cast<int>(Column)};
  }

  Object diagnostic(const ReportedFinding &F) const {
    Array Related;
    for (const Note &Each : notesWithAdvice(F))
      if (!Each.Where.File.empty())
        Related.push_back(
            Object{{"location", Object{{"uri", uriOf(Each.Where.File)},
                                       {"range", rangeAt(Each.Where)}}},
                   {"message", validUTF8(Each.Message)}});
    const auto Severity = F.IsError ? protocol::DiagnosticSeverity::Error
                                    : protocol::DiagnosticSeverity::Warning;
    return Object{{"range", rangeAt(F.Where)},
                  {"severity", static_cast<int>(Severity)},
                  {"source", "texture-tidy"},
                  {"code", F.Rule},
                  {"message", validUTF8(F.Message)},
                  {"relatedInformation", std::move(Related)}};
  }

  Object action(const ReportedFinding &F) const {
    Array Changes;
    for (const auto &[File, Edits] :
         selectFixes(F, /*TakesSuggested=*/true).Edits) {
      if (!sys::fs::exists(File))
        Changes.push_back(Object{{"kind", "create"}, {"uri", uriOf(File)}});
      Array Replacements;
      for (const Edit &Each : Edits)
        Replacements.push_back(
            protocol::TextEdit{{positionAt(File, Each.Offset),
                                positionAt(File, Each.Offset + Each.Length)},
                               validUTF8(withOwnLineEnds(Each, Sources))});
      auto Buffer = Open.find(File);
      json::Value Version =
          Buffer == Open.end() ? json::Value(nullptr) : Buffer->second.Version;
      Changes.push_back(
          Object{{"textDocument", Object{{"uri", uriOf(File)},
                                         {"version", std::move(Version)}}},
                 {"edits", std::move(Replacements)}});
    }
    return Object{{"title", validUTF8(F.Repair.Title)},
                  {"kind", "quickfix"},
                  {"isPreferred", F.Repair.IsSafe},
                  {"diagnostics", Array{diagnostic(F)}},
                  {"edit", Object{{"documentChanges", std::move(Changes)}}}};
  }

  Remark remark(const ReportedFinding &F) const {
    auto AsText = [](json::Value Value) { return formatv("{0}", Value).str(); };
    const protocol::Range Where = rangeAt(F.Where);
    return {F.Where.File,
            F.Rule,
            Where.start.line,
            Where.start.character,
            Where.end.character,
            AsText(diagnostic(F)),
            F.Repair.Edits.empty() ? "" : AsText(action(F))};
  }
};

} // namespace

/// The open sources, and the programs with textures that hold an open file.
static Expected<std::vector<std::string>>
findPrograms(const driver::Request &Asked, const Documents &Open,
             config::ConfigurationFinder &Finder) {
  std::set<std::string> Paths;
  const std::vector<std::string> Files(make_first_range(Open).begin(),
                                       make_first_range(Open).end());
  copy_if(Files, std::inserter(Paths, Paths.end()), [](StringRef File) {
    return driver::isSourceFile(File) && sys::fs::exists(File);
  });
  if (!Asked.Paths.empty() || !Asked.Database.empty()) {
    Expected<Scope> Project = Scope::create(Asked, Finder);
    if (!Project)
      return Project.takeError();
    const driver::Plan Near = driver::selectAround(
        driver::selectTextured(Project->plan(), Asked), Files);
    for (const driver::Unit &Each :
         concat<const driver::Unit>(Near.Sources, Near.Headers))
      Paths.insert(Each.Job.Path);
  }
  return std::vector(Paths.begin(), Paths.end());
}

static Error check(const CommandLine &Call, const Documents &Open,
                   config::ConfigurationFinder &Finder,
                   std::vector<Remark> &Remarks) {
  Expected<Scope> Checked = Scope::create(Call.Asked, Finder);
  if (!Checked)
    return Checked.takeError();
  SourceCache Sources;
  Expected<Report> Outcome =
      driver::analyse(Checked->request(), Checked->plan(), Sources);
  if (!Outcome)
    return Outcome.takeError();
  if (Error E = Checked->apply(*Outcome))
    return E;
  mergeRepeats(Outcome->Findings);
  if (Error E = planFixes(Call, *Checked, Checked->root(), *Outcome, Sources))
    return E;
  for (const auto &[Path, Reason] : Outcome->Failures)
    Outcome->Findings.push_back({{{Path, 1, 1},
                                  IncompleteRule.str(),
                                  "this was not analysed: " + Reason}});
  for (const ReportedFinding &F : Outcome->Findings)
    Remarks.push_back(Translator{Sources, Open}.remark(F));
  return Error::success();
}

Review review(CommandLine Call, const Documents &Open,
              std::optional<std::vector<std::string>> Paths) {
  for (const auto &[Path, Buffer] : Open)
    overrideSource(Path, Buffer.Text);
  config::ConfigurationFinder Finder(
      Call.Configured, Call.Asked.WorkingDirectory, driver::allCheckNames());
  Review Result;
  if (Paths)
    Result.Paths = std::move(*Paths);
  else if (Error E =
               findPrograms(Call.Asked, Open, Finder).moveInto(Result.Paths))
    return {toString(std::move(E))};
  Call.Asked.Paths = Result.Paths;
  if (!Result.Paths.empty())
    Result.Refusal = toString(check(Call, Open, Finder, Result.Remarks));
  return Result;
}

} // namespace ttidy::tool::lsp
