// Memory as objects and byte offsets. There is one memory for all paths: a
// store on some of them leaves a select between the new value and the old.
#ifndef TEXTURE_TIDY_CHECKER_EXEC_MEMORY_H
#define TEXTURE_TIDY_CHECKER_EXEC_MEMORY_H

#include "checker/symbolic/Algebra.h"
#include "checker/trace/Object.h"
#include "checker/trace/Provenance.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/SaveAndRestore.h"
#include <deque>

namespace ttidy::analysis {

/// The size of a range that runs to the end of its object.
inline constexpr int64_t ToTheEnd = 1LL << 48;

class Family;
class Instance;

struct Cell {
  Term Index = nullptr; ///< The symbolic part of the offset.
  int64_t Offset = 0;
  int64_t Size = 0;
  Term Content = nullptr;
  Assignment *Last = nullptr;
  /// Of a table's cell at an unknown index: the paths that stored there, on
  /// which any equal index finds it.
  Condition Stored = nullptr;
};

/// A store on the paths When, or one for each iteration that a loop skipped.
struct Layer {
  Term Offset = nullptr;
  int64_t Size = 0;
  Term Content = nullptr;
  Assignment *Last = nullptr;
  Condition When = nullptr;
  /// Its iteration `i` stored its copy of Each at `Offset + i * Stride`.
  Family *Of = nullptr;
  int64_t Stride = 0;
  const Layer *Each = nullptr;
};

/// What was stored in an object. With neither a content nor a family, the range
/// became unknown.
struct Change {
  Object *In = nullptr;
  Layer What;
  bool KeepsPointers = false;
  Trait As = Lost;
};

struct Contents {
  unsigned Id = 0;           ///< In order of creation.
  unsigned Version = 0;      ///< Changes whenever the bytes may have.
  bool WasPassedOut = false; ///< To code that we don't follow.
  Condition Birth = nullptr;
  Condition Expired = nullptr;
  Term Background = nullptr; ///< The bytes that no cell covers.
  llvm::SmallVector<Cell, 1> Cells;
  /// Stores at unknown indices are followed, since they are of pointers.
  bool IsTable = false;
  /// Between the background and the cells, the oldest first.
  llvm::SmallVector<Layer, 0> Layers;
  /// Of what a skipped iteration made.
  Instance *MadeBy = nullptr;
  Object *Prototype = nullptr;
};

inline bool holdsBytes(const Object *In) {
  return In && In->Kind != ObjectKind::Function &&
         In->Kind != ObjectKind::Binding && In->Kind != ObjectKind::Handle &&
         In->Kind != ObjectKind::Shared && In->Kind != ObjectKind::Array;
}

/// Visits the objects that \p Pointer leads to, on any path.
void forEachObject(Term Pointer, llvm::function_ref<void(Object *)> Visit);

class Memory {
public:
  /// A range of an object at a constant offset.
  using Slot = std::tuple<Object *, int64_t, int64_t>;
  /// What the slots written since openJournal held at that time.
  using Journal = llvm::MapVector<Slot, Term>;

  explicit Memory(Algebra &Terms) : Terms(Terms) {}

  Object *create(ObjectKind Kind, Condition Birth);
  Term addressOf(Object *Of);
  /// The unknown that fills \p Of where nothing was stored.
  Term background(Object *Of);
  std::deque<Object> &objects() { return Objects; }
  size_t bytesUsed() const {
    return Objects.size() * (sizeof(Object) + sizeof(Contents));
  }
  /// Set while an unknown is made that is due to memory's own imprecision.
  const std::optional<UnknownReason> &ownBlame() const { return OwnBlame; }
  /// Notes that code we don't have can reach \p Root, and all that it leads to,
  /// from \p Time on. That extends to whatever is stored there later.
  void markEscaped(Object *Root, unsigned Time);

  /// Notes that what \p Pointer leads to is now behind a pointer that we lost.
  static void markAddressLost(Term Pointer);

  /// Notes that pointer arithmetic made \p Result from \p Pointer.
  void noteStep(Term Pointer, Term Result);
  /// Where \p Pointer leads. Selects in the offset are left alone.
  llvm::SmallVector<Target, 2> targets(Term Pointer, Condition Path);

