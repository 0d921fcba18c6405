// The headers that are built into the program: our declarations of the CUDA
// API, and Clang's resource headers.
#ifndef TEXTURE_TIDY_CHECKER_CUDA_HEADERS_H
#define TEXTURE_TIDY_CHECKER_CUDA_HEADERS_H

#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace llvm::vfs {
class InMemoryFileSystem;
} // namespace llvm::vfs

namespace ttidy::cuda {

/// Where the headers seem to be. The folder is on no disk.
inline constexpr llvm::StringLiteral HeaderRoot = "/texture-tidy-builtin/";

/// Under HeaderRoot: `include/` stands in for a toolkit, `overlay/` goes in
/// front of a real one, `parts/` serves both, `rest/` completes `include/`,
/// `std/` goes in front of the C++ library, and `clang/` is the resource
/// directory.
llvm::IntrusiveRefCntPtr<llvm::vfs::InMemoryFileSystem> makeHeaderFileSystem();

/// How the toolkit spells a bundled header whose name is given in any case.
std::optional<std::string> bundledSpelling(llvm::StringRef Name);

/// The rarer part of an API, which only the files that need it have to parse.
struct RestHeader {
  llvm::StringLiteral Name;  ///< Under HeaderRoot.
  llvm::StringLiteral Macro; ///< Defined by the common part.
};

/// Null if none has the name.
const RestHeader *restHeaderNaming(llvm::StringRef Name);

/// The function of the runtime or driver API that Name is, with or without a
/// suffix such as `_v2`; empty if there is none.
llvm::StringRef apiFunction(llvm::StringRef Name);

/// The path of our header for the one of OpenCV, PyTorch or Kokkos that an
/// `#include` names; else empty.
std::string frameworkHeaderFor(llvm::StringRef Written);

/// Whether a name lies in a part of a framework whose code is not in its
/// headers, so that those would tell no more than a stand-in does.
bool isOfCompiledFramework(llvm::StringRef Qualified);

} // namespace ttidy::cuda

#endif
