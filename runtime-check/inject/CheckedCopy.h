// The module that is launched in a kernel's place, or as its scout. Throws
// Unsupported.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_CHECKEDCOPY_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_CHECKEDCOPY_H

#include "runtime-check/inject/Assembler.h"
#include "runtime-check/model/Plan.h"
#include "runtime-check/ptx/Rewriter.h"

namespace ttidy::sanitizer {

struct LoadedKernel;

/// The calls that gave a reference its state, to be made on its copies too.
struct ReferenceCalls {
  struct Call {
    std::string Setting;
    std::function<void(uint64_t Reference)> Repeat;
  };
  static constexpr const char *Binding = "memory";

  std::vector<Call> Calls; ///< The last for each setting, in their order.
  uint64_t Version = 0;

  void add(Call New);
};

/// The handle of a texture or surface reference; 0 if the compiler dropped it.
uint64_t findReference(CUmodule In, const Kernel &User,
                       const std::string &Name);

/// Whether all of the launch's blocks can run at the same time.
bool fitsAtOnce(CUfunction Function, const Launch &L, unsigned SharedBytes);

struct CopyKind {
  Depth How;
  int Registers;
  const Scout *Part = nullptr;

  auto operator<=>(const CopyKind &) const = default;
};

class CheckedCopy {
public:
  /// Waits for the device, and then for Quiet, on which it makes a copy.
  CheckedCopy(LoadedKernel &Of, const Scout *Part,
              const std::function<Assembled()> &Assemble, CUstream Quiet);

  bool isUsable() const { return Failure.empty(); }
  /// Checks that it can take the original's place.
  CUfunction function(const Launch &L, unsigned SharedBytes) const;
  void mirror(const Tracker &State,
              const std::map<uint64_t, ReferenceCalls> &References);
  void unload();

private:
  void adopt(const Assembled &Made, const Scout *Part);
  void connect(CUstream Quiet);

  struct Mirror {
    uint64_t To, From, Version;
  };

  LoadedKernel &Of;
  CUmodule Module = nullptr;
  CUfunction Function = nullptr;
  std::string Failure;
  std::vector<Mirror> Mirrors;
  int MostThreads = 0;
};

} // namespace ttidy::sanitizer

#endif
