// One run's events, indexed, and the questions about them that rules share.
#ifndef TEXTURE_TIDY_CHECKER_QUERY_QUERIES_H
#define TEXTURE_TIDY_CHECKER_QUERY_QUERIES_H

#include "checker/query/Overlap.h"
#include "checker/query/Ruling.h"

namespace ttidy::analysis {

/// A read or write of an object, by a kernel or by anything else.
struct Touch {
  const Event *At = nullptr;
  Condition When = nullptr; ///< On the host.
  const Launch *ByLaunch = nullptr;
  const Access *ByAccess = nullptr;
  const Transfer *ByTransfer = nullptr;

  Term stream() const {
    return ByLaunch ? ByLaunch->Stream : ByTransfer->Stream;
  }
};

/// A write and a read of one launch that can meet.
struct Conflict {
  const Access *Write = nullptr;
  const Access *Read = nullptr;
  Overlap How = Overlap::Disjoint;
  Ruling Happens = false;
};

/// The time between two events, on some paths.
struct Span {
  unsigned After = 0;
  unsigned Before = ~0U;
  Condition When = nullptr;
  /// Whether a caller that we don't have is taken to mend what was left undone.
  bool TrustsCaller = true;
  /// The same for objects that only the library's own functions can reach.
  bool TrustsCallerWithPrivate = false;
};

class Queries {
public:
  Queries(Algebra &Terms, const Trace &Events);

  Algebra &Terms;
  const Trace &Events;
  Overlaps Meetings{Terms};
  /// An answer has relied on a caller that we don't have.
  bool HasTrustedCaller = false;

  // Evidence.cpp
  /// Whether some run does \p Fault, of those that do \p Base, whatever the
  /// unknowns with a \p Distrusted trait turn out to be. So those may decide
  /// whether Base is reached, but not whether it is then faulty.
  Ruling isEvident(Condition Fault, Condition Base, unsigned Distrusted = Lost);
  /// The same for a fault of \p Use, wherever that is reached.
  Ruling isEvident(Condition Fault, const Access &Use,
                   unsigned Distrusted = Lost);
  Ruling isFeasible(Condition When);
  /// Unknown, for the reason that \p Value is.
  Ruling unknownAs(Term Value, unsigned Traits = Lost | Foreign) const;
  /// The runs in which some thread passes \p Guard.
  Condition onHost(Condition Guard) { return Terms.forSome(Guard, Varies); }
  /// The runs in which \p In starts any thread.
  Condition hasThreads(const Launch &In);
  /// Whether the trace has all that happened to \p Objects \p During that time.
  /// A null one stands for anything.
  Ruling isFullySeen(llvm::ArrayRef<const Object *> Objects, Span During);
  /// Whether no write \p During that time went through a pointer that we had
  /// lost, and that may lead to \p Memory.
  Ruling hasNoStrayWrite(const Object &Memory, Span During);
  /// Whether what came before \p Use is all in the trace, as far as loops go.
  /// No if an iteration of which that holds made the same access, and stands
  /// for it.
  Ruling followsNoSkip(const Launch &In, const Access &Use);
  /// Whether neither \p Bound nor its memory was handed, before \p In, to code
  /// that we don't have, which may have ended them.
  Ruling wasNotHandedOut(const Binding &Bound, const Launch &In,
                         Condition When);
  /// Whether no skipped iteration may have ended \p Bound or its memory before
  /// \p In.
  Ruling wasNotEndedInSkip(const Binding &Bound, const Launch &In) const;
  /// Whether no other host thread can act just before \p In.
  Ruling isAlone(const Launch &In) const;

  // Queries.cpp
  /// In order of time.
  llvm::ArrayRef<Touch> writesTo(const Object *Memory) const;
  llvm::ArrayRef<Touch> readsOf(const Object *Memory) const;
  llvm::ArrayRef<const Release *> releasesOf(const Object *Ended) const;
  /// If \p Made follows skipped iterations, all that the same calls made in a
  /// loop. What later loops did to those, they may have done to it unseen.
  llvm::ArrayRef<const Object *> kinOf(const Object *Made) const;
  /// The latest write before \p Time that can be on a path with \p When.
  const Touch *lastWrite(const Object *Memory, unsigned Time, Condition When);
  /// The runs in which \p Bound is in force at \p Time.
  Condition liveAt(const Binding &Bound, unsigned Time);

  /// For each object, the worst way in which the writes of \p In meet the reads
  /// that \p IsRead accepts, and a worse one that is unknown.
  llvm::SmallVector<Conflict, 0> conflicts(
      const Launch &In,
      llvm::function_ref<bool(const Access &Write, const Access &Read)> IsRead);
  /// The same for the reads through textures and surfaces.
  llvm::ArrayRef<Conflict> textureConflicts(const Launch &In);

private:
  using UseKey = std::tuple<const void *, const void *, const void *, unsigned>;
  static UseKey keyOf(const Launch &In, const Access &Use, const void *Memory);
  Ruling happenTogether(const Access &Write, const Access &Read);

  llvm::DenseMap<const Object *, std::vector<Touch>> Writes, Reads;
  llvm::DenseMap<const Object *, std::vector<const Release *>> Releases;
  std::vector<std::pair<const Object *, Touch>> StrayWrites;
  std::deque<std::vector<const Object *>> Kinds;
  /// Which of those an object is in, and whether it follows a skip.
  llvm::DenseMap<const Object *,
                 std::pair<const std::vector<const Object *> *, bool>>
      Kin;
  /// The uses of textures that follow no skip.
  llvm::DenseSet<UseKey> SeenInFull;
  llvm::DenseMap<const Object *,
                 std::vector<std::pair<const Event *, UnknownReason>>>
      HandedOut;
  llvm::DenseMap<const Launch *, llvm::SmallVector<Conflict, 0>>
      TextureConflicts;
};

} // namespace ttidy::analysis

#endif
