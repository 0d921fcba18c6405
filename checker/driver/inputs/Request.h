// What the user asked for, whichever way it was asked.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_INPUTS_REQUEST_H
#define TEXTURE_TIDY_CHECKER_DRIVER_INPUTS_REQUEST_H

#include <map>
#include <string>
#include <vector>

namespace ttidy::driver {

struct Request {
  std::string WorkingDirectory; ///< What relative paths here start from.
  /// Files and folders; none stands for all that the database lists.
  std::vector<std::string> Paths;
  std::string Database; ///< A compile database or its folder; may be empty.
  /// Compiler flags that go before and after the database's.
  std::vector<std::string> FlagsBefore, FlagsAfter;
  std::string CudaPath;
  std::string Checks; ///< Globs, applied on top of the default rules.
  std::string WarningsAsErrors;
  std::map<std::string, std::string, std::less<>> CheckOptions;
  unsigned Jobs = 0;          ///< 0 for one on each core.
  std::string CacheDirectory; ///< Empty for the user's cache folder.
  bool UsesCache = true;
  bool NamesCacheTrouble = true; ///< A second analysis need not.
  bool TakesAllFiles = false;    ///< Also those of programs without textures.
  bool LogsProgress = false;     ///< Where standard error is no terminal.
  bool DumpsEvents = false;
};

} // namespace ttidy::driver

#endif
