#include "checker/tool/PortingList.h"
#include "checker/base/Display.h"
#include "checker/driver/inputs/Paths.h"
#include "checker/edit/migrate/Migration.h"
#include "checker/edit/migrate/host/Leftovers.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace ttidy::tool {

using namespace llvm;

/// In the folders of \p Files, and those above them.
static std::set<std::string> buildFilesOf(const std::set<std::string> &Files,
                                          StringRef Root) {
  std::set<StringRef> Folders;
  std::set<std::string> Found;
  for (StringRef Path : Files)
    while (driver::isWithin(Path = sys::path::parent_path(Path), Root) &&
           Folders.insert(Path).second) {
      std::error_code Failure;
      for (sys::fs::directory_iterator Each(Path, Failure), End;
           Each != End && !Failure; Each.increment(Failure))
        if (migrate::isBuildFile(Each->path()))
          Found.insert(Each->path());
    }
  return Found;
}

void printPortingList(const Scope &Checked, StringRef Root,
                      const Selection &Chosen, const Report &Outcome,
                      SourceCache &Sources, raw_ostream &OS) {
  if (!is_contained(map_range(Outcome.Findings, std::mem_fn(&Finding::Rule)),
                    migrate::Rule))
    return;
  std::set<std::string> Files;
  for (const driver::Unit &Each : Checked.plan().Sources)
    Files.insert(Each.Job.Path);
  for (const std::string &Path : make_first_range(Outcome.TextHashes))
    Files.insert(Path);
  for (const std::string &Path : make_first_range(Chosen.Edits))
    Files.insert(Path);
  std::erase_if(Files,
                [&](StringRef Path) { return !driver::isWithin(Path, Root); });

  std::vector<migrate::Leftover> Left;
  for (const std::string &Path : Files) {
    const StringRef Text = Sources.text(Path);
    auto Edits = Chosen.Edits.find(Path);
    if (Text.empty() && Edits != Chosen.Edits.end())
      Left.push_back({{Path, 1, 1},
                      "a new file",
                      "commit it, and install it with your headers"});
    else
      append_range(Left, migrate::findLeftovers(
                             Path, Edits == Chosen.Edits.end()
                                       ? Text.str()
                                       : applyEdits(Text, Edits->second)));
  }
  for (const std::string &Path : buildFilesOf(Files, Root))
    append_range(Left, migrate::findOldArchitectures(Path, Sources.text(Path)));

  MapVector<std::pair<StringRef, StringRef>,
            std::vector<const migrate::Leftover *>>
      ByFileAndName;
  for (const migrate::Leftover &Each : Left)
    ByFileAndName[{Each.Where.File, Each.Name}].push_back(&Each);
  if (!Left.empty())
    OS << "texture-tidy: left to do by hand:\n";
  for (const auto &Alike : make_second_range(ByFileAndName)) {
    const migrate::Leftover &First = *Alike.front();
    OS << "  "
       << printable(
              relativeTo(Checked.request().WorkingDirectory, First.Where.File))
       << ':' << First.Where.Line << ": " << First.Name << ": " << First.Advice;
    if (Alike.size() > 1)
      OS << " (" << Alike.size() << " places)";
    OS << '\n';
  }
}

} // namespace ttidy::tool
