#include "checker/driver/inputs/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace ttidy::driver {

std::string normalizePath(StringRef Path, StringRef Directory) {
  SmallString<256> Written(Path);
  sys::path::make_absolute(Directory, Written);
  SmallString<256> Plain = Written;
  sys::path::remove_dots(Plain, /*remove_dot_dot=*/true);
  SmallString<256> Real;
  if (Written.str().contains("..") && !sys::fs::equivalent(Written, Plain) &&
      !sys::fs::real_path(Written, Real))
    return Real.str().str();
  return Plain.str().str();
}

bool isWithin(StringRef Path, StringRef Folder) {
  return Path.consume_front(Folder.rtrim('/')) &&
         (Path.empty() || Path.starts_with("/"));
}

static bool isTooWide(StringRef Folder, StringRef Home) {
  static constexpr StringRef SystemFolders[] = {
      "/",    "/home", "/media", "/mnt",       "/opt",    "/srv",
      "/tmp", "/usr",  "/var",   "/usr/local", "/var/tmp"};
  return is_contained(SystemFolders, Folder) || isWithin(Home, Folder);
}

static bool isRepository(StringRef Folder) {
  static constexpr StringRef Marks[] = {".git", ".hg", ".jj", ".svn"};
  return any_of(Marks, [&](StringRef Mark) {
    return sys::fs::exists(Folder + "/" + Mark);
  });
}

std::string findProjectRoot(StringRef Named, StringRef WorkingDirectory,
                            StringRef Home) {
  StringRef Folder =
      sys::fs::is_directory(Named) ? Named : sys::path::parent_path(Named);
  for (StringRef Up = Folder; !Up.empty() && !isTooWide(Up, Home);
       Up = sys::path::parent_path(Up))
    if (isRepository(Up))
      return Up.str();
  if (isWithin(Folder, WorkingDirectory) && !isTooWide(WorkingDirectory, Home))
    return WorkingDirectory.str();
  return isTooWide(Folder, Home) ? "" : Folder.str();
}

} // namespace ttidy::driver
