// The PTX that a copy has beside each site, and at its start and end.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_PROBES_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_PROBES_H

#include "runtime-check/ptx/Rewriter.h"

namespace ttidy::sanitizer {

/// Where a light copy's threads go when they are done.
inline constexpr const char *EndLabel = "$ttidy_end";

/// The first architecture that has redux.sync.
inline constexpr unsigned WarpReductions = 80;

/// These append to Out.
class Probes {
public:
  Probes(const ptx::Module &M, const Kernel &K, const CopyOptions &Options,
         std::string &Out)
      : M(M), K(K), How(Options.How), Device(Options.Device),
        LeavesMark(!Options.Part || Options.Part == &K.Scouts.back()),
        Out(Out) {}

  void declareRegisters();
  /// These two are for the kernel's own function.
  void writeStart();
  void writeEnd();
  /// S is the site's instruction with its variables redirected.
  void writeBefore(const ptx::Statement &S, size_t Number);

private:
  template <typename... Parts> void line(const Parts &...All);
  unsigned tallyWords() const;
  size_t gauges() const { return How == Depth::Ranged ? K.Gauges.size() : 0; }

  void writeMark();
  void writeTally(const ptx::Statement &S, const Site &Checked);
  void writeLastWords(const ptx::Statement &S, const Site &Checked);
  void writeRange(const ptx::Statement &S, const Site &Checked);
  void writeGauge(size_t Number);
  void writeCheck(const ptx::Statement &S, size_t Number);
  void writeCall(const Site &Checked, size_t Number);

  void computeInputs(const ptx::Statement &S, const Site &Checked);
  void computeAddress(std::string_view Address);
  void computeKey(const Site &Checked, const std::string &Handle);
  void computeCoordinates(const Site &Checked, std::vector<std::string> Given);

  const ptx::Module &M;
  const Kernel &K;
  const Depth How;
  const unsigned Device;
  const bool LeavesMark; ///< The last scout does so for all.
  std::string &Out;
};

} // namespace ttidy::sanitizer

#endif
