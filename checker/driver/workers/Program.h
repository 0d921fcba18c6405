// A plan -> the modules to analyse, parsed by workers or taken from the cache.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_WORKERS_PROGRAM_H
#define TEXTURE_TIDY_CHECKER_DRIVER_WORKERS_PROGRAM_H

#include "checker/driver/inputs/Plan.h"
#include "checker/driver/workers/Session.h"
#include "checker/ir/IR.h"
#include "checker/source/Observations.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <vector>

namespace ttidy::driver {

/// A module at a fraction of its size.
struct PackedModule {
  ir::Module Outline; ///< Without the strings, globals and functions.
  std::string Bytes;

  static PackedModule pack(ir::Module Whole);
  ir::Module unpack() const;
};

struct PackedProgram {
  /// Sorted by path, without the files that another one includes.
  std::vector<PackedModule> Modules;
  std::vector<Failure> Failures;
  std::vector<ReadingTime> Times;
};

struct Compiler {
  /// Observations is null unless they are needed.
  llvm::function_ref<llvm::Expected<ir::Module>(
      const frontend::CompileJob &,
      std::vector<source::Observation> *Observations)>
      Compile;
  llvm::function_ref<bool(const source::Observation &)> StillHolds;
  /// All that the result depends on, apart from the job and the disk.
  std::string Identity;
};

PackedProgram buildProgram(const Plan &Work, const Compiler &Frontend,
                           Session &Run);

} // namespace ttidy::driver

#endif
