// Counts which launches and fetches in the source the runs got to the bottom
// of.
#ifndef TEXTURE_TIDY_CHECKER_ANALYSIS_TALLY_H
#define TEXTURE_TIDY_CHECKER_ANALYSIS_TALLY_H

#include "checker/analysis/Model.h"
#include <map>
#include <set>

namespace ttidy::analysis {

class Tally {
public:
  void add(const Trace &Run);
  Coverage result(llvm::ArrayRef<const ir::Module *> Modules,
                  const ModelTable &Models) const;

private:
  std::set<Place> Launches;
  std::set<Place> Traced;
  std::map<Place, std::string> Reasons;
  std::set<Note> Limits;
};

} // namespace ttidy::analysis

#endif
