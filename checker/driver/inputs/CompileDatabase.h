// `compile_commands.json`. Its commands are read, never run.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_INPUTS_COMPILEDATABASE_H
#define TEXTURE_TIDY_CHECKER_DRIVER_INPUTS_COMPILEDATABASE_H

#include "checker/driver/inputs/WindowsPaths.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <vector>

namespace ttidy::driver {

struct CompileCommand {
  std::string File;      ///< Absolute.
  std::string Directory; ///< Absolute.
  std::vector<std::string> Words;
  std::optional<WindowsPaths> Windows; ///< If it was made there.
};

class CompileDatabase {
public:
  /// Path is the file or its folder.
  static llvm::Expected<CompileDatabase> load(llvm::StringRef Path);
  /// A relative `directory` starts from Folder.
  static llvm::Expected<CompileDatabase> parse(llvm::StringRef Json,
                                               llvm::StringRef Folder);

  /// The first command for each file.
  llvm::ArrayRef<CompileCommand> commands() const { return Commands; }

  /// The file's own command, else that of the most similar file, as suits a
  /// header. Null only if the database is empty.
  const CompileCommand *commandFor(llvm::StringRef File) const;

private:
  std::vector<CompileCommand> Commands;
  llvm::StringMap<size_t> IndexByRealPath;
};

} // namespace ttidy::driver

#endif
