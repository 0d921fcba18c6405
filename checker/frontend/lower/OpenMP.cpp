#include "checker/frontend/lower/OpenMP.h"
#include "llvm/Support/Regex.h"

namespace ttidy::frontend {

Region regionAt(const clang::SourceManager &Sources,
                clang::SourceLocation Loc) {
  if (Loc.isInvalid() || !Loc.isFileID())
    return Region::None;
  auto [File, Offset] = Sources.getDecomposedLoc(Loc);
  const llvm::StringRef Before =
      Sources.getBufferData(File).take_front(Offset).rtrim();
  size_t Start = Before.rfind('\n');
  while (Start != llvm::StringRef::npos &&
         Before.take_front(Start).rtrim('\r').ends_with("\\"))
    Start = Before.rfind('\n', Start);
  const llvm::StringRef Line = Before.substr(Start + 1).ltrim();
  if (!Line.starts_with("#"))
    return Region::None;
  static const llvm::Regex Parallel("^#[ \t]*pragma[ \t]+omp[ \t]+parallel");
  static const llvm::Regex MayBeSerial(
      "[ \t]if[ \t]*\\(|num_threads[ \t]*\\([ \t]*1[ \t]*\\)");
  static const llvm::Regex Exclusive(
      "^#[ \t]*pragma[ \t]+omp[ \t]+(critical|single|master|masked|ordered)");
  if (Parallel.match(Line))
    return MayBeSerial.match(Line) ? Region::None : Region::Parallel;
  return Exclusive.match(Line) ? Region::Exclusive : Region::None;
}

} // namespace ttidy::frontend
