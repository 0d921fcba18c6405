#include "checker/base/Display.h"
#include "checker/report/formats/Formats.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace ttidy {

static constexpr int Version = 1;

namespace {

struct JSONPrinter {
  const FormatContext &Context;
  json::OStream Out;

  void text(StringRef Key, StringRef Value) {
    Out.attribute(Key, validUTF8(Value));
  }

  void place(const Place &Where) {
    text("file", relativeTo(Context.Root, Where.File));
    Out.attribute("line", Where.Line);
    Out.attribute("column", Where.Column);
  }

  void notes(StringRef Key, ArrayRef<Note> Notes) {
    Out.attributeArray(Key, [&] {
      for (const Note &N : Notes)
        Out.object([&] {
          place(N.Where);
          text("message", N.Message);
        });
    });
  }

  void finding(const ReportedFinding &F) {
    text("rule", F.Rule);
    text("level", levelOf(F));
    if (F.Rule != IncompleteRule)
      text("impact", impactOf(F));
    Out.attribute("confirmed", F.IsConfirmed);
    place(F.Where);
    text("function", F.Function);
    text("message", F.Message);
    notes("notes", F.Notes);
    text("cure", adviceOf(F));
    text("fingerprint", F.Fingerprint);
  }

  void placeOrNull(StringRef Key, const Place &Where) {
    if (Where.File.empty())
      Out.attribute(Key, nullptr);
    else
      Out.attributeObject(Key, [&] { place(Where); });
  }

  void places(StringRef Key, ArrayRef<Place> All) {
    Out.attributeArray(Key, [&] {
      for (const Place &Each : All)
        Out.object([&] { place(Each); });
    });
  }

  void memory(const MemoryUse &Use) {
    text("name", Use.Name);
    text("kind", Use.Kind);
    placeOrNull("origin", Use.Origin);
  }

  void texture(const TextureUse &Use) {
    text("name", Use.Name);
    text("kind", Use.IsSurface ? "surface" : "texture");
    placeOrNull("made", Use.Made);
    Out.attributeObject("memory", [&] { memory(Use.Memory); });
    Out.attribute("written", Use.IsWritten);
    places("fills", Use.Fills);
    places("moves", Use.Moves);
  }

  void launch(const LaunchVerdict &Launch) {
    static constexpr StringRef Verdicts[] = {"clean", "unchecked", "finding"};
    place(Launch.Where);
    text("function", Launch.Function);
    text("kernel", Launch.Kernel);
    text("verdict", Verdicts[static_cast<size_t>(Launch.Outcome)]);
    Out.attributeArray("reasons", [&] {
      for (const Reason &Why : Launch.Reasons)
        Out.object([&] {
          place(Why.Where);
          text("code", Why.Code);
          text("message", Why.Message);
          text("cure", Why.Advice);
        });
    });
    notes("assumes", Launch.Assumes);
    Out.attributeArray("textures", [&] {
      for (const TextureUse &Each : Launch.Textures)
        Out.object([&] { texture(Each); });
    });
    Out.attributeArray("writes", [&] {
      for (const MemoryUse &Each : Launch.Writes)
        Out.object([&] { memory(Each); });
    });
  }

  void notAnalysed(const Report &Outcome) {
    Out.attributeArray("failures", [&] {
      for (const Failure &Input : Outcome.Failures)
        Out.object([&] {
          text("file", relativeTo(Context.Root, Input.Path));
          text("message", Input.Reason);
        });
    });
    notes("limits", Outcome.Seen.Limits);
    notes("inactiveCode", Outcome.Missed.InactiveCode);
    notes("missingHeaders", Outcome.Missed.MissingHeaders);
    notes("compileErrors", Outcome.Missed.CompileErrors);
    notes("kernelsInStrings", Outcome.Missed.KernelsInStrings);
    notes("swallowedLines", Outcome.Missed.SwallowedLines);
    notes("untracedFetches", Outcome.Seen.UntracedFetches);
  }

  void counts(const Report &Outcome) {
    Out.attribute("files", Outcome.Files);
    Out.attribute("incompleteFiles", Outcome.Missed.IncompleteFiles);
    Out.attribute("excludedFiles", Outcome.ExcludedFiles);
    Out.attribute("untexturedFiles", Outcome.UntexturedFiles);
    Out.attribute("launches", Outcome.Seen.Launches);
    Out.attribute("cleanLaunches", countLaunches(Outcome.Seen, Verdict::Clean));
    Out.attribute("assumingLaunches", countAssuming(Outcome.Seen));
    Out.attribute("faultyLaunches",
                  countLaunches(Outcome.Seen, Verdict::Finding));
    Out.attribute("uncheckedLaunches",
                  countLaunches(Outcome.Seen, Verdict::Unchecked));
    Out.attribute("launchesCleanInRuns",
                  uncheckedThat(Outcome, InRuns::Clean).size());
    Out.attribute("fetches", Outcome.Seen.Fetches);
    Out.attribute("suppressed", Outcome.Suppressed);
    Out.attribute("baselined", Outcome.Baselined);
    Out.attribute("filtered", Outcome.Filtered);
  }

  void report(const Report &Outcome) {
    text("format", "texture-tidy-report");
    Out.attribute("version", Version);
    text("toolVersion", Context.ToolVersion);
    text("sourceRoot", Context.Root);
    Out.attributeArray("findings", [&] {
      for (const ReportedFinding &F : Outcome.Findings)
        Out.object([&] { finding(F); });
    });
    Out.attributeArray("launches", [&] {
      static constexpr StringRef Runs[] = {"never", "clean", "unchecked",
                                           "finding"};
      for (size_t At = 0; At < Outcome.Seen.Verdicts.size(); ++At)
        Out.object([&] {
          launch(Outcome.Seen.Verdicts[At]);
          if (!Outcome.OnGpu.empty())
            text("runs", Runs[static_cast<size_t>(Outcome.OnGpu[At])]);
        });
    });
    notes("deadKernels", Outcome.Seen.DeadKernels);
    notes("goneFromBaseline", Outcome.Gone);
    Out.attributeObject("notAnalysed", [&] { notAnalysed(Outcome); });
    Out.attributeObject("counts", [&] { counts(Outcome); });
  }
};

} // namespace

void printJSON(const Report &Outcome, const FormatContext &Context,
               raw_ostream &OS) {
  JSONPrinter Printer{Context, json::OStream(OS, /*IndentSize=*/2)};
  Printer.Out.object([&] { Printer.report(Outcome); });
  OS << '\n';
}

} // namespace ttidy