  /// The bytes at \p At, and the store that put them there.
  std::pair<Term, Assignment *> read(const Target &At, int64_t Size);
  /// Keeps an unknown that was read in its place for as long as possible.
  void remember(const Target &At, int64_t Size, Term Content);
  /// The cells of a range and the gaps between them, in order.
  llvm::SmallVector<Cell, 4> pieces(Object *In, Term Offset, int64_t Size,
                                    Condition Path);
  void write(const Target &At, int64_t Size, Term Content,
             Assignment *How = nullptr);
  /// Makes a range unknown. Code that only computes can't have changed the
  /// pointers in it, which \p KeepPointers leaves.
  void havoc(const Target &At, int64_t Size, bool KeepPointers,
             Trait As = Lost);

  // Tables.cpp
  void apply(const Change &Made);
  /// Makes unknown in \p In whatever a change like \p Made may touch.
  void forget(Object *In, const Change &Made);
  /// Whether the cells that \p Stored may hit are told from the others.
  bool isTableStore(const Object *In, const Layer &Stored) const;
  /// \p Stored, which a trial iteration did, for all of \p Iterations.
  Layer rowsOf(Family &Iterations, const Layer &Stored, int64_t Stride);
  /// Whether a range has several elements of a table, which only copyRows can
  /// copy.
  bool spansRows(const Target &At, int64_t Size) const;
  void copyRows(const Target &To, const Target &From, int64_t Size);
  llvm::SmallVector<Term, 0> pointersInLayers(const Object *In);

  /// What the first so many objects held before an iteration changed them.
  struct Trial {
    size_t Objects = 0;
    llvm::DenseMap<const Object *, Contents> Before;
  };
  std::vector<Trial *> &trials() { return Trials; }
  /// The host's, but for those to scalar variables, while a journal is open.
  std::vector<Change> &changes() { return Changes; }
  /// While it lives, changes are kept from the journals and the trials.
  class Unobserved;

  void openJournal();
  const Journal &journal() const { return Journals.back().Before; }
  Journal closeJournal();

private:
  struct OpenJournal {
    unsigned FirstNewObject;
    Journal Before;
  };
  Object *pointee(const Atom *Pointer);
  void replace(Object *In, const Cell &Fresh);
  void havocCell(Object *In, Cell &Old, Condition When, Term Unknown);
  void havocAliases(const Target &At, int64_t Size, bool KeepPointers);
  void record(Object *In, const Cell &Old);
  Term unknownFor(const Object *In, Trait As);
  Term lostAt(Limit Reached, const Object *In);
  void noteStoredPointer(const Object *In, Term Pointer, const Assignment *How);

  // Tables.cpp
  llvm::SmallVector<Cell, 4> fillGap(Object *In, const Cell &Gap,
                                     Condition Path);
  void updateAliases(Object *In, const Layer &Stored);
  bool mayOverlap(const Layer &Stored, const Target &At, int64_t Size);
  void havocLayers(const Target &At, int64_t Size, bool KeepPointers,
                   Term Unknown);
  void noteChange(const Change &Made);

  Algebra &Terms;
  std::deque<Layer> Rows;
  std::vector<Change> Changes;
  std::vector<Trial *> Trials;
  std::deque<Object> Objects;
  std::deque<Contents> Bytes;
  std::vector<OpenJournal> Journals;
  std::optional<UnknownReason> OwnBlame;
  /// The offsets, less their constants, that were added to what may be null.
  llvm::DenseSet<Term> StepsFromNull;
};

class Memory::Unobserved {
public:
  explicit Unobserved(Memory &Store)
      : Store(Store), Journals(std::exchange(Store.Journals, {})) {}
  Unobserved(const Unobserved &) = delete;
  Unobserved &operator=(const Unobserved &) = delete;
  ~Unobserved() { Store.Journals = std::move(Journals); }

private:
  Memory &Store;
  std::vector<OpenJournal> Journals;
};

} // namespace ttidy::analysis

#endif
