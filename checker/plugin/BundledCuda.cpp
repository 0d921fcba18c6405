#include "checker/plugin/BundledCuda.h"
#include "checker/cuda/Headers.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace clang;

namespace ttidy::plugin {

static constexpr llvm::StringLiteral Request =
    "#define TEXTURE_TIDY_BUNDLED_CUDA ";

/// Where Clang finds a toolkit, `<<<>>>` calls the function declared here.
static constexpr const char *Prelude = R"(
#undef __CUDA__
#define __CUDACC_EXTENDED_LAMBDA__ 1
#include "{0}parts/prelude.h"
extern "C" unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0, cudaStream_t = 0);
)";

static void mountHeaders(FileManager &Files) {
  if (Files.getVirtualFileSystem().exists(cuda::HeaderRoot))
    return;
  auto Both = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(
      Files.getVirtualFileSystemPtr());
  Both->pushOverlay(cuda::makeHeaderFileSystem());
  Files.setVirtualFileSystem(std::move(Both));
}

/// Ahead of every `-I`, since a toolkit's headers don't mix with ours.
static void searchHeadersFirst(Preprocessor &PP) {
  if (OptionalDirectoryEntryRef Folder =
          PP.getFileManager().getOptionalDirectoryRef(cuda::HeaderRoot.str() +
                                                      "include")) {
    HeaderSearch &Search = PP.getHeaderSearchInfo();
    std::vector<DirectoryLookup> Folders(Search.search_dir_begin(),
                                         Search.search_dir_end());
    auto IndexOf = [&](ConstSearchDirIterator At) -> unsigned {
      return std::distance(std::as_const(Search).search_dir_begin(), At);
    };
    unsigned Angled = IndexOf(Search.angled_dir_begin());
    unsigned System = IndexOf(Search.system_dir_begin());
    Folders.emplace(Folders.begin() + Angled, *Folder, SrcMgr::C_System,
                    /*isFramework=*/false);
    Search.SetSearchPaths(std::move(Folders), Angled, System + 1,
                          llvm::DenseMap<unsigned, unsigned>());
  }
}

void useBundledCudaIfAsked(Preprocessor &PP) {
  std::string Predefines = PP.getPredefines();
  if (Predefines.find(Request) == std::string::npos)
    return;
  mountHeaders(PP.getFileManager());
  searchHeadersFirst(PP);
  if (!PP.getLangOpts().CUDA)
    return;

  // Our device functions are declared as host functions. The one effect of this
  // option on CUDA is that device code may call those.
  const_cast<LangOptions &>(PP.getLangOpts()).HIPStdPar = true;
  // After the command line's macros, and before the files that it includes.
  size_t At = std::min(Predefines.find("\n#include "), Predefines.size());
  Predefines.insert(At, llvm::formatv(Prelude, cuda::HeaderRoot).str());
  PP.setPredefines(std::move(Predefines));
}

} // namespace ttidy::plugin
