#include "runtime-check/report/Json.h"
#include "runtime-check/report/Printer.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <cctype>
#include <filesystem>
#include <nlohmann/json.hpp>

namespace ttidy::sanitizer {

using Json = nlohmann::ordered_json;

/// Brackets would make a link of a kernel's name, and braces a placeholder.
static Json messageOf(const std::string &Plain) {
  std::string Text;
  for (const char C : Plain) {
    if (contains("[]\\", {&C, 1}))
      Text += '\\';
    else if (C == '{' || C == '}')
      Text += C;
    Text += C;
  }
  return {{"text", Text}};
}

static std::string uriOf(const std::filesystem::path &File) {
  const std::filesystem::path Path = shownPath(File);
  std::string Uri = Path.is_absolute() ? "file://" : "";
  constexpr const char *Digits = "0123456789ABCDEF";
  for (const unsigned char C : Path.lexically_normal().string())
    if (std::isalnum(C) ||
        std::string_view("/-._~").find(C) != std::string::npos)
      Uri += static_cast<char>(C);
    else
      Uri += {'%', Digits[C / 16], Digits[C % 16]};
  return Uri;
}

static Json locationOf(const Frame &F) {
  Json Location = Json::object();
  if (!F.File.empty()) {
    Json &Place = Location["physicalLocation"];
    Place["artifactLocation"] = {{"uri", uriOf(F.File)}};
    if (F.Line)
      Place["region"] = {{"startLine", F.Line}};
  }
  if (const std::string &Name = F.Function.empty() ? F.Binary : F.Function;
      !Name.empty())
    Location["logicalLocations"] = Json::array({{{"name", Name}}});
  return Location;
}

static Json resultOf(const Finding &F) {
  Json Result = {{"ruleId", nameOf(F.Broken)},
                 {"level", "warning"},
                 {"message", messageOf(concat(F.Warning.Text, ". To fix it, ",
                                              F.Fix, "."))},
                 {"occurrenceCount", F.Count}};
  if (const Frame *Anchor = anchorOf(F))
    Result["locations"] = Json::array({locationOf(*Anchor)});
  for (const Note &N : F.Notes) {
    Json Location = N.Frames.empty() ? Json::object() : locationOf(N.Frames[0]);
    Json &Related = Result["relatedLocations"];
    Location["id"] = Related.size();
    Location["message"] = messageOf(N.Text);
    Related.push_back(Location);
  }
  Json Frames = Json::array();
  for (const Frame &At : F.Warning.Frames)
    Frames.push_back({{"location", locationOf(At)}});
  if (!Frames.empty())
    Result["stacks"] = Json::array({{{"frames", Frames}}});
  return Result;
}

std::string printSarif(const Results &All, std::string_view Version) {
  Json Described = Json::array();
  for (size_t I = 0; I < std::size(Rules); ++I)
    if (RuleSet::implemented()[I])
      Described.push_back({{"id", Rules[I].Name},
                           {"shortDescription", {{"text", Rules[I].Summary}}}});
  Json Notices = Json::array();
  for (const Gap &G : All.Gaps)
    Notices.push_back(
        {{"level", "warning"}, {"message", messageOf(noticeOf(G))}});
  for (const Gap &G : All.Remarks)
    Notices.push_back({{"level", "note"}, {"message", messageOf(noticeOf(G))}});
  Json Run;
  Run["tool"]["driver"] = {{"name", "texture-sanitizer"},
                           {"version", Version},
                           {"rules", Described}};
  Run["invocations"] =
      Json::array({{{"executionSuccessful", true},
                    {"toolExecutionNotifications", Notices},
                    {"properties",
                     {{"checkedLaunches", All.checked()},
                      {"uncheckedLaunches", All[Tally::Unchecked]}}}}});
  Run["results"] = Json::array();
  std::ranges::transform(All.Findings, std::back_inserter(Run["results"]),
                         resultOf);
  const Json Log = {
      {"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
      {"version", "2.1.0"},
      {"runs", Json::array({Run})}};
  return Log.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace ttidy::sanitizer
