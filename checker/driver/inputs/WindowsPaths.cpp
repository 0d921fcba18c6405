#include "checker/driver/inputs/WindowsPaths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace ttidy::driver {

constexpr path::Style Windows = path::Style::windows_slash;

static std::string withSlashes(StringRef Path) {
  SmallString<256> Result(path::convert_to_slash(Path, Windows));
  if (path::is_absolute(Result, Windows))
    path::remove_dots(Result, /*remove_dot_dot=*/true, Windows);
  return Result.str().str();
}

bool isWindowsPath(StringRef Path) {
  return Path.contains('\\') ||
         (!Path.starts_with("/") && path::is_absolute(Path, Windows));
}

WindowsPaths WindowsPaths::locate(StringRef File, StringRef Folder) {
  std::string Path = withSlashes(File);
  if (!path::is_absolute(Path, Windows))
    return {};
  for (size_t Cut = Path.find('/', 2); Cut != std::string::npos;
       Cut = Path.find('/', Cut + 1))
    for (StringRef Up = Folder; !Up.empty(); Up = path::parent_path(Up))
      if (sys::fs::is_regular_file(Up + Path.substr(Cut)))
        return {Path.substr(0, Cut), Up.rtrim('/').str()};
  return {};
}

std::string WindowsPaths::local(StringRef Path) const {
  std::string Result = withSlashes(Path);
  StringRef Rest = Result;
  if (!There.empty() && Rest.consume_front_insensitive(There) &&
      (Rest.empty() || Rest.starts_with("/")))
    return Here + Rest.str();
  return isWindowsPath(Result) ? "/" + Result : Result;
}

} // namespace ttidy::driver
