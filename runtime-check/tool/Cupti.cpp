#include "runtime-check/tool/Cupti.h"
#include <cstdlib>
#include <dlfcn.h>
#include <ranges>
#include <vector>

namespace ttidy::sanitizer {

namespace fs = std::filesystem;

static std::vector<fs::path> toolkits() {
  std::vector<fs::path> Folders;
  for (const char *Name : {"CUDA_HOME", "CUDA_PATH"})
    if (const char *Folder = std::getenv(Name); Folder && *Folder)
      Folders.emplace_back(Folder);
  const char *Path = std::getenv("PATH");
  for (const auto Entry :
       std::views::split(std::string_view(Path ? Path : ""), ':')) {
    std::error_code Missing;
    const fs::path Nvcc =
        fs::canonical(fs::path(Entry.begin(), Entry.end()) / "nvcc", Missing);
    if (!Missing)
      Folders.push_back(Nvcc.parent_path().parent_path());
  }
  Folders.insert(Folders.end(), {TEXTURE_SANITIZER_TOOLKIT, "/usr/local/cuda"});
  return Folders;
}

std::string findCupti(const fs::path &Prefix) {
  if (dlopen(TEXTURE_SANITIZER_CUPTI, RTLD_LAZY))
    return TEXTURE_SANITIZER_CUPTI;
  std::vector<fs::path> Folders = {Prefix / "lib"};
  std::error_code Missing;
  for (const fs::path &Python : fs::directory_iterator(Prefix / "lib", Missing))
    for (const char *Packages : {"site-packages", "dist-packages"})
      for (const fs::path &Wheel :
           fs::directory_iterator(Python / Packages / "nvidia", Missing))
        Folders.push_back(Wheel / "lib");
  for (const fs::path &Toolkit : toolkits())
    for (const char *Inside : {"lib64", "lib", "extras/CUPTI/lib64"})
      Folders.push_back(Toolkit / Inside);
  for (const fs::path &Folder : Folders)
    if (const fs::path File = Folder / TEXTURE_SANITIZER_CUPTI;
        fs::exists(File, Missing))
      return fs::absolute(File);
  throw std::runtime_error(
      "CUPTI's " TEXTURE_SANITIZER_CUPTI " is missing. Set CUDA_HOME to the "
      "toolkit that has it, or run pip install '" TEXTURE_SANITIZER_CUPTI_WHEEL
      "'");
}

} // namespace ttidy::sanitizer
