#include "checker/config/PathPattern.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace ttidy::config {

static constexpr StringLiteral AnyFolders = "**";

static bool consumeFolder(StringRef &Path, StringRef Folder) {
  return Path.consume_front(Folder.rtrim('/')) &&
         (Path.empty() || Path.starts_with("/"));
}

Expected<PathPattern> PathPattern::create(StringRef Text, StringRef Folder) {
  constexpr size_t MaxAlternatives = 256;
  if (Text.starts_with("!"))
    return createStringError("'!' cannot take an exclusion back");
  if (Text.contains('\\'))
    return createStringError("write '/' between folders, not '\\'");
  SmallVector<StringRef> Names;
  if (!Text.rtrim('/').contains('/') && !Text.rtrim('/').rtrim('.').empty())
    Names.push_back(AnyFolders);
  SplitString(Text, Names, "/");
  PathPattern Result;
  for (StringRef Name : Names) {
    if (Name == ".")
      continue;
    if (Name == "..") {
      if (!Result.Components.empty())
        return createStringError("'..' may stand only at the start");
      Folder = sys::path::parent_path(Folder);
      continue;
    }
    auto Kept = std::make_shared<const std::string>(Name);
    Expected<GlobPattern> Glob = GlobPattern::create(*Kept, MaxAlternatives);
    if (!Glob)
      return Glob.takeError();
    Result.Components.push_back({Kept, std::move(*Glob)});
  }
  Result.Base = Folder;
  return Result;
}

bool PathPattern::matches(StringRef Path) const {
  if (!consumeFolder(Path, Base))
    return false;
  SmallVector<StringRef> Names;
  SplitString(Path, Names, "/");
  // Reached[I]: the components so far match the first I names.
  std::vector<bool> Reached(Names.size() + 1);
  Reached[0] = true;
  for (const Component &Next : Components) {
    std::vector<bool> Further(Reached.size());
    for (size_t I = 0; I < Reached.size(); ++I)
      Further[I] = *Next.Text == AnyFolders
                       ? Reached[I] || (I && Further[I - 1])
                       : I && Reached[I - 1] && Next.Glob.match(Names[I - 1]);
    Reached = std::move(Further);
  }
  return is_contained(Reached, true);
}

std::string PathPattern::spelledIn(StringRef Folder) const {
  SmallVector<StringRef> Names;
  StringRef Down = Base;
  for (; !consumeFolder(Down, Folder); Down = Base) {
    Folder = sys::path::parent_path(Folder);
    Names.push_back("..");
  }
  SplitString(Down, Names, "/");
  for (const Component &Each : Components)
    Names.push_back(*Each.Text);
  if (Names.size() < 2)
    Names.insert(Names.begin(), ".");
  return join(Names, "/");
}

} // namespace ttidy::config
