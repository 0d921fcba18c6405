#include "checker/driver/scan/Scan.h"
#include "checker/base/SourceText.h"
#include "checker/frontend/job/Flags.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/TimeProfiler.h"
#include <set>

namespace ttidy::driver {

using namespace llvm;
using source::Summary;

static std::string directivesOf(ArrayRef<std::string> Flags) {
  std::string Text;
  for (const std::string &Each : Flags) {
    StringRef Flag = Each;
    if (Flag.consume_front("-D")
            ? !Flag.empty()
            : &Each != Flags.begin() && (&Each)[-1] == "-D")
      Text += ("#define " + Flag.split('=').first + " " +
               Flag.split('=').second + "\n")
                  .str();
  }
  return Text;
}

namespace {

class Scanner {
public:
  Scan run(const Plan &Work) && {
    const llvm::TimeTraceScope Span("Scan");
    for (const Unit &Each : Work.Sources)
      Result.Sources.push_back(read(Each));
    for (const Unit &Each : Work.Headers)
      Result.Headers.push_back(read(Each));
    for (const ScannedUnit &Each :
         concat<ScannedUnit>(Result.Sources, Result.Headers))
      findExpansions(Each);
    for (const auto &[Path, Directives] : Expansions)
      if (auto Text = expectedToOptional(readSourceText(Path)))
        addExpanded(Result.Files[Path], Directives, (*Text)->getBuffer());
    for (ScannedUnit &Each :
         concat<ScannedUnit>(Result.Sources, Result.Headers))
      Each.IsTextured |= isTextured(Each);
    return std::move(Result);
  }

private:
  struct Definition {
    const Summary *In;
    const Summary::NamingMacro *Macro;
  };

  const Summary *add(Summary &Entry, StringRef Text) {
    Entry = source::summaryOf(Text);
    for (const Summary::NamingMacro &Each : Entry.Macros)
      Macros[Each.Name].push_back({&Entry, &Each});
    return &Entry;
  }

  ScannedUnit read(const Unit &Source) {
    // The parser will say what is wrong with the flags.
    auto Given = expectedToOptional(frontend::readFlags(Source.Job));
    const source::Inclusions Included = Includes.scan(
        frontend::searchPathOf(Source.Job, Given.value_or(frontend::Flags())));
    ScannedUnit Scanned{
        &Source, {}, Included.LacksHeader, !Given || Included.HasComputedName};
    for (const std::string &Path : Included.Files) {
      auto [Entry, IsNew] = Result.Files.try_emplace(Path);
      Scanned.Files.push_back(&Entry->second);
      if (!IsNew)
        continue;
      Paths[&Entry->second] = Entry->first();
      if (auto Text = expectedToOptional(readSourceText(Path)))
        add(Entry->second, (*Text)->getBuffer());
    }
    auto [Entry, IsNew] =
        Result.Flags.try_emplace(directivesOf(Source.Job.Flags));
    Scanned.Files.push_back(IsNew ? add(Entry->second, Entry->first())
                                  : &Entry->second);
    return Scanned;
  }

  /// Only a macro that stands outside of bodies can hide a function or a
  /// variable from the scan, since each that is used is declared somewhere.
  void findExpansions(const ScannedUnit &Each) {
    const DenseSet<const Summary *> Held(Each.Files.begin(), Each.Files.end());
    for (const Summary *File : Each.Files) {
      auto [Entry, IsNew] = MacrosUsed.try_emplace(File);
      if (IsNew)
        copy_if(File->OuterNames, std::back_inserter(Entry->second),
                [&](uint64_t Name) { return Macros.contains(Name); });
      if (Entry->second.empty() || !Paths.contains(File))
        continue;
      SetVector<uint64_t> Names(Entry->second.begin(), Entry->second.end());
      std::vector<SmallVector<StringRef, 1>> Needed;
      size_t Rounds = 0;
      for (size_t Next = 0; Next < Names.size(); ++Next) {
        auto Found = Macros.find(Names[Next]);
        if (Found == Macros.end())
          continue;
        SmallVector<StringRef, 1> &Own = Needed.emplace_back();
        for (auto [In, Macro] : Found->second)
          if (Held.contains(In)) {
            Names.insert_range(Macro->Mentions);
            if (In != File)
              Own.push_back(Macro->Directive);
            Rounds = std::max({Rounds, Own.size(), size_t{1}});
          }
      }
      // A file may be included once for each definition of a macro.
      for (size_t Round = 0; Round < Rounds; ++Round) {
        std::string Directives;
        for (ArrayRef<StringRef> Own : Needed)
          if (!Own.empty())
            Directives += Own[std::min(Round, Own.size() - 1)];
        Expansions.emplace(Paths.at(File), std::move(Directives));
      }
    }
  }

  static bool isTextured(const ScannedUnit &Each) {
    auto Any = [&](bool Summary::*Sign) {
      return any_of(Each.Files,
                    [&](const Summary *File) { return File->*Sign; });
    };
    // A missing header may hold a kernel's fetches.
    return Any(&Summary::HasTextures) ||
           (Any(&Summary::HasDeviceCode) &&
            (Each.LacksHeader || Each.Source->RestrictsKernels ||
             Any(&Summary::HasRestrict)));
  }

  Scan Result;
  source::IncludeScanner Includes{source::IncludeScanner::Possible};
  DenseMap<const Summary *, StringRef> Paths;
  DenseMap<uint64_t, std::vector<Definition>> Macros;
  DenseMap<const Summary *, std::vector<uint64_t>> MacrosUsed;
  /// A file's path, and the macros to read it with.
  std::set<std::pair<StringRef, std::string>> Expansions;
};

} // namespace

Scan scan(const Plan &Work) { return Scanner().run(Work); }

} // namespace ttidy::driver
