#include "runtime-check/report/Printer.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <filesystem>
#include <fstream>

namespace ttidy::sanitizer {

static constexpr std::string_view Tool = "texture-sanitizer";

/// Keeps a name or a source line from driving the terminal.
static std::string printable(std::string Text) {
  std::ranges::replace_if(
      Text, [](unsigned char C) { return (C < ' ' && C != '\t') || C == 0x7f; },
      '?');
  return Text;
}

static std::string placeOf(const Frame &F) {
  if (F.File.empty())
    return F.Binary;
  return concat(F.File, ":", F.Line, F.Column ? concat(":", F.Column) : "");
}

static std::string excerpt(const Frame &F) {
  std::error_code Ignored;
  if (!F.Line || !std::filesystem::is_regular_file(F.File, Ignored))
    return "";
  std::ifstream File(F.File);
  std::string Line;
  for (unsigned I = 0; I < F.Line; ++I)
    if (!std::getline(File, Line))
      return "";
  if (Line.ends_with('\r'))
    Line.pop_back();
  if (F.Line == 1 && Line.starts_with("\xef\xbb\xbf"))
    Line.erase(0, 3);
  const std::string Number = concat(F.Line);
  const size_t Margin = std::max<size_t>(Number.size(), 5);
  std::string Text = concat(std::string(Margin - Number.size(), ' '), Number,
                            " | ", printable(Line), "\n");
  if (F.Column && F.Column <= Line.size()) {
    std::string Indent = Line.substr(0, F.Column - 1);
    std::ranges::replace_if(Indent, [](char C) { return C != '\t'; }, ' ');
    Text += concat(std::string(Margin, ' '), " | ", Indent, "^\n");
  }
  return Text;
}

static std::string heading(const Note &At, std::string_view Level,
                           const std::string &Text) {
  return printable(concat(At.Frames.empty() ? std::string(Tool)
                                            : placeOf(At.Frames[0]),
                          ": ", Level, ": ", Text)) +
         "\n";
}

static std::string printNote(const Note &N, std::string_view Level,
                             const std::string &Suffix = "") {
  std::string Text = heading(N, Level, N.Text + Suffix);
  if (N.Frames.empty())
    return Text;
  Text += excerpt(N.Frames[0]);
  if (N.Frames.size() > 1 || N.Frames[0].File.empty())
    for (size_t I = 0; I < N.Frames.size(); ++I)
      Text += printable(concat("    #", I, " ", N.Frames[I].Function, " ",
                               placeOf(N.Frames[I]))) +
              "\n";
  return Text;
}

static std::string times(uint64_t Count) {
  return Count > 1 ? concat(" (", Count, " times)") : "";
}

std::string printText(const Results &All) {
  std::string Text;
  const auto Say = [&](const std::string &Line) {
    Text += concat(Tool, ": ", printable(Line), "\n");
  };
  bool LacksLines = false;
  for (const Finding &F : All.Findings) {
    Text +=
        printNote(F.Warning, "warning", concat(" [", nameOf(F.Broken), "]"));
    for (const Note &N : F.Notes)
      Text += printNote(N, "note");
    if (F.Count > 1)
      Text += heading(F.Warning, "note",
                      concat("this happened ", F.Count, " times"));
    Text += heading(F.Warning, "note", "to mend it, " + F.Cure);
    LacksLines |= F.Warning.Frames.empty() || F.Warning.Frames[0].File.empty();
  }
  if (LacksLines)
    Say("build with -g -lineinfo to see source lines for host code too");
  for (const Gap &G : All.Gaps)
    Say(G.Text + times(G.Count));

  const uint64_t Checked = All[Tally::Instrumented] + All[Tally::Cleared];
  const uint64_t Launches =
      Checked + All[Tally::Unchecked] + All[Tally::Excluded];
  const auto Unless0 = [](uint64_t Count, std::string_view What) {
    return Count ? concat(", ", Count, " ", What) : "";
  };
  Say(concat(Checked, " of ", counted(Launches, "launch"), " checked",
             Unless0(All[Tally::Unchecked], "not checked"),
             Unless0(All[Tally::Excluded], "excluded"), "; ",
             counted(All.Findings.size(), "finding"),
             Unless0(All.Suppressed, "suppressed")));
  return Text;
}

} // namespace ttidy::sanitizer
