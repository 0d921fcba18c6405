// A folder of sources for the frontend's tests, and ways to look into a module.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_TESTS_PROJECT_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_TESTS_PROJECT_H

#include "checker/frontend/Frontend.h"

namespace ttidy::frontend {

class Project {
public:
  Project();
  ~Project();

  /// Returns the file's absolute path.
  std::string write(llvm::StringRef Name, llvm::StringRef Text) const;

  /// Fails the test if nothing could be analysed.
  ir::Module compile(llvm::StringRef Text, llvm::StringRef Name = "main.cu");

  CompileJob Job;
};

/// Each as `LINE: DETAIL`.
std::vector<std::string> obstacles(const ir::Module &Module);

/// The names of the functions that those called Name call or launch, in order.
std::vector<std::string> callees(const ir::Module &Module,
                                 llvm::StringRef Name);

/// The same, through any number of calls.
std::vector<std::string> reached(const ir::Module &Module,
                                 llvm::StringRef Name);

/// Whether Path is a toolkit of at least this CUDART_VERSION.
bool hasToolkit(llvm::StringRef Path, unsigned Version);

} // namespace ttidy::frontend

#endif
