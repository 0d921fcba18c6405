// The program's kernels, and the checked copy of each. PTX is parsed and
// compiled only when a launch needs it. All of it throws Unsupported.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_KERNELS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_KERNELS_H

#include "runtime-check/inject/CheckedCopy.h"
#include "runtime-check/ptx/Assembly.h"
#include "runtime-check/ptx/MachineCode.h"

namespace ttidy::sanitizer {

/// What was loaded as a module or library.
struct Image {
  std::vector<std::string_view> Parts; ///< Several if it was linked from them.
  std::string Storage;                 ///< Unless Parts are in static memory.
  std::string Options;             ///< For ptxas, from the call that loaded it.
  std::optional<FileTime> Written; ///< Of the file that it came from.

  struct Source {
    std::shared_ptr<const ptx::Module> Parsed; ///< Null if it has none to use.
    std::string Options, Failure;
  };
  /// One for each part, by the device's architecture and the virtual one.
  std::map<std::pair<unsigned, unsigned>, std::vector<Source>> Sources;
  struct Binary {
    std::string Cubin;
    MachineCode Code{Cubin};
  };
  std::map<unsigned, std::optional<Binary>> Binaries; ///< By the device's.

  static std::shared_ptr<Image> fromMemory(const void *Code);
  static std::shared_ptr<Image> fromFile(const char *Path);
};

/// One kernel in one context.
struct LoadedKernel {
  LoadedKernel(std::shared_ptr<Image> Loaded, CUfunction Original,
               const std::string &Symbol, Tracker &State, ContextId Context);

  /// The most that a copy gets, so that any block of the original's fits, or if
  /// it is sparing, as many blocks too.
  int registersFor(bool IsSparing) const;
  /// BeforeLoading may throw, or returns a stream with no work on it.
  CheckedCopy &copyFor(const CopyKind &Kind,
                       const std::function<CUstream()> &BeforeLoading);
  /// Likewise. Empty unless all can be used.
  std::vector<const CheckedCopy *>
  scoutsFor(Depth How, const std::function<CUstream()> &BeforeLoading);
  int attribute(CUfunction_attribute Name) const;
  /// How the code that the driver runs rounds. The device must be idle.
  const ptx::Rounding &rounding();

  CUfunction Original;
  std::shared_ptr<const Kernel> Code;
  std::shared_ptr<const std::string> WhyOriginal; ///< Null if it can be copied.
  /// If it can't, and its PTX has read-only loads, what that says.
  std::shared_ptr<const Kernel> LoadsReadOnly;
  std::shared_ptr<const ptx::Module> Source;
  ptx::Assembly Built;
  std::shared_ptr<SymbolTable> Symbols = std::make_shared<SymbolTable>();
  std::map<CopyKind, CheckedCopy> Copies;

private:
  std::string textOf(const ptx::Rounding &Sums, Depth How,
                     const Scout *Part = nullptr) const;
  ptx::Assembly optionsFor(int Registers) const;
  void loadScouts(Depth How, int Registers, CUstream Quiet);
  Arithmetic runningArithmetic(const ptx::Rounding &Sums) const;
  void findSymbols(const Kernel &K, Tracker &State, ContextId Context);

  std::shared_ptr<Image> From;
  unsigned Device = 0; ///< Its architecture.
  std::unique_ptr<ptx::Rounding> Learnt;
  std::string RoundingFailure;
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
  bool knows(const void *Handle) const {
    return Handle && Owners.contains(Handle);
  }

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
