#include "runtime-check/report/Sources.h"
#include "runtime-check/report/Text.h"
#include <cstdio>
#include <fcntl.h>
#include <set>
#include <sys/stat.h>
#include <unistd.h>

namespace ttidy::sanitizer {

std::optional<FileTime> timeOfFile(const char *Path) {
  struct stat Status{};
  if (stat(Path, &Status) || !S_ISREG(Status.st_mode))
    return std::nullopt;
  return FileTime{Status.st_mtim.tv_sec} * 1'000'000'000 +
         Status.st_mtim.tv_nsec;
}

/// By coreutils, which spares the wheel a cryptographic library. The shell gets
/// a descriptor, and never sees the name. Empty on failure.
static std::string sha256Of(const std::string &Path) {
  const int File = open(Path.c_str(), O_RDONLY | O_NONBLOCK);
  if (File < 0)
    return "";
  std::string Digest(64, '\0');
  // NOLINTNEXTLINE(bugprone-command-processor)
  FILE *Pipe = popen(concat("sha256sum </proc/self/fd/", File).c_str(), "re");
  const bool IsWhole =
      Pipe && std::fread(Digest.data(), Digest.size(), 1, Pipe);
  const bool Succeeded = Pipe && !pclose(Pipe);
  close(File);
  return IsWhole && Succeeded ? Digest : "";
}

static SourceDigest digestOf(const std::string &File, const Results &All) {
  // The folder that a relative path started from is unknown.
  if (!File.starts_with('/') || !timeOfFile(File.c_str()))
    return {File, "", "unreadable"};
  const auto Built = All.OldestBuilds.find(File);
  if (Built == All.OldestBuilds.end())
    return {File, "", "unknown-binary"};
  std::string Digest = sha256Of(File);
  if (Digest.empty())
    return {File, "", "unreadable"};
  // Asked last, so that an edit while it was read counts too.
  if (timeOfFile(File.c_str()).value_or(INT64_MAX) > Built->second)
    return {File, "", "newer-than-binary"};
  return {File, std::move(Digest)};
}

std::vector<SourceDigest> digestSources(const Results &All) {
  std::set<std::string> Files;
  const auto Add = [&](const Note &N) {
    for (const Frame &F : N.Frames)
      Files.insert(F.File);
  };
  for (const Finding &F : All.Findings) {
    Add(F.Warning);
    for (const Note &N : F.Notes)
      Add(N);
  }
  for (const LaunchSite &S : All.Sites)
    Files.insert(S.Call.File);
  Files.erase("");
  std::vector<SourceDigest> Digests;
  Digests.reserve(Files.size());
  for (const std::string &File : Files)
    Digests.push_back(digestOf(File, All));
  return Digests;
}

} // namespace ttidy::sanitizer
