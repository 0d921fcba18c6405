// Lets clang-tidy parse CUDA with our declarations in place of a toolkit.
#ifndef TEXTURE_TIDY_CHECKER_PLUGIN_BUNDLEDCUDA_H
#define TEXTURE_TIDY_CHECKER_PLUGIN_BUNDLEDCUDA_H

namespace clang {
class Preprocessor;
} // namespace clang

namespace ttidy::plugin {

/// Does nothing unless the command line defines TEXTURE_TIDY_BUNDLED_CUDA,
/// since it changes what every other check sees. Call it before parsing begins.
void useBundledCudaIfAsked(clang::Preprocessor &PP);

} // namespace ttidy::plugin

#endif
