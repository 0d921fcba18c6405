#include "runtime-check/report/Json.h"
#include "runtime-check/report/Printer.h"
#include "runtime-check/report/Sources.h"
#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

namespace ttidy::sanitizer {

using Json = nlohmann::ordered_json;

/// Paths need not be UTF-8.
static std::string dump(const Json &Value, int Indent = -1) {
  return Value.dump(Indent, ' ', false, Json::error_handler_t::replace);
}

static Json toJson(const Frame &F) {
  return {{"function", F.Function},
          {"file", F.File},
          {"line", F.Line},
          {"column", F.Column},
          {"binary", F.Binary}};
}

static Frame toFrame(const Json &F) {
  return {F.at("function"), F.at("file"), F.at("line"), F.at("column"),
          F.at("binary")};
}

static Json toJson(const Note &N) {
  Json Frames = Json::array();
  for (const Frame &F : N.Frames)
    Frames.push_back(toJson(F));
  return {{"message", N.Text}, {"frames", Frames}};
}

static Note toNote(const Json &Value) {
  Note N{Value.at("message")};
  for (const Json &F : Value.at("frames"))
    N.Frames.push_back(toFrame(F));
  return N;
}

static Json toJson(const Finding &F) {
  Json Value = {
      {"rule", nameOf(F.Broken)}, {"kernel", F.Kernel}, {"count", F.Count}};
  Value.update(toJson(F.Warning));
  Value["notes"] = Json::array();
  for (const Note &N : F.Notes)
    Value["notes"].push_back(toJson(N));
  Value["cure"] = F.Fix;
  return Value;
}

static Json toJson(const Gap &G) {
  return {{"gap", G.Text}, {"kernels", G.Kernels}, {"remark", G.IsRemark}};
}

static Json toJson(const LaunchSite &S) {
  return {
      {"site", toJson(S.Call)}, {"kernel", S.Kernel}, {"launches", S.Launches}};
}

static Json toJson(const SourceUse &U) {
  return {{"source", U.File}, {"built", U.Built}, {"path", U.Path}};
}

std::string encode(const Record &R) {
  Json Value =
      std::visit([](const auto &Item) { return toJson(Item); }, R.Content);
  Value["number"] = R.Number;
  return dump(Value);
}

std::optional<Record> decodeRecord(const std::string &Text) try {
  const Json Value = Json::parse(Text);
  if (Value.contains("gap"))
    return Record{
        Value.at("number"),
        Gap{Value.at("gap"), 1, Value.at("kernels"), Value.at("remark")}};
  if (Value.contains("source"))
    return Record{
        Value.at("number"),
        SourceUse{Value.at("source"), Value.at("built"), Value.at("path")}};
  if (Value.contains("site"))
    return Record{Value.at("number"),
                  LaunchSite{toFrame(Value.at("site")), Value.at("kernel"),
                             Value.at("launches")}};
  const RuleInfo *Known = std::ranges::find(
      Rules, Value.at("rule").get<std::string>(), &RuleInfo::Name);
  if (Known == std::end(Rules))
    return std::nullopt;
  Finding F{Rule(Known - Rules),
            Value.at("kernel"),
            toNote(Value),
            {},
            Value.at("cure")};
  for (const Json &N : Value.at("notes"))
    F.Notes.push_back(toNote(N));
  return Record{Value.at("number"), std::move(F)};
} catch (const Json::exception &) {
  return std::nullopt;
}

std::string encode(const Settings &S) {
  return dump({{"journal", S.JournalPath},
               {"cupti", S.Cupti},
               {"rules", S.Enabled.to_ulong()},
               {"included", S.Included},
               {"excluded", S.Excluded},
               {"shadow", S.ShadowLimit},
               {"sites", S.ListsSites}});
}

std::optional<Settings> decodeSettings(const std::string &Text) try {
  const Json Value = Json::parse(Text);
  return Settings{Value.at("journal"),
                  Value.at("cupti"),
                  {Value.at("rules").get<unsigned long>()},
                  Value.at("included"),
                  Value.at("excluded"),
                  Value.at("shadow"),
                  Value.at("sites")};
} catch (const Json::exception &) {
  return std::nullopt;
}

/// Counts begins as Coverage does.
static Json launchesOf(const uint64_t *Counts) {
  const auto Of = [&](Coverage Kind) {
    return Counts[static_cast<size_t>(Kind)];
  };
  return {{"instrumented", Of(Coverage::Instrumented)},
          {"cleared", Of(Coverage::Cleared)},
          {"unchecked", Of(Coverage::Unchecked)},
          {"excluded", Of(Coverage::Excluded)},
          {"compared", Of(Coverage::Compared)}};
}

static Json noticesOf(const std::vector<Gap> &Gaps) {
  Json Notices = Json::array();
  for (const Gap &G : Gaps)
    Notices.push_back(
        {{"message", noticeOf(G)}, {"count", G.Count}, {"kernels", G.Kernels}});
  return Notices;
}

std::string printJson(const Results &All, RuleSet Enabled) {
  Json Checks = Json::array();
  for (size_t I = 0; I < Enabled.size(); ++I)
    if (Enabled[I])
      Checks.push_back(Rules[I].Name);
  Json Findings = Json::array();
  Json Sites = Json::array();
  for (const Finding &F : All.Findings)
    Findings.push_back(toJson(F));
  for (const LaunchSite &S : All.Sites) {
    Json Site = toJson(S.Call);
    Site.erase("column");
    Site["kernel"] = S.Kernel;
    Site["count"] = std::reduce(S.Launches.begin(), S.Launches.end());
    Site["launches"] = launchesOf(S.Launches.data());
    Sites.push_back(std::move(Site));
  }
  Json Sources = Json::array();
  for (const SourceDigest &S : digestSources(All))
    Sources.push_back(
        S.Sha256.empty()
            ? Json{{"file", S.File}, {"reason", S.Reason}}
            : Json{{"file", S.File}, {"sha256", S.Sha256}, {"path", S.Path}});
  return dump({{"findings", Findings},
               {"suppressed", All.Suppressed},
               {"gaps", noticesOf(All.Gaps)},
               {"comparisons", noticesOf(All.Remarks)},
               {"launches", launchesOf(All.Tallies)},
               {"checks", Checks},
               {"sites", Sites},
               {"sources", Sources},
               {"shadow_bytes", All[Tally::ShadowBytes]},
               {"watched_bytes", All[Tally::WatchedBytes]}},
              2) +
         "\n";
}

} // namespace ttidy::sanitizer
