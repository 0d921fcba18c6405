// The program's kernels, and the checked copy of each. PTX is parsed and
// compiled only when a launch needs it. All of it throws Unsupported.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_KERNELS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_KERNELS_H

#include "runtime-check/inject/CheckedCopy.h"

namespace ttidy::sanitizer {

/// What was loaded as a module or library.
struct Image {
  std::vector<std::string_view> Parts; ///< Several if it was linked from them.
  std::string Storage;                 ///< Unless Parts are in static memory.
  std::map<std::pair<size_t, unsigned>, std::shared_ptr<const ptx::Module>>
      Parsed;

  static std::shared_ptr<Image> fromMemory(const void *Code);
  static std::shared_ptr<Image> fromFile(const char *Path);
};

/// One kernel in one context.
struct LoadedKernel {
  LoadedKernel(Image &From, CUfunction Original, const std::string &Symbol,
               Tracker &State, ContextId Context);

  CheckedCopy &copyFor(const Plan &P, bool IsCooperative);
  int attribute(CUfunction_attribute Name) const;

  std::shared_ptr<const ptx::Module> Source;
  std::shared_ptr<const Kernel> Code;
  CUfunction Original;
  std::map<std::string, uint64_t> Symbols;             ///< As Launch::Symbols.
  std::map<std::pair<Depth, int>, CheckedCopy> Copies; ///< Also by registers.
};

class Kernels {
public:
  /// Handle is a library or a module.
  void load(const void *Handle, std::shared_ptr<Image> Loaded);
  /// Child is a module, kernel or function that was looked up in Parent.
  void derive(const void *Child, const void *Parent,
              bool IsContextFree = false);
  void unload(const void *Handle);
  void endContext(ContextId Context);

  std::shared_ptr<LoadedKernel> find(ContextId Context, CUfunction Handle,
                                     const char *Symbol, Tracker &State);

private:
  struct Owner {
    std::shared_ptr<Image> Loaded;
    bool IsContextFree = false; ///< A CUkernel, which a launch accepts too.
  };
  struct Entry {
    std::shared_ptr<Image> Loaded;
    std::shared_ptr<LoadedKernel> Found;
    std::string Failure;
  };

  std::map<const void *, Owner> Owners;
  std::map<std::pair<ContextId, CUfunction>, Entry> Entries;
};

} // namespace ttidy::sanitizer

#endif
