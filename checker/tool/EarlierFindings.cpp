#include "checker/tool/EarlierFindings.h"
#include "checker/base/Overlay.h"
#include "checker/driver/Analyse.h"
#include "checker/driver/inputs/Inputs.h"
#include "checker/report/Identity.h"
#include "checker/source/Nearness.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace ttidy::tool {

/// A file that did not exist yet is an empty one.
static void emptyAddedFiles(const Report &Today, Differences &Changed) {
  StringSet<> Added;
  Added.insert_range(Changed.Added);
  for (const std::string &File : make_first_range(Today.TextHashes))
    for (StringRef Up = File; !Up.empty(); Up = sys::path::parent_path(Up))
      if (Added.contains(Up))
        Changed.Texts.try_emplace(File);
}

/// A source that has been deleted gets the flags of its nearest neighbour.
static driver::Plan withDeleted(Scope &Checked, const Report &Today,
                                ArrayRef<std::string> Deleted) {
  driver::Plan Work = Checked.plan();
  for (const std::string &Path : Deleted) {
    if (!driver::isSourceFile(Path) || Checked.plan().Sources.empty() ||
        !Checked.holds(Today, Path) || Checked.excludes(Path))
      continue;
    driver::Unit Alike = *std::ranges::max_element(
        Checked.plan().Sources, {}, [&](const driver::Unit &Each) {
          return source::nearness(Each.Job.Path, Path);
        });
    Alike.Job.Path = Path;
    Work.Sources.push_back(std::move(Alike));
  }
  return Work;
}

Expected<Baseline> findingsIn(const Revision &Earlier, Scope &Checked,
                              StringRef Root, const Report &Today) {
  Differences Changed;
  auto Matters = [&](StringRef Path) {
    return Today.TextHashes.contains(Path.str()) ||
           driver::isSourceFile(Path) || driver::isHeaderFile(Path);
  };
  if (Error E = Earlier.compare(Matters, Changed))
    return E;
  emptyAddedFiles(Today, Changed);

  driver::Request Asked = Checked.request();
  Asked.DumpsEvents = Asked.NamesCacheTrouble = false;
  const driver::Plan Work = withDeleted(Checked, Today, Changed.Deleted);
  const TrialText InMemory(Changed.Texts);
  SourceCache OldText;
  Expected<Report> Then = driver::analyse(Asked, Work, OldText);
  if (!Then)
    return Then.takeError();
  identifyFindings(*Then, OldText, Root);
  Baseline Known;
  Known.add(Then->Findings);
  return Known;
}

} // namespace ttidy::tool
