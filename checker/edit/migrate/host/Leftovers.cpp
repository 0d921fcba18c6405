#include "checker/edit/migrate/host/Leftovers.h"
#include "checker/base/SourceText.h"
#include "checker/edit/migrate/host/RemovedApi.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace ttidy::migrate {

/// By how the names begin.
constexpr std::pair<StringRef, StringRef> Families[] = {
    {"cudaBindTexture", "create a texture object"},
    {"cudaBindSurface", "create a surface object"},
    {"cudaUnbindTexture", "destroy the texture object"},
    {"cudaGetTextureReference", "name the binding itself"},
    {"cudaGetSurfaceReference", "name the binding itself"},
    {"cudaGetTextureAlignmentOffset", "align the pointer"},
    {"cuTexRef", "use cuTexObjectCreate"},
    {"cuSurfRef", "use cuSurfObjectCreate"},
    {"cuModuleGetTexRef", "pass a texture object to the kernel"},
    {"cuModuleGetSurfRef", "pass a surface object to the kernel"},
    {"cudaThreadSynchronize", "use cudaDeviceSynchronize"},
    {"cudaThreadExit", "use cudaDeviceReset"},
    {"cudaConfigureCall", "use cudaLaunchKernel"},
    {"cudaSetupArgument", "use cudaLaunchKernel"},
    {"CUFFT_PARSE_ERROR", "drop this case"},
    {"CUFFT_INCOMPLETE_PARAMETER_LIST", "drop this case"},
    {"CUFFT_LICENSE_ERROR", "drop this case"}};

static StringRef adviceFor(ArrayRef<Token> Tokens, size_t At) {
  const StringRef Name = Tokens[At].Text;
  const StringRef Before = At ? Tokens[At - 1].Text : "";
  const StringRef After = At + 1 < Tokens.size() ? Tokens[At + 1].Text : "";
  if (Before == "." || Before == "->")
    return isRemovedProperty(Name) ? "use cudaDeviceGetAttribute, if this is a "
                                     "cudaDeviceProp"
                                   : "";
  if ((Name == "texture" || Name == "surface") && After == "<")
    return "replace this reference, or build with texture_references.h";
  if (Name == "cuCtxCreate" && After == "(")
    return "CUDA 13 gives it one more parameter";
  if (After == "(" &&
      llvm::is_contained({"__shfl", "__shfl_up", "__shfl_down", "__shfl_xor",
                          "__any", "__all", "__ballot"},
                         Name))
    return "use its _sync form";
  for (auto [Start, Advice] : Families)
    if (Name.starts_with(Start))
      return Advice;
  return "";
}

std::vector<Leftover> findLeftovers(const std::string &Path, StringRef Text) {
  const SourceFile File(Path, Text);
  std::vector<Leftover> Found;
  auto Search = [&](ArrayRef<Token> Tokens) {
    for (auto [At, Each] : llvm::enumerate(Tokens))
      if (const StringRef Advice =
              isName(Each.Text) ? adviceFor(Tokens, At) : "";
          !Advice.empty() && !isForEditors(Each.Under))
        Found.push_back({Each.place(), Each.Text.str(), Advice});
  };
  Search(File.Tokens);
  for (const Macro &Each : File.Macros)
    Search(Each.Body);
  return Found;
}

bool isBuildFile(StringRef Path) {
  const StringRef Name = llvm::sys::path::filename(Path);
  return Name == "CMakeLists.txt" || Name.starts_with_insensitive("makefile") ||
         Name.ends_with(".cmake") || Name.ends_with(".mk") ||
         Name == "meson.build" || Name == "setup.py";
}

std::vector<Leftover> findOldArchitectures(const std::string &Path,
                                           StringRef Text) {
  static const llvm::Regex Old(
      "^[^#]*((sm|compute)_([1-6][0-9]|7[0-2]))([^0-9]|$)");
  std::vector<Leftover> Found;
  uint32_t Number = 0;
  for (StringRef Line : splitLines(Text)) {
    ++Number;
    if (llvm::SmallVector<StringRef> Parts; Old.match(Line, &Parts))
      Found.push_back({{Path, Number, 1},
                       "an architecture before sm_75",
                       "CUDA 13 has dropped it"});
  }
  return Found;
}

} // namespace ttidy::migrate
