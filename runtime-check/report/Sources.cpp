#include "runtime-check/report/Sources.h"
#include "runtime-check/report/Text.h"
#include <algorithm>
#include <cstdio>
#include <elf.h>
#include <fcntl.h>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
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

/// Empty if the binary has none. libbacktrace doesn't show these strings.
static std::string lineTableStrings(const std::string &Binary) {
  std::ifstream File(Binary, std::ios::binary);
  const auto Read = [&](uint64_t At, void *Into, size_t Bytes) {
    return File.seekg(At).read(static_cast<char *>(Into), Bytes).good();
  };
  Elf64_Ehdr Header{};
  Elf64_Shdr Names{};
  const auto ReadSection = [&](size_t Index, Elf64_Shdr &Into) {
    return Read(Header.e_shoff + Index * sizeof Into, &Into, sizeof Into);
  };
  if (!Read(0, &Header, sizeof Header) ||
      !ReadSection(Header.e_shstrndx, Names))
    return "";
  constexpr char Wanted[] = ".debug_line_str";
  constexpr uint64_t MostBytes = 1 << 28;
  for (size_t I = 0; I < Header.e_shnum; ++I) {
    Elf64_Shdr Section{};
    char Name[sizeof Wanted] = "";
    if (!ReadSection(I, Section) ||
        !Read(Names.sh_offset + Section.sh_name, Name, sizeof Name) ||
        !std::ranges::equal(Name, Wanted))
      continue;
    std::string Strings(std::min(Section.sh_size, MostBytes), '\0');
    return Read(Section.sh_offset, Strings.data(), Strings.size()) ? Strings
                                                                   : "";
  }
  return "";
}

std::string absoluteSource(const std::string &File, const std::string &Binary) {
  if (File.starts_with('/'))
    return File;
  std::set<std::filesystem::path> Found;
  std::istringstream Strings(lineTableStrings(Binary));
  for (std::string Folder; std::getline(Strings, Folder, '\0');) {
    if (!Folder.starts_with('/'))
      continue;
    std::error_code Missing;
    if (auto Path =
            std::filesystem::canonical(concat(Folder, "/", File), Missing);
        !Missing)
      Found.insert(std::move(Path));
  }
  return Found.size() == 1 ? Found.begin()->string() : "";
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
  const auto Use = All.Sources.find(File);
  if (Use == All.Sources.end())
    return {File, "", "unknown-binary"};
  const std::string &Path = Use->second.Path;
  std::string Digest = timeOfFile(Path.c_str()) ? sha256Of(Path) : "";
  if (Digest.empty())
    return {File, "", "unreadable"};
  // Asked last, so that an edit while it was read counts too.
  if (timeOfFile(Path.c_str()).value_or(INT64_MAX) > Use->second.Built)
    return {File, "", "newer-than-binary"};
  return {File, std::move(Digest), "", Path};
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
