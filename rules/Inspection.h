// What a rule is given: one run's events, indexed, and a way to report.
#ifndef TEXTURE_TIDY_RULES_INSPECTION_H
#define TEXTURE_TIDY_RULES_INSPECTION_H

#include "checker/analysis/Overlap.h"
#include "rules/Story.h"

namespace ttidy::rules {

struct Options {
  int64_t BaseAlignment = 512;
  int64_t PitchAlignment = 32;
};

/// A read or write of an object, by a kernel or by anything else.
struct Touch {
  const Event *At = nullptr;
  Condition When = nullptr; ///< On the host.
  const Launch *ByLaunch = nullptr;
  const Access *ByAccess = nullptr;
  const Transfer *ByTransfer = nullptr;
};

/// A write and a read of one launch that can meet.
struct Conflict {
  const Launch *In = nullptr;
  const Access *Write = nullptr;
  const Access *Read = nullptr;
  Overlap Verdict = Overlap::Disjoint;
};

class Inspection {
public:
  Inspection(Algebra &Terms, const Trace &Events, Options Settings);

  Algebra &Terms;
  const Trace &Events;
  const Options Settings;

  /// Whether some run does \p Fault, of those that do \p Base, whatever the
  /// unknowns with a \p Distrusted trait turn out to be.
  bool isEvident(Condition Fault, Condition Base, unsigned Distrusted = Lost);
  /// The runs in which some thread passes \p Guard.
  Condition onHost(Condition Guard) { return Terms.forSome(Guard, Varies); }

  /// The runs in which \p In starts any thread.
  Condition hasThreads(const Launch &In);

  /// In order of time.
  llvm::ArrayRef<Touch> writesTo(const Object *Memory) const;
  llvm::ArrayRef<Touch> readsOf(const Object *Memory) const;
  llvm::ArrayRef<const Release *> releasesOf(const Object *Ended) const;
  /// The latest write before \p Time that can be on a path with \p When.
  const Touch *lastWrite(const Object *Memory, unsigned Time, Condition When);
  /// The runs in which \p Bound is in force at \p Time.
  Condition liveAt(const Binding &Bound, unsigned Time);
  /// Whether code that we don't have ran between the two times.
  bool hasGap(unsigned After, unsigned Before, Condition When);
  /// Whether memory was written then through a pointer that we had lost.
  bool hasStrayWrite(unsigned After, unsigned Before, Condition When);

  /// Visits each fetch and surface access that was traced to a binding.
  void
  forEachUse(llvm::function_ref<void(const Launch &, const Access &)> Visit);
  /// The worst way in which the writes of \p In meet the reads that \p IsRead
  /// accepts, for each object.
  llvm::SmallVector<Conflict> conflicts(
      const Launch &In,
      llvm::function_ref<bool(const Access &Write, const Access &Read)> IsRead);
  /// The same for the reads through textures and surfaces of all launches.
  llvm::ArrayRef<Conflict> textureConflicts();

  /// Begins a finding of the current rule.
  Story &report(const Site &Where, const llvm::Twine &Message);

  llvm::StringRef CurrentRule;
  std::deque<Story> Stories;

private:
  llvm::DenseMap<const Object *, std::vector<Touch>> Writes, Reads;
  llvm::DenseMap<const Object *, std::vector<const Release *>> Releases;
  std::vector<Touch> StrayWrites;
  std::optional<std::vector<Conflict>> TextureConflicts;
};

} // namespace ttidy::rules

#endif
