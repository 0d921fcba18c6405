#include "checker/config/ConfigurationFinder.h"
#include "checker/base/Display.h"
#include "checker/base/SourceText.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace ttidy::config {

ConfigurationFinder::ConfigurationFinder(Choices Chosen,
                                         StringRef WorkingDirectory,
                                         std::vector<StringRef> RuleNames)
    : Chosen(std::move(Chosen)), WorkingDirectory(WorkingDirectory),
      RuleNames(std::move(RuleNames)) {}

Expected<Configuration> ConfigurationFinder::read(StringRef Path) const {
  StringRef Name = relativeTo(WorkingDirectory, Path);
  Expected<std::unique_ptr<MemoryBuffer>> Text = readSourceText(Path);
  if (!Text)
    return createStringError("cannot read the configuration '" + Name +
                             "': " + toString(Text.takeError()));
  return parseConfiguration((*Text)->getBuffer(), Name,
                            sys::path::parent_path(Path), RuleNames);
}

Error ConfigurationFinder::readChosen() {
  if (!Explicit && Chosen.File)
    return read(*Chosen.File).moveInto(Explicit);
  if (!Explicit && Chosen.Text)
    return parseConfiguration(*Chosen.Text, "--config", WorkingDirectory,
                              RuleNames)
        .moveInto(Explicit);
  return Error::success();
}

Expected<const Configuration *>
ConfigurationFinder::fromFiles(StringRef Folder) {
  if (Folder.empty())
    return nullptr;
  if (auto Known = ByFolder.find(Folder); Known != ByFolder.end())
    return Known->second;
  const Configuration *Outer = nullptr;
  if (Error E = fromFiles(sys::path::parent_path(Folder)).moveInto(Outer))
    return E;
  SmallString<256> Path(Folder);
  sys::path::append(Path, FileName);
  if ((!sys::fs::exists(Path) && !sys::fs::is_symlink_file(Path)) ||
      (Outer && Outer->excludes(Folder)) ||
      (Explicit && Explicit->excludes(Folder)))
    return ByFolder[Folder] = Outer;

  Expected<Configuration> Own = read(Path);
  if (!Own)
    return Own.takeError();
  Configuration &Merged = Files.emplace_back();
  if (Outer && Own->InheritsParent)
    Merged = *Outer;
  else if (Outer)
    Merged.Exclude = Outer->Exclude;
  Merged.append(*Own);
  return ByFolder[Folder] = &Merged;
}

Expected<const Configuration *>
ConfigurationFinder::forFolder(StringRef Folder) {
  if (Error E = readChosen())
    return E;
  const Configuration *Found = nullptr;
  if (!Explicit || Explicit->InheritsParent)
    if (Error E = fromFiles(Folder).moveInto(Found))
      return E;
  auto [Entry, IsNew] = Effective.try_emplace(Found);
  Configuration &Result = Entry->second;
  if (IsNew) {
    if (Found)
      Result = *Found;
    if (Explicit)
      Result.append(*Explicit);
    Result.append(Chosen.Overrides);
  }
  return &Result;
}

Expected<const Configuration *> ConfigurationFinder::forFile(StringRef Path) {
  return forFolder(sys::path::parent_path(Path));
}

} // namespace ttidy::config
