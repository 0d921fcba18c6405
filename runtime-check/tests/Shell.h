// Running commands from tests.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_TESTS_SHELL_H
#define TEXTURE_TIDY_RUNTIME_CHECK_TESTS_SHELL_H

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace ttidy::sanitizer::test {

struct Ran {
  int Status; ///< As wait gives it.
  std::string Output;
};

inline Ran shell(const std::string &Command) {
  FILE *Pipe =
      popen(Command.c_str(), "r"); // NOLINT(bugprone-command-processor)
  std::string Output;
  for (int C = std::fgetc(Pipe); C != EOF; C = std::fgetc(Pipe))
    Output += static_cast<char>(C);
  return {pclose(Pipe), Output};
}

inline std::string contentsOf(const std::string &Path) {
  std::ostringstream Text;
  Text << std::ifstream(Path, std::ios::binary).rdbuf();
  return Text.str();
}

class Folder {
public:
  Folder()
      : Path(mkdtemp(
            (std::filesystem::temp_directory_path() / "sanitizer-XXXXXX")
                .string()
                .data())) {}
  Folder(const Folder &) = delete;
  Folder &operator=(const Folder &) = delete;
  ~Folder() { std::filesystem::remove_all(Path); }

  std::string write(const std::string &Name, const std::string &Text) const {
    std::ofstream(Path + "/" + Name, std::ios::binary) << Text;
    return Path + "/" + Name;
  }

  const std::string Path;
};

} // namespace ttidy::sanitizer::test

#endif
