#include "runtime-check/report/Printer.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <filesystem>
#include <fstream>
#include <ranges>

namespace ttidy::sanitizer {

static constexpr std::string_view Tool = "texture-sanitizer";

/// Keeps a name or a source line from driving the terminal.
static std::string printable(std::string Text) {
  std::ranges::replace_if(
      Text, [](unsigned char C) { return (C < ' ' && C != '\t') || C == 0x7f; },
      '?');
  return Text;
}

std::filesystem::path shownPath(const std::filesystem::path &File) {
  std::error_code Ignored;
  const std::filesystem::path Relative =
      File.lexically_normal().lexically_relative(
          std::filesystem::current_path(Ignored));
  return Relative.empty() || *Relative.begin() == ".." ? File : Relative;
}

static std::string placeOf(const Frame &F) {
  if (F.File.empty())
    return F.Binary;
  return concat(shownPath(F.File).string(), ":", F.Line,
                F.Column ? concat(":", F.Column) : "");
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

const Frame *anchorOf(const Finding &F) {
  const Frame *Call =
      F.Warning.Frames.empty() ? nullptr : F.Warning.Frames.data();
  if (Call && !Call->File.empty())
    return Call;
  for (const Note &N : std::views::reverse(F.Notes))
    if (!N.Frames.empty() && N.Frames[0].Column)
      return N.Frames.data();
  return Call;
}

static std::string heading(const Frame *At, std::string_view Level,
                           const std::string &Text) {
  return printable(concat(At ? placeOf(*At) : std::string(Tool), ": ", Level,
                          ": ", Text)) +
         "\n";
}

static std::string details(const Frame *At, const std::vector<Frame> &Stack) {
  std::string Text = At ? excerpt(*At) : "";
  if (Stack.size() == 1 && !Stack[0].File.empty())
    return Text;
  // An interpreter's frames are many, and the JSON has them all.
  constexpr size_t MostFrames = 6;
  for (size_t I = 0; I < std::min(Stack.size(), MostFrames); ++I)
    Text += printable(concat("    #", I, " ", Stack[I].Function, " ",
                             placeOf(Stack[I]))) +
            "\n";
  return Text;
}

static std::string times(uint64_t Count) {
  return Count > 1 ? concat(" (", Count, " times)") : "";
}

std::string noticeOf(const Gap &G) {
  if (G.Kernels.empty())
    return G.Text;
  constexpr size_t MostNames = 2;
  constexpr size_t LongestName = 48;
  std::string Names;
  for (const std::string &Name : G.Kernels | std::views::take(MostNames))
    Names += concat(Names.empty() ? "'" : ", '", Name.substr(0, LongestName),
                    Name.size() > LongestName ? "...'" : "'");
  if (G.Kernels.size() > MostNames)
    Names += concat(" and ", G.Kernels.size() - MostNames, " more");
  return concat(counted(G.Count, "launch"), " of ", Names,
                G.IsRemark ? " checked by comparing bytes: "
                           : " not fully checked: ",
                G.Text);
}

std::string printText(const Results &All) {
  std::string Text;
  const auto Say = [&](const std::string &Line) {
    Text += concat(Tool, ": ", printable(Line), "\n");
  };
  bool LacksLines = false;
  for (const Finding &F : All.Findings) {
    const Frame *Anchor = anchorOf(F);
    Text += heading(Anchor, "warning",
                    concat(F.Warning.Text, " [", nameOf(F.Broken), "]"));
    Text += details(Anchor, F.Warning.Frames);
    for (const Note &N : F.Notes) {
      const Frame *At = N.Frames.empty() ? nullptr : N.Frames.data();
      Text += heading(At, "note", N.Text) + details(At, N.Frames);
    }
    if (F.Count > 1)
      Text +=
          heading(Anchor, "note", concat("this happened ", F.Count, " times"));
    Text += heading(Anchor, "note", "to fix it, " + F.Fix);
    LacksLines |= F.Warning.Frames.empty() || F.Warning.Frames[0].File.empty();
  }
  if (LacksLines)
    Say("build with -g -lineinfo to see source lines for host code too");
  for (const Gap &G : All.Remarks)
    Say(noticeOf(G));
  for (const Gap &G : All.Gaps)
    Say(noticeOf(G) + (G.Kernels.empty() ? times(G.Count) : ""));

  const auto Unless0 = [](uint64_t Count, std::string_view What) {
    return Count ? concat(", ", Count, " ", What) : "";
  };
  Say(concat(All.checked(), " of ", counted(All.launches(), "launch"),
             " checked",
             Unless0(All[Tally::Compared], "of them by comparing bytes"),
             Unless0(All[Tally::Unchecked], "not checked"),
             Unless0(All[Tally::Excluded], "excluded"), "; ",
             counted(All.Findings.size(), "finding"),
             Unless0(All.Suppressed, "suppressed")));
  return Text;
}

} // namespace ttidy::sanitizer
