// The page is `page/`, with the JSON report and the lines that it names.
#include "checker/base/Display.h"
#include "checker/report/formats/Formats.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/SHA256.h"

using namespace llvm;

namespace ttidy {

constexpr StringLiteral Markup =
#include "page.html.inc"
    ;
constexpr StringLiteral Style =
#include "page.css.inc"
    ;
constexpr StringLiteral Script =
#include "page.js.inc"
    ;

/// For each file, the column to show of each line that the page quotes.
static std::map<StringRef, std::map<uint32_t, uint32_t>>
quotedLines(const Report &Outcome) {
  constexpr uint32_t LinesAround = 2;
  std::map<StringRef, std::map<uint32_t, uint32_t>> Lines;
  auto Quote = [&](const Place &Where, uint32_t Around = 0) {
    if (Where.Line == 0)
      return;
    for (uint32_t Line = Where.Line - std::min(Where.Line - 1, Around);
         Line <= Where.Line + Around; ++Line)
      Lines[Where.File].try_emplace(Line, 1);
    Lines[Where.File][Where.Line] = std::max(Where.Column, 1U);
  };
  for (const ReportedFinding &F : Outcome.Findings) {
    Quote(F.Where, LinesAround);
    for (const Note &Step : F.Notes)
      Quote(Step.Where, LinesAround);
  }
  for (const LaunchVerdict &Launch : Outcome.Seen.Verdicts) {
    Quote(Launch.Where);
    for (const Reason &Why : Launch.Reasons)
      Quote(Why.Where);
    for (const TextureUse &Use : Launch.Textures) {
      Quote(Use.Made);
      Quote(Use.Memory.Origin);
      for (const Place &Each : concat<const Place>(Use.Fills, Use.Moves))
        Quote(Each);
    }
  }
  return Lines;
}

static void printLines(const Report &Outcome, const FormatContext &Context,
                       raw_ostream &OS) {
  json::Object Files;
  for (const auto &[File, Wanted] : quotedLines(Outcome)) {
    const ArrayRef<StringRef> Text = Context.Sources.lines(File);
    json::Object Lines;
    for (auto [Line, Column] : Wanted)
      if (Line <= Text.size())
        Lines[utostr(Line)] = excerpt(Text[Line - 1], Column).Text;
    Files[validUTF8(relativeTo(Context.Root, File))] = std::move(Lines);
  }
  OS << json::Value(std::move(Files));
}

/// Without a `<`, no text of the user's can end the element.
static void printData(StringRef Id, decltype(printJSON) Print,
                      const Report &Outcome, const FormatContext &Context,
                      raw_ostream &OS) {
  std::string Data;
  raw_string_ostream Into(Data);
  Print(Outcome, Context, Into);
  OS << R"(<script type="application/json" id=")" << Id << "\">";
  interleave(split(Data, '<'), OS, "\\u003c");
  OS << "</script>\n";
}

static std::string digestForPolicy(StringRef Text) {
  return "'sha256-" + encodeBase64(SHA256::hash(arrayRefFromStringRef(Text))) +
         "'";
}

void printHTML(const Report &Outcome, const FormatContext &Context,
               raw_ostream &OS) {
  OS << R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; )"
     << "script-src " << digestForPolicy(Script) << "; style-src "
     << digestForPolicy(Style) << "\">\n<style>" << Style << "</style>\n"
     << Markup;
  printData("report", printJSON, Outcome, Context, OS);
  printData("lines", printLines, Outcome, Context, OS);
  OS << "<script>" << Script << "</script>\n</html>\n";
}

} // namespace ttidy
