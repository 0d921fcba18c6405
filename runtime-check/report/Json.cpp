#include "runtime-check/report/Json.h"
#include "runtime-check/report/Printer.h"
#include <algorithm>
#include <nlohmann/json.hpp>

namespace ttidy::sanitizer {

using Json = nlohmann::ordered_json;

/// Paths need not be UTF-8.
static std::string dump(const Json &Value, int Indent = -1) {
  return Value.dump(Indent, ' ', false, Json::error_handler_t::replace);
}

static Json toJson(const Note &N) {
  Json Frames = Json::array();
  for (const Frame &F : N.Frames)
    Frames.push_back({{"function", F.Function},
                      {"file", F.File},
                      {"line", F.Line},
                      {"column", F.Column},
                      {"binary", F.Binary}});
  return {{"message", N.Text}, {"frames", Frames}};
}

static Note toNote(const Json &Value) {
  Note N{Value.at("message")};
  for (const Json &F : Value.at("frames"))
    N.Frames.push_back({F.at("function"), F.at("file"), F.at("line"),
                        F.at("column"), F.at("binary")});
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

std::string encode(const Record &R) {
  const auto *F = std::get_if<Finding>(&R.Content);
  const auto *G = std::get_if<Gap>(&R.Content);
  Json Value = F ? toJson(*F) : Json{{"gap", G->Text}, {"kernels", G->Kernels}};
  Value["number"] = R.Number;
  return dump(Value);
}

std::optional<Record> decodeRecord(const std::string &Text) try {
  const Json Value = Json::parse(Text);
  if (Value.contains("gap"))
    return Record{Value.at("number"),
                  Gap{Value.at("gap"), 1, Value.at("kernels")}};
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
               {"rules", S.Enabled.to_ulong()},
               {"included", S.Included},
               {"excluded", S.Excluded},
               {"shadow", S.ShadowLimit}});
}

std::optional<Settings> decodeSettings(const std::string &Text) try {
  const Json Value = Json::parse(Text);
  return Settings{Value.at("journal"),
                  {Value.at("rules").get<unsigned long>()},
                  Value.at("included"),
                  Value.at("excluded"),
                  Value.at("shadow")};
} catch (const Json::exception &) {
  return std::nullopt;
}

std::string printJson(const Results &All) {
  Json Findings = Json::array();
  Json Gaps = Json::array();
  for (const Finding &F : All.Findings)
    Findings.push_back(toJson(F));
  for (const Gap &G : All.Gaps)
    Gaps.push_back(
        {{"message", noticeOf(G)}, {"count", G.Count}, {"kernels", G.Kernels}});
  const Json Launches = {{"instrumented", All[Tally::Instrumented]},
                         {"cleared", All[Tally::Cleared]},
                         {"unchecked", All[Tally::Unchecked]},
                         {"excluded", All[Tally::Excluded]},
                         {"compared", All[Tally::Compared]}};
  return dump({{"findings", Findings},
               {"suppressed", All.Suppressed},
               {"gaps", Gaps},
               {"launches", Launches},
               {"shadow_bytes", All[Tally::ShadowBytes]},
               {"watched_bytes", All[Tally::WatchedBytes]}},
              2) +
         "\n";
}

} // namespace ttidy::sanitizer
