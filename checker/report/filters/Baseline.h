// The findings that a project has accepted for now.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_FILTERS_BASELINE_H
#define TEXTURE_TIDY_CHECKER_REPORT_FILTERS_BASELINE_H

#include "checker/report/Report.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/raw_ostream.h"
#include <map>

namespace ttidy {

class Baseline {
public:
  /// The error gives the reason without the file's name.
  static llvm::Expected<Baseline> read(llvm::StringRef Path);
  void print(llvm::raw_ostream &OS) const;

  /// Takes out and counts the findings that are known, and uses up their
  /// entries. Of several with one key, those that SeemsNew stay longest.
  size_t absorb(std::vector<ReportedFinding> &Findings, llvm::StringRef Root,
                llvm::function_ref<bool(const Finding &)> SeemsNew);

  /// Describes and removes the entries that are left and that HasGone.
  std::vector<Note>
  dropGone(llvm::StringRef Root,
           llvm::function_ref<bool(const FindingKey &, const std::string &File)>
               HasGone);

  void add(llvm::ArrayRef<ReportedFinding> Findings);

private:
  std::map<FindingKey, uint64_t> Counts;
};

} // namespace ttidy

#endif
